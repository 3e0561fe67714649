"""The bosses that go on four legs or none."""

from tools.art.characters.enemies.gait import Step, bobbing, four_legs
from tools.art.characters.faces import glare, glares, maw
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import BLUSH, COAL, CREAM, GOLD, ICE, STEEL, WHITE, WINE
from tools.art.characters.props import flame, orb, scales, serpent_body, studs
from tools.art.characters.shapes import (
    leaf,
    oval,
    placed,
    polar,
    polyline,
    shag,
    spiral,
    thorn,
    tube,
)
from tools.art.render import INK


def bulgasari(step: Step) -> str:
    fur, dark, iron, heat = "#9a6558", "#664450", "#8fa1bf", "#ff8a2b"
    curl = step.lag * 5

    def plate(x: float, y: float, tilt: float) -> str:
        spike = solid(thorn(*polar(x, y, 28, tilt), 34, 24, tilt), STEEL)
        scute = placed("M-24 -30 Q0 -38 24 -30 L24 22 L0 38 L-24 22Z", x, y, tilt)
        rivets = at(x, y, studs("-12 -18, 12 -18, 0 20", GOLD, 3.6), angle=tilt)
        return spike + solid(scute, iron) + rivets

    trunk = f"154 106 24, 180 118 22, {200 + curl * 0.5} 102 18, {200 + curl} 76 17"
    return four_legs(step, 44, 120, 140, 38, fur, dark, iron) + bobbing(
        step,
        rod(f"M20 132 Q2 140 {2 + curl} 124", fur, 5),
        flame(2 + curl, 128, 32, curl),
        solid(oval(86, 98, 72, 66), fur, flat(shag(84, 164, 54, 32), heat)),
        plate(40, 90, -52),
        plate(62, 58, -26),
        plate(100, 48, 2),
        solid(shag(130, 98, 56, 62, 12), "#f0602b"),
        solid(oval(104, 62, 17), fur, flat(oval(105, 63, 9), WINE)),
        solid(oval(140, 98, 43, 46), fur),
        maw(146, 120, 46, 20),
        solid(tube("166 130 12, 180 146 11, 200 144 2"), CREAM),
        solid(tube(trunk), fur, line("M174 102 L168 130 M184 102 L196 128 M186 94 L214 98")),
        solid(tube("122 120 15, 128 144 14, 154 154 2"), CREAM),
        solid("M106 74 Q138 34 176 68 L178 80 L152 88 L134 76Z", iron, studs("124 66, 164 72")),
        solid(thorn(146, 62, 42, 22, 10), STEEL),
        glares(146, 88, 38, 13),
    )


def gumiho(step: Step) -> str:
    fur, shade, tip = "#fff1dc", "#e9c9b8", "#e8365d"

    def tail(index: int) -> str:
        angle = -100 + index * 15 + (step.swing if index % 2 else step.lag) * 4
        size = (0.8 if index % 2 else 0.86) + 0.46 * min(index, 6) / 6
        pose = (88, 136, angle, size * 0.74, size * 1.05)
        brush = "M0 0 C-10 -30 -30 -62 -12 -88 Q-4 -98 8 -110 C8 -92 24 -80 18 -54 Q12 -26 0 0Z"
        dip = "M-30 -66 L-14 -78 L-8 -66 L2 -78 L10 -64 L26 -78 L20 -120 L-30 -120Z"
        return solid(
            placed(brush, *pose),
            "#ffc98c" if index % 2 == 0 else fur,
            flat(placed(dip, *pose), tip),
        )

    face = (
        "M116 92 C120 60 166 58 178 88 Q188 102 208 106 Q200 126 164 130 "
        "Q134 134 118 120 L100 116 L112 106 L102 98Z"
    )
    paint = line("M132 108 L146 112 M130 116 L142 119", tip, 3.4) + flat(
        leaf(160, 86, 18, 9, 6), tip
    )
    return layers(
        aura(100, 100, 112, "#ff6aa8"),
        bobbing(step, *map(tail, reversed(range(9)))),
        four_legs(step, 80, 134, 152, 18, fur, shade, tip),
        bobbing(
            step,
            solid(
                tube("84 144 42, 104 146 36, 134 138 46"), fur, line(spiral(86, 144, 11), tip, 3.4)
            ),
            solid(shag(144, 132, 28, 28, 9), WHITE),
            solid(thorn(166, 78, 46, 28, 14), fur, flat(thorn(166, 76, 32, 14, 14), tip)),
            solid(thorn(132, 80, 52, 34, -12), fur, flat(thorn(132, 76, 36, 18, -12), tip)),
            inked(thorn(180, 124, 13, 8, 180), WHITE, 2.2),
            solid(face, fur, paint),
            line("M138 86 L166 98", tip, 8),
            glare(157, 99, 11),
            line("M162 117 Q176 124 198 117", INK, 2.8),
            orb(206, 107, 5.5, COAL),
            flame(194, 180 + step.lag * 5, 38, step.swing * 8, "#4fb8ff", ICE),
        ),
    )


def imugi(step: Step) -> str:
    skin, fin = "#2b7f6b", "#b552d8"
    a, b = step.swing * 8, step.lag * 8
    body = (
        f"{-6 + b} {104 + a} 4, {-2 - b * 0.5} {150 + a} 20, "
        f"26 {178 - abs(a) * 0.3} 32, {68 + b} {166 + a} 40, "
        f"{116 + b} 178 44, {146 + b * 0.5} 144 46, {110 + a * 0.6} 102 42, {112 + a * 0.5} 56 38"
    )
    skull = (
        "M-40 0 C-40 -36 6 -42 34 -26 Q62 -20 70 -4 Q72 10 56 10 L10 12 Q0 34 -20 30 Q-40 22 -40 0Z"
    )
    frill = (
        solid(
            leaf(-14, 2, 66, 28, tilt),
            fin,
            line(polyline([(-14, 2), polar(-14, 2, 56, tilt)]), WINE, 2.4),
        )
        for tilt in (-140, -110, -80, -50, -20)
    )
    face = layers(
        *frill,
        inked("M-4 4 L56 6 Q40 24 48 42 L-6 28Z", WINE),
        rod(
            f"M14 24 Q44 {22 + b * 0.6} 66 28 L78 {20 + b * 0.5} M66 28 L78 {36 + b * 0.5}",
            BLUSH,
            3,
        ),
        solid("M-18 20 Q14 36 50 38 Q54 52 36 52 Q-4 52 -24 28Z", "#d5e58a"),
        *(inked(thorn(x, 9, length, 11, 184), WHITE, 2.4) for x, length in ((52, 24), (28, 17))),
        solid(skull, skin, scales(-38, -4, 2, 3, "#74d1a4", 12)),
        solid(thorn(-4, -30, 20, 16, -22), CREAM),
        glare(14, -11, 14),
        flat(oval(57, -6, 3.4, 2.2, 30), INK),
    )
    return serpent_body(body, skin, "#d5e58a", "#74d1a4", fin) + at(
        126 + a * 0.5, 48 + b * 0.4, face, angle=step.swing * 3, scale=1.08
    )


BOSSES = (bulgasari, gumiho, imugi)
