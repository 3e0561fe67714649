"""Elites, the phases of bosses and enemies at the wall, with a mod's own rows."""

from pathlib import Path

import pytest

from game.engine.sim.match import Match
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.defense.mode import MODE
from game.modes.defense.view.advice.counters import counters, culprit
from game.modes.defense.view.advice.foes import ELITE
from game.modes.defense.view.hud.timeline import cells
from tests.support.commands import write_mod

TABLES = {
    "abilities": """
trophy: {name: Trophy, modifiers: [{stat: damage, times: 2, if: target.elite}]}
shell:
  name: Shell
  text: It shuts itself in.
  rules: [{when: hurt, below: 0.6, do: [{buff: {id: shut}}]}]
mirror:
  name: Mirror
  rules: [{when: hurt, below: 0.3, do: [{unbuff: {id: shut}}, {buff: {id: glazed}}]}]
""",
    "buffs": """
huge: {name: Huge, modifiers: [{stat: max_health, times: 3}]}
plated:
  name: Plated
  text: It wears plates.
  modifiers: [{stat: max_health, times: 2 + wave}, {stat: armour, plus: 0.7}]
shut:
  name: Shut
  rules: [{when: incoming, if: "damage_type != 'magic'", do: [{adjust: {amount: 0}}]}]
glazed:
  name: Glazed
  rules: [{when: incoming, do: [{adjust: {amount: amount / 9, if: "damage_type == 'magic'"}}]}]
""",
    "enemies": """
mole: {name: Mole, health: 100, speed: 1, damage: 1, bounty: 1, sprite: sprites/enemies/rat.png}
moth: {extends: mole, name: Moth, flying: true}
clam: {extends: mole, name: Clam, boss: true, abilities: {shell: {}, mirror: {}}}
""",
    "units": """
pike: {extends: spearman, name: Pike, damage: 0.01, range: 30}
poacher: {extends: archer, name: Poacher, abilities: {trophy: {}}}
""",
    "stages": """
dig:
  extends: fields
  name: Dig
  abilities: {wall_guard: null}
  health: 1
  health_growth: 1
  wave_health: [2, 1]
  waves: [[{enemy: mole, elite: plated}, {enemy: mole, delay: 20}], [{enemy: clam}]]
burrow: {extends: dig, waves: [[{enemy: mole, elite: huge}]]}
""",
}


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path / "mod", **TABLES)


def tips(layer):
    found = ([line.text for line in spot.tooltip()] for spot in layer.hotspots())
    return {lines[0]: lines[1:] for lines in found if lines}


def send(player, *commands):
    for command in commands:
        assert player.screen.controls.send(command), command
    player.frame(0)


def test_an_elite_is_foretold_announced_and_blamed(player, mod):
    player.window.use_mods([mod])
    match = player.open("defense", stage="dig")
    battle, screen, affix = match.game.battle, player.screen, "Plated · It wears plates."
    coming = tips(screen.layer)
    assert coming["Plated Mole"][0].startswith("Health 600 ") and affix in coming["Plated Mole"]
    assert coming["Mole"][0].startswith("Health 200 ")
    assert affix in [line.text for line in screen.tip_at(cells(battle)[1].centre)[0]]
    [marker] = screen.field.entries.markers
    assert marker.colour == ELITE and [cell.is_elite for cell in marker.cells] == [True, False]

    send(player, "call", "wait 4")
    assert player.window.notifier.text == "An elite comes: Plated Mole!"
    [elite] = [each for each in battle.actors.values() if each.enemy]
    x, y = screen.ground.camera.to_page(battle.place_of(elite))
    above_a_plain_one = x, y - 0.75 * screen.ground.camera.tile
    title, summary, *_ = (line.text for line in screen.tip_at(above_a_plain_one)[0])
    assert title == "Plated Mole" and summary.startswith("Health 600 / 600 ")

    player.window.watch(Replay(Save.of(match), Path(), MODE.reopen))
    player.press("V")
    player.frame(0.1, draw=True)
    assert player.shown == "WavesDialog" and affix in tips(player.screen.top_layer)["Plated Mole"]
    stopped_at = player.screen.player.seconds
    player.frame(0.1)
    assert player.screen.player.seconds == stopped_at
    player.press("V")
    assert player.shown == "ReplayBar"
    player.puppet.tap("lt")
    assert player.shown == "WavesDialog"
    player.press("ESCAPE", "ESCAPE")

    player.open("defense", stage="dig").send("wait 600")
    player.until(lambda: player.screen.dialogs)
    assert {"A counter to Plated Mole", "Magic damage gets past its armour"} < set(player.words)


def test_a_boss_shows_its_phases_and_the_wall_its_stragglers(player, mod):
    player.window.use_mods([mod])
    battle = player.open("defense", stage="dig", sandbox=True).game.battle
    screen, notifier = player.screen, player.window.notifier
    send(player, "set wave 2", "place enemy clam 3")
    [boss] = battle.bosses
    assert tips(screen.layer)["Shell · at 60% health"] == ["It shuts itself in."]
    send(player, f"hurt {boss} 45")
    assert {"Clam: Shell", "It shuts itself in.", "Voids physical"} < set(player.words)
    assert {"Shell · began at 60% health", "Mirror · at 30% health"} < tips(screen.layer).keys()
    send(player, f"hurt {boss} 30 magic")
    assert {"Clam: Mirror", "Voids magic"} < set(player.words)
    player.frame(6, draw=True)
    assert "Clam: Mirror" not in player.words

    def reached():
        return [mark.is_reached for mark in screen.field.effects.stragglers.marks]

    end = f"{battle.field.lanes[0].length - 0.05:.2f}"
    send(player, "clear", f"place enemy mole {end}", "wait 0.1")
    assert reached() == [False] and notifier.text.startswith("No unit can reach")
    send(player, "place unit pike")
    assert reached() == [True]
    for _ in range(18):
        player.frame(0.5)
    assert not notifier.text
    send(player, f"place enemy moth {end}", "wait 0.1")
    player.frame(0, draw=True)
    assert reached() == [False] and notifier.text.startswith("No unit can hit Moth")
    send(player, "clear")
    assert reached() == []


def test_the_advice_follows_a_seal_and_names_a_counter_to_every_enemy(mod):
    match = Match.start(MODE.load([mod], stage="dig", sandbox=True)[0], 1)
    battle = match.game.battle

    def advice(kind):
        found = counters(battle, kind)
        return [
            (each.reason, {battle.tables.units[unit].damage_type for unit in each.units})
            for each in found
        ]

    both = ("both", {"physical", "magic"})
    assert advice("clam")[0] == advice("yeomra")[0] == both
    match.send("set wave 2")
    match.send("place enemy clam")
    [boss] = battle.bosses
    match.send(f"hurt {boss} 45")
    assert advice(culprit(battle)) == [("void_physical", {"magic"}), both]
    match.send(f"hurt {boss} 30 magic")
    assert advice("clam") == [("void_magic", {"physical"}), both]

    match.send("place enemy fox_double 0 1 3")
    assert advice("fox_double")[0][0] == "area"
    for kind in ("gold_pig", "gumiho", "imugi", "bulgasari", "goblin_king"):
        assert counters(battle, kind)[0].units, kind

    match = Match.start(MODE.load([mod], stage="burrow")[0], 1)
    match.send("wait 600")
    first = counters(match.game.battle, "mole")[0]
    assert (first.reason, first.units[0]) == ("hunters", "poacher")
