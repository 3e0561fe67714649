"""The folk whom the heroes meet. All face the viewer."""

from tools.art.characters.faces import beast_eye, eye
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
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
from tools.art.characters.people import ROBE, SKIRT, arm, coat, gat, hand
from tools.art.characters.props import flame, studs
from tools.art.characters.shapes import box, leaf, oval, puff, shag, thorn, tube
from tools.art.render import INK
from tools.art.rpg_figures.front import (
    BROWS,
    CALM_EYES,
    EYES,
    LAUGH,
    MERRY_EYES,
    PARTING,
    SMILE,
    face,
    hanging_arms,
    pair,
    stance,
)

SILVER = "#e4e2ee"
SHORT_JACKET = "M78 124 L122 124 L130 150 Q100 158 70 150Z"


def _old_face(beard_end: int) -> str:
    beard = f"M68 112 Q100 124 132 112 Q130 146 100 {beard_end} Q70 146 68 112Z"
    whiskers = pair(tube("98 115 8, 86 118 11, 72 128 3"), WHITE)
    brows = pair(tube("90 89 6, 76 87 10, 62 97 3"), WHITE)
    return face(CALM_EYES, solid(beard, WHITE), whiskers, brows)


def elder() -> str:
    """The village's grandmother."""
    plum = "#8a5aa8"
    return layers(
        solid(SKIRT, plum, line("M82 156 L74 196 M118 156 L126 196", "#6d4390", 3)),
        arm("76 136 19, 66 154 19, 84 158 17", CREAM),
        solid(SHORT_JACKET, CREAM, rod("M114 126 L98 148", plum, 4)),
        rod("M64 38 L140 32", JADE, 4),
        solid(oval(100, 38, 24, 17), SILVER),
        face(solid(PARTING, SILVER), MERRY_EYES, SMILE),
        line("M80 114 Q78 120 82 124 M120 114 Q122 120 118 124", "#d99a78", 2.4),
        rod("M160 197 L160 130 Q160 112 176 116 Q184 122 178 130", BARK),
        arm("124 138 19, 150 150 18", CREAM),
    )


def innkeeper() -> str:
    steam = rod("M158 112 Q150 102 158 94 M174 112 Q166 100 176 88", WHITE, 3)
    return layers(
        solid(SKIRT, "#e2563f", inked("M80 148 L120 148 L128 190 Q100 198 72 190Z", WHITE)),
        arm("76 136 19, 54 148 18, 66 160 16", YELLOW),
        solid(SHORT_JACKET, YELLOW, rod("M114 126 L98 148", RED, 4)),
        solid(puff(100, 48, 52, 22, 11), HAIR),
        face(solid(PARTING, HAIR), EYES, LAUGH),
        solid(leaf(134, 52, 28, 18, 50), RED),
        arm("124 138 19, 150 152 18", YELLOW),
        steam,
        solid("M142 122 L190 122 Q188 146 166 146 Q144 146 142 122Z", JADE),
        inked(oval(166, 122, 24, 6), CREAM),
    )


def merchant() -> str:
    silk = "#2f9e6b"
    return layers(
        solid(box(34, 70, 132, 100, 16), WOOD, rod("M46 66 L46 174 M154 66 L154 174", STRAW, 3)),
        solid(box(26, 52, 148, 26, 13), RED, line("M48 50 L48 80 M152 50 L152 80", GOLD, 5)),
        stance(CREAM, COAL),
        coat(silk, GOLD),
        arm("76 138 19, 62 156 19, 80 160 17", silk),
        face(MERRY_EYES, LAUGH, pair(tube("97 111 5, 86 112 7, 76 107 2"), HAIR)),
        solid(
            "M52 82 C50 30 150 30 148 82 Q100 68 52 82Z",
            COAL,
            line("M50 76 Q100 62 150 76", GOLD, 6),
        ),
        studs("100 40", RED, 7),
        studs("160 186, 161 175, 160 164", GOLD, 8),
        arm("124 138 19, 150 148 18", silk),
    )


