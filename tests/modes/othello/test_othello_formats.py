"""Games and boards from other programs, and PGN for them."""

from functools import cache

import pytest

from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.mode.sharing import code_of
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.othello.formats.collection import Collection
from game.modes.othello.gtp import Session
from game.modes.othello.mode import MODE
from game.modes.othello.notation import MIRRORED_START, START
from tests.support.commands import madang_here, run
from tests.support.othello_files import CASES, SHORTEST_GAME, write_wthor
from tests.support.tabletop import rules_of

WITH_PASS = (CASES / "pass.txt").read_text("utf-8").strip()
AFTER_F5 = f"{'-' * 27}OX{'-' * 6}XXX{'-' * 26} O"
CORNERS = f"X{START[1:63]}X O"
EDAX_SCREEN = """
  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H
1 - - - - - - - - 1         0:03.958       1 |  |  |  |  |  |  |  |  | 1
2 - - - - - - - - 2    4 discs   3 moves   2 |  |  |  |  |  |  |  |  | 2
3 - - - - - - - - 3                        3 |  |  |  |  |  |  |  |  | 3
4 - - - O * . - - 4  ply  2 (59 empties)   4 |  |  |  |()|##|  |  |  | 4
5 - - - * * * - - 5    White's turn (O)    5 |  |  |  |##|()| 1|  |  | 5
6 - - - . - . - - 6                        6 |  |  |  |  |  |  |  |  | 6
7 - - - - - - - - 7    1 discs   3 moves   7 |  |  |  |  |  |  |  |  | 7
8 - - - - - - - - 8         0:00.000       8 |  |  |  |  |  |  |  |  | 8
"""
GGS_SCREEN = "|   A B C D E F G H\n{}|\n|O to move".format(
    "".join(f"| {n + 1} {' '.join(AFTER_F5[n * 8 :][:8])} {n + 1}\n" for n in range(8))
).replace("X", "*")


@cache
def own_rules():
    return rules_of("othello", opponent="easy")


def pasted(text, number=None):
    return Collection.of(text).open(Match.start(own_rules(), 1), number)


def refusal(action, *arguments):
    with pytest.raises(RefusedError) as refused:
        action(*arguments)
    return load_texts().say(refused.value.reason)


@pytest.mark.parametrize(
    ("name", "count", "black"),
    [
        ("game.pgn", 4, "A"),
        ("game.ggf", 2, "a"),
        ("game.sgf", 2, ""),
        ("pass.txt", 59, ""),
        ("result.txt", 3, ""),
        ("position_ggs.txt", 0, ""),
        ("position_obf.txt", 0, ""),
    ],
)
def test_each_format_loads_pasted_on_one_line_or_as_a_file(name, count, black):
    text = (CASES / name).read_text("utf-8")
    filed = MODE.open_file(Match.start(own_rules(), 1), CASES / name, None)
    for match in (filed, pasted(text), pasted(" ".join(text.split()))):
        rules = match.game.rules
        assert (len(match.moves), rules.position, rules.source.black) == (count, START, black)


@pytest.mark.parametrize(
    ("text", "position", "moves"),
    [
        (
            '[Black "x"]\n1. f5! {a [b] (c} $1 (1... f6 (1... f4)) 1... d6 ; e3\n1/2-1/2',
            START,
            "f5d6",
        ),
        ("(;GM[2]C[a \\] ) b];B[fe](;W[df];B[cc])(;W[ff]))", START, "f5d6c3"),
        ("2 (;GM[Othello]TY[s8r4]B[F5/1.5/2]\n|W[d6];)", START, "f5d6"),
        ("\uff26\uff15-\uff24\uff16 (3-3)", START, "f5d6"),
        ("(;GM[2]AB[aa][hh];W[f4])", CORNERS, "f4"),
        ("(;FF[4]GM[2]SZ[8]AB[e4][d5:f5]AW[d4]PL[W]W[d6];)", AFTER_F5, "d6"),
        (f"(;GM[Othello]BO[8 {AFTER_F5.replace('X', '*')}]W[d6];)", AFTER_F5, "d6"),
        ('[FEN "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"]\n1. d6 *', AFTER_F5, "d6"),
        (f"{AFTER_F5};d6C3", AFTER_F5, "d6c3"),
        (EDAX_SCREEN, AFTER_F5, ""),
        (GGS_SCREEN, AFTER_F5, ""),
        (f"{MIRRORED_START} e3", MIRRORED_START, "e3"),
        ("e3f3g3e2d1e6e7d3c4", MIRRORED_START, "e3f3g3e2d1e6e7d3c4"),
    ],
)
def test_a_start_is_kept_and_survives_export(text, position, moves):
    match = pasted(text)
    for each in (match, pasted(MODE.export(match))):
        assert (each.game.rules.position, "".join(each.moves)) == (position, moves)


