"""Shapes from SVG paths, in the logo's units: a capital is 130 tall, and y grows downward."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from typing import Any, TypeAlias

import shapely
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

Shape: TypeAlias = Any
"""A geometry of shapely's."""
Point = tuple[float, float]

_STEPS = 10  # of a curve


def _curve(points: list[Point]) -> Iterator[Point]:
    for step in range(1, _STEPS + 1):
        t, rest = step / _STEPS, points
        while len(rest) > 1:
            pairs = pairwise(rest)
            rest = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs]
        yield rest[0]


def lines_of(path: str) -> list[list[Point]]:
    parse_path(path, pen := RecordingPen())
    lines: list[list[Point]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            lines.append([*points])
        elif verb == "closePath":
            lines[-1].append(lines[-1][0])
        elif points:
            lines[-1] += points if verb == "lineTo" else _curve([lines[-1][-1], *points])
    return lines


def filled(*paths: str) -> Shape:
    """The paths are joined. Within one, an inner outline cuts a hole."""
    polygons = ([shapely.Polygon(line).buffer(0) for line in lines_of(path)] for path in paths)
    return shapely.union_all([reduce(shapely.symmetric_difference, each) for each in polygons])


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 0 1"
    return f"M{x - across} {y}{arc} {x + across} {y}{arc} {x - across} {y}Z"


def softened(shape: Shape, radius: float) -> Shape:
    """With its outer corners rounded."""
    return shape.buffer(-radius, join_style="mitre").buffer(radius, quad_segs=3).simplify(0.25)
