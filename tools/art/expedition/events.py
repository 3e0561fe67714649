"""The meetings on the road."""

from tools.art.characters.enemies.goblins import goblin_head, horn, pelt
from tools.art.characters.faces import CALM_EYES, LAUGH, MERRY_EYES, beast_eye, maw
from tools.art.characters.paint import at, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    HAIR,
    ICE,
    ORANGE,
    PINK,
    RED,
    STONE,
    STRAW,
    TAN,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import ROBE, SKIRT, arm, coat, hand, head, legs, parted_hair, shoe
from tools.art.characters.props import cloud, club, flame
from tools.art.characters.shapes import box, leaf, oval, placed, puff, shag, thorn, tube
from tools.art.expedition.parts import (
    CELADON,
    CLAY,
    DEEP_STRAW,
    INDIGO,
    blossom,
    coin,
    drop,
    paired,
    rope,
    steam,
    stick,
    symmetric,
    weave,
)
from tools.art.expedition.relics.charms import hahoe_mask, lion_mask, lucky_pouch, village_totem
from tools.art.expedition.relics.hearth import kimchi_jar, red_bean_bowl
from tools.art.expedition.relics.tales import fox_bead, golden_axe, silver_axe
from tools.art.expedition.relics.wares import celadon_vase, moon_jar
from tools.art.expedition.scenery import (
    DAY,
    DUSK,
    NIGHT,
    cottage,
    ground,
    lantern,
    peaks,
    pine,
    ripples,
    shadow,
    sky,
    standing,
    stars,
    tufts,
)
from tools.art.render import INK
from tools.art.scenes.landscape import gradient, moon
from tools.art.terrain.svg import glow


def goblin_wrestler() -> str:
    skin = "#4a9be8"
    goblin = layers(
        *(
            solid(
                tube(f"{100 + s * 20} 166 32, {100 + s * 48} 170 28, {100 + s * 50} 190 23"), skin
            )
            for s in (-1, 1)
        ),
        shoe(152, 203, skin, 1.3),
        shoe(48, 203, skin, 1.3),
        arm("134 122 27, 168 130 24, 184 106 22", skin, skin=skin),
        solid(oval(100, 140, 47, 40), skin, inked(oval(104, 146, 28, 22), "#b5dcfa", 2.4)),
        pelt(100, 160, 82),
        rod("M56 158 Q100 172 144 158 M130 166 L128 186", RED, 8),
        arm("66 122 27, 34 132 24, 42 156 22", skin, skin=skin),
        at(
            0, -14, solid(shag(98, 76, 60, 46, 11), ORANGE), goblin_head(skin), horn(104, 56, 38, 4)
        ),
    )
    return layers(
        sky(NIGHT),
        stars(),
        at(316, 48, moon(27)),
        peaks(76, "#38357c", "#5d4a96"),
        ground(152, "#35606e", "#223c52"),
        pine(26, 168, 0.9, "#27666a", "#6a4448"),
        inked(oval(204, 190, 142, 25), "#e6c488"),
        rod(oval(204, 190, 142, 25), STRAW, 5),
        shadow(200, 196, 72),
        standing(196, 196, 0.96, goblin),
        at(350, 176, club(62, 30, WOOD, GOLD), angle=12),
        *(
            glow(x, y - 14, 38, "#62e6ff", 0.6) + flame(x, y, 34, 0, "#46d6e8", WHITE)
            for x, y in ((92, 118), (312, 128))
        ),
    )


