"""Crops, flowers and other low growth."""

import math
from random import Random

from tools.art.render import INK
from tools.art.terrain.drawings.trees import flower
from tools.art.terrain.svg import (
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
    mix,
    oval,
)


def barley_field(width: int, rows: int, colour: str, seed: int) -> str:
    rng = Random(seed)
    depth = rows * 40 + 14
    body = cel(box(-width / 2, -depth, width, depth, 20), "#ab8355", 5, edge=0)
    body = line(box(-width / 2, -depth, width, depth, 20), "#74a04f", 8) + body
    for row in range(rows):
        y = -depth + 46 + row * 40
        body += line(f"M{-width / 2 + 18} {y}H{width / 2 - 18}", "#87643f", 10)
        body += fill(box(14 - width / 2, y - 32, width - 24, 29, 10), mix(colour, "#5d9a44", 0.55))
        for x in range(-width // 2 + 22, width // 2 - 14, 17):
            tone = mix(colour, "#f3e388", rng.uniform(0, 0.45))
            stalk = line("M0 0V-20M0-2Q-7-8-9-17M0-2Q7-8 9-15", "#5d9a44", 3.5)
            stalk += line("M0-38v-11M-2-36l-5-10M2-36l5-10", lighter(tone), 1.5)
            stalk += inked(
                oval(0, -29, 5, 11), tone, 1.2, darker(mix(colour, "#5d9a44", 0.6), 0.15)
            )
            stalk += line("M-3-33l3 3l3-3M-3-27l3 3l3-3", darker(tone, 0.2), 1.3)
            body += at(x, y + rng.uniform(-2, 2), stalk, rng.uniform(0.9, 1.08), rng.uniform(0, 12))
    return body


def cabbage_patch() -> str:
    leaves = cloud(0, 0, 13, 10, 6, Random(1))
    cabbage = inked(leaves, "#5fa653", 1.8, "#3f6d42") + fill(oval(-1, -3, 7.5, 6.5), "#cdeaa0")
    body = line(box(-84, -84, 168, 84, 18), "#74a04f", 8)
    body += cel(box(-84, -84, 168, 84, 18), "#ab8355", 5, edge=0)
    for y in (-60, -26):
        body += line(f"M-64 {y + 8}H64", "#87643f", 12)
        body += "".join(at(x, y, cabbage) for x in (-57, -19, 19, 57))
    return body


def flower_bed(colour: str, leaves: str, seed: int) -> str:
    rng = Random(seed)
    body = ""
    for index in range(9):
        reach, angle = math.sqrt((index + 0.3) / 9), index * 2.4 + seed
        plant = fill(oval(-6, 6, 6, 3) + oval(6, 7, 6, 3), leaves) + flower(colour)
        x, y = 54 * reach * math.cos(angle), 26 * reach * math.sin(angle)
        body += at(x, y, plant, rng.uniform(0.7, 1.05))
    return body


def fallen_leaves(colours: tuple[str, ...], seed: int) -> str:
    rng = Random(seed)
    leaf = "M-7 0Q0-7 7 0Q0 6-7 0Z"
    return "".join(
        at(rng.gauss(0, 38), rng.gauss(0, 15), fill(leaf, rng.choice(colours)), 1, rng.gauss(0, 40))
        for _ in range(30)
    )


def reeds(stem: str, plume: str, seed: int) -> str:
    rng = Random(seed)
    body = fill(oval(3, 0, 28, 7), INK, 0.14)
    for index in (0, 5, 1, 4, 2, 3):
        height = rng.uniform(36, 58)
        head = inked("M0 2Q-8-12 6-27Q9-10 0 2Z", plume, 1.6, darker(stem, 0.55))
        stalk = f"M0 0Q-3 {-height / 2} 0 {-height}"
        reed = line(stalk, darker(stem, 0.5), 5) + line(stalk, stem, 2.4) + at(0, -height, head)
        body += at(index * 7 - 18, 0, reed, turn=index * 7 - 14)
    blades = "M-22 2L-33-24L-13-6L-10-28L-1-6L10-30L11-6L31-22L22 2Q0 6-22 2Z"
    return body + inked(blades, stem, 1.6, darker(stem, 0.55))


def lotus(leaf: str, bloom: str) -> str:
    pad = inked("M0 0L19-7A22 14 0 1 0 21 4Z", leaf, 1.8, darker(leaf, 0.45))
    petal = inked("M0 0Q-11-11 0-24Q11-11 0 0Z", bloom, 1.6, darker(bloom, 0.4))
    head = "".join(at(0, 0, petal, turn=turn) for turn in (-66, 66, -32, 32, 0))
    return at(-30, 12, pad, 0.8) + at(34, 16, mirrored(pad), 0.65) + pad + at(0, -1, head, 0.9)


def spider_lilies() -> str:
    curls = "M0 0Q-12 2-15-10M0 0Q12 2 15-10M0 0Q-8-6-6-15M0 0Q8-6 6-15M0 0Q-8 9-13 3M0 0Q8 9 13 3"
    head = line(curls, "#6d2440", 6) + line(curls, "#f2504f", 3) + fill(oval(0, -1, 4), "#ff9a72")
    lily = line("M0 0V-26", "#3f6a5c", 3) + at(0, -26, head)
    spots = ((-6, -12, 0.9), (24, -6, 0.8), (-28, 2, 0.8), (6, 10, 1))
    return glow(0, -18, 56, "#f2504f", 0.2) + "".join(at(x, y, lily, s) for x, y, s in spots)


def mushrooms(colour: str, halo: float) -> str:
    spots = fill(oval(-7, -23, 3, 2) + oval(5, -26, 2.5, 2), "#ffffff", 0.85)
    one = inked(box(-4, -18, 8, 18, 3), "#efe6d8", 2)
    one += cel("M-17-15Q-14-32 0-32Q14-32 17-15Q0-10-17-15Z", colour, 4, spots, 2)
    return glow(0, -14, 56, colour, halo) + at(-8, 0, one) + at(18, 6, one, 0.65, 10)
