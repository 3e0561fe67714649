"""From what the search says of a slide to what play-outs would measure.

The search is good at ordering slides, but far overstates the gaps on grids that its network seldom
met. A small model, which tools/training/twenty48/calibrate.py fits to play-outs, corrects them.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from game.engine.content.weights import Weights, shipped_weights
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.expectimax import HeuristicEvaluator, Odds
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.network import TRAINED_SIZES

ODDS = ((2, 9), (4, 1))
NODES = 400
"""With ODDS, what it was measured for."""
HORIZON = 100
UNIT = 1 << 16
"""What a stored weight is divided by."""
LOSS_SCALE = 0.01
"""The model gives asinh(loss / LOSS_SCALE), so that small losses are fitted as well as large."""


class Forecast(NamedTuple):
    """Each loss is a share of the points still to come."""

    sure_loss: float
    """Play-outs measure more than this for about four such slides in five."""
    loss: float
    """They measure more for about half."""
    stuck: float
    """The share of the play-outs that end within HORIZON moves."""


def calibration_name(size: int) -> str:
    return f"2048-{size}x{size}-coach"


def is_calibrated(size: int, odds: Odds) -> bool:
    """Tiles that are all twice or four times as large make the same game."""
    (tile, weight), (usual_tile, usual_weight) = odds[0], ODDS[0]
    scaled = [(t * usual_tile / tile, w * usual_weight / weight) for t, w in odds]
    return size in TRAINED_SIZES and tuple(scaled) == ODDS


def features(
    grid: Grid, values: Mapping[str, int], risks: Mapping[str, float], best: str
) -> dict[str, list[float]]:
    """For each direction. The grid's new tiles are those of ODDS."""

    def of_slide(direction: str) -> list[float]:
        slid = grids.slide(grid, direction)[0]
        corners = [slid[y][x] for y in (0, -1) for x in (0, -1)]
        return [
            math.sqrt(max(0, values[direction])),
            math.sqrt(len(grids.empty_cells(slid))),
            math.sqrt(risks[direction]),
            max(corners) == grids.largest(slid),
            HeuristicEvaluator().evaluate(slid) / (top * top * top + 200),
        ]

    tiles = [tile for row in grid for tile in row if tile]
    top, total = grids.rank(max(tiles)), sum(tiles)
    stage = [min(14, math.log2(total)), min(3, total / max(tiles)), len(set(tiles))]
    slides = {direction: of_slide(direction) for direction in values}
    rows = {}
    for direction, own in slides.items():
        gap = min(1, max(0, values[best] - values[direction]) / max(1, values[best]))
        against = [a - b for a, b in zip(own, slides[best], strict=True)]
        rows[direction] = [gap, math.sqrt(gap), *stage, *slides[best], *against]
    return rows


class Calibration:
    """One hidden layer. A unit's weights are stored together, with its bias last."""

    def __init__(self, stored: Weights) -> None:
        def units(name: str, count: int) -> list[list[float]]:
            weights, width = [each / UNIT for each in stored[name]], len(stored[name]) // count
            return [weights[start : start + width] for start in range(0, len(weights), width)]

        self._outputs = units("outputs", len(Forecast._fields))
        self._hidden = units("hidden", len(self._outputs[0]) - 1)

    def forecast(self, row: Sequence[float]) -> Forecast:
        hidden = [math.tanh(sum(map(mul, unit, row), unit[-1])) for unit in self._hidden]
        sure, loss, stuck = (sum(map(mul, unit, hidden), unit[-1]) for unit in self._outputs)
        sure, loss = (min(1, max(0, LOSS_SCALE * math.sinh(each))) for each in (sure, loss))
        return Forecast(min(sure, loss), loss, 1 / (1 + math.exp(-stuck)))


@cache
def shipped_calibration(size: int) -> Calibration:
    return Calibration(shipped_weights(calibration_name(size)))
