"""Plain villagers."""

from tools.art.characters.faces import (
    AIMING_EYES,
    EYES,
    FROWN,
    KEEN_EYES,
    LAUGH,
    MERRY_EYES,
    SHOUT,
    SHUT_EYES,
    SMILE,
    cheeks,
    eye,
)
from tools.art.characters.paint import (
    at,
    aura,
    flare,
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
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    ICE,
    IRON,
    ORANGE,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WOOD,
)
from tools.art.characters.people import JACKET, arm, coat, fringe, hand, head, headband, legs
from tools.art.characters.props import orb, studs
from tools.art.characters.shapes import (
    box,
    leaf,
    mirrored,
    oval,
    placed,
    puff,
    star,
    thorn,
    tube,
)
from tools.art.characters.units.flourishes import fire, flash, streak, twinkle
from tools.art.characters.units.poses import STILL, Pose


def archer(pose: Pose = STILL) -> str:
    bow = pose.mix(
        "152 72 6, 150 86 8, 176 112 12, 178 144 10, 174 172 12, 150 190 8, 152 198 6",
        "138 82 6, 138 94 8, 172 114 12, 180 144 10, 170 170 12, 138 184 8, 138 192 6",
        "170 64 6, 164 80 8, 180 110 12, 178 144 10, 178 174 12, 164 194 8, 170 202 6",
    )
    twang = (12, -14, 6)[pose.since] if pose.loosed else 0
    string = pose.mix(
        "M150 88 L112 146 L150 190",
        "M138 96 L78 146 L138 184",
        f"M164 82 L{158 + twang} 144 L164 194",
    )
    arrow = rod("M108 145 L194 141", CREAM, 3.5) + solid(thorn(190, 141, 22, 18, 88), STEEL)
    whoosh = line("M196 141 L250 139 M204 128 L236 126 M204 154 L232 153", WHITE, 5)
    return legs("#2f7d44") + pose.body(
        *(solid(leaf(52, 142, 36, 14, angle), WHITE) for angle in (-52, -24)),
        solid(tube("52 140 22, 72 170 20"), WOOD),
        coat(GREEN, BARK),
        pose.head(
            solid(oval(92, 38, 14, 14), HAIR),
            head(fringe(), AIMING_EYES if pose.wind else pose.eyes(KEEN_EYES), SMILE),
            solid("M52 76 C52 30 144 28 147 70Z", GREEN),
            headband("#b9ec62", pose.wave(12, 0.35) + pose.by(-10, 25)),
        ),
        pose.swing(
            110,
            144,
            -6,
            -12,
            solid(tube("124 140 19, 164 146 17"), GREEN),
            rod(string, CREAM, 1),
            solid(tube(bow), "#d98c3a", line("M160 128 L190 128 M160 162 L190 162", RED, 6)),
            hand(176, 148),
            pose.held(at(pose.by(-32, 30), 0, arrow)),
            flare(pose.after(whoosh)),
            sway=3,
        ),
        arm(
            pose.mix(
                "80 138 19, 76 154 19, 100 149 17",
                "80 138 19, 46 146 19, 66 151 17",
                "80 138 19, 56 146 19, 36 132 17",
            ),
            GREEN,
        ),
        back=-7,
        forth=4,
    )


