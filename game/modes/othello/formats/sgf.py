"""The Smart Game Format, and the Generic Game Format of GGS, which has the same brackets."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.modes.othello.board import BLACK, EMPTY, NAMES, SIZE, SQUARES, WHITE, Side
from game.modes.othello.formats.boards import read_board
from game.modes.othello.formats.transcript import (
    PASS,
    Move,
    Transcript,
    TranscriptError,
    Unread,
    require_othello,
    tidy_date,
    tidy_name,
)
from game.modes.othello.notation import START

GAME_START = re.compile(r"\(\s*;")
_VALUE = r"\[(?:[^\]\\]++|\\.)*+\]"
_NEXT_BRACKET = re.compile(rf"(?:[^()\[]++|{_VALUE})*+([()])", re.DOTALL)
# GGS begins each line that it sends with a bar.
_PROPERTY = re.compile(rf"[\s;(|]*+(?:(?P<name>[A-Za-z]+)\s*(?P<values>(?:{_VALUE}\s*)+))?", re.S)
_GAMES = {"1": "Go", "2": "Othello", "3": "Chess", "4": "Gomoku", "6": "Backgammon", "11": "Hex"}
_SIDES: dict[str, Side] = {"B": BLACK, "W": WHITE}
_ADDED = {"AB": BLACK, "AW": WHITE, "AE": EMPTY}
_CENTRE = [SQUARES[name] for name in ("d4", "e4", "d5", "e5")]


class _Property(NamedTuple):
    name: str
    values: list[str]
    line: int


def split_sgf(text: str) -> list[Unread]:
    games, end, counted, line = list[Unread](), 0, 0, 1
    while start := GAME_START.search(text, end):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        depth, end = 1, start.end()
        while depth and (bracket := _NEXT_BRACKET.match(text, end)):
            depth, end = depth + (1 if bracket[1] == "(" else -1), bracket.end()
        games.append(partial(_read, text[start.start() : None if depth else end], line, not depth))
        if depth:
            break
    return games


def _main_line(text: str, line: int, is_closed: bool) -> Iterator[_Property]:
    """It follows the first of any variations, so it ends at the first closing bracket."""
    at = 0
    while (found := _PROPERTY.match(text, at)) and found["name"]:
        values = [re.sub(r"\\(.)", r"\1", v[1:-1]) for v in re.findall(_VALUE, found[0], re.S)]
        name = re.sub("[a-z]", "", found["name"]) or found["name"].upper()  # `GaMe` is `GM`
        yield _Property(name, values, line + text.count("\n", at, found.start("name")))
        line, at = line + found[0].count("\n"), found.end()
    rest = text[found.end() :] if found else ""
    line += found[0].count("\n") if found and rest else 0
    if not is_closed:
        raise TranscriptError("othello.transcript.cut_short", line)
    if not rest.startswith(")"):
        raise TranscriptError("othello.transcript.unreadable", line, text=rest.split()[0][:20])


def _read(text: str, line: int, is_closed: bool) -> Transcript:
    moves, added, fields = list[Move](), dict[int, str](), dict[str, str]()
    position = None
    for each in _main_line(text, line, is_closed):
        name, value = each.name, each.values[0].strip()
        _require_usual_game(name, value, each.line)
        if name in _SIDES:
            moves += [Move(_square(word), each.line, _SIDES[name]) for word in each.values]
        elif moves and name in (*_ADDED, "BO"):
            raise TranscriptError("othello.transcript.edited", each.line, number=len(moves))
        elif name == "BO":
            position = read_board(value, each.line)
        elif name in _ADDED:
            added |= dict.fromkeys(_points(each), _ADDED[name])
        elif name != "PL" or not moves:
            fields.setdefault(name, value)
    if "GM" not in fields and not position:
        require_othello(_GAMES["1"], line)  # the format's default
    if added or "PL" in fields:
        first = moves[0].side if moves else BLACK
        position = _set_up(added, _SIDES.get(fields.get("PL", "").upper()) or first or BLACK)
    if not moves and not position:
        raise TranscriptError("othello.refusal.no_moves", line)
    black, white, event, result = (tidy_name(fields.get(n, "")) for n in ("PB", "PW", "EV", "RE"))
    return Transcript(moves, position, black, white, event, tidy_date(fields.get("DT", "")), result)


def _require_usual_game(name: str, value: str, line: int) -> None:
    if name == "GM":
        require_othello(_GAMES.get(value, f"GM[{value}]" if value.isdigit() else value), line)
    elif name in ("SZ", "TY", "BO") and (size := re.match(r"s?([0-9]+(?::[0-9]+)?)", value)):
        if size[1] not in (str(SIZE), f"{SIZE}:{SIZE}"):
            raise TranscriptError("othello.transcript.size", line, field=f"{name}[{size[1][:9]}]")
        if name == "TY" and "a" in value.lower():  # the side with fewer discs wins
            require_othello("Anti-Othello", line)


def _square(value: str) -> str:
    """GGF adds `/value/time`. SGF may give the row as a letter, and a pass as nothing or `tt`."""
    word = value.partition("/")[0].strip().lower()
    if re.fullmatch("[a-h]{2}", word):
        return f"{word[0]}{ord(word[1]) - ord('a') + 1}"
    return PASS if word in ("", "tt", "pa", "ps", "pass", "--") else word


def _points(setting: _Property) -> Iterator[int]:
    """`aa:cc` is a rectangle."""
    for value in setting.values:
        corners = [_square(corner) for corner in value.split(":")]
        if not SQUARES.keys() >= set(corners):
            raise TranscriptError("othello.transcript.bad_board", setting.line, board=value[:20])
        first, last = corners[0], corners[-1]
        yield from (SQUARES[n] for n in NAMES if all(first[i] <= n[i] <= last[i] for i in (0, 1)))


def _set_up(added: dict[int, str], side: Side) -> str:
    """Discs that leave the centre empty, as a handicap does, join the usual four."""
    base = EMPTY * len(NAMES) if added.keys() & _CENTRE else START[: len(NAMES)]
    return f"{''.join(added.get(square, mark) for square, mark in enumerate(base))} {side}"
