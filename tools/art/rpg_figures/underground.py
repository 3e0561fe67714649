"""What haunts the mine."""

from tools.art.characters.faces import beast_eye, glare, glares, maw
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    ICE,
    IRON,
    JADE,
    ORANGE,
    RED,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import shoe
from tools.art.characters.props import flame, studs
from tools.art.characters.shapes import box, oval, placed, thorn, tube
from tools.art.render import INK
from tools.art.rpg_figures.parts import bone, segments


def rock_crab() -> str:
    shell = "#e2683f"
    pincer = "M-8 20 C-36 8 -30 -30 -4 -42 Q-8 -20 2 -10 Q14 -18 16 -34 C36 -12 24 20 -8 20Z"
    boulder = "M30 146 L26 104 L54 66 L108 58 L146 82 L158 128 L140 150Z"
    facets = line("M54 66 L68 100 L28 116 M68 100 L116 94 L108 58 M116 94 L150 116", "#686a82", 3)
    legs = (
        solid(tube(f"{hip} 160 14, {knee} 162 13, {toe} 198 4"), shell)
        for hip, knee, toe in ((56, 22, 10), (70, 46, 38), (130, 152, 162), (86, 72, 68))
    )
    gems = (
        solid(placed("M-9 0 L-11 -26 L0 -40 L11 -26 L9 0Z", x, y, angle, size), JADE)
        for x, y, angle, size in ((62, 76, -28, 0.8), (106, 68, 20, 0.7), (82, 70, -4, 1.1))
    )
    return layers(
        *legs,
        *gems,
        solid(tube("136 154 16, 172 146 14, 180 126 14"), shell),
        solid(placed(pincer, 184, 114, 16), shell),
        solid(boulder, "#9a9cb0", facets),
        solid(oval(108, 152, 50, 26), shell, flat(oval(112, 176, 40, 12), CREAM)),
        rod("M104 136 L102 120 M134 136 L138 120", shell, 6),
        glares(120, 114, 36, 13),
        maw(122, 150, 28, 12),
        solid(placed(pincer, 62, 160, 62, 0.95), shell),
    )


def lantern_ghost() -> str:
    paper = "#ffd98a"
    hoops = " ".join(f"M40 {y} Q100 {y + 16} 160 {y}" for y in range(56, 150, 18))
    hem = flat("M30 132 Q100 154 170 132 L170 170 L30 170Z", "#4f8fe0")
    return layers(
        aura(100, 104, 92, "#6fd8ff"),
        solid(tube("100 158 36, 88 180 24, 62 190 13, 44 180 3"), ICE),
        rod("M82 42 C80 10 120 10 118 42", COAL, 3),
        solid(
            "M70 46 C34 66 34 140 70 160 L130 160 C166 140 166 66 130 46Z",
            paper,
            hem,
            line(hoops, "#d99a4a", 2.2),
        ),
        solid(box(66, 36, 68, 15), RED),
        solid(box(66, 154, 68, 12), RED),
        beast_eye(112, 84, 21, RED),
        line("M86 60 L136 72", INK, 6),
        maw(110, 112, 66, 26),
        solid(tube("112 132 17, 130 146 19, 138 168 15, 154 172 6"), BLUSH),
        flame(22, 110, 44, -10, "#4fb8ff", ICE),
        flame(178, 78, 38, 10, "#4fb8ff", ICE),
    )


def _centipede_head(shell: str, jaws: str, eyes: str) -> str:
    """Centred on the origin."""
    return layers(
        rod("M-10 -24 Q-22 -58 -48 -56 M14 -24 Q26 -58 52 -52", jaws, 3),
        solid(tube("-22 14 16, -24 38 13, -2 52 2"), jaws),
        solid(tube("28 12 15, 36 34 12, 18 50 2"), jaws),
        solid(oval(2, 0, 38, 30), shell),
        glares(7, -4, 34, 12, eyes),
        maw(7, 13, 26, 13),
    )


def centipede() -> str:
    spine = "10 150 18, 34 176 28, 84 176 34, 108 146 36, 96 108 36, 122 72 36"
    return segments(spine, "#b8384a", GOLD) + at(138, 62, _centipede_head("#e0503f", GOLD, YELLOW))


def bone_miner() -> str:
    skull = "M58 88 C56 44 148 44 148 88 Q148 110 134 114 L132 130 L84 130 L80 114 Q58 110 58 88Z"
    pick = rod("M0 30 L0 -84", WOOD) + solid("M-48 -62 Q-4 -116 48 -62 Q0 -82 -48 -62Z", IRON)
    sockets = flat(oval(92, 94, 13, 14) + oval(128, 94, 11, 13) + thorn(112, 114, 12, 9), INK)
    return layers(
        bone((112, 166), (120, 188)),
        bone((88, 166), (80, 188)),
        shoe(121, 200, BARK),
        shoe(79, 200, BARK),
        at(164, 148, pick, angle=18),
        bone((122, 138), (164, 148)),
        inked(box(78, 128, 46, 36, 10), COAL),
        rod("M80 138 Q102 146 122 138 M82 152 Q102 158 120 152 M102 132 L102 162", CREAM, 3),
        solid("M74 160 L128 160 L134 178 L116 172 L104 182 L90 172 L68 178Z", "#5f7fb0"),
        bone((78, 136), (56, 146)),
        bone((56, 146), (52, 168)),
        solid(skull, CREAM, sockets, line("M96 120 L96 130 M108 120 L108 130 M120 120 L120 130")),
        flat(oval(95, 96, 5) + oval(130, 96, 4.5), "#6ff5d0"),
        solid(
            "M48 80 C50 26 152 24 156 72 L166 78 Q100 68 48 80Z",
            "#b9773f",
            line("M84 40 L92 56 L84 64"),
        ),
        inked(box(112, 36, 14, 22), WHITE),
        flame(119, 36, 30, 0, JADE, "#d0ffe9"),
    )


def iron_centipede() -> str:
    spine = "-24 92 16, -22 142 28, 14 176 38, 70 174 44, 86 132 46, 56 92 48, 70 46 48, 122 36 48"
    crest = (
        solid(thorn(x, y, length, 20, angle), STEEL)
        for x, y, length, angle in ((-22, -18, 30, -38), (26, -18, 30, 38), (2, -24, 40, 0))
    )
    extra_eyes = glare(-6, -19, 5, ORANGE) + glare(16, -19, 5, ORANGE, -1)
    return layers(
        aura(150, 74, 70, "#ff7a3a"),
        flame(-24, 88, 44, -6),
        segments(spine, "#8391b0", ORANGE, GOLD),
        at(
            148,
            60,
            *crest,
            _centipede_head("#5d6688", ORANGE, "#ff5a3a"),
            extra_eyes,
            studs("-28 4, 34 6", GOLD, 2.4),
            scale=1.42,
        ),
    )


MONSTERS = ((rock_crab, 0.76), (lantern_ghost, 0.84), (centipede, 0.86), (bone_miner, 0.86))
BOSSES = (iron_centipede,)
