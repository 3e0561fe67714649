"""The groups of squares that the evaluation scores, and the index of each one's configurations.

A square counts 1 for the side to move, -1 for the other and 0 when empty, and the nth square of a
pattern counts 3^n times. Changing sides then only changes the sign.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.modes.othello.board import SIZE, SQUARES

DISC = 8
"""Weights and values are whole numbers, in eighths of a disc."""

_SHAPES = (
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
    "e1 f2 g3 h4",
)
_EXTRA_SHAPES = (
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
    "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
    "d1 e1 c2 d2 e2 f2 c3 d3 e3 f3",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
)
POWERS = (1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049)


class Pattern(NamedTuple):
    squares: tuple[int, ...]
    centre: int
    """The index of its weight when it is empty. Turned and mirrored copies share it."""


@dataclass(frozen=True, eq=False)
class Layout:
    """How a file of weights is arranged: a table for each phase, with a place for each filling."""

    file: str
    patterns: tuple[Pattern, ...]
    table_size: int
    phases: int
    empties_per_phase: int

    def phase(self, empties: int) -> int:
        return min(max(empties - 1, 0) // self.empties_per_phase, self.phases - 1)


def symmetries(square: int) -> list[int]:
    """Where each of the board's eight symmetries takes a square."""
    row, column = divmod(square, SIZE)
    places = [(y, x) for y in (row, SIZE - 1 - row) for x in (column, SIZE - 1 - column)]
    return [y * SIZE + x for y, x in places] + [x * SIZE + y for y, x in places]


def _layout(file: str, shapes: tuple[str, ...], phases: int, empties_per_phase: int) -> Layout:
    patterns: dict[frozenset[int], Pattern] = {}
    start = 0
    for shape in shapes:
        names = shape.split()
        configurations = POWERS[len(names)]
        for copy in zip(*(symmetries(SQUARES[name]) for name in names), strict=True):
            patterns.setdefault(frozenset(copy), Pattern(copy, start + configurations // 2))
        start += configurations
    return Layout(file, tuple(patterns.values()), start, phases, empties_per_phase)


SMALL = _layout("othello", _SHAPES, phases=12, empties_per_phase=5)
LARGE = _layout("othello-large", _SHAPES + _EXTRA_SHAPES, phases=8, empties_per_phase=6)
"""Its patterns, and their places in a table, begin with those of `SMALL`."""
