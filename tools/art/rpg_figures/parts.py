"""Body parts that several monsters share."""

from tools.art.characters.paint import inked, layers, line, rod, solid
from tools.art.characters.palette import CREAM
from tools.art.characters.props import studs
from tools.art.characters.shapes import oval, placed, polar, polyline, ribs, thorn, tube
from tools.art.render import INK


def paw(hip: str, x: float, width: float, colour: str, *markings: str) -> str:
    """A leg from `hip`, written "x y", to a clawed foot that stands at x."""
    shank = tube(f"{hip} {width * 1.3}, {x - 4} 170 {width}, {x} 186 {width * 0.9}")
    toes = line(placed("M0 -8 L0 0 M9 -8 L9 0", x + 5, 199), INK, 2.6)
    return solid(shank, colour, *markings) + solid(oval(x + 4, 190, width * 0.68, 10), colour, toes)


def claws(x: float, y: float, length: float, angle: float, colour: str = CREAM) -> str:
    return layers(
        *(
            inked(thorn(*polar(x, y, 8, angle + fan * 1.6), length, 8, angle + fan), colour, 2.4)
            for fan in (-28, 0, 28)
        )
    )


def segments(knots: str, shell: str, legs: str, rivets: str = "") -> str:
    """A centipede's body from tail to neck: overlapping plates, each with a pair of legs."""
    limbs, plates = [], []
    for rib in ribs(knots)[::4]:
        for side in (-1, 1):
            reach, angle = rib.width * 0.52, rib.heading + side * 104
            limbs.append(
                solid(thorn(*rib.beside(side * 0.8), reach, rib.width * 0.24, angle), legs)
            )
        plates.append(
            solid(oval(rib.x, rib.y, rib.width / 2, rib.width * 0.38, rib.heading), shell)
        )
        if rivets:
            spots = (
                polar(*rib.beside(side), rib.width * 0.17, rib.heading + 180)
                for side in (-0.5, 0.5)
            )
            plates.append(studs(", ".join(f"{x} {y}" for x, y in spots), rivets, rib.width * 0.06))
    return layers(*limbs, *plates)


def bone(start: tuple[float, float], end: tuple[float, float], colour: str = CREAM) -> str:
    return rod(polyline([start, end]), colour, 6) + inked(oval(*end, 6.5), colour)
