"""Move charges, the undo of a sale, and prices."""

import pytest

from game.modes.defense.sim.rules import DefenseRules
from tests.support.defense import SavedYard, edited, yard_rules

TABLES = {
    "economies": """
standard:
  starting_gold: 1000
  draw_price: {start: 10, step: 5, every: 2}
  move_charges: {most: 2, per_wave: 1, free_seconds: 4}
  unsell_seconds: 10
""",
    "abilities": """
shout: {name: Shout, rules: [{when: cast, cooldown: 8, do: [{buff: {id: stunned, seconds: 3}}]}]}
legacy: {name: Legacy, rules: [{when: sell, do: [{gold: {amount: 7}}]}]}
hire:
  name: Hire
  params: {tier: 3}
  rules:
    - when: cast
      price: 400 + 100 * count_units()
      if: gold >= 400
      do: [{draw: {tier: tier}}]
""",
    "units": "monk: {abilities: {shout: {}}}\nsage: {abilities: {legacy: {}}}",
    "stages": "fields: {abilities: {hire: {}}, waves: [%s]}" % ("[{enemy: post}], " * 5),
}
NO_CHARGE, NO_SALE = "No move charge is left", "There is no sale to undo."


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return yard_rules(tmp_path_factory.mktemp("moves"), **TABLES)


@pytest.fixture
def yard(rules):
    return SavedYard(rules=rules)


def charges_after(yard, *commands):
    return [(yard.send(command), yard.state["move_charges"])[1] for command in commands]


def test_moves_cost_charges_only_while_an_enemy_is_on_the_field(yard):
    yard.hold("archer")
    assert charges_after(yard, "move 0 1", "move 1 2", "move 2 3") == [2, 2, 2]
    yard.enemy(0)
    assert charges_after(yard, "move 3 2", "move 2 1") == [1, 0]
    assert NO_CHARGE in yard.refusal("move 1 0")
    assert charges_after(yard, *["call", "wait 0.05"] * 3) == [1, 1, 2, 2, 2, 2]


def test_the_last_seconds_before_a_wave_are_free_but_none_follow_the_last_wave(yard):
    yard.hold("archer")
    yard.send("move 0 1", "call", "wait 25.95")
    assert charges_after(yard, "move 1 0", "wait 0.05", "move 0 1") == [1, 1, 1]
    assert yard.state["moves_are_free"]
    yard.send("wait 4", *["call", "wait 0.05"] * 3)
    yard.match.send("wait 28")
    assert (yard.state["wave"], yard.state["moves_are_free"]) == (5, False)


def test_a_new_units_first_move_is_free_unless_it_carries_a_better_one(yard):
    yard.enemy(0)
    yard.hold("archer", "slinger", "hunter")
    assert [unit["new"] for unit in yard.state["units"]] == [True] * 3
    assert charges_after(yard, "move 0 3", "move 3 0", "move 1 2") == [2, 1, 0]
    assert NO_CHARGE in yard.refusal("move 0 3")
    yard.send("move 1 0")
    assert yard.units == ["hunter", "archer", "slinger"]
    assert not any(unit["new"] for unit in yard.state["units"])


def test_moves_are_not_counted_without_charges_or_in_a_sandbox(rules):
    free = edited(rules, economies={"standard": {"move_charges": None}})
    for each in (free, DefenseRules(rules.scenario.as_sandbox())):
        yard = SavedYard(rules=each)
        yard.enemy(0)
        yard.hold("archer")
        assert charges_after(yard, *["move 0 1", "move 1 0"] * 2) == [None] * 4


def test_a_hot_reload_to_fewer_charges_leaves_no_debt(yard, rules):
    yard.enemy(0)
    yard.hold("archer")
    yard.send("move 0 1", "move 1 0", "move 0 1")
    yard.reload(edited(rules, economies={"standard": {"move_charges": {"most": 1, "per_wave": 1}}}))
    assert charges_after(yard, "wait 0.05", "call") == [0, 1]


def test_an_undone_sale_restores_the_unit_and_the_gold_once(yard):
    yard.hold(None, "hunter")
    yard.send("target 1 weak", "move 1 2")
    before = yard.state
    yard.send("sell 2")
    assert yard.state["sold"] == {"id": "hunter", "gold": 18, "seconds": 10}
    assert "unsell" in yard.state["legal"]
    yard.send("unsell")
    assert yard.state == before
    assert yard.refusal("unsell") == NO_SALE


