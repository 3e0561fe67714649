"""Instruments that measure the weather, the hours and the sky."""

from tools.art.characters.paint import flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BRONZE,
    CREAM,
    GOLD,
    ICE,
    RED,
    STONE,
    WHITE,
    WINE,
    YELLOW,
)
from tools.art.characters.shapes import box, oval, placed, polyline, star
from tools.art.expedition.parts import SLATE, WATER, drop, jingle, paired, stick, symmetric
from tools.art.render import INK


def rain_gauge() -> str:
    return layers(
        solid(
            box(-28, 24, 56, 28, 3),
            STONE,
            line("M-12 36 L-12 46 M0 36 L0 46 M12 36 L12 46", SLATE, 3),
        ),
        solid(box(-35, 18, 70, 11, 3), "#d5d6de"),
        solid(
            box(-19, -30, 38, 49, 3),
            BRONZE,
            line("M-20 -10 Q0 -4 20 -10 M-20 4 Q0 10 20 4", INK, 2.6),
        ),
        inked(oval(0, -30, 20, 7), WATER, 3.6),
        drop(-38, -18, 24),
        drop(38, -6, 24),
        drop(-14, -52, 18),
        drop(30, -44, 22),
    )


def sundial() -> str:
    grid = "M-38 -16 Q0 10 38 -16 M-30 -26 Q0 -6 30 -26 " + paired(
        "M10 -34 Q18 -18 12 4 M24 -30 Q34 -18 26 0"
    )
    return layers(
        rod(paired("M36 6 Q48 26 32 44") + " M0 20 L0 46 M-42 46 L42 46", "#3f9c88", 6),
        solid(symmetric("M0 -14 L48 -14 C46 18 24 30 0 30"), "#3f9c88"),
        solid(oval(0, -14, 53, 27), BRONZE),
        solid(
            oval(0, -14, 41, 18),
            "#ffe9a8",
            line(grid, BRONZE, 2),
            flat("M-4 -2 L30 -24 L4 4Z", BARK),
        ),
        inked("M-9 0 L-18 -40 L3 -1Z", RED),
        inked(star(36, -48, 16, 8, 0.65), YELLOW, 2.4),
    )


def water_clock() -> str:
    def pot(x: float, y: float, scale: float) -> str:
        body = placed(symmetric("M0 -16 L18 -16 C28 -2 22 14 12 18 L0 18"), x, y, 0, scale)
        return solid(body, "#4fb39a") + inked(oval(x, y - 16 * scale, 19 * scale, 5), WATER)

    return layers(
        solid(
            "M-52 -12 L-16 -12 L-16 22 L16 22 L16 50 L-52 50Z",
            RED,
            line("M-52 22 L-16 22 L-16 50", WINE, 3),
        ),
        stick(36, -16, 56, 9, 0, CREAM, line("M-4 -18 L1 -18 M-4 -8 L1 -8 M-4 2 L1 2", INK, 2)),
        solid(box(22, 4, 28, 46), BRONZE, line("M22 16 L50 16 M22 38 L50 38", INK, 2.4)),
        pot(-32, -32, 1.1),
        pot(-1, 7, 0.8),
        rod("M-10 -32 Q2 -32 2 -9 M15 0 Q26 -8 28 4", WATER, 4),
        jingle(36, -46, 10),
    )


def star_chart() -> str:
    dipper = ((-24, -12), (-12, -16), (-4, -8), (3, 0), (2, 14), (18, 17), (23, 2))
    sky = layers(
        inked(oval(0, 0, 34), "#27307c", 0),
        line(oval(0, 0, 34), GOLD, 2.4),
        line(polyline([*dipper, dipper[3]]), ICE, 2),
        *(flat(star(x, y, 6.5, 4, 0.5), YELLOW) for x, y in dipper),
        flat(oval(14, -20, 2.4) + oval(-16, 14, 2.4), WHITE),
    )
    rollers = [stick(0, y, 100, 8, 90, GOLD) + stick(0, y, 84, 13, 90, CREAM) for y in (-45, 45)]
    return layers(solid(box(-40, -44, 80, 88, 1), "#4a62d0", sky), *rollers)


RELICS = (rain_gauge, sundial, water_clock, star_chart)