def mountain_pond() -> str:
    spirit = layers(
        at(22, 104, golden_axe(), angle=-36, scale=0.86),
        at(182, 104, silver_axe(), angle=36, scale=0.86),
        coat(WHITE, BLUE, cut=ROBE, collar=ICE),
        arm("76 140 22, 46 148 30", WHITE),
        arm("124 140 22, 156 148 30", WHITE),
        solid(oval(98, 44, 15, 14), WHITE),
        rod("M78 44 L120 40", GOLD, 3),
        head(CALM_EYES),
        solid("M54 98 C46 62 72 48 100 48 Q72 62 68 104Z", WHITE),
        solid(
            "M82 118 Q112 112 140 116 Q138 156 108 182 Q84 154 82 118Z",
            WHITE,
            line("M102 136 L106 162 M122 134 L116 158", STONE, 2),
        ),
        *(
            solid(tube(knots), WHITE)
            for knots in (
                "102 88 7, 88 86 11, 76 98 3",
                "120 88 7, 134 86 11, 146 98 3",
                "110 116 8, 96 121 11, 84 132 2",
                "114 116 8, 128 121 11, 140 131 2",
            )
        ),
    )
    pads = [inked(oval(x, y, 21, 6), GREEN, 2.4) for x, y in ((84, 192), (318, 198), (292, 170))]
    return layers(
        sky(("#4fb0b8", "#c4f0dc", "#f4ffe0")),
        peaks(24, "#6db8b0", "#d6f5e4", 20),
        peaks(70, "#3f9488", "#a5dcc4", -30),
        ground(140, "#62b868", "#2f8558"),
        inked(oval(200, 188, 184, 42), "#3fb0e0"),
        glow(200, 96, 130, "#fffbd0", 0.95),
        line(oval(200, 190, 78, 13) + oval(200, 190, 108, 21), ICE, 2),
        pine(16, 164, 0.95),
        pine(388, 158, 0.8),
        standing(200, 192, 1, spirit),
        cloud(166, 188, 40, 15, WHITE, BLUE),
        cloud(234, 190, 42, 15, WHITE, BLUE),
        *pads,
        blossom(84, 184, 11),
        blossom(320, 191, 9),
    )


def tiger_on_the_pass() -> str:
    """The folk painter's tiger, with his pipe and his magpie."""
    fur = "#ffa033"

    def stripes(*marks: tuple[float, float, float, float]) -> str:
        return flat(" ".join(thorn(x, y, size, 11, tilt) for x, y, size, tilt in marks), INK)

    face = symmetric("M0 -44 C30 -44 48 -30 52 -6 L62 8 L52 12 L56 26 Q30 46 0 46")
    marks = stripes(
        (0, -46, 26, 180),
        (-17, -45, 19, 168),
        (17, -45, 19, 192),
        (-58, 2, 24, 90),
        (58, 2, 24, -90),
        (-54, 22, 20, 75),
        (54, 22, 20, -75),
    )
    tiger = layers(
        solid(
            tube("70 96 16, 108 86 16, 116 50 16, 102 22 15, 116 2 13"),
            fur,
            line("M98 76 L126 82 M102 52 L128 48 M90 26 L116 22 M104 0 L124 12", INK, 6),
        ),
        solid(
            "M-30 20 C30 0 96 40 88 108 L-34 108Z",
            fur,
            stripes((52, 26, 34, 215), (74, 46, 34, 235), (90, 74, 30, 255)),
            flat(oval(-2, 60, 20, 40), CREAM),
        ),
        solid(oval(62, 104, 24, 11), CREAM),
        *(
            solid(
                tube(f"{x} 50 29, {x} 96 25"),
                fur,
                stripes((x - 15, 64, 18, 90), (x - 15, 82, 18, 90)),
            )
            + solid(
                oval(x, 104, 19, 12),
                CREAM,
                line(f"M{x - 6} 104 L{x - 6} 116 M{x + 6} 104 L{x + 6} 116", INK, 2.4),
            )
            for x in (-24, 20)
        ),
        *(solid(oval(x, -38, 15), fur, flat(oval(x, -36, 7), INK)) for x in (-38, 38)),
        solid(face, fur, marks),
        *(beast_eye(x, -8, 13, YELLOW) for x in (-21, 21)),
        line(paired("M8 -17 L35 -25"), INK, 5.5),
        maw(0, 20, 52, 22),
        rod("M-14 30 L-92 44", BARK, 3),
        inked(box(-102, 32, 14, 15), GOLD),
        steam(-95, 26, 34),
        solid(symmetric("M0 6 Q24 2 30 16 Q18 32 0 20"), CREAM),
        inked("M-9 5 L9 5 L0 16Z", PINK),
    )
    magpie = layers(
        solid(leaf(-6, 0, 36, 11, -110), INDIGO),
        solid(oval(0, 0, 15, 10, -20), COAL, flat(oval(2, 7, 11, 7), WHITE)),
        inked("M18 -14 L30 -10 L18 -6Z", GOLD, 2),
        solid(oval(12, -10, 8), COAL),
        flat(oval(14, -11, 2), WHITE),
    )
    return layers(
        sky(DUSK),
        flat(oval(136, 92, 30), "#fff0bc"),
        peaks(50, "#8a5596", "#f0a088"),
        peaks(96, "#58427e", "#a8668a", -40),
        ground(166, "#6b7f52", "#3e5546"),
        flat("M70 222 Q130 186 206 164 L270 166 Q300 196 290 222Z", "#d8ae7c"),
        pine(44, 196, 1.05, "#2c7560"),
        at(96, 40, magpie),
        shadow(262, 202, 82),
        at(240, 86, tiger),
        tufts("#8fae5c", (108, 186), (372, 204), (24, 214)),
    )


