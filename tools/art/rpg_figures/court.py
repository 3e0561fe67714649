"""The Shadow King and his court."""

from tools.art.characters.faces import glare, glares, maw
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    COAL,
    CREAM,
    GOLD,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    YELLOW,
)
from tools.art.characters.people import HEAD, ROBE, arm, hand, legs
from tools.art.characters.props import flame, orb, scales, studs
from tools.art.characters.shapes import box, oval, placed, star, thorn, tube
from tools.art.render import INK
from tools.art.rpg_figures.front import pair
from tools.art.rpg_figures.parts import claws, paw

GLOOM, GHOSTLIGHT = "#2f2850", "#e6b8ff"


def _dark_flame(x: float, y: float, height: float, angle: float = 0) -> str:
    return flame(x, y, height, angle, "#8a3fe0", GHOSTLIGHT)


def fire_dog() -> str:
    fur, dark = "#a8323c", "#7a2840"
    skull = (
        "M108 96 C106 60 150 52 168 78 Q180 88 202 90 Q210 110 192 114 L152 116 Q114 134 108 96Z"
    )
    embers = line("M48 118 L60 130 L54 142 M76 114 L84 128 L78 138", ORANGE, 4)
    return layers(
        aura(90, 96, 88, "#ff8a3a"),
        flame(32, 124, 78, -36),
        paw("58 146", 64, 18, dark),
        paw("134 146", 154, 19, dark),
        *(
            flame(x, y, size, angle)
            for x, y, size, angle in ((84, 118, 56, -48), (108, 106, 78, -36), (128, 82, 66, -16))
        ),
        solid(
            "M22 134 C22 104 60 110 90 106 C130 92 150 120 140 148 Q124 168 88 158 Q24 168 22 134Z",
            fur,
            embers,
        ),
        paw("40 144", 26, 21, fur),
        paw("110 146", 116, 22, fur),
        rod("M104 116 Q116 140 142 138", COAL, 8),
        studs("110 125, 122 136", GOLD, 3.6),
        solid(thorn(152, 70, 34, 22, 8), dark),
        inked("M140 108 L194 110 L184 134 L140 128Z", WINE),
        inked(thorn(178, 132, 12, 8), WHITE, 2.4),
        solid("M130 116 Q156 134 188 130 Q190 142 172 143 Q138 142 130 116Z", fur),
        *(inked(thorn(x, 113, 14, 9, 180), WHITE, 2.4) for x in (164, 188)),
        solid(skull, fur),
        solid(thorn(122, 78, 42, 28, -22), fur, flat(thorn(122, 78, 26, 13, -22), GOLD)),
        inked(oval(201, 94, 7, 6), COAL),
        glare(152, 88, 13),
    )


def shadow_guard() -> str:
    plate = "#5f5a94"
    glaive = rod("M0 50 L0 -76", WINE) + solid(
        "M-8 -74 L-8 -116 Q-4 -136 -12 -152 Q30 -126 14 -74Z", STEEL
    )
    glaive += solid(oval(2, -72, 15, 6), GOLD)
    return layers(
        legs(GLOOM, COAL),
        at(166, 148, glaive, angle=8),
        arm("124 138 21, 156 148 19", plate, skin=GLOOM),
        solid(
            "M74 122 L126 122 Q140 150 144 182 Q100 192 56 182 Q60 150 74 122Z",
            plate,
            scales(54, 134, 7, 5, "#9a94cf"),
            rod("M54 160 L146 160", RED, 6),
        ),
        _dark_flame(98, 34, 44, -24),
        solid("M50 76 L150 76 L156 130 L132 122 L70 124 L40 134Z", WINE, studs("50 116, 54 98")),
        solid(oval(106, 98, 40, 33), GLOOM),
        glares(112, 100, 36, 12, "#ff6ad5"),
        solid(
            "M50 82 Q52 40 100 26 Q148 40 152 80 L118 78 L110 90 L102 78Z",
            plate,
            line("M46 74 L156 72 M104 26 L110 74", GOLD, 5),
        ),
        solid(
            "M30 134 L60 124 L90 134 Q92 176 60 192 Q28 176 30 134Z",
            COAL,
            line("M37 139 L60 131 L83 139 Q84 172 60 184 Q36 172 37 139Z", GOLD, 3),
        ),
        flat(oval(60, 155, 13), GHOSTLIGHT) + flat(oval(65, 152, 11), COAL),
    )


