"""What plays over a fighter. Each function draws one frame, given its age from 0 to 1.

They are drawn for Defense's 160-unit frame and enlarged, since several build on its bursts.
"""

import math
from random import Random

import numpy as np

from tools.art.effects import bursts
from tools.art.effects.paint import (
    ARCANE,
    FIRE,
    GOLD,
    ICE,
    ORANGE,
    PAPER,
    SUNLIGHT,
    VIOLET,
    WATER,
    WHITE,
    Energy,
    Paint,
    blurred,
    fill,
    glowing_line,
    glowing_shape,
    line,
    place,
    solid,
)
from tools.art.effects.shapes import circle, ellipse, polar, polygon, polyline, star, twinkle
from tools.art.rpg_items.icons import ARROW, VENOM

GLOOM = Energy("#b06aff", "#3a1f6a", "#140a28")
SPRING = Energy("#1f9a4a", "#8ff58a", WHITE)


def _over(age: float, *values: float) -> float:
    """Reads a value off evenly spaced key frames."""
    return float(np.interp(age, np.linspace(0, 1, len(values)), values))


def _impact(energy: Energy, radius: float, tips: int = 8) -> str:
    if radius < 1:
        return ""
    return glowing_shape(
        energy, star(radius, radius * 0.5, tips), star(radius * 0.68, radius * 0.34, tips)
    )


def slash(age: float) -> str:
    return bursts.slash(age)


def heavy(age: float) -> str:
    shock = glowing_line(FIRE, circle(0, 0, _over(age, 20, 56, 66, 71)), _over(age, 12, 8, 3), 2)
    return (
        shock
        + place(bursts.dust(age), y=16, scale=0.85)
        + place(_impact(SUNLIGHT, _over(age, 44, 70, 52, 26, 0, 0)), turn=age * 40)
    )


def bite(age: float) -> str:
    teeth = "".join(
        f"M{x - 11} {abs(x) / 4 - 22}h22l-11 {length}Z"
        for x, length in ((-44, 26), (-22, 34), (0, 22), (22, 34), (44, 26))
    )
    jaw = solid(PAPER, teeth, outline=3, depth=3) + glowing_line(FIRE, "M-58 -8Q0 -40 58 -8", 10, 2)
    gap = _over(age, 42, 26, 4, 7, 12, 18)
    return (
        _impact(FIRE, _over(age, 0, 0, 72, 56, 24, 0))
        + place(jaw, y=gap, turn=180, scale=0.9)
        + place(jaw, y=-gap)
    )


def fire(age: float) -> str:
    return place(bursts.blast(age), scale=0.95, opacity=1 - age) + place(
        bursts.flame(age), scale=1.1
    )


def ice(age: float) -> str:
    spar = solid(ICE, "M-9 0L-14 -70L0 -100L14 -70L9 0Z", outline=3, depth=0) + fill(
        "M0 0V-100L14 -70L9 0Z", ICE.shade
    )
    grown = _over(age, 0.4, 0.95, 1.25, 1.25, 1.2, 1.1)
    spars = (
        place(spar, x=turn * 0.45, y=66, turn=turn, scale=size * grown)
        for turn, size in ((-44, 0.55), (44, 0.55), (-20, 0.8), (20, 0.8), (0, 1.05))
    )
    return "".join(spars) + (bursts.frost(age) if age > 0.5 else "")


def thunder(age: float) -> str:
    chance = Random(round(age * 10))
    steps = range(4 if age == 0 else 7)
    bolt = polyline(
        ((-1) ** step * chance.uniform(6, 20) * (step < 6), step * 18 - 68) for step in steps
    )
    frame = glowing_line(SUNLIGHT, bolt, _over(age, 10, 20, 16, 10, 5, 3))
    return frame + (place(bursts.zap(age), y=28, scale=0.68) if age else "")


