import csv

import pytest

from game.engine.sim.game import RefusedError
from game.modes.othello.board import flips, moves, squares
from game.modes.othello.mode import MODE
from game.modes.othello.notation import START, read_position
from game.modes.othello.rules import Passed
from tests.support.commands import madang_here, run, run_apart, write_mod
from tests.support.paths import SHARED
from tests.support.tabletop import match_of

GAMES_FILE = SHARED / "othello" / "othello_games.tsv"
WHITE_MUST_PASS = "XO------" + "-" * 48 + "XO------ X"


def perft(own, enemy, depth):
    if not depth:
        return 1
    if not (legal := moves(own, enemy)):
        return perft(enemy, own, depth - 1) if moves(enemy, own) else 1
    flipped = ((square, flips(own, enemy, square)) for square in squares(legal))
    return sum(perft(enemy ^ bits, own | bits | 1 << square, depth - 1) for square, bits in flipped)


def test_perft():
    start = read_position(START)
    counts = [perft(start.black, start.white, depth) for depth in range(1, 8)]
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092]


@pytest.mark.skipif(not GAMES_FILE.exists(), reason="the tournament games are not here")
def test_tournament_games_replay_to_their_disc_counts():
    with GAMES_FILE.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 300
    fresh = match_of("othello")
    for row in rows:
        state = MODE.open_transcript(fresh, row["moves"]).game.observe()
        assert state["over"]
        assert state["discs"] == {"X": int(row["black_discs"]), "O": int(row["white_discs"])}


def test_the_opening_and_refusals_through_run():
    start, *refused, moved = run("othello", ["a1", "d4", "z9", "", "undo", "F5"])
    assert start["state"]["board"][27:29] + start["state"]["board"][35:37] == "OXXO"
    assert start["state"]["legal"] == ["d3", "c4", "f5", "e6"]
    causes = ["flip nothing", "already a disc", "not a square", "not a square", "no move"]
    for reply, cause in zip(refused, causes, strict=True):
        assert not reply["ok"] and cause in reply["error"] and reply["state"] == start["state"]
    assert (moved["state"]["board"][35:38], moved["state"]["turn"]) == ("XXX", "O")


def test_a_side_without_a_move_passes_and_the_game_may_end_early():
    match = match_of("othello", position=WHITE_MUST_PASS)
    assert Passed("O") in match.send("c1")
    match.send("c8")
    state = match.game.observe()
    assert (state["over"], state["turn"], state["winner"], state["legal"]) == (True, None, "X", [])


def test_equal_discs_are_a_draw():
    state = match_of("othello", position="X" + "-" * 62 + "O X").game.observe()
    assert (state["over"], state["winner"]) == (True, None)


@pytest.mark.parametrize(
    "text",
    ["f5d6c3", "F5 D6 C3", "f5,d6,\r\nc3", "1. f5 d6 2. c3", "1.f52.d63.c3", "1 f5 2 d6 3 c3"],
)
def test_transcripts_are_read_in_any_form(text):
    assert MODE.open_transcript(match_of("othello"), text).moves == ["f5", "d6", "c3"]


@pytest.mark.parametrize(
    ("text", "number", "move"),
    [("f5d6a1z9", 3, "a1"), ("f5f5", 2, "f5"), ("f5 d66", 2, "d66"), ("f5 ?", 2, "?")],
)
def test_a_bad_transcript_names_its_first_bad_move(text, number, move):
    with pytest.raises(RefusedError) as refusal:
        MODE.open_transcript(match_of("othello"), text)
    assert refusal.value.reason.values == {"number": number, "move": move}


def test_a_transcript_replaces_the_game_or_changes_nothing():
    commands = ["transcript f5d6c3", "transcript f5d6a1", "transcript", "undo"]
    _, good, bad, empty, undone = run("othello", commands)
    assert "Move 3" in bad["error"] and bad["state"] == empty["state"] == good["state"]
    assert not empty["ok"] and undone["state"]["discs"] == {"X": 3, "O": 3}


@pytest.mark.parametrize(
    ("position", "cause"),
    [("XO X", "2 squares"), ("Q" + START[1:], "'Q' on a1"), (START[:64], "side to move")],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    result = madang_here("run", "othello", "--position", position)
    assert result.returncode == 2 and cause in result.stderr


def test_the_computer_answers_before_the_line_and_repeats_from_the_seed():
    options = ("--opponent", "hard", "--seed", 4, "--position", START[:65] + "O")
    replies = run("othello", ["hint"], *options)
    assert replies[0]["state"]["turn"] == "X" and replies[0]["state"]["discs"]["O"] == 4
    assert replies[1]["hint"] in replies[1]["state"]["legal"]
    assert replies == run_apart("othello", ["hint"], *options)


def test_a_removed_disc_is_an_error(tmp_path):
    result = madang_here("check", write_mod(tmp_path / "mod", discs="white: {remove: true}\n"))
    assert result.returncode == 1 and "discs.yaml" in result.stderr and "'white'" in result.stderr
