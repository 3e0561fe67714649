"""The value of a position for the side to move: the sum of a trained weight for each pattern.

Python is slow to loop but quick to add long numbers. So the places of all 46 weights lie side by
side in one integer, a position's *code*, and a move changes them all in one subtraction.
"""

from array import array
from functools import cache, lru_cache
from operator import itemgetter
from struct import Struct
from typing import NamedTuple

from game.engine.content.weights import shipped_weights
from game.modes.othello.board import squares
from game.modes.othello.patterns import PATTERNS, PHASES, POWERS, TABLE_SIZE, phase

_LANES = Struct(f"<{len(PATTERNS)}I")
_unpack, _BYTES = _LANES.unpack, _LANES.size
_UNSIGNED = 128


def _code(lanes: list[int]) -> int:
    return int.from_bytes(_LANES.pack(*lanes), "little")


_EMPTY_BOARD = _code([pattern.centre for pattern in PATTERNS])
_SQUARE_CODES = [
    _code([POWERS[cells.index(square)] if square in cells else 0 for cells, _ in PATTERNS])
    for square in range(64)
]


def _discs_code(discs: int) -> int:
    return sum(_SQUARE_CODES[square] for square in squares(discs))


def encode(own: int, enemy: int) -> int:
    return _EMPTY_BOARD + _discs_code(own) - _discs_code(enemy)


def after_pass(code: int) -> int:
    return 2 * _EMPTY_BOARD - code


@lru_cache(maxsize=1 << 15)
def change(square: int, flipped: int) -> int:
    """Subtract a position's code from this, for the code after the move."""
    return after_pass(_SQUARE_CODES[square] + 2 * _discs_code(flipped))


class Evaluator(NamedTuple):
    """The weights for one count of empty squares."""

    table: bytes
    """Each is 128 too high: reading `bytes` makes no new objects."""
    offset: int

    def evaluate(self, code: int) -> int:
        weights: tuple[int, ...] = itemgetter(*_unpack(code.to_bytes(_BYTES, "little")))(self.table)
        return sum(weights, self.offset)


@cache
def evaluators() -> list[Evaluator]:
    """The list is indexed by the number of empty squares."""
    weights = shipped_weights("othello")
    raised = bytes(weight + _UNSIGNED for weight in array("b", bytes(range(256))))
    joined = weights["tables"].tobytes().translate(raised)
    tables = [joined[n * TABLE_SIZE : (n + 1) * TABLE_SIZE] for n in range(PHASES)]
    return [
        Evaluator(tables[phase(empties)], tempo - _UNSIGNED * len(PATTERNS))
        for empties, tempo in enumerate(weights["tempo"])
    ]
