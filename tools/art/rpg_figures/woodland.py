"""The goblins and what else lives in the forest."""

from tools.art.characters.faces import beast_eye, glare, glares, maw
from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    IRON,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STRAW,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import arm
from tools.art.characters.props import club, orb, studs
from tools.art.characters.shapes import box, leaf, oval, placed, puff, ribs, shag, thorn, tube
from tools.art.render import INK
from tools.art.rpg_figures.parts import paw


def _goblin_head(skin: str, *face: str) -> str:
    """Broad and flat, with ears like a bat's and a long nose."""
    skull = "M50 98 C48 62 78 54 104 54 C136 54 156 68 154 100 C152 128 128 136 104 136 "
    skull += "C74 136 52 126 50 98Z"
    return layers(
        solid(leaf(146, 96, 46, 26, 62), skin),
        solid(skull, skin),
        solid(leaf(64, 100, 62, 36, -70), skin, flat(leaf(58, 98, 42, 16, -70), PINK)),
        *face,
        solid(tube("114 102 11, 126 105 13, 138 110 6"), skin),
    )


def mini_goblin() -> str:
    skin = "#a9d64b"
    eyes = beast_eye(94, 92, 13, ORANGE) + beast_eye(132, 90, 11, ORANGE)
    return layers(
        paw("112 164", 118, 15, skin),
        paw("88 164", 80, 15, skin),
        at(158, 152, rod("M0 14 L0 -40", WOOD, 5), solid(oval(0, -52, 13, 18), WOOD), angle=26),
        arm("118 146 14, 150 152 13", skin, skin=skin),
        solid(oval(100, 152, 26, 24), skin),
        *(
            solid(leaf(x, 156, 28, 20, angle), "#2f8f4e")
            for x, angle in ((84, 204), (116, 156), (100, 180))
        ),
        arm("80 146 14, 60 156 13", skin, skin=skin),
        solid(thorn(104, 60, 26, 20, 6), CREAM),
        _goblin_head(
            skin, eyes, maw(106, 116, 36, 14), line("M82 74 L104 82 M124 80 L142 73", INK, 4.4)
        ),
    )


def goblin() -> str:
    skin = "#4fb56b"
    cleaver = "M-7 -12 L-9 -84 L26 -96 Q34 -66 24 -56 L17 -52 L23 -44 Q20 -26 8 -12Z"
    return layers(
        paw("114 164", 124, 19, skin),
        paw("86 164", 74, 19, skin),
        at(166, 154, rod("M0 14 L0 -14", BARK), solid(cleaver, STEEL), angle=18),
        arm("122 140 17, 158 154 16", skin, skin=skin),
        solid(
            "M74 124 L126 124 L136 178 L120 170 L106 182 L92 171 L78 181 L64 174Z",
            WOOD,
            rod("M60 158 L140 160", STRAW, 4),
        ),
        solid(shag(100, 62, 40, 30, 9), RED),
        _goblin_head(skin, glares(114, 88, 40, 13), maw(106, 114, 52, 17)),
        solid(thorn(82, 62, 30, 20, -20), CREAM),
        solid(thorn(126, 60, 28, 18, 20), CREAM),
        solid(oval(62, 156, 27), BARK, line(oval(62, 156, 19), STRAW, 3)),
        orb(62, 156, 8, IRON),
    )


def super_goblin() -> str:
    skin = "#2f9187"
    helmet = solid(
        "M50 82 C48 30 156 30 154 78 Q104 64 50 82Z", IRON, studs("70 66, 104 58, 138 64")
    )
    horns = solid(tube("64 62 18, 40 46 15, 42 14 2"), CREAM) + solid(
        tube("140 58 16, 162 44 13, 160 14 2"), CREAM
    )
    plates = rod("M40 152 Q100 168 160 152", BARK, 12) + rod("M62 86 L136 156", BARK, 8)
    return layers(
        paw("122 160", 132, 30, skin),
        paw("78 160", 66, 30, skin),
        at(184, 142, club(96, 42, IRON, GOLD), angle=10),
        arm("142 104 36, 162 132 30, 174 140 28", skin, skin=skin),
        solid(
            "M44 96 C56 60 146 60 156 96 Q158 146 138 170 L62 170 Q42 146 44 96Z",
            skin,
            flat(oval(110, 134, 30, 26), "#8fd0b0"),
            plates,
        ),
        solid("M84 160 L124 160 L120 188 L104 182 L88 188Z", RED),
        orb(104, 160, 10, GOLD),
        arm("50 104 36, 28 134 31, 36 152 30", skin, rod("M8 140 L56 136", IRON, 8), skin=skin),
        *(
            solid(thorn(x, y, 24, 16, angle), STEEL)
            for x, y, angle in ((30, 92, -58), (46, 80, -20))
        ),
        solid("M22 112 C18 72 74 66 78 102 Q50 102 22 112Z", IRON),
        at(
            28,
            -6,
            horns,
            _goblin_head(skin, glares(114, 90, 40, 13, ORANGE), maw(108, 114, 58, 18, tusks=True)),
            helmet,
            scale=0.84,
        ),
    )


