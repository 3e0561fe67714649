"""Instruments and bells."""

from tools.art.characters.faces import beast_eye
from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BRONZE,
    CREAM,
    GOLD,
    ICE,
    JADE,
    RED,
    STEEL,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import orb, scales, studs
from tools.art.characters.shapes import leaf, oval, polar
from tools.art.expedition.parts import WATER, paired, spokes, stick, swirl, symmetric
from tools.art.render import INK


def calming_flute() -> str:
    holes = [flat(oval(0, y, 3.6), INK) for y in (-44, -14, -2, 10, 22)]
    bands = line("M-10 -54 L10 -54 M-10 -29 L10 -29 M-10 36 L10 36 M-10 52 L10 52", GOLD, 5)
    wave = "M-14 50 C-2 46 2 14 28 12 C44 12 50 26 44 32 C36 24 28 32 34 40 Q42 46 52 44 L52 52Z"
    return layers(
        solid(wave, WATER, line("M8 26 Q22 6 42 18", WHITE, 5)),
        stick(0, -2, 128, 19, 48, JADE, bands, *holes),
        rod("M-30 -24 L-30 -48 L-18 -43", YELLOW, 3),
        inked(oval(-36, -23, 8, 6, -20), YELLOW, 2.8),
    )


def warning_drum() -> str:
    return layers(
        rod("M-20 26 L-32 52 M20 26 L32 52 M-26 42 L26 42", WOOD, 6),
        solid(oval(0, -6, 41), RED),
        solid(oval(0, -6, 29), CREAM),
        swirl(0, -6, 18),
        *(flat(oval(*polar(0, -6, 35, a), 2.6), YELLOW) for a in range(0, 360, 30)),
        line(paired(spokes(0, -6, 50, 61, range(36, 77, 20))), YELLOW, 5),
    )


def wind_chime() -> str:
    fish = "M-24 0 Q-6 -18 14 -3 L26 -11 L23 0 L26 11 L14 3 Q-6 18 -24 0Z"
    return at(
        0,
        0,
        rod(oval(0, -50, 6), BRONZE, 2.5),
        rod("M0 -6 L0 26", STEEL, 2),
        solid(
            symmetric("M0 -44 C22 -44 20 -20 25 -10 L31 0 Q22 6 15 0 Q8 8 0 4"),
            "#4fb39a",
            line("M-26 -14 Q0 -8 26 -14", GOLD, 4),
            studs("-9 -28, 0 -27, 9 -28", GOLD, 2.6),
        ),
        at(
            2,
            36,
            solid(fish, GOLD, line("M-8 -7 Q-3 0 -8 7", INK, 2)),
            flat(oval(-14, -1, 2), INK),
            scale=1.2,
        ),
        angle=-12,
    ) + line("M34 -24 Q50 -20 50 -32 M36 -10 Q58 -4 54 8 M-48 10 Q-40 18 -28 17", ICE, 4)


def wooden_fish() -> str:
    body = "M-50 -8 C-40 -32 6 -30 32 -6 L32 10 C6 38 -36 38 -48 18 L-34 6Z"
    return layers(
        rod("M-20 -20 L-4 -46 L16 -14", STRAW, 2.5),
        solid(
            "M26 0 Q36 -26 56 -28 Q48 -10 48 2 Q48 14 56 30 Q36 28 26 6Z",
            RED,
            line("M34 -2 L48 -16 M34 6 L48 18", GOLD, 2.6),
        ),
        solid("M-14 -22 L0 -36 L4 -26 L16 -29 L22 -10Z", GOLD),
        orb(-47, 5, 9, RED),
        solid(
            body,
            "#35b08a",
            flat(oval(-6, 34, 44, 13), "#ffc98a"),
            scales(-12, -14, 4, 4, YELLOW, 12),
            line("M-18 -26 Q-4 2 -18 30", RED, 6),
        ),
        beast_eye(-29, -9, 7.5, GOLD),
        solid(leaf(-10, 18, 30, 17, 140), RED),
    )


def small_gong() -> str:
    return layers(
        rod("M-26 -34 Q-18 -62 4 -42", RED, 4),
        solid(oval(-2, 0, 43), BRONZE),
        solid(
            oval(-8, -2, 40, 41),
            GOLD,
            line(oval(-8, -2, 28) + oval(-8, -2, 15), "#dc9424", 2.6),
            gloss(-26, -22, 10, -45),
        ),
        rod("M14 14 L46 46", WOOD, 5),
        solid(oval(12, 12, 13, 9, -45), CREAM),
        line(spokes(-4, 0, 52, 62, range(40, 81, 20)), YELLOW, 4.5),
    )


def hourglass_drum() -> str:
    waist = (
        "M-38 -28 C-12 -28 -12 -8 0 -8 C12 -8 12 -28 38 -28 L38 28 C12 28 12 8 0 8 "
        "C-12 8 -12 28 -38 28Z"
    )
    return at(
        0,
        0,
        solid(oval(-38, 0, 11, 38), CREAM),
        solid(waist, RED, line("M0 -10 L0 10", GOLD, 7)),
        rod("M-36 -34 L36 -24 M-36 34 L36 24 M-33 -12 L36 -34 M-33 12 L36 34", WHITE, 1.6),
        solid(oval(38, 0, 16, 39), CREAM, flat(oval(39, 0, 8, 23), "#e6c890")),
        angle=-18,
    )


RELICS = (calming_flute, warning_drum, wind_chime, wooden_fish, small_gong, hourglass_drum)
