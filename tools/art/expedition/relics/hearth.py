"""Things of the kitchen and the fire."""

from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    BRONZE,
    GOLD,
    GREEN,
    IRON,
    ORANGE,
    RED,
    STEEL,
    STRAW,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import flame, orb, sparkle
from tools.art.characters.shapes import box, leaf, oval, placed, puff, shag, spiral, star, tube
from tools.art.expedition.parts import (
    CLAY,
    DEEP_STRAW,
    SLATE,
    coin,
    spokes,
    steam,
    stick,
    symmetric,
    weave,
)


def red_bean_bowl() -> str:
    return layers(
        steam(-20, -28),
        steam(2, -32),
        stick(32, -22, 52, 9, 32, GOLD),
        solid(box(-20, 32, 40, 14), STEEL),
        solid(
            symmetric("M0 -4 L50 -4 C48 26 28 40 0 40"), WHITE, line("M-50 10 Q0 40 50 10", BLUE, 5)
        ),
        inked(oval(0, -4, 50, 20), WHITE, 3.8),
        flat(oval(0, -3, 43, 14.5), "#a3303f"),
        *(
            inked(oval(x, y, 8, 6.5), WHITE, 2.2)
            for x, y in ((-22, -4), (0, 2), (4, -11), (23, -2))
        ),
    )


def kimchi_jar() -> str:
    body = symmetric("M0 -24 L28 -24 C58 -8 48 30 27 52 L0 52")
    return layers(
        solid(
            body,
            CLAY,
            line("M-36 16 Q-24 -2 -14 14 Q-4 30 6 12 Q18 -4 34 16", "#e0a070", 3.6),
            gloss(-28, -4, 8, -55),
        ),
        solid(puff(-14, -42, 19, 16, 6), GREEN),
        solid(puff(16, -42, 17, 14, 6), "#b9e07a"),
        solid(
            puff(0, -30, 28, 16, 7),
            "#f2502c",
            line("M-12 -36 L-6 -24 M4 -40 L3 -24 M17 -34 L12 -24", "#ffd6a0", 3),
        ),
        solid(box(-35, -26, 70, 13, 6), "#c4764a"),
    )


def iron_cauldron() -> str:
    return layers(
        steam(-38, -22),
        steam(38, -22),
        solid(symmetric("M0 -2 L43 -2 C46 28 26 40 0 40"), SLATE),
        solid(box(-56, -2, 112, 11, 5), IRON),
        stick(0, -34, 20, 11, 0, IRON),
        solid(oval(0, -43, 11, 5), IRON),
        solid(
            symmetric("M0 -30 Q22 -28 42 -10 L42 -2 L0 -2"),
            IRON,
            line("M-24 -19 Q0 -13 24 -19", SLATE, 2.4),
            gloss(-16, -21, 7, -20),
        ),
        flame(-24, 52, 30, -14),
        flame(24, 52, 30, 14),
        flame(0, 54, 36),
    )


def charcoal_brazier() -> str:
    coals = ((-22, -8, RED), (22, -8, RED), (0, -12, ORANGE))
    return layers(
        rod("M22 -10 L40 -50 M30 -8 L50 -42", STEEL, 3),
        flame(-6, -12, 46),
        *(
            solid(tube(f"{x} 24 15, {x * 1.2} 38 10, {x * 1.35} 46 11"), BRONZE)
            for x in (-24, 0, 24)
        ),
        *(
            solid(
                puff(x, y, 15, 13, 5), colour, line(f"M{x - 5} {y - 5} L{x + 3} {y}", YELLOW, 2.6)
            )
            for x, y, colour in coals
        ),
        solid(
            symmetric("M0 0 L40 0 C46 26 24 36 0 36"),
            BRONZE,
            *(flat(star(x, 19, 7), "#8a4f22") for x in (-20, 0, 20)),
        ),
        solid(box(-50, -5, 100, 12, 6), GOLD),
    )


