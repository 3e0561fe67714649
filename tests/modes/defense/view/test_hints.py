"""First-time hints. The mod's own rows set each one off, so no shipped number or id matters."""

from pathlib import Path

import pytest

from game.engine.graphics.geometry import PAGE
from game.engine.storage.records import Records
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save
from game.modes.defense.mode import MODE
from game.modes.defense.sim import army
from game.modes.defense.view.effects.cutscene_player import CARD
from game.modes.defense.view.hints import HintLog
from game.modes.defense.view.hud.hint_card import GAP_SECONDS, LEAST_SHOWN_SECONDS, SHOWN_SECONDS
from tools.desktop.monkey.legibility import misfits_of

PLAIN = "tier: common, damage: 1, cooldown: 9, range: 1, effect: arrow, sound: bow"
MOD = {
    "buffs": "inked: {name: Inked}\nbrave: {name: Brave}\nhuge: {name: Huge}",
    "abilities": """
ink:
  name: Ink
  params: {what: {table: buffs, default: inked}}
  rules: [{when: hit, do: [{buff: {id: what, seconds: 1}}]}]
blot:
  name: Blot
  modifiers: [{stat: damage, times: "1 + stacks(target, 'inked')"}]
shy:
  name: Shy
  modifiers: [{stat: damage, times: 2, if: "stacks(target, 'inked') == 0"}]
cheer:
  name: Cheer
  modifiers: [{stat: damage, times: 2, to: {side: units, radius: 1}}]
shout: {name: Shout, rules: [{when: cast, do: [token]}]}
wish: {name: Wish, rules: [{when: cast, price: 1, do: [token]}]}
thorns: {name: Thorns, rules: [{when: wall_hit, do: [{damage: {amount: 1e9}}]}]}
rage: {name: Rage, rules: [{when: hurt, below: 0.5, do: [{buff: {id: huge}}]}]}
""",
    "units": "\n".join(
        f"{kind}: {{name: {kind.title()}, {PLAIN}, sprite: sprites/icons/up.png, {rest}}}"
        for kind, rest in {
            "squid": "tags: [sea], abilities: {ink: {}}",
            "crab": "tags: [sea], abilities: {blot: {}}",
            "eel": "tags: [sea], abilities: {shy: {}}",
            "fan": "abilities: {cheer: {}}",
            "crier": "abilities: {shout: {}}",
        }.items()
    ),
    "families": """
sea: {name: Sea, colour: "#00ffff", icon: sprites/icons/up.png, bonuses: [{kinds: 3, buff: brave}]}
""",
    "enemies": """
slug: {name: Slug, health: 1e6, speed: 0.05, damage: 1, bounty: 1, sprite: sprites/icons/up.png}
hare: {extends: slug, name: Hare, speed: 20}
king: {extends: slug, name: King, boss: true, abilities: {rage: {}}}
""",
    "economies": """
standard: {starting_gold: 9000, unsell_seconds: 60, move_charges: {most: 2, per_wave: 1}}
""",
    "stages": "\n".join(
        f"""{stage}:
  opening_seconds: 900
  wave_seconds: 900
  wave_health: []
  abilities: {{wall_guard: null, thorns: {{}}, wish: {{}}{more}}}
  waves: [[{{enemy: slug, elite: huge}}], [{{enemy: king}}], [{{enemy: hare}}], [{{enemy: slug}}]]
"""
        for stage, more in (("fields", ""), ("pass", ", gamble: null"))
    ),
}


@pytest.fixture
def learner(player, tmp_path):
    player.use_mod(tmp_path / "mod", **MOD)
    player.window.records.record("defense", "stars/fields/normal", 1)
    return player


def place(player, *kinds):
    battle = player.screen.controls.battle
    for kind in kinds:
        army.spawn_unit(battle, kind, army.best_free_slot(battle, kind), "draw")


def send(player, *commands):
    for command in commands:
        assert player.screen.controls.send(command), command


def next_title(player):
    """Closes the hint, and waits with the battle paused for as long as the next may take."""
    player.screen.controls.pacer.paused = True
    player.press("X")
    player.frame(GAP_SECONDS)
    if not (hint := player.screen.hints.hint):
        return None
    title = player.window.texts.say(hint.title)
    assert title in player.words
    return title


def all_titles(player):
    return list(iter(lambda: next_title(player), None))


