"""What the screen says of waves to come, stars, the goal, a defeat and an ending."""

from collections import Counter

import pytest

from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from game.modes.defense.sim import army
from game.modes.defense.view.advice import forecast
from game.modes.defense.view.advice.counters import counters
from game.modes.defense.view.advice.foes import Foe
from game.modes.defense.view.advice.goal import judge
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.hud.timeline import cells
from tests.support.commands import write_mod

TABLES = {
    "abilities": """
tar: {name: Tar, rules: [{when: impact, to: struck, do: [{buff: {id: tarred, seconds: 2}}]}]}
spur: {name: Spur, modifiers: [{stat: speed, times: 2, to: {side: enemies, radius: 2}}]}
""",
    "buffs": "tarred: {name: Tarred, modifiers: [{stat: speed, times: 0.5}]}",
    "units": """
tarrer: {extends: archer, name: Tarrer, damage: 1, abilities: {tar: {}}}
spurrer: {extends: archer, name: Spurrer, damage: 2, abilities: {spur: {}}}
""",
    "stages": """
roads:
  extends: underworld
  name: Roads
  locked: false
  abilities: {wall_guard: null}
  boss_seconds: 90
  ending: All is quiet.
  units: [spearman, tarrer, spurrer]
  waves:
    - [{enemy: wolf, count: 5, gap: 0}, {enemy: rat, count: 2, gap: 0, lane: 3}]
    - [{enemy: goblin_king, lane: 2}, {enemy: gumiho}, {enemy: imp, count: 4, gap: 0, lane: 9}]
ground: {extends: fields, units: [spearman], abilities: {wall_guard: null}}
guarded: {extends: fields, units: [spearman]}
""",
}


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path / "mod", **TABLES)


def start(mods, **options):
    return Match.start(MODE.load(mods, **options)[0], 1)


def tip(player):
    return [line.text for line in player.screen.tooltip.lines]


def test_the_forecast_is_what_then_enters_by_each_lane(mod):
    match = start([mod], stage="roads", endless=True)
    battle = match.game.battle
    for wave in range(1, 5):
        promised, came = forecast.by_lane(battle, wave), {}
        match.send("call")
        match.send("wait 0.05")
        for enemy in [each for each in battle.actors.values() if each.enemy]:
            came.setdefault(enemy.follower.lane, Counter())[Foe.of(enemy)] += 1
            battle.despawn(enemy.entity)
        assert came == promised


def test_a_combination_helps_or_hurts_the_goal_or_uses_spares():
    match = start([])
    battle = match.game.battle
    for slot, kind in enumerate(["spearman"] * 3 + ["slinger"] + ["snow_child"] * 3):
        army.spawn_unit(battle, kind, slot, "draw")
    assert judge(battle, "combine smith") is None
    match.send("pin haetae")
    assert judge(battle, "combine smith").kind == "helps"
    match.send("pin smith")
    assert judge(battle, "combine smith").kind == "makes"
    assert judge(battle, "merge spearman")[:2] == ("hurts", ["spearman"])
    assert judge(battle, "merge snow_child").kind == "spare"
    for slot in (7, 8):
        army.spawn_unit(battle, "spearman", slot, "draw")
        match.send(f"lock {slot}")
    assert judge(battle, "merge spearman").kind == "spare"


def test_counters_come_from_the_tables_and_the_pool(mod):
    def named(stage, enemy):
        match = start([mod], stage=stage)
        match.game.battle.state.wall = 0
        return {each.reason: each for each in counters(match.game.battle, enemy)}

    assert named("roads", "wolf")["swift"].units == ["tarrer"]
    assert named("roads", "crow")["flying"].units == ["spurrer"]
    assert list(named("roads", "beetle")) == ["strong", "hold"]  # the pool has no magic
    assert list(named("ground", "crow")) == ["none"]
    assert named("guarded", "crow")["harm"].abilities == ["wall_guard"]
    assert named("fields", "beetle")["magic"].upgrade == "magic"
    assert named("fields", "bulgasari")["break_armour"].units[0] == "smith"
    assert named("tide_fork", "wolf")["swift"].abilities == ["tide_breaker"]


@pytest.mark.parametrize(("unit", "kind"), [("archer", "physical"), ("shaman", "magic")])
def test_the_upgrade_that_a_defeat_advises_is_that_of_the_army(unit, kind):
    battle = start([]).game.battle
    battle.state.wall, battle.state.stats.damage_by_unit[unit] = 0, 100
    assert {each.reason: each.upgrade for each in counters(battle, "boar")}["strong"] == kind


def test_a_battle_shows_what_comes_and_ends_with_its_ending_or_a_counter(player, mod):
    player.window.use_mods([mod])
    battle = player.open("defense", stage="roads").game.battle
    player.puppet.steer_to("entry 3")
    assert tip(player)[2:] == [
        "Grey Wolf \N{MULTIPLICATION SIGN}1",
        "Plague Rat \N{MULTIPLICATION SIGN}2",
    ]
    player.drag(*[cells(battle)[2].centre] * 2)
    assert player.shown == "WavesDialog" and {"Gumiho", "Lane 2"} < set(player.words)
    player.press("V")

    battle.state.lowest_wall = 60
    for command in ("call", "wait 0.05", "call", "wait 1"):
        player.screen.controls.send(command)
    player.frame(0)
    above = [each.text for each in player.screen.layer.labels() if each.area.bottom < FIELD.y]
    assert above.count("100%") == 2 and "1:30" in above
    tips = {line.text for spot in player.screen.layer.hotspots() for line in spot.tooltip()}
    assert {"Star 2 can still be won.", "Star 3 is lost."} < tips

    for enemy in [each for each in battle.actors.values() if each.enemy]:
        battle.despawn(enemy.entity)
    player.screen.controls.send("wait 1")
    player.until(lambda: player.shown == "EndingDialog")
    assert "All is quiet." in player.words
    player.press("ENTER")
    assert player.shown == "ResultDialog"

    player.open("defense", stage="roads").send("wait 600")
    player.until(lambda: player.screen.dialogs)
    assert "A counter to Grey Wolf" in player.words and "Tarrer" in player.words
    assert f"Left unused: gold {player.screen.controls.battle.state.gold:,}" in player.words
