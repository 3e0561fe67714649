"""Heroes and guardians, trimmed in gold."""

from tools.art.characters.faces import (
    KEEN_EYES,
    LAUGH,
    MERRY_EYES,
    SHOUT,
    beast_eye,
    cheeks,
    eye,
    maw,
    shut_eye,
)
from tools.art.characters.paint import (
    at,
    aura,
    flare,
    flat,
    inked,
    layers,
    line,
    rod,
    scaled,
    solid,
    turned,
)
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
from tools.art.characters.props import BOLT, bolt, cloud, dragon_head, orb, scales, studs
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
from tools.art.characters.units.flourishes import blast, fire, flash, streak
from tools.art.characters.units.poses import STILL, Pose
from tools.art.render import INK


def general(pose: Pose = STILL) -> str:
    a, b = pose.wave(8), pose.wave(8, 0.3)
    banner = (
        f"M26 2 Q0 {-6 + a} -32 {6 + b} L-20 {22 + b} L-36 {38 + b} L-20 {52 + b} L-32 {72 + b} "
        f"Q0 {62 + a} 30 72Z"
    )
    emblem = inked(star(4, 35 + a / 2, 18, 8, 0.6), GOLD, 2.4)
    helmet = "M52 78 C52 40 84 34 100 18 C116 34 148 40 149 76 Q100 64 52 78Z"
    billow = pose.wave(5, 0.4) + pose.by(4, -18)
    cloak = f"M76 126 Q44 150 {22 + billow} {188 + billow * 0.8} Q70 200 140 186 L126 126Z"
    sword = layers(
        solid(
            placed("M-8 -14 L-9 -86 L0 -106 L9 -86 L8 -14Z", 170, 150, 14),
            "#eef6ff",
            line("M174 134 L191 66", IRON, 2),
        ),
        rod("M160 132 L188 139 M173 138 L166 166", GOLD, 6),
    )
    return layers(
        solid(banner, BLUE, line(banner, GOLD, 14), emblem),
        rod("M34 196 L26 -4", BARK, 5),
        solid(leaf(26, 2, 26, 14), GOLD),
        solid(cloak, WINE),
        legs(COAL, COAL),
        pose.body(
            solid(
                "M74 124 L126 124 L142 182 Q100 192 58 182Z",
                RED,
                scales(56, 136, 7, 5, GOLD, 12),
                rod("M56 180 Q100 190 144 180 M56 160 Q100 168 144 160", GOLD, 5),
            ),
            orb(104, 163, 9, JADE),
            arm("72 140 21, 42 150 18", RED),
            pose.swing(
                128,
                140,
                -56,
                -17,
                turned(pose.by(34, 41), 169, 153, sword),
                arm("128 140 21, 162 152 18", RED),
            ),
            *(solid(oval(x, 137, 17, 12, tilt), GOLD) for x, tilt in ((68, -25), (134, 25))),
            pose.head(
                head(pose.eyes(KEEN_EYES)),
                solid("M106 129 L120 129 L113 145Z", HAIR),
                pose.mouth("", at(1, 5, SHOUT)),
                solid(
                    "M92 123 Q102 108 113 114 Q124 108 136 121 Q122 122 113 119 Q104 124 92 123Z",
                    HAIR,
                ),
                solid(
                    "M52 72 L76 72 Q76 108 68 128 L40 122Z",
                    RED,
                    studs("58 92, 68 94, 54 110, 65 113"),
                ),
                pose.trail(100, 8, 10, solid(tube("100 8 8, 84 2 17, 64 14 15, 56 34 4"), RED)),
                rod("M100 22 L100 -6", GOLD, 4),
                solid(helmet, RED, rod("M100 20 Q110 44 110 70", GOLD, 5)),
                solid(
                    "M49 68 Q84 60 98 62 L111 46 L122 62 Q140 62 152 68 L156 81 Q104 72 49 83Z",
                    GOLD,
                ),
                studs("111 66", JADE, 5),
            ),
            streak(pose, 146, 146, 122, 4, 56, GOLD),
            back=-5,
            forth=6,
        ),
    )


