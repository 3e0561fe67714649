"""Icons for what can be bought, found and worn, and the things that stand on a map."""

from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    IRON,
    ORANGE,
    PAPER,
    PINK,
    RED,
    STEEL,
    SUNLIGHT,
    WHITE,
    WOOD,
    Paint,
    blurred,
    fill,
    glowing_line,
    glowing_shape,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import box, circle, ellipse, star, twinkle
from tools.art.render import INK
from tools.art.rpg_items.icons import blade

CELADON = Paint("#9fe0c4", "#4fa890")
LACQUER = Paint("#c9553a", "#8f3532")


def rice_cake() -> str:
    cake = "M-27 12C-27 -28 27 -28 27 12Q0 22 -27 12Z"
    spots = ((PAPER, 0, -20), (PINK, -24, 10), (GREEN, 24, 10))
    cakes = (
        place(solid(paint, cake, outline=5), line("M-12 -4Q-8 -10 0 -11", WHITE, 4), x=x, y=y)
        for paint, x, y in spots
    )
    return solid(WOOD, ellipse(0, 28, 55, 18)) + "".join(cakes)


def ginseng() -> str:
    root = Paint("#f7dfae", "#d4a56a")
    leaves = (
        place(
            solid(GREEN, "M0 0Q-16 -18 0 -38Q16 -18 0 0Z", outline=4.5, depth=3), y=-22, turn=turn
        )
        for turn in (-68, 68)
    )
    return place(
        *leaves,
        solid(RED, circle(-7, -42, 7), circle(7, -42, 7), circle(0, -51, 7), outline=4.5, depth=3),
        solid(
            root,
            "M0 -26Q22 -24 18 2L36 20L15 14Q20 36 26 54Q6 42 0 26"
            "Q-8 44 -26 54Q-18 34 -15 14L-36 20L-18 2Q-22 -24 0 -26Z",
            outline=5,
        ),
        line("M-9 -8H5M-4 4H9", root.shade, 3.5),
        turn=12,
    )


def tea() -> str:
    steam = tube(
        Paint(WHITE, "#d5d0e4"), "M-16 -26q-10 -11 0 -24M14 -26q-10 -11 0 -24", 6, outline=4
    )
    cup = solid(CELADON, "M-48 -4H48Q46 34 20 42V50H-20V42Q-46 34 -48 -4Z")
    return (
        steam + cup + solid(Paint("#d9a03a", "#a8682a"), ellipse(0, -4, 44, 10), outline=4, depth=3)
    )


def antidote() -> str:
    gourd = solid(GREEN, circle(0, 20, 34), circle(0, -22, 20))
    cross = line("M-13 22H13M0 9V35", WHITE, 10)
    return (
        solid(WOOD, box(-8, -55, 16, 18), outline=5, depth=3)
        + gourd
        + cross
        + tube(RED, "M-18 -9H18L34 -2", 5, outline=3.5)
    )


def revive() -> str:
    """The flower that brings back breath, from the tale of Princess Bari."""
    petal = solid(PINK, "M0 0C-26 -20 -18 -48 0 -62C18 -48 26 -20 0 0Z", outline=4.5)
    petals = (
        place(petal, y=32, turn=turn, scale=size)
        for turn, size in ((-68, 0.9), (68, 0.9), (-34, 1.05), (34, 1.05), (0, 1.15))
    )
    glints = solid(
        GOLD, twinkle(-38, -40, 15, 0.25), twinkle(40, -42, 12, 0.25), outline=3.5, depth=2
    )
    return solid(GREEN, ellipse(0, 38, 42, 13), outline=5) + "".join(petals) + glints


def firecracker() -> str:
    body = (
        solid(RED, box(-18, -18, 36, 72, 6))
        + line("M-15 -4H15M-15 40H15", GOLD.lit, 7)
        + fill(star(12, 5, 5, (0, 18)), GOLD.lit)
    )
    fuse = tube(PAPER, "M0 -22Q-4 -34 4 -42", 4, outline=4)
    return place(fuse, body, solid(GOLD, star(19, 9, 7, (5, -47)), outline=4, depth=3), turn=36)


def sword() -> str:
    return place(blade(), turn=45)


def staff() -> str:
    bells = "".join(
        solid(GOLD, circle(x, y, 13), outline=5, depth=5) + line(f"M{x - 7} {y + 4}h14", INK, 3)
        for x, y in ((0, -54), (-17, -32), (17, -32))
    )
    return place(
        tube(RED, "M0 -14Q24 -4 22 20", 8, outline=4),
        tube(WOOD, "M0 -30V66", 10, outline=5),
        bells,
        turn=40,
    )


def gauntlet() -> str:
    fist = solid(ORANGE, box(-36, -48, 76, 70, 20)) + line(
        "M-16 -48V-24M3 -48V-24M22 -48V-24", INK, 4
    )
    thumb = solid(ORANGE, box(-46, -18, 48, 24, 12), outline=4.5, depth=5)
    return (
        fist
        + thumb
        + solid(STEEL, box(-30, 22, 64, 30, 5))
        + fill("".join(circle(x, 37, 4.5) for x in (-16, 2, 20)), INK)
    )


