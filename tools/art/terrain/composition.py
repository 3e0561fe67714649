"""Reads scenery/PLACE.yaml: what surrounds a map's lanes and slots.

`terrain` has one character for each tile corner. `decals` lie flat and may go anywhere, `marks` lie
on the road, and `props` stand up. Each maps a name to spots, [column, row] or
[column, row, scale], where its foot goes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from tools.art.terrain.layout import TILE, Cell, Layout
from tools.art.terrain.props import Prop

MARKS = {"patch": ":", "water": "~", "cliff": "#"}
SOLID_ALPHA = 160  # shadows and glows are fainter, and may fall anywhere
STRAY_PIXELS = 350  # the tip of a leaf hides nobody


@dataclass(frozen=True)
class Placement:
    name: str
    column: float
    row: float
    scale: float = 1

    def bounds(self, prop: Prop) -> tuple[int, int, int, int]:
        """Left, top, width and height in pixels."""
        return (
            round(self.column * TILE - prop.foot[0] * self.scale),
            round(self.row * TILE - prop.foot[1] * self.scale),
            round(prop.image.width * self.scale),
            round(prop.image.height * self.scale),
        )


@dataclass(frozen=True)
class Scenery:
    terrain: list[list[str]]
    bridges: list[Cell]
    decals: list[Placement]
    marks: list[Placement]
    props: list[Placement]

    def corners(self, kind: str, cell: Cell) -> int:
        x, y = cell
        around = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        return sum((self.terrain[j][i] == MARKS[kind]) << bit for bit, (i, j) in enumerate(around))

    def obstructions(self, layout: Layout, props: Mapping[str, Prop]) -> list[str]:
        """Names each prop that stands where characters do."""
        found = []
        for placed in self.props:
            left, top, width, height = placed.bounds(props[placed.name])
            alpha = props[placed.name].image.getchannel("A").resize((width, height))
            for column, row in sorted(layout.kept_clear()):
                x, y = column * TILE - left, row * TILE - top
                if (
                    sum(alpha.crop((x, y, x + TILE, y + TILE)).histogram()[SOLID_ALPHA:])
                    > STRAY_PIXELS
                ):
                    found.append(
                        f"{placed.name} at {placed.column}, {placed.row} covers {column}, {row}"
                    )
        return found


def load_scenery(place: str) -> Scenery:
    path = Path(__file__).with_name("scenery") / f"{place}.yaml"
    entry = yaml.safe_load(path.read_text(encoding="utf-8"))
    return Scenery(
        terrain=[row.split() for row in entry["terrain"].splitlines()],
        bridges=[(x, y) for x, y in entry.get("bridges", [])],
        decals=_placements(entry.get("decals", {})),
        marks=_placements(entry.get("marks", {})),
        props=sorted(_placements(entry.get("props", {})), key=lambda placed: placed.row),
    )


def _placements(spots: Mapping[str, list[list[float]]]) -> list[Placement]:
    return [Placement(name, *spot) for name in spots for spot in spots[name]]
