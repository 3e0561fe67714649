"""Masters of an art, with a flourish."""

from tools.art.characters.faces import CALM_EYES, LIPS, SMILE, lashed_eyes
from tools.art.characters.paint import at, aura, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    COAL,
    GOLD,
    HAIR,
    ICE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import (
    ROBE,
    SKIRT,
    arm,
    coat,
    fringe,
    gat,
    head,
    legs,
    parted_hair,
    shoe,
)
from tools.art.characters.props import flame, orb, sparkle, studs, wheel
from tools.art.characters.shapes import box, oval, placed, polar, puff, shag, star, thorn, tube
from tools.art.render import INK


def hwacha() -> str:
    rows = (-33, -11, 11, 33)
    rockets = [
        layers(
            flame(-56, y, 36, -90),
            rod(f"M40 {y} L84 {y}", STRAW, 6),
            inked(box(52, y - 8, 22, 16), YELLOW),
            solid(thorn(82, y, 30, 21, 90), STEEL),
        )
        for y in rows
    ]
    sockets = (studs(f"-28 {y}, -4 {y}, 20 {y}", GOLD, 6) for y in (-21, 0, 21))
    rack = layers(
        *rockets,
        solid(box(-58, -46, 108, 92, 6), RED),
        solid(box(-45, -34, 82, 68), "#1d8f7c"),
        *sockets,
        solid("M-70 -58 Q-56 -52 -44 -60 L36 -60 Q48 -52 62 -58 L54 -42 L-62 -42Z", COAL),
    )
    return layers(
        wheel(130, 166, 30, BARK),
        rod("M50 70 L40 -2", WOOD, 4),
        solid("M40 -2 Q20 4 -6 2 Q10 14 2 28 Q24 30 44 26Z", GOLD),
        rod("M0 180 L60 152 L150 146 M146 148 L168 194", WOOD, 9),
        solid("M62 152 L76 110 L126 100 L134 150Z", BARK),
        at(102, 84, rack, angle=-22),
        wheel(84, 163, 37),
    )


def frost_weaver() -> str:
    silver, deep = "#e6f1ff", "#3f7fe8"

    def shard(x: float, y: float, height: float, angle: float) -> str:
        facet = flat(placed("M0 0 L0 -1 L.3 -.6Z", x, y, angle, height), "#58c4f5")
        return solid(placed("M0 0 L-.24 -.62 L0 -1 L.24 -.62Z", x, y, angle, height), ICE, facet)

    return layers(
        aura(180, 96, 48, ICE),
        solid(tube("70 80 40, 44 116 38, 30 146 24, 6 150 3"), silver),
        solid(
            SKIRT,
            deep,
            flat(
                "M40 200 L52 174 L68 190 L84 172 L100 192 L118 172 L132 190 L148 172 L160 204Z", ICE
            ),
        ),
        arm("80 138 18, 64 152 24, 56 156 20", WHITE),
        arm("120 138 18, 146 148 26, 168 142 18", WHITE),
        solid(
            "M80 124 L122 124 L128 150 Q100 157 74 150Z", WHITE, line("M118 128 L100 150", deep, 5)
        ),
        solid(tube("106 148 6, 110 164 9, 104 178 7"), "#b48cff"),
        *(
            shard(100 + tilt * 0.5, 60, 56 - abs(tilt) * 0.2, tilt)
            for tilt in (-52, 52, -26, 26, 0)
        ),
        head(parted_hair(silver), lashed_eyes("#58c4f5"), LIPS, skin="#ffe9de"),
        inked(star(112, 58, 10, 4, 0.6), deep),
        shard(178, 128, 40, -32),
        shard(182, 128, 44, 34),
        shard(180, 130, 70, 2),
        sparkle(204, 62, 10, WHITE),
        sparkle(22, 80, 11, ICE),
    )


def monk() -> str:
    saffron, patina = "#f59a23", "#4fae93"
    outline = "M-24 -46 Q0 -56 24 -46 C38 -34 34 14 44 42 Q0 54 -44 42 C-34 14 -38 -34 -24 -46Z"
    bands = rod("M-44 -30 Q0 -40 44 -30 M-46 32 Q0 44 46 32", GOLD, 6)
    bell = layers(
        rod("M-11 -48 C-18 -78 18 -78 11 -48", GOLD, 6),
        solid(outline, patina, bands),
        studs("-20 -18, -7 -20, 7 -20, 20 -18", GOLD, 3),
        inked(puff(0, 9, 14, 14, 8), GOLD),
        studs("0 9", RED, 4),
    )
    figure = layers(
        legs(STONE, STRAW),
        solid(ROBE, saffron, inked("M122 120 L146 150 L60 190 L52 168Z", "#c93c32")),
        head(CALM_EYES, SMILE, gloss(80, 66, 12), flat(oval(112, 84, 3.4), RED)),
        studs("80 134, 87 142, 97 147, 108 147, 118 142, 125 134", BARK, 5.5),
        rod("M48 166 L30 104", WOOD, 6),
        solid(placed(box(-19, -12, 38, 24, 7), 28, 96, -14), WOOD),
        arm("76 140 20, 58 156 26, 46 154 20", saffron),
    )
    return layers(
        rod("M134 194 L142 4 Q146 -24 174 -20 Q184 -18 183 0", WOOD, 6),
        at(-18, -12, figure, scale=1.06),
        at(184, 52, bell, angle=-4, scale=0.8),
        sparkle(186, 130, 14),
    )