def bellows() -> str:
    board = symmetric("M0 -34 C42 -34 40 14 8 30 L0 30")
    return flame(-44, 52, 44, -10) + at(
        6,
        -6,
        solid("M-8 26 L8 26 L4 54 L-4 54Z", STEEL),
        stick(16, -40, 30, 13, 14, WOOD),
        solid(placed(board, 12, 0), RED, line("M28 -30 Q52 0 14 30", WINE, 2.6)),
        stick(-4, -42, 30, 14, 0, "#e0a566"),
        solid(placed(board, -4, 0), "#e0a566", line(spiral(-4, -6, 15), BARK, 3.4)),
        stick(0, 30, 26, 11, 90, GOLD),
        angle=42,
    )


def flint_stone() -> str:
    stone = "M-50 20 L-36 -6 L-8 -8 L12 16 L2 46 L-32 50Z"
    return layers(
        solid(
            stone,
            "#a7a9c4",
            flat("M-36 -6 L-8 -8 L-14 18 L-50 20Z", WHITE, 0.5),
            line("M-50 20 L-14 18 L-8 -8 M-14 18 L2 46", SLATE, 2.4),
        ),
        at(
            26,
            -20,
            rod("M-24 8 C-34 -22 -4 -26 -6 -12 M24 8 C34 -22 4 -26 6 -12", IRON, 6),
            solid(box(-29, 4, 58, 14, 5), STEEL),
            angle=42,
        ),
        inked(star(-4, -4, 25, 7, 0.45), ORANGE, 2.6),
        flat(star(-4, -4, 14, 7, 0.5), YELLOW),
        sparkle(-26, -38, 11),
        sparkle(30, 38, 10),
    )


def fire_can() -> str:
    holes = [flat(oval(x, y, 3.4), YELLOW) for x in (-11, 0, 11) for y in (-6, 6, 17)]
    trail = tube("22 -28 24, -6 -44 17, -38 -30 13, -48 4 9, -30 36 5, -6 46 1")
    return layers(
        inked(trail, ORANGE),
        line("M10 -37 Q-20 -52 -41 -22 Q-48 -10 -47 2", YELLOW, 4.5),
        rod("M6 -8 L-20 -2 L6 28", STEEL, 1.6),
        at(
            24,
            12,
            flame(0, -10, 56),
            solid(box(-21, -18, 42, 46, 5), IRON, *holes),
            solid(box(-24, -21, 48, 8), STEEL),
            angle=-8,
        ),
    )


def ice_block() -> str:
    return layers(
        solid(placed(shag(0, 0, 58, 18, 14), 0, 38), STRAW),
        solid(
            "M-42 -22 L0 -6 L0 46 L-42 28Z",
            "#8fdcff",
            line("M-32 4 L-20 -4 M-32 18 L-10 2", WHITE, 3.6),
        ),
        solid(
            "M42 -24 L0 -6 L0 46 L42 26Z",
            "#55b4f5",
            line(spokes(21, 11, 0, 13, range(0, 360, 60)), WHITE, 3),
        ),
        solid("M-42 -22 L0 -42 L42 -24 L0 -6Z", "#e3f9ff"),
        sparkle(32, -42, 13, WHITE),
    )


def rice_strainer() -> str:
    bowl = symmetric("M0 -58 C44 -58 42 -22 20 -4 Q8 6 7 18 L0 18")
    hollow = solid(oval(0, -34, 27, 18), "#d9a552", weave(BARK, 10, 1.6))
    return at(
        0,
        0,
        stick(0, 32, 52, 14, 0, STRAW),
        solid(bowl, "#f5d98c", line(spokes(0, 30, 14, 60, range(-24, 25, 12)), DEEP_STRAW, 2)),
        hollow,
        coin(-9, -42, 13),
        coin(11, -36, 13),
        solid(leaf(0, 18, 32, 24, -96), RED),
        solid(leaf(0, 18, 32, 24, 96), BLUE),
        orb(0, 18, 7, GOLD),
        angle=32,
    )


RELICS = (
    red_bean_bowl,
    kimchi_jar,
    iron_cauldron,
    charcoal_brazier,
    bellows,
    flint_stone,
    fire_can,
    ice_block,
    rice_strainer,
)
