"""Reads a layout: an area sketched in characters, and the objects that stand in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

LAYOUTS = Path(__file__).parent / "layouts"
GROUND, DETAIL, PATH, BRIDGE, WALL, WATER, PROP, HOUSE = SYMBOLS = tuple(".,=b#~oH")
WALKABLE = GROUND + DETAIL + PATH + BRIDGE
# Clockwise from north, which is the order of a blob's bits and of Tiled's terrain marks.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

Cell = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    rows: list[str]
    objects: list[dict[str, Any]]
    """One with a `tile`, from the story's tileset, needs no `type`. A `size` makes a rectangle."""
    prints: list[Cell]
    """The corners of a trail of paw prints."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        """The edge of the map goes on for ever."""
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def cells(self, symbols: str = "".join(SYMBOLS)) -> list[Cell]:
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark in symbols
        ]

    def neighbours(self, x: int, y: int, symbols: str) -> int:
        """One bit for each cell around that holds one of the symbols."""
        return sum(
            (self.at(x + dx, y + dy) in symbols) << bit for bit, (dx, dy) in enumerate(AROUND)
        )

    def houses(self) -> Iterator[tuple[range, range]]:
        """The columns and rows of each building."""
        cells = set(self.cells(HOUSE))
        for left, top in self.cells(HOUSE):
            if cells.isdisjoint({(left - 1, top), (left, top - 1)}):
                right, bottom = left, top
                while (right, top) in cells:
                    right += 1
                while (left, bottom) in cells:
                    bottom += 1
                yield range(left, right), range(top, bottom)


def load_layout(area: str) -> Layout:
    path = LAYOUTS / f"{area}.yaml"
    document = yaml.safe_load(path.read_text(encoding="utf-8"))
    prints = [(x, y) for x, y in document.get("prints", [])]
    layout = Layout(document["rows"].split(), document.get("objects", []), prints)
    for number, row in enumerate(layout.rows):
        if len(row) != layout.width or not set(row) <= set(SYMBOLS):
            raise SystemExit(f"{path}: row {number} must be {layout.width} of {' '.join(SYMBOLS)}")
    houses = list(layout.houses())
    built = sorted((x, y) for columns, rows in houses for x in columns for y in rows)
    if built != sorted(layout.cells(HOUSE)) or any(len(c) < 3 or len(r) < 2 for c, r in houses):
        raise SystemExit(f"{path}: make each building a filled rectangle of at least 3 x 2")
    return layout
