"""Plain villagers."""

from tools.art.characters.faces import EYES, FROWN, KEEN_EYES, LAUGH, MERRY_EYES, SMILE, cheeks, eye
from tools.art.characters.paint import at, aura, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    IRON,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WOOD,
)
from tools.art.characters.people import JACKET, arm, coat, fringe, hand, head, headband, legs
from tools.art.characters.props import flame, orb, sparkle, studs
from tools.art.characters.shapes import box, leaf, mirrored, oval, placed, puff, star, thorn, tube


def archer() -> str:
    bow = "152 72 6, 150 86 8, 176 112 12, 178 144 10, 174 172 12, 150 190 8, 152 198 6"
    return layers(
        *(solid(leaf(52, 142, 36, 14, angle), WHITE) for angle in (-52, -24)),
        solid(tube("52 140 22, 72 170 20"), WOOD),
        legs("#2f7d44"),
        coat(GREEN, BARK),
        solid(oval(92, 38, 14, 14), HAIR),
        head(fringe(), KEEN_EYES, SMILE),
        solid("M52 76 C52 30 144 28 147 70Z", GREEN),
        headband("#b9ec62"),
        solid(tube("124 140 19, 164 146 17"), GREEN),
        rod("M150 88 L112 146 L150 190", CREAM, 1),
        solid(tube(bow), "#d98c3a", line("M160 128 L190 128 M160 162 L190 162", RED, 6)),
        hand(176, 148),
        rod("M108 145 L194 141", CREAM, 3.5),
        solid(thorn(190, 141, 22, 18, 88), STEEL),
        arm("80 138 19, 76 154 19, 100 149 17", GREEN),
    )


def slinger() -> str:
    ochre = "#eda92b"
    mop = (
        "M52 100 L42 80 L52 76 L46 56 L64 56 L70 38 L86 46 L102 32 L112 45 L134 40 L136 54 "
        "L154 62 L148 88 L134 76 L124 84 L112 72 L98 84 L88 75 L72 88 L66 104Z"
    )
    return layers(
        rod("M42 24 Q62 16 80 20 M-10 66 Q-10 84 0 96", WHITE, 4),
        legs(BARK, STRAW),
        coat(ochre, RED),
        arm("122 138 19, 146 146 17", ochre),
        solid(oval(158, 137, 10, 9), STONE),
        solid(oval(126, 174, 13, 12), WOOD),
        head(solid(mop, "#8a5230"), EYES, LAUGH),
        headband(ochre),
        rod("M30 116 L0 52 M30 116 L28 46", CREAM, 2),
        solid(oval(12, 42, 23, 17, -15), WOOD),
        orb(11, 33, 18, STONE),
        arm("78 142 19, 50 140 18, 36 124 17", ochre),
    )


def spearman() -> str:
    navy = "#34509e"
    spear = layers(
        rod("M0 50 L0 -90", WOOD),
        solid(puff(0, -76, 14, 11, 6), RED),
        solid(leaf(0, -80, 54, 28), STEEL, line("M0 -84 L0 -122", IRON, 2.4)),
    )
    return layers(
        legs(WHITE, COAL),
        coat(navy, RED),
        arm("78 138 19, 62 154 18", navy),
        head(fringe(), KEEN_EYES, FROWN),
        solid(tube("98 32 8, 78 24 15, 58 36 12, 52 50 4"), RED),
        solid(oval(100, 68, 66, 14), navy),
        solid(
            "M66 66 C64 22 134 22 134 66 Q100 76 66 66Z",
            navy,
            line("M60 58 Q100 70 140 58", RED, 7),
        ),
        orb(100, 30, 6, GOLD),
        at(158, 148, spear, angle=11),
        arm("124 140 19, 150 150 17", navy),
    )


def torchbearer() -> str:
    ember = "#f4592b"
    kerchief = "M51 88 C44 34 146 26 149 80 Q100 66 51 88Z"
    return layers(
        aura(176, 62, 48, GOLD),
        legs("#8e3430", STRAW),
        coat(ember, GOLD),
        arm("78 138 19, 58 152 18, 66 162 16", ember),
        head(fringe(), KEEN_EYES, LAUGH),
        *(solid(leaf(56, 62, 34, 20, angle), ember) for angle in (-25, -90)),
        solid(kerchief, ember, line("M50 78 Q100 56 150 70", GOLD, 5)),
        solid(tube("160 176 9, 174 104 15"), WOOD),
        flame(176, 102, 84, 4),
        solid(placed(box(-17, -10, 34, 20), 174, 106, 10), STRAW, line("M156 103 L192 109")),
        arm("124 140 19, 156 148 17", ember),
    )


def snow_child() -> str:
    frost = "#84d2fb"
    flake = " ".join(
        placed("M0 0 L0 -38 M-7 -31 L0 -25 L7 -31", 200, 108, angle) for angle in range(0, 360, 60)
    )
    hood = "M44 100 C38 60 62 34 54 22 C100 18 158 40 158 98 C158 150 46 152 44 100Z"
    return layers(
        legs(WHITE, BLUE),
        solid(JACKET, frost),
        solid(puff(100, 178, 42, 10, 12), WHITE),
        arm("78 142 19, 58 154 17", frost, skin=WHITE),
        arm("122 148 19, 166 156 17", frost, skin=WHITE),
        solid(hood, frost),
        solid(puff(48, 26, 15, 15, 7), WHITE),
        solid(puff(106, 98, 52, 44, 12), WHITE),
        solid(oval(108, 101, 39, 31), "#e3f5ff", cheeks()),
        solid("M76 84 Q106 56 140 84 L124 80 L116 88 L106 79 L96 86 L90 80Z", BLUE),
        eye(94, 102, 1, BLUE) + eye(127, 102, 0.94, BLUE) + SMILE,
        studs("104 152, 104 164", WHITE, 4),
        rod(flake, "#e3f8ff", 3.5),
        inked(star(200, 108, 10, 6, 0.7), frost, 2),
    )


def peddler() -> str:
    hemp = "#e6d2a4"
    sack = "M2 90 L-12 62 Q14 74 42 62 L28 90 C78 112 76 196 14 196 C-38 196 -36 112 2 90Z"
    coin = solid(oval(0, 0, 40), CREAM) + inked(box(-11, -11, 22, 22, 1), BARK)
    # The hole runs against the rim, so that it is a true hole, and shows in the outline.
    cash = oval(196, 62, 34) + mirrored(box(183, 49, 26, 26, 1), 196)
    weave = line("M84 34 L76 70 M100 30 L100 72 M116 34 L124 70", WOOD, 2.2)
    return layers(
        at(22, 0, solid(sack, GOLD, at(2, 150, coin, scale=0.56)), rod("M-2 88 L30 90", RED, 6)),
        legs(hemp, STRAW),
        coat(hemp, "#35a6a0"),
        arm("78 138 19, 72 156 18, 86 156 16", hemp),
        head(fringe(), MERRY_EYES, LAUGH),
        solid(oval(100, 69, 64, 14), STRAW),
        solid("M70 66 C68 20 132 20 130 66 Q100 76 70 66Z", STRAW, weave),
        solid(puff(64, 48, 16, 15, 7), WHITE),
        solid(puff(136, 46, 15, 14, 7), WHITE),
        solid(cash, GOLD),
        arm("124 142 19, 160 140 17, 182 110 16", hemp),
        sparkle(208, 130, 10, WHITE),
    )


FIGURES = (archer, slinger, spearman, torchbearer, snow_child, peddler)