def haetae(pose: Pose = STILL) -> str:
    deep = "#16876f"

    def paw(x: float) -> str:
        toes = line(f"M{x + 2} 190 L{x + 2} 200 M{x + 11} 189 L{x + 11} 200", INK, 2.6)
        return shoe(x, 200, JADE, 1.45) + toes

    def face(*parts: str) -> str:
        """It rears back to fill its lungs, and thrusts forward to roar."""
        return at(pose.by(-14, 14), pose.wave(3) + pose.by(-6, 4), pose.head(*parts, x=126))

    bristle = 54 + pose.by(-4, 9)
    curls = [polar(118, 80, bristle, angle) for angle in (60, 20, 130, -20, -160, -55, -125, -90)]
    eyes = beast_eye(108, 74, 13, ORANGE) + beast_eye(152, 73, 11.5, ORANGE)
    shut = shut_eye(108, 74, 13) + shut_eye(152, 73, 11.5)
    roar = " ".join(placed("M0 -1 Q.5 0 0 1", x, 112, 0, r) for x, r in ((196, 26), (214, 42)))
    return layers(
        pose.trail(
            34,
            160,
            -6,
            solid(tube("34 160 14, 6 146 13, 0 116 12"), JADE),
            fire(pose, 0, 120, 84 + pose.by(-12, 24), -8, GOLD, YELLOW),
        ),
        pose.swing(
            146,
            132,
            -34,
            44,
            solid(tube("146 132 30, 180 142 25, 196 128 24"), deep),
            at(200, 126, at(-200, -190, paw(200)), angle=-50),
            sway=9,
        ),
        solid(
            "M26 176 C18 130 60 112 100 110 L150 120 Q156 176 110 188 L50 192Z",
            JADE,
            scales(24, 126, 7, 5, deep),
        ),
        solid(oval(52, 170, 30, 27), JADE, line(spiral(50, 168, 15), GOLD, 4)),
        paw(58),
        solid(tube("108 140 32, 110 182 27"), JADE, line("M90 176 L130 176", GOLD, 7)),
        paw(111),
        face(
            *(solid(oval(x, y, 20), GOLD, line(spiral(x, y, 12), "#c9721c", 3)) for x, y in curls),
            rod("M92 126 Q130 152 164 120", RED, 8),
            pose.trail(86, 58, 8, solid(leaf(86, 58, 32, 24, -58), JADE)),
            solid(oval(126, 84, 53, 46), JADE),
            solid(
                tube("128 46 23, 136 8 15, 124 -26 3"),
                CREAM,
                line("M116 26 L150 26 M116 8 L150 4", BRONZE),
            ),
            shut if pose.wind else pose.eyes(eyes, shut),
            solid(tube("122 62 7, 106 56 11, 92 60 4"), deep),
            solid(tube("141 61 7, 154 55 10, 168 59 4"), deep),
            maw(132, 100, 62 + pose.by(-14, 8), 25 + pose.by(-13, 18)),
            solid(
                "M98 98 Q104 84 134 88 Q164 82 170 96 Q160 110 135 102 Q110 112 98 98Z", "#c3f5d8"
            ),
            solid(oval(135, 88, 12, 8), deep),
            at(
                0,
                pose.by(0, 8),
                pose.trail(136, 132, 10, orb(136, 149, 13, GOLD), line("M136 151 L136 161")),
            ),
            flare(pose.after(*(at(14 * n, 0, line(roar, GOLD, 10 - 3 * n)) for n in range(3)))),
        ),
    )


