"""The dead, and those who fetch and judge them."""

from tools.art.characters.enemies.gait import Step, bobbing, hovering, two_legs
from tools.art.characters.faces import glares, maw
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid, turned
from tools.art.characters.palette import (
    BARK,
    COAL,
    CREAM,
    GOLD,
    IRON,
    JADE,
    RED,
    STEEL,
    STONE,
    VIOLET,
    WHITE,
    WINE,
)
from tools.art.characters.people import HEAD, arm, coat, gat
from tools.art.characters.props import flame, orb, studs
from tools.art.characters.shapes import box, leaf, oval, placed, thorn, tube
from tools.art.render import INK

PALLOR = "#e4ecf5"


def ghost(step: Step) -> str:
    sway, drift = step.swing * 7, step.lag * 7
    robe = (
        f"M84 100 L134 100 Q144 150 126 180 L{110 + sway} 196 L100 180 L{78 + sway} 198 "
        f"L72 180 L{34 + drift} {186 + sway} Q72 150 84 100Z"
    )
    hair = (
        f"M152 78 C156 14 66 8 60 70 Q56 104 {22 + drift} {128 - sway} L52 126 L{44 + sway} 156 "
        "L78 134 L88 146 L104 110 L146 128Z"
    )
    bangs = "M66 80 C60 22 156 18 153 82 Q134 70 124 46 Q116 84 98 96 L92 134 Q70 116 66 80Z"

    def reach(x: float, y: float) -> str:
        fingers = solid(
            tube(f"{x + 34} {y} 12, {x + 48} {y + 3} 12, {x + 52} {y + 16} 5"), "#c9d6f2"
        )
        return fingers + solid(
            f"M{x} {y - 9} L{x + 38} {y - 8} L{x + 34} {y + 26} Q{x + 8} {y + 26} {x} {y - 9}Z",
            WHITE,
        )

    return hovering(
        step,
        aura(104, 108, 106, "#b060ff"),
        reach(126, 124 - drift * 0.6),
        solid(hair, "#3d3358"),
        solid(robe, WHITE, line("M130 112 L108 140", VIOLET, 4)),
        solid(oval(114, 80, 37, 38), "#d5def7"),
        flat(oval(132, 82, 11, 13) + oval(108, 84, 9, 11), INK),
        flat(oval(134, 83, 5) + oval(110, 85, 4), "#ff6bd6"),
        inked(oval(124, 105, 6, 7), WINE),
        solid(bangs, "#3d3358"),
        reach(98, 138 + drift * 0.6),
        flame(32, 76 + sway, 36, drift, VIOLET, "#e9c9ff"),
    )


def wisp(step: Step) -> str:
    a, b = step.swing * 10, step.lag * 10
    fire = (
        f"M108 192 C56 192 36 160 {20 + b} {112 + a} Q40 128 50 120 "
        f"C38 96 {48 + a} 76 {40 + a} {50 + b} "
        f"Q66 62 74 80 C72 50 {96 + b} 44 {88 + b} {10 + a * 0.6} C124 30 132 56 132 76 "
        f"Q146 70 {146 - a} {48 - b} C182 96 184 192 108 192Z"
    )
    inner = flat(placed(fire, 30, 52, 0, 0.74, 0.7), "#6fe3ff") + flat(
        oval(116, 152, 38, 30), "#e2fdff"
    )
    return hovering(
        step,
        aura(104, 124, 94, "#4fb8ff"),
        solid(fire, "#2f86ff", inner),
        glares(122, 130, 42, 14, WHITE),
        inked(
            "M98 154 L110 160 L118 153 L127 160 L136 153 L148 152 L140 172 "
            "L130 167 L121 176 L112 168 L106 172Z",
            "#203a94",
        ),
        inked(leaf(26 + b, 84 + a, 22, 13, -20), "#6fe3ff"),
    )


def skeleton(step: Step) -> str:
    bone, rust = "#f4ecd6", "#8f5a3c"
    skull = "M58 84 C56 36 148 36 148 86 Q148 108 134 112 L132 130 L88 130 L84 114 Q58 110 58 84Z"
    sword = solid("M-7 -10 L-8 -40 L-2 -46 L-8 -52 L-8 -70 L6 -88 L8 -10Z", STEEL) + rod(
        "M-13 -10 L13 -10", rust, 4
    )
    return two_legs(step, 164, 13, bone) + bobbing(
        step,
        turned(
            step.swing * 12,
            80,
            138,
            at(42, 146, sword, angle=-16),
            arm("80 138 9, 62 152 8, 46 148 9", bone, skin=bone),
        ),
        solid("M76 160 L124 160 L130 178 L114 173 L104 182 L92 173 L72 180Z", "#7a3550"),
        solid(
            box(78, 126, 46, 38, 14),
            bone,
            line("M78 140 L96 143 M78 151 L96 154 M106 143 L124 140"),
        ),
        solid(skull, bone),
        flat(
            "M78 82 L106 90 Q104 106 90 105 Q76 102 78 82Z M118 90 L141 82 "
            "Q144 102 130 104 Q118 104 118 90Z",
            INK,
        ),
        flat(oval(94, 95, 4.5) + oval(131, 95, 4), "#ff5140"),
        flat(thorn(112, 113, 11, 9), INK),
        line("M88 119 L132 118 M100 118 L100 129 M111 118 L111 129 M122 118 L122 129", INK, 2.6),
        solid(tube(f"100 30 7, 84 20 12, {66 + step.lag * 4} 30 3"), "#7a3550"),
        solid(
            "M52 76 C54 44 84 40 100 24 C116 40 148 44 152 72Z",
            IRON,
            line("M124 42 L118 54 L126 60"),
        ),
        solid("M46 72 Q100 60 156 68 L157 78 Q100 71 46 84Z", rust),
        solid(
            oval(148, 150 + step.swing * 2, 31, 36),
            rust,
            line(oval(148, 150 + step.swing * 2, 28, 33), IRON, 11),
        ),
        orb(151, 150 + step.swing * 2, 10, STEEL),
    )