def shadow_priest() -> str:
    robe = "#6b34a0"
    marks = line("M82 108 L82 120 M134 108 L134 118 M100 120 Q110 126 120 119", RED, 3)
    return layers(
        aura(178, 108, 46, "#c07aff"),
        solid(
            ROBE,
            robe,
            line("M54 188 Q100 200 146 188", GOLD, 7),
            inked(box(94, 126, 20, 74), GLOOM),
            studs("104 150, 104 166"),
        ),
        solid(tube("124 138 20, 156 158 32"), robe),
        hand(176, 150, GHOSTLIGHT),
        _dark_flame(178, 138, 66),
        solid(
            "M46 110 C38 70 66 44 70 8 Q96 22 122 34 "
            "C160 52 166 130 132 136 L72 138 Q48 132 46 110Z",
            robe,
        ),
        inked(oval(108, 96, 42, 38), GLOOM),
        solid(placed(HEAD, 32, 22, 0, 0.76, 0.82), WHITE, marks),
        glares(109, 96, 34, 11, "#ff6ad5"),
        flat(oval(108, 73, 7), RED) + flat(oval(111, 71, 6), WHITE),
        solid(tube("76 142 20, 62 166 32"), robe),
        studs("48 172, 46 182, 53 190, 63 190, 69 182", CREAM, 5),
    )


def shadow_king() -> str:
    robe, skin = "#3d2f6e", "#9a8cc9"
    cape = "M60 76 Q0 100 -26 190 L4 178 L20 198 L180 198 L198 178 L222 190 Q200 100 140 76Z"
    emblem = inked(star(102, 134, 21, 12, 0.7), GOLD, 2) + flat(oval(102, 134, 11), INK)
    beads = studs(", ".join(f"{x} {y}" for x in (54, 64, 144, 154) for y in (22, 31, 40)), RED, 3.6)
    face = "M68 52 C68 20 138 20 138 52 Q140 92 104 100 Q68 92 68 52Z"
    sun = inked(star(196, 76, 34, 12, 0.7), ORANGE) + orb(196, 76, 21, YELLOW)
    return layers(
        aura(100, 92, 124, "#8a3fe0"),
        *(
            _dark_flame(x, y, size, angle)
            for x, y, size, angle in ((18, 150, 84, -26), (48, 96, 80, -24), (156, 96, 70, 18))
        ),
        solid(cape, WINE),
        pair("M84 100 L36 50 L56 104Z", RED),
        solid(
            "M66 88 L138 88 Q156 150 166 196 Q100 206 36 196 Q48 150 66 88Z",
            robe,
            line("M34 192 Q100 202 168 192", GOLD, 8),
            inked(box(88, 160, 28, 44), RED),
            rod("M40 160 Q100 170 164 160", GOLD, 6),
        ),
        emblem,
        solid(tube("138 106 28, 166 132 38, 184 124 36"), robe, line("M186 100 L196 146", GOLD, 7)),
        sun,
        claws(197, 106, 26, 0, skin),
        hand(197, 112, skin, 12),
        claws(30, 160, 20, 200, CREAM),
        hand(32, 156, skin, 12),
        solid(tube("64 106 28, 42 124 34, 38 136 38"), robe, line("M14 142 L62 152", GOLD, 7)),
        pair("M72 90 Q44 84 26 96 Q40 116 70 112Z", GOLD),
        solid("M78 80 L130 80 Q124 110 106 122 Q84 110 78 80Z", GLOOM),
        solid(face, skin),
        glares(106, 56, 32, 12, "#ff5a5a"),
        maw(106, 76, 36, 15),
        solid(tube("104 71 5, 88 73 8, 72 92 2"), GLOOM),
        solid(tube("108 71 5, 124 73 8, 138 92 2"), GLOOM),
        solid(
            "M68 42 L72 10 L134 10 L138 42 Q104 34 68 42Z",
            GLOOM,
            line("M64 36 Q104 28 142 36", GOLD, 6),
        ),
        line("M54 10 L54 40 M64 10 L64 40 M144 10 L144 40 M154 10 L154 40", INK, 2),
        beads,
        *(solid(thorn(x, 4, length, 16), GOLD) for x, length in ((74, 18), (104, 28), (134, 18))),
        solid("M44 2 L164 2 L160 14 L48 14Z", GOLD),
        orb(104, 25, 6, VIOLET),
    )


MONSTERS = ((fire_dog, 0.86), (shadow_guard, 0.96), (shadow_priest, 0.88))
BOSSES = (shadow_king,)
