"""Outlines as SVG path data. Angles are degrees, clockwise from the right."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def ellipse(x: float, y: float, across: float, down: float) -> str:
    half = f"A{across:.2f} {down:.2f} 0 1 1"
    left, right = f"{x - across:.2f} {y:.2f}", f"{x + across:.2f} {y:.2f}"
    return f"M{left}{half} {right}{half} {left}Z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def arc(radius: float, start: float, end: float, centre: Point = (0, 0)) -> str:
    (x0, y0), (x1, y1) = polar(radius, start, centre), polar(radius, end, centre)
    long_way = int(end - start > 180)
    return f"M{x0:.2f} {y0:.2f}A{radius:.2f} {radius:.2f} 0 {long_way} 1 {x1:.2f} {y1:.2f}"


def box(x: float, y: float, width: float, height: float, corner: float = 3) -> str:
    bend = f"a{corner} {corner} 0 0 1"
    across, down = width - 2 * corner, height - 2 * corner
    return (
        f"M{x + corner} {y}h{across}{bend} {corner} {corner}v{down}{bend} {-corner} {corner}"
        f"h{-across}{bend} {-corner} {-corner}v{-down}{bend} {corner} {-corner}Z"
    )


def star(outer: float, inner: float, tips: int = 5, centre: Point = (0, 0)) -> str:
    return polygon(
        polar(inner if corner % 2 else outer, corner * 180 / tips - 90, centre)
        for corner in range(2 * tips)
    )


def twinkle(x: float, y: float, radius: float, waist: float = 0.14) -> str:
    """A four-pointed glint with hollow sides."""
    pinch = radius * waist
    return (
        f"M{x:.2f} {y - radius:.2f}"
        f"Q{x + pinch:.2f} {y - pinch:.2f} {x + radius:.2f} {y:.2f}"
        f"Q{x + pinch:.2f} {y + pinch:.2f} {x:.2f} {y + radius:.2f}"
        f"Q{x - pinch:.2f} {y + pinch:.2f} {x - radius:.2f} {y:.2f}"
        f"Q{x - pinch:.2f} {y - pinch:.2f} {x:.2f} {y - radius:.2f}Z"
    )


def plus(reach: float, half_width: float) -> str:
    arm = [(-half_width, -reach), (half_width, -reach), (half_width, -half_width)]
    points: list[Point] = []
    for _ in range(4):
        points += arm
        arm = [(-y, x) for x, y in arm]
    return polygon(points)


# About 100 units tall, centred on the origin.
FLAME = (
    "M2 -54C6 -36 20 -30 23 -14C28 -18 30 -24 30 -29C52 2 44 52 0 52C-40 52 -50 14 -31 -16"
    "C-29 -9 -26 -5 -22 -3C-24 -24 -14 -42 2 -54Z"
)
DROP = "M0 -50C10 -26 28 -4 28 20A28 28 0 0 1 -28 20C-28 -4 -10 -26 0 -50Z"
