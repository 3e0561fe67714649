"""Objects that both the effects and the icons show, each about 110 units across."""

from tools.art.effects.paint import (
    FIRE,
    GOLD,
    ICE,
    RED,
    STEEL,
    WHITE,
    WOOD,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import FLAME, arc, box, circle, polar, polyline
from tools.art.render import INK


def coin() -> str:
    """A yeopjeon: round, with a square hole and a mark on each side of it."""
    marks = "".join(place(line("M-7 -31H7", "#b9691a", 6), turn=90 * side) for side in range(4))
    return (
        solid(GOLD, circle(0, 0, 52) + box(-15, -15, 30, 30, 2))
        + line(circle(0, 0, 42), GOLD.shade, 4)
        + line(box(-15, -15, 30, 30, 2), INK, 5)
        + marks
        + line(arc(46, 195, 250), "#fff8d0", 6)
    )


def hammer() -> str:
    """Head up."""
    return (
        tube(WOOD, "M0 -10V50", 15)
        + tube(RED, "M0 36V50", 16, outline=5)
        + solid(STEEL, box(-36, -46, 72, 40, 7), depth=10)
        + solid(GOLD, box(-9, -49, 18, 46), outline=4, depth=5)
    )


def fire() -> str:
    return (
        fill(FLAME, FIRE.rim)
        + place(fill(FLAME, FIRE.body), y=9, scale=0.76)
        + place(fill(FLAME, FIRE.core), y=24, scale=0.42)
    )


def snowflake(ink: str = INK) -> str:
    arms = ""
    for angle in range(30, 390, 60):
        fork = polar(29, angle)
        arms += polyline([(0, 0), polar(51, angle)])
        arms += polyline([polar(17, angle - 55, fork), fork, polar(17, angle + 55, fork)])
    return (
        line(arms, ink, 21)
        + line(arms, ICE.shade, 11)
        + line(arms, ICE.lit, 6)
        + fill(circle(0, 0, 11), WHITE)
    )
