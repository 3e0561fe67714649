"""Skies, ground, trees and buildings for the events' pictures, which are 400 by 220."""

import random

from tools.art.characters.paint import at, flat, line, rod, solid, stretched
from tools.art.characters.palette import BARK, BLUE, STONE, STRAW, WOOD, YELLOW
from tools.art.characters.shapes import box, oval, puff, star, thorn
from tools.art.expedition.parts import CLAY, DEEP_STRAW, paired, symmetric
from tools.art.render import INK
from tools.art.scenes.landscape import gradient, mountains
from tools.art.terrain.svg import glow

FRAME = box(0, 0, 400, 220, 0)
NIGHT = ("#1b1a4a", "#3c3480", "#7a4f9e")
DUSK = ("#5a3f96", "#ee7f78", "#ffd08a", "#ffd08a")
DAY = ("#62b8f5", "#bfe9fa", "#fff3cf")


def sky(colours: tuple[str, ...]) -> str:
    return gradient("sky", FRAME, colours)


def stars() -> str:
    dice = random.Random(3)
    spots = [(dice.uniform(0, 400), dice.uniform(4, 110), 1.6 + i % 3) for i in range(30)]
    return flat(" ".join(star(x, y, radius) for x, y, radius in spots), "#fff3cf", 0.8)


def peaks(top: float, colour: str, mist: str, shift: float = 0) -> str:
    heights = (50, 6, 44, 22, 62, 30, 52, 0, 40, 16, 50)
    skyline = [(shift - 60 + 54 * index, top + height) for index, height in enumerate(heights)]
    return mountains("peaks" + colour[1:], skyline, 220, colour, mist)


def ground(top: float, far: str, near: str) -> str:
    edge = f"M-10 {top + 6} Q120 {top - 10} 240 {top} Q330 {top + 6} 410 {top - 4}"
    return gradient("ground", f"{edge} L410 230 L-10 230Z", (far, near)) + line(edge, INK, 2.4)


def shadow(x: float, y: float, reach: float) -> str:
    return flat(oval(x, y, reach, reach * 0.17), INK, 0.3)


def standing(x: float, y: float, scale: float, *parts: str, facing: int = 1) -> str:
    """Stands a figure whose feet are at (100, 200), as the characters' are, on (x, y)."""
    return at(x, y, at(-100, -200, stretched(facing, 1, *parts)), scale=scale)


def tufts(colour: str, *spots: tuple[float, float]) -> str:
    blades = (thorn(x + tilt / 7, y, 15, 5, tilt) for x, y in spots for tilt in (-30, 0, 30))
    return flat(" ".join(blades), colour)


def pine(x: float, y: float, scale: float, needles: str = "#2f8f68", bark: str = CLAY) -> str:
    crowns = ((-36, -104, 38, 15), (40, -122, 42, 16), (-4, -150, 46, 18))
    return at(
        x,
        y,
        rod("M4 -80 L-34 -100 M0 -104 L38 -118", bark, 6),
        solid(
            "M-22 6 C-4 -14 -22 -34 -10 -60 Q4 -90 -9 -144 L1 -144 Q22 -90 8 -58 "
            "C-2 -34 8 -12 22 6 Q0 10 -22 6Z",
            bark,
        ),
        *(solid(puff(*crown, 10), needles) for crown in crowns),
        scale=scale,
    )


def lantern(x: float, y: float, scale: float = 1) -> str:
    """The red and blue silk lantern."""
    shade = solid(
        box(-10, 0, 20, 28, 5),
        "#ff6a4a",
        flat(box(-10, 17, 20, 11, 0), BLUE),
        flat(oval(0, 10, 5, 7), YELLOW),
    )
    return at(
        x, y, glow(0, 14, 42, "#ffc860", 0.7), line("M0 -8 L0 0", INK, 2.4), shade, scale=scale
    )


def cottage(x: float, y: float, scale: float = 1) -> str:
    """A thatched house, with the middle of its threshold at (x, y)."""
    lattice = (
        " ".join(f"M{u} -66 L{u} -10" for u in (12, 30, 48, 66))
        + " M-70 -52 L70 -52 M-70 -26 L70 -26"
    )
    doors = [
        solid(box(u, -66, 56, 56, 1), "#ffe08a", at(u - 11, 0, line(lattice, WOOD, 2)))
        for u in (-66, 10)
    ]
    straws = line(
        " ".join(f"M{u * 0.6} -124 Q{u} -104 {u} -72" for u in range(-90, 91, 20)), DEEP_STRAW, 1.8
    )
    return at(
        x,
        y,
        solid(box(-84, -80, 168, 78, 0), "#e8c79a"),
        *doors,
        rod(paired("M82 -78 L82 -6") + " M0 -78 L0 -6", BARK, 5),
        solid(box(-96, -8, 192, 12, 3), STONE),
        solid(symmetric("M0 -132 C60 -132 100 -112 108 -76 Q60 -66 0 -68"), STRAW, straws),
        scale=scale,
    )


def ripples(colour: str, *spots: tuple[float, float, float]) -> str:
    return line(" ".join(f"M{x} {y} L{x + length} {y}" for x, y, length in spots), colour, 2.4)
