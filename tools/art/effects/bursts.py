"""Short animations. Each function draws one frame, given its age from 0 to 1."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from tools.art.effects import props
from tools.art.effects.paint import (
    FIRE,
    GLEAM,
    GOLD,
    GREEN,
    ICE,
    ORANGE,
    SMOKE,
    STONE,
    SUNLIGHT,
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
from tools.art.effects.shapes import (
    DROP,
    FLAME,
    arc,
    circle,
    ellipse,
    plus,
    polar,
    polygon,
    polyline,
    star,
    twinkle,
)

SIDE = 160
OPACITY_BY_FRAME = (1, 1, 1, 0.95, 0.75, 0.4)

SOOT = Paint("#8b7b8e", "#5c4e68")
EARTH = Paint("#e6d0a8", "#b8976f")
STARLIGHT = Energy("#d9a441", "#fff3c2", WHITE)


class Particle(NamedTuple):
    angle: float
    speed: float
    size: float


def _scatter(count: int, seed: int) -> Iterator[Particle]:
    """Roughly even around the circle, and the same on every frame."""
    chance = Random(seed)
    for index in range(count):
        angle = (index + chance.uniform(-0.25, 0.25)) * 360 / count
        yield Particle(angle, chance.uniform(0.78, 1), chance.uniform(0.7, 1))


def _keyed(age: float, *values: float) -> float:
    """Reads a value off evenly spaced key frames."""
    position = age * (len(values) - 1)
    index = min(int(position), len(values) - 2)
    return values[index] + (values[index + 1] - values[index]) * (position - index)


def _spread(age: float) -> float:
    """Fast, then settling: the pace of anything thrown outward."""
    return 1 - 0.7 * (1 - age) ** 2


def _flash(energy: Energy, radius: float, tips: int) -> str:
    if radius < 1:
        return ""
    body, core = star(radius, radius * 0.45, tips), star(radius * 0.66, radius * 0.3, tips)
    return place(glowing_shape(energy, body, core), turn=12)


def _needles(energy: Energy, age: float, count: int, reach: float) -> str:
    length, width = _keyed(age, 10, 28, 20, 8), _keyed(age, 3, 5, 4, 2)
    bodies = cores = ""
    for angle, speed, _ in _scatter(count, seed=count):
        tip = reach * speed * _spread(age)
        middle = polar(tip - length * 0.3, angle)
        ends = polar(tip, angle), polar(tip - length, angle)
        body, core = (
            polygon(
                [ends[0], polar(half, angle + 90, middle), ends[1], polar(half, angle - 90, middle)]
            )
            for half in (width, width / 2)
        )
        bodies, cores = bodies + body, cores + core
    return glowing_shape(energy, bodies, cores, rim=1.5, halo=2)


def _puffs(count: int, reach: float, radius: float, seed: int) -> list[str]:
    """Each puff has a smaller one beside it, so it stays a cloud when the ring breaks up."""
    puffs = []
    for angle, speed, size in _scatter(count, seed):
        centre = polar(reach * speed, angle)
        puffs.append(circle(*centre, radius * size))
        puffs.append(circle(*polar(radius * 0.8, angle + 120, centre), radius * size * 0.66))
    return puffs


def spark(age: float) -> str:
    return _needles(SUNLIGHT, age, 7, 72) + _flash(SUNLIGHT, _keyed(age, 32, 50, 34, 15, 0, 0), 6)


def blast(age: float) -> str:
    if age == 0:
        return _flash(FIRE, 48, 9)
    reach, radius = _keyed(age, 0, 28, 40, 48, 56, 62), _keyed(age, 0, 26, 28, 23, 16, 9)
    puffs = _puffs(8, reach, radius, seed=2)
    frame = solid(ORANGE if age < 0.5 else SOOT, *puffs, outline=3)
    heat = _keyed(age, 0, 1, 1.15, 1, 0, 0)
    if age < 0.5:
        frame = _flash(FIRE, _keyed(age, 0, 68, 72, 0, 0, 0), 10) + frame
        frame += solid(GOLD, circle(0, 0, 26), *_puffs(6, 22 * heat, 18, seed=4), outline=0)
        frame += fill(star(26 / heat**3, 15 / heat**3, 8), WHITE)
    elif age < 0.7:
        frame += solid(ORANGE, *_puffs(8, 37, 14, seed=2), outline=0, depth=4)
        frame += solid(GOLD, *_puffs(8, 31, 7, seed=2), outline=0, depth=2)
    return frame + (_needles(FIRE, age, 9, 76) if age > 0.5 else "")


def flame(age: float) -> str:
    size = _keyed(age, 0.45, 0.85, 1.1, 0.95, 0.6, 0.28)
    sway = 7 * math.sin(age * 14)
    rise = _keyed(age, 16, 8, 0, -8, -24, -42)
    frame = place(blurred(fill(FLAME, FIRE.body), 6), y=rise, scale=size)
    for side in (-1, 1):
        x, y = side * 48 * _spread(age), 30 - 34 * age**2
        frame += place(props.fire(), x=x, y=y, turn=side * 22 - sway, scale=size * 0.46)
    for angle, speed, ember in _scatter(6, seed=5):
        x, y = polar(58 * speed * _spread(age), angle)
        frame += place(
            line(DROP, FIRE.rim, 24),
            fill(DROP, GOLD.lit),
            x=x,
            y=y * 0.7 - 28 * age,
            scale=ember / 8,
        )
    return frame + place(props.fire(), y=rise, turn=sway, scale=size)


def frost(age: float) -> str:
    crystal = (
        line("M20 0L2 -9L-18 0L2 9Z", WATER.rim, 5)
        + fill("M20 0L2 -9L-18 0Z", WHITE)
        + fill("M20 0L2 9L-18 0Z", ICE.shade)
    )
    frame = blurred(fill(circle(0, 0, 48 * _spread(age)), ICE.shade), 8, 0.6 * (1 - age))
    for index in range(12):
        lesser = 0.7 if index % 2 else 1
        x, y = polar(64 * _spread(age) * (0.4 + 0.6 * lesser), index * 30)
        size = lesser * _keyed(age, 0.7, 1.1, 0.8, 0.4)
        frame += place(crystal, x=x, y=y, turn=index * 30, scale=size)
    size = _keyed(age, 0.35, 0.62, 0.72, 0.68, 0.55, 0.35)
    return frame + place(props.snowflake(WATER.rim), turn=age * 35, scale=size)


def _cut(energy: Energy, age: float, reach: float, width: float) -> str:
    """A curved stroke that sweeps in from the left and thins away to the right."""
    start = reach * _keyed(age, -1, -1, -1, -0.9, -0.5, 0.1)
    end = reach * _keyed(age, 0.2, 0.9, 1, 1, 1, 1)
    thickness = width * _keyed(age, 0.6, 1, 0.95, 0.65, 0.4, 0.2)

    def sliver(half_width: float) -> str:
        top, bottom = [], []
        for step in range(25):
            x = start + (end - start) * step / 24
            y = 12 * (x / reach) ** 2 - 5
            swell = half_width * math.sin(math.pi * step / 24)
            top.append((x, y - swell))
            bottom.append((x, y + swell))
        return polygon(top + bottom[::-1])

    return glowing_shape(energy, sliver(thickness), sliver(thickness * 0.6), rim=2.6)


def slash(age: float) -> str:
    frame = place(_cut(GLEAM, age, 82, 11), turn=42)
    if age > 0:
        frame += place(_cut(GLEAM, age**1.5, 82, 11), turn=138)
        frame += _needles(GLEAM, age, 4, 62)
    return frame + fill(twinkle(0, 0, _keyed(age, 0, 22, 36, 18, 0, 0)), WHITE)


def claw(age: float) -> str:
    marks = (
        place(_cut(WATER, age, reach, 9), y=offset)
        for offset, reach in ((-29, 58), (0, 74), (29, 58))
    )
    return place(*marks, turn=122)


def ring(age: float) -> str:
    radius = _keyed(age, 20, 38, 52, 62, 68, 72)
    width = _keyed(age, 13, 13, 9, 4)
    echoes = "".join(arc(radius * 0.7, start, start + 62) for start in range(14, 360, 90))
    frame = glowing_line(SUNLIGHT, circle(0, 0, radius), width, halo=2.5)
    if age > 0:
        frame += place(glowing_line(SUNLIGHT, echoes, width * 0.7, halo=2), turn=age * 40)
    if age > 0.3:
        frame += glowing_line(SUNLIGHT, circle(0, 0, radius * age * 0.5), width * 0.55, halo=2)
    return frame


def zap(age: float) -> str:
    # Seeded by frame, because electricity should flicker rather than glide.
    chance = Random(round(age * 100))
    near, far = _keyed(age, 0, 0, 4, 20, 38, 54), _keyed(age, 36, 60, 69, 70, 71, 72)
    bolts = ""
    for angle, speed, _ in _scatter(6, seed=round(age * 10)):
        points = []
        for bend in range(5):
            along = polar((near + (far - near) * bend / 4) * speed, angle + age * 70)
            kink = (-1) ** bend * chance.uniform(0.06, 0.15) * (far - near)
            points.append(polar(kink * (bend > 0), angle + age * 70 + 90, along))
        bolts += polyline(points)
    return glowing_line(SUNLIGHT, bolts, _keyed(age, 8, 10, 7, 4), halo=3) + _flash(
        SUNLIGHT, _keyed(age, 24, 32, 22, 9, 0, 0), 7
    )


def poof(age: float) -> str:
    reach, radius = _keyed(age, 12, 26, 37, 47, 55, 61), _keyed(age, 16, 24, 25, 19, 13, 7)
    puffs = _puffs(7, reach, radius, seed=6)
    if age < 0.5:
        puffs.append(circle(0, 0, reach))
    frame = solid(SMOKE, *puffs, outline=3, depth=radius * 0.35)
    # The curls of the clouds in folk paintings.
    curl = line("M-12 5C-16 -12 10 -16 11 -1C11 9 -3 9 -2 0", "#9c8fb8", 3.5)
    for angle, speed, size in list(_scatter(7, seed=6))[::2]:
        x, y = polar(reach * speed, angle)
        frame += place(curl, x=x, y=y, turn=angle + age * 120, scale=radius * size / 24)
    return place(frame, y=-6 * age)


def sparkle(age: float) -> str:
    def glint(x: float, y: float, radius: float) -> str:
        return glowing_shape(
            STARLIGHT, twinkle(x, y, radius), twinkle(x, y, radius * 0.75), rim=1.3, halo=2.5
        )

    frame = line(circle(0, 0, 58 * _spread(age)), STARLIGHT.body, 7 * (1 - age), 0.8)
    for angle, speed, size in _scatter(9, seed=7):
        x, y = polar(68 * speed * _spread(age), angle + 20 * age)
        frame += glint(x, y, size * _keyed(age, 5, 15, 15, 7))
    radius = _keyed(age, 32, 62, 70, 44, 22, 8)
    frame += blurred(fill(circle(0, 0, radius * 0.45), WHITE), 7, 0.9)
    return frame + place(glint(0, 0, radius * 0.55), turn=45) + glint(0, 0, radius)


def heal(age: float) -> str:
    frame = blurred(fill(circle(0, 4, 42 * _spread(age)), "#a6ff8f"), 10, 0.55 * (1 - age))
    cross = solid(GREEN, plus(20, 7.5), outline=3.5, depth=4) + line("M-3 -15V-8", WHITE, 3.5)
    for x, y, size, delay in (
        (-40.0, 34.0, 0.75, 0.1),
        (41, 24, 0.68, 0.2),
        (0, 6, 1.25, 0),
        (14, 62, 0.5, 0.35),
    ):
        if age >= delay:
            grown = size * _keyed(age - delay, 0.55, 1.05, 1, 0.9, 0.7)
            frame += place(cross, x=x, y=y + 8 - 56 * age, scale=grown)
    for angle, speed, size in _scatter(5, seed=9):
        x, y = polar(58 * speed * _spread(age), angle)
        frame += fill(twinkle(x, y - 14 * age, 9 * size), "#d6ffb0")
    return frame


def dust(age: float) -> str:
    radius = _keyed(age, 14, 22, 24, 20, 14, 8)
    puffs = _puffs(7, _keyed(age, 10, 34, 46, 56), radius, seed=11)
    if age < 0.7:
        puffs.append(circle(0, 0, radius * 1.3))
    cloud = solid(EARTH, *puffs, outline=2.5, depth=radius * 0.35)
    frame = f'<g transform="translate(0 10) scale(1 .8)">{cloud}</g>'
    chip = solid(STONE, "M-11 -5L-2 -11L11 -6L9 8L-7 10Z", outline=3, depth=5)
    for angle, speed, size in _scatter(7, seed=12):
        x, y = polar(66 * speed * _spread(age), angle)
        y = y * 0.7 - 70 * age + 88 * age**2
        frame += place(chip, x=x, y=y, turn=angle + age * 240, scale=size * (1.1 - 0.4 * age))
    return frame


def splash(age: float) -> str:
    spread = _spread(age)
    frame = glowing_line(WATER, ellipse(0, 26, 68 * spread, 26 * spread), 11 - 7 * age, halo=2)
    height = _keyed(age, 0.45, 0.9, 1.05, 0.75, 0.3, 0)
    crown = (
        "M-28 4Q-32 -18 -48 -34Q-30 -32 -22 -20Q-20 -40 -26 -56Q-10 -46 -7 -32Q-2 -48 3 -68"
        "Q11 -48 11 -30Q18 -46 31 -52Q23 -34 24 -18Q34 -30 49 -30Q32 -16 28 4Q0 16 -28 4Z"
    )
    if height:
        water = glowing_shape(WATER, crown, "", rim=2.5) + place(
            fill(crown, ICE.lit), y=3, scale=0.6
        )
        frame += f'<g transform="translate(0 26) scale({0.3 + spread} {height})">{water}</g>'
    drop = line(DROP, WATER.rim, 24) + fill(DROP, WATER.body) + fill(circle(-6, 16, 12), WHITE)
    for index, (_, speed, size) in enumerate(_scatter(7, seed=13)):
        angle = 200 + index * 23.5
        x, y = polar(76 * speed * spread, angle)
        tilt = (angle - 270) * (1 + age) + 180
        frame += place(
            drop, x=x, y=y - 6 + 30 * age**3, turn=tilt, scale=size * (0.24 - 0.08 * age)
        )
    return frame


BURSTS: tuple[Callable[[float], str], ...] = (
    spark,
    blast,
    flame,
    frost,
    slash,
    claw,
    ring,
    zap,
    poof,
    sparkle,
    heal,
    dust,
    splash,
)


def frames(burst: Callable[[float], str]) -> list[str]:
    last = len(OPACITY_BY_FRAME) - 1
    return [
        place(burst(index / last), opacity=opacity)
        for index, opacity in enumerate(OPACITY_BY_FRAME)
    ]
