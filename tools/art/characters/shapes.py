"""Outlines as SVG path data.

Paths use only the absolute commands M, L, Q, C and Z, so their numbers are always x y pairs and
can be measured and moved without a path parser.
"""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


class Rib(NamedTuple):
    """A cross-section of a tube; `heading` is in degrees clockwise from straight up."""

    x: float
    y: float
    width: float
    heading: float

    def beside(self, share: float) -> Point:
        """A point across the tube: -1 is its left edge and 1 its right."""
        return polar(self.x, self.y, share * self.width / 2, self.heading + 90)


def polar(x: float, y: float, distance: float, angle: float) -> Point:
    """Angles run clockwise from straight up, here and everywhere else."""
    radians = math.radians(angle)
    return x + distance * math.sin(radians), y - distance * math.cos(radians)


def _pair(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def _mapped(path: str, move: Callable[[float, float], Point]) -> str:
    return PAIR.sub(lambda pair: _pair(move(float(pair[1]), float(pair[2]))), path)


def bounds(path: str) -> tuple[float, float, float, float]:
    """Left, top, width and height, counting control points."""
    xs, ys = zip(*((float(x), float(y)) for x, y in PAIR.findall(path)), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def placed(path: str, x: float, y: float, angle: float = 0, sx: float = 1, sy: float = 0) -> str:
    """Moves the points themselves, so that line width and lighting do not turn with them."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    sy = sy or abs(sx)
    return _mapped(
        path, lambda u, v: (x + u * sx * cos - v * sy * sin, y + u * sx * sin + v * sy * cos)
    )


def mirrored(path: str, axis: float = 100) -> str:
    return _mapped(path, lambda x, y: (2 * axis - x, y))


def polyline(points: Sequence[Point]) -> str:
    return "M" + " L".join(map(_pair, points))


def oval(x: float, y: float, rx: float, ry: float = 0, angle: float = 0) -> str:
    circle = (
        "M-1 0 C-1 -.552 -.552 -1 0 -1 C.552 -1 1 -.552 1 0 "
        "C1 .552 .552 1 0 1 C-.552 1 -1 .552 -1 0Z"
    )
    return placed(circle, x, y, angle, rx, ry or rx)


def box(x: float, y: float, width: float, height: float, corner: float = 4) -> str:
    w, h, r = width, height, corner
    outline = (
        f"M{r} 0 L{w - r} 0 Q{w} 0 {w} {r} L{w} {h - r} Q{w} {h} {w - r} {h} "
        f"L{r} {h} Q0 {h} 0 {h - r} L0 {r} Q0 0 {r} 0Z"
    )
    return placed(outline, x, y)


def leaf(x: float, y: float, length: float, width: float, angle: float = 0) -> str:
    """A feather, petal or blade that grows from (x, y)."""
    return placed("M0 0 C-.7 -.3 -.7 -.7 0 -1 C.7 -.7 .7 -.3 0 0Z", x, y, angle, width, length)


def thorn(x: float, y: float, length: float, width: float, angle: float = 0) -> str:
    """A horn, fang or spike whose base is at (x, y)."""
    outline = "M-.5 0 Q-.4 -.55 0 -1 Q.4 -.55 .5 0 Q0 .18 -.5 0Z"
    return placed(outline, x, y, angle, width, length)


def star(x: float, y: float, radius: float, rays: int = 4, waist: float = 0.38) -> str:
    corners = [
        polar(x, y, radius * (waist if index % 2 else 1), index * 180 / rays)
        for index in range(rays * 2)
    ]
    return polyline(corners) + "Z"


def puff(x: float, y: float, rx: float, ry: float, lobes: int = 9) -> str:
    """An oval with a scalloped edge: cloud, fleece, curls."""
    step, bulge = 360 / lobes, 1 + 2.6 / lobes
    path = "M" + _pair(polar(0, 0, 90, 0))
    for lobe in range(lobes):
        arc = ((90 * bulge, 0.1), (90 * bulge, 0.9), (90, 1))
        path += " C" + " ".join(_pair(polar(0, 0, r, (lobe + t) * step)) for r, t in arc)
    return placed(path + "Z", x, y, 0, rx / 100, ry / 100)


def shag(x: float, y: float, rx: float, ry: float, tufts: int = 12) -> str:
    """An oval edged with swept points: a mane or a ruff."""
    step = 360 / tufts
    path = "M" + _pair(polar(0, 0, 80, 0))
    for tuft in range(tufts):
        for curve in (((86, 0.05), (106, -0.05)), ((100, 0.65), (80, 1))):
            path += " Q" + " ".join(_pair(polar(0, 0, r, (tuft + t) * step)) for r, t in curve)
    return placed(path + "Z", x, y, 0, rx / 100, ry / 100)


def spiral(x: float, y: float, radius: float) -> str:
    return polyline([polar(x, y, radius * (0.1 + turn / 33), turn * 18) for turn in range(31)])


def ribs(knots: str, per_span: int = 12) -> list[Rib]:
    """Samples the smooth curve through knots written "x y width, x y width, ..."."""
    rows = [[float(number) for number in knot.split()] for knot in knots.split(",")]
    rows = [rows[0], *rows, rows[-1]]
    samples = []
    for span in range(len(rows) - 3):
        for index in range(per_span + (span == len(rows) - 4)):
            values = [
                _catmull_rom(*column, t=index / per_span)
                for column in zip(*rows[span : span + 4], strict=True)
            ]
            (x, dx), (y, dy), (width, _) = values
            samples.append(Rib(x, y, max(width, 0), math.degrees(math.atan2(dx, -dy))))
    return samples


def _catmull_rom(a: float, b: float, c: float, d: float, *, t: float) -> tuple[float, float]:
    """The value and its slope."""
    linear, square, cube = c - a, 2 * a - 5 * b + 4 * c - d, 3 * (b - c) + d - a
    value = b + (linear * t + square * t**2 + cube * t**3) / 2
    return value, linear + 2 * square * t + 3 * cube * t**2


def tube(knots: str) -> str:
    """A limb, tail or ribbon of changing width with round ends. See `ribs` for the knots."""
    spine = ribs(knots)

    def cap(rib: Rib, start: int) -> list[Point]:
        turns = range(start, start + 180, 15)
        return [polar(rib.x, rib.y, rib.width / 2, rib.heading + turn) for turn in turns]

    left = [rib.beside(-1) for rib in spine]
    right = [rib.beside(1) for rib in reversed(spine)]
    return polyline([*left, *cap(spine[-1], -90), *right, *cap(spine[0], 90)]) + "Z"
