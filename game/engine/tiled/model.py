"""A Tiled map with its groups flattened. Lengths are in pixels, and y grows downward.

The top left corner is 0, 0. An infinite map is moved there, and cropped to its painted cells.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from game.engine.problems import Place, Problem

Point = tuple[float, float]
Cell = tuple[int, int]
"""A column and a row."""
Colour = tuple[int, int, int, int]
Properties = Mapping[str, object]
"""The keys are in lower case. A class value is a dict, a file is a Path, and a colour is text."""

WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A picture file."""

    path: Path
    size: tuple[int, int]
    transparent: Colour | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    sheet: Sheet
    box: tuple[int, int, int, int]
    """Left, top, width and height inside the sheet."""
    kind: str
    properties: Properties
    frames: Sequence[tuple["Tile", int]] = ()
    """The frames of an animated tile, each with its duration in milliseconds."""

    def at(self, milliseconds: int) -> "Tile":
        left = milliseconds % (sum(duration for _, duration in self.frames) or 1)
        for frame, duration in self.frames:
            if left < duration:
                return frame
            left -= duration
        return self.frames[0][0] if self.frames else self


class Stamp(NamedTuple):
    """One entry of the draw list: a tile, flipped, stretched over a rectangle, and rotated."""

    tile: Tile
    left: float
    top: float
    width: float
    height: float
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    opacity: float = 1
    tint: Colour = WHITE
    rotation: float = 0
    """In degrees, clockwise about the rectangle's centre."""

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, after rotation."""
        left, top, width, height = self[1:5]
        if not self.rotation:
            return left, top, left + width, top + height
        corners = rectangle(-width / 2, -height / 2, width, height)
        centre = left + width / 2, top + height / 2
        xs, ys = zip(*placed(corners, centre, self.rotation), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


@dataclass(frozen=True, slots=True)
class Shape:
    """An object that may mean something to a game. Offsets and rotation are already applied."""

    kind: str
    """The object's class, in lower case."""
    form: str
    """point, polyline, polygon, rectangle, ellipse, capsule, text or tile."""
    points: Sequence[Point]
    layer: str
    label: str
    """Names the layer and the object, for messages."""
    cell: str
    """Its column and row as Tiled's status bar shows them, to find one that has no name."""
    name: str
    properties: Properties
    place: Place
    set_properties: Properties
    """Those of `properties` that are more than a default of its class."""

    def problem(self, message: str, warning: bool = False) -> Problem:
        where = "" if self.name else f" (at cell {self.cell})"
        return Problem(self.place, f"{self.label}: {message}{where}", warning)


@dataclass(frozen=True, slots=True)
class Part:
    """Something that has properties and is no shape with a class."""

    role: Literal["map", "layer", "tileset", "tile", "unpainted tile", "tile object", "object"]
    label: str
    properties: Properties
    place: Place


@dataclass(frozen=True)
class TiledMap:
    path: Path
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    properties: Properties
    background: Colour | None
    draw_list: Sequence[Stamp]
    shapes: Sequence[Shape]
    classless: Sequence[Shape]
    """Objects with no class, other than tiles and texts. They mean nothing to a game."""
    parts: Sequence[Part]
    warnings: Sequence[Problem]
    files: Sequence[Path]
    """Every file that the map was read from, starting with the map file."""
    pictures: Sequence[Path]
    """Those of `files` that are pictures."""
    hidden: Sequence[Stamp]
    """Tiles that are not drawn but still count, such as those on a hidden obstacle layer."""
    tile_objects: Sequence[tuple[Shape, Stamp]] = ()
    """Every tile object, with or without a class, and its entry in `draw_list` or `hidden`."""

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.tile_width, self.rows * self.tile_height

    def cells_under(self, left: float, top: float, right: float, bottom: float) -> list[Cell]:
        """The cells whose centres a rectangle covers, or the cell that a smaller one lies in."""

        def span(start: float, end: float, step: int, count: int) -> range:
            first, last = math.ceil(start / step - 0.5), math.ceil(end / step - 0.5)
            if first == last:
                first = math.floor((start + end) / 2 / step)
                last = first + 1
            return range(max(0, first), min(count, last))

        columns = span(left, right, self.tile_width, self.columns)
        return [(x, y) for y in span(top, bottom, self.tile_height, self.rows) for x in columns]

    def without(self, stamps: Iterable[Stamp]) -> "TiledMap":
        """The map as it is while these tile objects are away."""
        if not (gone := set(map(id, stamps))):
            return self
        drawn, hidden = (
            [stamp for stamp in listed if id(stamp) not in gone]
            for listed in (self.draw_list, self.hidden)
        )
        return replace(self, draw_list=drawn, hidden=hidden)

    def cells_with(self, name: str) -> set[Cell]:
        """The cells under a tile that has this property set to true."""
        name, stamps = name.lower(), (*self.draw_list, *self.hidden)
        marked = (stamp for stamp in stamps if stamp.tile.properties.get(name) is True)
        return {cell for stamp in marked for cell in self.cells_under(*stamp.bounds())}


def rectangle(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def placed(points: Sequence[Point], origin: Point, degrees: float) -> list[Point]:
    """Rotates an object's points clockwise about its origin, and moves them to `origin`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    # Rounded, because the last digits of a sine differ between platforms.
    return [
        (round(origin[0] + x * cos - y * sin, 4), round(origin[1] + x * sin + y * cos, 4))
        for x, y in points
    ]
