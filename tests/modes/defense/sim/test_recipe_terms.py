"""Recipes with a price and a chance."""

import pytest

from game.engine.problems import DataError
from game.modes.defense.bots.planner import Planner
from game.modes.defense.lesson import lesson_scenario
from game.modes.defense.sim.events import RecipeFailed
from tests.support.defense import SavedYard, Yard, stage_rules, yard_rules

PARTS = ["archer", "archer", "peddler"]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return yard_rules(tmp_path_factory.mktemp("mod"), recipes="hunter: {price: 40, chance: 0.25}")


def yard_with(rules, gold, seed=1, kind=Yard):
    yard = kind(rules=rules, seed=seed)
    yard.hold(*PARTS)
    yard.battle.state.gold = gold
    return yard


def test_it_is_refused_and_not_legal_without_the_gold(rules):
    yard = yard_with(rules, 39)
    assert yard.refusal("combine hunter") == "Not enough gold: this costs 40 and you have 39."
    assert "combine hunter" not in yard.state["legal"]
    assert "combine hunter" in yard_with(rules, 40).state["legal"]


def test_a_failure_costs_the_price_alone_and_a_save_rolls_the_same(rules):
    yard, tries = yard_with(rules, 4000, kind=SavedYard), 1
    while (events := yard.send("combine hunter")) == [RecipeFailed("hunter", [0, 1, 2])]:
        assert (yard.units, yard.state["gold"]) == (PARTS, 4000 - 40 * tries)
        tries += 1
    assert (
        tries > 1 and events and (yard.units, yard.state["gold"]) == (["hunter"], 4000 - 40 * tries)
    )
    assert yard.state["recipes"] == {"hunter": {"price": 40, "chance": 0.25, "rolls": tries}}
    assert list(yard.battle.dice.rolls) == ["recipes/hunter"]


def test_it_works_as_often_as_its_chance_says(rules):
    yards = [yard_with(rules, 40, seed) for seed in range(100)]
    for yard in yards:
        yard.send("combine hunter")
    assert 15 <= sum(yard.units == ["hunter"] for yard in yards) <= 35


def test_the_planner_saves_up_for_a_near_price_and_passes_over_a_far_one(rules, tmp_path):
    assert Planner(rules)(yard_with(rules, 40).state) == "combine hunter"
    assert Planner(rules)(yard_with(rules, 39).state).split()[0] in ("wait", "move")
    dear = yard_rules(tmp_path, recipes="hunter: {price: 1000000}")
    assert Planner(dear)(yard_with(dear, 39).state) == "draw"


def test_plain_recipes_leave_no_trace_and_the_lesson_has_no_others(rules):
    assert set(stage_rules().setup()["tables"]["recipes"]["hunter"]) == {"result", "ingredients"}
    assert "recipes" not in stage_rules().new(1).observe()
    assert "hunter" not in lesson_scenario(rules.scenario).tables.recipes


def test_a_chance_needs_a_price(tmp_path):
    with pytest.raises(DataError, match=r"recipes.yaml:1:10: .* give it a 'price'"):
        yard_rules(tmp_path, recipes="hunter: {chance: 0.5}")
