"""The exact chance of getting stuck soon, on any board and with any odds."""

from functools import cache

from game.modes.twenty48 import grid as grids
from game.modes.twenty48.expectimax import Odds
from game.modes.twenty48.grid import DIRECTIONS, Grid

MOVES_AHEAD = 3


def risks(grid: Grid, odds: Odds) -> dict[str, float]:
    """For each direction that moves something, if the safest moves follow it."""

    @cache
    def after_slide(slid: Grid, tiles: int) -> float:
        empty = grids.empty_cells(slid)
        if len(empty) > tiles:  # a move fills at most one cell
            return 0.0
        total = 0.0
        for cell in empty:
            for tile, weight in odds:
                total += weight * before_slide(grids.with_tile(slid, cell, tile), tiles - 1)
        return total / (len(empty) * weights)

    def before_slide(grid: Grid, tiles: int) -> float:
        least = 1.0
        for direction in DIRECTIONS:
            slid = grids.slide(grid, direction)[0]
            if slid != grid and not (least := min(least, after_slide(slid, tiles))):
                break
        return least

    weights = sum(weight for _, weight in odds)
    return {
        direction: after_slide(grids.slide(grid, direction)[0], MOVES_AHEAD)
        for direction in grids.legal_directions(grid)
    }
