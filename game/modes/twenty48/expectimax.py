"""Expectimax: the value of a slide, as the mean over every new tile of the best slide after it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar

from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import Grid, Row

Odds = Sequence[tuple[int, int]]
"""Tiles and their weights, the likeliest first."""

_TYPICAL_MOVES = 3
_TILES_SEARCHED_DEEPER = 2


def _slides(grid: Grid) -> Iterator[tuple[str, Grid, int]]:
    for direction in grids.DIRECTIONS:
        slid, gained = grids.slide(grid, direction)
        if slid != grid:
            yield direction, slid, gained


def _depth(grid: Grid, nodes: int) -> int:
    """How many new tiles ahead it can afford to look: more as the grid fills."""
    branches = _TYPICAL_MOVES * (len(grids.empty_cells(grid)) + 2)
    depth, cost = 0, _TYPICAL_MOVES * branches
    while cost <= nodes:
        depth, cost = depth + 1, cost * branches
    return depth


class Evaluator(ABC):
    """It uses only integers, so that it chooses the same on every platform."""

    counts_points: ClassVar[bool]
    """Whether a value is the points still to come, and not only a way to order grids."""
    lost: ClassVar[int]
    """The value of a grid on which nothing moves. No other counts for less."""

    @abstractmethod
    def evaluate(self, grid: Grid) -> int:
        """The static value of a grid just after a slide."""

    def rate(self, grid: Grid, odds: Odds, nodes: int) -> dict[str, int]:
        """The value of each direction that moves something."""
        return self._rate(grid, odds, _depth(grid, nodes))

    def _rate(self, grid: Grid, odds: Odds, depth: int) -> dict[str, int]:
        return {
            direction: gained * self.counts_points + self.expect(slid, odds, depth)
            for direction, slid, gained in _slides(grid)
        }

    def expect(self, grid: Grid, odds: Odds, depth: int) -> int:
        if not depth:
            return self.evaluate(grid)
        total = weights = 0
        likeliest = odds[:_TILES_SEARCHED_DEEPER]
        for cell in grids.empty_cells(grid):
            for tile, weight in odds:
                replies = self._rate(grids.with_tile(grid, cell, tile), likeliest, depth - 1)
                total += weight * max([self.lost, *replies.values()])
                weights += weight
        return total // weights


class HeuristicEvaluator(Evaluator):
    """Rules of thumb, which hold on a board of any size."""

    counts_points = False
    lost = -(10**9)

    def evaluate(self, grid: Grid) -> int:
        return sum(map(_line_value, grid + grids.transposed(grid)))


@lru_cache(maxsize=1 << 17)
def _line_value(line: Row) -> int:
    """Rewards empty cells, pairs about to merge, and tiles that rise toward one end."""
    ranks = list(map(grids.rank, line))
    pairs = sum(a == b for a, b in pairwise(rank for rank in ranks if rank))
    steps = [b * b * b - a * a * a for a, b in pairwise(ranks)]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    return 60 * ranks.count(0) + 120 * pairs - 8 * disorder - 3 * sum(r * r * r for r in ranks)
