"""Icons for the things a player earns, spends and fights."""

from collections.abc import Callable

from tools.art.effects import props
from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    PAPER,
    RED,
    STEEL,
    STONE,
    VIOLET,
    WHITE,
    WOOD,
    Paint,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import arc, box, circle, ellipse, twinkle
from tools.art.icons.controls import up
from tools.art.render import INK

BRICK = Paint("#f08656", "#bf4f3a")


def wall() -> str:
    battlement = "M-54 48V-44H-28V-24H-13V-44H13V-24H28V-44H54V48Z"
    return (
        solid(Paint("#ddd6d2", STONE.shade), battlement)
        + line("M-54 -4H54M-54 22H54M-28 -4V22M28 -4V22M0 -22V-4", "#6d6480", 4.5)
        + solid(RED, "M-16 48V24A16 16 0 0 1 16 24V48Z", outline=5, depth=4)
        + line("M0 8V48", INK, 4)
    )


def wave() -> str:
    """A war pennant with the flame-toothed border of Joseon army flags."""
    teeth = (
        "M-36 -44L-8 -52L-10 -42L20 -43L15 -32L42 -31L37 -21L57 -8"
        "L35 0L39 12L14 11L17 25L-10 21L-9 35L-36 29Z"
    )
    return (
        solid(GOLD, teeth, outline=5, depth=4)
        + solid(RED, "M-36 -38Q6 -34 42 -9Q4 12 -36 22Z", outline=0, depth=8)
        + tube(WOOD, "M-41 -42V50", 12)
        + solid(GOLD, circle(-41, -47, 10), outline=5, depth=4)
    )


def draw() -> str:
    """A bokjumeoni, the embroidered New Year's pouch."""
    return (
        solid(RED, "M-18 -22L-34 -48Q-20 -56 -11 -47Q0 -60 11 -47Q20 -56 34 -48L18 -22Z")
        + fill("M-9 -24L-11 -47Q0 -60 11 -47L9 -24Z", BLUE.lit)
        + solid(RED, "M-18 -24C-62 -4 -68 55 0 55S62 -4 18 -24Z", depth=11)
        + fill(circle(0, 20, 21) + box(-7, 13, 14, 14, 1), GOLD.lit)
        + tube(GOLD, "M-22 -22H22M22 -22Q38 -24 46 -12", 9, outline=4.5)
    )


def odds() -> str:
    pips = "".join(fill(circle(x, y, 9.5), INK) for x in (-23, 21) for y in (-23, 21))
    die = solid(Paint(WHITE, "#c3bdd8"), box(-45, -45, 90, 90, 18))
    return place(die, pips, fill(circle(-1, -1, 11), RED.lit), turn=14)


def token() -> str:
    leaf = (
        "M0 0C-12 -12 -27 -22 -25 -38C-23 -54 -4 -55 0 -43C4 -55 23 -54 25 -38C27 -22 12 -12 0 0Z"
    )
    lit_half = "M0 0C-12 -12 -27 -22 -25 -38C-23 -54 -4 -55 0 -43Z"
    turns = range(45, 405, 90)
    blade = line(leaf, INK, 4) + fill(leaf, "#3dbf52") + fill(lit_half, "#86ee68")
    return place(
        tube(GREEN, "M0 0Q-2 40 10 57", 9, outline=5),
        *(place(line(leaf, INK, 12), turn=turn) for turn in turns),
        *(place(blade, turn=turn) for turn in turns),
        y=-4,
    )


def physical() -> str:
    return place(
        tube(RED, "M0 30V56", 13),
        solid(STEEL, "M0 -75L16 -54V26H-16V-54Z", depth=0),
        fill("M0 -75L16 -54V26H0Z", STEEL.shade),
        tube(GOLD, "M-26 28H26", 13),
        solid(GOLD, circle(0, 61, 10), outline=5, depth=4),
        turn=45,
    )


def magic() -> str:
    return (
        solid(VIOLET, circle(0, 0, 52), depth=13)
        + fill(twinkle(0, 0, 43, 0.2), WHITE)
        + fill(twinkle(25, -25, 11), "#ffe9a0")
        + line(arc(42, 205, 243), "#e6d0ff", 7)
    )


def repair() -> str:
    return (
        solid(BRICK, box(-22, 16, 77, 39, 5), depth=9)
        + line("M24 29H40", "#ffc29a", 5)
        + place(props.hammer(), x=-7, y=-7, turn=38, scale=0.88)
    )


def book() -> str:
    pages = "M0 -32Q-22 -48 -48 -40V32Q-22 26 0 40Q22 26 48 32V-40Q22 -48 0 -32Z"
    writing = "M-36 -22V14M-18 -20V4M18 -20V16M36 -22V2"
    return (
        solid(BLUE, box(-56, -30, 112, 78, 6), outline=5)
        + solid(PAPER, pages, outline=4.5, depth=6)
        + line("M0 -32V40", INK, 5)
        + line(writing, "#9a7f68", 7)
    )


def sell() -> str:
    tag = "M0 -62L30 -34V46Q30 52 24 52H-24Q-30 52 -30 46V-34Z" + circle(0, -33, 9)
    return place(solid(RED, tag), x=-2, y=-4, turn=-42, scale=0.98) + place(
        props.coin(), x=22, y=22, scale=0.66
    )


def skull() -> str:
    return (
        solid(PAPER, ellipse(0, -11, 50, 43), box(-28, 10, 56, 44, 10), depth=8)
        + fill(ellipse(-21, -4, 14, 16) + ellipse(21, -4, 14, 16) + "M0 11L8 26H-8Z", INK)
        + line("M-10 40V54M10 40V54", INK, 6)
    )


def interest() -> str:
    stack = ""
    for y in (30, 9, -12):
        stack += solid(
            Paint("#f7b02c", GOLD.shade), f"M-55 {y}v11a35 14 0 0 0 70 0v-11Z", outline=5, depth=3
        )
        stack += solid(GOLD, ellipse(-20, y, 35, 14), outline=0, depth=2)
    return stack + fill("M-27 -16h14l2 8h-18Z", INK) + place(up(), x=25, y=-17, scale=0.68)


def call() -> str:
    horn = "M-55 14C-30 30 0 12 12 -40L52 8C20 56 -36 54 -57 26Z"
    mouth = solid(GOLD, ellipse(0, 0, 35, 15), outline=5, depth=3) + fill(
        ellipse(0, 0, 25, 8), "#7a3d22"
    )
    return place(
        solid(PAPER, horn, depth=9),
        tube(RED, "M-13 15L-3 41", 10, outline=3.5),
        tube(GOLD, "M-52 13L-55 27", 9, outline=4.5),
        place(mouth, x=31, y=-16, turn=50),
        scale=0.97,
    )


ITEMS: dict[str, Callable[[], str]] = {
    "gold": props.coin,
    "wall": wall,
    "wave": wave,
    "draw": draw,
    "odds": odds,
    "token": token,
    "physical": physical,
    "magic": magic,
    "repair": repair,
    "book": book,
    "sell": sell,
    "skull": skull,
    "interest": interest,
    "call": call,
}
