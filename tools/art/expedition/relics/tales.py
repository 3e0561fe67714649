"""Wonders from folk tales."""

from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BLUE,
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    ICE,
    IRON,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STONE,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import club, dragon_head, flame, orb, sparkle
from tools.art.characters.shapes import (
    leaf,
    mirrored,
    oval,
    placed,
    polar,
    puff,
    spiral,
    star,
    tube,
)
from tools.art.expedition.parts import (
    INDIGO,
    SLATE,
    coin,
    drop,
    paired,
    rope,
    stick,
    symmetric,
    weave,
)
from tools.art.render import INK


def goblin_club() -> str:
    return layers(
        at(
            -32,
            34,
            club(72, 38, "#d9793a", YELLOW),
            rod("M-7 -4 L7 -4", RED, 5),
            rod(oval(0, 21, 7), GOLD, 3),
            angle=42,
        ),
        coin(34, 36, 12),
        sparkle(-34, -28, 13),
    )


def goblin_cap() -> str:
    """The cap of invisibility, with the red patch that gave its wearer away."""
    stitches = line("M8 6 L14 12 M22 -2 L23 5 M36 8 L30 12 M14 27 L10 31 M31 24 L36 28", CREAM, 2.4)
    return layers(
        *(solid(tube(f"{s * 30} -6 17, {s * 46} -18 13, {s * 47} -40 2"), CREAM) for s in (-1, 1)),
        solid(symmetric("M0 -48 Q14 -36 28 -38 L36 20 L0 20"), "#6748b8", weave("#8467d6")),
        solid(
            symmetric("M0 -20 Q16 -6 36 -12 L41 36 Q22 46 0 46"),
            "#9370ee",
            weave("#ad90fa"),
            line("M-44 33 Q0 50 44 33", GOLD, 8),
        ),
        inked("M11 4 L32 2 L34 24 L13 27Z", RED),
        stitches,
    )


def golden_axe() -> str:
    blade = "M-14 -38 L8 -38 Q24 -40 36 -56 Q60 -22 36 14 Q24 -8 8 -10 L-14 -10Z"
    head = solid(
        blade,
        GOLD,
        line("M34 -56 Q56 -22 34 14", "#fff3b0", 11),
        line(spiral(18, -24, 8), "#c9821c", 2.6),
    )
    haft = stick(-2, 4, 104, 13, 0, RED, line("M-8 30 L8 30 M-8 40 L8 40", GOLD, 5))
    return at(-6, 0, haft, head, angle=22) + sparkle(-34, -26, 14) + sparkle(26, 42, 10)


def silver_axe() -> str:
    blade = "M14 -40 L-10 -40 L-42 -48 Q-54 -20 -40 8 L-26 4 Q-22 -14 -8 -14 L14 -14Z"
    head = solid(
        blade, STEEL, line("M-40 -50 Q-51 -20 -38 10", WHITE, 12), inked(oval(1, -27, 4), BLUE, 2)
    )
    haft = stick(1, 2, 104, 13, 0, BLUE, line("M-8 28 L8 28 M-8 38 L8 38", WHITE, 5))
    return at(6, 0, haft, head, angle=-22) + drop(40, -18, 22) + drop(-20, 42, 20)


def swallow() -> str:
    """In flight to the right, with its beak at (44, -12)."""
    blue = "#4a68d8"
    return layers(
        solid("M6 -14 Q4 -42 22 -56 Q28 -34 22 -14Z", INDIGO),
        solid("M-8 -10 L-58 -10 L-32 4 L-50 26 L-4 8Z", blue),
        inked("M34 -20 L50 -12 L34 -7Z", GOLD, 2.6),
        solid(
            "M-22 -2 Q0 -14 12 -24 C26 -36 44 -22 36 -6 C28 16 -4 18 -22 -2Z",
            blue,
            flat(oval(12, 9, 30, 13, -12), WHITE),
            flat(oval(33, -6, 11, 8), RED),
        ),
        solid(
            "M12 -10 Q6 -44 -40 -52 Q-32 -38 -24 -32 L-28 -28 Q-18 -8 -2 -2Z",
            blue,
            line("M-20 -32 L-6 -22", ICE, 2.4),
        ),
        inked(oval(26, -19, 4.4), WHITE, 1.4),
        flat(oval(27, -19, 2.4), INK),
    )


