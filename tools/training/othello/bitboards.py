"""The rules and the pattern indices again, for numba. A bitboard is a signed 64-bit number here."""

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from game.modes.othello.patterns import LARGE, POWERS

Indices = NDArray[np.int32]

COUNT = 64
"""A round number of indices is quicker to update. Each layout reads only the first so many."""
_PATTERNS = (LARGE.patterns * 2)[:COUNT]
CENTRES = np.array([pattern.centre for pattern in _PATTERNS], np.int32)
WORTHS = np.array(
    [
        [POWERS[cells.index(square)] if square in cells else 0 for cells, _ in _PATTERNS]
        for square in range(64)
    ],
    np.int32,
)
# Each direction, and where its trapped discs can lie. The masks also undo the sign's spreading.
_LINES = (
    (1, 0x7E7E7E7E7E7E7E7E),
    (7, 0x007E7E7E7E7E7E00),
    (8, 0x00FFFFFFFFFFFF00),
    (9, 0x007E7E7E7E7E7E00),
)


@njit
def count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


@njit(inline="always")
def _runs(start: int, between: int, step: int) -> tuple[int, int]:
    up, down = between & (start << step), between & (start >> step)
    for _ in range(5):
        up |= between & (up << step)
        down |= between & (down >> step)
    return up, down


@njit
def moves(own: int, foe: int) -> int:
    found = 0
    for step, mask in _LINES:
        up, down = _runs(own, foe & mask, step)
        found |= up << step | down >> step
    return found & ~(own | foe)


@njit
def flips(own: int, foe: int, bit: int) -> int:
    flipped = 0
    for step, mask in _LINES:
        up, down = _runs(bit, foe & mask, step)
        flipped |= (up if up << step & own else 0) | (down if down >> step & own else 0)
    return flipped


@njit
def final_margin(own: int, foe: int) -> int:
    lead, empties = count(own) - count(foe), count(~(own | foe))
    return lead + empties if lead > 0 else lead - empties if lead < 0 else 0


@njit(inline="always")
def _add(indices: Indices, row: int, bits: int, times: int) -> None:
    while bits:
        square = trailing_zeros(bits)
        bits &= bits - 1
        for n in range(COUNT):
            indices[row, n] += times * WORTHS[square, n]


@njit(_nrt=False)
def index(indices: Indices, row: int, own: int, foe: int) -> None:
    for n in range(COUNT):
        indices[row, n] = CENTRES[n]
    _add(indices, row, own, 1)
    _add(indices, row, foe, -1)


@njit(_nrt=False)
def advance(indices: Indices, row: int, bit: int, flipped: int) -> None:
    """Fills the next row with the indices after a move, as the other side sees them."""
    for n in range(COUNT):
        indices[row + 1, n] = 2 * CENTRES[n] - indices[row, n]
    _add(indices, row + 1, bit, -1)
    _add(indices, row + 1, flipped, -2)
