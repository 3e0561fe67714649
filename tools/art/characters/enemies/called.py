"""The enemies that no wave sends: a rule calls them."""

from tools.art.characters.enemies.gait import Step, bobbing, four_legs, hovering
from tools.art.characters.faces import glare
from tools.art.characters.paint import aura, flat, gloss, inked, layers, line, rod, solid
from tools.art.characters.palette import BARK, BRONZE, GOLD, ICE, PINK, RED, WHITE, YELLOW
from tools.art.characters.props import flame
from tools.art.characters.shapes import box, leaf, oval, placed, shag, spiral, star, thorn, tube
from tools.art.render import INK


def gold_pig(step: Step) -> str:
    def coin(x: float, y: float) -> str:
        return solid(oval(x, y, 13), YELLOW) + inked(box(x - 3.5, y - 3.5, 7, 7, 1), BARK, 2)

    sway = step.lag * 3
    blanket = flat(box(40, 40, 72, 84, 14), RED) + line(box(47, 40, 58, 77, 9), YELLOW, 3.4)
    return layers(
        aura(100, 116, 112, "#ffe98a"),
        four_legs(step, 48, 114, 166, 25, GOLD, BRONZE, BARK),
        bobbing(
            step,
            rod(spiral(0 + sway, 108, 13), GOLD, 4),
            coin(62 - sway, 28),
            coin(90 - sway, 24),
            solid(
                placed("M-34 -16 L34 -16 Q42 20 0 20 Q-42 20 -34 -16Z", 76 - sway, 48), "#3aa66f"
            ),
            solid(oval(88, 122, 82, 62), GOLD, flat(oval(92, 178, 60, 24), YELLOW), blanket),
            coin(76, 94),
            gloss(26, 104, 10, -60),
            solid(leaf(160, 92, 42, 32, 22), BRONZE),
            solid(oval(146, 122, 46, 45), GOLD, flat(oval(128, 136, 11, 7), "#ff8a5c", 0.7)),
            solid(leaf(126, 96, 48, 38, -24), GOLD, flat(leaf(125, 93, 32, 18, -24), PINK)),
            solid(
                oval(186, 130, 18, 20),
                "#ffb08a",
                flat(oval(181, 130, 3, 6) + oval(194, 130, 3, 6), INK),
            ),
            glare(152, 111, 11.5, WHITE),
            line("M140 146 Q154 158 174 152"),
            solid(thorn(156, 153, 24, 11, 8), WHITE),
            inked(star(*((176, 50) if step.swing else (18, 52)), 13), WHITE, 2),
        ),
    )


def fox_double(step: Step) -> str:
    """Foxfire in Gumiho's shape: it floats, and trails off into a wisp."""
    pale, deep, tip = "#dff4ff", "#8fcdfb", "#7a6cf0"

    def tail(index: int) -> str:
        pose = (
            84,
            140,
            -92 + index * 30 + (step.swing if index % 2 else step.lag) * 8,
            0.95,
            0.9 + 0.1 * index,
        )
        brush = "M0 0 C-10 -30 -30 -62 -12 -88 Q-4 -98 8 -110 C8 -92 24 -80 18 -54 Q12 -26 0 0Z"
        dip = "M-30 -66 L-14 -78 L-8 -66 L2 -78 L10 -64 L26 -78 L20 -120 L-30 -120Z"
        return solid(placed(brush, *pose), deep, flat(placed(dip, *pose), tip))

    face = (
        "M116 92 C120 60 166 58 178 88 Q188 102 208 106 Q200 126 164 130 "
        "Q134 134 118 120 L100 116 L112 106 L102 98Z"
    )
    body = f"{34 + step.lag * 6} {186 - step.swing * 7} 3, 62 178 18, 88 152 42, 134 140 46"
    paw = step.swing * 8
    figure = hovering(
        step,
        *map(tail, range(3)),
        solid(tube(f"146 148 18, {166 - paw} 160 14, {178 - paw} 174 12"), deep),
        solid(tube(body), pale, line(spiral(92, 150, 11), tip, 3.4)),
        solid(tube(f"128 152 19, {142 + paw} 170 15, {150 + paw} 186 13"), pale),
        solid(shag(144, 132, 26, 24, 9), WHITE),
        solid(thorn(166, 78, 46, 28, 14), pale, flat(thorn(166, 76, 32, 14, 14), tip)),
        solid(thorn(132, 80, 52, 34, -12), pale, flat(thorn(132, 76, 36, 18, -12), tip)),
        solid(face, pale, line("M132 108 L146 112 M130 116 L142 119", tip, 3.4)),
        inked("M144 90 L170 100 Q154 112 144 90Z", tip),
        line("M162 117 Q176 124 198 117", INK, 2.8),
        flame(92, 44 + step.lag * 4, 30, step.swing * 8, "#4fb8ff", ICE),
    )
    return aura(104, 116, 112, "#6fc4ff") + figure


FIGURES = (gold_pig, fox_double)
