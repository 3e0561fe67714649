"""Masks, guardians and things that ward off evil."""

from tools.art.characters.faces import beast_eye
from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    BRONZE,
    CREAM,
    GOLD,
    GREEN,
    ICE,
    JADE,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import orb, sparkle
from tools.art.characters.shapes import (
    box,
    leaf,
    mirrored,
    oval,
    placed,
    polar,
    puff,
    shag,
    spiral,
    tube,
)
from tools.art.expedition.parts import (
    DEEP_STRAW,
    INDIGO,
    SLATE,
    blossom,
    jingle,
    paired,
    rope,
    stick,
    symmetric,
    tassel,
)
from tools.art.render import INK


def bronze_mirror() -> str:
    shine = line("M-24 8 L8 -30 M-10 16 L20 -20", WHITE, 6)
    return layers(
        tassel(-34, 28, RED, 24),
        tassel(34, 28, RED, -24),
        solid(puff(0, -2, 48, 48, 8), BRONZE),
        solid(oval(0, -2, 31), "#a5ecd9", shine),
        *(flat(oval(*polar(0, -2, 39.5, angle), 3), "#fff0b0") for angle in range(22, 360, 45)),
    )


def hahoe_mask() -> str:
    wood = "#e5a35c"
    return layers(
        solid(symmetric("M0 20 L31 12 C32 40 16 54 0 54"), wood),
        inked(symmetric("M0 14 L28 12 Q20 36 0 36"), WINE),
        solid(
            symmetric("M0 -52 C30 -52 42 -34 41 -10 C46 10 34 20 26 16 Q12 24 0 24"),
            wood,
            flat(paired(oval(29, 4, 9, 7)), "#f07a55", 0.7),
        ),
        line(paired("M7 -26 Q20 -42 35 -22"), INK, 5.5),
        inked(paired("M9 -12 Q21 -25 34 -7 Q21 -16 9 -12Z"), INK, 2.6),
        line("M-12 -42 Q0 -46 12 -42" + paired("M14 6 Q22 8 25 16"), BARK, 2.4),
        solid(symmetric("M0 -20 Q5 -20 6 -4 C17 4 10 13 0 13"), wood),
    )


def lion_mask() -> str:
    return layers(
        solid(shag(0, 0, 56, 56, 13), CREAM),
        solid(oval(0, 1, 37, 36), RED),
        *(beast_eye(x, -9, 10, GOLD) for x in (-16, 16)),
        rod(paired("M7 -20 Q18 -30 29 -21"), JADE, 3.5),
        inked(box(-22, 13, 44, 16, 7), WHITE),
        line("M-22 21 L22 21 M-11 13 L-11 29 M0 13 L0 29 M11 13 L11 29", INK, 2),
        inked(puff(0, 4, 11, 7, 5), GOLD, 2.6),
        jingle(0, 45, 9),
    )


def straw_rope() -> str:
    """Hung with the peppers, charcoal and pine that announce a birth."""

    def pepper(x: float) -> str:
        pod = solid(tube(f"{x} -4 21, {x + 2} 18 18, {x - 7} 44 3"), RED)
        return pod + inked(oval(x, -12, 9, 6), GREEN, 2.6)

    return layers(
        *(solid(leaf(0, -24, 36, 15, angle), GREEN) for angle in (-44, 44, 0)),
        pepper(-31),
        pepper(33),
        rod("M0 -14 L0 10", STRAW, 3),
        stick(
            0, 26, 40, 21, 6, SLATE, line("M-12 -8 L12 -8", STRAW, 4), line("M-2 0 L-2 14", INK, 2)
        ),
        rope("-48 -36 18, -26 -23 20, 0 -19 20, 26 -23 20, 48 -36 18", every=5),
    )


def straw_doll() -> str:
    arm = "M0 -14 L46 -22 L42 -12 L48 -6 L42 0 L44 6 L0 4Z"
    leg = "M-4 10 L14 8 L36 44 L26 44 L23 53 L16 48 L8 53Z"
    return at(
        0,
        0,
        solid("M-6 -40 L-14 -58 L-4 -54 L0 -60 L5 -54 L14 -58 L6 -40Z", STRAW),
        *(solid(part, STRAW) for limb in (arm, leg) for part in (limb, mirrored(limb, 0))),
        solid(box(-15, -18, 30, 40, 8), STRAW, line("M-6 -14 L-6 20 M4 -14 L4 20", DEEP_STRAW, 2)),
        solid(oval(0, -30, 18, 17), STRAW),
        line(paired("M4 -35 L11 -28 M11 -35 L4 -28"), INK, 2.6),
        rod(paired("M31 -18 L31 4 M9 38 L26 31") + " M-15 12 L15 12 M-10 -13 L10 -13", RED, 3),
        angle=-10,
    )


def village_totem() -> str:
    return layers(
        solid(
            box(-25, -40, 50, 96, 8),
            "#d9683f",
            line("M-9 40 L9 40 M0 35 L0 52 M-11 48 L11 48", INK, 3),
        ),
        solid(box(-42, -41, 84, 11, 5), SLATE),
        solid(symmetric("M0 -60 L14 -60 Q24 -56 26 -32 L0 -32"), SLATE),
        *(inked(oval(x, -13, 10), WHITE) + flat(oval(x * 0.9, -12, 3.6), INK) for x in (-14, 14)),
        line(paired("M4 -19 L25 -27"), INK, 5),
        inked(symmetric("M0 12 L22 7 Q24 30 0 30"), WHITE),
        line("M-20 19 Q0 23 20 19 M-11 10 L-11 28 M0 12 L0 30 M11 10 L11 28", INK, 2.2),
        solid(symmetric("M0 -14 L4 -12 C16 6 10 10 0 10"), "#f09560"),
        *(solid(leaf(s * 22, 56, 26, 15, s * 40), GREEN) for s in (-1, 1)),
    )


