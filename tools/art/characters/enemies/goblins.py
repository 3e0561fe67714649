"""The dokkaebi and their king."""

from tools.art.characters.enemies.gait import Step, bobbing, leg, two_legs
from tools.art.characters.faces import glares, maw
from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid, turned
from tools.art.characters.palette import (
    BRONZE,
    COAL,
    CREAM,
    GOLD,
    HAIR,
    IRON,
    JADE,
    ORANGE,
    RED,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import arm, hand
from tools.art.characters.props import club, orb, studs
from tools.art.characters.shapes import leaf, oval, placed, puff, shag, star, thorn, tube
from tools.art.render import INK

GOBLIN_HEAD = "M54 92 C52 60 76 48 102 48 C132 48 150 64 151 94 C154 126 130 138 104 138 "
GOBLIN_HEAD += "C72 138 52 124 54 92Z"


def pelt(x: float, y: float, width: float) -> str:
    """A tiger-skin loincloth hanging from (x, y)."""
    hem = "M-36 0 Q0 8 36 0 L40 24 L26 19 L16 29 L2 21 L-12 29 L-24 20 L-40 25Z"
    stripes = "M-24 2 L-20 14 M-4 6 L-2 16 M18 4 L16 16"
    pose = (x, y, 0, width / 76)
    return solid(placed(hem, *pose), GOLD, line(placed(stripes, *pose), INK, 4.6))


def goblin_head(skin: str, eyes: str = YELLOW) -> str:
    return layers(
        solid(leaf(144, 100, 34, 20, 58), skin),
        solid(GOBLIN_HEAD, skin),
        solid(leaf(66, 104, 46, 26, -66), skin, flat(leaf(60, 101, 28, 10, -66), WINE, 0.5)),
        glares(112, 90, 38, 13, eyes),
        maw(112, 112, 54, 19, tusks=True),
        inked(oval(114, 103, 7, 5), skin, 2.6),
    )


def horn(x: float, y: float, length: float, angle: float = 0) -> str:
    rings = placed("M-.3 -.25 L.3 -.32 M-.3 -.52 L.3 -.58", x, y, angle, length)
    return solid(thorn(x, y, length, length * 0.6, angle), CREAM, line(rings, BRONZE, 2.6))


def imp(step: Step) -> str:
    skin = "#f04a3e"
    return two_legs(step, 166, 20, skin) + bobbing(
        step,
        turned(
            step.swing * 9,
            124,
            142,
            at(162, 148, club(62, 30, WOOD), angle=20),
            arm("124 142 16, 156 150 15", skin, skin=skin),
        ),
        solid(oval(100, 150, 30, 27), skin),
        pelt(100, 157, 62),
        turned(step.swing * 24, 78, 140, arm("78 140 16, 58 156 15", skin, skin=skin)),
        solid(shag(96, 70, 50, 38, 10), HAIR),
        goblin_head(skin),
        horn(106, 58, 42, 6),
    )


def ogre(step: Step) -> str:
    skin = "#4a86e0"

    def fist(x: float, side: int) -> str:
        knots = f"{x} 88 42, {x + side * 20} 122 34, {x + side * 20} 150 34"
        cuff = rod(f"M{x + side * 20 - 22} 134 L{x + side * 20 + 22} 134", IRON, 9)
        knuckles = line(placed("M-6 8 L-6 18 M6 8 L6 18", x + side * 20, 158), INK, 2.6)
        limb = solid(tube(knots), skin, cuff) + hand(x + side * 20, 158, skin, 21) + knuckles
        return turned(step.swing * -side * 13, x, 88, limb)

    return two_legs(step, 160, 32, "#3c6cc0") + bobbing(
        step,
        fist(146, 1),
        solid(
            "M44 84 C56 40 146 40 156 84 Q160 140 138 160 L62 160 Q40 140 44 84Z",
            skin,
            inked(oval(108, 134, 34, 28), "#a5cdf7", 2.4),
            line("M108 138 L112 141"),
        ),
        pelt(100, 150, 86),
        fist(50, -1),
        at(
            24,
            -14,
            solid(shag(98, 70, 58, 42, 11), "#f0f0fa"),
            goblin_head(skin),
            horn(76, 60, 40, -28),
            horn(130, 56, 38, 24),
            scale=0.86,
        ),
    )


def bomber(step: Step) -> str:
    skin = "#8fc23c"
    keg = layers(
        rod("M-4 -32 Q-8 -50 -26 -46", CREAM, 3),
        inked(star(-32, -48, 18 + 4 * step.lag, 7 + step.swing, 0.5), ORANGE),
        flat(star(-32, -48, 10, 6, 0.5), YELLOW),
        solid(
            "M-42 -26 Q0 -44 42 -26 Q52 0 42 26 Q0 44 -42 26 Q-52 0 -42 -26Z",
            "#d6402f",
            rod("M-30 -40 Q-38 0 -30 40 M30 -40 Q38 0 30 40", IRON, 6),
        ),
        inked(star(0, 0, 20, 8, 0.55), YELLOW, 2.4),
    )
    runner = layers(
        solid(oval(100, 154, 27, 23), skin),
        pelt(98, 160, 56),
        at(66, 68, keg, angle=-20 + step.swing * 3, scale=1.12),
        at(40, 44, goblin_head(skin, WHITE), horn(118, 56, 30, 18), scale=0.78),
        arm("88 150 15, 60 140 14, 52 116 14", skin, skin=skin),
    )
    strides = leg(step.opposite, 104, 168, 18, skin, reach=30) + leg(
        step, 92, 168, 18, skin, reach=30
    )
    return strides + bobbing(step, turned(7, 100, 170, runner))


def goblin_king(step: Step) -> str:
    skin, flap = "#d8363c", step.lag * 7
    crown = "M66 62 L58 20 L82 38 L102 6 L122 38 L146 20 L138 62 Q102 52 66 62Z"
    return layers(
        bobbing(
            step,
            solid(f"M56 90 Q16 120 {-6 + flap} 184 L24 176 L40 192 L150 182 L146 90Z", "#6b2fa8"),
        ),
        two_legs(step, 162, 30, skin),
        bobbing(
            step,
            turned(
                step.swing * 6,
                146,
                112,
                at(180, 142, club(98, 44, COAL, GOLD), angle=9),
                arm("144 112 32, 160 138 27, 172 140 26", skin, skin=skin),
            ),
            solid(oval(100, 130, 54, 44), skin, inked(oval(108, 140, 32, 26), "#ff9a7a", 2.4)),
            pelt(100, 154, 92),
            rod("M54 152 Q100 164 146 152", COAL, 9),
            orb(108, 158, 11, GOLD),
            turned(
                step.swing * 14,
                56,
                110,
                arm(
                    "56 110 32, 36 134 28, 42 150 26",
                    skin,
                    rod("M18 140 L60 136", GOLD, 7),
                    skin=skin,
                ),
            ),
            solid(puff(100, 102, 66, 20, 12), WHITE),
            at(
                4,
                -26,
                solid(shag(98, 92, 68, 58, 13), ORANGE),
                goblin_head(skin),
                solid(tube("66 66 18, 42 52 15, 38 22 2"), CREAM),
                solid(tube("138 64 16, 158 50 13, 160 24 2"), CREAM),
                solid(crown, GOLD),
                studs("102 42", JADE, 7),
                studs("78 50, 126 50", RED, 4),
            ),
        ),
    )


FIGURES = (imp, ogre, bomber)
BOSSES = (goblin_king,)
