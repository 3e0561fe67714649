"""Ground that does something. A zone is drawn from its outline, with its first corner as origin."""

import math
from itertools import pairwise
from random import Random

from tools.art.render import INK
from tools.art.terrain.layout import TILE
from tools.art.terrain.roofs import LAMPLIGHT, RED
from tools.art.terrain.svg import (
    Point,
    at,
    cel,
    clip,
    cloud,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    oval,
    polygon,
)

MUD = "#a98d5e"
MIST = "#e6ecf7"


def _pixels(corners: list[Point]) -> list[Point]:
    left, top = corners[0]
    return [((x - left) * TILE, (y - top) * TILE) for x, y in corners]


def _along(points: list[Point], step: float) -> list[Point]:
    """Spots about `step` apart, all round a polygon."""
    spots = []
    for (x, y), (to_x, to_y) in pairwise([*points, points[0]]):
        count = max(1, round(math.dist((x, y), (to_x, to_y)) / step))
        spots += [(x + (to_x - x) * i / count, y + (to_y - y) * i / count) for i in range(count)]
    return spots


def _scattered(points: list[Point], step: int, rng: Random) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    return [
        (x + rng.uniform(0, step * 0.6), y + rng.uniform(0, step * 0.6))
        for y in range(int(min(ys)), int(max(ys)), step)
        for x in range(int(min(xs)), int(max(xs)), step)
    ]


def mist(corners: list[Point]) -> str:
    rng, points = Random(1), _pixels(corners)
    rim = _along(points, 46)
    bank = polygon(points) + "".join(
        oval(x, y, rng.uniform(24, 38), rng.uniform(18, 26)) for x, y in rim
    )
    curl = "M-46 0H14a11 11 0 1 0-11-11M-24 13H40"
    curls = "".join(
        at(x, y, line(curl, "#ffffff", 4.5, 0.75)) for x, y in _scattered(points, 112, rng)
    )
    puffs = "".join(cloud(x, y, 44, 17, 8, rng) for x, y in rim[::3])
    return fill(bank, MIST, 0.62) + clip(bank, curls) + fill(puffs, "#ffffff", 0.5)


def mud(corners: list[Point]) -> str:
    rng, points = Random(2), _pixels(corners)
    rim = _along(points, 34)
    shape = polygon(points) + "".join(
        oval(x, y, rng.uniform(13, 24), rng.uniform(9, 16)) for x, y in rim
    )
    surface = at(2, 8, fill(shape, MUD))
    for index, (x, y) in enumerate(_scattered(points, 50, rng)):
        if index % 5 == 0:
            bubble = inked("M-10 0A10 11 0 0 1 10 0Z", lighter(MUD, 0.2), 1.6, darker(MUD, 0.4))
            bubble += fill(oval(-3, -6, 2.5, 2), "#fff4d8")
            surface += at(x, y, line(oval(0, 0, 19, 7), darker(MUD, 0.2), 2.5) + bubble)
        elif index % 5 == 2:
            surface += fill(oval(x, y, 8, 5) + oval(x + 20, y + 10, 8, 5), darker(MUD, 0.25))
        elif index % 5 == 3:
            surface += line(f"M{x:.1f} {y:.1f}q12-7 24-2t18-2", lighter(MUD, 0.2), 4)
    splashes = "".join(
        oval(x + rng.uniform(-38, 38), y + rng.uniform(-30, 30), 7, 5) for x, y in rim
    )
    body = fill(splashes, darker(MUD, 0.1)) + inked(shape, darker(MUD, 0.2), 3, darker(MUD, 0.45))
    return body + clip(shape, surface)


def spring(corners: list[Point]) -> str:
    rng = Random(3)
    rx, ry = (size / 2 for size in _pixels(corners)[1])
    water = "#7fe0cf"
    body = glow(0, 0, rx * 1.5, "#b5ffd8", 0.5) + fill(
        oval(0, 0, rx, ry), darker(water, 0.15), 0.86
    )
    body += fill(oval(2, 8, rx - 12, ry - 16), water, 0.6) + glow(0, 0, rx * 0.7, "#f2fff4", 0.7)
    body += "".join(
        line(oval(0, 4, rx * size, ry * size), "#f2fffd", 3, 0.6) for size in (0.2, 0.45, 0.7)
    )
    for index in range(24):
        x, y = rx * math.cos(index * math.tau / 24), ry * math.sin(index * math.tau / 24)
        if abs(x) > 56:  # the road runs through from north to south
            stone = oval(x, y, rng.uniform(17, 22), rng.uniform(14, 17))
            body += cel(stone, lighter("#a5ad9c", rng.uniform(0, 0.3)), 4, edge=2.2)
    cross = line("M-9 0H9M0-9V9", "#2f9a62", 11) + line("M-9 0H9M0-9V9", "#f2fff4", 6)
    body += "".join(at(x, y, cross) for x, y in ((-78, -34), (76, -48), (-66, 56), (82, 38)))
    return at(rx, ry, body)


def knoll(grass: str, earth: str) -> str:
    """The pad of a slot on high ground."""
    strata = line("M-44 26v18M-16 36v20M18 36v18M46 24v18", darker(earth, 0.35), 3)
    body = fill(oval(8, 44, 68, 28), INK, 0.22)
    body += cel("M-58-4H58L63 36Q44 62 0 62Q-44 62-63 36Z", lighter(earth, 0.25), 6, strata)
    body += cel(cloud(0, -4, 56, 40, 16, Random(1)), lighter(grass, 0.2), 4, edge=2.5)
    body += inked(oval(0, -4, 39, 27), "#d5d6bc", 2, darker(grass, 0.1))
    return body + line("M-13 0L0-12L13 0M-13 12L0 0L13 12", "#9aa584", 5)


def altar() -> str:
    """The pad of a slot in a shrine's light."""
    angles = [(side + 0.5) * math.tau / 8 for side in range(8)]
    slab = polygon([(56 * math.cos(angle), 48 * math.sin(angle)) for angle in angles])
    body = glow(0, 0, 112, LAMPLIGHT, 0.65) + at(0, 8, inked(slab, darker(RED), 2.5))
    body += inked(slab, RED, 2.5) + at(0, 0, fill(slab, "#ffe9a8"), 0.84)
    return body + line("M-28 0Q0-28 28 0Q0 28-28 0Z", "#d9983c", 4) + fill(oval(0, 0, 9), "#d9983c")
