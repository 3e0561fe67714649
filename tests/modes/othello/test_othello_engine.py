import pytest

from game.modes.othello.board import (
    SQUARES,
    flips,
    squares,
)
from game.modes.othello.bots import player
from game.modes.othello.coach import rate
from game.modes.othello.endgame import Solver
from game.modes.othello.evaluation import evaluation_of
from game.modes.othello.mode import MODE
from game.modes.othello.patterns import DISC, LARGE, SMALL, symmetries
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import Search
from tests.modes.othello.positions import after, minimax, random_positions, with_level
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import SHARED
from tests.support.tabletop import rules_of
from tools.othello.ladder import margins
from tools.othello.problems import read_problems

PROBLEMS = SHARED / "othello" / "fforum-1-19.obf"


@pytest.fixture(scope="module")
def rules():
    return rules_of("othello")


@pytest.mark.parametrize("empties", [1, 2, 3, 5, 8])
def test_the_solver_agrees_with_trying_everything(empties):
    for position in random_positions(empties, 4):
        own, enemy = position.bitboards(position.turn)
        truth = {square: -minimax(*after(own, enemy, square)) // DISC for square in position.legal}
        assert rate(AiLevel(depth=1, exact_empties=8), position).values == truth
        move, score = Solver().best_move(own, enemy, position.legal)
        assert score == truth[move] == max(truth.values())


@pytest.mark.skipif(not PROBLEMS.exists(), reason="the published problems are not here")
def test_the_solver_finds_published_scores():
    problems = read_problems(PROBLEMS)
    for position, scores in (problems[n] for n in (1, 4, 5)):
        move, score = Solver().best_move(*position.bitboards(position.turn), position.legal)
        assert score == scores[move] == max(scores.values())


def test_master_is_exact_from_twelve_empties_with_no_nodes_at_all(rules):
    bot = player(with_level(rules, "master", nodes=1, solving_nodes=0), "master", 1)
    for position in random_positions(12, 2):
        rating = rate(rules.othello_levels["coach"], position)
        move = SQUARES[bot({"board": position.board, "turn": position.turn})]
        assert rating.exact and rating.values[move] == max(rating.values.values())


@pytest.mark.parametrize("layout", [SMALL, LARGE])
def test_a_code_follows_moves_and_passes(layout):
    evaluation = evaluation_of(layout)
    encode, change, after_pass = evaluation.encode, evaluation.change, evaluation.after_pass
    for position in random_positions(30, 5):
        own, enemy = position.bitboards(position.turn)
        code = encode(own, enemy)
        assert after_pass(code) == encode(enemy, own)
        for square in position.legal:
            assert change(square, flips(own, enemy, square)) - code == encode(
                *after(own, enemy, square)
            )


@pytest.mark.parametrize("layout", [SMALL, LARGE])
def test_a_turned_or_mirrored_board_has_the_same_value(layout):
    for position in random_positions(25, 5):
        copies = (
            [sum(1 << symmetries(square)[n] for square in squares(discs)) for discs in position[:2]]
            for n in range(8)
        )
        assert len({minimax(*copy, 0, layout) for copy in copies}) == 1


def test_the_evaluation_foresees_the_result():
    errors = []
    for position in random_positions(8, 40):
        own, enemy = position.bitboards(position.turn)
        errors.append(
            abs(minimax(own, enemy, 0) / DISC - Solver().best_move(own, enemy, position.legal)[1])
        )
    assert sum(errors) / len(errors) < 9


def test_a_shallow_search_agrees_with_trying_everything():
    for position in random_positions(40, 4):
        own, enemy = position.bitboards(position.turn)
        truth = {square: -minimax(*after(own, enemy, square), 1) for square in position.legal}
        assert Search(own, enemy, 10_000).move_values(2) == truth


def test_a_search_with_one_node_still_rates_every_move():
    position = next(random_positions(40, 1))
    assert list(rate(AiLevel(depth=60, nodes=1), position).values) == position.legal


@pytest.mark.parametrize(
    ("level", "below", "games"),
    [("normal", "easy", 30), ("hard", "normal", 10), ("master", "hard", 4)],
)
def test_each_released_level_beats_the_one_below(rules, level, below, games):
    hurried = with_level(rules, "master", nodes=2500, exact_empties=10, solving_nodes=0)
    assert sum(lead > 0 for lead in margins(hurried, level, games, 1, below)) >= 0.75 * games


def test_easy_often_loses_to_random_moves(rules):
    assert 20 <= sum(lead < 0 for lead in margins(rules, "easy", 100, 1)) < 50


def test_easy_takes_four_discs_rather_than_a_corner(rules):
    board = "-OX-----" + "-" * 16 + "-XOOOO--" + "-" * 32
    state = {"board": board, "turn": "X"}
    assert {player(rules, "easy", seed)(state) for seed in range(9)} == {"g4"}


def test_a_mod_changes_a_level_but_cannot_remove_one(tmp_path):
    board = "-OX-----" + "-" * 16 + "-XOOOO--" + "-" * 32 + " X"
    meek = write_mod(tmp_path / "meek", othello_levels="master: {depth: 0, greed: -1}\n")
    assert run("othello", ["hint"], "--position", board, "--mod", meek)[1]["hint"] == "a1"
    result = madang_here(
        "check", write_mod(tmp_path / "gone", othello_levels="hard: {remove: true}\n")
    )
    assert result.returncode == 1 and "othello_levels.yaml" in result.stderr


def test_a_save_without_the_levels_gets_the_built_in_ones(rules):
    older = {name: value for name, value in rules.setup().items() if name != "othello_levels"}
    assert MODE.reopen(older) == rules
