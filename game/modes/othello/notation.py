"""Positions and transcripts as text."""

from collections.abc import Iterable

from game.modes.othello.board import BLACK, EMPTY, NAMES, WHITE, Position

START = f"{EMPTY * 27}OX{EMPTY * 6}XO{EMPTY * 27} X"
MIRRORED_START = f"{EMPTY * 27}XO{EMPTY * 6}OX{EMPTY * 27} X"

_FORM = "write 64 of X, O and -, a space, and X or O for the side to move"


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


def write_transcript(moves: Iterable[str], start: str = START) -> str:
    """An unusual start comes first, as Edax writes it."""
    return ("" if start == START else f"{start};") + "".join(moves).lower()