def light(age: float) -> str:
    reach = _over(age, 30, 62, 74, 76)
    rays = "".join(
        polygon([(0, 0), polar(reach, a - 6), polar(reach, a + 6)]) for a in range(0, 360, 30)
    )
    return place(blurred(fill(rays, GOLD.lit), 1.5, 0.9), turn=age * 30) + bursts.sparkle(age)


def shadow(age: float) -> str:
    reach = _over(age, 72, 62, 46, 60, 68, 70)
    arm = "M0 0Q50 -10 52 -48Q52 -72 30 -95Q36 -60 22 -44Q12 -28 -12 -22Z"
    arms = (
        place(glowing_shape(GLOOM, arm, "", 3), turn=turn - age * 200, scale=reach / 100)
        for turn in range(0, 360, 72)
    )
    core = circle(0, 0, _over(age, 8, 20, 30, 24, 12, 3))
    return (
        _impact(ARCANE, _over(age, 0, 0, 30, 72, 40, 0))
        + "".join(arms)
        + glowing_shape(GLOOM, core, core)
    )


def poison(age: float) -> str:
    frame = blurred(fill(ellipse(0, 20 - 20 * age, 50, 38), VIOLET.shade), 9, 0.7)
    chance = Random(3)
    for index in range(9):
        radius = chance.uniform(9, 18) * _over(age, 0.5, 1, 1.1, 0.8)
        x, y = (index * 4 % 9 - 4) * 13, chance.uniform(10, 60) - age * chance.uniform(40, 70)
        frame += solid(VENOM if index % 3 else VIOLET, circle(x, y, radius), outline=2.5, depth=4)
        frame += fill(circle(x - radius / 3, y - radius / 3, radius / 4), WHITE)
    return frame


def heal(age: float) -> str:
    ring = ellipse(0, 54 - 70 * age, _over(age, 36, 62, 56, 40), 15)
    return glowing_line(SPRING, ring, 8 - 4 * age) + bursts.heal(age)


def shield(age: float) -> str:
    def hexagon(radius: float) -> str:
        return polygon(polar(radius, angle) for angle in range(30, 390, 60))

    radius = _over(age, 34, 62, 71, 67, 68, 69)
    spokes = "".join(polyline([polar(radius / 2, a), polar(radius, a)]) for a in range(30, 390, 60))
    frame = fill(hexagon(radius), WATER.body, 0.35) + line(
        hexagon(radius / 2) + spokes, WHITE, 2.5, 0.8
    )
    return (
        frame
        + glowing_line(WATER, hexagon(radius), 8, 2)
        + fill(twinkle(*polar(radius * 0.8, 200 + age * 140), 18), WHITE)
    )


def _arrows(paint: Paint, age: float) -> str:
    arrow = solid(paint, ARROW, outline=4)
    spots = ((-44, 44, 0.62), (44, 52, 0.62), (0, 26, 1))
    halo = blurred(fill(ellipse(0, 20 - 30 * age, 46, 40), paint.lit), 9, 0.5)
    return halo + "".join(
        place(arrow, x=x, y=y - 66 * age, scale=size * _over(age, 0.6, 1, 1, 1))
        for x, y, size in spots
    )


def buff(age: float) -> str:
    return _arrows(ORANGE, age)


def debuff(age: float) -> str:
    return place(_arrows(VIOLET, age), turn=180)


def stun(age: float) -> str:
    frame = glowing_line(SUNLIGHT, ellipse(0, -30, 52, 18), 5, 2)
    for index in range(4):
        angle = math.tau * (index + age * 0.9) / 4
        x, near = 52 * math.cos(angle), math.sin(angle)
        spark = solid(GOLD, star(18, 9), outline=3, depth=4)
        frame += place(spark, x=x, y=18 * near - 30, turn=age * 90, scale=1 + near / 4)
    return frame


EFFECTS = (
    slash,
    heavy,
    bite,
    fire,
    ice,
    thunder,
    light,
    shadow,
    poison,
    heal,
    shield,
    buff,
    debuff,
    stun,
)
