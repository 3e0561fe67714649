from collections import Counter

import pytest

from game.engine.sim.match import Match
from tests.support.defense import Yard, fixed_rules, stage_rules

PAIR = "pair: {result: hunter, ingredients: [archer, slinger]}"


@pytest.fixture
def yard(tmp_path):
    return Yard(tmp_path, recipes=PAIR)


def test_a_recipe_asked_for_twice_in_one_tick_is_made_once(yard):
    yard.hold("archer", "archer", "slinger")
    yard.send("combine pair")
    assert "Missing Slinger" in yard.refusal("combine pair")
    assert sorted(yard.units) == ["archer", "hunter"]


def test_a_recipe_is_refused_when_one_of_two_needed_units_is_locked(yard):
    yard.hold("archer", "archer", "peddler")
    yard.send("lock 1")
    assert "Archer is locked" in yard.refusal("combine hunter")
    assert "combine hunter" not in yard.state["legal"]
    yard.send("unlock 1", "combine hunter")
    assert yard.units == ["hunter"]


def test_combining_passes_over_a_locked_unit(yard):
    yard.hold("archer", "archer", "slinger")
    yard.send("lock 0", "combine pair")
    assert [(u["id"], u["locked"]) for u in yard.state["units"]] == [
        ("archer", True),
        ("hunter", False),
    ]


def test_a_draw_succeeds_when_gold_equals_the_price(tmp_path):
    yard = Yard(tmp_path, economies="standard: {starting_gold: 20}")
    yard.send("draw")
    assert (yard.state["gold"], len(yard.units)) == (0, 1)
    assert "costs 21 and you have 0" in yard.refusal("draw")


def test_a_draw_with_every_slot_taken_is_refused_and_costs_nothing(yard):
    yard.hold("archer", "archer", "slinger", "peddler")
    assert "Every slot is taken" in yard.refusal("draw")


def test_three_alike_merge_into_the_next_tier_on_the_chosen_slot(yard):
    yard.hold("slinger", "slinger", "slinger", "slinger")
    yard.send("merge slinger 3")
    left, made = yard.state["units"]
    assert (left["id"], made["slot"]) == ("slinger", 3)
    assert yard.battle.tables.units[made["id"]].tier == "rare"


def test_epics_do_not_merge(yard):
    yard.hold("monk", "monk", "monk")
    assert "Use a recipe" in yard.refusal("merge monk")


def test_moving_onto_a_unit_swaps_them(yard):
    yard.hold("archer", "slinger")
    yard.send("move 0 1", "move 0 3")
    assert [(u["id"], u["slot"]) for u in yard.state["units"]] == [("archer", 1), ("slinger", 3)]


def test_selling_pays_by_tier_and_respects_locks(yard):
    yard.hold("hunter", "archer")
    gold = yard.state["gold"]
    yard.send("sell 0", "lock 1")
    assert (yard.state["gold"], yard.units) == (gold + 18, ["archer"])
    assert "locked" in yard.refusal("sell 1")


def test_a_run_of_commons_earns_a_token_that_buys_a_chosen_common(tmp_path):
    economy = "standard: {bad_luck_draws: 3, odds: [{weights: {common: 1}}]}"
    yard = Yard(tmp_path, economies=economy)
    yard.send("draw", "draw")
    assert "no token" in yard.refusal("pick peddler")
    yard.send("draw")
    assert "Common" in yard.refusal("pick hunter")
    before, gold = Counter(yard.units), yard.state["gold"]
    yard.send("pick peddler")
    assert Counter(yard.units) - before == {"peddler": 1}
    assert (yard.state["tokens"], yard.state["gold"]) == (0, gold)


def test_draws_follow_the_odds_on_screen(tmp_path):
    economy = "standard: {starting_gold: 1000000, draw_price: {start: 1, step: 0}}"
    yard = Yard(tmp_path, economies=economy)
    yard.send(*["upgrade odds"] * 4)
    assert "highest level" in yard.refusal("upgrade odds")
    tiers = Counter()
    for _ in range(3000):
        (arrival, *_) = yard.send("draw")
        tiers[yard.battle.tables.units[arrival.kind].tier] += 1
        yard.send(f"sell {arrival.slot}")
    assert {t: n / 3000 for t, n in tiers.items()} == pytest.approx(yard.state["odds"], abs=0.025)


def test_a_retry_brings_the_same_draws_whatever_else_is_done():
    def draws(between):
        match, kinds = Match.start(stage_rules(), 5), []
        for _ in range(6):
            kinds.append(match.send("draw")[0].kind)
            for command in between:
                match.send(command)
        return kinds

    assert draws([]) == draws(["wait 9"])


def test_a_wave_pays_its_gold_capped_interest_and_the_bonus_for_calling_early():
    match = Match.start(fixed_rules(), 1)
    match.send("wait 5")
    match.send("call")
    assert match.game.observe()["gold"] == 140 + 40 + 14 + 10
    assert match.game.check("call").key == "defense.refusal.still_entering"
    match.game.battle.state.gold = 1000
    match.send("wait 30")
    assert match.game.observe()["gold"] == 1000 + 50 + 30


def test_repairs_rise_in_price_and_stop_at_the_full_wall(yard):
    assert "needs no repair" in yard.refusal("repair")
    yard.battle.state.wall = 70
    yard.send("repair")
    assert (yard.state["wall"], yard.state["gold"]) == (90, 100)
    yard.send("repair")
    assert (yard.state["wall"], yard.state["gold"]) == (100, 40)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("", "no command"),
        ("darw", "did you mean 'draw'"),
        ("draw 2", "Write it as: draw"),
        ("combine", "combine RECIPE"),
        ("combine huntr", "did you mean 'hunter'"),
        ("combine pair 3", "Slot 3 is empty"),
        ("combine smith 0", "not an ingredient"),
        ("move 0 0", "already there"),
        ("move 0 4", "0 to 3"),
        ("move -1 2", "no slot"),
        ("sell ²", "no slot"),
        ("target 0 nearest", "first, last"),
        ("pin archer", "No recipe"),
        ("upgrade speed", "odds, physical, magic"),
        *[(f"wait {word}", "not a time") for word in ("-1", "nan", "inf", "1e999", "soon", "1,5")],
    ],
)
def test_bad_commands_are_refused_with_their_reason(yard, command, reason):
    yard.hold("archer")
    assert reason in yard.refusal(command)
