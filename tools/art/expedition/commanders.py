"""The commanders' busts, each on a card of its own colour."""

import math

from tools.art.characters.paint import at, clipped, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    BLUSH,
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    JADE,
    ORANGE,
    PINK,
    RED,
    SKIN,
    STONE,
    STRAW,
    TAN,
    VIOLET,
    WHITE,
    WINE,
    YELLOW,
)
from tools.art.characters.props import flame, orb, scales, sparkle, studs
from tools.art.characters.shapes import box, leaf, mirrored, oval, placed, puff, spiral, tube
from tools.art.expedition.parts import (
    DEEP_STRAW,
    INDIGO,
    SLATE,
    blossom,
    coin,
    paired,
    symmetric,
    weave,
)
from tools.art.expedition.relics.insignia import (
    horse_plaque,
    signal_kite,
    spirit_bells,
    trade_ledger,
)
from tools.art.expedition.relics.wares import folding_fan
from tools.art.render import INK
from tools.art.scenes.landscape import gradient
from tools.art.terrain.svg import glow

CARD = box(-118, -118, 236, 236, 20)
SHOULDERS = symmetric("M0 44 L26 44 C70 54 94 66 104 130 L0 130")


def _card(top: str, bottom: str, *parts: str) -> str:
    return clipped(CARD, gradient("card", CARD, (top, bottom)), *parts) + line(CARD, INK, 3.6)


def _face(half: str, skin: str, ear: float, blush: float = 0.4) -> str:
    ears = [solid(oval(x, 4, 9, 13), skin) for x in (-ear, ear)]
    cheeks = flat(paired(oval(ear - 16, 19, 11, 7)), BLUSH, blush)
    return layers(*ears, solid(symmetric(half), skin, cheeks))


def _gaze(side: int, iris: str, outer: float, inner: float, look: float = 0) -> str:
    """One eye. `outer` and `inner` are the heights of the ends of its upper lid."""
    lid = f"M9 {inner} Q22 {(inner + outer) / 2 - 9} 37 {outer}"
    socket = placed(f"{lid} Q35 11 22 11 Q11 11 9 {inner}Z", 0, 0, 0, side)
    x = side * 21 + look
    ball = flat(oval(x, 1, 8, 9.5), iris) + flat(oval(x, 0, 5, 6.5), INK)
    return layers(
        inked(socket, WHITE, 2),
        clipped(socket, ball, flat(oval(x - 3, -1, 2.6), WHITE)),
        line(placed(lid, 0, 0, 0, side), INK, 4.6),
    )


def _collar(colour: str) -> str:
    return rod("M-24 50 L0 78", colour, 8) + rod("M24 50 L-36 130", colour, 8)


def _fist(x: float, y: float, skin: str) -> str:
    fingers = line(placed("M-13 -5 L2 -5 M-13 4 L2 4", x, y), INK, 2.4)
    return solid(box(x - 14, y - 14, 29, 29, 11), skin, fingers)


def magistrate() -> str:
    """In the felt hat and amber beads of his office, showing the horse plaque."""
    beads = [
        orb(
            -50 * math.cos(i * math.pi / 14),
            -6 + 100 * math.sin(i * math.pi / 14),
            5.5,
            GOLD if i % 2 else RED,
        )
        for i in range(15)
    ]
    lattice = " ".join(f"M{u} -120 L{u} 120 M-120 {u} L120 {u}" for u in range(-105, 106, 30))
    return _card(
        "#2fae9c",
        "#14606e",
        line(lattice, "#3aa9a0", 3),
        solid(SHOULDERS, ORANGE),
        solid(
            symmetric("M0 44 L26 44 L64 58 Q56 96 64 130 L0 130"),
            COAL,
            _collar(WHITE),
            rod("M-70 114 L70 114", BLUE, 12),
        ),
        *beads,
        _face("M0 -50 L44 -50 C52 -10 52 30 30 48 Q16 60 0 60", SKIN, 49),
        _gaze(-1, BARK, -1, 3, 2),
        _gaze(1, BARK, -3, 1, 2),
        flat(tube("-9 -9 6, -24 -15 8, -40 -16 2") + tube("10 -15 6, 24 -24 8, 40 -16 2"), INK),
        line("M-5 20 Q1 25 7 19", "#c47c5c"),
        line("M-10 38 Q4 43 14 35"),
        inked(paired(tube("4 28 6, 18 31 7, 32 28 4, 37 20 1")), HAIR, 2),
        solid(tube("0 53 12, 1 64 10, 5 78 1"), HAIR),
        at(
            0,
            -42,
            solid(oval(0, 0, 86, 19), COAL, flat(oval(0, 9, 70, 11), INDIGO)),
            solid(
                symmetric("M0 -54 C30 -54 42 -30 43 -4 Q20 4 0 4"),
                COAL,
                line("M-46 -12 Q0 0 46 -12", GOLD, 7),
            ),
            solid(
                tube("0 -56 6, -28 -54 15, -54 -34 19, -64 -6 5"),
                RED,
                line("M-20 -56 Q-50 -46 -60 -16", WINE, 2),
            ),
            solid(
                leaf(2, -54, 84, 38, 98),
                GREEN,
                flat(oval(54, -47, 15, 10, 8), GOLD),
                flat(oval(55, -47, 9, 6, 8), INDIGO),
            ),
            orb(0, -57, 9, GOLD),
            orb(0, -9, 8, JADE),
            angle=-4,
        ),
        solid(tube("-84 132 44, -80 108 38"), RED),
        at(-78, 44, horse_plaque(), angle=-8, scale=0.68),
        _fist(-79, 88, SKIN),
    )


