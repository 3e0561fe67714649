from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from game.engine.board.levels import LEVELS
from game.engine.board.review.review import Review
from game.engine.content.texts import load_texts
from game.engine.sim.match import Match
from game.modes.twenty48.bots import player
from game.modes.twenty48.coach import advise, comparison
from game.modes.twenty48.grid import empty_cells, grid_of, read_grid, slide, with_tile
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.network import shipped_network
from tests.support.commands import run, write_mod
from tests.support.tabletop import rules_of

OPENING = "4,2,4,8/0,0,0,0/0,0,0,0/0,4,0,0"
FATAL_DOWN = "2,4,8,16/2,8,16,32/8,16,32,128/16,32,64,512"
TIGHT_5X5 = "0,4,2,4,8/2,4,2,64,8/256,128,16,32,8/4,8,64,16,2/256,2,512,2,8"


def grades(position, **options):
    advice = advise(rules_of("2048", position=position, **options), read_grid(position))
    return {way: rating.grade_id for way, rating in advice.items()}


def test_no_slide_of_a_roomy_opening_is_a_mistake_or_has_a_price():
    assert grades(OPENING)["left"] == "good" and set(grades(OPENING).values()) == {"best", "good"}
    advice = advise(rules_of("2048"), read_grid(OPENING))
    assert advice["left"].forecast.loss < 0.004
    assert "for no clear gain" in comparison(advice, "left", load_texts())


def test_a_blunders_figure_is_what_play_outs_measure():
    grid, random, network = read_grid("256,64,32/0,4,16/0,0,2"), Random(1), shipped_network(3)

    def play_out(way):
        position, score = grid, 0
        while way:
            position, gained = slide(position, way)
            tile, score = 2 if random.random() < 0.9 else 4, score + gained
            position = with_tile(position, random.choice(empty_cells(position)), tile)
            values = network._rate(position, [], 0)
            way = max(values, key=values.get, default=None)
        return score

    advice = advise(rules_of("2048", rules="small"), grid)
    best, *_, worst = advice
    kept, left = (fmean(play_out(way) for _ in range(60)) for way in (best, worst))
    assert advice[worst].grade_id == "blunder"
    assert advice[worst].forecast.loss == pytest.approx(1 - left / kept, abs=0.2) and left < kept


def test_a_board_without_a_network_is_judged_only_by_the_exact_risk():
    assert grades(TIGHT_5X5) == {"down": "best", "up": "safe", "left": "blunder"}
    advice = advise(rules_of("2048", rules="large"), read_grid(TIGHT_5X5))
    assert "in 3 moves: 26%, or 0% after Down" in comparison(advice, "left", load_texts())


@pytest.mark.parametrize(
    ("spawns", "scale", "other"),
    [
        ("[{tile: 2, weight: 1}, {tile: 4, weight: 1}]", 1, "safe"),
        ("[{tile: 16, weight: 2}, {tile: 8, weight: 18}]", 4, "good"),
    ],
)
def test_the_calibration_holds_for_scaled_tiles_but_not_other_odds(tmp_path, spawns, scale, other):
    rules = rules_of("2048", mods=[write_mod(tmp_path, boards=f"classic: {{spawns: {spawns}}}\n")])
    grid = grid_of([[scale * tile for tile in row] for row in read_grid(OPENING)])
    assert {rating.grade_id for rating in advise(rules, grid).values()} == {"best", other}


def test_mods_still_set_the_grades_and_master(tmp_path):
    lenient = write_mod(tmp_path / "a", grades_2048="loose: {up_to: 1}\nblunder: {remove: true}\n")
    assert grades(FATAL_DOWN) == {"up": "best", "down": "blunder"}
    assert grades(FATAL_DOWN, mods=[lenient])["down"] == "loose"
    plain = write_mod(tmp_path / "b", levels_2048="master: {trained: false, nodes: 0}\n")
    assert set(grades(OPENING, mods=[plain]).values()) == {"best", "good"}


def test_a_slide_is_judged_tried_and_played_on_without_knowing_the_next_tile():
    def replies(seed):
        commands = ["down", "review", "try 1 up", "try 1 left", "from 1"]
        return run("2048", commands, "--position", FATAL_DOWN, "--seed", seed)[2:]

    whole, found, stuck, practice = replies(1)
    (moment,) = whole["review"]["moments"]
    assert (moment["grade"], moment["line"]) == ("blunder", ["up"])
    assert moment["loss"] == pytest.approx(0.9, abs=0.1)  # only a new 4 saves the game
    assert whole["review"]["accuracy"] == [0] and whole["review"]["graph"][0] > 0.9
    assert found["try"]["good"] and not stuck["ok"]
    assert practice["state"]["legal"] == ["up", "down"]
    assert replies(2)[0]["review"]["moments"] == [moment]


def test_continue_is_no_decision():
    commands = ["left", "continue", "down", "review", "review 2"]
    *_, whole, one = run("2048", commands, "--position", "1024,1024,0,0" + "/0,0,0,0" * 3)
    assert [move["number"] for move in whole["review"]["moves"]] == [1, 3] and not one["ok"]


def test_accuracy_rises_with_the_level():
    def accuracy(level, seed):
        match, bot = Match.start(rules, seed), player(rules, level, seed)
        while not match.game.over and len(match.history) < (20 if level == "master" else 60):
            match.send(bot(match.game.observe()))
        review = Review(MODE.reviewer, match, MODE.reopen)
        review.finish()
        return review.accuracy(0)

    rules = rules_of("2048", rules="small")
    means = [fmean(accuracy(level, seed) for seed in range(2)) for level in LEVELS]
    assert all(low < high for low, high in pairwise(means)) and means[-1] == 100


def test_a_game_of_good_slides_has_a_high_accuracy_and_undo_is_no_try():
    commands = ["left", "down", "right", "undo", "up", "review", "try 1 undo"]
    *_, whole, tried = run("2048", commands, "--seed", 1)
    assert whole["review"]["grades"] == [{"good": 2, "best": 1}]
    assert whole["review"]["accuracy"][0] >= 90
    assert tried["error"] == "Write it as: try N MOVE"


def test_playing_on_plays_no_move_again_yet_gives_the_same_match(monkeypatch):
    def played(count):
        match = Match.start(rules, 1)
        while len(match.history) < count:
            match.send(match.game.observe()["legal"][0])
        return match

    rules = rules_of("2048", rules="large")
    whole, expected = played(110), played(100)
    with monkeypatch.context() as patch:
        patch.setattr(type(whole.game), "apply", None)
        practice = Review(MODE.reviewer, whole, MODE.reopen).play_on(100)
    for command in ("undo", "undo", "redo"):
        assert (practice.history, practice.game) == (expected.history, expected.game)
        practice.send(command)
        expected.send(command)
    assert practice.checkpoints == expected.checkpoints and len(whole.moves) == 110