def sword_dancer() -> str:
    magenta = "#e5329b"

    def sword(x: float, y: float, angle: float, side: int) -> str:
        blade = placed("M-7 -12 Q-4 -60 -16 -100 Q16 -72 9 -12Z", x, y, angle, side)
        guard = placed(box(-14, -17, 28, 8), x, y, angle)
        grip = rod(placed("M0 14 L0 -10", x, y, angle), WINE, 5)
        return layers(grip, solid(blade, "#eef6ff"), solid(guard, GOLD))

    skirt = "M80 140 L122 140 Q150 152 164 174 Q130 198 90 192 Q52 192 34 170 Q62 160 80 140Z"
    return layers(
        solid(tube("80 156 7, 44 168 13, 16 160 12, 0 178 3"), PINK),
        shoe(92, 203, WHITE),
        shoe(124, 200, WHITE),
        solid(
            skirt,
            magenta,
            line("M32 164 Q90 204 166 168", GOLD, 5),
            line("M88 160 L74 184 M116 160 L128 184", WINE, 2.4),
        ),
        sword(34, 128, -12, -1),
        sword(168, 134, 20, 1),
        arm("80 138 18, 58 144 20, 42 133 17", magenta),
        arm("120 138 18, 142 148 20, 161 139 17", magenta),
        coat("#6b2a86", GOLD, cut="M80 124 L122 124 L126 166 L76 166Z"),
        solid(oval(84, 36, 21, 18), HAIR),
        rod("M56 42 L116 22", GOLD, 3),
        head(parted_hair(), lashed_eyes(magenta), LIPS),
        solid(puff(64, 66, 17, 17, 5), magenta),
        studs("64 66", YELLOW, 5),
        sparkle(204, 92, 10, PINK),
    )


def sage() -> str:
    robe = "#7b55d4"
    beard = "M76 112 Q110 104 142 112 Q142 150 106 178 Q108 166 100 160 Q78 144 76 112Z"
    return layers(
        aura(186, 54, 48, "#c68cff"),
        legs(WHITE, COAL),
        coat(robe, GOLD, line("M54 186 Q100 198 146 186", WHITE, 6), cut=ROBE),
        arm("78 138 20, 58 156 30, 58 164 24", robe),
        head(fringe(WHITE), CALM_EYES),
        solid(beard, WHITE, line("M100 134 L106 150 M120 134 L116 152", STONE, 2.4)),
        solid(tube("112 114 8, 98 118 10, 84 128 3"), WHITE),
        solid(tube("114 114 8, 128 118 10, 140 127 3"), WHITE),
        inked(tube("102 90 6, 88 89 9, 76 98 3"), WHITE, 2.4),
        inked(tube("121 90 6, 134 89 9, 146 97 3"), WHITE, 2.4),
        at(-4, -2, gat()),
        solid(tube("174 196 7, 176 140 9, 182 104 9, 184 80 13"), WOOD),
        solid(tube("162 48 4, 166 72 9, 186 82 12, 206 70 9, 210 46 4"), WOOD),
        orb(186, 54, 21, "#c264ff"),
        flat(star(188, 56, 11), WHITE),
        arm("132 142 20, 150 154 28, 168 148 20", robe),
    )


def fire_dancer() -> str:
    def fan(x: float, y: float, angle: float) -> str:
        sector = "M0 0 L-38 -30 Q0 -68 38 -30Z"
        pleats = line("M0 0 L-20 -46 M0 0 L0 -52 M0 0 L20 -46", INK, 2)
        fire = (flame(*polar(0, 0, 34, tilt), 48, tilt * 0.3) for tilt in (-34, 34, 0))
        leafs = solid(sector, RED, flat(oval(0, 0, 26), GOLD), pleats)
        return at(x, y, *fire, leafs, angle=angle)

    mask = layers(
        solid(oval(106, 94, 42, 43), "#ffdc9a"),
        flat("M80 92 Q92 72 105 92 Q92 85 80 92Z M116 92 Q128 72 140 92 Q128 85 116 92Z", INK),
        line("M80 92 Q92 83 105 92 M116 92 Q128 83 140 92"),
        line("M78 76 Q92 62 104 76 M116 76 Q128 62 139 76", INK, 5),
        flat(oval(79, 105, 8) + oval(138, 104, 6) + oval(110, 62, 5.5), RED),
        inked("M88 112 Q110 120 132 111 Q126 131 110 131 Q94 131 88 112Z", WINE),
        line("M96 118 Q110 122 124 118", WHITE, 4),
        solid(oval(111, 103, 10, 7), "#ffdc9a"),
    )
    blaze = ((-78, 84), (-52, 92), (72, 84), (-24, 96), (40, 84), (6, 104))
    return layers(
        *(flame(*polar(102, 112, 46, turn), height, turn * 0.55) for turn, height in blaze),
        solid(tube("112 166 26, 138 166 24, 140 180 18"), WHITE),
        shoe(144, 194, COAL),
        solid(tube("88 168 26, 84 184 22"), WHITE),
        shoe(84, 202, COAL),
        coat(RED, GOLD, collar=GOLD),
        solid(shag(102, 90, 50, 48, 13), HAIR),
        mask,
        fan(30, 182, -62),
        fan(180, 168, 58),
        arm("80 142 19, 62 166 19, 42 178 16", ORANGE),
        arm("124 142 19, 146 158 19, 166 166 16", ORANGE),
    )


FIGURES = (hwacha, frost_weaver, monk, sword_dancer, sage, fire_dancer)
