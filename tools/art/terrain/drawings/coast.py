"""A volcanic island's shore: black stone, tangerines and the sea."""

import math
from random import Random

from tools.art.render import INK
from tools.art.terrain.drawings.trees import broadleaf, flower
from tools.art.terrain.drawings.village import TIMBER
from tools.art.terrain.roofs import LAMPLIGHT, RED
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
    cloud,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    oval,
    shadow,
    stick,
)

BASALT = "#77748a"
FOAM = "#effffb"
ORANGE = "#ff9a2e"


def _stonework(half: int, height: int, seed: int) -> str:
    rng = Random(seed)
    body = ""
    for course, y in enumerate(range(-8, -height - 1, -16)):
        for x in range(-half + course % 2 * 11, half + 1, 22):
            stone = oval(x, y + rng.uniform(-1.5, 1.5), rng.uniform(11, 13), 9.5)
            pores = fill(oval(x - 4, y - 2, 1.4) + oval(x + 3, y + 1, 1.2), OUTLINE, 0.5)
            body += cel(stone, lighter(BASALT, rng.uniform(-0.1, 0.16)), 3, pores, 1.8)
    return body


def basalt_wall() -> str:
    return shadow(72, 8, 4, 1) + _stonework(55, 28, 1)


def stone_house() -> str:
    """Its low thatch is roped down against the wind."""
    walls = box(-92, -70, 184, 70, 5)
    body = shadow(116, 16, 12) + inked(walls, darker(BASALT)) + clip(walls, _stonework(99, 76, 2))
    body += inked(box(-20, -52, 40, 52), "#b3824f", 2.5) + line("M0-52V0", width=2)
    for x in (-68, 42):
        body += inked(box(x, -48, 26, 24), "#fff4d8", 2.5)
        body += line(f"M{x + 13}-48v24M{x}-36h26", TIMBER, 2)
    body += fill(box(-92, -70, 184, 18), INK, 0.25)
    ropes = "".join(f"M{x * 0.6}-134Q{x * 1.05}-110 {x}-52" for x in range(-99, 100, 22))
    ropes += "".join(f"M-120 {y}Q0 {y + 16} 120 {y}" for y in (-122, -104, -86))
    thatch = fill(oval(-34, -112, 56, 15), "#efdcae") + line(ropes, "#94764f", 2.6)
    return body + cel("M-112-66Q-106-130 0-132Q106-130 112-66Q0-50-112-66Z", "#d9bf8a", 9, thatch)


def stone_grandfather() -> str:
    """A dol hareubang, which guards the island's gates."""
    stone, groove = lighter(BASALT, 0.14), darker(BASALT, 0.45)
    hands = line(
        "M-27-50Q-24-36 2-40q6 5 0 10Q-18-27-28-34M27-40Q22-22-2-24q-6 5 0 10Q18-11 28-20",
        groove,
        2.5,
    )
    face = inked(oval(-11, -80, 7, 6) + oval(11, -80, 7, 6), lighter(stone, 0.2), 1.8, groove)
    face += inked("M-3-82H3L8-67Q0-63-8-67Z", lighter(stone, 0.15), 1.8, groove)
    face += line("M-8-59Q0-55 8-59", groove, 2.5)
    body = shadow(40, 10) + cel("M-28 0Q-34-40-22-58H22Q34-40 28 0Q0 7-28 0Z", stone, 6, hands)
    body += cel(box(-25, -96, 50, 45, 16), stone, 5, face)
    body += cel("M-21-98Q-22-128 0-128Q22-128 21-98Z", stone, 5)
    return body + cel(box(-30, -102, 60, 12, 6), stone, 3, edge=2.5)


def beacon() -> str:
    """A dodaebul: the stone tower whose fire calls the boats home."""
    tower = "M-50 0L-28-128H28L50 0Q0 10-50 0Z"
    body = shadow(66, 13, 10) + inked(tower, darker(BASALT))
    body += clip(tower, at(0, 10, _stonework(55, 144, 3)) + fill("M14-130H60V12H24Z", INK, 0.2))
    body += inked("M-12 4V-22Q0-40 12-22V4Z", "#3b2d42", 2) + glow(0, -160, 84, LAMPLIGHT, 0.7)
    body += cel(
        "M0-134Q-26-138-20-162L-12-154Q-14-178 2-192Q4-174 14-168L17-176Q30-140 0-134Z",
        ORANGE,
        3,
        edge=2,
    )
    body += fill("M0-136Q-14-142-2-166Q14-144 0-136Z", "#fff0a0")
    return body + cel(box(-36, -140, 72, 15, 4), lighter(BASALT, 0.2), 3)


def tangerine_tree(seed: int) -> str:
    body = broadleaf("#3f9458", seed)
    for index in range(11):
        reach, angle = math.sqrt((index + 0.5) / 11), index * 2.4 + seed
        x, y = 62 * reach * math.cos(angle), -110 + 42 * reach * math.sin(angle)
        body += cel(oval(x, y, 7.5, 7), ORANGE, 2, fill(oval(x - 2, y - 3, 2), "#ffe0a0"), 1.6)
    return body


