"""Positions and transcripts as text."""

import re
from collections.abc import Iterable

from game.modes.othello.board import BLACK, EMPTY, NAMES, WHITE, Position

START = f"{EMPTY * 27}OX{EMPTY * 6}XO{EMPTY * 27} X"

_FORM = "write 64 of X, O and -, a space, and X or O for the side to move"
# A move number may touch the move before it only if a stop ends it: f52.d6, but not f52.
_TOKEN = re.compile(r"[\s,;]+|[0-9]+[.):]*|(?P<move>[a-z][0-9](?=[0-9]+[.):])|[a-z][0-9]*|.)")


def read_position(text: str) -> Position:
    """Raises ValueError with the cause."""
    board, *rest = text.upper().split() or [""]
    for name, mark in zip(NAMES, board, strict=False):
        if mark not in (BLACK, WHITE, EMPTY):
            raise ValueError(f"the position has '{mark}' on {name}; {_FORM}")
    if len(board) != len(NAMES):
        raise ValueError(f"the position has {len(board)} squares; {_FORM}")
    if rest not in ([BLACK], [WHITE]):
        raise ValueError(f"the position doesn't end with the side to move; {_FORM}")
    return Position.of(board, BLACK if rest == [BLACK] else WHITE)


def read_transcript(text: str) -> list[str]:
    """Every word that stands for a move, valid or not, so that the rules can report it."""
    return [token["move"] for token in _TOKEN.finditer(text.lower()) if token["move"]]


def write_transcript(moves: Iterable[str]) -> str:
    return "".join(moves).lower()