def slinger(pose: Pose = STILL) -> str:
    ochre = "#eda92b"
    mop = (
        "M52 100 L42 80 L52 76 L46 56 L64 56 L70 38 L86 46 L102 32 L112 45 L134 40 L136 54 "
        "L154 62 L148 88 L134 76 L124 84 L112 72 L98 84 L88 75 L72 88 L66 104Z"
    )
    sling = layers(
        rod("M30 116 L0 52 M30 116 L28 46", CREAM, 2),
        solid(oval(12, 42, 23, 17, -15), WOOD),
        pose.held(orb(11, 33, 18, STONE)),
    )
    # It is whirled round, so it is foreshortened as it passes behind and before the hand.
    whirled = scaled(1, 1 + pose.wave(0.1, 0.25), 30, 116, sling)
    whirled = turned(pose.wave(26) - 14 * (pose.frame is not None), 30, 116, whirled)
    thrown = turned(pose.by(-20, -52), 30, 116, whirled)
    thrown += arm("78 142 19, 50 140 18, 36 124 17", ochre)
    throw = at(pose.by(0, 16), 0, turned(pose.by(-24, 146), 84, 142, thrown))
    whirl = rod("M42 24 Q62 16 80 20 M-10 66 Q-10 84 0 96", WHITE, 4)
    return legs(BARK, STRAW) + pose.body(
        whirl if pose.frame is None else "",
        throw if pose.strike else "",
        coat(ochre, RED),
        pose.swing(
            122,
            138,
            -30,
            50,
            arm("122 138 19, 146 146 17", ochre),
            solid(oval(158, 137 - abs(pose.wave(16)), 10, 9), STONE),
        ),
        solid(oval(126, 174, 13, 12), WOOD),
        pose.head(
            head(solid(mop, "#8a5230"), pose.eyes(EYES), LAUGH),
            headband(ochre, pose.wave(12, 0.35) + pose.by(-10, 25)),
        ),
        "" if pose.strike else throw,
        streak(pose, 108, 142, 136, -25, 66),
    )


def spearman(pose: Pose = STILL) -> str:
    navy = "#34509e"
    spear = layers(
        rod("M0 50 L0 -90", WOOD),
        pose.trail(0, -76, 14, solid(puff(0, -76, 14, 11, 6), RED)),
        solid(leaf(0, -80, 54, 28), STEEL, line("M0 -84 L0 -122", IRON, 2.4)),
        flare(pose.after(line("M-22 -40 L-22 -110 M22 -30 L22 -100", WHITE, 5))),
    )
    level = min(1, 1.3 * (pose.wind + pose.strike))
    return legs(WHITE, COAL) + pose.body(
        coat(navy, RED),
        pose.swing(78, 138, -20, 50, arm("78 138 19, 62 154 18", navy)),
        pose.head(
            head(fringe(), pose.eyes(KEEN_EYES), pose.mouth(FROWN, SHOUT)),
            pose.trail(98, 32, 10, solid(tube("98 32 8, 78 24 15, 58 36 12, 52 50 4"), RED)),
            solid(oval(100, 68, 66, 14), navy),
            solid(
                "M66 66 C64 22 134 22 134 66 Q100 76 66 66Z",
                navy,
                line("M60 58 Q100 70 140 58", RED, 7),
            ),
            orb(100, 30, 6, GOLD),
        ),
        at(
            158 + pose.by(-84, 0),
            148 + pose.by(8, -4),
            spear,
            angle=11 + pose.wave(3, 0.25) + 72 * level + pose.by(8, -8),
        ),
        arm(
            pose.mix("124 140 19, 150 150 17", "122 142 19, 102 156 17", "124 140 19, 164 142 17"),
            navy,
        ),
    )


def torchbearer(pose: Pose = STILL) -> str:
    ember = "#f4592b"
    kerchief = "M51 88 C44 34 146 26 149 80 Q100 66 51 88Z"
    torch = layers(
        aura(176, 62, 48 + pose.wave(5, 0, 2), GOLD),
        solid(tube("160 176 9, 174 104 15"), WOOD),
        fire(pose, 176, 102, 84 + pose.by(24, -30), 4 + pose.by(26, -40)),
        solid(placed(box(-17, -10, 34, 20), 174, 106, 10), STRAW, line("M156 103 L192 109")),
    )
    return legs("#8e3430", STRAW) + pose.body(
        coat(ember, GOLD),
        arm("78 138 19, 58 152 18, 66 162 16", ember),
        pose.head(
            head(fringe(), pose.eyes(KEEN_EYES), LAUGH),
            pose.trail(56, 62, 12, *(solid(leaf(56, 62, 34, 20, a), ember) for a in (-25, -90))),
            solid(kerchief, ember, line("M50 78 Q100 56 150 70", GOLD, 5)),
        ),
        pose.swing(
            124,
            140,
            -30,
            8,
            turned(pose.by(14, 48), 163, 150, torch),
            arm("124 140 19, 156 148 17", ember),
        ),
        streak(pose, 150, 146, 122, 0, 62, ORANGE),
    )


