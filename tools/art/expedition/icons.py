"""Icons for the parts of an expedition."""

from tools.art.characters.paint import flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    JADE,
    RED,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import FLAME, orb, sparkle
from tools.art.characters.shapes import box, oval, placed, puff, star
from tools.art.expedition.parts import coin, paired, stick, symmetric
from tools.art.render import INK


def expedition() -> str:
    """A map with a route to a flag."""
    sheet = "M-52 -32 L-18 -42 L18 -32 L52 -42 L52 36 L18 46 L-18 36 L-52 46Z"
    land = flat("M-18 -50 L18 -50 L18 50 L-18 50Z", "#e6cd9c") + flat(
        "M-48 -2 L-34 -26 L-25 -12 L-16 -24 L-2 -2Z", JADE
    )
    return layers(
        solid(sheet, CREAM, land),
        line("M-36 26 Q-18 8 -2 20 Q22 34 26 4", RED, 7),
        orb(-36, 26, 8, BLUE),
        solid("M26 -54 L58 -42 L26 -26Z", RED),
        rod("M26 4 L26 -54", WOOD, 4),
    )


def relic() -> str:
    """A lacquer chest."""
    return layers(
        solid(box(-46, -4, 92, 48, 5), "#c23348", line(paired("M48 26 L32 26 L32 46"), GOLD, 6)),
        solid(
            symmetric("M0 -36 L34 -36 Q50 -30 50 -2 L0 -2"),
            RED,
            line(paired("M32 -38 L34 0"), GOLD, 7),
        ),
        solid(puff(0, 2, 20, 20, 6), GOLD),
        orb(0, 2, 8, JADE),
        sparkle(42, -40, 17, WHITE),
    )


def curse() -> str:
    eye = symmetric("M0 -2 Q16 -2 26 16 Q16 32 0 32")
    return (
        solid(placed(FLAME, 0, 52, 0, 1.3, 1.08), VIOLET)
        + inked(eye, YELLOW, 4)
        + flat(oval(0, 15, 6, 14), INK)
    )


def veteran() -> str:
    chevrons = [
        solid(symmetric(f"M0 {y} L42 {y - 22} L42 {y - 2} L0 {y + 21}"), GOLD) for y in (32, 6)
    ]
    return layers(*chevrons, solid(star(0, -30, 29, 5, 0.5), WHITE))


def shop() -> str:
    stripes = flat(
        " ".join(f"M{x * 0.75} -46 L{x * 0.75 + 16} -46 L{x + 21} 0 L{x} 0Z" for x in (-32, 11)),
        WHITE,
    )
    awning = symmetric("M0 -44 L40 -44 L53 -14 Q44 2 32 -12 Q21 2 11 -12 Q6 -5 0 -5")
    return layers(
        rod(paired("M38 -16 L38 24"), WOOD, 6),
        solid(awning, RED, stripes),
        solid(box(-47, 22, 94, 26), WOOD),
        coin(0, 22, 21),
    )


def deed() -> str:
    """A sealed scroll."""
    return layers(
        solid(box(-36, -42, 72, 84, 2), CREAM),
        line("M-20 -2 L-6 12 L20 -20", GREEN, 11),
        stick(0, -42, 92, 15, 90, BLUE),
        stick(0, 42, 92, 15, 90, BLUE),
        solid(puff(30, 30, 19, 19, 9), RED, flat(star(30, 30, 10, 5, 0.5), YELLOW)),
    )


ICONS = (expedition, relic, curse, veteran, shop, deed)
