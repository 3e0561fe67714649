"""Loops, forks, terrain and pools, as a player sees them."""

import math
from itertools import pairwise

import pytest

from game.engine.content.texts import load_texts
from game.modes.defense.library import Library
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.field.rings import rings_of
from game.modes.defense.view.terrain import as_if_on
from tests.support.commands import write_mod
from tests.support.maps import FORK, LANE, LOOP, SLOTS, WALL, having, rectangle, write_map

TABLES = {
    "buffs": """
mud: {name: Mud, modifiers: [{stat: speed, times: 0.5}]}
high: {name: High ground, modifiers: [{stat: range, plus: 2}]}
""",
    "stages": """
ring:
  extends: fields
  name: Ring
  map: ring.tmj
  lose_at: 8
  boss_seconds: 12
  opening: Round they go.
  music: music/rpg.wav
  units: [slinger, spearman]
  waves: [[{enemy: imp, count: 6, gap: 0.1}], [{enemy: goblin_king, count: 1}]]
ford: {extends: fields, name: Ford, map: ford.tmj, lose_at: 50}
""",
}
MUD = having(rectangle("zone", 160, 32, 64, 64), buff="mud")
HIGH = having(rectangle("slots", 256, 32, 32, 32), buff="high")


@pytest.fixture
def mod(player, tmp_path):
    folder = write_mod(tmp_path / "mod", **TABLES)
    write_map(folder / "ring.tmj", [LOOP, SLOTS, MUD, HIGH])
    write_map(folder / "ford.tmj", [*FORK, SLOTS, WALL])
    player.window.use_mods([folder])
    player.window.notifier.hide()
    return folder


def tip_at(player, name):
    player.puppet.steer_to(name)
    return [line.text for line in player.screen.tooltip.lines]


def send(player, *commands):
    for command in commands:
        assert player.screen.controls.send(command)
    player.frame(0)


def longest_jump(player, ticks):
    """Of the first enemy, from one frame to the next, with four frames to a tick."""
    places = []
    for _ in range(ticks):
        player.screen.controls.send("wait 0.05")
        for quarter in range(4):
            _, _, x, y, *_ = next(player.screen.field._enemies._place(quarter / 4, {}))
            places.append((x, y))
    return max(math.dist(a, b) for a, b in pairwise(places))


def test_a_loop_counts_its_enemies_and_a_bosss_time(player, mod):
    player.open("defense", stage="ring")
    screen, notifier = player.screen, player.window.notifier
    assert (notifier.text, screen.music) == ("Round they go.", "music/rpg.wav")
    assert "Enemies 0 / 8" in player.words and "repair" not in player.buttons
    assert not [word for word in player.words if "wall" in word.lower()]
    player.press("R")
    assert notifier.text == "There is no wall here to repair."
    tips = [line.text for spot in screen.layer.hotspots() for line in spot.tooltip()]
    assert any("Never pass 6 for two stars, or 4 for three" in tip for tip in tips)

    send(player, "call", "wait 1")
    assert "Enemies 6 / 8" in player.words and "filling up" in notifier.text
    send(player, "call", "wait 2.05")
    assert "0:10" in player.words and notifier.text == "10 s left to beat the boss!"
    send(player, "wait 10")
    player.until(lambda: player.shown == "ResultDialog")
    assert any(word.startswith("Imp piled up the most.") for word in player.words)
    player.click("details")
    assert {"The field is overrun", "Left on the field"} < set(player.words)


def test_a_loop_beside_a_wall_names_no_limit_if_its_stage_has_none(player, tmp_path):
    player.open(
        "defense", stage="fields", map=write_map(tmp_path / "m.tmj", [LOOP, LANE, SLOTS, WALL])
    )
    assert tip_at(player, "sign 0") == ["Loop", "Enemies go round until they die."]


def test_terrain_is_explained_and_a_units_range_follows_its_slot(player, mod):
    player.open("defense", stage="ring")
    assert tip_at(player, "sign 0")[0] == "Loop"
    assert tip_at(player, "sign 1") == ["Enemies in this zone have", "Mud · -50% speed"]
    assert tip_at(player, "slot 0") == []  # it is in the mud, which does nothing to a unit
    assert tip_at(player, "slot 3") == ["A unit that stands here has", "High ground · +2 range"]

    send(player, "draw")
    battle = player.screen.controls.battle
    (unit,) = battle.units.values()
    plain = unit.stats["range"]
    assert rings_of(as_if_on(battle, unit, 3), (0, 0))[0].radius == plain + 2
    assert unit.stats["range"] == plain
    send(player, f"move {unit.defender.slot} 3")
    assert "High ground (while here) · +2 range" in tip_at(player, "slot 3")
    assert as_if_on(battle, unit, 0).stats["range"] == plain

    player.press("B")
    shown = {name for name in player.buttons if name.startswith("show ")}
    assert shown == {"show slinger", "show spearman", "show smith"}

    # The loop becomes a fork while it is played.
    player.press("ESCAPE", "F3")
    send(player, "call", "wait 3")
    screen = player.screen
    write_map(mod / "ring.tmj", [*FORK, SLOTS, WALL])
    player.until(lambda: player.screen is not screen, 0)
    player.puppet.frame(0, draw=True)
    assert {"Wall 100 / 100", "Enemies 6 / 8", "Fork", "Join"} < set(player.words)
    assert tip_at(player, "sign 0")[2:] == ["Right: 75%, 4 tiles long", "Down: 25%, 8 tiles long"]


def test_an_enemy_glides_through_junctions_and_into_its_next_lap(player, mod):
    for stage, start, turn in ("ford", 1.5, "passed"), ("ring", 11.5, "laps"):
        player.open("defense", stage=stage)
        battle = player.screen.controls.battle
        battle.spawn_enemy("imp", 0, start, 1)
        (enemy,) = (each for each in battle.actors.values() if each.enemy)
        assert longest_jump(player, 20) == pytest.approx(enemy.follower.speed / 4)
        assert getattr(enemy.follower, turn)


@pytest.mark.parametrize(
    ("rule", "english", "korean"),
    [
        (
            "{when: enter, if: buff == 'slowed', do: [{heal: {amount: 9}}]}",
            "When it enters a zone of Slowed: heals itself by 9",
            "둔화 구역에 들어갈 때",
        ),
        (
            "{when: enter, of: enemies, if: target.boss and buff == 'slowed', do: [kill]}",
            "When an enemy enters a zone of Slowed, if it is a boss: kills it",
            "적이 둔화 구역에 들어갈 때",
        ),
    ],
)
def test_entering_a_zone_is_put_into_words(tmp_path, rule, english, korean):
    abilities = f"wade: {{name: Wade, rules: [{rule}]}}"
    folder = write_mod(tmp_path, abilities=abilities, enemies="imp: {abilities: {wade: {}}}")
    tables = Library.load([folder]).tables
    said = {each: Describer(load_texts(each), tables).enemy("imp")[2].text for each in ("en", "ko")}
    assert said["en"] == f"Wade · {english}" and korean in said["ko"]
