from itertools import pairwise
from statistics import fmean

import pytest

from game.engine.board.levels import LEVELS
from game.engine.board.review.review import Review
from game.modes.blackwhite.bots import player
from game.modes.blackwhite.mode import MODE
from tests.support.commands import run, write_mod
from tests.support.tabletop import match_of

REVIEWER = MODE.reviewer
SHORT = "classic: {points: 30, rounds: 3, wins: 2, lamps: [0, 10]}\n"


def bids(*numbers):
    return [f"bid {number}" for number in numbers]


def finished(*numbers, levels=("normal", "normal"), **options):
    match = match_of("blackwhite", *bids(*numbers), **options)
    while not match.game.over:
        match.send(MODE.ai.task(match, levels[match.game.turn - 1])())
    return match


def judged(match, ply):
    review = Review(REVIEWER, match, MODE.reopen)
    review.think_about(review.course.game_at(ply))
    return review.at(ply)


@pytest.mark.parametrize("has_book", [True, False])
@pytest.mark.parametrize(
    ("one", "other", "ply"),
    [
        ((10, 8), (19, 8), 1),  # seat 2 answers a white bid, whatever its size
        ((3, 11, 2, 8), (3, 14, 4, 8), 3),  # seat 1, after two bids of seat 2 that it couldn't see
    ],
)
def test_games_that_look_alike_from_a_seat_are_judged_alike(tmp_path, has_book, one, other, ply):
    rules = "classic: {points: 99, rounds: 3, wins: 2, lamps: [0, 40]}\n"
    mods = [] if has_book else [write_mod(tmp_path, bidding_rules=rules)]
    first, second = (judged(finished(*numbers, mods=mods), ply) for numbers in (one, other))
    assert first == second and first.analysis.detail.by_book == has_book
    assert len(set(first.analysis.values.values())) > 3


@pytest.mark.parametrize("name", ["classic", "broadcast"])
def test_no_bid_of_the_mix_loses_anything_but_going_all_in_at_once_does(name):
    match = finished(99, rules=name)
    move = judged(match, 0)
    verdicts = [REVIEWER.judge(match.rules, move.analysis, f"bid {bid}") for bid in range(100)]
    mix = move.analysis.detail.mix
    assert {verdicts[bid].grade_id for bid in mix} == {"best"} and len(mix) > 3
    assert move.verdict.grade_id == "blunder" and move.analysis.values["bid 99"] < 0.01


def test_a_bids_worth_is_what_master_scores_after_it():
    match = finished(rules="broadcast")
    worths = judged(match, 0).analysis.values

    def score(bid, seed):
        game, bot = match.rules.new(seed), player(match.rules, "master", seed)
        game.apply(bid)
        while not game.over:
            game.apply(bot(game.observe_as_mover()))
        return {1: 1, None: 0.5, 2: 0}[game.observe()["winner"]]

    for bid in bids(0, 32):
        assert fmean(score(bid, seed) for seed in range(100)) == pytest.approx(worths[bid], abs=0.1)
    assert worths["bid 0"] > worths["bid 32"] + 0.2


@pytest.mark.parametrize("options", [(), ("--opponent", "easy", "--seat", 2)])
def test_a_game_under_way_has_no_review(options):
    replies = run("blackwhite", ["bid 7", "review", "review 1", "try 1 bid 3", "from 1"], *options)
    assert all("secret until the game ends" in reply["error"] for reply in replies[2:])


def test_rules_without_a_book_are_reviewed_roughly_and_played_on_from_either_seat(tmp_path):
    commands = [*bids(30, 0, 1, 0, 0, 29), "review", "try 1 BID 09", "try 1 bid 31", "from 2"]
    mod = write_mod(tmp_path, bidding_rules=SHORT)
    *_, whole, tried, too_high, practice = run("blackwhite", commands, "--mod", mod)
    moment = whole["review"]["moments"][0]
    assert (moment["number"], moment["exact"], moment["line"]) == (1, False, [moment["best"]])
    assert whole["review"]["accuracy"][0] < whole["review"]["accuracy"][1]
    assert tried["try"]["move"] == "bid 9" and tried["try"]["loss"] < moment["loss"]
    assert not too_high["ok"]
    assert (practice["state"]["seat"], practice["state"]["bids"]) == (2, None)


@pytest.mark.parametrize("ties", [1, 3])
def test_extra_rounds_are_reviewed(ties):
    wins = (9 - ties) // 2
    main = [0, 0] * ties + [1, 0] * wins + [0, 1] + [1, 0] * (wins - 1)
    match = finished(*main, rules="broadcast")
    move = judged(match, 18)
    assert move.analysis.detail.by_book == (ties == 3) and len(move.analysis.values) == 34
    assert 0.3 < move.analysis.detail.score < 0.7


def test_accuracy_rises_with_the_level():
    def accuracy(level):
        matches = [finished(levels=(level, "master"), seed=seed) for seed in range(4)]
        return REVIEWER.accuracy([judged(m, ply).verdict for m in matches for ply in (0, 3, 4)])

    means = list(map(accuracy, LEVELS))
    assert all(low < high for low, high in pairwise(means)) and means[-1] == 1