def admiral() -> str:
    flap = "M40 -30 L62 -30 Q70 20 84 54 Q62 70 42 58Z"
    rivets = "56 -6, 54 14, 64 22, 54 36, 68 44"
    waves = [
        solid(
            placed("M-40 90 L-40 0 Q-14 -2 -6 -18 Q10 -30 22 -16 Q8 -12 14 0 L40 0 L40 90Z", x, y),
            "#2d7fdc",
        )
        for x, y in ((-96, 40), (100, 40))
    ]
    return _card(
        "#ffc56e",
        "#e8573f",
        flat(oval(0, -16, 98), "#fff0bc", 0.45),
        line("M92 -50 Q70 0 96 40", WHITE, 1.4),
        at(88, -78, signal_kite(), scale=0.42),
        *waves,
        solid(SHOULDERS, INDIGO, scales(-108, 66, 14, 6, GOLD, 16)),
        *(
            solid(oval(s * 82, 80, 32, 19, s * 32), GOLD, line(spiral(s * 82, 80, 11), BRONZE, 3))
            for s in (-1, 1)
        ),
        solid(symmetric("M0 40 L44 44 Q40 76 0 92"), RED),
        orb(0, 108, 17, GOLD),
        _face("M0 -50 L45 -50 L47 22 Q42 56 0 58", TAN, 44, 0.15),
        solid(
            symmetric("M0 46 Q26 46 42 14 L47 18 Q46 58 22 72 Q12 88 0 96"),
            HAIR,
            line(paired("M8 58 L5 80 M24 54 L18 66"), STONE, 2),
        ),
        _gaze(-1, BARK, -3, 4),
        _gaze(1, BARK, -3, 4),
        flat(paired(tube("8 -5 7, 24 -13 11, 42 -19 3")), INK),
        line("M-7 19 Q0 25 7 19 M31 13 L27 24", "#a85f3e"),
        line("M-8 40 Q0 38 8 40"),
        inked(paired(tube("4 29 7, 18 32 10, 30 45 2")), HAIR, 2),
        solid(flap, RED, studs(rivets)),
        solid(mirrored(flap, 0), RED, studs("-" + rivets.replace(", ", ", -"))),
        solid(tube("0 -94 8, -22 -98 18, -48 -86 17, -64 -60 3"), RED),
        rod("M0 -80 L0 -112 M-9 -111 Q-9 -99 0 -99 Q9 -99 9 -111", GOLD, 3),
        solid(
            symmetric("M0 -92 C14 -76 58 -74 60 -30 L0 -30"),
            SLATE,
            rod("M0 -92 L0 -40", GOLD, 5),
            line(paired(spiral(28, -56, 9)), GOLD, 2.4),
        ),
        solid(symmetric("M0 -58 Q10 -42 24 -44 Q44 -46 64 -38 L66 -22 Q30 -32 0 -22"), GOLD),
        orb(0, -37, 7, RED),
    )


