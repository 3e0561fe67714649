"""Icons for Defense's casts and buffs, and for the marks on its enemies."""

from collections.abc import Callable

from tools.art.effects import props
from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    ICE,
    IRON,
    ORANGE,
    PAPER,
    PINK,
    RED,
    STEEL,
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
from tools.art.effects.shapes import DROP, FLAME, arc, box, circle, ellipse, star, twinkle
from tools.art.icons.items import magic, physical, wall
from tools.art.render import INK

_FUR = Paint(WHITE, "#b9c4e0")


def deluge() -> str:
    rings = ((6, 46, 11), (-4, 29, 20), (4, 10, 30), (-3, -11, 40), (0, -34, 51))
    return "".join(
        solid(BLUE, ellipse(x, y, across, 8 + across / 5), outline=5, depth=5)
        + line(
            f"M{x - across * 0.7} {y + 2}Q{x} {y + 6 + across / 5} {x + across / 3} {y + 5}",
            ICE.lit,
            4,
        )
        for x, y, across in rings
    ) + fill(ellipse(0, -38, 34, 7), "#1d4fa8")


def _paw(paint: Paint, outline: float) -> str:
    toes = (ellipse(x, y, 12, 16) for x, y in ((-39, -4), (-15, -28), (15, -28), (39, -4)))
    pad = "M0 0C16 0 20 14 30 24C42 42 26 52 0 45C-26 52 -42 42 -30 24C-20 14 -16 0 0 0Z"
    return solid(paint, *toes, pad, outline=outline, depth=5)


def pounce() -> str:
    claws = "".join(
        place(
            solid(GOLD, "M-8 0Q-7 -16 0 -27Q7 -16 8 0Z", outline=4, depth=3), x=x, y=y, turn=x / 2
        )
        for x, y in ((-41, -12), (-16, -36), (16, -36), (41, -12))
    )
    stripes = line("M-24 27L-12 31M24 27L12 31M0 8V20", INK, 5)
    return place(claws, _paw(_FUR, 5), stripes, y=7, scale=0.96)


def sunfall() -> str:
    trail = place(line(FLAME, INK, 10), props.fire(), x=7, y=-7, turn=45, scale=1.04)
    sun = solid(ORANGE, star(40, 30, 12), outline=4.5) + solid(GOLD, circle(0, 0, 25), outline=0)
    return trail + place(sun, fill(twinkle(-5, -5, 14), WHITE), x=-15, y=15)


def gamble() -> str:
    """The sticks of yut, thrown."""
    crosses = "".join(f"M-5 {y - 5}L5 {y + 5}M5 {y - 5}L-5 {y + 5}" for y in (-27, -4, 19))
    body = box(-12, -47, 24, 90, 11)
    marked = solid(WOOD, body, outline=5, depth=5) + line(crosses, INK, 4)
    plain = solid(PAPER, body, outline=5, depth=5) + fill(circle(0, -28, 6), RED.shade)
    return (
        place(marked, x=-25, y=2, turn=-24)
        + place(marked, x=25, y=2, turn=24)
        + place(plain, y=-6)
        + place(props.coin(), y=32, scale=0.48)
    )


def bounty() -> str:
    """A pig's face on a wanted poster."""
    ears = ("M-28 -6L-31 -32L-8 -22Z", "M28 -6L31 -32L8 -22Z")
    return place(
        solid(PAPER, "M-45 -52H45V52L28 46L12 53L-8 46L-26 53L-45 47Z", outline=5),
        solid(GOLD, *ears, ellipse(0, 2, 32, 28), outline=4, depth=5),
        solid(PINK, ellipse(0, 11, 14, 10), outline=3, depth=3),
        fill(ellipse(-5, 11, 2.5, 4) + ellipse(5, 11, 2.5, 4), INK),
        line("M-20 -10L-9 -5M20 -10L9 -5", INK, 5),
        solid(RED, circle(0, -48, 8), outline=4, depth=3),
        turn=-5,
    )


