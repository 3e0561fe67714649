"""Animals gone bad."""

from tools.art.characters.enemies.gait import Step, bobbing, four_legs, hovering, leg
from tools.art.characters.faces import glare, glares, maw
from tools.art.characters.paint import at, flat, gloss, inked, layers, line, rod, solid, turned
from tools.art.characters.palette import (
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    ORANGE,
    PINK,
    STEEL,
    WHITE,
    WINE,
    YELLOW,
)
from tools.art.characters.people import shoe
from tools.art.characters.props import orb, studs
from tools.art.characters.shapes import box, leaf, oval, placed, shag, thorn, tube
from tools.art.render import INK

RED_EYE = "#ff5140"


def rat(step: Step) -> str:
    fur, wag = "#9a8794", step.lag * 8 + step.swing * 4
    body = (
        "M34 160 Q28 124 52 108 L50 96 L66 100 L72 86 L84 96 L96 86 "
        "L104 98 Q140 110 136 160 Q90 192 34 160Z"
    )
    face = "M104 124 C106 92 146 90 164 112 Q178 126 194 134 Q186 156 146 160 Q104 160 104 124Z"
    return four_legs(step, 56, 116, 162, 17, fur, "#6f5f70", PINK) + bobbing(
        step,
        solid(
            tube(f"42 152 12, 14 136 10, {14 + wag} 100 8, {30 + wag} 76 6, {18 + wag * 1.5} 56 2"),
            PINK,
        ),
        solid(body, fur),
        solid(oval(146, 88, 16, 20), fur, flat(oval(147, 90, 9, 12), PINK)),
        inked("M164 150 L180 146 L178 168 L167 169Z", YELLOW),
        solid(face, fur),
        solid(oval(110, 88, 23, 25), fur, flat(oval(111, 90, 14, 16), PINK)),
        glare(148, 122, 12, RED_EYE),
        orb(192, 133, 8, BLUSH),
        line("M140 145 Q156 153 176 147 M166 136 L150 138", INK, 2.6),
    )


def wolf(step: Step) -> str:
    fur, dark, pale = "#6f8bb8", "#4b5f8c", "#e2ebf7"
    tail = "M44 128 Q8 138 -4 104 L6 106 Q-8 86 -2 62 Q8 76 22 78 L20 68 Q44 88 52 116Z"
    face = (
        "M112 88 C114 58 156 54 170 80 L202 90 Q204 108 186 110 "
        "L156 112 Q150 130 128 124 Q110 114 112 88Z"
    )
    return four_legs(step, 48, 118, 142, 20, fur, dark, pale) + bobbing(
        step,
        turned(step.lag * 10, 46, 124, solid(tail, fur, flat(shag(0, 70, 24, 26, 7), pale))),
        solid(tube("52 130 46, 84 128 42, 118 124 60"), fur, flat(oval(70, 104, 50, 16), dark)),
        solid(shag(122, 108, 42, 50, 10), dark, flat(shag(142, 140, 26, 28, 7), pale)),
        solid(thorn(152, 70, 36, 24, 8), dark),
        inked("M146 104 L192 106 L184 128 L146 122Z", WINE),
        solid("M140 114 Q164 126 188 124 Q186 138 166 136 Q146 134 140 114Z", pale),
        *(inked(thorn(x, 108, 13, 9, 180), WHITE, 2.2) for x in (168, 184)),
        solid(face, fur, flat("M110 110 Q150 92 204 100 L200 130 L110 130Z", pale)),
        solid(thorn(126, 74, 42, 30, -14), fur, flat(thorn(126, 72, 26, 13, -14), PINK)),
        glare(151, 85, 11),
        orb(200, 92, 7, COAL),
    )


def boar(step: Step) -> str:
    hide, dark = "#a5623a", "#5f3730"
    body = (
        "M14 136 C10 84 70 62 120 70 Q160 78 172 116 L190 124 "
        "L188 158 Q150 180 90 176 Q18 180 14 136Z"
    )
    return four_legs(step, 46, 118, 160, 24, hide, dark, COAL) + bobbing(
        step,
        rod(f"M16 124 Q-4 122 {-2 + step.lag * 5} 104", hide, 4),
        solid(shag(88, 100, 72, 56, 15), dark),
        solid(tube("180 140 12, 202 126 10, 204 104 2"), CREAM),
        solid(
            body,
            hide,
            line("M40 118 L52 124 M36 140 L50 144 M62 104 L74 112 M104 116 Q92 140 110 164", dark),
            line("M64 126 L74 152 M76 124 L86 150", PINK),
        ),
        solid(leaf(120, 98, 44, 28, -32), hide, flat(leaf(119, 96, 30, 13, -32), PINK)),
        solid(
            oval(186, 140, 14, 20),
            "#f09a92",
            flat(oval(182, 140, 2.6, 6) + oval(192, 140, 2.6, 6), INK),
        ),
        glare(146, 112, 11.5, RED_EYE),
        line("M132 150 Q146 164 172 162"),
        solid(tube("144 157 15, 162 148 14, 168 120 2"), WHITE),
    )


