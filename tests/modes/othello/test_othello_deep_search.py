"""`grandmaster`'s search and weights, and the exact end of a review."""

import pytest

from game.modes.othello.board import ALL, NAMES, SQUARES
from game.modes.othello.bots import player
from game.modes.othello.coach import rate, rate_for_review
from game.modes.othello.deep_search import DeepSearch
from game.modes.othello.endgame import Solver
from game.modes.othello.notation import START, read_position
from game.modes.othello.patterns import DISC, LARGE, SMALL
from game.modes.othello.stability import stable_discs
from tests.modes.othello.positions import after, minimax, random_positions, with_level
from tests.support.tabletop import rules_of

SIXTEEN_EMPTIES = "--XXXX-----OOX-O-XXOOOOOXXXOXXOO-XOXOXOOX-XXXXOO-XXXXX-O-XXXXX-- X"
SIXTEEN_SCORES = {"c2": -42, "g2": -36, "b6": -42}


@pytest.fixture(scope="module")
def rules():
    return rules_of("othello")


def position_after(moves):
    position = read_position(START)
    for start in range(0, len(moves), 2):
        position = position.after(SQUARES[moves[start : start + 2]])
    return position


def move_of(rules, level, position, seed=1):
    return player(rules, level, seed)({"board": position.board, "turn": position.turn})


def test_the_large_weights_foresee_the_result_better_than_the_small():
    errors = dict.fromkeys((SMALL, LARGE), 0)
    for position in random_positions(6, 60):
        own, enemy = position.bitboards(position.turn)
        truth = DISC * Solver().best_move(own, enemy, position.legal)[1]
        for layout in errors:
            errors[layout] += abs(minimax(own, enemy, 0, layout) - truth)
    assert errors[LARGE] < errors[SMALL]


def test_two_moves_deep_it_agrees_with_trying_everything():
    for position in random_positions(40, 4):
        own, enemy = position.bitboards(position.turn)
        truth = {each: -minimax(*after(own, enemy, each), 1, LARGE) for each in position.legal}
        assert DeepSearch(own, enemy, 10_000).move_values(2) == truth


@pytest.mark.parametrize("empties", [1, 2, 4, 6])
def test_past_the_end_of_the_game_it_finds_the_solvers_scores(empties):
    for position in random_positions(empties, 5):
        own, enemy = position.bitboards(position.turn)
        truth = {each: DISC * Solver().score_move(own, enemy, each) for each in position.legal}
        assert DeepSearch(own, enemy, 100_000).move_values(60) == truth


def test_grandmaster_takes_every_disc_when_it_can_and_avoids_losing_them_all(rules):
    hurried = with_level(rules, "grandmaster", nodes=5000)
    assert move_of(hurried, "grandmaster", position_after("d3c3b3d2e1d6d7e3")) == "f4"
    threatened = position_after("d3c3b3d2e1d6d7")
    assert move_of(hurried, "grandmaster", threatened) != "e3"
    assert rate(hurried.othello_levels["grandmaster"], threatened).values[SQUARES["e3"]] == -64


def test_a_decided_game_or_a_clear_move_gets_fewer_nodes_than_a_close_choice():
    def spent(position):
        search = DeepSearch(*position.bitboards(position.turn), 20_000)
        search.rank_moves(dict.fromkeys(position.legal, 0), 60)
        return 20_000 - search._nodes_left

    decided = read_position("XXXXXXXX" * 2 + "-OOOOOO-" + "--OXO---" + "---OX---" + "-" * 24 + " X")
    clear, close = position_after("f5d6c3d3c4"), position_after("f5")
    assert spent(decided) < 1000 and spent(clear) < 5000 < spent(close)


def test_a_seed_repeats_whatever_was_searched_before(rules):
    hurried = with_level(rules, "grandmaster", nodes=2000)
    positions = list(random_positions(36, 6))
    forwards = [move_of(hurried, "grandmaster", each) for each in positions]
    assert forwards == [move_of(hurried, "grandmaster", each) for each in positions[::-1]][::-1]


def test_one_node_still_gives_a_legal_move(rules):
    starved = with_level(rules, "grandmaster", nodes=1, solving_nodes=0)
    position = next(random_positions(30, 1))
    assert SQUARES[move_of(starved, "grandmaster", position)] in position.legal


def test_a_review_is_exact_from_sixteen_empties_and_the_coach_in_a_game_is_not(rules):
    coach = with_level(rules, "coach", nodes=500).othello_levels["coach"]
    position = read_position(SIXTEEN_EMPTIES)
    rating = rate_for_review(coach, position)
    assert rating.exact and not rate(coach, position).exact
    assert {NAMES[square]: value for square, value in rating.values.items()} == SIXTEEN_SCORES
    assert not rate_for_review(coach, next(random_positions(17, 1))).exact


def test_no_way_of_playing_on_flips_a_stable_disc():
    def kept(position):
        """Each side's discs that stay its own in every game from here."""
        black, white = position.black, position.white
        for square in position.legal:
            later = kept(position.after(square))
            black, white = black & later[0], white & later[1]
        return black, white

    found = 0
    for position in random_positions(5, 12):
        for discs, lasting in zip(position[:2], kept(position), strict=True):
            stable = stable_discs(discs, ALL ^ position.black ^ position.white)
            assert not stable & ~lasting
            found += stable.bit_count()
    assert found > 12 * 20


def test_master_makes_the_moves_that_it_made_in_the_release(rules):
    game = "f5f6e6f4g6d7g5f7e7d6f8h5c8h6g4h4c6c7c5b5c4d3b8b6b4b3a6d8e8b7a3a4a5g7c2b2c1d1e1a7a8"
    for length in (12, 20, 44, 68):
        assert move_of(rules, "master", position_after(game[:length])) == game[length : length + 2]