def reaper(step: Step) -> str:
    black, sway = "#464066", step.lag * 7
    robe = (
        f"M78 122 L124 122 Q140 156 {142 + step.swing * 4} 186 L122 182 L108 190 L90 182 L72 190 "
        f"L62 180 L{30 + sway} 184 Q62 156 78 122Z"
    )
    lantern = layers(
        aura(0, 32, 40, "#5ff5d0"),
        rod("M0 0 L0 14", STONE, 1),
        solid(box(-16, 14, 32, 38, 12), "#8cffe0", flat(leaf(0, 46, 24, 14), WHITE)),
        rod("M-9 13 L9 13 M-9 53 L9 53", WINE, 3),
    )
    return two_legs(step, 172, 18, black, PALLOR) + bobbing(
        step,
        aura(96, 116, 92, "#4f9f9f"),
        solid(tube(f"60 70 6, 34 {96 + sway} 11, 12 {100 - sway} 3"), black),
        coat(black, "#b3233c", cut=robe, collar=STONE),
        turned(step.swing * 14, 78, 136, arm("78 136 20, 58 154 28", black, skin=PALLOR)),
        solid(HEAD, PALLOR, flat(oval(93, 103, 15, 13) + oval(129, 103, 13), "#8f86bd")),
        glares(111, 99, 35, 10.5, "#8cffe0"),
        inked("M103 122 Q112 114 121 121 Q112 125 103 122Z", "#4a2a5c"),
        at(0, 4, gat(black, "#b3233c")),
        rod("M146 162 L170 104 L186 100", BARK, 3.5),
        at(186, 102, lantern, angle=step.swing * 9),
        arm("124 140 20, 144 152 24", black, skin=PALLOR),
    )


def yeomra(step: Step) -> str:
    robe, skin, sway = "#8e1f45", "#e2604c", step.swing * 3
    gown = (
        f"M60 104 L142 104 Q166 146 {168 + sway} 188 "
        f"Q100 200 {26 + step.lag * 5} 188 Q40 146 60 104Z"
    )
    strings = (
        rod(f"M{x} 20 L{x + sway} {20 + 10 * beads}", GOLD, 0.5)
        + layers(
            *(
                studs(f"{x + sway * bead / beads} {20 + 10 * bead}", (GOLD, JADE)[bead % 2], 4.4)
                for bead in range(1, beads + 1)
            )
        )
        for x, beads in (
            (42, 6),
            (54, 5),
            (72, 2),
            (88, 2),
            (104, 2),
            (120, 2),
            (136, 2),
            (152, 5),
            (164, 6),
        )
    )
    beard = (
        "M60 88 Q80 104 96 94 L128 94 Q142 100 148 86 Q154 124 132 136 "
        "L126 130 L110 160 L94 132 L84 138 Q58 122 60 88Z"
    )
    return two_legs(step, 172, 26, COAL) + bobbing(
        step,
        aura(100, 104, 116, "#b03cf0"),
        flame(28, 136, 96, -14 + step.lag * 6, VIOLET, "#ffa8f0"),
        flame(176, 136, 96, 14 - step.lag * 6, VIOLET, "#ffa8f0"),
        solid(
            gown,
            robe,
            rod("M22 182 Q100 196 172 182", GOLD, 6),
            inked(box(90, 150, 34, 50), COAL),
            rod("M36 152 Q100 164 168 152", GOLD, 7),
        ),
        studs("107 176", GOLD, 7),
        turned(step.swing * 8, 62, 116, arm("62 116 28, 40 142 40, 50 150 30", COAL, skin=skin)),
        solid(
            placed("M-10 0 L-14 -62 Q0 -80 14 -62 L10 0Z", 170, 146, 10),
            CREAM,
            line("M172 132 L180 86", RED, 4),
        ),
        arm("140 116 28, 152 142 38, 163 144 26", COAL, skin=skin),
        *(
            solid(
                placed("M-22 8 Q-20 -10 4 -10 Q20 -10 30 -20 Q30 8 10 12Z", x, 112, 0, side), GOLD
            )
            for x, side in ((54, -1), (148, 1))
        ),
        solid(oval(104, 78, 46, 42), skin),
        solid(beard, "#35304a"),
        glares(111, 75, 38, 12.5),
        maw(112, 100, 36, 15),
        inked(oval(113, 88, 8, 6), skin, 2.6),
        solid(
            "M62 56 L68 16 L138 16 L146 56 Q104 46 62 56Z",
            COAL,
            rod("M58 52 Q104 42 150 52", GOLD, 6),
        ),
        *strings,
        solid("M32 20 L44 4 L162 4 L174 20Z", COAL, line("M30 18 L176 18", GOLD, 7)),
        flame(103, 10, 30, 0, GOLD, RED),
    )


FIGURES = (ghost, wisp, skeleton, reaper)
BOSSES = (yeomra,)