def swallow_seed() -> str:
    seed = solid(leaf(36, 4, 50, 36, 192), YELLOW, line("M33 18 L29 40", BRONZE, 2.6))
    return at(-4, -4, swallow(), angle=14, scale=0.92) + seed + sparkle(-4, 40, 11)


def split_gourd() -> str:
    rind = "#b9e07a"
    lid = (
        "M-30 4 L-20 10 L-10 3 L0 10 L10 3 L20 10 L30 4 Q28 -12 12 -18 "
        "C22 -44 -22 -44 -12 -18 Q-28 -12 -30 4Z"
    )
    bowl = "M-44 8 L-30 18 L-16 10 L0 20 L16 10 L30 18 L44 8 C48 66 -48 66 -44 8Z"
    return layers(
        coin(-8, -18, 13),
        coin(-26, 2, 15),
        coin(24, 6, 14),
        coin(0, 4, 16),
        solid(bowl, rind, line(paired("M18 20 Q18 38 10 54"), "#7dbb52", 3)),
        at(30, -20, rod("M0 -36 Q0 -46 -10 -46", GREEN, 4), solid(lid, rind), angle=38),
        sparkle(-34, -30, 14),
    )


def magic_millstone() -> str:
    def stone(y: float, rx: float, colour: str) -> str:
        side = symmetric(f"M0 {y} L{rx} {y} L{rx} {y + 20} C{rx} {y + 30} 20 {y + 35} 0 {y + 35}")
        pits = flat(oval(-24, y + 22, 2.4) + oval(-8, y + 27, 2) + oval(16, y + 23, 2.6), IRON)
        return solid(side, colour, pits) + solid(oval(0, y, rx, 14), "#d5d6de")

    return layers(
        stone(8, 47, "#9498ab"),
        stone(-16, 40, STONE),
        inked(oval(4, -16, 11, 5), COAL, 2.6),
        stick(-26, -34, 40, 12, 0, WOOD),
        solid("M20 20 Q28 14 34 18 Q38 38 54 50 Q26 58 0 50 Q18 40 20 20Z", WHITE),
        sparkle(32, -42, 11, WHITE),
    )


def dried_persimmon() -> str:
    def fruit(x: float, y: float) -> str:
        body = placed(symmetric("M0 -18 C30 -26 32 16 0 26"), x, y)
        creases = line(placed("M-11 -4 Q-13 8 -6 16 M8 -2 Q11 8 5 17", x, y), "#cf4f1c", 2.6)
        sugar = flat(oval(x - 15, y - 4, 2) + oval(x, y + 6, 2) + oval(x + 15, y, 1.6), CREAM)
        return solid(body, ORANGE, creases, sugar) + inked(
            placed(star(0, 0, 15, 4, 0.5), x, y - 17, 0, 1, 0.6), "#7b9a3c", 2.6
        )

    cords = rod("M-27 -44 L-27 -20 M27 -44 L27 -24 M0 -44 L0 10", STRAW, 2.5)
    return cords + stick(0, -45, 100, 9, 88, WOOD) + fruit(-27, -6) + fruit(27, -10) + fruit(0, 28)


def winged_robe() -> str:
    sleeve = "M10 -38 Q34 -42 56 -54 Q58 -38 48 -32 Q52 -22 38 -18 Q36 -8 14 -14Z"
    return layers(
        solid(tube("-46 44 3, -50 20 10, -34 0 8, 0 -14 7, 34 0 8, 50 20 10, 46 44 3"), "#8ff5e4"),
        solid(
            symmetric("M0 -20 L16 -20 Q26 10 38 40 Q28 50 18 44 Q8 54 0 48"),
            PINK,
            line(paired("M7 -6 Q10 20 18 44"), "#e0638f", 2.4),
        ),
        solid(sleeve, WHITE),
        solid(mirrored(sleeve, 0), WHITE),
        solid(
            "M-18 -38 L-8 -43 L0 -34 L8 -43 L18 -38 L20 -12 L-20 -12Z",
            WHITE,
            line("M-9 -42 L4 -26 M9 -42 L-8 -14", VIOLET, 4),
        ),
        rod("M2 -22 L14 -25 M2 -22 Q-2 -6 2 8", RED, 3.5),
    )