def test_a_forced_pass_may_be_written_in_any_way_or_left_out():
    games = [pasted(WITH_PASS.replace("PA", word)) for word in ("PA", " pass ", "--", "")]
    assert all(len(game.moves) == 59 and game.moves[-2:] == ["a8", "h7"] for game in games)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[White "K"]\n\n1. e4 e5', "Line 3: Move 1 of the transcript, e4, is on a square"),
        ('[White "K"]\n\n1. c4 c5\n2. Nf3', "Line 4: Move 3 of the transcript, 'nf3'"),
        (
            '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]',
            "not an Othello board",
        ),
        ('[Black "A"]\n[White "B\n1. f5', "Line 2: A '['"),
        ('[Black "A"]\n1. f5 {so\nd6', "Line 2: A '{'"),
        ("f5 (f6 d6", "A '('"),
        ("(;GM[1]SZ[8];B[fe])", "game of Go"),
        ("(;SZ[8];B[fe])", "game of Go"),
        ("(;GM[Othello]\nTY[10]B[f5];)", "Line 2: The board is TY[10]"),
        (f"(;GM[Othello]BO[10 {'-' * 100} *];)", "BO[10]"),
        ("(;GM[Othello]TY[8a]B[f5];)", "Anti-Othello"),
        ("(;GM[2];B[f5];B[d6])", "Move 2 of the transcript, d6, is made by the side"),
        ("(;GM[2];B[f5];AB[aa];W[d6])", "edited after move 1"),
        ("(;GM[2];B[f5]\n;W[d", "Line 2: The game is cut short"),
        ("(;GM[2];B[f5]?;W[d6])", "'?;W[d6])' can't be read"),
        ("f5 pass d6", "Move 2 of the transcript is 'pass'"),
        ("f5 33-31 d6", "'33-31'"),
        ("e3f3", "mirrored start"),
        (START[:64], "whose turn"),
        (START[1:], "63 squares"),
        (GGS_SCREEN.replace("| 8 ", "| 9 "), "not an Othello board"),
    ],
)
def test_a_damaged_or_foreign_game_is_refused_by_name(text, said):
    assert said in refusal(pasted, text)


@pytest.mark.parametrize(
    "games",
    [
        ['[Event "x"]\n\n1. f5 d6 *', '[Event "x"]\n\n1. a1', '[Event "x"]\n1. d3 c3'],
        ["(;GM[2];B[f5];W[d6])", "(;GM[2];B[a1])", "(;GM[2];B[d3];W[c3])"],
        ["f5d6c3d3c4", "a1", "d3c3b3d2e1"],
    ],
)
def test_one_of_several_games_is_chosen_and_a_bad_one_spoils_no_other(games):
    text = "\n".join(games)
    assert "3 games" in refusal(pasted, text) and "no game 4" in refusal(pasted, text, 4)
    assert pasted(text, 3).moves[:2] == ["d3", "c3"]
    line = text[: text.index("a1")].count("\n") + 1
    assert refusal(pasted, text, 2).startswith(f"Line {line}: Move 1")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Jérôme", "latin-1"), ("김철수", "cp949"), ("김철수", "utf-16")]
)
def test_a_name_is_kept_in_any_encoding_and_exported(tmp_path, name, encoding):
    (file := tmp_path / "a.pgn").write_text(f'[Black "{name} \\"K\\""]\r\n1. f5', encoding)
    match = MODE.open_file(Match.start(own_rules(), 1), file, None)
    assert pasted(MODE.export(match)).game.rules.source.black == f'{name} "K"'


