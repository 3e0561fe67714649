"""Heroes and guardians, trimmed in gold."""

from tools.art.characters.faces import KEEN_EYES, LAUGH, beast_eye, cheeks, eye, maw
from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    HAIR,
    ICE,
    IRON,
    JADE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STRAW,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import JACKET, arm, coat, head, legs, shoe
from tools.art.characters.props import BOLT, bolt, cloud, dragon_head, flame, orb, scales, studs
from tools.art.characters.shapes import (
    box,
    leaf,
    mirrored,
    oval,
    placed,
    polar,
    puff,
    shag,
    spiral,
    star,
    thorn,
    tube,
)
from tools.art.render import INK


def general() -> str:
    banner = "M26 2 Q0 -6 -32 6 L-20 22 L-36 38 L-20 52 L-32 72 Q0 62 30 72Z"
    helmet = "M52 78 C52 40 84 34 100 18 C116 34 148 40 149 76 Q100 64 52 78Z"
    return layers(
        solid(banner, BLUE, line(banner, GOLD, 14), inked(star(4, 35, 18, 8, 0.6), GOLD, 2.4)),
        rod("M34 196 L26 -4", BARK, 5),
        solid(leaf(26, 2, 26, 14), GOLD),
        solid("M76 126 Q44 150 22 188 Q70 200 140 186 L126 126Z", WINE),
        legs(COAL, COAL),
        solid(
            "M74 124 L126 124 L142 182 Q100 192 58 182Z",
            RED,
            scales(56, 136, 7, 5, GOLD, 12),
            rod("M56 180 Q100 190 144 180 M56 160 Q100 168 144 160", GOLD, 5),
        ),
        orb(104, 163, 9, JADE),
        arm("72 140 21, 42 150 18", RED),
        solid(
            placed("M-8 -14 L-9 -86 L0 -106 L9 -86 L8 -14Z", 170, 150, 14),
            "#eef6ff",
            line("M174 134 L191 66", IRON, 2),
        ),
        rod("M160 132 L188 139 M173 138 L166 166", GOLD, 6),
        arm("128 140 21, 162 152 18", RED),
        *(solid(oval(x, 137, 17, 12, tilt), GOLD) for x, tilt in ((68, -25), (134, 25))),
        head(KEEN_EYES),
        solid("M106 129 L120 129 L113 145Z", HAIR),
        solid("M92 123 Q102 108 113 114 Q124 108 136 121 Q122 122 113 119 Q104 124 92 123Z", HAIR),
        solid("M52 72 L76 72 Q76 108 68 128 L40 122Z", RED, studs("58 92, 68 94, 54 110, 65 113")),
        solid(tube("100 8 8, 84 2 17, 64 14 15, 56 34 4"), RED),
        rod("M100 22 L100 -6", GOLD, 4),
        solid(helmet, RED, rod("M100 20 Q110 44 110 70", GOLD, 5)),
        solid("M49 68 Q84 60 98 62 L111 46 L122 62 Q140 62 152 68 L156 81 Q104 72 49 83Z", GOLD),
        studs("111 66", JADE, 5),
    )


def haetae() -> str:
    deep = "#16876f"

    def paw(x: float) -> str:
        toes = line(f"M{x + 2} 190 L{x + 2} 200 M{x + 11} 189 L{x + 11} 200", INK, 2.6)
        return shoe(x, 200, JADE, 1.45) + toes

    curls = [polar(118, 80, 54, angle) for angle in (60, 20, 130, -20, -160, -55, -125, -90)]
    return layers(
        solid(tube("34 160 14, 6 146 13, 0 116 12"), JADE),
        flame(0, 120, 84, -8, GOLD, YELLOW),
        solid(tube("146 132 30, 180 142 25, 196 128 24"), deep),
        at(200, 126, at(-200, -190, paw(200)), angle=-50),
        solid(
            "M26 176 C18 130 60 112 100 110 L150 120 Q156 176 110 188 L50 192Z",
            JADE,
            scales(24, 126, 7, 5, deep),
        ),
        solid(oval(52, 170, 30, 27), JADE, line(spiral(50, 168, 15), GOLD, 4)),
        paw(58),
        solid(tube("108 140 32, 110 182 27"), JADE, line("M90 176 L130 176", GOLD, 7)),
        paw(111),
        *(solid(oval(x, y, 20), GOLD, line(spiral(x, y, 12), "#c9721c", 3)) for x, y in curls),
        rod("M92 126 Q130 152 164 120", RED, 8),
        solid(leaf(86, 58, 32, 24, -58), JADE),
        solid(oval(126, 84, 53, 46), JADE),
        solid(
            tube("128 46 23, 136 8 15, 124 -26 3"),
            CREAM,
            line("M116 26 L150 26 M116 8 L150 4", BRONZE),
        ),
        beast_eye(108, 74, 13, ORANGE) + beast_eye(152, 73, 11.5, ORANGE),
        solid(tube("122 62 7, 106 56 11, 92 60 4"), deep),
        solid(tube("141 61 7, 154 55 10, 168 59 4"), deep),
        maw(132, 100, 62, 25),
        solid("M98 98 Q104 84 134 88 Q164 82 170 96 Q160 110 135 102 Q110 112 98 98Z", "#c3f5d8"),
        solid(oval(135, 88, 12, 8), deep),
        orb(136, 149, 13, GOLD),
        line("M136 151 L136 161"),
    )


