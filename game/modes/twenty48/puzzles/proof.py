"""An exact search for the moves that escape from a tight spot, whatever tiles fall."""

import sys
from collections.abc import Iterator

from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import DIRECTIONS, Cell, Grid

TILES = (2, 4)


class TooHardError(Exception):
    """The search has used up its nodes."""


def count_free(grid: Grid) -> int:
    return sum(row.count(0) for row in grid)


def falls(grid: Grid) -> Iterator[tuple[Cell, int]]:
    """Each tile that could come next, and where."""
    return ((cell, tile) for tile in TILES for cell in grids.empty_cells(grid))


class Prover:
    """The goal is a slide that leaves `free` cells empty, before the next tile falls."""

    def __init__(self, free: int, nodes: int = sys.maxsize) -> None:
        self._free, self._nodes_left = free, nodes
        self._known: dict[tuple[Grid, int], bool] = {}

    def escapes(self, grid: Grid, moves: int) -> list[str]:
        """The directions that are sure to reach the goal within this many moves."""
        return [direction for direction in DIRECTIONS if self.works(grid, direction, moves)]

    def works(self, grid: Grid, direction: str, moves: int) -> bool:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise TooHardError
        slid = grids.slide(grid, direction)[0]
        if moves < 1 or slid == grid:
            return False
        if count_free(slid) >= self._free:
            return True
        return moves > 1 and all(
            self.can_escape(grids.with_tile(slid, cell, tile), moves - 1)
            for cell, tile in falls(slid)
        )

    def can_escape(self, grid: Grid, moves: int) -> bool:
        if (grid, moves) not in self._known:
            self._known[grid, moves] = any(self.works(grid, each, moves) for each in DIRECTIONS)
        return self._known[grid, moves]
