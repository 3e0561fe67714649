"""Tradespeople and their tools."""

from tools.art.characters.faces import AIMING_EYES, EYES, KEEN_EYES, LAUGH, MERRY_EYES, lashed_eyes
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    ICE,
    IRON,
    JADE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STRAW,
    TAN,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import (
    SKIRT,
    arm,
    coat,
    fringe,
    hand,
    head,
    headband,
    legs,
    parted_hair,
)
from tools.art.characters.props import orb, sparkle, studs, wheel
from tools.art.characters.shapes import box, oval, placed, polyline, puff, ribs, star, tube
from tools.art.render import INK


def hunter() -> str:
    hide, fur = "#96603a", "#c98a4b"
    matchlock = layers(
        solid(box(20, -11, 104, 12), IRON),
        solid(box(116, -14, 12, 18), GOLD),
        solid("M-42 4 Q-20 -8 4 -7 L86 -3 L84 7 L0 9 Q-16 12 -34 24Z", "#c2532f"),
        *(inked(box(x, -12, 7, 20, 2), GOLD, 2.4) for x in (36, 72)),
        rod("M8 -4 Q2 -18 16 -19", GOLD, 2.5),
    )
    stripes = line("M76 34 L82 50 M100 28 L101 46 M124 34 L119 48", HAIR, 6)
    return layers(
        solid(
            tube("58 62 12, 34 76 22, 28 106 20, 34 126 5"),
            fur,
            line("M14 84 L50 92 M14 106 L46 106", HAIR, 8),
        ),
        legs("#5d6b3c"),
        coat(hide, COAL, collar=CREAM),
        solid(puff(100, 132, 38, 13), CREAM),
        head(
            AIMING_EYES, solid("M94 120 Q110 108 114 114 Q120 108 134 118 Q114 126 94 120Z", HAIR)
        ),
        solid("M54 70 C50 14 148 14 146 70Z", fur, stripes),
        solid(puff(58, 96, 14, 24, 8), CREAM),
        solid(puff(100, 68, 56, 15, 13), CREAM),
        at(88, 152, matchlock, angle=-13),
        hand(146, 148),
        arm("76 140 19, 72 160 19, 90 162 17", hide),
    )


def cannon() -> str:
    bore = "M-62 -31 L70 -23 L70 23 L-62 31 C-96 28 -96 -28 -62 -31Z"
    barrel = layers(
        rod("M-56 -30 Q-54 -48 -68 -52", CREAM, 3),
        inked(star(-70, -56, 15, 7, 0.5), YELLOW, 2.4),
        orb(-92, 0, 10, BRONZE),
        rod("M-14 -26 C-14 -48 18 -48 18 -24", BRONZE, 4),
        solid(bore, BRONZE, line("M-62 -17 L60 -12", "#ffe6a1", 6)),
        *(solid(box(x, -r, 12, r * 2, 5), "#f0b84e") for x, r in ((-44, 33), (-4, 30), (34, 28))),
        solid(box(62, -32, 26, 64, 12), "#f0b84e"),
        flat(oval(79, 0, 6, 21), INK),
    )
    return layers(
        wheel(132, 164, 31, BARK),
        at(104, 102, barrel, angle=-22),
        solid("M6 186 L56 134 L146 126 L150 160 L76 168 L18 198Z", "#c4452f"),
        studs("34 174, 136 138, 138 152"),
        wheel(88, 161, 39),
        orb(176, 186, 14, COAL),
    )


def shaman() -> str:
    rainbow = (RED, GOLD, GREEN, WHITE, BLUE, PINK)

    def sleeve(knots: str) -> str:
        stripes = (
            line(polyline([rib.beside(-1.5), rib.beside(1.5)]), colour, 9)
            for rib, colour in zip(ribs(knots)[2::4], rainbow, strict=True)
        )
        return arm(knots, PINK, *stripes)

    return layers(
        aura(176, 80, 44, YELLOW),
        solid(SKIRT, RED, line("M44 182 Q102 202 156 182", GOLD, 5)),
        sleeve("80 138 18, 56 146 28, 32 138 26"),
        solid(tube("22 136 6, 14 160 13, 24 184 4"), YELLOW),
        hand(22, 134),
        rod("M168 130 L176 84", RED, 4),
        sleeve("120 138 18, 144 144 28, 164 130 24"),
        coat(BLUE, GOLD, cut="M80 124 L122 124 L134 178 L104 168 L68 178Z"),
        head(parted_hair(), lashed_eyes("#c2532f"), LAUGH),
        solid(tube("84 40 6, 62 18 13, 36 18 12, 20 34 3"), JADE),
        solid(tube("82 50 6, 58 38 12, 38 46 10, 28 62 3"), GOLD),
        solid(oval(100, 60, 58, 13), RED),
        solid(
            "M72 58 C70 14 130 14 128 58 Q100 68 72 58Z",
            RED,
            line("M66 50 Q100 62 134 50", GOLD, 6),
        ),
        *(orb(x, y, 10, GOLD) for x, y in ((178, 66), (166, 82), (190, 84), (177, 96))),
        sparkle(198, 52, 12),
        sparkle(206, 112, 9, ICE),
    )


