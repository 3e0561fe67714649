import json
import pickle
from functools import partial
from random import Random

import pytest

from game.engine.board.levels import LEVELS
from game.engine.problems import DataError
from game.engine.sim.match import Match
from game.engine.storage.saves import load_match
from game.modes.twenty48.bots import player
from game.modes.twenty48.coach import advise
from game.modes.twenty48.expectimax import Evaluator
from game.modes.twenty48.grid import empty_cells, grid_of, largest, read_grid, slide, transposed
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.network import shipped_network
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import STORED
from tests.support.tabletop import match_of, rules_of

ODDS = [(2, 9), (4, 1)]


def played(rules, level, moves, seed=1):
    game, bot = rules.new(seed), player(rules, level, seed)
    for _ in range(moves):
        if not game.over:
            game.apply(bot(game.observe()))
    return game


def random_grid(random, size):
    tiles = [0, 0, 0, 2, 2, 4, 4, 8, 16, 64, 256, 512]
    return grid_of([[0, *random.choices(tiles, k=size - 1)] for _ in range(size)])


def test_levels_rise_and_simulate_reports_scores():
    rules = rules_of("2048", rules="small")
    easy, normal, hard, master = (
        sum(MODE.lab.play_out(rules, seed, bot)["score"] for seed in range(8)) / 8 for bot in LEVELS
    )
    assert easy < normal < hard < master and master > 3500
    options = "--bot", "easy", "--games", 5, "--json", "--workers", 1
    result = json.loads(madang_here("simulate", "2048", *options).stdout)
    assert result["mean_score"] > 100 and result["reached"]["2048"] == 0


def test_master_makes_4096():
    assert largest(played(rules_of("2048"), "master", 2100).grid) == 4096


@pytest.mark.parametrize("board", ["large", "huge"])
def test_master_keeps_a_large_board_half_empty(board):
    grid = played(rules_of("2048", rules=board), "master", 100).grid
    assert largest(grid) >= 64 and len(empty_cells(grid)) > len(grid) ** 2 / 2


@pytest.mark.parametrize("size", [3, 4])
def test_the_fast_last_ply_agrees_with_the_plain_search(size):
    network, random = shipped_network(size), Random(size)

    class Plain(Evaluator):
        counts_points, lost, evaluate = True, 0, network.evaluate

    for grid in (random_grid(random, size) for _ in range(60)):
        assert network.expect(grid, ODDS, 1) == Plain().expect(grid, ODDS, 1)
        assert (
            network.evaluate(grid)
            == network.evaluate(transposed(grid))
            == network.evaluate(grid[::-1])
        )


def test_master_cannot_see_the_coming_tile():
    grid = played(rules_of("2048"), "normal", 40).grid
    position = "/".join(",".join(map(str, row)) for row in grid)
    rules = rules_of("2048", position=position)
    matches = [Match.start(rules, seed) for seed in range(30)]
    (move,) = {MODE.ai.hint(match) for match in matches}
    assert len({match.send(move)[-1] for match in matches}) > 3


def test_master_finishes_a_chain_of_tiles_larger_than_any_it_has_learnt():
    position = "131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/0,32,16,16"
    game = played(rules_of("2048", position=position), "master", 60)
    assert largest(game.grid) == 262144


def test_master_plays_scaled_tiles_as_it_plays_the_usual_ones(tmp_path):
    text = "classic: {spawns: [{tile: 64, weight: 9}, {tile: 128, weight: 1}], target: 65536}\n"
    scaled = played(rules_of("2048", mods=[write_mod(tmp_path, boards=text)]), "master", 150)
    assert scaled.score == 32 * played(rules_of("2048"), "master", 150).score


def test_master_weighs_modded_odds(tmp_path):
    def best(tile):
        text = f"classic: {{spawns: [{{tile: {tile}, weight: 1}}]}}\n"
        position = "4,64,128,256/16,32,512,128/64,128,256,32/0,8,16,2"
        return MODE.ai.hint(
            match_of("2048", mods=[write_mod(tmp_path, boards=text)], position=position)
        )

    # Each slide leaves one cell, and the game goes on only if the new tile has its like beside it.
    assert (best(2), best(4)) == ("left", "down")


def test_a_mod_changes_a_level(tmp_path):
    mod = write_mod(tmp_path, levels_2048="easy: {slips: 0, nodes: 60}\n")
    modded = played(rules_of("2048", mods=[mod]), "easy", 50)
    assert modded.grid == played(rules_of("2048"), "hard", 50).grid


@pytest.mark.parametrize(
    ("text", "cause"),
    [("mastre: {nodes: 9}", "levels_2048.yaml:1.*master"), ("hard: {remove: true}", "'hard'")],
)
def test_a_level_cannot_be_added_or_removed(tmp_path, text, cause):
    with pytest.raises(DataError, match=cause):
        rules_of("2048", mods=[write_mod(tmp_path, levels_2048=text)])


def test_a_save_from_before_the_levels_table_gets_hints_and_coaching():
    match = load_match(STORED / "2048-save-1.json", "2048", MODE.reopen)
    assert not match.assisted
    assert MODE.ai.hint(match) == next(iter(advise(match.rules, match.game.grid)))


@pytest.mark.parametrize("board", ["small", "classic", "large", "huge"])
def test_the_coach_rates_each_legal_direction_and_agrees_with_the_hint(board):
    rules = rules_of("2048", rules=board)
    game = played(rules, "normal", 20)
    task = pickle.loads(pickle.dumps(partial(advise, rules, game.grid)))
    advice = pickle.loads(pickle.dumps(task()))
    assert sorted(advice) == sorted(game.observe()["legal"])
    best, rating = next(iter(advice.items()))
    assert best == player(rules, "master", 0)(game.observe())
    assert rating.grade == rules.grades_2048["best"]
    assert rating.forecast.loss == 0 and rating.is_calibrated == (len(game.grid) < 5)


def test_the_coach_calls_a_slide_that_ends_the_game_a_blunder():
    rules, grid = rules_of("2048"), read_grid("8,64,128,256/16,32,512,128/64,128,256,32/0,8,16,2")
    assert empty_cells(slide(grid, "down")[0]) == [(0, 0)]
    advice = advise(rules, grid)
    assert list(advice) == ["left", "down"] and advice["down"].forecast.stuck == 1
    assert advice["down"].grade == rules.grades_2048["blunder"]


def test_a_hint_marks_the_save_as_assisted_even_after_undo(tmp_path):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    commands = ["left", f"save {before}", "hint", "undo", f"save {after}"]
    run("2048", commands, "--position", "0,2,0/0,0,0/0,0,0")
    assert [load_match(f, "2048", MODE.reopen).assisted for f in (before, after)] == [False, True]
