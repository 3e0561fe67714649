"""Outlines and ornaments that several pictures share."""

import re

from tools.art.characters.paint import at, flat, inked, layers, line, solid
from tools.art.characters.palette import BLUE, GOLD, PINK, RED, STRAW, YELLOW
from tools.art.characters.props import orb
from tools.art.characters.shapes import (
    PAIR,
    box,
    mirrored,
    oval,
    placed,
    polar,
    polyline,
    puff,
    ribs,
    tube,
)
from tools.art.render import INK

CELADON = "#7fd0b4"
CLAY = "#a65a36"
INDIGO = "#3d4fb0"
SLATE = "#626a8e"  # for black things, which must show on a dark panel
WATER = "#55c3ff"
DEEP_STRAW = "#b07f35"


def symmetric(half: str) -> str:
    """Closes a half outline that starts and ends at x = 0 with its mirror image."""
    points = [f"{-float(x):g} {y}" for x, y in PAIR.findall(half)][-2::-1]
    back = ""
    for command in reversed(re.findall("[LQC]", half)):
        count = "LQC".index(command) + 1
        back += f" {command}{' '.join(points[:count])}"
        points = points[count:]
    return f"{half}{back}Z"


def paired(path: str) -> str:
    """The path and its mirror image about x = 0."""
    return f"{path} {mirrored(path, 0)}"


def spokes(x: float, y: float, inner: float, outer: float, angles: range) -> str:
    return " ".join(polyline([polar(x, y, inner, a), polar(x, y, outer, a)]) for a in angles)


def rope(knots: str, colour: str = STRAW, twist: str = DEEP_STRAW, every: int = 4) -> str:
    """See `ribs` for the knots."""
    spine = ribs(knots)
    starts = range(0, len(spine) - every, every)
    turns = " ".join(polyline([spine[i].beside(-1), spine[i + every].beside(1)]) for i in starts)
    return solid(tube(knots), colour, line(turns, twist, 2.6))


def weave(colour: str, gap: int = 10, width: float = 2) -> str:
    """A diagonal lattice, as a marking of a solid."""
    strands = " ".join(f"M{x - 70} -70 L{x + 70} 70" for x in range(-120, 121, gap))
    return line(paired(strands), colour, width)


def tassel(x: float, y: float, colour: str = RED, angle: float = 0, scale: float = 1) -> str:
    skirt = inked("M-3 2 Q-8 12 -8 23 Q0 26 8 23 Q8 12 3 2Z", colour)
    threads = line("M-2.5 16 L-3 24 M2.5 16 L3 24", INK, 1.4)
    return at(x, y, skirt, threads, inked(oval(0, 1, 5), GOLD, 2.6), angle=angle, scale=scale)


def coin(x: float, y: float, radius: float, colour: str = GOLD) -> str:
    hole = box(x - radius * 0.26, y - radius * 0.26, radius * 0.52, radius * 0.52, 1)
    return solid(
        oval(x, y, radius), colour, line(oval(x, y, radius * 0.68), "#c9821c", 1.6), flat(hole, INK)
    )


def jingle(x: float, y: float, radius: float) -> str:
    slit = placed("M0 .25 L0 1", x, y, 0, radius)
    return (
        orb(x, y, radius, GOLD)
        + line(slit, INK, 2.4)
        + flat(oval(x, y + radius * 0.25, radius * 0.2), INK)
    )


def swirl(x: float, y: float, radius: float, colours: tuple[str, ...] = (RED, BLUE, YELLOW)) -> str:
    """The three-coloured taegeuk."""
    lobe = "M0 0 C-.5 -.2 -.55 -.95 0 -1 C.77 -1 1.25 -.17 .866 .5 C1.1 0 .42 -.33 0 0Z"
    commas = [flat(placed(lobe, x, y, 120 * i, radius), colour) for i, colour in enumerate(colours)]
    return layers(*commas, line(oval(x, y, radius), INK, 2.6))


def blossom(x: float, y: float, radius: float, colour: str = PINK, heart: str = YELLOW) -> str:
    return inked(puff(x, y, radius, radius, 5), colour, 2) + flat(oval(x, y, radius * 0.32), heart)


def drop(x: float, y: float, height: float, colour: str = WATER) -> str:
    outline = symmetric("M0 -.55 C.12 -.25 .33 -.08 .33 .14 C.33 .33 .18 .45 0 .45")
    return inked(placed(outline, x, y, 0, height), colour, 2.6)


def steam(x: float, y: float, height: float = 22) -> str:
    return line(placed("M0 0 C-.35 -.35 .35 -.6 0 -1", x, y, 0, height), "#e9e4f5", 4.5)


def stick(
    x: float, y: float, length: float, width: float, angle: float, colour: str, *markings: str
) -> str:
    """A rounded bar, upright at angle 0. Its markings are drawn around its centre."""
    bar = box(-width / 2, -length / 2, width, length, min(width / 2, 6))
    return solid(placed(bar, x, y, angle), colour, at(x, y, *markings, angle=angle))
