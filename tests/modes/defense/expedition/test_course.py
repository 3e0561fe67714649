"""The course of a run, with the tiny expedition."""

import json

import pytest

from game.engine.mode.options import OptionError
from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from tests.support.commands import madang_here, run
from tests.support.defense import TEXTS, Yard
from tests.support.expedition import finished, play, tiny, tiny_library, tiny_rules


class Trip(Yard):
    def __init__(self, seed=1, rules=None):
        super().__init__(seed=seed, rules=rules or tiny_rules())

    def until(self, offer):
        play(self.match, lambda state: state["offer_kind"] == offer)
        assert self.state["offer_kind"] == offer
        return self

    def counter(self, name):
        return next(each["value"] for each in self.state["counters"] if each["name"] == name)


def changed(table, key, fields):
    """The tiny rules, as a hot reload would bring them."""
    setup = tiny_rules().setup()
    rows = setup["expedition"]["tables"][table]
    if fields is None:
        del rows[key]
    else:
        rows[key] |= fields
    return MODE.reopen(setup)


def test_a_save_at_any_moment_goes_on_the_same_and_hints_are_legal():
    rules = tiny_rules(rank=2)
    match, reopened = Match.start(rules, 3), MODE.reopen(json.loads(json.dumps(rules.setup())))
    script, kinds = iter(["choose 1", "draw", "draw", "draw"]), set()
    while not match.game.over:
        state = match.game.observe()
        opened = reopened.restore(json.loads(json.dumps(match.game.snapshot())))
        assert opened.observe() == state
        if state["offer_kind"] not in (None, "veterans"):  # valuing units takes a second
            assert MODE.ai.hint(match) in state["legal"]
        kinds.add(state["offer_kind"])
        command = next(script, "choose 1" if state["offer"] else "wait 1.37")
        assert (opened.apply(command), opened.snapshot()) == (
            match.send(command),
            match.game.snapshot(),
        )
    assert match.game.won and kinds == {None, "route", "relic", "veterans", "shop", "event"}


def test_a_relic_found_between_battles_leaves_the_last_battle_as_it_was_even_after_loading():
    setup = tiny_rules().setup()
    setup["tables"]["abilities"]["purse"]["modifiers"] = [{"stat": "draw_price", "plus": 5}]
    rules = MODE.reopen(setup)
    trip = Trip(rules=rules).until("event")
    price = trip.state["prices"]["draw"]
    trip.send("choose 2")
    game = trip.match.game
    assert game.observe()["prices"]["draw"] == price
    assert rules.restore(game.snapshot()).observe() == game.observe()
    assert rules.carry_over(game).observe()["prices"]["draw"] == price
    trip.send("choose 1")
    assert trip.state["prices"]["draw"] == price + 5


def test_splitting_a_wait_changes_nothing_even_past_an_offer_and_the_battles_end():
    whole, parts = Trip(), Trip()
    whole.send("choose 2", "wait 30")
    parts.send("choose 2", *["wait 0.3"] * 100)
    assert whole.match.game.snapshot() == parts.match.game.snapshot()
    assert (whole.state["offer_kind"], whole.state["fighting"]) == ("relic", False)


def test_what_the_player_does_in_a_battle_cannot_reroll_an_offer():
    idle, busy = Trip(), Trip()
    idle.send("choose 1", "wait 2")
    busy.send("choose 1", "draw", "draw", "call", "wait 1")
    assert idle.state["offer"] == busy.state["offer"] != []


def test_gold_wounds_veterans_relics_and_counters_carry_on():
    trip = Trip(rules=changed("expeditions", "stroll", {"wall": 900}))
    trip.send("choose 2", "draw", "draw", "draw")
    route = trip.match.game.journey.run.route
    trip.send("wait 30")
    fought = trip.match.game.battle.state
    assert (route.gold, trip.state["gold"]) == (100, fought.gold + 100)
    trip.send("skip")
    assert trip.state["gold"] == fought.gold + 107
    trip.send("choose 1", "choose 1")
    veterans = trip.state["veterans"]
    assert len(veterans) == 2 and trip.state["offer_kind"] != "veterans"
    before = trip.until("route").state
    trip.send("choose 1")
    assert trip.state["wall"] == before["wall"] < 900
    assert (trip.state["gold"], trip.state["battle"]) == (before["gold"] + 100, 2)
    assert sorted(trip.units) == sorted(veterans) and trip.state["relics"] == before["relics"]
    trip.send("wait 1.5")
    assert trip.counter("waves_seen") == trip.state["deeds"]["tally"]["times"] == 3


def test_a_relic_works_from_the_moment_that_it_is_taken():
    trip = Trip().until("relic")
    relic = trip.state["offer"][1]["id"]
    trip.send("choose 2", "wait 4")
    assert trip.state["relics"][-1] == relic and trip.counter(relic) == 1


def test_a_shop_sells_relics_and_mends_the_wall_until_it_is_left():
    trip = Trip().until("shop")
    before = trip.state
    assert [each["kind"] for each in before["offer"]] == ["leave", "relic", "relic", "mend"]
    trip.send("choose 4", "choose 2")
    assert (trip.state["gold"], trip.state["wall"]) == (before["gold"] - 70, 100)
    assert trip.state["relics"] == [*before["relics"], before["offer"][1]["id"]]
    trip.send("skip")
    assert trip.state["offer_kind"] == "route"


