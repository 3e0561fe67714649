"""A game as it was written down, in whatever format, and the check of its moves."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.sim.game import RefusedError
from game.modes.othello.board import BLACK, SQUARES, WHITE, Position, Side, other
from game.modes.othello.notation import read_position

PASS = "pass"
_LONGEST_NAME = 60


class TranscriptError(RefusedError):
    def __init__(self, key: str, line: int, /, **values: object) -> None:
        super().__init__(key, **values)
        self.line = line


class Move(NamedTuple):
    word: str
    """A square, PASS, or whatever stood in their place."""
    line: int
    side: Side | None = None
    """Who made it, if the format says."""


@dataclass(frozen=True)
class Transcript:
    moves: Sequence[Move] = ()
    position: str | None = None
    """The board that it starts from, if it gives one."""
    black: str = ""
    white: str = ""
    event: str = ""
    date: str = ""
    result: str = ""
    is_bare: bool = False
    """Plain moves don't say where they start. A format with no board means the usual start."""


Unread = Callable[[], Transcript]
"""A game in a file of perhaps thousands. It is parsed only when it is wanted."""


def tidy_name(written: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in written).split())
    return name[:_LONGEST_NAME] if name.strip("?-") else ""


def tidy_date(written: str) -> str:
    """As much of `2003.12.15` as is known."""
    found = re.match(r"\s*(\d{4})(?!\d)(?:[-./](\d\d?)(?:[-./](\d\d?))?)?", written, re.ASCII)
    return ".".join(part.zfill(2) for part in found.groups() if part) if found else ""


def require_othello(game: str, line: int) -> None:
    if game.strip().lower() not in ("othello", "reversi"):
        raise TranscriptError("othello.transcript.foreign", line, game=tidy_name(game))


def play_through(start: str, moves: Sequence[Move]) -> tuple[list[str], Position]:
    """The squares played and where they lead. A forced pass may be written or left out."""
    position, squares = read_position(start), list[str]()
    due = BLACK if start.upper().split()[-1] == BLACK else WHITE
    for move in moves:
        if cause := _fault(position, due, move):
            key, number = f"othello.transcript.{cause}", len(squares) + 1
            raise TranscriptError(key, move.line, number=number, move=move.word[:20])
        if move.word == PASS:
            due = other(due)
        else:
            due, position = other(position.turn or BLACK), position.after(SQUARES[move.word])
            squares.append(move.word)
    return squares, position


def _fault(position: Position, due: Side, move: Move) -> str | None:
    if move.word == PASS:
        return "needless_pass" if position.turn in (due, move.side or due) else None
    if move.word not in SQUARES:
        return "not_a_square"
    if position.turn is None:
        return "over"
    if move.side not in (None, position.turn):
        return "out_of_turn"
    if position.at(SQUARES[move.word]):
        return "taken"
    return None if position.flipped_by(SQUARES[move.word]) else "flips_nothing"
