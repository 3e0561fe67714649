"""What farmers build."""

from random import Random

from tools.art.render import INK
from tools.art.terrain.roofs import JADE, LAMPLIGHT, RED, SNOW
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    cloud,
    darker,
    fill,
    inked,
    lighter,
    line,
    mix,
    oval,
    shadow,
    stick,
)

STRAW = "#e9c372"
TIMBER = "#96653f"


def cottage(snowy: bool = False) -> str:
    paper = LAMPLIGHT if snowy else "#fff4d8"
    body = shadow(122, 20, 12, -2) + cel(box(-104, -18, 208, 22, 7), "#bdb5a6", 5)
    body += line("".join(f"M{x}-16v18" for x in range(-78, 100, 27)), "#8d8590", 2)
    body += inked(box(-92, -92, 184, 76), "#eed5a3")
    for x, width, height in ((-24, 48, 52), (-76, 32, 32), (44, 32, 32)):
        bars = "".join(f"M{x + d}-72v{height}" for d in range(8, width, 8))
        bars += "".join(f"M{x} {y - 72}h{width}" for y in range(13, height, 13))
        body += inked(box(x, -72, width, height), paper, 2.5) + line(bars, TIMBER, 1.6)
    body += "".join(inked(box(x - 4, -90, 8, 74), TIMBER, 2) for x in (-90, -33, 33, 90))
    body += fill(box(-92, -90, 184, 26), INK, 0.22)
    roof = "M-116-84Q-116-150-50-164Q0-172 50-164Q116-150 116-84"
    roof += "".join(f"q-13 {9 + drop} -29 {drop}" for drop in (6, 3, 2, 0, 0, -2, -3, -6)) + "Z"
    ropes = "".join(f"M{x * 0.45}-170Q{x * 1.05}-140 {x}-70" for x in range(-90, 91, 36))
    ropes += "M-120-112Q0-84 120-112M-100-142Q0-120 100-142"
    thatch = fill(oval(-38, -142, 52, 18), lighter(STRAW)) + line(ropes, "#b98b4c", 2.6)
    if snowy:
        thatch += cel(cloud(0, -150, 130, 52, 18, Random(3)), SNOW, 6, edge=1)
    else:
        thatch += fill(cloud(52, -128, 25, 11, 7, Random(2)), "#5fa653")
        thatch += cel(oval(44, -134, 10), "#f7f3d4", 3, edge=2) + cel(
            oval(66, -124, 7), "#f7f3d4", 2, edge=2
        )
    return (
        body + cel(roof, STRAW, 11, thatch) + cel(box(-22, -6, 44, 14, 6), "#d5cebf", 3, edge=2.5)
    )


def jars(lid: str = "#7d4a36") -> str:
    shine = line("M-12-32Q-16-24-13-15", "#d39a6c", 3.5)
    jar = cel("M-12 0Q-30-28-14-42H14Q30-28 12 0Q0 4-12 0Z", "#95583a", 6, shine, 2.5)
    jar += cel(oval(0, -43, 17, 7), lid, 2, edge=2.5)
    terrace = shadow(62, 12) + cel(box(-56, -30, 112, 34, 9), "#c5bdad", 7, edge=2.5)
    spots = ((-28, -16, 1), (14, -18, 1.12), (40, -7, 0.66), (-7, -5, 0.66))
    return terrace + "".join(at(x, y, jar, scale) for x, y, scale in spots)


def haystack() -> str:
    stalks = line("M-22-4l3-18M-4 0v-18M16-2l-2-18M-14-38l5-14M6-36l-2-16", "#b98b4c", 2.5)
    body = shadow(42, 11) + cel("M-34-2Q-36-30-24-44H24Q36-30 34-2Q0 10-34-2Z", STRAW, 8, stalks)
    cap = "M-36-32Q-22-58-5-68L-10-82H10L5-68Q22-58 36-32L22-33L14-26L2-31L-10-26L-20-33Z"
    return body + cel(cap, lighter(STRAW, 0.15), 6, stalks) + stick("M-6-68h12", TIMBER, 2)


