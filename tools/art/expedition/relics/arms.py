"""Weapons."""

from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BRONZE,
    CREAM,
    ICE,
    JADE,
    ORANGE,
    RED,
    STEEL,
    STRAW,
    WHITE,
    YELLOW,
)
from tools.art.characters.props import bolt
from tools.art.characters.shapes import mirrored, oval, star, thorn, tube
from tools.art.expedition.parts import SLATE, paired, stick
from tools.art.render import INK


def horn_bow() -> str:
    limbs = (
        "4 -64 8, 8 -48 12, -18 -34 17, -26 -16 17, -19 0 16, -26 16 17, -18 34 17, 8 48 12, 4 64 8"
    )
    bands = line("M-40 0 L0 0", WHITE, 15) + line("M-4 -62 L24 -56 M-4 62 L24 56", RED, 20)
    return at(
        0,
        0,
        rod("M10 -50 L30 0 L10 50", CREAM, 2.6),
        solid(tube(limbs), "#e8a23c", bands),
        rod("M36 0 L-44 0", STRAW, 5),
        inked("M22 0 L32 -8 L46 -8 L39 0 L46 8 L32 8Z", JADE, 2.6),
        inked(thorn(-42, 0, 26, 22, -90), STEEL),
        angle=45,
    )


def whistling_arrow() -> str:
    vane = "M2 12 L20 26 L20 56 L2 44Z"
    return at(
        0,
        0,
        inked(vane, RED),
        inked(mirrored(vane, 0), WHITE),
        rod("M0 -20 L0 52", STRAW, 7),
        solid(thorn(0, -44, 28, 24), STEEL),
        solid(
            oval(0, -28, 17, 20),
            CREAM,
            flat(oval(0, -31, 4, 7), INK),
            line("M-18 -16 L18 -16", RED, 4),
        ),
        line(paired("M25 -42 Q32 -28 25 -14 M35 -46 Q46 -26 35 -6"), ICE, 4),
        angle=45,
    )


def thunder_bomb() -> str:
    return layers(
        rod("M18 -32 Q22 -48 36 -42", CREAM, 3),
        solid(oval(-4, 10, 42), SLATE, gloss(-26, -10, 10, -50)),
        stick(14, -27, 13, 28, 26, BRONZE),
        bolt(-4, 12, 58, 8),
        inked(star(42, -42, 17, 7, 0.5), ORANGE, 2.4),
        flat(star(42, -42, 9, 7, 0.5), YELLOW),
    )


RELICS = (horn_bow, whistling_arrow, thunder_bomb)
