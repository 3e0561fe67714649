"""2048's computer players. `player` is all that the rest of the game knows of them.

They know the odds of the next tile, and never the tile.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

from game.core.game import Bot, Json
from game.core.rng import Dice
from game.core.tabletop import Level
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import Grid, Row
from game.modes.twenty48.rules import Twenty48Rules

_LOST = -(10**12)
_USUAL_MOVES = 3
# How many grids a level may expect to weigh for one move.
_NODES: dict[Level, int] = {"normal": 0, "hard": 60, "master": 2_500}


def player(rules: Twenty48Rules, level: Level, seed: int) -> Bot:
    if level == "easy":
        return partial(_any_move, seed)
    return _Expectimax(sorted(rules.odds.items(), key=lambda odds: -odds[1]), _NODES[level])


def _any_move(seed: int, state: Json) -> str:
    return str(Dice(seed).choice(f"bot/{state['grid']}", state["legal"]))


@lru_cache(maxsize=1 << 17)
def _worth(line: Row) -> int:
    """Room to move, pairs about to merge, and large tiles in order toward one end."""
    ranks = [max(0, tile.bit_length() - 1) for tile in line]
    pairs = sum(a == b for a, b in pairwise(rank for rank in ranks if rank))
    steps = [b * b * b - a * a * a for a, b in pairwise(ranks)]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    return 60 * ranks.count(0) + 120 * pairs - 8 * disorder - 3 * sum(r * r * r for r in ranks)


def _slides(grid: Grid) -> Iterator[tuple[str, Grid]]:
    for direction in grids.DIRECTIONS:
        if (slid := grids.slide(grid, direction)[0]) != grid:
            yield direction, slid


@dataclass(frozen=True)
class _Expectimax:
    odds: list[tuple[int, int]]
    """Tiles and their weights, the likeliest first."""
    nodes: int

    def __call__(self, state: Json) -> str:
        if len(state["legal"]) == 1:
            return str(state["legal"][0])
        grid = grids.grid_of(state["grid"])
        branches = _USUAL_MOVES * (len(grids.empty_cells(grid)) + 2)
        depth, cost = 0, _USUAL_MOVES * branches
        while cost <= self.nodes:
            depth, cost = depth + 1, cost * branches
        return max(_slides(grid), key=lambda move: self._expect(move[1], depth, self.odds))[0]

    def _expect(self, grid: Grid, depth: int, odds: list[tuple[int, int]]) -> int:
        if not depth:
            return sum(map(_worth, grid + grids.transposed(grid)))
        total = weights = 0
        for cell in grids.empty_cells(grid):
            for tile, weight in odds:
                # Further on, only the likeliest tile is worth its nodes.
                replies = _slides(grids.with_tile(grid, cell, tile))
                values = (self._expect(slid, depth - 1, odds[:1]) for _, slid in replies)
                total += weight * max(values, default=_LOST)
                weights += weight
        return total // weights
