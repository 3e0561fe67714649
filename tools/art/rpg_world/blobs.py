"""The 47 outlines from which a region of whole cells can be pieced together.

A blob's bits say which of the eight cells around belong to the same region, clockwise from north.
"""

import math
from itertools import pairwise

from tools.art.terrain.layout import TILE
from tools.art.terrain.svg import polygon

NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
SIDES, FULL = NORTH | EAST | SOUTH | WEST, 255
BEYOND = -70  # how far past the tile an open side runs, so that its end is never seen

Insets = tuple[float, float, float]  # from the top, the two sides and the bottom


def blob(neighbours: int) -> int:
    """A diagonal neighbour counts only between two others."""
    sides = neighbours & SIDES
    return sides | neighbours & sides << 1 & (sides >> 1 | sides << 7)


BLOBS = sorted({blob(neighbours) for neighbours in range(256)})


def outline(bits: int, insets: Insets, radius: float, ripple: float = 0) -> str:
    top, side, bottom = insets
    corners: list[tuple[complex, float]] = []
    for across, upright, diagonal in (
        (WEST, NORTH, 128),
        (EAST, NORTH, 2),
        (EAST, SOUTH, 8),
        (WEST, SOUTH, 32),
    ):
        drop = top if upright == NORTH else bottom
        if bits & across and bits & upright and not bits & diagonal:
            notch = [(BEYOND, drop, 0), (side, drop, min(side, drop)), (side, BEYOND, 0)]
            points = notch if diagonal in (128, 8) else notch[::-1]
        else:
            points = [
                (BEYOND if bits & across else side, BEYOND if bits & upright else drop, radius)
            ]
        corners += [
            (complex(x if across == WEST else TILE - x, y if upright == NORTH else TILE - y), bend)
            for x, y, bend in points
        ]
    return _rippled(_rounded(corners), ripple)


def _rounded(corners: list[tuple[complex, float]]) -> list[complex]:
    points = []
    for index, (corner, radius) in enumerate(corners):
        back = corners[index - 1][0] - corner
        on = corners[(index + 1) % len(corners)][0] - corner
        start, end = (corner + way * min(radius / abs(way), 0.5) for way in (back, on))
        for step in range(9):
            t = step / 8
            points.append(start * (1 - t) ** 2 + corner * 2 * t * (1 - t) + end * t**2)
    return points


def _rippled(ring: list[complex], ripple: float) -> str:
    """The ripple repeats every tile, so neighbours always meet."""

    def wave(distance: float) -> float:
        angle = distance / TILE * math.tau
        return ripple * (math.sin(angle + 1) + 0.6 * math.sin(3 * angle))

    points = []
    for start, end in pairwise([*ring, ring[0]]):
        steps = max(1, int(abs(end - start) / 6))
        for step in range(steps):
            point = start + (end - start) * step / steps
            points.append((point.real + wave(point.imag), point.imag + wave(point.real)))
    return polygon(points)
