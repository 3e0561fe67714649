"""Games of the holidays."""

from tools.art.characters.paint import at, flat, layers, line, rod, solid
from tools.art.characters.palette import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    ICE,
    ORANGE,
    PINK,
    RED,
    SKIN,
    STEEL,
    STRAW,
    VIOLET,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import orb
from tools.art.characters.shapes import box, oval, spiral, tube
from tools.art.expedition.parts import DEEP_STRAW, SLATE, stick, symmetric
from tools.art.render import INK


def yut_sticks() -> str:
    crosses = line(
        " ".join(f"M-4 {y - 5} L4 {y + 5} M4 {y - 5} L-4 {y + 5}" for y in (-24, 0, 24)), INK, 2.8
    )
    return layers(
        stick(-36, 4, 86, 20, -14, WOOD, crosses),
        stick(-12, -6, 86, 20, -4, CREAM, flat(oval(0, -26, 4.6), RED)),
        stick(37, -2, 86, 20, 15, WOOD, crosses),
        stick(12, 8, 86, 20, 6, "#e0a566", crosses),
    )


def spinning_top() -> str:
    rings = (
        flat(oval(0, -22, 29, 12), BLUE)
        + flat(oval(0, -22, 19, 7.5), YELLOW)
        + flat(oval(0, -22, 8, 3.4), RED)
    )
    return layers(
        line("M-32 38 C-56 52 44 60 36 40 M-50 -6 Q-56 12 -40 20 M52 4 Q54 18 42 24", ICE, 4),
        at(
            0,
            0,
            orb(0, 43, 5, STEEL),
            solid(
                symmetric("M0 -22 L39 -22 L39 0 Q26 26 0 43"),
                "#e0a566",
                line("M-42 -6 Q0 20 42 -6", GREEN, 6),
            ),
            solid(oval(0, -22, 39, 17), RED, rings),
            angle=14,
        ),
    )


def shuttlecock() -> str:
    strands = (
        (-50, 14, VIOLET),
        (50, 14, GREEN),
        (-48, -20, BLUE),
        (48, -20, ORANGE),
        (-22, -42, PINK),
        (22, -42, YELLOW),
    )
    plume = [
        solid(
            tube(f"0 30 5, {x * 0.3} {y * 0.6 + 2} 16, {x * 0.66} {y * 0.95 - 2} 20, {x} {y} 13"),
            colour,
        )
        for x, y, colour in strands
    ]
    return at(
        0, 0, *plume, solid(oval(0, 40, 22, 12), GOLD), solid(box(-9, 22, 18, 17), RED), angle=14
    )


def seesaw_plank() -> str:
    jumper = layers(
        solid(tube("-10 -26 9, -25 -24 9, -32 -12 5"), SLATE),
        rod("M-23 -10 L0 -2 L25 -14", YELLOW, 7),
        solid(symmetric("M0 -2 L9 -2 Q23 8 25 24 Q12 30 0 30"), RED),
        solid(oval(0, -22, 17), SKIN, flat(oval(-3, -36, 21, 11), SLATE)),
        line("M-6 -18 Q-3 -22 0 -18 M6 -18 Q9 -22 12 -18", INK, 2.2),
    )
    return layers(
        solid(oval(0, 46, 21, 14), STRAW, line(spiral(0, 47, 10), DEEP_STRAW, 2.6)),
        stick(0, 28, 112, 17, 78, "#e0a566", line("M-9 -44 L9 -44 M-9 44 L9 44", BLUE, 10)),
        at(16, -22, jumper, angle=8),
        line("M-44 20 Q-44 0 -32 -12 M-30 18 Q-30 8 -24 2", ICE, 4.5),
    )


RELICS = (yut_sticks, spinning_top, shuttlecock, seesaw_plank)