def thunder_lord() -> str:
    skin, robe = "#ffd09a", "#4b4fd0"
    drum = solid(oval(40, 150, 27), RED) + inked(oval(40, 150, 17), CREAM, 2.4)
    return layers(
        at(18, 64, solid(mirrored(placed(BOLT, 0, 0, 0, 1.3), 0), YELLOW)),
        coat(robe, GOLD, cut=JACKET, collar=GOLD),
        solid(shag(98, 80, 60, 54, 11), WHITE),
        head(KEEN_EYES, skin=skin),
        solid(
            "M70 112 Q90 120 112 110 Q134 118 146 108 L142 132 L130 132 L112 156 L96 136 L80 138Z",
            WHITE,
        ),
        at(0, 5, LAUGH),
        solid(
            "M52 80 L52 56 L72 62 L84 44 L96 56 L110 34 L122 56 L136 46 "
            "L146 60 L149 78 Q100 66 52 80Z",
            GOLD,
        ),
        studs("110 60", BLUE, 6),
        bolt(188, 62, 176, -4),
        arm("128 142 21, 152 148 22, 172 134 18", robe, skin=skin),
        drum,
        flat(placed(BOLT, 40, 150, 0, 0.28), BLUE),
        cloud(44, 184, 38, 19, "#6a6f9f", ICE),
        cloud(158, 184, 38, 19, "#6a6f9f", ICE),
        cloud(100, 187, 52, 23, "#8e94c6", WHITE),
    )


def turtle_ship() -> str:
    shell = "M2 134 C4 56 150 56 160 134Z"
    tiles = (
        line(star(x + row % 2 * 14, 84 + row * 22, 16, 3, 1), "#1f4f4c", 2.6)
        for row in range(3)
        for x in range(0, 170, 28)
    )
    spikes = ((14, 108, -55), (32, 90, -35), (56, 80, -15), (84, 77, 2), (110, 82, 20))
    hull = "M-14 122 Q0 140 20 142 L176 142 Q172 182 144 192 L32 192 Q-4 178 -14 122Z"
    sail = "M34 4 Q66 -4 98 0 Q110 28 102 56 L30 58 Q42 30 34 4Z"
    return layers(
        rod("M66 80 L66 -16", BARK, 5),
        solid("M66 -20 L28 -14 L66 -4Z", RED),
        solid(sail, CREAM, line("M30 20 L110 16 M30 40 L110 36", WOOD), line(sail, GOLD, 10)),
        solid(
            tube("150 150 36, 160 116 32, 150 84 30"), GOLD, scales(132, 100, 4, 5, "#c9721c", 12)
        ),
        *(solid(thorn(x, y, 22, 14, tilt), STEEL) for x, y, tilt in spikes),
        solid(shell, "#3b8c7c", *tiles),
        *(inked(thorn(x, 114, 16, 11), STEEL, 2.4) for x in (42, 70, 98, 126)),
        solid(hull, WOOD, line("M0 168 L176 168 M10 180 L170 180", BARK, 2.4)),
        solid(box(-2, 128, 176, 28, 6), RED, line(box(-2, 128, 176, 28, 6), GOLD, 11)),
        studs("22 142, 54 142, 86 142, 118 142, 150 142", INK, 6),
        *(
            solid(tube(f"{x} 166 6, {x - 10} 184 7, {x - 18} 198 13"), STRAW)
            for x in (46, 78, 110, 142)
        ),
        at(158, 70, dragon_head(GOLD, RED, CREAM), scale=0.82),
    )


def moon_rabbit() -> str:
    crescent = "M14 62 C-44 130 0 216 96 214 Q160 212 192 172 Q130 198 76 186 C14 172 -4 116 14 62Z"
    craters = flat(oval(0, 146, 7) + oval(34, 188, 8) + oval(126, 202, 5), "#f2a925")
    mallet = layers(
        rod("M0 16 L0 -84", RED, 7),
        solid(box(-32, -116, 64, 42, 11), WOOD),
        *(solid(box(x, -119, 10, 48), GOLD) for x in (-26, 16)),
    )
    ears = ("82 72 16, 62 34 28, 44 -2 12", "114 68 16, 120 26 27, 128 -12 12")
    linings = ("80 66 5, 62 34 14, 49 8 5", "114 62 5, 120 26 13, 126 -2 5")
    return layers(
        solid(crescent, "#ffd648", craters),
        solid(puff(58, 174, 16, 15, 7), WHITE),
        legs(WHITE, WHITE),
        coat("#f2739f", GOLD, collar=GOLD),
        *(
            solid(tube(ear), WHITE, flat(tube(lining), PINK))
            for ear, lining in zip(ears, linings, strict=True)
        ),
        solid(
            "M52 104 C52 72 76 60 102 60 C130 60 150 76 151 104 C152 142 50 144 52 104Z",
            WHITE,
            cheeks(),
        ),
        eye(92, 100, 1.1, RED) + eye(128, 100, 1.04, RED),
        inked(box(107, 118, 10, 9, 2), WHITE, 2.2),
        line("M101 116 Q107 122 112 114 Q117 122 123 115", INK, 2.8),
        inked(oval(112, 110, 4.5, 3), PINK, 2),
        flat(star(108, 78, 8), GOLD),
        at(164, 152, mallet, angle=19),
        arm("126 144 19, 158 150 17", "#f2739f", skin=WHITE),
        arm("78 144 19, 84 160 19, 98 158 17", "#f2739f", skin=WHITE),
    )


FIGURES = (general, haetae, thunder_lord, turtle_ship, moon_rabbit)
