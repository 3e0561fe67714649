"""The divine beasts."""

from tools.art.characters.faces import beast_eye, maw
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import BLUE, CREAM, GOLD, JADE, ORANGE, PINK, STEEL, WHITE, YELLOW
from tools.art.characters.people import shoe
from tools.art.characters.props import cloud, dragon_head, flame, orb, scales, serpent_body
from tools.art.characters.shapes import leaf, oval, placed, polar, ribs, thorn, tube
from tools.art.render import INK


def azure_dragon() -> str:
    azure, mane = "#2d9bf5", "#8ff5e4"
    body = (
        "-10 96 7, -18 140 18, 14 178 28, 52 150 32, 84 178 36, 126 166 40, 110 112 36, 104 56 34"
    )
    return layers(
        flame(-10, 102, 62, 6, mane, WHITE),
        solid(tube("130 146 20, 162 152 17, 180 140 16"), azure),
        serpent_body(body, azure, CREAM, "#1760c0", GOLD),
        aura(188, 120, 34, YELLOW),
        orb(188, 120, 20, GOLD),
        *(
            inked(thorn(x, y, 15, 9, tilt), WHITE)
            for x, y, tilt in ((172, 138, -20), (184, 144, 5), (195, 140, 35))
        ),
        cloud(172, 194, 32, 14, WHITE, BLUE),
        at(120, 40, dragon_head(azure, mane), scale=1.1, angle=-12),
    )


def white_tiger() -> str:
    stripe = "#3c3f66"

    def stripes(*marks: tuple[float, float, float, float]) -> str:
        return flat(" ".join(thorn(x, y, size, 12, tilt) for x, y, size, tilt in marks), stripe)

    def limb(knots: str, colour: str) -> str:
        x, y, _, _ = ribs(knots)[-1]
        toes = line(placed("M4 4 L4 14 M14 3 L14 14", x, y), INK, 2.6)
        bands = stripes((x - 18, y - 16, 24, 90), (x - 20, y - 32, 24, 90))
        return solid(tube(knots), colour, bands) + shoe(x, y + 14, colour, 1.5) + toes

    face = (
        "M74 62 C84 22 172 20 186 62 L198 82 L188 86 L196 102 L182 104 Q164 134 132 134 "
        "Q96 134 78 108 L60 104 L70 90 L58 82Z"
    )
    markings = layers(
        stripes((134, 28, 24, 180), (114, 30, 22, 165), (154, 30, 22, 195)),
        inked(leaf(135, 70, 18, 14), GOLD, 2.2),
        stripes((64, 74, 32, 100), (68, 98, 28, 80), (194, 76, 20, -100), (192, 98, 18, -80)),
    )
    rings = line("M-14 106 L20 100 M-14 80 L22 88 M0 56 L28 66 M0 42 L30 40", stripe, 8)
    return layers(
        flame(10, 34, 52, 8, "#62c6ff", WHITE),
        solid(tube("30 136 18, 0 112 17, 0 80 17, 14 56 17, 10 30 14"), WHITE, rings),
        limb("50 150 30, 46 188 23", STEEL),
        limb("150 134 30, 180 156 25, 188 188 24", STEEL),
        solid(
            tube("44 130 54, 88 128 50, 126 122 66"),
            WHITE,
            stripes((34, 102, 36, 170), (56, 100, 38, 175), (78, 100, 36, 178)),
        ),
        limb("34 140 38, 14 164 26, 8 190 23", WHITE),
        limb("116 140 34, 124 190 27", WHITE),
        rod("M90 118 Q128 156 170 122", GOLD, 9),
        orb(140, 146, 11, BLUE),
        *(
            solid(oval(x, y, 15), WHITE, inked(oval(x + 1, y + 2, 7), stripe))
            for x, y in ((90, 33), (170, 31))
        ),
        solid(face, WHITE, markings),
        beast_eye(111, 76, 12.5, "#2db4ff") + beast_eye(158, 75, 11.5, "#2db4ff"),
        line("M96 60 L125 70 M146 70 L172 59", INK, 6.5),
        maw(137, 103, 48, 26),
        solid("M108 98 Q116 86 137 90 Q158 86 166 97 Q156 112 138 102 Q118 112 108 98Z", WHITE),
        inked("M128 87 L148 87 L138 98Z", PINK),
    )


def phoenix() -> str:
    vermilion = "#f5432c"

    def wing(x: float, y: float, angle: float, side: int) -> str:
        quills = (
            "M0 10 C18 -14 -34 -44 -30 -112 Q-42 -96 -44 -80 Q-54 -90 -64 -104 Q-70 -80 -60 -58 "
            "Q-74 -64 -88 -74 Q-86 -48 -68 -32 Q-80 -32 -94 -38 Q-84 -12 -58 -6 Q-66 0 -78 2 "
            "Q-44 30 0 10Z"
        )
        tiers = (
            flat(placed(quills, x, y, angle, side * size), colour)
            for size, colour in ((0.74, ORANGE), (0.48, YELLOW))
        )
        return solid(placed(quills, x, y, angle, side), vermilion, *tiers)

    def plume(knots: str, colour: str) -> str:
        x, y, _, heading = ribs(knots)[-1]
        tip = flame(*polar(x, y, -8, heading), 46, heading, GOLD, JADE)
        return solid(tube(knots), colour) + tip

    body = (
        "M104 66 C108 96 78 104 74 134 C72 160 92 174 112 170 "
        "C146 162 154 132 142 110 Q132 94 140 70Z"
    )
    breast = inked(oval(134, 132, 24, 36), GOLD, 2.4), scales(112, 112, 3, 5, ORANGE, 11)
    return layers(
        wing(128, 128, -8, -1),
        plume("92 150 20, 62 160 17, 34 152 11", vermilion),
        plume("106 160 20, 106 186 17, 132 196 14, 164 184 10", vermilion),
        plume("96 154 22, 76 184 19, 42 190 11", ORANGE),
        rod("M130 156 L144 166 L152 162 M144 166 L146 174", GOLD, 4),
        solid(body, vermilion, *breast),
        wing(92, 124, -3, 1),
        flame(110, 48, 46, -48, GOLD),
        flame(120, 40, 52, -10, GOLD),
        solid("M142 50 Q164 50 170 68 Q156 66 142 72Z", YELLOW),
        solid(oval(122, 58, 30, 28), vermilion, flat(oval(130, 84, 24, 12), GOLD)),
        beast_eye(129, 57, 11.5, JADE),
        line("M108 44 Q126 42 141 49", INK, 5),
    )


FIGURES = (azure_dragon, white_tiger, phoenix)
