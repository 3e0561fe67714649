"""Boards as a row of marks, as Edax's FEN, and as the diagrams that Edax and GGS print."""

import re
from functools import partial

from game.modes.othello.board import BLACK, EMPTY, NAMES, SIZE, WHITE
from game.modes.othello.formats.transcript import Transcript, TranscriptError, Unread

_MARKS = dict.fromkeys("xX*", BLACK) | dict.fromkeys("oO", WHITE) | dict.fromkeys("-.", EMPTY)
_SIDES = dict.fromkeys(["x", "*", "b", "black"], BLACK) | dict.fromkeys(["o", "w", "white"], WHITE)
_ROW_OF_MARKS = re.compile(r"(?:8\s+)?(?P<marks>(?:[-.xXoO*]\s*){16,}+)")
_FEN = re.compile(r"(?P<rows>\w+(?:/\w+){5,})(?:\s+(?P<side>[bw])\b(?: - - \d+ \d+)?)?", re.ASCII)
_DIAGRAM_ROW = re.compile(r"^[|\t ]*(?P<row>\d\d?)(?P<marks>(?:[ \t]+[-.xXoO*](?!\S)){6,})", re.M)
_TO_MOVE = re.compile(r"(?<!\w)(black|white|[xo*])(?:'s turn| to move)|game over", re.IGNORECASE)


def split_board(text: str, line: int) -> tuple[str | None, str]:
    """The board that the text begins with, if it does, and what follows it."""
    stripped = text.lstrip()
    if fen := _FEN.match(stripped):
        return _from_fen(fen["rows"], fen["side"] or "", line), stripped[fen.end() :]
    if not (found := _ROW_OF_MARKS.match(stripped)):
        return None, text
    marks, rest = "".join(found["marks"].split()), stripped[found.end() :]
    if len(marks) == len(NAMES) and (named := re.match(r"(black|white|b|w)\b", rest, re.I)):
        return _position(marks, named[0], line), rest[named.end() :]
    # The last mark is the side to move if it stands apart, or if it is one too many.
    *_, last = found["marks"].split()
    if len(marks) == len(NAMES) + 1 or (len(last) == 1 and last.lower() in _SIDES):
        return _position(marks[:-1], marks[-1], line), "\n" * found[0].count("\n") + rest
    return _position(marks, "", line), rest


def read_board(text: str, line: int) -> str:
    """For a field that holds a board and nothing else."""
    position, rest = split_board(text, line)
    if position is None or rest.strip():
        raise TranscriptError("othello.transcript.bad_board", line, board=text.strip()[:20])
    return position


def _position(marks: str, side: str, line: int) -> str:
    if len(marks) != len(NAMES):
        raise TranscriptError("othello.transcript.squares", line, count=len(marks))
    if side.lower() not in _SIDES:
        raise TranscriptError("othello.transcript.no_side", line)
    return f"{''.join(map(_MARKS.__getitem__, marks))} {_SIDES[side.lower()]}"


def _from_fen(rows: str, side: str, line: int) -> str:
    """The eighth row comes first. Black is `p`, and White is `P`."""
    spelled = re.sub("[1-8]", lambda run: EMPTY * int(run[0]), rows).split("/")
    if not all(re.fullmatch("[-pP]{8}", row) for row in spelled):
        raise TranscriptError("othello.transcript.bad_board", line, board=rows[:20])
    marks = "".join(reversed(spelled)).replace("p", BLACK).replace("P", WHITE)
    return _position(marks, side, line)


def write_fen(position: str) -> str:
    board, side = position.upper().split()
    rows = "/".join(board[start : start + SIZE] for start in reversed(range(0, len(NAMES), SIZE)))
    rows = re.sub("-+", lambda run: str(len(run[0])), rows.replace(WHITE, "P").replace(BLACK, "p"))
    return f"{rows} {'b' if side == BLACK else 'w'} - - 0 1"


def split_diagrams(text: str) -> list[Unread]:
    rows = list(_DIAGRAM_ROW.finditer(text))
    starts = [row.start() for row in rows if row["row"] == rows[0]["row"]]
    found, line = list[Unread](), 1
    for before, start, end in zip([0, *starts], starts, [*starts[1:], None], strict=False):
        line += text.count("\n", before, start)
        found.append(partial(_read_diagram, text[start:end], line))
    return found


def _read_diagram(text: str, line: int) -> Transcript:
    rows = sorted((int(row["row"]), row["marks"].split()) for row in _DIAGRAM_ROW.finditer(text))
    marks = "".join(mark for _, row in rows for mark in row)
    shape = [(number, len(row)) for number, row in rows]
    if len(marks) == len(NAMES) and shape != [(number + 1, SIZE) for number in range(SIZE)]:
        raise TranscriptError("othello.transcript.bad_board", line, board=text.strip()[:20])
    said = _TO_MOVE.search(text)
    return Transcript(position=_position(marks, (said[1] or BLACK) if said else "", line))
