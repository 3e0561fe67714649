"""Finds discs that can never be flipped. They put a ceiling on the other side's score."""

from functools import lru_cache

from game.modes.othello.board import ALL, SIZE, squares

_SIDES, _ENDS = 0x8181818181818181, 0xFF000000000000FF


def _lines_through(square: int) -> list[int]:
    """Its row, its column and its two diagonals."""
    row, column = divmod(square, SIZE)
    return [
        sum(
            1 << (row + n * down) * SIZE + column + n * across
            for n in range(-SIZE, SIZE)
            if 0 <= row + n * down < SIZE and 0 <= column + n * across < SIZE
        )
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    ]


_LINES = [_lines_through(square) for square in range(64)]


@lru_cache(maxsize=1 << 14)
def _safe_squares(empty: int) -> tuple[int, int, int, int]:
    """For each direction, the squares whose line is full or ends with them."""
    rows = columns = falling = rising = 0
    for square in squares(empty):
        row, column, down, up = _LINES[square]
        rows, columns, falling, rising = rows | row, columns | column, falling | down, rising | up
    border = _SIDES | _ENDS
    return ALL ^ rows | _SIDES, ALL ^ columns | _ENDS, ALL ^ falling | border, ALL ^ rising | border


def stable_discs(discs: int, empty: int) -> int:
    """A disc is stable if, in each direction, it is safe or has a stable neighbour of its own.

    This misses a few stable discs, but never names one that can be flipped.
    """
    row, column, falling, rising = _safe_squares(empty)
    stable, found = 0, discs & row & column & falling & rising
    while found != stable:
        stable = found
        found = (
            discs
            & (row | stable << 1 | stable >> 1)
            & (column | stable << 8 | stable >> 8)
            & (falling | stable << 9 | stable >> 9)
            & (rising | stable << 7 | stable >> 7)
        )
    return stable
