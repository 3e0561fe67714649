"""What lies on water, ice and lava."""

import math
from random import Random

from tools.art.terrain.roofs import RED, SNOW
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
    line,
    oval,
    shadow,
    stick,
)


def moon_reflection() -> str:
    bars = "M-14-20h28M-27-10h54M-31 0h62M-24 10h50M-12 20h26M-48 10h10M40-10h12"
    return glow(0, 0, 96, "#dfeaff", 0.35) + line(bars, "#fdf6d2", 7.5)


def cracks(colour: str, seed: int) -> str:
    rng = Random(seed)
    body = ""
    for arm in range(5):
        x = y = 0.0
        for width in (4.5, 3.2, 2):
            angle = arm * 1.257 + seed + rng.uniform(-0.7, 0.7)
            dx, dy = math.cos(angle) * 27, math.sin(angle) * 17
            body += line(f"M{x:.1f} {y:.1f}l{dx:.1f} {dy:.1f}", colour, width)
            x, y = x + dx, y + dy
    return body


def floes(colour: str) -> str:
    plates = (
        "M-26-4L-12-16L12-14L20 0L4 10L-18 8ZM14 26L24 18L38 22L36 33L20 35ZM-24 30l10-6l8 7l-9 6Z"
    )
    side = darker(colour)
    return at(0, 4, inked(plates, side, 2, side)) + inked(plates, colour, 2, colour)


def fishing_hole() -> str:
    hole = fill(cloud(0, 0, 33, 18, 9, Random(1)), SNOW) + inked(
        oval(0, 0, 23, 11), "#3d6f9e", 2, "#6f9cc4"
    )
    rod = (
        stick("M52 6L8-46", "#b3824f", 2.5)
        + line("M8-46L2 0", width=1.3)
        + fill(oval(2, -2, 4), RED)
    )
    pail = cel("M46-10H74L70 14H50Z", "#b3824f", 4, edge=2.5) + inked(
        oval(60, -10, 14, 5), "#3d6f9e", 2
    )
    return hole + rod + pail


def boat() -> str:
    hull = "M-84-34Q0-52 84-38Q66 4 0 4Q-62 4-84-34Z"
    inside = "M-76-33Q0-50 76-36Q50-16 0-16Q-46-16-76-33Z"
    planks = line("M-76-22Q0 6 76-24", "#6f4a3a", 2)
    body = fill(cloud(2, -4, 84, 17, 14, Random(2)), SNOW) + cel(hull, "#a9744a", 5, planks)
    drift = fill(oval(-48, -28, 34, 14) + oval(52, -32, 28, 12), SNOW)
    body += inked(inside, "#6f4a3a", 2) + clip(inside, drift)
    return (
        body + stick("M-8-41l-3 23M18-42l2 23", "#cf9f62", 6) + stick("M4-28L62-70", "#cf9f62", 3)
    )


def crane() -> str:
    body = shadow(24, 6) + line("M-3 0V-34M7-34L15-20L4-16", width=2.6)
    body += inked("M-14-50Q-36-48-38-28Q-22-30-10-36Z", "#4a4258", 2)
    body += stick("M14-50Q26-60 18-72Q13-82 19-88", "#4a4258", 3.5)
    wing = line("M-14-44q12 10 22-3", "#bcc6dc", 2)
    body += cel("M-24-40Q-12-62 10-58Q24-52 18-40Q2-26-24-40Z", "#ffffff", 4, wing, 2.2)
    body += inked("M24-92L42-86L24-86Z", "#f2c14e", 1.4) + inked(oval(20, -90, 6.5), "#ffffff", 2)
    return body + fill(oval(19, -95, 5, 3), "#e5433c") + fill(oval(22, -90, 1.4), OUTLINE)


def snowman() -> str:
    face = fill(oval(-6, -54, 2.2) + oval(7, -54, 2.2), OUTLINE) + fill(
        "M0-51L13-47L0-45Z", "#f08a3c"
    )
    body = shadow(32, 9) + line("M-20-28L-42-42m8 5l-1-10M20-28L42-40", "#6b4a48", 3.5)
    body += cel(oval(0, -19, 27, 22), SNOW, 5, edge=2.5) + cel(
        oval(0, -52, 18, 16), SNOW, 4, face, 2.5
    )
    body += stick("M-14-38Q0-31 14-38M9-35l4 14", RED, 4.5)
    return body + inked(oval(0, -65, 27, 5) + box(-10, -84, 20, 19, 4), "#4a4258", 2)


def snowdrift() -> str:
    shape = "M-60 0Q-40-26-14-18Q6-36 30-18Q52-18 62 0Q0 12-60 0Z"
    return at(4, 4, fill(shape, "#c3d3ea")) + fill(shape, "#f9fcff")


def fissure(colour: str, rim: str) -> str:
    split = "M-74 6L-44-4L-26 2L-4-10L22-4L40-12L76-8L42-6L24 4L-2-2L-24 9L-43 1Z"
    split += "M16-2L24 0L34 16L52 20L31 20Z"
    return glow(0, 0, 70, colour, 0.16) + inked(split, colour, 3, rim)


def footprints(colour: str) -> str:
    steps = [(x, 12 * math.sin(x / 50) + (5 if x % 40 else -5)) for x in range(-140, 141, 20)]
    return fill("".join(oval(x, y, 5.5, 3.5) for x, y in steps), colour)
