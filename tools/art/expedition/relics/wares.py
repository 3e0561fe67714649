"""Fine things for the house."""

from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BLUE,
    GOLD,
    GREEN,
    JADE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import orb
from tools.art.characters.shapes import box, oval, polar, polyline, spiral
from tools.art.expedition.parts import CELADON, blossom, spokes, symmetric, tassel


def moon_jar() -> str:
    return layers(
        solid(box(-19, 38, 38, 14), STEEL),
        solid(
            symmetric("M0 -40 L18 -40 C62 -28 60 34 18 44 L0 44"),
            "#f4f7ff",
            gloss(-24, -18, 11, -45),
            line("M-50 4 Q0 14 50 4", "#d5dcf0", 2),
        ),
        solid(box(-21, -49, 42, 12), "#f4f7ff"),
    )


def celadon_vase() -> str:
    body = symmetric("M0 -42 L10 -42 C50 -42 42 -4 26 20 Q17 38 24 54 L0 54")
    crane = flat("M-2 -8 L-14 -22 L0 -17 L8 -26 L7 -15 L15 -12 L5 -9 L-8 0Z", WHITE)
    return layers(
        solid(
            body,
            CELADON,
            inked(oval(0, -12, 19), "#48a88c", 2),
            crane,
            line("M-30 42 L30 42", WHITE, 3),
            line(
                spiral(-8, 22, 6) + spiral(9, 26, 5) + spiral(-29, -18, 5) + spiral(29, -18, 5),
                WHITE,
                2,
            ),
        ),
        solid(symmetric("M0 -55 L14 -55 L13 -49 L9 -47 L10 -41 L0 -41"), CELADON),
    )


def folding_fan() -> str:
    angles = range(-66, 67, 12)
    edge = [polar(0, 26, 66 - 3 * (i % 2), a) for i, a in enumerate(angles)]
    paper = polyline([*edge, *(polar(0, 26, 26, a) for a in reversed(angles))]) + "Z"
    painting = layers(
        flat("M-64 10 L-36 -24 L-22 -8 L-6 -22 L20 2 L40 -10 L64 14Z", "#58b6a8"),
        flat(oval(24, -22, 9), RED),
        line(spokes(0, 26, 26, 66, angles), "#b59c78", 1.2),
    )
    return at(
        0,
        0,
        tassel(0, 34, RED),
        rod(spokes(0, 26, -6, 28, range(-44, 45, 22)), STRAW, 3),
        solid(paper, WHITE, painting),
        rod(spokes(0, 26, -8, 66, range(-66, 67, 132)), WOOD, 4),
        orb(0, 26, 4, GOLD),
        angle=-14,
    )


def patchwork_cloth() -> str:
    patches = (
        (-44, -44, 34, 26, RED),
        (-10, -44, 24, 40, YELLOW),
        (14, -44, 30, 24, BLUE),
        (-44, -18, 34, 34, JADE),
        (14, -20, 30, 38, PINK),
        (-10, -4, 24, 22, WHITE),
        (-44, 16, 24, 28, VIOLET),
        (-20, 16, 36, 28, ORANGE),
        (16, 18, 28, 26, GREEN),
    )
    pieces = [inked(box(x, y, w, h, 0), colour, 2) for x, y, w, h, colour in patches]
    cloth = "M-42 -42 Q0 -36 42 -42 Q37 0 42 42 Q0 36 -42 42 Q-37 0 -42 -42Z"
    ties = rod("M42 -42 Q54 -44 54 -30 M-42 42 Q-54 44 -54 30", RED, 4)
    return at(0, 0, ties, solid(cloth, WHITE, *pieces), blossom(2, 6, 6, RED), angle=12)


RELICS = (moon_jar, celadon_vase, folding_fan, patchwork_cloth)