_VEST = "M-18 -50L0 -26L18 -50L36 -44Q32 -12 46 -6V50H-46V-6Q-32 -12 -36 -44Z"


def vest() -> str:
    quilting = line("M-28 0V46M-14 -8V46M14 -8V46M28 0V46", BLUE.shade, 3)
    return (
        solid(BLUE, _VEST)
        + quilting
        + tube(PAPER, "M-18 -46L0 -22L18 -46M0 -22V48", 6, outline=3)
        + tube(RED, "M-43 20H43", 7, outline=3)
    )


def armour() -> str:
    scales = "".join(f"M-42 {y}" + "q7 14 14 0" * 6 for y in (-2, 32))
    shoulders = solid(
        GOLD,
        "M-24 -48Q-54 -48 -55 -18L-30 -22Z",
        "M24 -48Q54 -48 55 -18L30 -22Z",
        outline=5,
        depth=4,
    )
    return (
        solid(STEEL, _VEST)
        + line(scales, IRON.lit, 3.5)
        + tube(RED, "M-43 20H43", 8, outline=3)
        + shoulders
    )


def charm() -> str:
    """A norigae: a jade ring between a knot and a tassel."""
    tassel = solid(RED, "M-7 18H7L19 55H-19Z", outline=5, depth=3) + line(
        "M-4 34L-7 53M4 34L7 53", RED.shade, 3
    )
    ring = solid(CELADON, circle(0, -8, 30) + circle(0, -8, 12), outline=5)
    return (
        tube(RED, "M0 -34C-26 -60 26 -60 0 -34", 5, outline=4)
        + tassel
        + ring
        + solid(GOLD, box(-9, 18, 18, 10), outline=3, depth=2)
    )


def key() -> str:
    return place(
        solid(
            GOLD,
            circle(0, -36, 26) + circle(0, -36, 11),
            box(-7, -14, 14, 76),
            box(0, 28, 26, 12),
            box(0, 50, 26, 12),
            outline=5,
            depth=5,
        ),
        turn=-45,
        scale=0.9,
    )


def _axe(metal: Paint) -> str:
    head = "M-16 -50H8Q24 -52 34 -66Q52 -34 34 -2Q24 -18 8 -20H-16Z"
    handle = tube(WOOD, "M-2 -56V64", 11, outline=5)
    return place(handle, solid(metal, head, outline=5), x=-6, y=2, turn=24, scale=0.82)


def axe() -> str:
    return _axe(IRON)


def gold_axe() -> str:
    return _axe(GOLD) + solid(PAPER, twinkle(-32, -34, 17, 0.25), outline=3.5, depth=2)


def tally() -> str:
    """A miner's name tag."""
    tag = solid(GOLD, box(-28, -32, 56, 86, 16) + circle(0, -16, 6), outline=5)
    name = line("M-14 4H14M0 -2V18M-12 18H12M-12 32H12M-6 26V42", "#8a5a24", 4.5)
    return tube(RED, "M0 -18C-34 -68 34 -68 0 -18", 5, outline=4) + tag + name


def _coffer() -> str:
    """The box without its lid."""
    feet = solid(LACQUER, box(-46, 40, 20, 11), box(26, 40, 20, 11), outline=4)
    return (
        feet
        + solid(LACQUER, box(-48, 0, 96, 45, 5), outline=4.5)
        + line("M-33 3V42M33 3V42", GOLD.lit, 8)
    )


def chest() -> str:
    lid = solid(LACQUER, "M-50 4V-8Q-50 -32 -28 -32H28Q50 -32 50 -8V4Z", outline=4.5) + line(
        "M-33 -28V1M33 -28V1", GOLD.lit, 8
    )
    clasp = solid(GOLD, circle(0, 7, 14), outline=3.5, depth=3) + line("M0 3V12", INK, 5)
    return _coffer() + lid + clasp


def chest_open() -> str:
    lid = solid(
        LACQUER, "M-46 -12L-51 -42Q-50 -52 -38 -52H38Q50 -52 51 -42L46 -12Z", outline=4.5
    ) + fill(box(-39, -43, 78, 28), "#6a2c34")
    inside = solid(Paint("#35222e", "#35222e"), "M-44 -14H44L48 2H-48Z", outline=4)
    return lid + inside + _coffer() + solid(GOLD, box(-10, 2, 20, 13), outline=3, depth=2)


def door() -> str:
    glints = "".join(
        twinkle(x, y, size, 0.2) for x, y, size in ((0, -14, 27), (-30, -30, 11), (30, -38, 12))
    )
    beam = blurred(fill("M-42 22L-34 -40H34L42 22Z", "#fff2a0"), 7, 0.6)
    return (
        beam
        + fill(ellipse(0, 24, 48, 24), "#fff6c8", 0.7)
        + glowing_line(SUNLIGHT, ellipse(0, 24, 48, 24), 8, 3)
        + glowing_shape(SUNLIGHT, glints, twinkle(0, -14, 18, 0.2))
    )


GOODS = (
    rice_cake,
    ginseng,
    tea,
    antidote,
    revive,
    firecracker,
    sword,
    staff,
    gauntlet,
    vest,
    armour,
    charm,
    key,
    axe,
    gold_axe,
    tally,
)
THINGS = (chest, chest_open, door)