def test_a_wthor_game_is_chosen_saved_and_exported_on_the_command_line(tmp_path):
    file = write_wthor(tmp_path, [["f5", "a1"], SHORTEST_GAME])
    save, out = tmp_path / "save.json", tmp_path / "out.pgn"
    unchosen = madang_here("run", "othello", "--load", file)
    assert unchosen.returncode == 2 and "--game 1 to 2" in unchosen.stderr
    bad = madang_here("pgn", file, "--game", 1)
    assert bad.returncode == 1 and "year.wtb, game 1: Move 2" in bad.stderr
    assert "2\tJoué 1\tJoué 2\tClub night\t2023\t64-0" in madang_here("pgn", file, "--list").stdout
    commands = [f"save {save}", f"pgn {out}", f"pgn {save}", "new", f"open {out}", f"open 2 {file}"]
    start, _, wrote, kept, new, *again = run("othello", commands, "--load", file, "--game", 2)
    assert start["state"]["discs"] == {"X": 13, "O": 0} and not new["state"]["over"]
    assert not kept["ok"] and all(each["state"]["over"] for each in again)
    assert madang_here("pgn", save).stdout == wrote["pgn"] == out.read_text("utf-8")
    assert '[Black "Joué 1"]' in wrote["pgn"] and wrote["pgn"].endswith("5. F4 64-0\n")
    assert madang_here("replay", save, "--verify").returncode == 0


def test_a_wthor_file_that_is_cut_or_foreign_is_refused(tmp_path):
    match, file = Match.start(own_rules(), 1), write_wthor(tmp_path, [["f5"]] * 3)
    file.write_bytes(file.read_bytes()[:100])
    assert "ends in game 2 of 3" in refusal(MODE.open_file, match, file, 1)
    file.write_bytes(b"\x89PNG" * 30)
    assert "not a WTHOR" in refusal(MODE.open_file, match, file, 1)
    write_wthor(tmp_path, [["f5"]], size=10)
    assert "10 \u00d7 10" in refusal(MODE.open_file, match, file, 1)


def test_a_pasted_game_is_not_the_players_and_a_new_game_is_theirs_again():
    opening, own = pasted("".join(SHORTEST_GAME[:-1])), Match.start(own_rules(), 1)
    assert opening.game.rules.opponent == "easy"  # an opening can be practised
    opening.send(SHORTEST_GAME[-1])
    opening.counts = True
    assert MODE.summary.record_name(opening) is None
    assert MODE.summary.standing(opening, load_texts()) == "Black won · 13\u20130"
    named = pasted(f'[Black "A"] [FEN "{AFTER_F5}"]')
    assert not named.game.computer_to_move and MODE.for_new_game(named.rules) == own.rules
    assert MODE.open_transcript(named, "f5").game.rules.position == START
    assert code_of(GAMES["othello"], named) == code_of(GAMES["othello"], own)
    assert "source" not in own.rules.setup()  # or every released code would warn


def test_the_position_flag_takes_other_programs_boards():
    assert rules_of("othello", position=GGS_SCREEN).position == AFTER_F5


def test_gtp_says_that_its_game_is_othello():
    session = Session(lambda _: "f5", "1")
    assert session.respond("list_games") == "= Othello\n\n"
    assert session.respond("set_game Othello") == "= \n\n"
    assert session.respond("set_game Go").startswith("? unsupported game")


def test_a_pgn_with_no_board_starts_as_usual_whatever_is_on_screen():
    commands = ["transcript f5d6", 'transcript [Event "x"] 1. f5 d6']
    _, bare, tagged = run("othello", commands, "--position", "X" + START[1:])
    assert (tagged["state"]["board"][0], bare["state"]["board"][0]) == ("-", "X")