def test_only_the_last_sale_can_be_undone_and_only_in_time(yard):
    yard.hold("archer", "hunter")
    yard.send("wait 5", "sell 0", "sell 1", "wait 9.95", "unsell")
    assert (yard.units, yard.refusal("unsell")) == (["hunter"], NO_SALE)
    yard.send("sell 1", "wait 10")
    assert (yard.state["sold"], yard.refusal("unsell")) == (None, NO_SALE)


def test_an_undone_sale_sheds_no_cooldown_or_buff(yard):
    yard.hold("monk")
    yard.send("cast shout", "sell 0", "wait 1", "unsell")
    assert [cast["ready_in"] for cast in yard.state["casts"]] == [0, 7]
    assert [(buff["id"], buff["seconds"]) for buff in yard.state["buffs"]] == [("stunned", 2)]
    yard.send("wait 2.05")
    assert yard.buffs == [("stun_immunity", 1)]


def test_an_undone_sale_does_not_reload(yard):
    yard.hold("archer")
    yard.enemy(6)
    yard.send("wait 0.3", *["sell 0", "unsell", "wait 0.1"] * 5)
    assert yard.meter == {"archer": 12}


def test_a_unit_cannot_be_lent_out_for_interest(rules):
    def gold_after(*commands):
        yard = SavedYard(rules=rules)
        yard.battle.state.gold = 50
        yard.hold("general")
        yard.send(*commands)
        return yard.state["gold"]

    assert gold_after("sell 0", "call") > gold_after("call") + 120
    assert gold_after("sell 0", "call", "unsell") == gold_after("call")


def test_a_sale_that_a_rule_has_paid_for_is_final(yard):
    yard.hold("archer", "sage")
    yard.send("sell 0", "sell 1")
    assert (yard.state["gold"], yard.refusal("unsell")) == (1000 + 8 + 50 + 7, NO_SALE)


def test_an_undo_needs_the_gold_and_a_free_slot_and_takes_the_nearest(yard):
    yard.hold("hunter", "archer", "archer")
    yard.send("sell 0")
    yard.hold("slinger")
    yard.battle.state.gold = 17
    assert "18" in yard.refusal("unsell")
    yard.battle.state.gold = 100
    yard.send("unsell")
    assert yard.units == ["slinger", "archer", "archer", "hunter"]
    yard.send("sell 3", "draw")
    assert yard.refusal("unsell") == yard.refusal("draw")


def test_a_sale_outlives_a_hot_reload_unless_its_unit_is_removed(yard, rules):
    yard.hold("phoenix")
    yard.send("sell 0")
    yard.reload(edited(rules, units={"phoenix": {"damage": 1}}))
    yard.send("unsell")
    assert yard.unit_stats(0)["damage"] == 1
    yard.send("sell 0")
    yard.reload(edited(rules, units={"phoenix": None}, recipes={"phoenix": None}))
    assert (yard.state["sold"], yard.refusal("unsell")) == (None, NO_SALE)
    yard.send("wait 0.25")


def test_a_price_rises_after_every_so_many_purchases(yard):
    prices = [(yard.state["prices"]["draw"], yard.send("draw"))[0] for _ in range(4)]
    assert (prices, yard.state["gold"]) == ([10, 10, 15, 15], 950)


def test_a_cast_costs_its_price_and_asks_its_if_before_paying(yard):
    yard.send("cast hire")
    assert (yard.state["gold"], yard.state["casts"][0]["price"]) == (600, 500)
    yard.send("cast hire")
    assert (yard.state["gold"], len(yard.units)) == (100, 2)
    assert "600" in yard.refusal("cast hire") and "cast hire" not in yard.state["legal"]


def test_asking_for_a_price_uses_up_no_work(rules):
    rule = {"when": "cast", "price": "1 + units_near(self, 9)", "do": [{"token": {}}]}
    yard = SavedYard(rules=edited(rules, abilities={"hire": {"rules": [rule]}}))
    yard.hold("archer")
    yard.battle.work.share = 0
    assert yard.state["casts"][0]["price"] == 2


@pytest.mark.parametrize(("tier", "rank"), [(1, 0), (3, 2), (4, 2), (99, 4)])
def test_a_draw_from_a_tier_takes_the_nearest_that_has_a_unit(rules, tier, rank):
    tables = rules.scenario.tables
    undrawn = {kind: {"drawable": False} for kind in tables.units_by_tier["legendary"]}
    stage = {"abilities": {"hire": {"tier": tier}}}
    yard = SavedYard(rules=edited(rules, units=undrawn, stages={"fields": stage}))
    yard.send("cast hire", "cast hire")
    assert [tables.rank[kind] for kind in yard.units] == [rank] * 2