def roadside_tavern() -> str:
    hostess = layers(
        solid(SKIRT, INDIGO, inked("M86 146 L120 146 L130 192 Q104 198 78 192Z", WHITE)),
        solid("M78 124 L122 124 L128 152 L74 152Z", YELLOW, line("M104 134 L100 152", RED, 4)),
        arm("76 136 18, 56 122 17, 46 108 16", YELLOW),
        arm("124 138 18, 152 146 17", YELLOW),
        solid(puff(98, 46, 44, 20, 10), HAIR),
        head(MERRY_EYES, LAUGH),
        parted_hair(),
        solid(leaf(62, 52, 26, 16, -60), RED),
        at(172, 122, red_bean_bowl(), scale=0.52),
    )
    bottle = symmetric("M0 -44 L6 -44 L5 -26 C24 -12 20 0 10 0 L0 0")
    return layers(
        sky(DUSK),
        peaks(54, "#9a629c", "#f5b08c"),
        ground(156, "#d6a070", "#9a6650"),
        cottage(108, 168, 1.05),
        lantern(204, 98),
        rod("M372 182 L372 20 M376 28 L326 28", WOOD, 4),
        solid(
            "M330 30 L364 30 L364 92 L347 82 L330 92Z",
            WHITE,
            flat(placed(bottle, 347, 74, 0, 0.8), RED),
        ),
        at(356, 182, kimchi_jar(), scale=0.54),
        shadow(280, 208, 46),
        standing(278, 206, 0.82, hostess, facing=-1),
        rod("M74 198 L70 216 M150 198 L154 216", BARK, 5),
        solid(box(56, 190, 112, 11, 5), "#c0452f"),
        at(82, 189, solid(bottle, CELADON), scale=0.9),
        *(
            solid(placed("M-14 -12 L14 -12 Q12 0 0 0 Q-12 0 -14 -12Z", x, 189), WHITE)
            for x in (118, 150)
        ),
    )


def wounded_swallow() -> str:
    blue = "#4a68d8"
    bird = layers(
        solid("M-26 4 L-100 -14 L-66 14 L-98 30 L-22 30Z", blue),
        rod("M-4 36 L-6 56 M-14 57 L4 57 M18 32 L46 50 L54 42", ORANGE, 3.5),
        solid(
            "M-42 14 Q-16 -12 0 -22 C4 -62 62 -60 60 -18 C62 36 -8 60 -42 14Z",
            blue,
            flat(oval(28, 26, 40, 26, -28), WHITE),
            flat(oval(48, -10, 20, 15), RED),
        ),
        solid(
            "M14 -6 C0 -22 -40 -4 -66 44 Q-46 40 -40 34 Q-26 40 -18 30 Q16 26 14 -6Z",
            INDIGO,
            line("M-10 8 L-38 30 M0 14 L-16 28", "#8fb0ff", 2.4),
        ),
        inked("M56 -32 L76 -22 L57 -16Z", GOLD),
        beast_eye(37, -30, 9, INDIGO),
        line("M26 -40 L42 -45"),
        drop(30, -14, 14, ICE),
        stick(35, 43, 18, 13, -56, WHITE, line("M-7 0 L7 0", RED, 4)),
    )
    flowers = ((396, 14), (356, 40), (322, 26), (300, 56), (372, 72), (270, 34))
    straws = line(" ".join(f"M{x} -4 L{x + 8} 40" for x in range(0, 170, 12)), DEEP_STRAW, 2)
    return layers(
        sky(DAY),
        peaks(78, "#8cc8c0", "#dcf5dc"),
        ground(158, "#9ad66a", "#55a854"),
        solid(box(-10, 10, 84, 168, 0), "#f0d6ac"),
        rod("M74 20 L74 176", BARK, 10),
        solid("M14 56 L64 56 Q60 88 39 88 Q18 88 14 56Z", CLAY, at(40, 60, weave(BARK))),
        *(
            solid(oval(x, 50, 10), blue)
            + inked(thorn(x + 6, 50, 12, 9, 70), GOLD, 2)
            + flat(oval(x + 1, 47, 2), WHITE)
            for x in (27, 51)
        ),
        solid("M-10 -10 L130 -10 Q160 4 164 26 Q80 40 -10 34Z", STRAW, straws),
        rod("M410 30 Q350 46 270 32 M350 39 L300 56 M392 36 L372 72", BARK, 5),
        *(blossom(x, y, 12, "#ffc4d6", RED) for x, y in flowers),
        shadow(204, 192, 78),
        at(214, 134, bird),
        *(
            flat(leaf(x, y, 11, 8, x), PINK)
            for x, y in ((330, 110), (356, 140), (150, 70), (310, 176))
        ),
        tufts("#2f8548", (340, 204), (370, 184), (96, 208)),
    )


