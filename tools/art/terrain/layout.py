"""Reads layouts.yaml: where each map's lanes and slots lie."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import yaml

TILE = 128
COLUMNS, ROWS = 18, 10
WALL_COLUMN = 16
Cell = tuple[int, int]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # bit order of a road's exits


@dataclass(frozen=True)
class Layout:
    lanes: list[list[Cell]]
    blocks: list[tuple[int, int, int, int]]

    def routes(self) -> list[list[Cell]]:
        """Each lane's corners, run one tile past the map's edge and into the wall."""
        routes = []
        for lane in self.lanes:
            column, row = lane[0]
            outside = (-1, row) if column == 0 else (column, ROWS)
            routes.append([outside, *lane[1:-1], (WALL_COLUMN, lane[-1][1])])
        return routes

    def road_exits(self) -> dict[Cell, int]:
        exits: dict[Cell, int] = {}
        for route in self.routes():
            for (x, y), end in pairwise(route):
                dx, dy = (end[0] > x) - (end[0] < x), (end[1] > y) - (end[1] < y)
                side = STEPS.index((dx, dy))
                while (x, y) != end:
                    exits[x, y] = exits.get((x, y), 0) | 1 << side
                    x, y = x + dx, y + dy
                    exits[x, y] = exits.get((x, y), 0) | 1 << (side + 2) % 4
        return {(x, y): mask for (x, y), mask in exits.items() if 0 <= x < WALL_COLUMN and y < ROWS}

    def slots(self) -> list[Cell]:
        return [
            (column + x, row + y)
            for column, row, width, height in self.blocks
            for y in range(height)
            for x in range(width)
        ]

    def gate_rows(self) -> list[int]:
        return sorted({lane[-1][1] for lane in self.lanes})

    def kept_clear(self) -> set[Cell]:
        """Tiles where characters stand, and those above, which their heads reach into."""
        return {(x, y - up) for x, y in [*self.road_exits(), *self.slots()] for up in (0, 1)}


def load_layouts() -> dict[str, Layout]:
    text = Path(__file__).with_name("layouts.yaml").read_text(encoding="utf-8")
    return {
        name: Layout(
            lanes=[[(x, y) for x, y in lane] for lane in entry["lanes"]],
            blocks=[tuple(block) for block in entry["slots"]],
        )
        for name, entry in yaml.safe_load(text).items()
    }