def test_an_event_takes_its_price_but_never_fells_the_wall():
    buyer, climber = Trip().until("event"), Trip().until("event")
    before = buyer.state
    assert buyer.refusal("skip") == TEXTS("expedition.refusal.no_skip")
    assert "1000000" in buyer.refusal("choose 3").replace(",", "")
    assert buyer.refusal("choose 4") == TEXTS("expedition.refusal.no_veterans", count=1)
    assert before["legal"] == ["choose 1", "choose 2"]
    buyer.send("choose 2", "choose 1")
    assert (buyer.state["gold"], buyer.state["wall"]) == (before["gold"] - 20 + 100 + 11, 1)
    climber.send("choose 1")
    assert climber.state["relics"][-1] == "jinx"


def test_a_shop_stands_in_when_no_event_is_left():
    rules, stops = changed("events", "pedlar", None), []
    play(Match.start(rules, 1), lambda state: stops.append(state["offer_kind"]))
    assert stops.count("shop") == 2


def test_refusals_change_nothing():
    trip = Trip()
    for word in ("0", "3", "-1", "one", "1.0", "\u0661", "9" * 5000):
        assert trip.refusal(f"choose {word}").endswith("Give a number from 1 to 2.")
    assert "choose N" in trip.refusal("choose") and "skip" in trip.refusal("skip 1")
    assert trip.refusal("skip") == TEXTS("expedition.refusal.no_skip")
    assert trip.refusal("draw") == TEXTS("expedition.refusal.between_battles")
    assert "soon" in trip.refusal("wait soon")
    trip.send("CHOOSE 1")
    assert trip.refusal("choose 1") == trip.refusal("skip") == TEXTS("expedition.refusal.no_offer")
    play(trip.match)
    assert trip.refusal("wait 1") == trip.refusal("choose 1") == TEXTS("refusal.over")


def test_ranks_stack_and_raise_the_score():
    def opening(rank):
        trip = Trip(rules=tiny_rules(rank=rank))
        trip.send("choose 1")
        scenario = trip.match.game.battle.scenario
        return scenario.toughness(1), sum(bool(group.elite) for group in scenario.groups(1))

    assert [opening(rank) for rank in range(3)] == [(1, 0), (3, 0), (3, 1)]
    state = finished(tiny_rules(rank=2), seed=3).game.observe()
    assert state["won"] and state["score"] == (6 + 30 + state["wall"]) * 2


def test_a_lost_battle_ends_the_run():
    match = finished(tiny_rules("cadet"))
    state = match.game.observe()
    assert (state["won"], state["battle"], state["offer"], state["legal"]) == (False, 1, [], [])
    assert MODE.summary.standing(match, TEXTS) == "Lost · battle 1, wave 2"


def test_a_caption_names_a_difficulty_that_is_not_the_usual_one():
    easy = tiny_library().rules(difficulty="easy")
    assert MODE.summary.caption(easy, TEXTS) == [*MODE.summary.caption(tiny_rules(), TEXTS), "Easy"]


def test_a_hot_reload_changes_the_run_under_way():
    trip = Trip().until("event")
    choices = [{"text": "Go."}, *[{"text": "Pay.", "gold": -1_000_000}] * 3]
    trip.reload(changed("events", "pedlar", {"choices": choices}))
    assert trip.state["legal"] == ["choose 1"]
    wall = trip.state["wall"]
    trip.reload(changed("expeditions", "stroll", {"wall": 200}))
    assert trip.state["wall"] == 2 * wall
    with pytest.raises(OptionError, match="uses 'tally', which is gone"):
        trip.reload(changed("relics", "tally", None))
    trip.send("choose 1", "choose 1", "wait 1.5")
    enemies = trip.enemies
    trip.reload(tiny_rules())
    assert trip.enemies == enemies != [] and play(trip.match).game.won


def test_a_reload_keeps_what_is_left_out():
    rules = tiny_rules().without(["trinket_1"])
    assert MODE.reread(rules, [tiny()])[0].setup() == rules.setup()


def test_a_script_plays_saves_and_verifies_a_run(tmp_path):
    file, mod = tmp_path / "run.json", ("--mod", tiny())
    opening = ["hint", "choose 1", "draw", "wait 2", "choose 2", "wait 9000"]
    options = *mod, "--commander", "major", "--rank", 1, "--seed", 4
    first, *others, saved = run("defense", [*opening, f"save {file}"], *options)
    assert all(reply["ok"] for reply in (*others, saved))
    assert (first["state"]["commander"], first["state"]["relics"]) == ("major", ["broom"])
    assert run("defense", [], "--load", file)[0]["state"] == saved["state"]
    assert madang_here("replay", file, "--verify").returncode == 0


def test_wounds_lower_the_score_and_gold_raises_it():
    scored = {"score": {"wave": 0, "battle": 10, "wall": 0, "rank": 0, "wound": 2, "gold": 0.5}}
    game = finished(changed("expeditions", "stroll", scored)).game
    run = game.journey.run
    for record, wounds in zip(run.records, (0, 3, 40), strict=True):
        record.wounds = wounds
    run.gold, run.route.gold = 100, 40
    assert game.observe()["score"] == 10 + 4 + 0 + 70


def test_routes_show_different_bosses_where_they_can():
    setup = tiny_rules().setup()
    for place in setup["expedition"]["tables"]["places"].values():
        place["bosses"] = ["lump", "mote"]
    rules = MODE.reopen(setup)
    for seed in range(8):
        assert {each["boss"] for each in rules.new(seed).observe()["offer"]} == {"lump", "mote"}