def canola(seed: int) -> str:
    rng = Random(seed)
    body = fill(cloud(0, 2, 74, 30, 14, rng), "#8dba58")
    spots = [(math.sqrt((index + 0.3) / 34), index * 2.4) for index in range(34)]
    for y, x in sorted((26 * r * math.sin(a), 68 * r * math.cos(a)) for r, a in spots):
        plant = line("M0 0v10", "#5d9a44", 3) + fill(oval(0, 1.5, 8), "#d9b02e")
        body += at(x, y - 6, plant + flower(lighter("#ffdf3a", rng.uniform(0, 0.3))))
    return body


def surf(half: int) -> str:
    return fill(cloud(6, 2, half, half * 0.27, 14, Random(half)), FOAM, 0.85)


def waves() -> str:
    crest = line("M-30 0Q-14 2-4-12Q0 2 14 0Q24 0 30-6", FOAM, 4, 0.85)
    return crest + at(40, 24, crest, 0.7)


def sailboat() -> str:
    def sail(height: int) -> str:
        battens = line("".join(f"M-40 {y}l80-6" for y in range(-14, -height, -17)), "#a85f38", 2.5)
        cloth = (
            f"M-26 {8 - height}L28 {-height}Q40 {-height / 2} 32-4L-28 0Q-22-40-26 {8 - height}Z"
        )
        return stick(f"M0 24V{-height - 10}", TIMBER, 4) + cel(cloth, "#e39a5a", 5, battens, 2.5)

    planks = line("M-80-20Q0-4 80-24", darker(TIMBER), 2) + line("M-82-32Q0-14 82-36", RED, 5)
    body = surf(84) + at(-36, -40, sail(62), 0.85) + at(22, -42, sail(86))
    return body + cel("M-78-36Q0-18 80-40Q68 2 40 4H-44Q-68 0-78-36Z", "#b3824f", 5, planks)


def diver() -> str:
    """A haenyeo, up for air beside her float."""
    mask = inked(oval(0, -17, 11, 10), "#f0bd8e", 1.5) + inked(oval(0, -20, 10, 6), "#c9f1f5", 1.8)
    mask += fill(oval(-4, -20, 1.6) + oval(4, -20, 1.6), OUTLINE) + line("M-2-10h4", width=1.5)
    body = line(oval(14, 0, 46, 11), FOAM, 3, 0.85) + inked(
        "M-20 2Q0-22 20 2Q0 8-20 2Z", "#4a4258", 2
    )
    body += cel(oval(0, -20, 16), "#4a4258", 3, mask, 2.2)
    return body + cel(oval(36, -9, 14, 13), ORANGE, 3, line("M22-9h28M36-22v26", "#fff4d8", 2), 2.2)


def gull() -> str:
    wings = "M0 0Q-14-22-36-8Q-16-10-4 7H4Q16-10 36-8Q14-22 0 0Z"
    body = fill(oval(8, 34, 20, 5), INK, 0.12) + inked(wings + oval(0, 4, 6, 7), "#ffffff", 1.8)
    return body + fill("M-3 6H3L0 13Z", ORANGE)


def shells() -> str:
    points = [(14 if i % 2 else 6, i * math.tau / 10) for i in range(10)]
    star = "M" + "L".join(f"{r * math.cos(a):.1f} {r * math.sin(a):.1f}" for r, a in points) + "Z"
    scallop = inked("M0 6L-11-4Q0-18 11-4Z", "#fff1ea", 1.6, "#b98a84")
    scallop += line("M0 5V-9M0 5L-5-7M0 5L5-7", "#e3b5ac", 1.4)
    return (
        inked(star, "#f5806a", 1.8, "#b5524c")
        + at(34, 12, scallop, turn=20)
        + at(-28, 16, scallop, 0.75, -30)
    )


def squid_rack() -> str:
    squid = line("M-6 30v14M-2 30v18M2 30v16M6 30v13", "#b98a84", 2.6)
    squid += inked("M0 0L12 11L7 13L9 31H-9L-7 13L-12 11Z", "#fff1ea", 1.8)
    body = (
        shadow(62, 7)
        + line("M-56-66Q0-58 56-66", width=2.5)
        + stick("M-56 0V-72M56 0V-72", TIMBER, 5)
    )
    return body + "".join(at(x, -65, squid) for x in (-36, -12, 12, 36))


def signpost() -> str:
    board = cel("M-26-10H18L32 0L18 10H-26Z", "#e5bd80", 3, line("M-16 0H12", TIMBER, 3), 2.5)
    return (
        shadow(20, 6)
        + stick("M0 0V-70", TIMBER, 6)
        + at(4, -34, board)
        + at(0, -70, board, turn=-70)
    )
