"""Trees and bushes."""

import math
from random import Random

from tools.art.render import INK
from tools.art.terrain.roofs import SNOW
from tools.art.terrain.svg import (
    OUTLINE,
    at,
    box,
    cel,
    clip,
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

BARK = "#86573f"


def _crown(clumps: list[tuple[int, int, int, int]], colour: str, rng: Random) -> str:
    """Clumps share one outline, which keeps a wood from turning into a tangle of lines."""
    rim, body = "", ""
    for x, y, rx, ry in clumps:
        shape = cloud(x, y, rx, ry, max(8, rx // 4), rng)
        light = cloud(x - rx * 0.28, y - ry * 0.42, rx * 0.5, ry * 0.38, 7, rng)
        rim += shape
        body += cel(shape, colour, ry * 0.3, fill(light, lighter(colour, 0.24)), edge=0)
    return line(rim, OUTLINE, 6) + body


def flower(colour: str, heart: str = "#f5b942") -> str:
    petals = "".join(
        oval(4.4 * math.sin(i * 1.257), -4.4 * math.cos(i * 1.257), 3.4) for i in range(5)
    )
    return fill(petals, colour) + fill(oval(0, 0, 2.3), heart)


def broadleaf(colour: str, seed: int, blossom: str = "") -> str:
    rng = Random(seed)
    trunk = "M-19 2Q-7-10-9-34L-34-66L-22-72L-1-50L18-78L30-70L10-34Q9-10 21 2Q10 7 1 3Q-8 8-19 2Z"
    clumps = [(rng.randint(-10, 10), -134, 46, 33), (-40, -102, 37, 29), (41, -98, 37, 30)]
    clumps.append((rng.randint(-8, 8), -84, 36, 24))
    body = shadow(62, 20, 12) + cel(trunk, BARK, 6) + _crown(clumps, colour, rng)
    if blossom:
        for index in range(13):
            reach, angle = math.sqrt((index + 0.5) / 13), index * 2.4 + seed
            x, y = 64 * reach * math.cos(angle), -110 + 42 * reach * math.sin(angle)
            body += at(x, y, flower(blossom, darker(colour, 0.2)), rng.uniform(0.7, 1.1))
    return body


def bush(colour: str, seed: int, blossom: str = "") -> str:
    clumps = [(-2, -30, 25, 19), (-21, -15, 21, 15), (19, -14, 23, 15)]
    body = shadow(44, 11) + _crown(clumps, colour, Random(seed))
    if blossom:
        spots = ((-26, -17), (-8, -35), (13, -31), (0, -14), (26, -13))
        body += "".join(at(x, y, flower(blossom), 0.9) for x, y in spots)
    return body


def red_pine(colour: str, seed: int, snowy: bool = False) -> str:
    rng = Random(seed)
    trunk = "M-16 2Q0-20-12-50Q-22-82 4-132L16-128Q-2-84 9-54Q19-24 16 3Q0 8-16 2Z"
    body = shadow(56, 16, 12) + stick("M0-54Q24-56 42-74M-4-84Q-24-86-40-102", "#a8603f", 8)
    body += cel(trunk, "#b56a45", 6, line("M-4-18h9M-2-36h9M-9-66h8", darker(BARK), 2.5))
    for x, y, rx in ((44, -80, 36), (-38, -106, 39), (12, -140, 48)):
        shape = cloud(x, y, rx, rx * 0.42, 11, rng)
        top = cloud(x - 5, y - rx * 0.3, rx * 0.85, rx * 0.3, 9, rng)
        body += cel(shape, colour, 6, fill(top, SNOW if snowy else lighter(colour, 0.2)))
    return body


def snowy_fir(colour: str) -> str:
    body = shadow(48, 14, 10) + cel(box(-8, -26, 16, 29, 4), BARK, 4)
    for y, half, height in ((-20, 56, 74), (-60, 44, 64), (-98, 31, 62)):
        step = half / 2
        tier = f"M{-half} {y}Q{-half * 0.4} {y - height * 0.4} 0 {y - height}"
        tier += f"Q{half * 0.4} {y - height * 0.4} {half} {y}"
        tier += "".join(f"q{-step * 0.4} 11 {-step} {drop}" for drop in (4, 1, -1, -4)) + "Z"
        drift = cloud(-7, y - height * 0.82, half * 1.1, height * 0.58, 14, Random(half))
        snow = fill(drift, "#cfdcf0") + at(-7, -4, fill(drift, SNOW))
        body += cel(tier, colour, 6, snow)
    return body


def bamboo(colour: str, seed: int, stalks: int) -> str:
    rng = Random(seed)
    leaf = "M0 0Q18-13 46 0Q18 10 0 0Z"
    ink = mix(OUTLINE, "#1f4f52", 0.65)  # plain ink turns this many leaves into a thicket of lines
    body = shadow(stalks * 12, 13)
    for index in [*range(0, stalks, 2), *range(1, stalks, 2)]:
        in_front = index % 2
        tone = colour if in_front else darker(colour, 0.16)
        offset, height = index - (stalks - 1) / 2, rng.uniform(140, 195)
        joints = [-y for y in range(rng.randint(16, 36), int(height) - 8, 36)]
        nodes = "".join(f"M-8 {y}q8 3 16 0" for y in joints)
        marks = fill(box(2, -height, 6, height), darker(tone, 0.18))
        marks += line(nodes, darker(tone, 0.45), 3) + at(0, -3, line(nodes, lighter(tone), 2.5))
        cane = box(-7.5, -height, 15, height, 6)
        fans = [(4 - height, turn) for turn in (-170, -125, -60, -12, 35, 145)]
        if index in (0, stalks - 1):
            fans += [(joints[-2], turn + (150 if index == 0 else 0)) for turn in (-10, 40)]
        blades = [(y, rng.uniform(0.72, 0.95), turn + rng.uniform(-12, 12)) for y, turn in fans]
        plant = inked(cane, tone, 2.5, ink) + clip(cane, marks)
        plant += "".join(at(0, y, line(leaf, ink, 5), size, turn) for y, size, turn in blades)
        for y, size, turn in blades:
            plant += at(0, y, fill(leaf, lighter(tone, rng.uniform(0, 0.22))), size, turn)
        body += at(offset * 21, 5 if in_front else -6, plant, turn=offset * 2 + rng.uniform(-2, 2))
    return body


def bamboo_shade(seed: int) -> str:
    """What the moon throws on the ground from canes that stand beyond the map."""
    rng = Random(seed)
    body = ""
    for x in range(-120, 121, 48):
        length = rng.uniform(60, 110)
        leaf = fill("M0 0Q18-12 44 0Q18 9 0 0Z", INK)
        fan = "".join(at(0, length, leaf, rng.uniform(0.7, 1), t) for t in (-20, 40, 95, 150, 200))
        body += at(x, -20, line(f"M0 0v{length:.1f}", INK, 10) + fan, turn=rng.uniform(-28, -14))
    return f'<g opacity="0.16">{body}</g>'


def bamboo_shoots() -> str:
    husks = line("M-10-6L8-18M9-6L-6-24", "#7c6548", 2)
    shoot = cel("M-10 0Q-10-20 0-38Q10-20 10 0Q0 5-10 0Z", "#c4ad76", 4, husks, 2.5)
    return shadow(26, 7) + at(-9, 0, shoot) + at(13, 5, shoot, 0.7, 10)


def dead_tree(colour: str, seed: int) -> str:
    rng = Random(seed)
    limbs: list[tuple[str, float]] = []

    def grow(x: float, y: float, angle: float, length: float, width: float) -> None:
        end_x, end_y = x + length * math.sin(angle), y - length * math.cos(angle)
        bend = angle + rng.choice((-0.7, 0.7))
        via = f"{x + length * 0.6 * math.sin(bend):.1f} {y - length * 0.6 * math.cos(bend):.1f}"
        limbs.append((f"M{x:.1f} {y:.1f}Q{via} {end_x:.1f} {end_y:.1f}", width))
        if width > 5:
            for fork in (-0.62, 0.62):
                turned = angle + fork + rng.uniform(-0.25, 0.25)
                grow(end_x, end_y, turned, length * rng.uniform(0.6, 0.8), width * 0.55)

    grow(0, -8, 0, 58, 24)
    limbs.append(("M-24 2Q-8 0 0-18Q8 0 26 2", 9))
    body = "".join(line(limb, OUTLINE, width + 6) for limb, width in limbs)
    body += "".join(line(limb, darker(colour), width) for limb, width in limbs)
    body += "".join(at(-w * 0.18, -w * 0.1, line(limb, colour, w * 0.6)) for limb, w in limbs)
    return shadow(44, 12) + body