def smith() -> str:
    beard = (
        "M62 108 Q80 122 96 113 Q112 106 128 113 Q140 116 146 106 Q146 146 108 148 Q66 144 62 108Z"
    )
    hammer = layers(
        rod("M0 40 L0 -80", WOOD, 8),
        solid(box(-34, -116, 68, 48, 7), IRON, line("M-36 -104 L36 -104", STEEL, 4)),
        *(solid(box(x, -120, 15, 56, 5), STEEL) for x in (-40, 25)),
        studs("0 -90", ORANGE, 7),
    )
    return layers(
        legs(COAL),
        solid("M66 122 L134 122 Q150 150 138 178 L62 178 Q50 150 66 122Z", TAN),
        solid("M76 130 L126 130 L138 186 Q100 194 62 186Z", "#8a4428", line("M60 162 L140 162")),
        inked(box(88, 167, 26, 15), WOOD),
        arm("66 134 30, 42 150 28, 50 166 22", TAN, skin=TAN),
        solid(oval(94, 40, 13), HAIR),
        head(fringe(), KEEN_EYES, solid(beard, HAIR), skin=TAN),
        inked(box(102, 119, 22, 9), WHITE, 2),
        headband(WHITE),
        at(168, 152, hammer, angle=10),
        arm("134 140 28, 148 158 25, 161 154 22", TAN, skin=TAN),
    )


def drummer() -> str:
    lacing = line("M112 130 L146 142 L108 154 L146 166 L112 180 L150 190", CREAM, 3)
    ribbon = (
        "M102 16 C74 -2 62 22 34 14 C-2 10 0 50 8 66 C16 86 -8 100 -4 134 L6 122 L16 132 "
        "C10 104 36 88 26 62 C18 42 22 32 40 34 C66 38 78 14 102 22Z"
    )
    swirl = "M0 0 C-14 -4 -12 -20 0 -20 C11 -20 19 -11 17 10 C14 0 6 -4 0 0Z"
    emblem = (
        flat(placed(swirl, 0, 0, angle), colour)
        for angle, colour in ((0, RED), (120, BLUE), (240, GOLD))
    )
    return layers(
        inked(ribbon, WHITE, 3.8),
        legs(WHITE, STRAW),
        coat("#18a9b8", GOLD, rod("M76 128 L124 176", RED, 7)),
        head(fringe(), MERRY_EYES, LAUGH),
        rod("M100 36 L102 20", GOLD, 3),
        solid(oval(100, 66, 56, 12), "#18a9b8"),
        solid("M70 64 C70 22 130 22 130 64 Q100 72 70 64Z", "#18a9b8"),
        *(
            solid(puff(x, y, 14, 13, 7), hue)
            for x, y, hue in ((76, 56, RED), (128, 55, PINK), (103, 58, YELLOW))
        ),
        solid("M126 122 L164 120 L164 198 L126 196 C98 186 98 132 126 122Z", RED, lacing),
        solid(oval(162, 159, 35, 40), CREAM, line(oval(162, 159, 28, 33), WOOD, 2.4)),
        at(162, 159, *emblem, scale=1.1),
        rod("M46 144 L38 112", WOOD, 4),
        orb(37, 108, 9, RED),
        arm("78 140 19, 54 150 18", WHITE),
    )


def mason() -> str:
    slate = "#8b93a3"
    cap = "M50 86 C42 30 150 24 149 78 Q100 66 50 86Z"
    blocks = ((128, 166, 44), (172, 166, 38), (146, 133, 54), (154, 102, 40))
    return layers(
        legs("#596074"),
        coat(slate, STRAW),
        head(fringe(), EYES, line("M84 87 L102 87 M120 87 L136 87", INK, 5)),
        solid("M92 122 Q98 108 112 113 Q126 108 134 120 Q122 124 112 119 Q104 125 92 122Z", STEEL),
        solid(cap, slate),
        solid("M49 74 Q100 56 148 66 L151 80 Q100 70 49 89Z", STEEL),
        solid(oval(96, 36, 11, 8), slate),
        *(
            solid(
                box(x, y, width, 34, 6),
                "#c4c5c9",
                line(placed("M0 0 L4 9 L-1 15", x + 24, y), IRON, 2.4),
            )
            for x, y, width in blocks
        ),
        arm("124 140 19, 142 142 17", slate),
        rod("M42 154 L30 120", WOOD, 6),
        solid(
            placed("M0 4 L-21 -10 L0 -60 L21 -10Z", 30, 120, -16),
            STEEL,
            line("M30 120 L22 94", IRON),
        ),
        arm("78 140 19, 48 146 18", slate),
    )


FIGURES = (hunter, cannon, shaman, smith, drummer, mason)