def village_shrine() -> str:
    """A cairn and two totems under the guardian tree."""
    colours = (RED, YELLOW, BLUE, WHITE, GREEN)
    cloths = [
        inked(
            tube(f"{x} {y} 8, {x + 3} {y + 16} 10, {x - 1} {y + 30} 9, {x + 5} {y + 44} 5"),
            colours[i % 5],
            2.4,
        )
        for i, (x, y) in enumerate(
            ((104, 52), (124, 60), (144, 66), (164, 68), (236, 68), (256, 66), (276, 60), (296, 52))
        )
    ]
    rows = ((196, (-48, -16, 16, 48)), (179, (-31, 0, 31)), (163, (-15, 15)), (148, (0,)))
    cairn = [
        solid(oval(200 + x, y, 18, 11, x / 5), STONE if x % 2 else "#9498ab")
        for y, row in rows
        for x in row
    ]
    candles = [
        glow(x, 184, 34, "#ffc860", 0.8)
        + inked(box(x - 5, 192, 10, 18, 2), WHITE, 2.4)
        + flame(x, 191, 18)
        for x in (122, 278)
    ]
    return layers(
        sky(("#2a3a78", "#6a6cb0", "#f0b8a8")),
        stars(),
        peaks(84, "#565a9c", "#b08cb0"),
        ground(164, "#4f8568", "#2c5250"),
        solid(tube("196 84 30, 150 44 20, 100 30 12"), BARK),
        solid(tube("204 84 30, 252 44 20, 300 30 12"), BARK),
        solid(
            "M150 180 Q180 160 176 100 L182 20 L220 20 L224 100 Q222 160 252 180Z",
            "#96603e",
            line("M192 40 Q186 70 194 92 M210 56 L212 90", BARK, 2.6),
        ),
        *cloths,
        rod("M92 44 Q200 94 308 44", STRAW, 3),
        *(
            solid(puff(x, y, 66, 30, 11), green)
            for x, y, green in (
                (84, 16, "#2c7f66"),
                (316, 16, "#2c7f66"),
                (160, 6, "#3c9c6c"),
                (244, 4, "#3c9c6c"),
            )
        ),
        rope("174 106 11, 200 112 12, 226 106 11", every=5),
        *cairn,
        *candles,
        at(56, 146, village_totem(), angle=-4, scale=1.05),
        at(346, 152, village_totem(), angle=5, scale=0.92),
    )


