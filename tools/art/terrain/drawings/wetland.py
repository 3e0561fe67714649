"""What grows and stands in a marsh."""

import math
from random import Random

from tools.art.render import INK
from tools.art.terrain.drawings.trees import BARK
from tools.art.terrain.drawings.village import TIMBER
from tools.art.terrain.roofs import LAMPLIGHT
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    cloud,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    mirrored,
    oval,
    shadow,
    stick,
)

RIPPLE = "#a9cfb4"


def willow(colour: str, seed: int) -> str:
    rng = Random(seed)

    def curtain(x: int, top: int, half: int, drop: int, tone: str) -> str:
        """A dome whose hem hangs in strands."""
        step, shape, veins = half / 3, f"M{x - half} {top + drop}", ""
        peak = top - drop / 3
        shape += f"C{x - half - 4} {peak} {x + half + 4} {peak} {x + half} {top + drop}"
        for strand in range(6):
            right, tip = x + half - strand * step, top + drop + rng.uniform(14, 34)
            notch = top + drop - (0 if strand == 5 else rng.uniform(0, 16))
            shape += f"Q{right:.1f} {tip - 8:.1f} {right - step / 2:.1f} {tip:.1f}"
            shape += f"Q{right - step:.1f} {tip - 8:.1f} {right - step:.1f} {notch:.1f}"
            veins += f"M{(right - step + x) / 2:.1f} {top + 16}"
            veins += f"Q{right - step:.1f} {top + 30} {right - step:.1f} {notch:.1f}"
        detail = fill(cloud(x - half * 0.25, top + 14, half * 0.5, 13, 7, rng), lighter(tone, 0.25))
        return cel(shape + "Z", tone, 4, detail + line(veins, darker(tone, 0.22), 2.2), 2.5)

    trunk = "M-22 2Q-6-14-12-50L-8-110H12L10-50Q8-12 24 2Q10 8 1 3Q-10 8-22 2Z"
    body = shadow(68, 18, 10) + curtain(0, -150, 56, 80, darker(colour, 0.3)) + cel(trunk, BARK, 6)
    body += curtain(-46, -136, 32, 78, darker(colour, 0.08)) + curtain(
        46, -132, 32, 78, darker(colour, 0.14)
    )
    return body + curtain(0, -170, 46, 64, colour)


def stilt_hut() -> str:
    body = fill(oval(8, 0, 104, 16), INK, 0.18)
    for x in (-72, -26, 26, 72):
        body += line(oval(x, 0, 15, 5), RIPPLE, 2.5) + stick(f"M{x} 0V-44", darker(TIMBER, 0.1), 7)
    boards = line("".join(f"M{x}-120v76" for x in range(-48, 60, 16)), darker("#b3824f"), 2)
    body += cel(box(-64, -118, 128, 72), "#b3824f", 4, boards) + glow(30, -80, 70, LAMPLIGHT, 0.5)
    body += inked(box(-44, -96, 32, 50), "#4a3a40", 2.5) + inked(
        box(14, -94, 32, 26), LAMPLIGHT, 2.5
    )
    body += line("M30-94v26M14-81h32", TIMBER, 2) + cel(box(-88, -50, 176, 13, 3), "#c8a878", 3)
    body += stick("M-42-44L-48 8M-14-44L-18 8M-44-26h28M-46-8h28", "#c8a878", 3)
    stalks = "".join(f"M{x * 0.55}-178L{x}-96" for x in range(-84, 85, 14))
    thatch = line(stalks, "#9a8a54", 2.4) + fill(cloud(-34, -160, 36, 15, 8, Random(2)), "#8fb85e")
    roof = "M-50-176H50L98-106" + "l-14 7l-14-7" * 7 + "Z"
    return body + cel(roof, "#cdbb78", 8, thatch) + stick("M-56-177H56", TIMBER, 7)


def duck_poles() -> str:
    """Sotdae: wooden ducks on poles, which keep floods and bad luck away."""
    duck = stick("M8-4L11-20L23-18", "#d9b27c", 4) + cel(
        "M-20-9Q0-6 14-8Q12 5-2 4Q-14 3-20-9Z", "#d9b27c", 2, edge=2.2
    )
    body = shadow(42, 9)
    for x, height, turn in ((-24, 78, -5), (0, 112, 0), (24, 90, 5)):
        body += at(x, 0, stick(f"M0 0V{-height}", TIMBER, 3.5) + at(0, -height, duck), turn=turn)
    return body + "".join(
        cel(oval(x, y, 14, 9), "#a5ad9c", 3, edge=2) for x, y in ((-22, -2), (24, -2), (0, 2))
    )


def irises() -> str:
    petal = inked("M0 0Q-8-8 0-16Q8-8 0 0Z", "#9a7cf0", 1.4, "#4a3a8a")
    head = "".join(at(0, 0, petal, turn=turn) for turn in (-115, 115, 0)) + fill(
        oval(0, 0, 2.6), "#ffe46a"
    )
    body = fill(oval(2, 0, 30, 7), INK, 0.14)
    for x, height in ((-18, 34), (2, 48), (20, 36)):
        body += line(f"M{x * 0.6} 0L{x} {-height}", "#3f6d42", 3.5) + at(x, -height, head)
    return body + inked(
        "M-18 2L-30-22L-11-8L-8-28L0-8L9-28L11-8L30-20L18 2Z", "#7fb45e", 1.6, "#3f5a42"
    )


def lily_pads() -> str:
    """The prickly water lily, whose leaves are as wide as a table."""
    veins = "".join(
        f"M0 0L{30 * math.cos(i * 0.785):.1f} {17 * math.sin(i * 0.785):.1f}" for i in range(8)
    )
    pad = at(0, 3, inked(oval(0, 0, 34, 20), "#7a4a66", 1.8, "#3c4a48"))
    pad += inked(oval(0, 0, 33, 19), "#86b862", 1.8, "#b5d684") + line(veins, "#689c54", 2)
    return pad + at(52, 24, pad, 0.65) + at(-44, 28, pad, 0.5)


def log() -> str:
    bark = line("M-36-20h30M6-12h34", darker(BARK), 2.5) + fill(
        cloud(8, -30, 30, 9, 8, Random(1)), "#8fb85e"
    )
    body = shadow(58, 8) + cel(box(-52, -30, 104, 30, 13), BARK, 5, bark)
    body += inked(oval(-46, -15, 10, 14), "#dcb884", 2.2) + fill(oval(-46, -15, 5, 8), OUTLINE)
    eye = inked(oval(7, -18, 4.5), "#b5dc6a", 1.8) + fill(oval(7, -18, 2), OUTLINE)
    frog = cel(oval(0, -8, 14, 10), "#b5dc6a", 3, line("M-6-10q6 5 12 0", width=1.6), 2)
    return body + at(14, -30, frog + eye + mirrored(eye))


def skiff() -> str:
    body = line(oval(0, -2, 82, 16), RIPPLE, 2.5, 0.8)
    body += cel("M-74-34H70L58 2H-58Z", "#a9744a", 5, line("M-66-8H66", darker(TIMBER), 2))
    body += inked("M-70-35L-58-42H56L67-35L58-19H-60Z", "#6f4a3a", 2)
    weave = line("M-10-50v30M0-50v30M10-50v30M-20-38h40", "#a98a54", 1.8)
    body += stick("M-34-41v21", "#cf9f62", 6) + at(
        22, 0, cel(oval(0, -36, 18, 14), "#e9c372", 3, weave, 2)
    )
    return body + stick("M-60-24L-16-78", "#cf9f62", 3)
