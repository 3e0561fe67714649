"""What farmers, carriers and carpenters wear and work with."""

from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    IRON,
    RED,
    STEEL,
    STRAW,
    WHITE,
    WOOD,
)
from tools.art.characters.props import wheel
from tools.art.characters.shapes import box, leaf, oval, polyline, puff, spiral
from tools.art.expedition.parts import (
    CLAY,
    DEEP_STRAW,
    drop,
    paired,
    spokes,
    stick,
    symmetric,
    weave,
)


def straw_shoes() -> str:
    def sandal(x: float, y: float, angle: float) -> str:
        sole = symmetric("M0 -46 C28 -46 25 -12 20 6 C24 34 16 46 0 46")
        rows = " ".join(f"M-24 {row} Q0 {row + 5} 24 {row}" for row in range(-40, 44, 8))
        toe = symmetric("M0 -48 C24 -48 27 -26 23 -4 Q10 -18 0 -18")
        return at(
            x,
            y,
            solid(sole, "#d9a552", line(rows, BARK, 1.8)),
            solid(toe, "#f9e4a8", line(spokes(0, -4, 12, 50, range(-60, 61, 20)), DEEP_STRAW, 2.4)),
            rod("M-21 -5 Q0 -28 21 -5", RED, 3.5),
            rod("M-18 26 C-16 50 16 50 18 26", "#f9e4a8", 4),
            angle=angle,
        )

    return sandal(-25, 5, -10) + sandal(25, -5, 10)


def straw_cape() -> str:
    def tier(top: float, hem: float, reach: float, colour: str) -> str:
        fringe = [(reach * (1 - i / 6), hem - 9 * (i % 2) - abs(i - 6) * 1.5) for i in range(13)]
        straws = " ".join(polyline([(x * 0.5, top), (x, y)]) for x, y in fringe[1::2])
        return solid(
            polyline([(-reach * 0.5, top), (reach * 0.5, top), *fringe]) + "Z",
            colour,
            line(straws, DEEP_STRAW, 2),
        )

    return layers(
        tier(4, 54, 50, "#c9a24f"),
        tier(-20, 26, 41, STRAW),
        rod("M0 -14 L-7 2 M0 -14 L7 2", RED, 2.6),
        solid(
            symmetric("M0 -54 L42 -24 Q22 -14 0 -14"),
            "#a5c46a",
            line(paired("M0 -54 L18 -14"), "#6b8f42", 2),
        ),
        drop(-44, -44, 18),
        drop(44, -46, 18),
    )


def winnowing_basket() -> str:
    tray = symmetric("M0 -46 C30 -46 36 -30 35 0 L38 14 L50 22 L42 44 L0 42")
    back = symmetric("M0 -50 C38 -50 40 -24 36 14 Q26 -28 0 -28")
    spots = ((-10, 2), (5, -4), (12, 10), (-2, 13), (-16, 20), (6, 26))
    grain = [flat(oval(x, y, 6.5, 4.2, x * 5), WHITE) for x, y in spots]
    return at(
        0,
        0,
        solid(tray, "#dfa851", weave("#bf8638", 12), flat(back, "#9a6430"), *grain),
        rod("M-36 14 C-40 -26 -34 -48 0 -48 C34 -48 40 -26 36 14", "#f5d98c", 7),
        rod("M-42 42 L42 42", "#f5d98c", 6),
        angle=-16,
    )


def a_frame() -> str:
    """The carrier's frame from behind, with a sack of rice on its prongs."""
    sack = solid(box(-42, -20, 84, 38, 17), CREAM, line(paired("M20 -22 Q25 0 20 20"), RED, 5))
    return layers(
        rod("M-18 -40 L18 -40 M-24 -26 L24 -26 M-28 34 L28 34", "#e0a566", 6),
        rod(paired("M15 -54 L35 54"), WOOD, 10),
        sack,
        rod(paired("M30 26 Q46 24 52 2"), WOOD, 8),
    )


def hand_hoe() -> str:
    blade = "M-32 -26 Q-12 -18 4 -2 Q-16 30 -42 44 Q-58 6 -46 -22Z"
    return layers(
        solid(puff(-24, 46, 30, 10, 8), CLAY),
        rod("M20 -16 Q-4 -54 -24 -46 Q-38 -40 -34 -18", IRON, 6),
        solid(blade, STEEL, line("M-34 -20 Q-34 10 -41 40", IRON, 2.6)),
        stick(32, 6, 60, 18, -28, "#e0a566", line("M-10 -23 L10 -23", RED, 9)),
        solid(leaf(4, 46, 26, 15, 40), GREEN),
        solid(leaf(4, 46, 22, 13, -14), GREEN),
    )


def ink_line() -> str:
    body = "M-52 -4 L-30 4 L8 4 Q14 -8 36 -6 Q48 -6 50 6 Q46 32 22 32 L-30 32 Q-50 26 -52 -4Z"
    return layers(
        rod("M48 10 C66 24 54 48 30 48 L-30 48", WHITE, 1.6),
        inked("M-28 42 L-52 48 L-28 54Z", GOLD),
        wheel(-18, -12, 27, "#e0a566"),
        stick(34, -26, 48, 9, 20, STRAW),
        solid(
            body,
            "#c0452f",
            line(spiral(-24, 18, 8) + spiral(24, 18, 8) + " M-12 20 L12 20", GOLD, 2.6),
        ),
        solid(oval(28, -4, 17, 8), COAL, gloss(23, -5, 5, 0)),
    )


RELICS = (straw_shoes, straw_cape, winnowing_basket, a_frame, hand_hoe, ink_line)
