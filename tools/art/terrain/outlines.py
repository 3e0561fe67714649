"""Wavy outlines that continue across tile edges, for roads and for areas such as water."""

import math
from itertools import pairwise
from random import Random

from tools.art.terrain.layout import TILE
from tools.art.terrain.svg import Point, polygon

HALF = TILE / 2
FAR = 200  # from a tile's centre: far enough that an outline's loose ends are never seen
ROAD_HALF_WIDTH = 48


def road_outline(exits: int, rng: Random) -> str:
    """Bits of `exits` are north, east, south, west."""
    half = ROAD_HALF_WIDTH
    corners: list[Point] = []
    for side in range(4):
        arm = [(-half, -FAR), (half, -FAR)] if exits >> side & 1 else []
        corners += [_turned(point, side) for point in [(-half, -half), *arm]]
    outer = 76 if exits in (3, 6, 9, 12) else 46
    return _wavy(_rounded(corners, outer, 15), ripple=1.3, sway=3, rng=rng)


def area_outline(corners: int, radius: float, sway: float, rng: Random) -> str:
    """Bits of `corners` are north-west, north-east, south-east, south-west."""
    quarter: list[Point] = [(-FAR, -FAR), (0, -FAR), (0, 0), (-FAR, 0)]
    half: list[Point] = [(-FAR, -FAR), (FAR, -FAR), (FAR, 0), (-FAR, 0)]
    elbow: list[Point] = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (0, FAR), (0, 0), (-FAR, 0)]
    whole: list[Point] = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)]
    pieces = {1: [quarter], 3: [half], 7: [elbow], 15: [whole]}
    pieces[5] = [quarter, [_turned(point, 2) for point in quarter]]
    for turns in range(4):
        upright = (corners >> turns | corners << 4 - turns) & 15
        if upright in pieces:
            shapes = [[_turned(point, turns) for point in piece] for piece in pieces[upright]]
            return "".join(_wavy(_rounded(s, radius, radius), 2, sway, rng) for s in shapes)
    raise ValueError(f"no area has the corners {corners}")


def _turned(point: Point, quarter_turns: int) -> Point:
    x, y = point
    for _ in range(quarter_turns):
        x, y = -y, x
    return x, y


def _rounded(corners: list[Point], outer: float, inner: float) -> list[complex]:
    ring = [complex(*corner) for corner in corners]
    points = []
    for index, corner in enumerate(ring):
        back, on = ring[index - 1] - corner, ring[(index + 1) % len(ring)] - corner
        bend = (on / back).imag
        if abs(bend) < 1e-6:
            continue
        radius = outer if bend < 0 else inner
        back, on = back / abs(back) * radius, on / abs(on) * radius
        for step in range(13):
            angle = step / 12 * math.pi / 2
            points.append(corner + back * (1 - math.sin(angle)) + on * (1 - math.cos(angle)))
    return points


def _wavy(ring: list[complex], ripple: float, sway: float, rng: Random) -> str:
    """The ripple repeats every tile and the sway dies at its edges, so neighbours always meet."""
    sway_x, sway_y = rng.uniform(-sway, sway), rng.uniform(-sway, sway)
    points = []
    for start, end in pairwise([*ring, ring[0]]):
        steps = max(1, int(abs(end - start) / 4))
        for step in range(steps):
            point = start + (end - start) * step / steps
            x, y = point.real + HALF, point.imag + HALF
            u, v = x / TILE * math.tau, y / TILE * math.tau
            inside = 0 < x < TILE and 0 < y < TILE
            freedom = (1 - math.cos(u)) * (1 - math.cos(v)) / 4 if inside else 0
            x += ripple * (math.sin(v + 1) + 0.6 * math.sin(3 * v)) + sway_x * freedom
            y += ripple * (math.sin(u + 2) + 0.6 * math.sin(3 * u)) + sway_y * freedom
            points.append((x, y))
    return polygon(points)
