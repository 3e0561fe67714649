"""Those who ask the heroes for something along the road."""

from tools.art.characters.faces import beast_eye
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid
from tools.art.characters.palette import (
    BARK,
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    HAIR,
    ICE,
    JADE,
    STEEL,
    STRAW,
    TAN,
    WHITE,
    WOOD,
)
from tools.art.characters.people import ROBE, arm, coat, gat, hand, shoe
from tools.art.characters.props import sparkle
from tools.art.characters.shapes import box, oval, puff, thorn, tube
from tools.art.render import INK
from tools.art.rpg_figures.front import (
    CALM_EYES,
    EYES,
    PARTING,
    face,
    hanging_arms,
    pair,
    stance,
)
from tools.art.rpg_figures.parts import bone

_WORRY = line("M72 90 L90 84 M110 84 L128 90", INK, 4.6) + line("M92 121 Q100 115 108 121")


def woodcutter() -> str:
    """With an empty carrying frame on his back."""
    moss = "#7f9a56"
    return layers(
        rod("M50 190 L58 40 M150 190 L142 40 M52 70 L148 70 M50 120 L150 120", WOOD, 7),
        stance(CREAM, STRAW),
        hanging_arms(CREAM, skin=TAN),
        coat(moss, BARK),
        solid(oval(100, 36, 12, 14), HAIR),
        face(solid(PARTING, HAIR), EYES, _WORRY, skin=TAN),
        solid("M52 66 Q100 50 148 66 L150 77 Q100 62 50 77Z", "#d9604a"),
    )


def _axe(colour: str) -> str:
    head = "M-6 -70 L10 -70 Q24 -72 32 -84 Q44 -58 32 -34 Q24 -46 10 -48 L-6 -48Z"
    return rod("M0 24 L0 -74", WOOD, 5) + solid(head, colour)


def pond_spirit() -> str:
    """Up to the knees in water, with an axe in each hand and a lump on his head."""
    robe = "#bfe6ee"
    beard = "M68 112 Q100 124 132 112 Q130 150 100 182 Q70 150 68 112Z"
    brows = pair(tube("90 89 6, 76 87 10, 60 102 3"), WHITE)
    return layers(
        aura(100, 110, 96, ICE),
        solid(ROBE, robe, rod("M50 166 L150 166", JADE, 6)),
        at(164, 146, _axe(GOLD), angle=8),
        f'<g transform="translate(200 0) scale(-1 1)">{at(164, 146, _axe(STEEL), angle=8)}</g>',
        arm("124 138 20, 156 148 22", robe),
        arm("76 138 20, 44 148 22", robe),
        solid(oval(116, 44, 12, 15, 15), "#ff9d8a"),
        face(CALM_EYES, solid(beard, WHITE), pair(tube("98 115 8, 86 118 11, 72 128 3"), WHITE)),
        brows,
        solid(oval(82, 48, 26, 9, -16), "#4cb848"),
        solid(puff(100, 192, 68, 11, 12), "#7cc4dc"),
    )


def tally_clerk() -> str:
    skull = "M54 88 C52 44 148 44 146 88 Q146 110 130 114 L128 130 L72 130 L70 114 Q54 110 54 88Z"
    sockets = flat(oval(82, 96, 12, 13) + oval(118, 96, 12, 13) + thorn(100, 116, 11, 9), INK)
    return layers(
        bone((112, 166), (116, 188)),
        bone((88, 166), (84, 188)),
        shoe(118, 200, COAL),
        shoe(80, 200, COAL),
        bone((78, 138), (50, 160)),
        coat("#6f7fa0", COAL),
        rod("M84 128 L100 152 L116 128", "#c9553a", 2),
        inked(box(91, 150, 18, 24, 5), GOLD),
        solid(skull, CREAM, sockets, line("M88 121 L88 130 M100 121 L100 130 M112 121 L112 130")),
        flat(oval(83, 97, 4.5) + oval(117, 97, 4.5), "#6ff5d0"),
        line(oval(82, 96, 16) + oval(118, 96, 16), GOLD, 3),
        at(0, -4, gat(COAL, JADE)),
        bone((122, 138), (148, 160)),
        at(
            160, 150, solid(box(-18, -28, 38, 50, 3), STRAW, line("M-9 -30 L-9 24", BARK)), angle=12
        ),
        hand(148, 164, CREAM, 7),
    )


def fire_pup() -> str:
    """It has only a wisp of smoke where its fire will be."""
    fur, dark = "#c8444a", "#8f3048"
    return layers(
        aura(100, 130, 72, "#ff8a3a"),
        solid(tube("132 180 14, 158 168 14, 162 142 5"), dark),
        solid(oval(100, 164, 42, 34), fur, flat(oval(100, 170, 20, 24), "#f5b98a")),
        pair(oval(62, 190, 17, 10), dark),
        pair(tube("85 160 18, 85 190 19"), fur),
        rod("M98 56 Q88 46 100 38 Q110 30 102 22", "#e4e2ee", 4),
        solid(oval(100, 102, 52, 44), fur, flat(oval(100, 126, 28, 20), "#f5b98a")),
        pair(tube("62 70 16, 44 88 26, 42 118 14"), dark),
        beast_eye(78, 98, 12, BARK),
        beast_eye(122, 98, 12, BARK),
        inked(box(91, 128, 18, 20, 8), BLUSH),
        line("M84 125 Q92 133 100 123 Q108 133 116 125"),
        inked(oval(100, 116, 8, 6), COAL),
        sparkle(132, 136, 10, WHITE),
    )


STRANGERS = ((woodcutter, 0.88), (pond_spirit, 0.92), (tally_clerk, 0.88), (fire_pup, 0.62))