def bird_pole() -> str:
    duck = (
        "M-30 -14 Q-14 -6 4 -10 L2 -24 C2 -38 22 -38 22 -28 L36 -24 L17 -19 C26 0 12 8 -4 8 "
        "Q-24 8 -30 -14Z"
    )

    def perch(x: float, y: float, scale: float) -> str:
        bird = solid(duck, "#e6b070", line("M-14 -3 Q-4 4 8 -3", BARK, 2.6)) + flat(
            oval(13, -28, 2.4), INK
        )
        return rod(f"M{x} {y} L{x} 46", WOOD, 9) + at(x, y, bird, scale=scale)

    return layers(
        perch(30, 20, 0.86),
        perch(-16, -16, 1.2),
        solid(tube("-16 6 9, -32 8 14, -42 20 11, -56 20 3"), RED),
        solid(tube("-16 10 9, -26 22 13, -34 38 3"), BLUE),
        *(solid(oval(x, 48, 18, 9), STONE) for x in (-20, 28, 4)),
    )


def paper_charm() -> str:
    sheet = "M-29 -52 L29 -52 Q26 0 32 50 L-26 54 Q-32 0 -29 -52Z"
    glyph = (
        "M-15 -36 L0 -43 L15 -36 M-16 -27 L16 -27 M0 -34 L0 -16 M-14 -17 L14 -17 L14 -2 "
        "L-14 -2Z M-16 7 L16 7 M0 -10 L0 14 M-16 18 Q-14 34 -18 42 M17 18 Q15 32 20 40"
    )
    return (
        at(0, 0, solid(sheet, YELLOW, line(glyph + spiral(1, 28, 10), RED, 4)), angle=14)
        + sparkle(-42, -24, 11, RED)
        + sparkle(43, 26, 10, RED)
    )


def prayer_beads() -> str:
    beads = [orb(*polar(0, -14, 33, angle), 10, "#c8713a") for angle in range(-144, 145, 36)]
    return at(0, 0, tassel(0, 31, ORANGE, 0, 1.25), *beads, orb(0, 20, 12, JADE), angle=-28)


def lotus_lantern() -> str:
    def petals(y: float, length: float, colour: str, *angles: float) -> str:
        return layers(
            *(solid(leaf(0, y, length, 32, side * a), colour) for a in angles for side in (-1, 1))
        )

    return layers(
        rod("M0 -54 L0 -20", GOLD, 2.5),
        tassel(0, 30, RED),
        solid(oval(0, -16, 25), YELLOW, flat(oval(0, -20, 13), WHITE)),
        petals(22, 46, GREEN, 104),
        petals(22, 56, "#f0609a", 68, 40),
        petals(24, 50, PINK, 22),
        solid(leaf(0, 26, 46, 32), "#ffd3e2"),
    )


def lucky_pouch() -> str:
    body = symmetric("M0 -22 L16 -22 C56 -4 60 48 0 48")
    colours = (BLUE, WHITE, RED, YELLOW, GREEN, PINK, VIOLET)
    stripes = [
        flat(f"M0 -60 L{x} 60 L{x + 26} 60Z", colour)
        for x, colour in zip(range(-91, 91, 26), colours, strict=True)
    ]
    return layers(
        solid(
            symmetric("M0 -50 Q8 -54 12 -44 Q22 -52 32 -44 L15 -20 L0 -20"),
            INDIGO,
            line(paired("M6 -22 L12 -44"), ICE, 2),
        ),
        solid(body, INDIGO, *stripes),
        inked(oval(0, 18, 16), INDIGO),
        blossom(0, 18, 11, GOLD, RED),
        rod("M-18 -22 L18 -22 " + paired("M18 -22 Q42 -30 47 -10"), RED, 4),
        tassel(-48, -8, RED, 8, 0.9),
        tassel(48, -8, RED, -8, 0.9),
    )


def wedding_geese() -> str:
    def goose(side: int, colour: str, y: float) -> str:
        def facing(path: str) -> str:
            return placed(path, 0, y, 0, side)

        body = (
            "M-48 -14 Q-30 -4 -4 -8 Q10 -10 8 -22 C2 -46 36 -48 34 -28 Q28 -20 32 -8 "
            "C40 16 16 20 -8 20 Q-42 20 -48 -14Z"
        )
        return layers(
            inked(facing("M30 -37 L50 -29 L30 -23Z"), GOLD),
            solid(facing(body), "#e0a566", line(facing("M2 -16 L36 -14"), colour, 7)),
            solid(
                facing("M16 2 Q0 -10 -38 -4 Q-24 18 4 13Z"),
                colour,
                line(facing("M-22 3 L0 5"), GOLD, 2.6),
            ),
            flat(facing(oval(22, -32, 3)), INK),
        )

    return at(6, 0, goose(1, BLUE, -12)) + at(-6, 0, goose(-1, RED, 28))


RELICS = (
    bronze_mirror,
    hahoe_mask,
    lion_mask,
    straw_rope,
    straw_doll,
    village_totem,
    bird_pole,
    paper_charm,
    prayer_beads,
    lotus_lantern,
    lucky_pouch,
    wedding_geese,
)