def beetle(step: Step) -> str:
    def limb(x: float, phase: Step, colour: str) -> str:
        foot, sole = x + phase.swing * 13, 196 - (12 if phase.lag < 0 else 0)
        return rod(
            f"M{x} 150 L{(x + foot) / 2 - 12} {sole - 20} L{foot - 4} {sole} L{foot + 5} {sole}",
            colour,
            7,
        )

    phases = ((42, step), (82, step.opposite), (124, step))
    plates = line("M52 70 Q36 116 46 164 M94 64 Q80 116 88 166", INK, 3.4)
    return layers(
        *(limb(x + 16, phase.opposite, COAL) for x, phase in phases),
        *(limb(x, phase, "#a5623a") for x, phase in phases),
        bobbing(
            step,
            *(
                solid(thorn(x, y, 22, 20, tilt), STEEL)
                for x, y, tilt in ((32, 94, -45), (66, 76, -12), (102, 78, 18))
            ),
            solid("M8 154 C4 48 140 44 142 154Z", "#66809f", plates, gloss(62, 94, 14)),
            solid(box(2, 146, 142, 18, 8), STEEL),
            studs("18 155, 44 155, 70 155, 96 155, 26 126, 62 126, 104 120", STEEL, 3.6),
            solid(tube("186 88 10, 170 74 8, 166 62 2"), STEEL),
            solid(tube("160 132 28, 186 108 19, 190 74 13, 198 48 2"), STEEL),
            solid(tube("164 160 12, 184 166 9, 196 156 2"), "#a5623a"),
            solid(oval(148, 140, 32, 29), COAL),
            solid("M114 136 C112 98 160 96 174 124 Q140 118 114 136Z", "#66809f"),
            glare(156, 141, 12, ORANGE),
        ),
    )


def crow(step: Step) -> str:
    black, sheen = "#52528a", "#8286d4"

    def wing(x: float, colour: str) -> str:
        sweep = -92 + step.swing * 68 - step.lag * 18
        quills = (
            solid(leaf(x, 116, length, 27, sweep + spread), colour)
            for length, spread in ((66, -40), (80, -22), (92, -4), (98, 14))
        )
        return layers(*quills, solid(leaf(x + 2, 118, 56, 42, sweep - 6), sheen))

    return hovering(
        step,
        turned(34, 110, 116, wing(110, "#403f6b")),
        *(solid(leaf(72, 138, 66, 22, tilt), black) for tilt in (-126, -108, -90)),
        rod(
            "M100 154 L90 176 L80 180 M90 176 L94 186 M120 152 L114 174 L104 180 M114 174 L120 184",
            ORANGE,
            3,
        ),
        solid(oval(104, 130, 46, 32, -14), black),
        *(solid(thorn(136, 86, 32, 16, tilt), black) for tilt in (-62, -28)),
        solid(oval(144, 104, 32, 30), black),
        solid("M164 112 L198 126 Q178 132 160 124Z", "#e09a2b"),
        solid("M166 92 Q196 90 210 116 L162 114Z", GOLD),
        glare(149, 101, 12, RED_EYE),
        wing(104, black),
    )


def bat(step: Step) -> str:
    fur, web = "#9257d0", "#e068ac"

    def wing(side: int) -> str:
        pose = (
            100 + side * 20,
            120,
            side * (-6 - step.swing * 32 + step.lag * 12),
            side * 0.8,
            1.0,
        )
        skin = "M0 -10 Q16 -44 42 -50 Q76 -34 88 8 Q68 -4 60 22 Q42 4 30 30 Q16 12 0 20Z"
        bones = placed("M42 -48 L60 20 M42 -48 L30 28", *pose)
        edge = line(placed("M0 -8 Q16 -42 42 -48 Q74 -32 86 6", *pose), fur, 12)
        return solid(placed(skin, *pose), web, line(bones, INK, 2.6), edge)

    return hovering(
        step,
        wing(-1),
        wing(1),
        rod("M90 156 L86 172 M110 156 L112 172", fur, 5),
        solid(shag(100, 142, 24, 24, 9), fur),
        *(
            solid(leaf(x, 100, 56, 30, tilt), fur, flat(leaf(x, 96, 42, 14, tilt), PINK))
            for x, tilt in ((86, -18), (118, 16))
        ),
        solid(oval(103, 112, 37, 32), fur),
        glares(109, 106, 30, 11),
        maw(110, 122, 30, 16),
    )


def toad(step: Step) -> str:
    skin, wart = "#a9a334", "#e3742c"
    body = (
        "M20 160 C14 108 64 82 110 80 C160 74 190 102 188 130 "
        "C186 170 150 184 100 184 Q26 186 20 160Z"
    )
    spots = (
        inked(oval(x, y, r), wart, 2.4)
        for x, y, r in ((48, 116, 8), (72, 100, 7), (76, 124, 6), (94, 108, 4))
    )
    kick = step.swing * 14
    hop = (step.lag - abs(step.lag)) * 7 + step.bob * 0.5
    return at(
        0,
        hop,
        leg(step, 158, 160, 18, "#7c7c2c", reach=12),
        solid(oval(160, 82, 20, 21), skin),
        *(solid(oval(x, y, 9), wart) for x, y in ((34, 116), (56, 96), (82, 84))),
        solid(body, skin, *spots, inked(oval(146, 168, 52, 34 + step.lag * 3), "#f6e7a0", 2.4)),
        solid(oval(120, 82, 23, 23), skin),
        glare(122, 82, 15, ORANGE) + glare(163, 82, 12, ORANGE, -1),
        line("M104 130 Q112 118 130 122 Q164 128 187 118", INK, 4.6),
        solid(tube(f"156 128 13, {160 + step.lag * 3} 142 14, {157 + step.lag * 6} 152 12"), BLUSH),
        flat(oval(158, 107, 2.4) + oval(170, 105, 2.4), INK),
        solid(tube(f"44 166 24, {34 - kick} 188 15"), skin),
        shoe(40 - kick, 200, skin, 1.3),
        solid(
            oval(52 - kick * 0.3, 160, 30, 24, -30 - kick), skin, studs("44 156, 60 150", wart, 4)
        ),
        leg(step.opposite, 108, 156, 20, skin, reach=12),
    )


FIGURES = (rat, wolf, boar, beetle, crow, bat, toad)