def thunder_lord(pose: Pose = STILL) -> str:
    skin, robe = "#ffd09a", "#4b4fd0"
    drum = layers(
        solid(oval(40, 150, 27), RED),
        inked(oval(40, 150, 17), CREAM, 2.4),
        flat(placed(BOLT, 40, 150, 0, 0.28), BLUE),
    )
    crackle = 1 + pose.wave(0.07, 0, 3) + pose.by(0.12, -0.1)
    spare = solid(mirrored(placed(BOLT, 0, 0, 0, 1.3), 0), YELLOW)
    grown = 1 + pose.by(0.05, -1.1)
    thunderbolt = layers(
        aura(188, 50, pose.by(70, 0), YELLOW) if pose.wind else "",
        scaled(grown + pose.wave(0.1, 0.1, 3), grown, 178, 130, bolt(188, 62, 176, -4)),
    )
    god = pose.body(
        at(18, 64, spare, angle=pose.wave(5, 0.2, 2), scale=crackle),
        coat(robe, GOLD, cut=JACKET, collar=GOLD),
        pose.head(
            turned(
                pose.wave(4),
                98,
                80,
                solid(shag(98, 80, 60 + pose.by(10, 4), 54 + pose.by(10, 4), 11), WHITE),
            ),
            head(pose.eyes(KEEN_EYES), skin=skin),
            solid(
                "M70 112 Q90 120 112 110 Q134 118 146 108 L142 132 L130 132 L112 156 L96 136 "
                "L80 138Z",
                WHITE,
            ),
            at(0, 5, LAUGH),
            solid(
                "M52 80 L52 56 L72 62 L84 44 L96 56 L110 34 L122 56 L136 46 "
                "L146 60 L149 78 Q100 66 52 80Z",
                GOLD,
            ),
            studs("110 60", BLUE, 6),
        ),
        pose.swing(
            128,
            142,
            -22,
            4,
            pose.held(thunderbolt),
            arm("128 142 21, 152 148 22, 172 134 18", robe, skin=skin),
            sway=2,
        ),
        drum,
        streak(pose, 140, 142, 128, 8, 78, YELLOW),
        flash(pose, 216, 126, 46),
    )
    dark, pale = ("#b9b78a", "#f5efb4") if pose.since == 0 else ("#6a6f9f", "#8e94c6")
    drift = pose.wave(4, 0.3) + pose.by(-5, 8)
    return layers(
        at(0, pose.wave(2) + pose.by(-6, 0), god),
        cloud(44 - drift, 184, 38, 19, dark, ICE),
        cloud(158 + drift, 184, 38, 19, dark, ICE),
        cloud(100, 187 + pose.wave(2, 0.5), 52, 23, pale, WHITE),
    )


def turtle_ship(pose: Pose = STILL) -> str:
    shell = "M2 134 C4 56 150 56 160 134Z"
    tiles = (
        line(star(x + row % 2 * 14, 84 + row * 22, 16, 3, 1), "#1f4f4c", 2.6)
        for row in range(3)
        for x in range(0, 170, 28)
    )
    spikes = ((14, 108, -55), (32, 90, -35), (56, 80, -15), (84, 77, 2), (110, 82, 20))
    hull = "M-14 122 Q0 140 20 142 L176 142 Q172 182 144 192 L32 192 Q-4 178 -14 122Z"
    gust = pose.wave(6, 0.3) + pose.by(6, -14)
    sail = f"M34 4 Q66 -4 98 0 Q{110 + gust} 28 102 56 L30 58 Q{42 + gust} 30 34 4Z"
    oars = (
        turned(
            pose.wave(24, x / 500) + pose.by(14, -44),
            x,
            166,
            solid(tube(f"{x} 166 6, {x - 10} 184 7, {x - 18} 198 13"), STRAW),
        )
        for x in (46, 78, 110, 142)
    )
    ahead = pose.by(-14, 8)
    prow = dragon_head(GOLD, RED, CREAM, pose.wave(4) + pose.by(-14, 20), pose.blinks)
    ship = layers(
        rod("M66 80 L66 -16", BARK, 5),
        solid(f"M66 -20 L28 {-14 + pose.wave(7, 0, 2)} L66 -4Z", RED),
        solid(sail, CREAM, line("M30 20 L110 16 M30 40 L110 36", WOOD), line(sail, GOLD, 10)),
        solid(
            tube(f"150 150 36, 160 116 32, {150 + ahead} 84 30"),
            GOLD,
            scales(132, 100, 4, 5, "#c9721c", 12),
        ),
        *(solid(thorn(x, y, 22, 14, tilt), STEEL) for x, y, tilt in spikes),
        solid(shell, "#3b8c7c", *tiles),
        *(inked(thorn(x, 114, 16, 11), STEEL, 2.4) for x in (42, 70, 98, 126)),
        solid(hull, WOOD, line("M0 168 L176 168 M10 180 L170 180", BARK, 2.4)),
        solid(box(-2, 128, 176, 28, 6), RED, line(box(-2, 128, 176, 28, 6), GOLD, 11)),
        studs("22 142, 54 142, 86 142, 118 142, 150 142", INK, 6),
        *(flash(pose, x, 142, 19, ORANGE) for x in (22, 86, 150)),
        *oars,
        at(158 + ahead, 70, prow, blast(pose, 52, 28, 1.1, 8), scale=0.82, angle=pose.by(-16, 0)),
    )
    return at(pose.by(2, -10), 0, turned(pose.wave(2.5) + pose.by(2, -5), 90, 180, ship))