def child() -> str:
    stripes = "".join(
        line(f"M{x} 100 L{x} 170 M{200 - x} 100 L{200 - x} 170", colour, 8)
        for x, colour in ((68, RED), (60, YELLOW), (52, JADE), (44, BLUE))
    )
    return layers(
        stance(WHITE, RED, width=20),
        solid("M78 138 L122 138 Q140 156 142 180 Q100 192 58 180 Q60 156 78 138Z", PINK),
        arm("76 138 18, 48 148 18", JADE, stripes),
        arm("124 138 18, 152 128 18", JADE, stripes),
        solid(SHORT_JACKET, JADE, rod("M114 126 L98 148", RED, 4)),
        pair(oval(56, 52, 18), HAIR),
        face(solid(PARTING, HAIR), eye(82, 102, 1.15), eye(118, 102, 1.15), LAUGH),
        studs("66 60, 134 60", RED, 6),
    )


def farmer() -> str:
    weave = line("M100 22 L60 84 M100 22 L100 84 M100 22 L140 84", WOOD, 2.2)
    return layers(
        stance("#7f96c4", STRAW),
        hanging_arms(CREAM, skin=TAN),
        coat(CREAM, BARK),
        face(EYES, SMILE, line("M108 119 L134 124", GREEN, 3), skin=TAN),
        solid("M24 80 L100 22 L176 80 Q100 94 24 80Z", STRAW, weave),
        rod("M150 197 L172 104", WOOD, 5),
        solid("M166 100 L198 106 L196 132 L184 130 L182 114 L164 112Z", STEEL),
        hand(156, 166, TAN),
    )


def miner() -> str:
    pick = "M8 108 Q36 76 74 92 Q40 92 8 108Z"
    beard = "M56 104 Q76 116 100 110 Q124 116 144 104 Q142 142 100 144 Q58 142 56 104Z"
    return layers(
        aura(100, 36, 36, GOLD),
        stance(COAL, BARK, width=26),
        hanging_arms("#c9743a", skin=TAN),
        coat("#c9743a", COAL),
        face(EYES, BROWS, solid(beard, BARK), LAUGH, skin=TAN),
        solid("M48 80 C48 30 152 30 152 80 Q100 70 48 80Z", IRON, studs("66 68, 134 68", STEEL)),
        inked(box(92, 46, 16, 26), CREAM),
        flame(100, 46, 30),
        at(
            -14,
            14,
            rod("M68 176 L38 88", WOOD, 5),
            solid(pick, STEEL),
            rod("M10 107 Q38 80 70 91", STEEL, 5),
        ),
        hand(48, 168, TAN),
    )


def hermit() -> str:
    return layers(
        solid(ROBE, "#8a93a8"),
        solid(shag(100, 150, 58, 36, 14), STRAW, line("M66 146 L60 168 M134 146 L140 168", WOOD)),
        _old_face(176),
        at(0, 2, gat("#6f8f6a", CREAM)),
        rod("M168 197 L172 110 Q162 92 180 84", BARK),
        solid(oval(188, 112, 8), ORANGE),
        solid(oval(190, 130, 13), ORANGE),
        hand(168, 152),
    )


def magpie() -> str:
    plumage = "#343a66"
    tips = flat(oval(38, 160, 26, 22) + oval(162, 160, 26, 22), BLUE)
    return layers(
        solid(leaf(116, 170, 112, 34, 42), "#2f8fa8"),
        rod(
            "M86 176 L86 196 M76 198 L86 194 L94 198 M114 176 L114 196 M106 198 L114 194 L124 198",
            ORANGE,
            3,
        ),
        solid(oval(100, 144, 44, 42), plumage, flat(oval(100, 158, 30, 32), WHITE)),
        pair(
            leaf(66, 116, 62, 36, -152),
            plumage,
            tips,
            flat(oval(60, 128, 9, 12) + oval(140, 128, 9, 12), WHITE),
        ),
        *(solid(leaf(100, 62, 26, 12, angle), plumage) for angle in (-28, 6)),
        solid(oval(100, 90, 42, 36), plumage),
        beast_eye(82, 86, 11, BARK),
        beast_eye(118, 86, 11, BARK),
        solid(thorn(100, 96, 20, 22, 180), GOLD),
        rod("M74 122 Q100 134 126 122", RED, 4),
        inked(oval(100, 134, 7), GOLD) + line("M97 136 L103 136", INK, 2),
    )


PEOPLE = (
    (elder, 0.8),
    (innkeeper, 0.86),
    (merchant, 0.84),
    (child, 0.66),
    (farmer, 0.86),
    (miner, 0.88),
    (hermit, 0.9),
    (magpie, 0.66),
)