def thorn_sprite() -> str:
    bramble, dark = "#5aa843", "#35773f"

    def vine(knots: str) -> str:
        spikes = (
            inked(thorn(*rib.beside(side * 0.7), 13, 9, rib.heading + side * 80), RED, 2.4)
            for rib, side in zip(ribs(knots)[6::6], (1, -1) * 4, strict=False)
        )
        return layers(*spikes, solid(tube(knots), dark))

    petals = (solid(leaf(102, 72, 46, 32, angle), "#f0507a") for angle in (-72, 72, -36, 36, 0))
    return layers(
        vine("132 138 15, 170 132 13, 184 98 10, 166 80 3"),
        vine("70 140 15, 34 140 13, 18 110 10, 32 90 3"),
        solid(tube("86 166 18, 80 188 13, 62 196 6"), BARK),
        solid(tube("116 166 18, 122 188 13, 142 196 6"), BARK),
        *petals,
        solid(shag(100, 126, 60, 58, 13), dark),
        solid(oval(106, 124, 42, 40), bramble),
        *(solid(leaf(102, 82, 30, 18, angle), GREEN) for angle in (-105, 105)),
        orb(102, 76, 11, YELLOW),
        glares(112, 114, 36, 12),
        maw(112, 136, 34, 15),
    )


def viper() -> str:
    scale, dark = "#c9a23f", "#6f4a35"

    def length(knots: str) -> str:
        marks = (
            flat(
                placed("M0 -.3 L.36 0 L0 .3 L-.36 0Z", *rib.beside(-0.2), rib.heading, rib.width),
                dark,
            )
            for rib in ribs(knots)[2::5]
        )
        return solid(tube(knots), scale, *marks)

    skull = "M86 62 C84 30 124 22 150 36 Q178 44 178 60 Q176 70 160 70 L124 72 Q92 92 86 62Z"
    return layers(
        length("50 180 26, 20 164 20, 14 136 13, 26 116 3"),
        length("50 182 34, 100 184 34, 150 180 34"),
        length("64 158 30, 104 160 32, 136 154 30"),
        length("120 148 30, 88 126 30, 80 92 30, 104 62 30"),
        inked("M112 64 L166 66 L156 96 L112 86Z", WINE),
        rod("M134 84 Q160 78 182 88 L194 82 M182 88 L190 98", BLUSH, 2.5),
        solid("M102 74 Q126 94 160 92 Q162 104 146 105 Q112 104 102 74Z", CREAM),
        *(inked(thorn(x, 68, 20, 9, 180), WHITE, 2.4) for x in (144, 163)),
        solid(skull, scale, flat(leaf(88, 50, 40, 16, 66), dark)),
        glare(130, 50, 12, "#ff6a4a"),
        flat(oval(167, 53, 2.5), INK),
    )


def spore_cap() -> str:
    dots = (
        oval(58, 74, 14, 11) + oval(104, 50, 17, 11) + oval(150, 74, 13, 10) + oval(102, 86, 9, 6)
    )
    spores = (
        inked(puff(x, y, r, r, 6), "#c9f05a", 2)
        for x, y, r in ((184, 134, 10), (16, 138, 8), (178, 38, 7), (194, 160, 5))
    )
    return layers(
        *spores,
        solid(oval(80, 192, 17, 8), STRAW),
        solid(oval(124, 192, 17, 8), STRAW),
        arm("132 146 15, 152 158 14", CREAM, skin=CREAM),
        solid(oval(100, 106, 74, 16), "#d9a9c9"),
        solid("M70 104 L132 104 Q150 160 136 182 Q100 196 64 182 Q52 160 70 104Z", CREAM),
        arm("68 148 15, 48 160 14", CREAM, skin=CREAM),
        solid(
            "M18 100 C18 14 182 14 182 100 Q180 112 160 108 Q100 98 40 108 Q20 112 18 100Z",
            VIOLET,
            flat(dots, "#e9ffa8"),
        ),
        glares(108, 130, 34, 12, "#c9f05a"),
        maw(108, 154, 34, 17),
    )


