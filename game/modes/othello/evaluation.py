"""The value of a position for the side to move: the sum of a trained weight for each pattern.

Python is slow to loop but quick to add long numbers. So the places of all the weights lie side by
side in one integer, a position's *code*, and a move changes them all in one subtraction.
"""

from array import array
from collections.abc import Callable
from functools import cache, lru_cache
from operator import getitem, itemgetter
from struct import Struct

from game.engine.content.weights import shipped_weights
from game.modes.othello.board import SIZE
from game.modes.othello.patterns import POWERS, Layout

_UNSIGNED = 128
"""Each weight is kept this much too high, in `bytes`: reading those makes no new objects."""


class Evaluation:
    def __init__(self, layout: Layout) -> None:
        self._lanes = Struct(f"<{len(layout.patterns)}I")
        self._empty_board = self._code([pattern.centre for pattern in layout.patterns])
        self._square_codes = [
            self._code(
                [POWERS[on.index(square)] if square in on else 0 for on, _ in layout.patterns]
            )
            for square in range(64)
        ]
        self._row_codes = [self._fillings(row) for row in range(SIZE)]
        self.change = lru_cache(maxsize=1 << 15)(self._change)
        weights = shipped_weights(layout.file)
        raised = bytes(weight + _UNSIGNED for weight in array("b", bytes(range(256))))
        joined, size = weights["tables"].tobytes().translate(raised), layout.table_size
        tables = [joined[n * size : (n + 1) * size] for n in range(layout.phases)]
        self.evaluators = [
            self._evaluator(tables[layout.phase(empties)], tempo - _UNSIGNED * len(layout.patterns))
            for empties, tempo in enumerate(weights["tempo"])
        ]
        """By the count of empties, the function that gives a code's value."""

    def encode(self, own: int, enemy: int) -> int:
        return self._empty_board + self._discs_code(own) - self._discs_code(enemy)

    def after_pass(self, code: int) -> int:
        return 2 * self._empty_board - code

    def _change(self, square: int, flipped: int) -> int:
        """Subtract a position's code from this, for the code after the move."""
        return self.after_pass(self._square_codes[square] + 2 * self._discs_code(flipped))

    def _code(self, lanes: list[int]) -> int:
        return int.from_bytes(self._lanes.pack(*lanes), "little")

    def _fillings(self, row: int) -> list[int]:
        """The code of each of the 256 sets of discs in a row."""
        codes = [0]
        for square_code in self._square_codes[row * SIZE : (row + 1) * SIZE]:
            codes += [code + square_code for code in codes]
        return codes

    def _discs_code(self, discs: int) -> int:
        return sum(filter(None, map(getitem, self._row_codes, discs.to_bytes(SIZE, "little"))))

    def _evaluator(self, table: bytes, offset: int) -> Callable[[int], int]:
        unpack, size = self._lanes.unpack, self._lanes.size

        def evaluate(code: int) -> int:
            weights: tuple[int, ...] = itemgetter(*unpack(code.to_bytes(size, "little")))(table)
            return sum(weights, offset)

        return evaluate


@cache
def evaluation_of(layout: Layout) -> Evaluation:
    """Reads the weights once in each process."""
    return Evaluation(layout)
