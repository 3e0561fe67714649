"""Long animations, for ultimates and the like. Each is drawn in a frame of 320 units."""

import math
from collections.abc import Callable

from tools.art.effects import bursts, missiles, props
from tools.art.effects.paint import (
    FIRE,
    GLEAM,
    GOLD,
    ICE,
    ORANGE,
    RED,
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
from tools.art.effects.shapes import DROP, circle, ellipse, polar, polyline, star

_UNITS = 320
_BLOOD = Energy("#a3122c", "#ff4d52", WHITE)
Draw = Callable[[float], str]


def _during(age: float, start: float, end: float, draw: Draw) -> str:
    """A part that has a life of its own between two ages, and fades at its end."""
    own = (age - start) / (end - start)
    return place(draw(own), opacity=min(1, 3.4 - 3 * own)) if 0 <= own <= 1 else ""


def _shock(energy: Energy) -> Draw:
    def draw(age: float) -> str:
        radius = 148 * (1 - 0.8 * (1 - age) ** 2)
        return glowing_line(energy, ellipse(0, 0, radius, radius * 0.7), 16 - 12 * age)

    return draw


def waterspout(age: float) -> str:
    height = min(1, 0.25 + 3.5 * age) * min(1, 0.1 + 4 * (1 - age))
    frame = _during(age, 0, 0.55, _shock(WATER)) + _during(age, 0.4, 1, _shock(WATER))
    for index in range(8):
        x, y = polar(100, index * 135)
        start = 0.08 * index
        frame += place(_during(age, start, start + 0.44, bursts.splash), x=x, y=0.7 * y, scale=0.7)
    for level in range(9):
        across = (20 + 1.15 * level**2) * (0.5 + 0.5 * height)
        turn = age * 16 + level * 0.8
        x, y = 9 * math.sin(turn), 34 - 19 * level * height
        whirl = ellipse(x, y, across, 10 + across * 0.2)
        frame += glowing_shape(WATER, whirl, "", rim=2.5)
        start = x - across * (0.45 + 0.4 * math.sin(turn * 1.5))
        foam = (
            f"M{start:.1f} {y + 5:.1f}q{across * 0.45:.1f} {across * 0.2:.1f} {across * 0.9:.1f} 0"
        )
        frame += line(foam, WHITE, 5)
    frame += fill(ellipse(x, y - 3, across * 0.72, across * 0.17), WATER.rim)
    drop = line(DROP, WATER.rim, 24) + fill(DROP, ICE.lit)
    for index in range(12):
        x, _ = polar(45 + 7 * index, index * 100 + age * 700)
        frame += place(drop, x=x, y=30 - 14 * index * height, turn=x, scale=0.16)
    return frame


def maul(age: float) -> str:
    def swipe(energy: Energy, turn: float) -> Draw:
        def draw(own: float) -> str:
            tip, width = min(1, -0.1 + 4 * own), 30 * min(1, 1.9 - 1.7 * own)
            cuts = ""
            for offset, reach in (-46, 108), (0, 146), (46, 108):
                end, middle = reach * tip, reach * (tip - 1) / 2
                body, core = (
                    f"M{-reach} 8Q{middle} {-16 - half} {end} 8Q{middle} {-16 + half} {-reach} 8Z"
                    for half in (width, width / 2)
                )
                cuts += place(glowing_shape(energy, body, core, rim=3.5), y=offset)
            return place(cuts, turn=turn)

        return draw

    return (
        _during(age, 0.25, 0.9, _shock(GLEAM))
        + place(_during(age, 0.22, 0.75, bursts.spark), scale=2)
        + _during(age, 0, 0.75, swipe(WATER, 125))
        + _during(age, 0.18, 1, swipe(_BLOOD, 55))
    )


def sunburst(age: float) -> str:
    def falling(own: float) -> str:
        sun = glowing_shape(FIRE, star(50, 38, 14), circle(0, 0, 30), rim=3)
        trail = place(props.fire(), y=-36, scale=1.1)
        return place(
            trail, sun, x=60 * (1 - own), y=-84 * (1 - own), turn=35, scale=0.7 + 0.5 * own
        )

    frame = _during(age, 0.2, 0.8, _shock(FIRE)) + _during(age, 0.4, 1, _shock(SUNLIGHT))
    for index in range(10):
        x, y = polar(108, index * 36)
        frame += place(_during(age, 0.35, 1, bursts.flame), x=x, y=0.7 * y - 10, scale=0.6)
    frame += place(_during(age, 0.2, 0.85, lambda own: bursts.blast(0.2 + 0.8 * own)), scale=1.9)
    return frame + (falling(age / 0.2) if age < 0.2 else "")


def firebird(age: float) -> str:
    spread = min(1, 0.25 + 2.5 * age)
    feather = "M0 0C-16 -36 -18 -72 0 -112C18 -72 16 -36 0 0Z"

    def plume(turn: float, size: float, paint: Paint) -> str:
        inner = place(fill(feather, GOLD.lit), scale=0.68)
        return place(
            line(feather, FIRE.rim, 7), fill(feather, paint.lit), inner, turn=turn, scale=size
        )

    bird = blurred(fill(circle(0, 0, 84), FIRE.body), 18, 0.7)
    bird += "".join(plume(180 + turn, 0.85, RED) for turn in (-20, 20, 0))
    for side in (-1, 1):
        for index in reversed(range(5)):
            turn = side * (150 - (108 - 17 * index) * spread)
            bird += plume(turn, 1.2 - 0.11 * index, ORANGE if index % 2 else RED)
    bird += place(props.fire(), y=-58, scale=0.36)
    bird += glowing_shape(FIRE, ellipse(0, 0, 17, 32), ellipse(0, 0, 9, 22))
    bird += glowing_shape(FIRE, circle(0, -38, 14), circle(0, -38, 8))
    bird += solid(GOLD, "M10 -44L28 -36L10 -31Z", outline=2, depth=2)
    rising = place(bird, y=34 - 70 * age, scale=0.6 + 0.4 * spread, opacity=min(1, 4.2 - 4 * age))
    return place(_during(age, 0, 0.7, _shock(SUNLIGHT)), y=40) + rising


def thunderbolt(age: float) -> str:
    def bolt(own: float) -> str:
        side = -1 if round(own * 3) % 2 else 1
        corners = [
            (side * x, y)
            for x, y in ((14, -146), (-22, -100), (18, -84), (-16, -36), (8, -30), (0, 6))
        ]
        return glowing_line(SUNLIGHT, polyline(corners), 26 - 12 * own, halo=6)

    sparks = place(_during(age, 0, 1, bursts.zap), scale=1.5)
    return (
        place(_during(age, 0.1, 1, _shock(SUNLIGHT)), scale=0.85)
        + sparks
        + _during(age, 0, 0.6, bolt)
    )


def barrage(age: float) -> str:
    """Arrows and stones come down from the battlements."""
    frame = place(_during(age, 0.28, 1, bursts.dust), y=24, scale=1.5)
    for missile, x, y, start in (
        (missiles.arrow, -58, 6, -0.06),
        (missiles.arrow, 52, 14, 0.04),
        (missiles.stone, 0, -6, 0),
        (missiles.arrow, -22, 34, 0.2),
        (missiles.stone, 34, 20, 0.3),
    ):
        if 0 <= (flown := (age - start) / 0.3) <= 1:
            frame += place(
                missile(), x=x, y=y - 20 - 92 * (1 - flown), turn=90, scale=100 / missiles.SIDE
            )
        frame += place(_during(age, start + 0.28, start + 0.7, bursts.spark), x=x, y=y, scale=0.8)
    return frame


SPECTACLES: tuple[tuple[Draw, int, int], ...] = (
    (waterspout, 256, 14),
    (maul, 256, 10),
    (sunburst, 256, 14),
    (firebird, 256, 14),
    (thunderbolt, 160, 7),
    (barrage, 160, 9),
)
"""Each with its side in pixels, and its number of frames."""


def frames(draw: Draw, side: int, count: int) -> list[str]:
    return [place(draw(index / (count - 0.7)), scale=side / _UNITS) for index in range(count)]