def hornet() -> str:
    bands = line("M40 110 Q70 130 84 160 M20 132 Q48 146 60 180 M62 96 Q88 114 100 140", COAL, 12)
    veins = line("M102 92 L56 26 M102 92 L100 20", "#8fc4e6", 2.4)
    return layers(
        solid(leaf(104, 96, 88, 44, 0), "#d6f3ff", veins),
        solid(leaf(102, 98, 100, 52, -40), "#eafaff", veins),
        solid(thorn(52, 164, 44, 18, 150), STEEL),
        solid(oval(60, 138, 44, 33, -48), GOLD, bands),
        rod("M102 126 L100 152 L112 164 M116 126 L124 148 L138 156", COAL, 3),
        solid(shag(106, 108, 32, 30, 11), BARK),
        rod("M146 72 Q148 44 168 42 M160 76 Q172 56 188 60", COAL, 2.5),
        solid(tube("144 124 12, 150 142 9, 160 146 2"), COAL),
        solid(tube("168 120 12, 176 134 9, 170 144 2"), COAL),
        solid(oval(152, 100, 34, 31), ORANGE),
        glares(158, 96, 32, 14, RED),
        gloss(138, 78, 7),
    )


def old_tiger() -> str:
    """The tiger of the folk paintings, from the days when tigers smoked pipes."""
    fur, dark = "#f59a2e", "#d97a26"

    def stripes(*marks: tuple[int, int, int, int]) -> str:
        return layers(
            *(flat(thorn(x, y, length, 12, angle), HAIR) for x, y, length, angle in marks)
        )

    tail = "10 128 18, -18 110 17, -20 72 17, 2 50 17, -4 26 15"
    rings = " ".join(placed("M-12 0 L12 0", rib.x, rib.y, rib.heading) for rib in ribs(tail)[8::8])
    cheeks = stripes((90, 84, 30, 96), (92, 104, 26, 80), (202, 84, 22, -96), (200, 102, 20, -80))
    brow = line("M134 44 L160 44 M136 54 L158 54 M147 38 L147 64", HAIR, 4.6)
    smoke = solid(puff(226, 84, 12, 10, 6), "#e4e2ee") + solid(puff(218, 56, 17, 13, 7), "#e4e2ee")
    return layers(
        solid(tube(tail), fur, line(rings, HAIR, 7)),
        paw("46 140", 54, 28, dark),
        paw("146 140", 164, 30, dark),
        solid(
            "M0 130 C0 84 50 88 80 80 C130 66 160 100 152 140 Q140 172 84 166 Q2 172 0 130Z",
            fur,
            flat(oval(90, 172, 60, 20), CREAM),
            stripes((22, 92, 40, 160), (46, 84, 52, 172), (70, 78, 50, 178)),
        ),
        paw("24 142", 12, 31, fur, stripes((-6, 156, 26, 90), (-8, 172, 20, 90))),
        paw("104 138", 112, 34, fur, stripes((86, 152, 28, 90), (88, 170, 22, 90))),
        solid(oval(106, 42, 17), fur, flat(oval(107, 44, 9), WINE)),
        solid(oval(182, 42, 15), fur, flat(oval(181, 44, 8), WINE)),
        solid(shag(144, 102, 68, 52, 14), WHITE),
        solid(oval(145, 86, 54, 50), fur, cheeks, brow, flat(oval(150, 122, 38, 24), WHITE)),
        maw(150, 112, 54, 28),
        solid(oval(136, 108, 17, 11), WHITE) + solid(oval(165, 108, 16, 11), WHITE),
        inked("M140 95 L162 95 L151 106Z", BLUSH),
        glares(148, 80, 44, 15),
        line("M120 58 L116 100 M113 92 L122 93", "#a8362f", 3),
        solid(tube("142 73 6, 122 63 12, 98 68 3"), WHITE),
        solid(tube("156 73 6, 176 63 11, 198 66 3"), WHITE),
        rod("M170 124 L226 126", BARK, 3),
        solid(box(216, 108, 20, 22, 7), GOLD),
        smoke,
    )


MONSTERS = (
    (mini_goblin, 0.62),
    (goblin, 0.78),
    (super_goblin, 1.0),
    (thorn_sprite, 0.76),
    (viper, 0.78),
    (spore_cap, 0.72),
    (hornet, 0.76),
)
BOSSES = (old_tiger,)
