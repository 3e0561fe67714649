from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from game.engine.board.levels import LEVELS
from game.engine.content.weights import weights_file
from game.engine.sim.match import Match
from game.modes.blackwhite.book import WEIGHTS, learned_mix
from game.modes.blackwhite.bots import player
from game.modes.blackwhite.mode import MODE
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import STORED
from tests.support.tabletop import match_of, rules_of
from tools.training.blackwhite.yardsticks import YARDSTICKS, scores, yardstick_bot

both_rule_sets = pytest.mark.parametrize("name", ["classic", "broadcast"])


def score(rules, level, other, games):
    return fmean(scores(rules, partial(player, rules, level), other, games))


def mix_after(*bids, **options):
    game = match_of("blackwhite", *(f"bid {bid}" for bid in bids), **options).game
    return learned_mix(game.rules.rule_set, game.observe_as_mover())


@both_rule_sets
@pytest.mark.parametrize("yardstick", YARDSTICKS)
def test_master_beats_the_simple_bots(name, yardstick):
    rules = rules_of("blackwhite", rules=name)
    bot = partial(yardstick_bot, rules.rule_set, YARDSTICKS[yardstick])
    assert score(rules, "master", bot, 120) >= 0.55


@both_rule_sets
def test_levels_rise(name):
    rules = rules_of("blackwhite", rules=name)
    for below, level in pairwise(LEVELS):
        assert score(rules, level, partial(player, rules, below), 150) > 0.55


@both_rule_sets
def test_bidding_one_more_than_its_favourite_does_not_beat_master(name):
    rules = rules_of("blackwhite", rules=name)

    def one_more(view):
        mix = learned_mix(rules.rule_set, view)
        return f"bid {min(view['points'], max(mix, key=mix.get) + 1)}"

    assert score(rules, "master", lambda seed: one_more, 200) > 0.45


@both_rule_sets
def test_the_book_has_a_legal_answer_however_the_game_has_gone(name):
    rules, longest = rules_of("blackwhite", rules=name), 0
    for seed in range(200):
        game, random, bid = rules.new(seed), Random(seed), 0
        while not game.over:
            view = game.observe()
            mix = learned_mix(rules.rule_set, view)
            assert mix and min(mix) >= 0 and max(mix) <= view["points"]
            bid = random.choice([bid, bid, 0, 10, random.randint(0, 25), random.randint(0, 99)])
            game.apply(f"bid {min(bid, view['points'])}")
        longest = max(longest, view["round"])
    assert longest == (12 if name == "broadcast" else 9)


def test_master_draws_its_bids_from_the_mix_that_the_coach_shows():
    mix, game = mix_after(), match_of("blackwhite").game
    view = game.observe()
    bids = Counter(int(player(game.rules, "master", seed)(view).split()[1]) for seed in range(2000))
    assert len(mix) > 5 and bids.keys() <= mix.keys()
    for bid, tickets in mix.items():
        assert bids[bid] / 2000 == pytest.approx(tickets / sum(mix.values()), abs=0.035)


def test_the_mix_follows_the_clues_and_not_the_hidden_bid():
    assert mix_after(11) == mix_after(19) != mix_after(9)
    assert max(mix_after(9)) <= 10


def test_the_extra_rounds_have_a_book_and_sudden_death_takes_everything():
    assert len(mix_after(*[0] * 18, rules="broadcast")) > 1
    four_all = [*[1, 0] * 4, 0, 1, *[1, 0] * 3, 0, 0]
    assert mix_after(*four_all, rules="broadcast") == {33: 1}


@pytest.mark.parametrize(
    "change", ["points: 300", "rounds: 4", "wins: 2", "white_from: 4", "lamps: [0, 50]"]
)
def test_master_plays_sensibly_under_rules_that_it_has_not_learned(tmp_path, change):
    mod = write_mod(
        tmp_path,
        bidding_rules=f"classic: {{{change}}}",
        bidding_levels="master: {imagined_games: 6}",
    )
    rules = rules_of("blackwhite", mods=[mod])
    assert mix_after(mods=[mod]) is None
    bot = partial(yardstick_bot, rules.rule_set, YARDSTICKS["random"])
    assert score(rules, "master", bot, 16) > 0.55


def test_a_mod_changes_a_level_but_may_not_remove_it(tmp_path):
    mod = write_mod(tmp_path / "even", bidding_levels="hard: {skill: 0, pace: 1, swing: 0}")
    rules = rules_of("blackwhite", mods=[mod])
    assert MODE.ai.task(Match.start(rules, 1), "hard")() == "bid 11"
    result = madang_here(
        "check", write_mod(tmp_path / "gone", bidding_levels="hard: {remove: true}")
    )
    assert result.returncode == 1 and "needs 'hard'" in result.stderr


def test_a_save_from_before_the_levels_table_plays_on():
    save = STORED / "blackwhite-save-1.json"
    reply = run("blackwhite", ["bid 5"], "--load", save)[-1]
    assert reply["ok"] and len(reply["state"]["results"]) == 4


def test_the_weights_stay_small():
    assert weights_file(WEIGHTS).stat().st_size <= 2_000_000
