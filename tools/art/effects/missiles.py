"""Things in flight, pointing right."""

from collections.abc import Callable

from tools.art.effects import props
from tools.art.effects.paint import (
    FIRE,
    GOLD,
    ICE,
    IRON,
    PAPER,
    RED,
    STEEL,
    STONE,
    SUNLIGHT,
    WHITE,
    WOOD,
    blurred,
    fill,
    glowing_shape,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import arc, box, circle, twinkle

SIDE = 128


def arrow() -> str:
    return (
        tube(WOOD, "M-46 0H28", 9, outline=4.5)
        + solid(RED, "M-57 -17H-37L-20 0L-37 17H-57L-47 0Z", outline=4.5, depth=0)
        + fill("M-47 0H-20L-37 17H-57Z", RED.shade)
        + line("M-45 0H-22", PAPER.lit, 4)
        + solid(STEEL, "M58 0L21 -18L28 0L21 18Z", outline=4.5, depth=0)
        + fill("M58 0H28L21 18Z", STEEL.shade)
    )


def stone() -> str:
    return (
        solid(STONE, "M-36 -12L-18 -34L16 -36L38 -12L35 18L10 36L-26 28Z", depth=14)
        + fill("M-27 -11L-14 -27L10 -29L-6 -14Z", "#ece8ea")
        + line("M14 -8L5 3L11 12", STONE.shade, 5)
    )


def bullet() -> str:
    return (
        glowing_shape(SUNLIGHT, "M-56 0L28 -16V16Z", "M-30 0L28 -8V8Z")
        + solid(STEEL, circle(31, 0, 19), outline=5)
        + fill(circle(27, -7, 5), WHITE)
    )


def cannonball() -> str:
    return (
        tube(PAPER, "M-46 -19H-20M-55 2H-20M-42 23H-20", 7, outline=3)
        + solid(IRON, circle(8, 0, 40), depth=15)
        + line(arc(28, 205, 260, (8, 0)), "#d5dcf0", 9)
    )


def rocket() -> str:
    """A singijeon: a paper powder tube with an arrowhead."""
    return (
        glowing_shape(
            FIRE,
            "M-14 -12Q-30 -24 -48 -17L-39 -9L-58 0L-39 9L-48 17Q-30 24 -14 12Z",
            "M-14 -8Q-28 -12 -44 0Q-28 12 -14 8Z",
            halo=2,
        )
        + solid(RED, "M-22 -24L4 -12V12L-22 24L-14 0Z", outline=4.5, depth=4)
        + solid(PAPER, box(-14, -13, 46, 26), outline=4.5)
        + fill("M6 -13h9v26h-9Z", "#2f73d9")
        + solid(RED, "M30 -18Q48 -12 58 0Q48 12 30 18Z", outline=4.5)
    )


def fireball() -> str:
    comet = (
        "M22 -31A31 31 0 0 1 22 31C0 34 -18 24 -40 27Q-32 17 -24 14Q-42 10 -56 -2"
        "Q-38 -3 -26 -11Q-34 -18 -37 -28C-16 -22 0 -33 22 -31Z"
    )
    return (
        glowing_shape(FIRE, comet, "", rim=4, halo=2.5)
        + place(fill(comet, "#ffd840"), x=9, scale=0.68)
        + fill(circle(26, 0, 14), "#fffbe0")
    )


def shard() -> str:
    crystal = "M57 0L8 -23L-30 -14L-54 0L-30 14L8 23Z"
    return (
        solid(ICE, crystal, outline=5, depth=0)
        + fill("M57 0H-54L-30 14L8 23Z", ICE.shade)
        + fill("M57 0H14L8 23Z", "#3a97e6")
        + fill("M57 0H14L8 -23Z", WHITE)
    )


def coin() -> str:
    return place(props.coin(), scale=0.82)


def hammer() -> str:
    return place(props.hammer(), turn=90, scale=0.98)


def moon() -> str:
    crescent = "M-32 -44A50 50 0 1 1 -32 44A45 45 0 0 0 -32 -44Z"
    return place(
        blurred(line(crescent, GOLD.lit, 14), 3, 0.8),
        solid(GOLD, crescent, outline=4, depth=8),
        line(arc(40, -75, -20, (-8, 0)), "#fffbe0", 6),
        glowing_shape(SUNLIGHT, twinkle(-26, 0, 14), twinkle(-26, 0, 9), rim=1.5),
    )


MISSILES: tuple[Callable[[], str], ...] = (
    arrow,
    stone,
    bullet,
    cannonball,
    rocket,
    fireball,
    shard,
    coin,
    hammer,
    moon,
)
