"""Attacks that the game stretches from the attacker (left) to the target (right)."""

import math
from collections.abc import Callable
from random import Random

from tools.art.effects.paint import (
    ARCANE,
    FIRE,
    GLEAM,
    RED,
    STEEL,
    SUNLIGHT,
    WATER,
    WHITE,
    Energy,
    blurred,
    fill,
    glowing_line,
    glowing_shape,
    line,
    solid,
)
from tools.art.effects.shapes import Point, ellipse, polygon, polyline

WIDTH, HEIGHT = 256, 96
END = 126


def _ribbon(spine: list[Point], half_width: float) -> str:
    """A band along the spine that narrows to a point at both ends."""
    reach = [half_width * max(0, 1 - (x / END) ** 4) ** 0.5 for x, _ in spine]
    top = [(x, y - half) for (x, y), half in zip(spine, reach, strict=True)]
    bottom = [(x, y + half) for (x, y), half in zip(spine, reach, strict=True)]
    return polygon(top + bottom[::-1])


def _sine(height: float, cycles: float) -> list[Point]:
    return [
        (x, height * math.sin(cycles * math.pi * x / END) * (1 - (x / END) ** 6))
        for x in range(-END, END + 1, 2)
    ]


def _bolt(energy: Energy, seed: int, bends: int, half_width: float) -> str:
    chance = Random(seed)
    step = 2 * END / bends
    spine: list[Point] = [(-END, 0)]
    for bend in range(1, bends):
        x = -END + step * (bend + chance.uniform(-0.3, 0.3))
        spine.append((x, (-1) ** bend * chance.uniform(6, 19)))
    spine.append((END, 0))
    forks = ""
    for x, y in spine[2:-2:3]:
        side = math.copysign(1, y)
        forks += polyline([(x, y), (x + 13, side * 33), (x + 21, side * 26), (x + 36, side * 37)])
    return glowing_line(energy, forks, 6, halo=2) + glowing_shape(
        energy, _ribbon(spine, half_width), _ribbon(spine, half_width * 0.5), rim=2.5, halo=5
    )


def beam() -> str:
    straight = _sine(0, 1)
    return (
        glowing_line(ARCANE, polyline(_sine(-30, 2.5)), 5, halo=2)
        + glowing_shape(ARCANE, _ribbon(straight, 18), _ribbon(straight, 9), rim=3, halo=7)
        + glowing_line(ARCANE, polyline(_sine(30, 2.5)), 6, halo=2)
    )


def thrust() -> str:
    wakes = "M-70 -20L56 -28L48 -21ZM-92 20L44 28L36 21Z"
    return (
        glowing_shape(GLEAM, wakes, wakes, rim=1.5, halo=2)
        + glowing_shape(GLEAM, "M-127 0L72 -13V13Z", "M-100 0L72 -6V6Z")
        + solid(RED, "M70 0L42 -18L50 -6L36 0L50 6L42 18Z", outline=3, depth=4)
        + solid(STEEL, "M124 0L78 -21L63 0L78 21Z", outline=3.5, depth=0)
        + fill("M124 0H63L78 21Z", STEEL.shade)
    )


def lightning() -> str:
    return _bolt(SUNLIGHT, seed=3, bends=10, half_width=11)


def torrent() -> str:
    return glowing_line(WATER, polyline(_sine(27, 3)), 6, halo=3) + _bolt(
        WATER, seed=8, bends=12, half_width=15
    )


def _jet(half_width: float, tip: float) -> str:
    """Widens from the muzzle, with tongues licking forward along both edges."""
    length = tip + END
    path = ""
    for side, lag in ((-1, 0.0), (1, 0.05)):
        path += f"M{-END} 0"
        for share in (0.24, 0.42, 0.6, 0.78):
            x, y = -END + length * (share + lag), side * half_width * (share + 0.22)
            path += f"Q{x - 28:.1f} {y * 0.95:.1f} {x:.1f} {y:.1f}l-9 {-y * 0.3:.1f}"
        path += f"Q{tip - 8} {side * half_width * 0.75} {tip} 0Z"
    return path


def broadside() -> str:
    outer = _jet(37, END - 2)
    layers = ((outer, FIRE.rim), (_jet(29, 114), FIRE.body), (_jet(18, 88), "#ffd840"))
    return (
        blurred(fill(outer, FIRE.body), 4)
        + "".join(fill(jet, colour) + line(jet, colour, 3) for jet, colour in layers)
        + fill(ellipse(-36, 0, 84, 5), WHITE)
    )


RAYS: tuple[Callable[[], str], ...] = (beam, thrust, lightning, torrent, broadside)