def rotten_rope() -> str:
    """A coil whose end hangs by one strand."""
    old, twist = "#d2bb7c", "#7d7040"
    coils = [
        rope(
            f"-44 {y - 6} 16, -30 {y + 4} 18, -6 {y + 6} 18, 18 {y + 3} 18, 30 {y - 6} 16",
            old,
            twist,
            6,
        )
        for y in (40, 25, 10)
    ]
    frayed = solid("M-9 10 L-10 -4 L-19 -18 L-6 -12 L0 -24 L6 -12 L19 -18 L10 -4 L9 10Z", old)
    return layers(
        rope("-44 4 16, -30 -6 16, -6 -8 16, 18 -5 16, 30 4 16", "#a8935c", twist, 6),
        rope("-14 12 18, -11 0 18, -8 -12 18", old, twist, 8),
        *coils,
        rod("M-2 -28 Q8 -42 24 -44", old, 2),
        at(-8, -14, frayed, angle=14),
        rope("38 -44 18, 52 -36 18, 54 -18 17", old, twist, 8),
        at(36, -45, frayed, angle=-80, scale=0.8),
        *(flat(puff(x, y, 8, 5, 5), GREEN) for x, y in ((-26, 14), (12, 30), (-14, 46))),
    )


def fox_bead() -> str:
    tail = "M-24 40 C30 68 70 10 36 -28 Q24 -44 30 -58 C0 -50 -6 -26 8 -8 C20 10 4 30 -24 24Z"
    tip = flat("M-6 -24 L12 -28 L16 -16 L26 -26 L38 -16 L56 -40 L30 -66 L-6 -50Z", WHITE)
    return layers(
        solid(tail, ORANGE, tip),
        flame(-20, 14, 62, -10, "#7d9bff", ICE),
        orb(-18, 16, 26, "#4fc8ff"),
        flat(leaf(-16, 32, 30, 10), INDIGO),
    )


def dragon_pearl() -> str:
    return layers(
        at(-12, -20, dragon_head("#2d9bf5", "#8ff5e4"), angle=12, scale=0.82),
        flame(34, 40, 58, 14, RED, ORANGE),
        orb(28, 26, 26, YELLOW),
        line(spiral(29, 26, 14), ORANGE, 3.6),
    )


def wild_ginseng() -> str:
    root = "#f7dba0"
    body = (
        "M0 -14 C18 -14 16 6 14 16 Q24 28 22 50 Q12 38 2 28 Q-6 42 -22 50 Q-18 30 -13 18 "
        "C-16 4 -18 -14 0 -14Z"
    )
    return layers(
        rod(
            "M10 2 Q30 4 38 22 M-10 4 Q-28 10 -38 4 M20 44 Q26 56 38 52 M-20 48 Q-30 54 -38 44",
            root,
            3,
        ),
        rod("M0 -10 L0 -42", GREEN, 3),
        *(solid(leaf(0, -24, 44, 19, angle), GREEN) for angle in (-92, 92, -56, 56)),
        solid(body, root, line("M-14 0 L-3 1 M4 8 L15 7 M-12 16 L-4 17", BRONZE, 2.4)),
        *(inked(oval(x, y, 7), RED, 2.6) for x, y in ((0, -54), (-8, -45), (8, -45))),
    )


def reapers_hat() -> str:
    beads = [
        inked(oval(*polar(0, 14, 30, angle), 4.6), ICE if angle % 40 else VIOLET, 2)
        for angle in range(100, 261, 20)
    ]
    return layers(
        *beads,
        at(
            0,
            0,
            solid(oval(0, 4, 56, 18), SLATE, line(oval(0, 3, 43, 11), "#949cc4", 2)),
            solid(
                symmetric("M0 -46 Q14 -46 20 -42 L25 2 Q14 9 0 9"),
                SLATE,
                line("M-28 -8 Q0 3 28 -8", VIOLET, 8),
            ),
            angle=-10,
        ),
        flame(40, -18, 36, 8, "#46d6e8", WHITE),
    )


RELICS = (
    goblin_club,
    goblin_cap,
    golden_axe,
    silver_axe,
    swallow_seed,
    split_gourd,
    magic_millstone,
    dried_persimmon,
    winged_robe,
    rotten_rope,
    fox_bead,
    dragon_pearl,
    wild_ginseng,
    reapers_hat,
)
