"""What the search says of a grid's slides, beside what play-outs measure."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.modes.twenty48.bots import player
from game.modes.twenty48.calibration import HORIZON
from game.modes.twenty48.grid import Grid, grid_of
from tools.training.twenty48.playouts import Outcome, Plan, points_after
from tools.training.twenty48.positions import rules_for, sampled_grids

_FITTING = Plan(300, HORIZON)
_GRIDS, _SEED = 2000, 1


class Sample(NamedTuple):
    grid: Grid
    searched: dict[str, int]
    measured: dict[str, Outcome]


def fitting_samples(size: int, folder: Path) -> Iterator[Sample]:
    """They are kept in the folder as they come, and a later run goes on from there."""
    file = folder / f"samples-{size}.jsonl"
    file.touch()
    lines = file.read_text(encoding="utf-8").splitlines()
    for grid, searched, measured in map(json.loads, lines):
        yield Sample(
            grid_of(grid), searched, {way: Outcome(*each) for way, each in measured.items()}
        )
    if len(lines) == _GRIDS:
        return
    rules = rules_for(size)
    grids, master = sampled_grids(rules, _GRIDS, _SEED), player(rules, "master", 0)
    for number, grid in list(enumerate(grids))[len(lines) :]:
        searched = master.rate(grid)
        measured = {
            way: points_after(grid, way, _FITTING, 4 * number + index)
            for index, way in enumerate(searched)
        }
        with file.open("a", encoding="utf-8") as out:
            print(json.dumps([grid, searched, measured]), file=out)
        yield Sample(grid, searched, measured)