def spirit_caller() -> str:
    """In a white peaked hood with paper flowers, shaking her bells."""
    skin = "#ffe4cc"
    bands = [
        line(paired(f"M{x} 40 Q{x - 8} 90 {x - 4} 130"), colour, 13)
        for x, colour in ((66, YELLOW), (78, GREEN), (90, PINK), (102, BLUE))
    ]
    return _card(
        "#3a2680",
        "#a24bc8",
        glow(0, -10, 130, "#ffd9ff", 0.7),
        flame(-92, -34, 44, -8, "#62d8ff", WHITE),
        flame(90, -58, 34, 8, "#62d8ff", WHITE),
        solid(symmetric("M0 -112 Q44 -70 66 -20 Q70 24 84 62 L0 62"), "#dcd6f5"),
        solid(oval(0, 22, 44, 36), HAIR),
        solid(symmetric("M0 50 L22 50 C66 60 88 72 98 130 L0 130"), WHITE, *bands),
        solid(
            symmetric("M0 50 L22 50 L54 60 Q46 96 52 130 L0 130"),
            RED,
            flat("M-22 48 L22 48 L0 78Z", skin),
            _collar(WHITE),
            rod("M-60 114 L60 114", INDIGO, 10),
        ),
        _face("M0 -50 L42 -50 C52 0 44 28 24 45 Q10 56 0 56", skin, 45, 0.55),
        *(
            solid(placed("M0 -56 L44 -56 Q58 -20 47 6 Q36 -22 0 -36Z", 0, 0, 0, s), HAIR)
            for s in (-1, 1)
        ),
        flat(paired(oval(26, -5, 14, 7, -14)), RED, 0.4),
        _gaze(-1, VIOLET, -3, 4),
        _gaze(1, VIOLET, -3, 4),
        line(paired("M36 -3 L42 -8 M10 -14 Q20 -21 31 -19"), INK, 2.8),
        line("M-3 21 Q0 23 3 21", "#d08f70", 2.6),
        inked("M-11 33 Q-4 29 0 32 Q5 28 13 31 Q2 48 -11 33Z", RED, 1.6),
        line("M-11 33 Q2 38 13 31", INK, 1.8),
        solid(
            symmetric("M0 -114 Q46 -72 68 -16 L58 4 Q44 -40 0 -58"),
            WHITE,
            line("M0 -114 L0 -58", "#c9c2e8", 2.4),
        ),
        blossom(-48, -46, 17, RED),
        blossom(-30, -68, 13, YELLOW, RED),
        blossom(48, -46, 17, BLUE),
        blossom(30, -68, 13, PINK),
        at(-72, 96, folding_fan(), angle=-8, scale=0.86),
        at(80, 60, spirit_bells(), angle=-8, scale=0.78),
        _fist(78, 82, skin),
    )


def merchant() -> str:
    """In a pedlar's hat with its two balls of cotton."""
    rain = [
        at(x, y, coin(0, 0, r))
        for x, y, r in ((-98, -88, 11), (96, -92, 9), (-100, 4, 9), (102, -12, 7))
    ]
    return _card(
        "#d8486a",
        "#7a2352",
        glow(0, 0, 130, GOLD, 0.7),
        *rain,
        solid(
            symmetric("M0 40 L34 40 C86 50 106 70 116 130 L0 130"),
            "#2fa878",
            *(
                line(spiral(x, y, 9), "#8fe6b8", 2.4)
                for x, y in ((-76, 84), (60, 108), (74, 78), (30, 92))
            ),
            at(0, 6, _collar(WHITE)),
        ),
        solid(puff(0, 54, 62, 22, 12), CREAM),
        _face("M0 -50 L42 -50 Q50 -20 55 4 C70 44 34 62 0 62", SKIN, 56, 0.6),
        line("M-37 3 Q-24 -10 -11 3", INK, 4.8),
        _gaze(1, BARK, -1, 1, 3),
        flat(tube("-11 -13 5, -24 -17 8, -40 -9 3") + tube("11 -18 5, 24 -24 8, 40 -15 3"), INK),
        inked("M-25 28 Q0 34 27 25 Q22 50 1 50 Q-18 50 -25 28Z", WINE),
        inked("M-23 29 Q0 34 25 26 L22 36 Q0 42 -19 37Z", WHITE, 2),
        inked("M6 31 L15 29 L15 38 L6 40Z", GOLD, 2),
        inked(paired(tube("5 24 5, 20 25 6, 33 22 3, 36 14 1")), HAIR, 1.6),
        solid(oval(0, 15, 11, 8.5), "#ffb494"),
        at(
            0,
            -44,
            solid(oval(0, 0, 82, 18), STRAW, line(oval(0, 0, 66, 11), DEEP_STRAW, 2)),
            solid(
                symmetric("M0 -52 C30 -52 38 -30 40 -2 Q20 6 0 6"),
                STRAW,
                weave(DEEP_STRAW, 14, 1.6),
                line("M-42 -8 Q0 4 42 -8", INDIGO, 8),
            ),
            solid(puff(-46, -22, 20, 19, 8), WHITE),
            solid(puff(46, -22, 20, 19, 8), WHITE),
            angle=5,
        ),
        at(-74, 94, trade_ledger(), angle=-6, scale=0.66),
        solid(tube("88 134 44, 86 106 38"), "#2fa878"),
        coin(87, 56, 24),
        _fist(86, 88, SKIN),
        sparkle(104, 32, 11, WHITE),
    )


COMMANDERS = (magistrate, admiral, spirit_caller, merchant)
