from random import Random

import pytest

from game.engine.board.levels import LEVELS
from game.engine.mode.options import OptionError
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.blackwhite.mode import MODE
from tests.support.commands import madang_here, run, run_apart, write_mod
from tests.support.tabletop import match_of, rules_of


def model(broadcast):
    """The rules again, as a coroutine: it yields the state and is sent each bid."""
    points, won, colours, leader, last, number = [99, 99], [0, 0], [[], []], 0, 9, 0

    def state(seat, **rest):
        lamps = [left // 20 + 1 for left in points]
        return {
            "round": number,
            "turn": seat,
            "wins": won,
            "lamps": lamps,
            "colours": colours,
        } | rest

    while number < last and 5 not in won:
        number, bids = number + 1, {}
        for seat in (leader, 1 - leader):
            bids[seat] = yield state(seat + 1, points=points[seat], over=False, winner=None)
            points[seat] -= bids[seat]
            colours[seat].append("black" if bids[seat] < 10 else "white")
        if bids[0] != bids[1]:
            won[max(bids, key=bids.get)] += 1
            leader = max(bids, key=bids.get) if broadcast else leader
        leader = leader if broadcast else number % 2
        if broadcast and number == 9 and won[0] == won[1]:
            points[:], last = [33, 33], 12
    yield state(None, over=True, winner=None if won[0] == won[1] else won.index(max(won)) + 1)


def random_bid(random, points):
    return min(points, random.choice([0, 1, 9, 10, random.randint(0, 25), random.randint(0, 40)]))


def bids_of(*bids, **options):
    return match_of("blackwhite", *(f"bid {bid}" for bid in bids), **options)


@pytest.mark.parametrize("name", ["classic", "broadcast"])
def test_random_play_agrees_with_the_model_and_the_coach_is_never_wrong(name):
    rules, longest = rules_of("blackwhite", rules=name), 0
    for seed in range(150):
        game, random, twin = rules.new(seed), Random(seed), model(name == "broadcast")
        expected = next(twin)
        while True:
            state = game.observe()
            assert {key: state[key] for key in expected} == expected
            for seat in (1, 2):
                low, high = game.view(seat)["opponent_points"]
                assert low <= game.view(3 - seat)["points"] <= high
            if game.over:
                break
            assert game.check(f"bid {state['points'] + 1}") and not game.check(state["legal"][-1])
            bid = random_bid(random, state["points"])
            game.apply(f"bid {bid}")
            expected = twin.send(bid)
        longest = max(longest, state["round"])
    assert longest == (12 if name == "broadcast" else 9)


def test_the_coach_uses_colours_results_and_lamps():
    assert bids_of(12, 15).game.view(1)["opponent_points"] == [80, 86]
    assert bids_of(5, 2).game.view(1)["opponent_points"] == [95, 99]
    assert bids_of(30, 30).game.view(2)["opponent_points"] == [69, 69]


@pytest.mark.parametrize("name", ["classic", "broadcast"])
@pytest.mark.parametrize("watcher", [1, 2])
def test_games_whose_clues_agree_look_the_same_to_the_other_seat(name, watcher):
    rules, differing = rules_of("blackwhite", rules=name), 0

    def clues(match):
        state = match.game.view(None)
        return [state[key] for key in ("colours", "lamps_after", "results", "turn")]

    for seed in range(60):
        random, one, two = Random(seed), Match.start(rules, seed), Match.start(rules, seed)
        while not one.game.over:
            bid = random_bid(random, min(m.game.observe()["points"] for m in (one, two)))
            shift = 0 if one.game.turn == watcher else random.choice([0, -1])
            events = one.send(f"bid {bid}"), two.send(f"bid {max(0, bid + shift)}")
            if clues(one) != clues(two):
                break
            assert events[0] == events[1]
            if one.game.over:
                break
            differing += one.history != two.history
            assert one.game.view(watcher) == two.game.view(watcher)
            if one.game.turn == watcher:
                assert one.game.observe() == two.game.observe()
                for command in ("bid", "bid x", "bid 50", "bid 100", "undo"):
                    assert one.check(command) == two.check(command)
                for level in LEVELS:
                    assert MODE.ai.task(one, level)() == MODE.ai.task(two, level)()
    assert differing > 100


def test_bad_bids_are_refused_in_words_that_hold_no_number():
    commands = ["bid", "bid ten", "bid -1", "bid 1.5", "bid 100", "bid 63", "63", "undo", "bid ٣"]
    replies = run("blackwhite", ["bid 37", "bid 0", "bid 0", *commands])
    for reply in replies[4:]:
        assert not reply["ok"] and reply["state"] == replies[3]["state"]
        assert not any(character.isdigit() for character in reply["error"])


def test_the_computers_seat_is_never_shown_and_bids_are_revealed_at_the_end():
    match = bids_of(20, opponent="easy")
    state = match.game.observe()
    assert (state["turn"], state["seat"], state["points"], state["legal"]) == (2, 1, 79, [])
    replies = run("blackwhite", ["bid 0"] * 9, "--opponent", "hard", "--seed", 3)
    for state in (reply["state"] for reply in replies):
        assert (state["turn"], state["bids"] is None) == (
            (None, False) if state["over"] else (1, True)
        )
    assert state["winner"] == 2
    assert replies == run_apart("blackwhite", ["bid 0"] * 9, "--opponent", "hard", "--seed", 3)


def test_nothing_follows_the_end():
    match = bids_of(*[0] * 18)
    assert (match.game.over, match.game.observe()["winner"]) == (True, None)
    with pytest.raises(RefusedError):
        match.send("bid 0")


def test_a_mod_changes_points_rounds_and_lamps(tmp_path):
    text = "classic: {points: 30, rounds: 1, white_from: 3, lamps: [0, 10, 28]}\n"
    state = bids_of(3, 2, mods=[write_mod(tmp_path, bidding_rules=text)]).game.observe()
    assert (state["lamps"], state["colours"], state["winner"]) == (
        [2, 3],
        [["white"], ["black"]],
        1,
    )
    result = madang_here("check", write_mod(tmp_path, bidding_rules="classic:\n  lamps: [5, 2]\n"))
    assert result.returncode == 1 and "bidding_rules.yaml:2:" in result.stderr


def test_reloaded_numbers_are_taken_only_before_the_first_bid(tmp_path):
    fresh, under_way = bids_of(), bids_of(5)
    rules, _ = MODE.reread(
        fresh.rules, [write_mod(tmp_path, bidding_rules="classic: {points: 50}")]
    )
    assert MODE.carry_over(fresh.game, rules).observe()["points"] == 50
    with pytest.raises(OptionError):
        MODE.carry_over(under_way.game, rules)
