"""A Tiled map with its groups flattened. Lengths are in pixels, and y grows downward."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.core.problems import Problem

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Tile:
    image: Path
    box: tuple[int, int, int, int]
    """Left, top, width and height inside the image."""
    offset: Point
    properties: Mapping[str, object] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Stamp:
    """One entry of the draw list: a tile, stretched over a rectangle."""

    tile: Tile
    left: float
    top: float
    width: float
    height: float
    flip_across: bool
    flip_down: bool
    flip_diagonal: bool
    opacity: float


@dataclass(frozen=True, slots=True)
class Shape:
    """An object that may mean something to a game. Offsets and rotation are already applied."""

    kind: str
    """The object's class, in lower case."""
    form: str
    """point, polyline, polygon, rectangle, ellipse or tile."""
    points: Sequence[Point]
    label: str
    """Names the layer and the object, for messages."""
    name: str
    properties: Mapping[str, object]
    """By name, in lower case."""


@dataclass(frozen=True)
class TiledMap:
    path: Path
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    properties: Mapping[str, object]
    draw_list: Sequence[Stamp]
    shapes: Sequence[Shape]
    warnings: Sequence[Problem]
    files: Sequence[Path]
    """Every file that the map was read from, itself first."""
    hidden: Sequence[Stamp]
    """Tiles that are not drawn. They still count, as on a hidden layer of obstacles."""

    def cells_with(self, name: str) -> set[tuple[int, int]]:
        """Column and row of each cell whose centre lies under a tile with this property true."""

        def span(start: float, length: float, step: int, count: int) -> range:
            first, end = math.ceil(start / step - 0.5), math.ceil((start + length) / step - 0.5)
            return range(max(0, first), min(count, end))

        return {
            (column, row)
            for stamp in (*self.draw_list, *self.hidden)
            if stamp.tile.properties.get(name.lower()) is True
            for column in span(stamp.left, stamp.width, self.tile_width, self.columns)
            for row in span(stamp.top, stamp.height, self.tile_height, self.rows)
        }


def placed(points: Sequence[Point], origin: Point, degrees: float) -> list[Point]:
    """Points of an object, turned clockwise about its origin and moved there."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    # Rounded, because the last digits of a sine differ between platforms.
    return [
        (round(origin[0] + x * cos - y * sin, 4), round(origin[1] + x * sin + y * cos, 4))
        for x, y in points
    ]
