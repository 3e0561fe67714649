"""Things that more than one figure carries, rides or gives off."""

from tools.art.characters.faces import beast_eye, shut_eye
from tools.art.characters.paint import flat, gloss, inked, layers, line, rod, solid, turned
from tools.art.characters.palette import BLUSH, GOLD, ORANGE, STEEL, WHITE, WINE, WOOD, YELLOW
from tools.art.characters.shapes import (
    leaf,
    oval,
    placed,
    polar,
    polyline,
    puff,
    ribs,
    shag,
    spiral,
    star,
    thorn,
    tube,
)
from tools.art.render import INK

FLAME = (
    "M0 0 C-30 0 -40 -26 -30 -52 Q-26 -42 -19 -41 C-26 -66 -6 -78 -2 -100 "
    "C16 -86 20 -68 17 -54 Q26 -58 28 -70 C44 -40 38 0 0 0Z"
)
SMOKE, SMOKE_EDGE = "#f2eef0", "#8f86a0"
BOLT = "M-6 -50 L26 -50 L8 -14 L28 -14 L-18 52 L-6 4 L-26 4Z"


def flame(
    x: float, y: float, height: float, angle: float = 0, outer: str = ORANGE, core: str = YELLOW
) -> str:
    scale = height / 100
    return layers(
        inked(placed(FLAME, x, y, angle, scale), outer, 3.4),
        flat(placed(FLAME, *polar(x, y, height * 0.06, angle), angle, -scale * 0.6), core),
        flat(leaf(*polar(x, y, height * 0.08, angle), height * 0.3, height * 0.2, angle), WHITE),
    )


def smoke(x: float, y: float, radius: float, colour: str = SMOKE, opacity: float = 1) -> str:
    outline = puff(x, y, radius, radius * 0.88, 7)
    return f'<g opacity="{opacity}">{flat(outline, colour)}{line(outline, SMOKE_EDGE, 2.6)}</g>'


def sparkle(x: float, y: float, radius: float, colour: str = YELLOW) -> str:
    return inked(star(x, y, radius, 4, 0.45), colour, 1.5)


def bolt(x: float, y: float, height: float, angle: float = 0) -> str:
    return solid(placed(BOLT, x, y, angle, height / 100), YELLOW)


def orb(x: float, y: float, radius: float, colour: str) -> str:
    shine = gloss(x - radius * 0.35, y - radius * 0.4, radius * 0.36)
    return solid(oval(x, y, radius), colour, shine)


def studs(spots: str, colour: str = GOLD, radius: float = 3) -> str:
    """Rivets or beads at spots written "x y, x y, ..."."""
    points = (spot.split() for spot in spots.split(","))
    return layers(*(inked(oval(float(x), float(y), radius), colour, 1.8) for x, y in points))


def scales(x: float, y: float, columns: int, rows: int, colour: str, size: float = 14) -> str:
    arcs = (
        placed("M0 0 Q.5 .9 1 0", x + (column + row % 2 / 2) * size, y + row * size * 0.7, 0, size)
        for row in range(rows)
        for column in range(columns)
    )
    return line(" ".join(arcs), colour, 2.4)


def cloud(x: float, y: float, rx: float, ry: float, colour: str, curl: str) -> str:
    curls = spiral(x - rx * 0.42, y, ry * 0.5) + spiral(x + rx * 0.35, y - 1, ry * 0.42)
    return solid(puff(x, y, rx, ry), colour, line(curls, curl, 3))


def wheel(x: float, y: float, radius: float, colour: str = WOOD) -> str:
    spokes = (polyline([(x, y), polar(x, y, radius - 6, angle)]) for angle in range(15, 375, 45))
    return layers(
        solid(oval(x, y, radius), colour),
        inked(oval(x, y, radius - 10), "#54332f"),
        line(" ".join(spokes), colour, 5),
        line(oval(x, y, radius - 10)),
        orb(x, y, radius * 0.27, GOLD),
    )


def club(length: float, width: float, colour: str, spikes: str = STEEL) -> str:
    """A goblin's spiked club, upright, with its grip at the origin."""
    knots = f"0 12 9, 0 {-length * 0.35} {width * 0.5}, 0 {-length} {width}"
    points = [
        inked(thorn(side * width * out, -length * up, width * 0.42, 11, side * 78), spikes)
        for side in (-1, 1)
        for out, up in ((0.33, 0.62), (0.44, 0.98))
    ]
    tip = inked(thorn(0, -length - width * 0.42, width * 0.4, 11), spikes)
    bosses = studs(f"-1 {-length * 0.72}, 1 {-length}", spikes, 4)
    return layers(*points, tip, solid(tube(knots), colour), bosses)


def serpent_body(knots: str, colour: str, belly: str, marks: str, fins: str) -> str:
    """A long body drawn from tail to neck, with fins on its left and belly plates on its right."""
    spine = ribs(knots)
    crest = [
        solid(thorn(*rib.beside(-0.8), rib.width * 0.5, rib.width * 0.5, rib.heading - 115), fins)
        for rib in spine[5::5]
    ]
    inner = [rib.beside(0.25) for rib in spine]
    underside = polyline(inner + [rib.beside(1.2) for rib in reversed(spine)]) + "Z"
    plates = " ".join(polyline([rib.beside(0.25), rib.beside(1)]) for rib in spine[::3])
    pattern = " ".join(
        placed("M-1 0 Q0 1.6 1 0", *rib.beside(-0.38), rib.heading, rib.width * 0.15)
        for rib in spine[::3]
    )
    markings = inked(underside, belly, 2.4), line(plates, INK, 1.8), line(pattern, marks, 2.6)
    return layers(*crest, solid(tube(knots), colour, *markings))


def dragon_head(
    colour: str, mane: str, horns: str = GOLD, gape: float = 0, blinks: bool = False
) -> str:
    """Centred on the skull, jaws open. `gape` drops the jaw by so many degrees more."""
    skull = (
        "M-38 0 C-38 -30 -10 -42 12 -34 Q26 -30 31 -18 Q40 -16 46 -24 C62 -30 72 -12 68 4 "
        "Q64 16 46 15 Q20 12 6 20 Q-4 34 -20 30 Q-38 22 -38 0Z"
    )
    return layers(
        solid(tube("6 -30 11, 4 -50 10, -8 -66 5"), horns),
        solid(shag(-16, 2, 44, 46, 11), mane),
        solid(tube("-26 -46 8, -24 -58 7, -27 -68 4"), horns),
        solid(tube("-12 -28 13, -28 -46 11, -52 -54 5"), horns),
        solid(thorn(24, 42, 20, 22, 200), mane),
        inked(f"M-5 5 L56 8 Q{44 - gape / 2} 20 {48 - gape / 3} {34 + gape} L-5 28Z", WINE),
        turned(
            gape,
            -14,
            24,
            flat(tube("8 26 9, 26 25 9, 40 27 5"), BLUSH),
            inked(thorn(44, 32, 11, 9), WHITE, 2.4),
            solid("M-18 20 Q16 34 50 30 Q57 43 40 46 Q0 50 -22 30Z", colour),
        ),
        *(inked(thorn(x, 13, length, 10, 180), WHITE, 2.4) for x, length in ((54, 13), (24, 11))),
        solid(skull, colour),
        shut_eye(5, -9, 12) if blinks else beast_eye(5, -9, 12, GOLD),
        solid(tube("21 -19 5, 4 -25 10, -18 -31 3"), mane),
        line(spiral(56, -11, 5), INK, 2.6),
        rod("M44 2 C24 -2 22 14 -2 12 Q-14 10 -18 2", horns, 2.5),
    )
