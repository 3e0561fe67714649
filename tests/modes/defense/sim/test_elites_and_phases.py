"""A group's `elite`, a stage's `wave_health`, and rules with `below`."""

import pytest

from game.modes.defense.mode import MODE
from game.modes.defense.sim.events import EliteEntered, PhaseBegan
from game.modes.defense.sim.rules import DefenseRules
from tests.support.defense import TEXTS, SavedYard, edited, yard_rules

TABLES = {
    "buffs": """
giant: {name: Giant, modifiers: [{stat: max_health, times: 5}, {stat: bounty, times: 3}]}
""",
    "abilities": """
half: {name: Half, rules: [{when: hurt, below: 0.5, do: [{gold: {amount: 1}}]}]}
fifth: {name: Fifth, rules: [{when: hurt, below: 0.2, do: [{gold: {amount: 10}}]}]}
trophy: {name: Trophy, rules: [{when: death, of: enemies, if: target.elite, do: [token]}]}
""",
    "enemies": """
king: {extends: post, health: 100, boss: true, bounty: 0, abilities: {half: {}, fifth: {}}}
pawn: {extends: king, boss: false}
slime: {health: 10, bounty: 4}
""",
    "stages": """
fields:
  health: 1
  health_growth: 2
  endless_growth: 1
  abilities: {trophy: {}}
  wave_health: [1, 1.5, 1, 9]
  waves: [[{enemy: slime}, {enemy: slime, elite: giant}], [{enemy: slime}], [{enemy: slime}]]
""",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return DefenseRules(
        yard_rules(tmp_path_factory.mktemp("elites"), **TABLES).scenario.as_sandbox()
    )


@pytest.fixture
def yard(rules):
    return SavedYard(rules=rules)


def gain(yard, *commands):
    gold = yard.state["gold"]
    yard.send(*commands)
    return yard.state["gold"] - gold


def elites(yard):
    return [enemy.get("elite") for enemy in yard.state["enemies"]]


def test_an_elite_has_its_buff_from_the_start_and_its_offspring_do_not(yard):
    events = yard.send("call", "wait 0.05")
    assert [each for each in events if isinstance(each, EliteEntered)] == [
        EliteEntered("slime", "giant")
    ]
    assert (yard.enemies, elites(yard)) == ([("slime", 10), ("slime", 50)], [None, "giant"])
    plain, elite = (enemy["serial"] for enemy in yard.state["enemies"])
    assert (gain(yard, f"hurt {plain} 99"), yard.state["tokens"]) == (4, 0)
    assert (gain(yard, f"hurt {elite} 99"), yard.state["tokens"]) == (12, 1)
    assert set(elites(yard)) == {None} and yard.buffs == []


def test_a_sandbox_places_elites_and_a_hot_reload_may_remove_their_buff(yard, rules):
    yard.send("place elite giant slime 3 1 2")
    assert (yard.enemies, elites(yard)) == ([("slime", 50)] * 2, ["giant"] * 2)
    assert "giant" in yard.refusal("place elite gaint slime")
    assert "BUFF ID" in yard.refusal("place elite giant")
    waves = {"waves": [[{"enemy": "slime"}]]}
    yard.reload(edited(rules, buffs={"giant": None}, stages={"fields": waves}))
    assert (yard.enemies, elites(yard)) == ([("slime", 10)] * 2, [None] * 2)


def test_wave_health_changes_one_wave_and_none_of_endless_mode(rules):
    yard = SavedYard(rules=DefenseRules(rules.scenario.model_copy(update={"endless": True})))
    healths = []
    for _ in range(4):
        yard.send("clear", "call", "wait 0.05")
        healths.append(yard.enemies[0][1])
    assert healths == [10, 30, 40, 40]


def test_a_rule_with_below_fires_once_at_its_mark(yard):
    yard.send("place enemy king")
    assert [gain(yard, f"hurt 1 {amount}") for amount in (49, 1, 1, 29, 1)] == [0, 1, 0, 10, 0]
    log = MODE.take_report(yard.match, TEXTS)["log"]
    assert {each["below"] for each in log if each["outcome"] == "below"} == {0.5, 0.2}


@pytest.mark.parametrize(
    ("enemy", "damage", "gold", "announced"),
    [("king", 90, 11, ["half", "fifth"]), ("pawn", 90, 11, []), ("king", 100, 0, [])],
)
def test_one_hit_fires_every_phase_that_is_survived(yard, enemy, damage, gold, announced):
    events = yard.send(f"place enemy {enemy}", f"hurt 1 {damage}")
    assert [each.row for each in events if isinstance(each, PhaseBegan)] == announced
    assert yard.state["gold"] == 140 + gold


def test_a_hot_reload_does_not_repeat_a_phase(yard, rules):
    yard.send("place enemy king", "hurt 1 60")
    yard.reload(edited(rules, enemies={"king": {"health": 200}}))
    assert gain(yard, "hurt 1 1") == 0
