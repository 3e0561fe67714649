"""Puzzles, lessons and tight spots without a window."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from game.catalog import GAMES
from game.engine.board.puzzles.progress import Mark, Progress
from game.engine.mode.options import OptionError
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.modes.othello.board import count_empties
from game.modes.othello.notation import START, read_position
from game.modes.othello.puzzles import rules as othello_rules
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.puzzles import rules as spot_rules
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import ROOT
from tools.puzzles import othello, twenty48

# g2 wins, d8 draws and e8 loses.
FIVE_EMPTY = "XXXXXXX-XXOOOX--XOXXOOXOXXOXXXXOXOXXXOXOXOXOOXXOXOOXXOXOXOX--XOO X"
ALL_WIN = "-XXXXXXXXOOOOOOOXOOXXXOOXOXOXOOOXOOXOOOOXXXOO---X-XXO----XXXX--- X"
NONE_WINS = "-XXXXXX-OOOOOXO-OOOXXOO-OXOOOXOOOXOOOXOOOXOXOOOOOOXOOOOOOOOOOOOO X"
SPOT = 'position: "4,32,128,512/4,8,32,256/0,2,8,64/2,4,4,8"'


@cache
def library(game_id):
    return GAMES[game_id].mode.load_puzzles(())


def puzzle_mod(folder, position=FIVE_EMPTY):
    return write_mod(folder, othello_puzzles=f'mine:\n  grade: 1\n  position: "{position}"\n')


def played(rules, *commands):
    """A command of `hint` plays the hint. Without commands, hints play it to the end."""
    match, ai = Match.start(rules, 0), GAMES[rules.game_id].mode.ai
    for command in commands or ["hint"] * 20:
        if not match.game.over:
            match.send(ai.hint(match) if command == "hint" else command)
        if task := ai.reply(match):
            match.send(task())
    return match


def wrong_move(rules):
    game = rules.new(0)
    return next(move for move in game.observe()["legal"] if move != game.task()())


@pytest.mark.parametrize(("game_id", "tool"), [("othello", othello), ("2048", twenty48)])
def test_each_grade_is_full_and_no_two_puzzles_are_alike(game_id, tool):
    rows = library(game_id).rows("puzzle").values()
    assert Counter(row.grade for row in rows) == dict.fromkeys(range(1, 6), tool.PER_GRADE)
    assert len({tool.shape(row.position) for row in rows}) == len(rows)


def test_mirrored_and_recoloured_positions_are_alike():
    swapped = FIVE_EMPTY[63::-1].translate(str.maketrans("XO", "OX"))
    assert othello.shape(f"{swapped} O") == othello.shape(FIVE_EMPTY) != othello.shape(ALL_WIN)
    assert twenty48.shape("2,4,8/0,0,0/0,0,0") == twenty48.shape("0,0,8/0,0,4/0,0,2")


def test_short_puzzles_have_one_winning_move_by_a_search_that_shares_nothing_with_the_solver():
    def can_win(position, side):
        outcomes = (can_win(position.after(square), side) for square in position.legal)
        if position.turn is None:
            return position.winner == side
        return any(outcomes) if position.turn == side else all(outcomes)

    starts = [read_position(row.position) for row in library("othello").rows("puzzle").values()]
    short = [each for each in starts if count_empties(each.black, each.white) <= 6]
    assert len(short) >= 48
    for start in short:
        assert sum(can_win(start.after(square), start.turn) for square in start.legal) == 1


@pytest.mark.parametrize(
    ("game_id", "ids"), [("othello", "p1 p90 p140 p160"), ("2048", "t1 t20 t30")]
)
def test_a_sample_is_proved_and_hints_solve_it(game_id, ids):
    for rules in (library(game_id).rules("puzzle", row_id) for row_id in ids.split()):
        game = played(rules).game
        assert rules.flaws() == [] and game.won and not game.attempt.mistakes


def test_hints_escape_from_a_tight_spot_whichever_tiles_fall():
    rules = library("2048").rules("puzzle", "t13")

    def escapes(spot):
        slid = rules.after(spot, rules.solution(0, spot)[0])
        empty = grids.empty_cells(slid.grid)
        falls = (grids.with_tile(slid.grid, cell, tile) for cell in empty for tile in (2, 4))
        onward = (escapes(spot_rules.Spot(grid, slid.moves_left)) for grid in falls)
        return len(empty) >= rules.row.free or (slid.moves_left > 0 and all(onward))

    start = rules.start(0)
    assert escapes(start)
    assert twenty48.success(twenty48.at_random, start.grid, rules.row.free, 3) <= 0.15
    refuted = played(rules, wrong_move(rules)).game
    spoiled = refuted.path[-1].position
    assert refuted.is_refuted and spoiled.new_tile and not escapes(spoiled)


def test_a_wrong_move_is_refuted_and_tried_again_and_the_game_saves_and_replays(tmp_path):
    save, mod = tmp_path / "save.json", puzzle_mod(tmp_path / "mod")
    commands = ["retry", "a1", "d8", "g2", "retry", "e8", f"save {save}", "undo", "review", "pgn"]
    replies = run("othello", commands, "--puzzle", "mine", "--mod", mod)
    assert [n for n, reply in enumerate(replies) if reply["ok"]] == [0, 3, 5, 6, 7]
    assert "retry" in replies[4]["error"] and "ordinary game" in replies[9]["error"]
    state = replies[6]["state"]
    assert (state["wrong"][0], len(state["wrong"]), state["mistakes"]) == ("e8", 5, 2)
    assert state["board"] == FIVE_EMPTY[:64] and state["legal"] == ["retry"]
    setup = json.loads(save.read_text("utf-8"))["setup"]
    assert setup["row"]["position"] == FIVE_EMPTY and len(json.dumps(setup)) < 600
    first, _, right, shown = run("othello", ["retry", "g2", "solution"], "--load", save)
    assert first["state"] == state and len(right["state"]["line"]) == 2
    assert shown["state"]["over"] and not shown["state"]["won"] and shown["state"]["solution"]
    assert madang_here("replay", save, "--verify").returncode == 0


def test_any_winning_move_is_right(tmp_path):
    rules, _ = GAMES["othello"].mode.load([puzzle_mod(tmp_path, ALL_WIN)], puzzle="mine")
    assert [played(rules, move).game.attempt.line[0] for move in ("f6", "f7")] == ["f6", "f7"]


def test_a_lesson_explains_a_wrong_move_and_goes_step_by_step():
    commands = ["b2", "retry", "hint", "h7", "b6", "next", "solution", "b6", "next", "g7"]
    replies = run("othello", commands, "--lesson", "x_squares")
    assert replies[1]["state"]["wrong"] == ["b2", "a1"] and replies[3]["hint"] == "h7"
    assert [n for n, reply in enumerate(replies) if not reply["ok"]] == [5, 7]
    assert [reply["state"]["won"] for reply in replies[-2:]] == [False, True]


def test_the_daily_puzzle_ignores_mods_and_has_a_share_code(tmp_path):
    days = [f"2027-01-{day:02}" for day in range(1, 32)]
    assert len({library("2048").daily(day).row_id for day in days}) == len(days)
    mod = write_mod(tmp_path, puzzles_2048="$clear: true")
    first, coded = run("2048", ["code"], "--date", days[0], "--mod", mod)
    assert first["state"]["puzzle"] == library("2048").daily(days[0]).row_id
    assert run("2048", [], "--code", coded["code"])[0] == first


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run 2048 --puzzle t999", "there is no puzzle 't999'"),
        ("run othello --lesson corners --opponent easy", "leave out --opponent"),
        ("run 2048 --date tomorrow", "is no date"),
        ("run 2048 --lesson corners", "doesn't take --lesson"),
        ("run defense --lesson", "only `madang play`"),
        ("play --lesson defense --endless", "--lesson sets its own options"),
    ],
)
def test_bad_options_are_refused(arguments, words):
    result = madang_here(*arguments.split())
    assert result.returncode == 2 and words in result.stderr


def test_an_ordinary_game_reads_no_puzzles(tmp_path):
    mod = write_mod(tmp_path, othello_puzzles="mine: {grade: 9}")
    assert "puzzle" not in json.dumps(GAMES["othello"].mode.load([mod])[0].setup())


def problems_of(game_id, mod):
    mode = GAMES[game_id].mode
    return [str(each) for each in mode.check([mod], []) + mode.prove([mod])]


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (ALL_WIN, "f6, g6, h6, f7, f8 all win"),
        (NONE_WINS, "no move wins"),
        (START, "60 empty squares are too many"),
        ("X" * 64 + " X", "neither side can move"),
        ("-" * 61 + "OX- O", "no game leaves d4 empty"),
        ("O" * 62 + "X- X", "X has no move"),
    ],
)
def test_a_flawed_puzzle_is_reported_at_its_line(tmp_path, position, words):
    (problem,) = problems_of("othello", puzzle_mod(tmp_path, position))
    assert "othello_puzzles.yaml:3:" in problem and words in problem


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (f"mine: {{grade: 1, free: 8, moves: 2, {SPOT}}}", "no play is sure of 8 free cells"),
        (f"mine: {{grade: 1, free: 2, moves: 1, {SPOT}}}", "are all sure"),
        (f"mine: {{grade: 1, free: 1, moves: 1, {SPOT}}}", "1 free cells already"),
        ("t1: {moves: 1}", "t1: no play is sure"),
    ],
)
def test_a_flawed_tight_spot_is_reported(tmp_path, row, words):
    (problem,) = problems_of("2048", write_mod(tmp_path, puzzles_2048=row))
    assert problem.startswith(str(tmp_path / "puzzles_2048.yaml:1:")) and words in problem


def test_no_puzzle_may_take_the_daily_ones_id(tmp_path):
    mod = write_mod(tmp_path, othello_puzzles=f"daily: {{grade: 1, position: {FIVE_EMPTY}}}")
    (problem,) = problems_of("othello", mod)
    assert "othello_puzzles.yaml:1:" in problem and "another id" in problem


def test_a_proof_gives_up_at_its_bound(tmp_path, monkeypatch):
    monkeypatch.setattr(othello_rules, "PROOF_NODES", 10)
    monkeypatch.setattr(spot_rules, "PROOF_NODES", 10)
    for game_id, row_id in (("othello", "p240"), ("2048", "t60")):
        (flaw,) = library(game_id).rules("puzzle", row_id).flaws()
        assert "takes over 10 positions" in flaw.message


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("answers: [a1]", "a1 is not a legal move here; use one of g2, d8, e8"),
        ("answers: [g2], then: [g2]", "g2 is not a legal move after g2"),
        ("answers: [g2], mistakes: [{moves: [g2], reason: x}]", "among the answers too"),
        ("answers: [e8]", "warning: mine: the answer e8 gives away a won game; g2 wins"),
    ],
)
def test_a_flawed_lesson_is_reported(tmp_path, fields, words):
    step = f'{{position: "{FIVE_EMPTY}", text: x, praise: x, otherwise: {{reason: x}}, {fields}}}'
    mod = write_mod(tmp_path, othello_lessons=f"mine:\n  name: x\n  steps:\n    - {step}")
    (problem,) = problems_of("othello", mod)
    assert "othello_lessons.yaml:4:" in problem and words in problem


def test_the_manuals_examples_pass_and_only_check_proves(tmp_path):
    page = (ROOT / "docs" / "playing" / "puzzles.md").read_text("utf-8")
    tables = dict(re.findall(r"```yaml\n# (\w+)\.yaml\n(.*?)```", page, re.DOTALL))
    mod = write_mod(tmp_path / "good", **tables)
    assert len(tables) == 3 and problems_of("othello", mod) + problems_of("2048", mod) == []
    unproved = puzzle_mod(tmp_path / "bad", NONE_WINS)
    assert GAMES["othello"].mode.check([unproved], []) == []
    shown = run("othello", ["h2", "solution"], "--puzzle", "mine", "--mod", unproved)
    assert shown[1]["state"]["wrong"] and shown[2]["state"]["over"]


def test_a_changed_puzzle_is_not_reloaded_under_its_verdicts(tmp_path):
    mode, rules = GAMES["2048"].mode, library("2048").rules("puzzle", "t30")
    changed, _ = mode.reread(rules, [write_mod(tmp_path, puzzles_2048="t30: {free: 8}")])
    assert mode.carry_over(rules.new(0), changed).observe()["goal"] == 8
    with pytest.raises(OptionError):
        mode.carry_over(played(rules, "hint").game, changed)


def test_only_a_clean_first_attempt_earns_the_star():
    progress, day = Progress(Records(), "2048"), "2027-01-01"
    clean, retried, shown, hinted = (library("2048").rules("puzzle", f"t{n}") for n in (1, 2, 3, 4))
    helped = played(hinted)
    helped.assisted = True
    attempts = played(retried, wrong_move(retried)), played(retried), played(shown, "solution")
    for match in (played(clean), *attempts, helped):
        progress.note(match, day)
    marks = [Progress(Records(), "2048").mark("puzzle", f"t{n}") for n in range(1, 6)]
    assert marks == [Mark.FIRST_TRY, Mark.SOLVED, Mark.TRIED, Mark.SOLVED, Mark.NEW]
    assert progress.next_unsolved("puzzle", ["t3", "t1", "t2"], after="t1") == "t3"


def test_the_streak_counts_days_in_a_row_and_no_puzzle_of_another_day():
    progress, rules = Progress(Records(), "2048"), library("2048").rules("puzzle", "t1")
    for daily, solved_on in ((1, 1), (2, 2), (3, 4), (4, 6), (5, 5), (6, 6), (7, 6)):
        match = played(rules.model_copy(update={"daily": f"2027-01-0{daily}"}))
        progress.note(match, f"2027-01-0{solved_on}")
    assert [progress.streak(f"2027-01-0{day}") for day in (6, 7, 8)] == [2, 2, 0]
    assert progress.best_streak() == 3
