"""A market town on the night of its lantern festival."""

import math
from random import Random

from tools.art.render import INK
from tools.art.terrain.drawings.shrines import paper_lantern, wisp
from tools.art.terrain.drawings.village import STRAW, TIMBER
from tools.art.terrain.roofs import JADE, LAMPLIGHT, RED, hall, tiled_roof
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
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

COLOURS = ("#f0605a", "#ffc24f", "#5fc9a0", "#f78fc0", "#62a8f0")
PAPER = "#fff4d8"
BRASS = "#f2c14e"
SKIN = "#f0bd8e"
SAND = "#ecd3a0"


def inn(stone: str, roof: str) -> str:
    body = glow(0, -30, 230, LAMPLIGHT, 0.35) + shadow(150, 16, 10)
    body += cel(box(-136, -20, 272, 24, 4), stone, 4) + cel(box(-30, -8, 60, 16, 3), stone, 3)
    body += at(0, -16, hall(232, 78, 5, LAMPLIGHT)) + at(0, -88, tiled_roof(310, 62, roof))
    body += at(0, -124, hall(160, 62, 3, LAMPLIGHT)) + at(0, -180, tiled_roof(244, 76, roof))
    for index, (x, y) in enumerate(((-136, -96), (136, -96), (-106, -190), (106, -190))):
        body += at(x, y, paper_lantern(COLOURS[index // 2]), 0.85)
    return body


def shop(roof: str) -> str:
    body = glow(0, -10, 150, LAMPLIGHT, 0.35) + shadow(104, 10, 8)
    return body + hall(176, 62, 4, LAMPLIGHT) + at(0, -56, tiled_roof(236, 62, roof))


def stall(cloth: str, wares: tuple[str, str, str]) -> str:
    body = glow(0, -30, 140, LAMPLIGHT, 0.42) + shadow(80, 12)
    body += fill(box(-62, -96, 124, 60), darker(LAMPLIGHT, 0.3)) + glow(0, -60, 56, PAPER, 0.7)
    body += stick("M-64 0V-98M64 0V-98", TIMBER, 5)
    boards = line("M-36-30v30M0-30v30M36-30v30", darker(TIMBER), 2)
    body += cel(box(-68, -32, 136, 32, 3), "#b3824f", 4, boards, 2.5)
    for x, colour in zip((-42, 0, 42), wares, strict=True):
        for dx, y in ((0, -55), (-8, -45), (8, -45)):
            body += cel(oval(x + dx, y, 8), colour, 2, edge=1.8)
        body += cel(f"M{x - 19}-42h38l-5 13h-28Z", STRAW, 3, edge=2)
    awning = "M-60-128H60L80-90" + "q-3 13-13.3 13t-13.3-13" * 6 + "Z"
    stripes = "".join(
        f"M{-60 + i * 20}-130h20L{-80 + (i + 1) * 26.6:.1f}-90v20h-26.6v-20Z" for i in (1, 3, 5)
    )
    return body + cel(awning, cloth, 4, fill(stripes, PAPER) + line("M-80-90H80", INK, 2, 0.25))


def lantern_line(first: int) -> str:
    body = line("M-160-100Q0-52 160-100", width=3)
    for x in (-160, 160):
        body += shadow(16, 6, x + 4) + stick(f"M{x} 0V-106", "#8a5a48", 6)
    for index in range(6):
        x = index * 48 - 120
        colour = COLOURS[(first + index) % len(COLOURS)]
        body += at(x, -77 - 24 * x * x / 160 / 160, paper_lantern(colour), 0.85)
    return body


def _ripples(half: int) -> str:
    return line(f"M{-half} 12h{2 * half}M{-half * 0.6} 21h{half * 1.2}M-7 30h14", LAMPLIGHT, 4, 0.5)


def lotus_lantern(colour: str) -> str:
    petal = inked("M0 0Q-15-15 0-33Q15-15 0 0Z", colour, 1.8, darker(colour, 0.45))
    body = glow(0, -10, 72, colour, 0.5) + _ripples(22) + inked(oval(0, 0, 28, 8), JADE, 2)
    body += "".join(at(0, 0, petal, turn=turn) for turn in (-64, 64, -30, 30, 0))
    return body + glow(0, -14, 20, "#fffbe6", 0.95)


def carp_lantern() -> str:
    scales = "".join(f"M{x} {y}q9 8 0 16" for x in (-14, 2, 18) for y in (-92, -74, -56))
    detail = glow(-6, -64, 52, "#fff3b0", 0.95) + line(scales, "#e0703c", 2.2)
    detail += line("M-30-92Q-16-66-30-42", "#c2483c", 2.5)
    body = glow(0, -50, 160, "#ffb84f", 0.5) + at(0, 4, _ripples(52))
    body += cel(box(-54, -8, 108, 15, 6), TIMBER, 3) + stick("M-20-8V-44M22-8V-48", TIMBER, 3)
    body += cel("M40-72Q56-108 88-114Q84-92 74-82Q92-76 98-58Q66-50 44-58Z", "#f0605a", 4)
    body += cel("M-22-92Q2-124 30-104L26-84Z", "#f0605a", 4)
    body += cel("M-68-66Q-36-108 12-94Q44-86 54-68Q30-34-14-36Q-52-38-68-66Z", "#ffa83f", 5, detail)
    body += cel("M-16-52Q8-52 12-30Q-10-28-16-52Z", "#f0605a", 3, edge=2)
    return body + inked(oval(-46, -72, 7), PAPER, 2) + fill(oval(-47, -72, 3.4), OUTLINE)


def sand_pit() -> str:
    body = glow(0, 0, 380, LAMPLIGHT, 0.4) + fill(oval(4, 12, 240, 172), INK, 0.22)
    body += fill(oval(0, 0, 226, 160), darker(SAND, 0.12)) + fill(oval(3, 9, 214, 148), SAND)
    for size in (0.82, 0.66):
        body += line(oval(0, 6, 214 * size, 148 * size), darker(SAND, 0.06), 5)
    body += fill(oval(0, 14, 112, 74), lighter(SAND, 0.3))
    ties = line("M-10-12v24M10-12v24", "#a97a44", 2.5)
    for index in range(24):
        angle = index * math.tau / 24
        x, y = 226 * math.cos(angle), 160 * math.sin(angle)
        turn = math.degrees(math.atan2(160 * math.cos(angle), -226 * math.sin(angle)))
        colour = ("#e0524a", STRAW, STRAW, "#4f8fe0", STRAW, STRAW)[index % 6]
        body += at(x, y, cel(box(-27, -10, 54, 20, 9), colour, 3, ties, 2.2), turn=turn)
    return body


def _wrestler(sash: str) -> str:
    """Leans in from the left."""
    body = stick("M-48-48L-66-24L-78-5h9", darker(SKIN, 0.12), 15)
    body += stick("M-44-46L-30-26L-38-2h10", SKIN, 16)
    body += at(-32, -68, cel(oval(0, 0, 33, 23), SKIN, 5), turn=-32)
    body += cel("M-66-62L-38-50L-26-36L-44-26L-52-32L-66-28Q-74-46-66-62Z", PAPER, 4, edge=2.5)
    return body + stick("M-65-63Q-52-60-38-48M-30-39L-46-30M-66-62l-13 5m13-5l-10-9", sash, 5)


def wrestlers() -> str:
    """Ssireum: each grips the other's sash."""
    hair = fill("M-22-2Q-8-4 0-10Q12-8 22-8V-24H-22Z", "#4a4258")
    face = line("M1 0l6 2M17 0l-4 2M7 11h6", width=2.2) + fill(oval(-3, 8, 4, 3), "#f0907a")
    head = inked(oval(-5, -22, 6, 7), "#4a4258", 2) + cel(oval(0, 0, 19, 18), SKIN, 3, hair + face)
    arm = stick("M-16-76L-4-56L34-53", SKIN, 11) + inked(oval(38, -53, 8), SKIN, 2.5)
    left, right = _wrestler("#e0524a"), _wrestler("#4f8fe0")
    kicked = fill(oval(-96, -4, 9, 5) + oval(-108, -13, 5, 4), darker(SAND, 0.14))
    body = shadow(92, 14, 2) + kicked + mirrored(kicked + right + at(0, -9, arm)) + left + arm
    return body + mirrored(at(-20, -103, head, turn=8)) + at(-19, -98, head, turn=10)


def prize_ox() -> str:
    hide = "#d0904f"
    body = (
        shadow(62, 11) + line("M50-58Q66-50 62-26", OUTLINE, 5) + inked(oval(62, -22, 4, 7), hide)
    )
    body += stick("M-14-30V-6M28-30V-6", darker(hide), 10) + stick("M-28-30V-3M42-30V-3", hide, 11)
    cloth = inked(box(-12, -80, 44, 46, 5), RED, 2) + line("M-10-41H30", BRASS, 4)
    body += cel(box(-44, -76, 98, 54, 24), hide, 7, cloth + fill(oval(10, -58, 8), BRASS))
    for index, (x, y) in enumerate(((-28, -72), (-24, -58), (-28, -44), (-38, -35), (-52, -34))):
        body += inked(oval(x, y, 7), COLOURS[index], 1.8)
    side = inked("M10-18Q28-20 26-38Q20-28 6-26Z", PAPER, 2.2) + inked(
        oval(25, -10, 10, 6), hide, 2
    )
    face = fill(oval(0, 15, 19, 13), "#f3d6b0") + fill(
        oval(-9, -4, 2.8) + oval(9, -4, 2.8), OUTLINE
    )
    face += fill(oval(-6, 13, 2) + oval(6, 13, 2), OUTLINE)
    return body + at(-52, -64, side + mirrored(side) + cel(oval(0, 0, 21, 24), hide, 4, face))


def drum() -> str:
    comma = "M0 0A11 11 0 0 1 0-22A22 22 0 0 1 19 11A11 11 0 0 0 0 0Z"
    swirl = "".join(
        at(0, -56, fill(comma, colour), turn=index * 120)
        for index, colour in enumerate(("#e0524a", "#4f8fe0", BRASS))
    )
    studs = "".join(
        oval(36 * math.cos(i * 0.449), 36 * math.sin(i * 0.449) - 56, 2) for i in range(14)
    )
    body = shadow(46, 10) + stick("M-32 0L20-50M32 0L-20-50M-34-2H34", TIMBER, 7)
    body += cel(oval(8, -60, 41), darker(RED), 4) + cel(oval(0, -56, 41), RED, 4)
    return body + fill(studs, BRASS) + inked(oval(0, -56, 30), PAPER, 2) + swirl


def banner(colour: str) -> str:
    teeth = "M0-150H52" + "l10 9l-10 9" * 6 + "H0Z"
    marks = "".join(oval(25, y, 9) for y in (-126, -96, -66))
    cloth = inked(teeth, BRASS, 2.2) + cel(
        box(0, -150, 50, 108), colour, 4, line(marks, PAPER, 4), 2
    )
    pole = stick("M0 0V-160M-6-151H56", TIMBER, 5) + cel(
        "M0-160Q-13-174 0-192Q13-174 0-160Z", STRAW, 3
    )
    return shadow(22, 7) + cloth + pole


def goblin_hole() -> str:
    """Where enemies come onto the loop."""
    arms = "".join(
        at(0, 0, line("M4 0Q22-12 18-32Q14-44 2-48", "#8f6fe0", 6), turn=turn)
        for turn in range(0, 360, 72)
    )
    body = glow(0, 0, 130, "#a07af5", 0.65) + inked(oval(0, 0, 54), "#432f78", 4, "#c9b0ff") + arms
    body += fill(oval(0, 0, 11), INK)
    return body + "".join(
        at(x, y, wisp("#a5e8f5"), 0.6) for x, y in ((-58, -30), (-22, -56), (-60, 30))
    )


def arrows(turn: int) -> str:
    return at(0, 0, line("M-22-17L-6 0L-22 17M4-17L20 0L4 17", "#bf9a72", 8), turn=turn)


def lamplight() -> str:
    return glow(0, 0, 220, "#ffc46a", 0.3)


def paving(colour: str) -> str:
    rng = Random(3)
    return "".join(
        fill(box(x + row % 2 * 22, row * 30, 40, 26, 6), lighter(colour, rng.uniform(0, 0.08)))
        for row in range(-3, 3)
        for x in range(-154, 130, 44)
        if math.hypot(x / 170, row / 3.4) < rng.uniform(0.6, 1.1)
    )