def snow_child(pose: Pose = STILL) -> str:
    frost = "#84d2fb"
    spokes = " ".join(
        placed("M0 0 L0 -38 M-7 -31 L0 -25 L7 -31", 0, 0, angle) for angle in range(0, 360, 60)
    )
    flake = rod(spokes, "#e3f8ff", 3.5) + inked(star(0, 0, 10, 6, 0.7), frost, 2)
    hood = "M44 100 C38 60 62 34 54 22 C100 18 158 40 158 98 C158 150 46 152 44 100Z"
    eyes = eye(94, 102, 1, BLUE) + eye(127, 102, 0.94, BLUE)
    return legs(WHITE, BLUE) + pose.body(
        solid(JACKET, frost),
        solid(puff(100, 178, 42, 10, 12), WHITE),
        pose.swing(78, 142, 50, 20, arm("78 142 19, 58 154 17", frost, skin=WHITE), sway=10),
        pose.swing(122, 148, -40, -16, arm("122 148 19, 166 156 17", frost, skin=WHITE)),
        pose.head(
            solid(hood, frost),
            pose.trail(62, 40, 14, solid(puff(48, 26, 15, 15, 7), WHITE)),
            solid(puff(106, 98, 52, 44, 12), WHITE),
            solid(oval(108, 101, 39, 31), "#e3f5ff", cheeks()),
            solid("M76 84 Q106 56 140 84 L124 80 L116 88 L106 79 L96 86 L90 80Z", BLUE),
            SHUT_EYES if pose.wind else pose.eyes(eyes),
            pose.mouth(SMILE, SHOUT),
        ),
        studs("104 152, 104 164", WHITE, 4),
        pose.held(
            at(
                200 + pose.by(-6, 0),
                108 + pose.wave(5, 0.3) + pose.by(-44, 0),
                flake,
                angle=pose.turn(60) + pose.by(40, 0),
                scale=1 + pose.by(0.25, -1.1),
            )
        ),
        flash(pose, 214, 108, 52, ICE),
    )


def peddler(pose: Pose = STILL) -> str:
    hemp = "#e6d2a4"
    sack = "M2 90 L-12 62 Q14 74 42 62 L28 90 C78 112 76 196 14 196 C-38 196 -36 112 2 90Z"
    coin = solid(oval(0, 0, 40), CREAM) + inked(box(-11, -11, 22, 22, 1), BARK)
    # The hole runs against the rim, so that it is a true hole, and shows in the outline.
    cash = solid(oval(196, 62, 34) + mirrored(box(183, 49, 26, 26, 1), 196), GOLD)
    weave = line("M84 34 L76 70 M100 30 L100 72 M116 34 L124 70", WOOD, 2.2)
    toss = max(0, pose.wave(1))  # he flips it, and it shows its edge at the top
    flipped = at(0, -26 * toss, scaled(1 - 0.7 * toss**2, 1, 196, 62, cash))
    savings = at(
        22, 0, solid(sack, GOLD, at(2, 150, coin, scale=0.56)), rod("M-2 88 L30 90", RED, 6)
    )
    return layers(
        pose.trail(36, 196, 3, savings),
        legs(hemp, STRAW),
        pose.body(
            coat(hemp, "#35a6a0"),
            arm("78 138 19, 72 156 18, 86 156 16", hemp),
            pose.head(
                head(fringe(), EYES if pose.wind else MERRY_EYES, LAUGH),
                solid(oval(100, 69, 64, 14), STRAW),
                solid("M70 66 C68 20 132 20 130 66 Q100 76 70 66Z", STRAW, weave),
                solid(puff(64, 48, 16, 15, 7), WHITE),
                solid(puff(136, 46, 15, 14, 7), WHITE),
            ),
            pose.swing(
                124,
                142,
                -20,
                26,
                pose.held(flipped),
                arm("124 142 19, 160 140 17, 182 110 16", hemp),
            ),
            twinkle(pose, 208, 130, 10, WHITE),
            streak(pose, 124, 142, 122, 24, 74, GOLD),
        ),
    )


FIGURES = (archer, slinger, spearman, torchbearer, snow_child, peddler)
