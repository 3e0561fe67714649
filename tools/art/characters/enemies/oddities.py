"""Things that should not be walking."""

from tools.art.characters.enemies.gait import Step, bobbing, two_legs
from tools.art.characters.faces import beast_eye, glares, maw
from tools.art.characters.paint import (
    at,
    aura,
    flat,
    gloss,
    inked,
    layers,
    line,
    rod,
    solid,
    stretched,
    turned,
)
from tools.art.characters.palette import CREAM, ORANGE, STEEL, VIOLET, WOOD, YELLOW
from tools.art.characters.props import orb
from tools.art.characters.shapes import box, oval, placed, puff, spiral, thorn, tube
from tools.art.render import INK


def mushroom(step: Step) -> str:
    stalk, glow = "#efe0bd", "#86f76a"
    cap = "M16 92 C18 8 178 4 186 88 Q180 104 100 102 Q24 108 16 92Z"
    spots = (
        flat(oval(x, y, r, r * 0.8), glow)
        for x, y, r in ((52, 62, 16), (104, 44, 14), (150, 66, 17), (98, 82, 11), (28, 92, 9))
    )
    spores = (
        inked(
            placed(
                "M-1 -3 L1 -3 L1 -1 L3 -1 L3 1 L1 1 L1 3 L-1 3 L-1 1 L-3 1 L-3 -1 L-1 -1Z",
                x,
                y,
                0,
                4,
            ),
            glow,
            2,
        )
        for x, y in ((24, 140 + step.lag * 8), (182, 132 - step.lag * 8))
    )
    return two_legs(step, 172, 20, stalk, WOOD) + bobbing(
        step,
        aura(100, 112, 102, "#6cff6a"),
        turned(step.swing * 20, 134, 144, solid(tube("134 144 13, 158 156 13"), stalk)),
        solid(
            "M70 92 L134 92 Q152 150 138 174 Q100 188 64 174 Q52 150 70 92Z",
            stalk,
            flat(oval(100, 98, 60, 18), "#b79c8c"),
        ),
        turned(step.swing * 20, 68, 144, solid(tube("68 144 13, 46 160 13"), stalk)),
        glares(110, 128, 34, 11.5, glow),
        maw(110, 148, 34, 17),
        turned(step.lag * 4 - 4, 100, 96, solid(cap, "#1f9470", *spots)),
        *spores,
    )


def _ooze(step: Step, *parts: str) -> str:
    """Slimes have no legs: they squash, stretch and hop."""
    hop = 12 if step.lag > 0 else 0
    return at(0, -hop, stretched(1 + step.swing * 0.07, 1 - step.swing * 0.09, *parts))


def slime(step: Step) -> str:
    goo, lean = "#d659d8", step.lag * 7
    body = (
        f"M26 176 C26 130 34 100 {50 + lean} 82 Q{66 + lean} 62 {90 + lean} 76 "
        f"C{120 + lean} 40 176 70 176 170 Q194 180 186 194 Q172 204 152 196 Q130 206 106 197 "
        "Q80 206 58 196 Q30 204 14 194 Q10 180 26 176Z"
    )
    inside = layers(
        flat(oval(100, 204, 96, 26), "#a93cc0"),
        flat(oval(54, 152, 12) + oval(72, 116, 6) + oval(82, 176, 7), "#f3a0f0"),
        gloss(56 + lean, 98, 13, -55),
        gloss(116 + lean, 78, 11, -20),
    )
    drip = orb(40 - lean, 58 + step.swing * 4, 8, goo)
    return _ooze(
        step, solid(body, goo, inside), drip, glares(128, 122, 42, 14), maw(128, 146, 54, 28)
    )


def slimelet(step: Step) -> str:
    tip = 84 - step.lag * 10
    body = (
        f"M46 174 C44 134 84 128 {tip} 92 C124 104 154 136 154 174 Q156 200 100 200 Q44 200 46 174Z"
    )
    return _ooze(
        step,
        solid(body, "#f58ae6", gloss(72, 150, 11, -55)),
        beast_eye(112, 156, 17, VIOLET),
        line("M92 134 L130 144", INK, 5.5),
        maw(116, 180, 26, 12),
    )


def golem(step: Step) -> str:
    rock, dark, moss = "#c2beb0", "#908f90", "#6fae48"

    def limb(x: float, side: int) -> str:
        upper = solid(box(x - 15, 92, 30, 42, 10), dark)
        fist = solid(
            box(x - 20, 126, 40, 42, 12),
            rock,
            line(f"M{x - 6} 154 L{x - 6} 168 M{x + 7} 154 L{x + 7} 168"),
        )
        return turned(side * (step.swing * 14 * side - 10), x, 100, upper, fist)

    weathering = layers(
        flat(puff(62, 158, 26, 20), moss),
        line("M56 100 L68 106 L64 118 M124 146 L116 156 L122 168", INK, 2.6),
        line(spiral(98, 152, 11), "#ff9a3c", 4),
    )
    return two_legs(step, 166, 30, dark) + bobbing(
        step,
        limb(158, 1),
        solid("M58 40 L144 40 L150 160 Q148 174 134 174 L66 174 Q52 174 52 160Z", rock, weathering),
        solid("M68 34 L72 6 Q100 -2 130 6 L134 34Z", dark, flat(puff(78, 6, 24, 15), moss)),
        solid(box(40, 28, 122, 17, 7), dark),
        *(
            solid(oval(x, 72, r), STEEL)
            + inked(oval(x + 2, 73, r * 0.52), ORANGE)
            + flat(oval(x + 2, 73, 3.5), YELLOW)
            for x, r in ((86, 17), (132, 15))
        ),
        rod("M68 52 L102 61 M118 61 L148 52", dark, 5),
        inked("M72 106 Q108 114 142 104 Q142 132 108 132 Q74 132 72 106Z", "#4a2a35"),
        *(inked(box(x, 109, 13, 12, 2), CREAM, 2.4) for x in (95, 109)),
        *(inked(thorn(x, 109, 27, 13, 180), CREAM, 2.4) for x in (85, 131)),
        solid("M105 70 L115 70 Q132 102 111 103 Q90 102 105 70Z", rock),
        limb(42, -1),
    )


FIGURES = (mushroom, slime, slimelet, golem)