def moon_rabbit(pose: Pose = STILL) -> str:
    crescent = "M14 62 C-44 130 0 216 96 214 Q160 212 192 172 Q130 198 76 186 C14 172 -4 116 14 62Z"
    craters = flat(oval(0, 146, 7) + oval(34, 188, 8) + oval(126, 202, 5), "#f2a925")
    mallet = layers(
        rod("M0 16 L0 -84", RED, 7),
        solid(box(-32, -116, 64, 42, 11), WOOD),
        *(solid(box(x, -119, 10, 48), GOLD) for x in (-26, 16)),
    )
    ears = (
        (82, -7, "82 72 16, 62 34 28, 44 -2 12", "80 66 5, 62 34 14, 49 8 5"),
        (114, -9, "114 68 16, 120 26 27, 128 -12 12", "114 62 5, 120 26 13, 126 -2 5"),
    )
    eyes = eye(92, 100, 1.1, RED) + eye(128, 100, 1.04, RED)
    rabbit = layers(
        solid(puff(58 + pose.wave(3, 0, 2), 174, 16, 15, 7), WHITE),
        legs(WHITE, WHITE),
        pose.body(
            coat("#f2739f", GOLD, collar=GOLD),
            pose.head(
                *(
                    pose.trail(
                        x, 70, sway, solid(tube(ear), WHITE, flat(tube(lining), PINK)), lag=x / 90
                    )
                    for x, sway, ear, lining in ears
                ),
                solid(
                    "M52 104 C52 72 76 60 102 60 C130 60 150 76 151 104 C152 142 50 144 52 104Z",
                    WHITE,
                    cheeks(),
                ),
                MERRY_EYES if pose.loosed else pose.eyes(eyes),
                inked(box(107, 118, 10, 9, 2), WHITE, 2.2),
                line("M101 116 Q107 122 112 114 Q117 122 123 115", INK, 2.8),
                inked(oval(112, 110, 4.5, 3), PINK, 2),
                flat(star(108, 78, 8), GOLD),
            ),
            pose.swing(
                126,
                144,
                -46,
                -6,
                at(164, 152, mallet, angle=19 + pose.by(18, 56)),
                arm("126 144 19, 158 150 17", "#f2739f", skin=WHITE),
            ),
            arm("78 144 19, 84 160 19, 98 158 17", "#f2739f", skin=WHITE),
            streak(pose, 150, 148, 126, 2, 58, YELLOW),
            forth=8,
        ),
    )
    moon = turned(pose.wave(4, 0.2) + pose.by(-4, 6), 96, 110, solid(crescent, "#ffd648", craters))
    return moon + at(0, pose.by(-14, 0), rabbit)


FIGURES = (general, haetae, thunder_lord, turtle_ship, moon_rabbit)