def set_off_everything(player):
    place(player, "squid", "crab", "fan", "crier", "eel")
    send(player, "call", "wait 1", "call", "wait 1", "call", "wait 10")
    first = min(army.by_slot(player.screen.controls.battle))
    last = len(player.screen.scenario.field.slots) - 1
    send(player, f"move {first} {last}", f"move {last} {first}")
    titles = all_titles(player)
    while not army.is_full(player.screen.controls.battle):
        place(player, "eel")
    titles += all_titles(player)
    send(player, f"sell {last}")
    return titles + all_titles(player)


def test_each_hint_comes_when_it_first_matters_and_never_again(learner):
    player = learner
    player.open("defense", stage="pass")
    assert next_title(player) is None
    place(player, "squid", "eel")
    assert all_titles(player) == ["Sea: one more for a bonus"]  # the eel wants no ink
    assert set_off_everything(player) == [
        "An enemy reached the wall",
        "That move cost a charge",
        "King fights in phases",
        "An elite Slug",
        "Crier has an ultimate",
        "You can cast Wish",
        "A pair: Squid and Crab",
        "Fan helps the units around it",
        "Every slot is taken",
        "Sold Eel by mistake?",
    ]
    assert not HintLog(Records()).is_new("pair")  # it is in the file
    check_spacing_keys_and_switch(player)


def test_the_first_stage_has_only_four_hints_and_the_sandbox_the_lesson_and_a_replay_none(learner):
    player = learner
    player.open("defense", sandbox=True)
    place(player, "squid", "crab", "eel")
    assert next_title(player) is None
    player.open("defense", lesson=True)
    player.follow_guide("draw")
    send(player, f"sell {min(army.by_slot(player.screen.controls.battle))}")
    assert next_title(player) is None
    player.window.watch(Replay(Save.of(player.open("defense")), Path(), MODE.reopen))
    battle_screen = player.window.current_screen
    for kind in "squid", "crab", "eel":
        army.spawn_unit(
            battle_screen.controls.battle, kind, len(battle_screen.controls.battle.units), "draw"
        )
    player.frame(GAP_SECONDS)
    assert not battle_screen.hints.hint
    player.window.set_replay_bar(None)
    player.open("defense")
    assert set_off_everything(player) == [
        "An enemy reached the wall",
        "That move cost a charge",
        "Family bonus: Sea",
        "Sold Eel by mistake?",
    ]


def test_a_hint_shares_the_field_with_what_is_more_pressing(learner):
    player = learner
    match = player.open("defense", stage="pass")
    hints, effects = player.screen.hints, player.screen.field.effects
    place(player, "squid", "eel")
    assert next_title(player) == "Sea: one more for a bonus"
    place(player, "crab")
    player.frame()
    assert "Family bonus: Sea" in player.words  # it no longer asks for what has come
    assert hints.covers(CARD)
    effects.cutscenes.reveal_unit("crier", 0)
    player.frame()
    assert "Crier" not in player.words

    send(player, "call", "wait 1")
    player.press("SPACE")
    player.frame(LEAST_SHOWN_SECONDS)
    assert "An elite Slug" in player.words
    effects.cutscenes.announce_boss("king")
    player.frame()
    assert "An elite Slug" not in player.words
    effects.cutscenes.skip()
    player.puppet.tap("up")
    assert "Got it (B)" in player.words
    player.puppet.tap("b")
    assert not hints.hint and not player.screen.dialogs

    def wishes():
        return sum(each.startswith("cast wish") for each in match.history)

    player.puppet.tap("look_up")
    assert not wishes() and "again to cast Wish" in player.window.notifier.text
    player.puppet.tap("look_up", "look_up")
    assert wishes() == 1
    player.puppet.choose("cast wish")
    assert wishes() == 2


def check_spacing_keys_and_switch(player):
    """In a second battle, after every hint has been shown."""
    window = player.window
    player.open("defense", stage="pass")
    hints = player.screen.hints
    place(player, "squid", "crab", "crier")
    assert next_title(player) is None
    for switch in "hints_off", "hints_again":
        player.press("ESCAPE")
        player.click(switch)
    window.inputs.keys.use({"defense.cast_2": "Y"})
    assert next_title(player) == "Crier has an ultimate"
    assert "Key: Y" in player.words
    assert list(misfits_of(player.screen.layer, PAGE)) == []
    player.frame(SHOWN_SECONDS)
    assert hints.hint  # the battle is paused
    player.press("SPACE")
    player.frame(SHOWN_SECONDS)
    player.frame(GAP_SECONDS - 1)
    assert not hints.hint
    player.frame(1)
    assert "Sea: one more for a bonus" in player.words
    player.puppet.choose("hints off")
    assert not hints.hint
    assert next_title(player) is None  # though the pair has not had its turn