def night_market() -> str:
    skin = "#8fc23c"

    def stall(x: float, colour: str) -> str:
        return at(
            x,
            0,
            glow(0, 136, 60, "#ffc860", 0.6),
            rod(paired("M38 110 L38 176"), BARK, 4),
            solid("M-38 92 L38 92 L52 116 L-52 116Z", colour),
            solid(box(-46, 158, 92, 30, 2), BARK),
        )

    keeper = layers(
        solid(oval(100, 160, 42, 38), VIOLET),
        arm("130 150 20, 164 144 18, 186 116 17", VIOLET, skin=skin),
        coin(194, 86, 17),
        solid(shag(96, 72, 54, 40, 10), WHITE),
        goblin_head(skin),
        horn(104, 56, 32, 6),
    )
    stripes = flat(
        " ".join(
            f"M{200 + x * 0.8} 10 L{218 + x * 0.8} 10 L{222 + x} 60 L{200 + x} 60Z"
            for x in range(-99, 100, 44)
        ),
        CREAM,
    )
    return layers(
        sky(NIGHT),
        stars(),
        peaks(70, "#322f70", "#5d4a96"),
        ground(172, "#6a4c70", "#3a2e52"),
        stall(38, "#3a78b8"),
        stall(362, "#3a9c7c"),
        at(24, 140, moon_jar(), scale=0.36),
        at(60, 141, lucky_pouch(), scale=0.36),
        at(344, 140, hahoe_mask(), scale=0.36),
        at(380, 138, lion_mask(), scale=0.36),
        line("M-4 26 Q50 56 110 34 M290 34 Q350 56 404 26", INK, 2.4),
        *(lantern(x, y, 0.8) for x, y in ((24, 44), (68, 48), (332, 48), (376, 44))),
        glow(200, 110, 130, "#ffb850", 0.8),
        rod("M108 44 L108 206 M292 44 L292 206", WOOD, 6),
        standing(194, 200, 0.8, keeper),
        solid("M118 14 L282 14 L310 50 Q200 60 90 50Z", RED, stripes),
        solid(
            box(96, 174, 208, 40, 3),
            WOOD,
            inked("M130 170 L270 170 L262 204 L138 204Z", INDIGO),
            coin(200, 189, 10),
        ),
        at(130, 150, celadon_vase(), scale=0.48),
        at(270, 156, fox_bead(), scale=0.42),
    )


def ferryman() -> str:
    boatman = layers(
        legs(),
        coat(CREAM, INDIGO),
        solid(placed(shag(0, 0, 44, 30, 12), 90, 142), "#c9a24f"),
        head(CALM_EYES, skin=TAN),
        solid("M104 128 L122 127 Q120 140 112 146 Q106 138 104 128Z", WHITE),
        solid("M92 126 Q102 108 113 115 Q124 108 136 124 Q122 124 113 120 Q104 126 92 126Z", WHITE),
        solid(
            "M100 24 L176 80 Q100 96 24 80Z",
            STRAW,
            line("M100 24 L62 90 M100 24 L104 92 M100 24 L142 90", DEEP_STRAW, 2),
        ),
        arm("128 150 17, 150 152 17", CREAM),
    )
    reeds = [
        line(f"M{x} 224 Q{x} 190 {x + 8} {y}", "#27484f", 3)
        + inked(leaf(x + 7, y + 4, 28, 11, 22), CREAM, 2)
        for x, y in ((10, 150), (24, 170), (40, 184), (366, 180), (382, 158))
    ]
    return layers(
        sky(("#4a5aa8", "#e89aa8", "#ffe0a8", "#ffe0a8")),
        glow(312, 78, 90, "#fff3cf", 0.8),
        flat(oval(312, 78, 24), "#fff6d8"),
        peaks(56, "#8a78b4", "#f5c4b4", -40),
        peaks(92, "#62609c", "#d6a8b8", 30),
        gradient("river", box(0, 146, 400, 80, 0), ("#e8b8b4", "#5a86c0", "#35559c")),
        ripples(
            "#fff0d0",
            (290, 154, 46),
            (300, 163, 30),
            (40, 160, 40),
            (316, 204, 34),
            (70, 210, 60),
            (200, 214, 50),
        ),
        line("M52 44 Q60 38 66 46 Q72 38 80 42 M88 28 Q94 23 99 30 Q104 23 110 27", INK, 2.4),
        shadow(196, 198, 124),
        rod("M292 168 L298 96 L322 102", BARK, 3),
        lantern(320, 110, 0.85),
        solid(oval(110, 160, 24, 18), RED, line("M110 140 L110 180 M84 158 L136 158", GOLD, 3)),
        standing(190, 176, 0.82, boatman),
        solid(
            "M62 154 Q190 182 324 150 Q310 190 280 198 L110 198 Q76 188 62 154Z",
            WOOD,
            line("M70 172 Q190 196 320 168", BARK, 2.4),
        ),
        rod("M258 44 L222 212", "#a5c46a", 4),
        hand(238, 137, TAN, 8),
        *reeds,
    )


EVENTS = (
    goblin_wrestler,
    mountain_pond,
    tiger_on_the_pass,
    roadside_tavern,
    wounded_swallow,
    village_shrine,
    night_market,
    ferryman,
)