def wall_guard() -> str:
    arrow = tube(WOOD, "M0 30V-28", 7, outline=4) + solid(
        STEEL, "M0 -52L14 -22L0 -27L-14 -22Z", outline=4, depth=4
    )
    arrows = (place(arrow, x=x, y=abs(x) / 4 - 5, turn=x * 0.7) for x in (-24, 24, 0))
    return "".join(arrows) + place(wall(), y=24, scale=0.7)


def elite() -> str:
    crown = "M-42 40L-53 -26L-24 -2L0 -44L24 -2L53 -26L42 40Z"
    tips = "".join(
        solid(GOLD, circle(x, y, 8), outline=4, depth=3)
        for x, y in ((-50, -28), (0, -46), (50, -28))
    )
    return (
        solid(Paint("#f08cff", "#b344e0"), crown, depth=9)
        + tips
        + solid(GOLD, box(-45, 30, 90, 18, 6), outline=5, depth=4)
        + fill(twinkle(0, 6, 19, 0.2), WHITE)
    )


def move() -> str:
    head = "M0 -56L21 -30H9V-9H-9V-30H-21Z"
    turns = range(0, 360, 90)
    return (
        "".join(place(line(head, INK, 11), turn=turn) for turn in turns)
        + "".join(
            place(fill(head, ICE.lit), fill("M0 -56L21 -30H9V-9H0Z", ICE.shade), turn=turn)
            for turn in turns
        )
        + solid(GOLD, circle(0, 0, 13), outline=4, depth=4)
    )


def alarm() -> str:
    sign = solid(RED, "M0 -50L54 46H-54Z", outline=7, depth=8)
    return sign + line("M0 -16V14", WHITE, 13) + fill(circle(0, 33, 7.5), WHITE)


def _seal(rim: Paint, sign: str) -> str:
    """The kind of damage that is void, struck out."""
    return (
        solid(rim, circle(0, 0, 54), outline=5)
        + place(sign, scale=0.8)
        + tube(RED, circle(0, 0, 54) + "M-37 -37L37 37", 8, outline=3)
    )


def iron_seal() -> str:
    return _seal(PAPER, physical())


def mirror_seal() -> str:
    return _seal(Paint(WHITE, "#e3ccff"), magic())


def rice_cake() -> str:
    cakes = ((0, -16, PINK), (-24, 14, GREEN), (24, 14, Paint(WHITE, PAPER.shade)))
    return solid(WOOD, "M-56 28H56Q44 52 0 52T-56 28Z", outline=5) + "".join(
        place(solid(paint, "M-28 14Q-28 -26 0 -26T28 14Q0 24 -28 14Z", outline=5), x=x, y=y)
        for x, y, paint in cakes
    )


def soaked() -> str:
    return place(
        solid(BLUE, DROP, outline=5), line(arc(17, 110, 190, (0, 20)), WHITE, 7), scale=1.1
    )


def mauled() -> str:
    cuts = (
        place(solid(RED, f"M0 {-tip}Q20 0 0 {tip}Q-8 0 0 {-tip}Z", outline=5, depth=3), x=x)
        for x, tip in ((-31, 42), (-3, 58), (25, 42))
    )
    return place(*cuts, turn=28)


def stalking() -> str:
    return _paw(ORANGE, 6)


def fed_on_fire() -> str:
    fire = place(line(FLAME, INK, 13), props.fire(), y=-14, scale=0.8)
    return (
        fire
        + solid(STEEL, "M-52 6H52Q46 52 0 52T-52 6Z", outline=5)
        + line("M-42 22H42", BLUE.shade, 6)
    )


def dread() -> str:
    eye = solid(VIOLET, "M-56 -22Q-4 -34 56 -4Q36 44 -8 36Q-50 28 -56 -22Z", depth=8)
    iris = solid(GOLD, circle(-2, 4, 24), outline=3, depth=4) + fill(ellipse(-2, 4, 7, 21), INK)
    return eye + iris + tube(IRON, "M-52 -32Q0 -38 52 -10", 9, outline=5)


ABILITIES: dict[str, Callable[[], str]] = {
    draw.__name__: draw
    for draw in (
        *(deluge, pounce, sunfall, gamble, bounty, wall_guard),
        *(elite, move, alarm),
        *(iron_seal, mirror_seal, rice_cake, soaked, mauled, stalking, fed_on_fire, dread),
    )
}
