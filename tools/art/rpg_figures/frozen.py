"""What lives on the peak."""

from tools.art.characters.faces import glares, maw
from tools.art.characters.paint import aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import BLUE, ICE, RED, WHITE, YELLOW
from tools.art.characters.people import arm, hand
from tools.art.characters.props import cloud, orb, sparkle, studs
from tools.art.characters.shapes import oval, placed, puff, shag, tube
from tools.art.rpg_figures.parts import claws, paw

FROST = "#cfe6fa"


def _icicle(x: float, y: float, length: float, angle: float = 0) -> str:
    shard = placed("M0 0 L-.2 -.4 L0 -1 L.2 -.4Z", x, y, angle, length)
    return solid(shard, ICE, flat(placed("M0 0 L0 -1 L.2 -.4Z", x, y, angle, length), "#6fc0f0"))


def snow_ape() -> str:
    fur, skin = "#f4f7ff", "#6f93d6"
    return layers(
        paw("116 160", 122, 26, FROST),
        solid(tube("140 96 38, 174 84 32, 178 58 28"), FROST),
        solid(puff(176, 24, 28, 26, 9), WHITE),
        hand(178, 52, skin, 16),
        paw("76 160", 72, 28, fur),
        solid(shag(94, 116, 70, 68, 16), fur, inked(oval(112, 142, 28, 26), FROST, 2.4)),
        solid(
            tube("52 98 42, 26 136 38, 30 170 34"),
            fur,
            line("M20 130 L26 140 M36 118 L40 130", "#a9bde0"),
        ),
        solid(oval(32, 184, 22, 16), skin, line("M28 186 L28 200 M40 186 L40 200")),
        solid(shag(112, 76, 52, 48, 13), fur),
        solid("M84 72 Q86 50 116 60 Q148 50 150 72 Q158 114 118 116 Q78 114 84 72Z", skin),
        glares(118, 74, 32, 11, YELLOW),
        maw(119, 93, 44, 17, tusks=True),
    )


def ice_wraith() -> str:
    shroud = "M104 34 C150 34 156 80 146 112 Q152 152 124 178 L114 160 L92 194 L82 170 "
    shroud += "L48 194 L52 168 L16 170 Q60 140 60 92 C60 56 76 34 104 34Z"
    veil = "#7fc4ee"
    return layers(
        aura(100, 110, 92, "#bfeaff"),
        *(
            _icicle(x, 56, length, angle)
            for x, length, angle in ((82, 48, -32), (126, 46, 28), (104, 62, -2))
        ),
        claws(180, 116, 22, 76, WHITE),
        solid(tube("136 118 20, 172 118 26"), "#5fa3dd"),
        solid(shroud, veil, line("M84 130 Q80 152 66 166 M114 134 Q112 150 104 162", FROST, 4)),
        inked("M82 88 C80 50 142 50 142 88 Q140 118 112 120 Q84 118 82 88Z", "#232a5c"),
        glares(113, 84, 28, 11, "#dffcff"),
        line("M100 106 L106 102 L112 108 L118 102 L124 106", ICE, 2.6),
        claws(118, 144, 22, 84, WHITE),
        solid(tube("76 124 20, 88 142 23, 110 144 25"), veil),
        _icicle(28, 112, 38, -14),
        _icicle(180, 78, 30, 16),
    )


def winter_hag() -> str:
    skin, robe = "#b5d3ee", "#4a4f9e"
    locks = (
        solid(tube(knots), WHITE)
        for knots in (
            "80 44 34, 40 26 32, 4 36 20, -20 20 3",
            "76 66 36, 34 68 34, 2 84 20, -26 72 3",
            "76 86 30, 44 110 28, 14 124 16, -8 146 3",
        )
    )
    hem = line("M24 176 L44 160 L62 178 L82 160 L102 178 L122 160 L142 178 L164 160", ICE, 6)
    face = "M74 62 C76 28 144 28 146 64 Q148 92 138 104 Q142 126 122 122 C88 118 72 96 74 62Z"
    return layers(
        aura(196, 24, 56, "#a9e4ff"),
        *locks,
        solid(
            "M72 96 L136 96 Q160 140 166 190 L26 190 Q40 130 72 96Z",
            robe,
            hem,
            rod("M40 146 Q100 158 160 144", RED, 6),
        ),
        rod("M184 186 L190 110 Q182 80 196 50", "#8a7fa8", 7),
        *(_icicle(196, 52, length, angle) for length, angle in ((42, -42), (42, 46), (68, 2))),
        orb(196, 50, 10, BLUE),
        arm("132 116 24, 170 126 34", robe, skin=skin),
        solid(puff(102, 108, 50, 17, 11), FROST),
        claws(34, 134, 22, -70, ICE),
        arm("70 120 24, 50 138 30", robe, skin=skin),
        solid(face, skin, line("M88 86 Q90 96 96 100 M96 50 Q112 46 130 50", "#7f9fd0", 2.4)),
        *(
            _icicle(x, 44, length, angle)
            for x, length, angle in (
                (82, 42, -34),
                (136, 40, 30),
                (96, 52, -14),
                (122, 50, 14),
                (109, 64, 0),
            )
        ),
        solid(
            "M68 84 C58 26 112 22 116 34 C134 26 154 44 148 66 "
            "Q130 56 116 42 Q100 60 82 60 Q80 76 68 84Z",
            WHITE,
        ),
        glares(116, 70, 36, 12, YELLOW),
        maw(116, 94, 40, 17),
        solid(tube("118 76 9, 134 82 14, 146 94 5"), skin),
        studs("131 80", "#7f9fd0", 2),
        cloud(54, 186, 50, 17, WHITE, "#9fc0e8"),
        cloud(138, 188, 50, 16, WHITE, "#9fc0e8"),
        sparkle(226, 96, 10, WHITE),
        sparkle(-8, 112, 8, WHITE),
    )


MONSTERS = ((snow_ape, 0.94), (ice_wraith, 0.88))
BOSSES = (winter_hag,)