def scarecrow() -> str:
    body = shadow(22, 7) + stick("M0 0V-70M-42-58H42", TIMBER, 5)
    coat = "M-34-67H34V-49H17L21-22L8-27L0-20L-9-27L-21-22L-17-49H-34Z"
    seams = line("M-8-67L6-50M8-67L0-58", "#fff4d8", 3) + fill(box(-13, -42, 11, 10), RED)
    face = fill(oval(-5, -78, 2) + oval(5, -78, 2), OUTLINE) + line("M-4-72q4 3 8 0", width=1.8)
    body += cel(coat, "#6f9bd1", 4, seams, 2.5) + cel(oval(0, -79, 14), "#fff4d8", 3, face, 2.5)
    return body + cel("M-30-85L0-108L30-85Q0-80-30-85Z", STRAW, 4, edge=2.5)


def fence(cap: str = "#c59a66") -> str:
    body = shadow(66, 7, 4, 2) + stick("M-62-26Q0-22 62-27M-62-11Q0-8 62-12", "#b3824f", 4)
    for x, height in ((-52, 40), (-18, 36), (18, 41), (52, 37)):
        top = fill(box(x - 6, -height, 12, 8), cap)
        body += cel(box(x - 5, -height, 10, height + 2, 4), TIMBER, 3, top, 2.5)
    return body


def guardian_posts() -> str:
    """A pair of jangseung, the carved posts that guard a village."""
    face = inked(oval(-7, -76, 5.5) + oval(7, -76, 5.5), "#fff4d8", 1.4)
    face += fill(oval(-6, -76, 2.4) + oval(6, -76, 2.4), OUTLINE) + inked(oval(0, -66, 5), RED, 1.4)
    face += inked("M-11-58H11Q9-46 0-46Q-9-46-11-58Z", "#fff4d8", 1.6)
    face += line("M-4-58v10M4-58v10M-7-36h14M-7-28h14M-7-20h14", width=1.8)
    post = cel(box(-15, -94, 30, 96, 7), "#c08b58", 5, face)
    hat = inked(box(-12, -112, 24, 20, 6) + box(-24, -96, 48, 7, 3), "#54485c", 2.5)
    pin = stick("M-22-92H22", JADE, 3) + inked(oval(0, -94, 15, 8), RED, 2.5)
    return shadow(48, 10) + at(-21, 0, post + hat, turn=-4) + at(22, 4, post + pin, 0.88, 5)


def well() -> str:
    joints = line("M-34-14Q0 4 34-14M-16-20v12M14-20v12M0-5v12", "#8d8590", 2)
    body = shadow(44, 12) + cel("M-33-30H33V-6Q0 16-33-6Z", "#bdb5a6", 6, joints)
    body += inked(oval(0, -31, 33, 15), "#ddd6c6", 2.5) + inked(oval(0, -31, 22, 8), "#3f7fa3", 2)
    body += stick("M-30-28V-76M30-28V-76M-37-72H37", TIMBER, 5) + line("M0-70v14", STRAW)
    return body + cel("M-9-57H9L7-43H-7Z", "#c08b58", 3, edge=2)


def duck() -> str:
    body = line(oval(0, 0, 28, 8), "#d6f5f0", 2.5, 0.8) + inked("M17-27L29-23L17-19Z", "#f5a33c", 2)
    shape = "M-23-18Q-12-12 2-15Q20-16 18-4Q14 4-4 3Q-20 2-23-18Z" + oval(11, -24, 9)
    wing = line("M-10-9q8 7 15-1", "#bdb5c6", 2) + fill(oval(13, -26, 1.8), OUTLINE)
    return body + cel(shape, "#fffaf0", 3, wing, 2.2)


def yard(colour: str) -> str:
    swept = line("M-90 22q30 10 60 6M30 30q30 0 56-10", darker(colour, 0.08), 3)
    return fill(oval(-40, 0, 118, 50) + oval(50, -6, 112, 52), colour) + swept


def stone_wall() -> str:
    rng = Random(1)
    body = shadow(84, 8, 4, 1)
    for y, first in ((-9, -66), (-25, -55)):
        for x in range(first, 1 - first, 22):
            colour = mix("#cfc8b8", "#a59f9c", rng.random())
            body += cel(oval(x, y + rng.uniform(-1, 1), 12.5, 9.5), colour, 3, edge=2)
    return body
