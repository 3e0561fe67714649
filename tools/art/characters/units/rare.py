"""Tradespeople and their tools."""

from tools.art.characters.faces import (
    AIMING_EYES,
    EYES,
    KEEN_EYES,
    LAUGH,
    MERRY_EYES,
    SHOUT,
    SHUT_EYES,
    lashed_eyes,
)
from tools.art.characters.paint import (
    at,
    aura,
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
from tools.art.characters.props import orb, studs, wheel
from tools.art.characters.shapes import box, oval, placed, polyline, puff, ribs, star, tube
from tools.art.characters.units.flourishes import blast, flash, rings, streak, twinkle
from tools.art.characters.units.poses import STILL, Pose
from tools.art.render import INK


def hunter(pose: Pose = STILL) -> str:
    hide, fur = "#96603a", "#c98a4b"
    matchlock = layers(
        solid(box(20, -11, 104, 12), IRON),
        solid(box(116, -14, 12, 18), GOLD),
        solid("M-42 4 Q-20 -8 4 -7 L86 -3 L84 7 L0 9 Q-16 12 -34 24Z", "#c2532f"),
        *(inked(box(x, -12, 7, 20, 2), GOLD, 2.4) for x in (36, 72)),
        pose.swing(8, -4, -40, 30, rod("M8 -4 Q2 -18 16 -19", GOLD, 2.5), sway=0),
        blast(pose, 128, -5, 0.8),
    )
    stripes = line("M76 34 L82 50 M100 28 L101 46 M124 34 L119 48", HAIR, 6)
    tail = solid(
        tube("58 62 12, 34 76 22, 28 106 20, 34 126 5"),
        fur,
        line("M14 84 L50 92 M14 106 L46 106", HAIR, 8),
    )
    moustache = solid("M94 120 Q110 108 114 114 Q120 108 134 118 Q114 126 94 120Z", HAIR)
    gun = at(88, 152, matchlock, angle=-13) + hand(146, 148)
    return legs("#5d6b3c") + pose.body(
        pose.trail(58, 62, 9, tail),
        coat(hide, COAL, collar=CREAM),
        solid(puff(100, 132, 38, 13), CREAM),
        pose.head(
            head(pose.eyes(AIMING_EYES), moustache),
            at(
                0,
                pose.by(2, -9),
                solid("M54 70 C50 14 148 14 146 70Z", fur, stripes),
                solid(puff(58, 96, 14, 24, 8), CREAM),
                solid(puff(100, 68, 56, 15, 13), CREAM),
            ),
        ),
        at(pose.by(4, -16), pose.by(-12, -6), pose.swing(88, 152, 5, -3, gun, sway=3)),
        arm("76 140 19, 72 160 19, 90 162 17", hide),
        back=5,
        forth=-11,
    )


def cannon(pose: Pose = STILL) -> str:
    bore = "M-62 -31 L70 -23 L70 23 L-62 31 C-96 28 -96 -28 -62 -31Z"
    spark = inked(star(0, 0, 15 + pose.wave(4, 0, 3), 7, 0.5), YELLOW, 2.4)
    barrel = layers(
        rod(
            pose.mix(
                *(
                    f"M-56 -30 Q{end}"
                    for end in ("-54 -48 -68 -52", "-56 -34 -56 -36", "-56 -31 -56 -32")
                )
            ),
            CREAM,
            3,
        ),
        pose.held(at(-70 + pose.by(14, 14), -56 + pose.by(18, 22), spark, angle=pose.turn(154))),
        orb(-92, 0, 10, BRONZE),
        rod("M-14 -26 C-14 -48 18 -48 18 -24", BRONZE, 4),
        solid(bore, BRONZE, line("M-62 -17 L60 -12", "#ffe6a1", 6)),
        *(solid(box(x, -r, 12, r * 2, 5), "#f0b84e") for x, r in ((-44, 33), (-4, 30), (34, 28))),
        solid(box(62, -32, 26, 64, 12), "#f0b84e"),
        flat(oval(79, 0, 6, 21), INK),
    )
    # It swells with the charge, and then slides back along its own line.
    swollen = scaled(1 + pose.by(-0.12, 0.04), 1 + pose.by(0.16, -0.08), -40, 0, barrel)
    fired = at(pose.by(0, -22), 0, swollen, blast(pose, 90, 0, 0.95))
    roll = pose.by(0, -16)
    return layers(
        at(
            roll,
            0,
            turned(roll * 2.4, 132, 164, wheel(132, 164, 31, BARK)),
            at(104, 102, fired, angle=-22 + pose.wave(2.5) + pose.by(5, -8)),
            solid("M6 186 L56 134 L146 126 L150 160 L76 168 L18 198Z", "#c4452f"),
            studs("34 174, 136 138, 138 152"),
            turned(roll * 2, 88, 161, wheel(88, 161, 39)),
        ),
        orb(176, 186 + pose.by(0, -12), 14, COAL),
    )


def shaman(pose: Pose = STILL) -> str:
    rainbow = (RED, GOLD, GREEN, WHITE, BLUE, PINK)

    def sleeve(knots: str) -> str:
        stripes = (
            line(polyline([rib.beside(-1.5), rib.beside(1.5)]), colour, 9)
            for rib, colour in zip(ribs(knots)[2::4], rainbow, strict=True)
        )
        return arm(knots, PINK, *stripes)

    def rattle(*parts: str) -> str:
        return pose.swing(120, 138, -16, 24, turned(pose.wave(9, 0, 2), 168, 130, *parts))

    bells = (orb(x, y, 10, GOLD) for x, y in ((178, 66), (166, 82), (190, 84), (177, 96)))
    skirt = solid(SKIRT, RED, line("M44 182 Q102 202 156 182", GOLD, 5))
    eyes = SHUT_EYES if pose.wind else pose.eyes(lashed_eyes("#c2532f"))
    dancer = layers(
        scaled(1 + pose.by(-0.08, 0.14), 1, 100, 140, turned(pose.wave(4, 0.3), 100, 140, skirt)),
        pose.body(
            rattle(aura(176, 80, 44 + pose.by(22, 0), YELLOW), rod("M168 130 L176 84", RED, 4)),
            pose.swing(
                80,
                138,
                34,
                -16,
                sleeve("80 138 18, 56 146 28, 32 138 26"),
                pose.trail(22, 136, 18, solid(tube("22 136 6, 14 160 13, 24 184 4"), YELLOW)),
                hand(22, 134),
                sway=9,
            ),
            pose.swing(120, 138, -16, 24, sleeve("120 138 18, 144 144 28, 164 130 24")),
            coat(BLUE, GOLD, cut="M80 124 L122 124 L134 178 L104 168 L68 178Z"),
            pose.head(
                head(parted_hair(), eyes, LAUGH),
                pose.trail(84, 40, 8, solid(tube("84 40 6, 62 18 13, 36 18 12, 20 34 3"), JADE)),
                pose.trail(
                    82, 50, 8, solid(tube("82 50 6, 58 38 12, 38 46 10, 28 62 3"), GOLD), lag=0.5
                ),
                solid(oval(100, 60, 58, 13), RED),
                solid(
                    "M72 58 C70 14 130 14 128 58 Q100 68 72 58Z",
                    RED,
                    line("M66 50 Q100 62 134 50", GOLD, 6),
                ),
            ),
            rattle(*bells, flash(pose, 178, 78, 54)),
            twinkle(pose, 198, 52, 12, YELLOW),
            twinkle(pose, 206, 112, 9, ICE, 0.5),
        ),
    )
    return at(0, pose.by(-16, 0), dancer)


def smith(pose: Pose = STILL) -> str:
    beard = (
        "M62 108 Q80 122 96 113 Q112 106 128 113 Q140 116 146 106 Q146 146 108 148 Q66 144 62 108Z"
    )
    hammer = layers(
        rod("M0 40 L0 -80", WOOD, 8),
        solid(box(-34, -116, 68, 48, 7), IRON, line("M-36 -104 L36 -104", STEEL, 4)),
        *(solid(box(x, -120, 15, 56, 5), STEEL) for x in (-40, 25)),
        studs("0 -90", ORANGE, 7),
    )
    swung = at(
        168 + pose.by(-4, -16),
        152 + pose.by(-52, -4),
        hammer,
        angle=10 + pose.wave(4, 0.25) + pose.by(-46, 62),
    )
    fist = pose.mix(
        "134 140 28, 148 158 25, 161 154 22",
        "134 140 28, 158 130 25, 163 108 22",
        "130 140 28, 136 156 25, 146 152 22",
    )
    return legs(COAL) + pose.body(
        solid("M66 122 L134 122 Q150 150 138 178 L62 178 Q50 150 66 122Z", TAN),
        solid("M76 130 L126 130 L138 186 Q100 194 62 186Z", "#8a4428", line("M60 162 L140 162")),
        inked(box(88, 167, 26, 15), WOOD),
        pose.swing(66, 134, 10, 40, arm("66 134 30, 42 150 28, 50 166 22", TAN, skin=TAN)),
        pose.head(
            solid(oval(94, 40, 13), HAIR),
            head(fringe(), pose.eyes(KEEN_EYES), solid(beard, HAIR), skin=TAN),
            pose.mouth(inked(box(102, 119, 22, 9), WHITE, 2), at(0, 6, LAUGH)),
            headband(WHITE, pose.wave(12, 0.35) + pose.by(-10, 25)),
        ),
        swung,
        arm(fist, TAN, skin=TAN),
        streak(pose, 150, 148, 124, -8, 58),
        flash(pose, 252, 152, 28, ORANGE),
    )


def drummer(pose: Pose = STILL) -> str:
    lacing = line("M112 130 L146 142 L108 154 L146 166 L112 180 L150 190", CREAM, 3)
    a, b = pose.wave(12, 0.2) + pose.by(8, -10), pose.wave(14, 0.5) + pose.by(10, -22)
    ribbon = (
        f"M102 16 C74 {-2 + a} 62 {22 - a} 34 {14 - a / 2} C{-2 - a} 10 {a} 50 {8 + a} 66 "
        f"C{16 + a} 86 {-8 + b} 100 {-4 + b} 134 L{6 + b} 122 L{16 + b} 132 "
        f"C{10 + b} 104 {36 + a} 88 {26 + a} 62 C{18 + a} 42 {22 - a} 32 40 {34 - a / 2} "
        f"C66 {38 - a} 78 {14 + a} 102 22Z"
    )
    swirl = "M0 0 C-14 -4 -12 -20 0 -20 C11 -20 19 -11 17 10 C14 0 6 -4 0 0Z"
    emblem = (
        flat(placed(swirl, 0, 0, angle), colour)
        for angle, colour in ((0, RED), (120, BLUE), (240, GOLD))
    )
    drum = layers(
        solid("M126 122 L164 120 L164 198 L126 196 C98 186 98 132 126 122Z", RED, lacing),
        solid(oval(162, 159, 35, 40), CREAM, line(oval(162, 159, 28, 33), WOOD, 2.4)),
        at(162, 159, *emblem, scale=1.1),
    )
    shudder = (-0.14, 0.1, -0.05)[pose.since] if pose.loosed else 0
    beater = turned(
        pose.by(-10, -34), 46, 144, rod("M46 144 L38 112", WOOD, 4), orb(37, 108, 9, RED)
    )
    return layers(
        legs(WHITE, STRAW),
        pose.body(
            coat("#18a9b8", GOLD, rod("M76 128 L124 176", RED, 7)),
            pose.head(
                inked(ribbon, WHITE, 3.8),
                head(fringe(), KEEN_EYES if pose.wind else MERRY_EYES, LAUGH),
                rod("M100 36 L102 20", GOLD, 3),
                solid(oval(100, 66, 56, 12), "#18a9b8"),
                solid("M70 64 C70 22 130 22 130 64 Q100 72 70 64Z", "#18a9b8"),
                *(
                    solid(puff(x, y, 14, 13, 7), hue)
                    for x, y, hue in ((76, 56, RED), (128, 55, PINK), (103, 58, YELLOW))
                ),
            ),
        ),
        scaled(1 + shudder, 1 - shudder, 140, 198, drum),
        pose.body(
            pose.swing(80, 142, 44, 176, beater, arm("78 140 19, 54 150 18", WHITE), sway=14)
        ),
        rings(pose, 166, 152, 64, GOLD),
    )


def mason(pose: Pose = STILL) -> str:
    slate = "#8b93a3"
    cap = "M50 86 C42 30 150 24 149 78 Q100 66 50 86Z"

    def block(x: float, y: float, width: float) -> str:
        crack = line(placed("M0 0 L4 9 L-1 15", x + 24, y), IRON, 2.4)
        return solid(box(x, y, width, 34, 6), "#c4c5c9", crack)

    trowel = solid(
        placed("M0 4 L-21 -10 L0 -60 L21 -10Z", 30, 120, -16),
        STEEL,
        line("M30 120 L22 94", IRON),
    )
    # He heaves the top block up, throws it, and another drops into its place.
    top = at(
        pose.by(-18, 0), pose.by(-44, -50), turned(pose.by(-24, 0), 174, 119, block(154, 102, 40))
    )
    reach = pose.mix("124 140 19, 142 142 17", "124 138 19, 160 106 17", "124 138 19, 176 116 17")
    return layers(
        legs("#596074"),
        pose.body(
            coat(slate, STRAW),
            pose.head(
                head(fringe(), pose.eyes(EYES), line("M84 87 L102 87 M120 87 L136 87", INK, 5)),
                pose.mouth("", at(0, 4, SHOUT)),
                solid(
                    "M92 122 Q98 108 112 113 Q126 108 134 120 Q122 124 112 119 Q104 125 92 122Z",
                    STEEL,
                ),
                solid(cap, slate),
                solid("M49 74 Q100 56 148 66 L151 80 Q100 70 49 89Z", STEEL),
                solid(oval(96, 36, 11, 8), slate),
            ),
        ),
        *(block(*each) for each in ((128, 166, 44), (172, 166, 38), (146, 133, 54))),
        pose.held(top),
        pose.body(
            arm(reach, slate),
            pose.swing(
                78,
                140,
                -26,
                14,
                rod("M42 154 L30 120", WOOD, 6),
                trowel,
                arm("78 140 19, 48 146 18", slate),
                sway=8,
            ),
            streak(pose, 124, 138, 104, 20, 76),
        ),
    )


FIGURES = (hunter, cannon, shaman, smith, drummer, mason)
