import subprocess
import sys

import pytest

from game.modes.othello.board import SQUARES, final_margin
from game.modes.othello.bots import player
from game.modes.othello.gtp import Session
from game.modes.othello.notation import START, read_position
from tests.support.commands import madang
from tests.support.tabletop import rules_of

# After these, Black has no move and White has.
BEFORE_A_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"]
COLOURS = {"X": "black", "O": "white"}


def session(*moves):
    opened = Session(player(rules_of("othello"), "normal", 1), "1")
    for number, move in enumerate(moves):
        assert opened.respond(f"play {'bw'[number % 2]} {move}") == "= \n\n"
    return opened


def test_the_command_answers_with_ids_and_stops_at_quit():
    lines = "\ufeff1 protocol_version\r\n\n# a remark\n2\tname # too\n"
    lines += "play B F5\ngenmove w\nquit\nname\n"
    result = madang("gtp", "--level", "hard", "--seed", 3, stdin=lines)
    version, name, played, move, ended, rest = result.stdout.split("\n\n")
    assert (version, name, played, ended, rest) == ("=1 2", "=2 Madang", "= ", "= ", "")
    assert move in ("= d6", "= f4", "= f6") and result.returncode == 0


def test_it_needs_no_window_and_outlasts_bytes_that_are_no_text():
    command = [sys.executable, "-X", "importtime", "-m", "game", "gtp", "--level", "easy"]
    result = subprocess.run(command, input=b"\xff\xfe\x00\ngenmove b", capture_output=True)
    assert result.stdout.startswith(b"? unknown command\n\n= ") and result.returncode == 0
    assert b"arcade" not in result.stderr and b"pyglet" not in result.stderr


def test_an_unknown_level_is_refused():
    result = madang("gtp", "--level", "mastre")
    assert result.returncode == 2 and "master" in result.stderr


def test_a_bad_command_says_why_and_changes_nothing():
    opened = session("f5")
    board = opened.respond("showboard")
    assert "\n5 - - - X X X - -\n" in board
    for line, failure in {
        "7 fly": "?7 unknown command",
        "7": "?7 unknown command",
        "boardsize 19": "? unacceptable size",
        "komi much": "? syntax error",
        "play white": "? syntax error: write play COLOUR MOVE",
        "play red d6": "? syntax error: a colour",
        "play w i9": "? syntax error: a move",
        "play w f5": "? illegal move: f5 is taken",
        "play w a1": "? illegal move: a1 would flip nothing",
        "play w pass": "? illegal move: only a side with no move",
        "play b c3": "? illegal move: it is the other side's turn",
        "genmove b": "? illegal move: it is the other side's turn",
        "final_score": "? cannot score",
    }.items():
        assert opened.respond(line).startswith(failure)
    assert opened.respond("reg_genmove w")[0] == "=" and opened.respond("showboard") == board


@pytest.mark.parametrize(
    ("line", "answer"), [("", ""), ("play b PASS", "= \n\n"), ("genmove b", "= pass\n\n")]
)
def test_a_pass_may_be_left_out_sent_or_asked_for(line, answer):
    opened = session(*BEFORE_A_PASS)
    assert opened.respond(line) == answer
    assert opened.respond("genmove w")[2:4] in SQUARES


def test_undo_and_clearing_go_back():
    opened, start = session("f5", "d6"), session().respond("showboard")
    assert opened.respond("undo") == "= \n\n"
    assert opened.respond("showboard") == session("f5").respond("showboard")
    assert opened.respond("clear_board") == "= \n\n" and opened.respond("showboard") == start
    assert opened.respond("undo") == "? cannot undo\n\n"


def test_every_listed_command_is_known():
    opened = session()
    listed = opened.respond("list_commands")[2:].split()
    assert {opened.respond(f"known_command {name}") for name in listed} == {"= true\n\n"}
    assert "genmove" in listed and opened.respond("known_command fly") == "= false\n\n"


def test_it_plays_a_whole_game_and_scores_it():
    opened, position = session(), read_position(START)
    while position.turn:
        move = SQUARES[opened.respond(f"genmove {COLOURS[position.turn]}")[2:4]]
        assert move in position.legal
        position = position.after(move)
    margin = final_margin(position.black, position.white)
    assert opened.respond("final_score") == f"= {'B' if margin > 0 else 'W'}+{abs(margin)}\n\n"
    assert opened.respond("genmove b") == "= pass\n\n"
