"""The commanders' own relics."""

from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BLUE,
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import flame
from tools.art.characters.shapes import box, oval, polar, thorn, tube
from tools.art.expedition.parts import INDIGO, coin, jingle, paired, stick, symmetric, tassel
from tools.art.render import INK


def horse_plaque() -> str:
    horse = (
        "M-18 -2 Q-4 -6 4 -6 L10 -20 L14 -25 L16 -20 L28 -10 L25 -5 L18 -8 L16 4 L26 10 "
        "L22 19 L19 17 L20 12 L10 11 L-6 11 L-12 16 L-11 25 L-16 25 L-18 15 L-26 22 L-28 18 "
        "L-20 9Z"
    )
    mark = at(0, 10, flat(horse, "#6e3418"), line("M-18 0 Q-26 -10 -30 0", "#6e3418", 4))
    return layers(
        rod("M0 -42 C10 -62 44 -54 46 -26", RED, 4),
        tassel(47, -26, RED, -6, 1.1),
        solid(box(-11, -46, 22, 22, 8), BRONZE, flat(oval(0, -38, 3.6), INK)),
        solid(oval(0, 10, 42), "#f0b04e", line(oval(0, 10, 35), "#b9772c", 2.4), mark),
    )


def red_seal() -> str:
    glyph = "M-13 -13 L-3 -13 L-3 -3 L-13 -3 L-13 13 L-3 13 L-3 5 M5 14 L5 -13 L14 -13 L14 5 L10 5"
    return layers(
        at(
            22,
            26,
            solid(box(-27, -27, 54, 54, 3), RED, line(box(-20, -20, 40, 40, 1) + glyph, WHITE, 3)),
            angle=8,
        ),
        at(
            -20,
            -12,
            solid(box(-27, 12, 54, 12, 2), RED),
            solid(symmetric("M0 -44 C20 -44 14 -24 9 -18 L11 0 L0 0"), GOLD),
            solid(box(-29, -4, 58, 21, 3), GOLD),
            rod("M-10 -17 L10 -17", BLUE, 4),
            angle=-20,
        ),
    )


def signal_kite() -> str:
    corners = flat(paired(oval(34, -42, 20)), RED) + flat(paired(oval(34, 42, 20)), BLUE)
    spars = line("M-34 -42 L34 42 M34 -42 L-34 42 M0 -42 L0 42 M-34 0 L34 0", WOOD, 2)
    return at(
        0,
        0,
        solid(tube("-28 40 8, -36 50 8, -28 58 7, -36 66 2"), YELLOW),
        solid(tube("28 40 8, 20 50 8, 28 58 7, 20 66 2"), YELLOW),
        solid(
            "M-34 -42 Q0 -48 34 -42 L34 42 L-34 42Z",
            WHITE,
            corners,
            spars,
            flat(oval(0, -30, 8), RED),
        ),
        inked(oval(0, 0, 14), COAL),
        angle=18,
    )


def war_conch() -> str:
    shell = "#ffe3c4"
    return at(
        0,
        0,
        solid(box(-62, -6, 18, 12, 3), GOLD),
        solid(oval(-40, 0, 11, 14), shell),
        solid(oval(-26, 0, 14, 24), shell),
        *(
            solid(thorn(x, y, 17, 15, a), shell)
            for x, y, a in ((-12, -26, -26), (6, -30, 0), (24, -23, 24))
        ),
        solid(
            "M-20 -18 C0 -48 40 -24 60 10 C36 34 -6 50 -20 20Z",
            shell,
            line("M-8 -34 Q-18 0 -6 36 M8 -34 Q0 -14 2 0 M26 -26 Q20 -14 20 -4", "#dd8a4c", 4),
        ),
        solid(
            "M2 18 C10 -8 42 -2 58 10 C44 30 12 42 2 18Z", PINK, flat(oval(27, 15, 15, 7, -8), WINE)
        ),
        tassel(-34, 22, RED, 24),
        angle=-24,
    )


def spirit_bells() -> str:
    spots = ((0, -44), (-23, -36), (23, -36), (-33, -14), (33, -14), (-11, -19), (11, -19))
    return at(
        0,
        0,
        *(
            solid(tube(f"0 36 6, {x * 0.5} {y - 2} 11, {x} {y - 8} 9, {x * 1.3} {y} 3"), colour)
            for x, y, colour in ((-30, 54, BLUE), (32, 50, RED), (18, 62, GREEN))
        ),
        rod("M0 10 L0 -30 M-28 -10 Q0 18 28 -10", BRONZE, 4),
        stick(0, 22, 36, 12, 0, RED),
        *(jingle(x, y, 12) for x, y in spots),
        angle=14,
    )


def spirit_blade() -> str:
    streamers = [
        rod(f"M-30 30 L{x - 4} {y - 14} L{x + 4} {y - 8} L{x} {y} L{x + 12} {y + 3}", colour, 4.5)
        for x, y, colour in ((10, 46, WHITE), (-12, 56, RED))
    ]
    blade = "M-8 10 L-10 -44 Q-8 -62 14 -76 Q22 -40 9 10Z"
    return layers(
        flame(-22, -8, 42, -16, VIOLET, WHITE),
        *streamers,
        at(
            0,
            0,
            solid(blade, STEEL, line("M0 -2 L-3 -12 L4 -20 L-2 -30 L5 -38 L2 -48", RED, 3)),
            stick(0, 26, 32, 12, 0, INDIGO),
            stick(0, 10, 28, 8, 90, GOLD),
            rod(oval(0, 46, 5), GOLD, 2.5),
            angle=42,
        ),
    )


def trade_ledger() -> str:
    binding = line(
        "M-26 -48 L-26 48 " + " ".join(f"M-38 {y} L-26 {y}" for y in (-32, -11, 11, 32)), RED, 3.4
    )
    title = inked(box(4, -36, 20, 48, 1), WHITE, 2.4) + line(
        "M14 -29 L14 -20 M14 -14 L14 -6 M14 0 L14 5",
        INK,
        2.4,
    )
    return at(
        0,
        0,
        solid(box(-32, -40, 70, 90), CREAM),
        solid(box(-38, -46, 70, 90), "#2f9c9a", binding, title),
        angle=-10,
    ) + coin(34, 34, 19)


def coin_string() -> str:
    coins = [
        coin(*polar(0, 0, 35, side * a), 17, GOLD if a % 72 else "#f0a63c")
        for a in (60, 90, 120, 150)
        for side in (-1, 1)
    ]
    return layers(
        rod("M-30 -18 Q-20 -40 0 -38 Q20 -40 30 -18", RED, 4),
        rod(paired("M0 -38 C8 -64 34 -50 0 -38"), RED, 3),
        *coins,
        coin(0, 35, 19),
    )


RELICS = (
    horse_plaque,
    red_seal,
    signal_kite,
    war_conch,
    spirit_bells,
    spirit_blade,
    trade_ledger,
    coin_string,
)
