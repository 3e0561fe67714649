"""Reads layouts.yaml: where each map's lanes, slots and zones lie."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

TILE = 128
COLUMNS, ROWS = 18, 10
WALL_COLUMN = 16
Cell = tuple[int, int]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # bit order of a road's exits


class Lane(NamedTuple):
    corners: list[Cell]
    weight: int | None = None

    @property
    def is_loop(self) -> bool:
        return self.corners[0] == self.corners[-1]

    def route(self) -> list[Cell]:
        """Its corners, run one tile past the map's edge and into the wall where it meets them."""
        start, *between, end = self.corners
        if start[0] == 0:
            start = (-1, start[1])
        elif start[1] == ROWS - 1:
            start = (start[0], ROWS)
        return [start, *between, (WALL_COLUMN, end[1]) if end[0] == WALL_COLUMN - 1 else end]


class Block(NamedTuple):
    column: int
    row: int
    width: int
    height: int
    buff: str = ""

    def cells(self) -> list[Cell]:
        return [
            (self.column + x, self.row + y) for y in range(self.height) for x in range(self.width)
        ]


class Zone(NamedTuple):
    buff: str
    corners: list[tuple[float, float]]
    """In tiles. Two corners are the bounds of an ellipse, and more are a polygon."""


@dataclass(frozen=True)
class Layout:
    lanes: list[Lane]
    blocks: list[Block]
    zones: list[Zone]

    @property
    def columns(self) -> int:
        """How many are left of the wall, if there is one."""
        return WALL_COLUMN if self.gate_rows() else COLUMNS

    def road_exits(self) -> dict[Cell, int]:
        exits: dict[Cell, int] = {}
        for lane in self.lanes:
            for (x, y), end in pairwise(lane.route()):
                dx, dy = (end[0] > x) - (end[0] < x), (end[1] > y) - (end[1] < y)
                side = STEPS.index((dx, dy))
                while (x, y) != end:
                    exits[x, y] = exits.get((x, y), 0) | 1 << side
                    x, y = x + dx, y + dy
                    exits[x, y] = exits.get((x, y), 0) | 1 << (side + 2) % 4
        return {(x, y): at for (x, y), at in exits.items() if 0 <= x < self.columns and y < ROWS}

    def slots(self) -> list[Cell]:
        return [cell for block in self.blocks for cell in block.cells()]

    def gate_rows(self) -> list[int]:
        ends = [lane.route()[-1] for lane in self.lanes]
        return sorted({row for column, row in ends if column == WALL_COLUMN})

    def kept_clear(self) -> set[Cell]:
        """Tiles where characters stand, and those above, which their heads reach into."""
        return {(x, y - up) for x, y in [*self.road_exits(), *self.slots()] for up in (0, 1)}


def load_layouts() -> dict[str, Layout]:
    text = Path(__file__).with_name("layouts.yaml").read_text(encoding="utf-8")
    return {
        name: Layout(
            lanes=[_lane(lane) for lane in entry["lanes"]],
            blocks=[Block(*block) for block in entry["slots"]],
            zones=[
                Zone(buff, [(x, y) for x, y in corners])
                for buff, corners in entry.get("zones", {}).items()
            ],
        )
        for name, entry in yaml.safe_load(text).items()
    }


def _lane(entry: Any) -> Lane:
    fields = entry if isinstance(entry, dict) else {"corners": entry}
    return Lane([(x, y) for x, y in fields["corners"]], fields.get("weight"))
