"""Polygons, as lists of corners. They need not be convex."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]

# With this many sides to a quarter, a polygon strays from its ellipse by a thousandth.
_ELLIPSE_STEPS = 24


def edges(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


def side(a: Point, b: Point, point: Point) -> float:
    """Its sign tells on which side of the line from `a` to `b` the point lies."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def lerp(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def has_area(corners: Sequence[Point]) -> bool:
    return any(side(a, b, corners[0]) for a, b in edges(corners))


def covers(corners: Sequence[Point], point: Point) -> bool:
    """A point on an edge counts. A ray from any other inside crosses an odd number of edges."""
    (x, y), is_inside = point, False
    for a, b in edges(corners):
        turn = side(a, b, point)
        if not turn and (a[0] - x) * (b[0] - x) + (a[1] - y) * (b[1] - y) <= 0:
            return has_area(corners)
        if (a[1] > y) != (b[1] > y) and (turn > 0) == (b[1] > a[1]):
            is_inside = not is_inside
    return is_inside


def crossings(corners: Sequence[Point], a: Point, b: Point) -> list[float]:
    """Where the line from `a` to `b` crosses an edge, as shares of its length."""
    return [
        side(c, d, a) / (side(c, d, a) - side(c, d, b))
        for c, d in edges(corners)
        if side(c, d, a) * side(c, d, b) < 0 and side(a, b, c) * side(a, b, d) <= 0
    ]


def ellipse_in(box: Sequence[Point]) -> list[Point]:
    """The box may be rotated. Fractions take the place of sines, which differ between platforms."""
    steps = [step / _ELLIPSE_STEPS for step in range(_ELLIPSE_STEPS)]
    quarter = [((1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)) for t in steps]
    half = quarter + [(-y, x) for x, y in quarter]
    first, second, third, fourth = box
    return [
        lerp(lerp(first, second, (1 + x) / 2), lerp(fourth, third, (1 + x) / 2), (1 + y) / 2)
        for x, y in half + [(-x, -y) for x, y in half]
    ]
