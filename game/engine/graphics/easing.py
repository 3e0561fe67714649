"""Curves for animations. Each takes a progress, which it holds between 0 and 1."""

import math
from collections.abc import Callable
from random import Random

from game.engine.graphics.colours import Colour
from game.engine.graphics.geometry import Point


def phase(now: float, start: float, end: float) -> float:
    return 0 if now <= start else 1 if now >= end else (now - start) / (end - start)


def pulse(progress: float) -> float:
    """From 0 up to 1, and back."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0


def ease_out_cubic(progress: float) -> float:
    """From 0 to 1, fast at first."""
    return 1 - (1 - phase(progress, 0, 1)) ** 3


def ease_out_back(progress: float) -> float:
    """From 0 to a little past 1, and back to 1."""
    rest = phase(progress, 0, 1) - 1
    return 1 + 3 * rest**3 + 2 * rest**2


def spring(progress: float, swings: float = 1.25) -> float:
    """From 1, swinging about 0 until it rests there."""
    return math.cos(math.tau * swings * progress) * (1 - progress) if 0 <= progress < 1 else 0


def lerp(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def with_alpha(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(colour[3] * phase(opacity, 0, 1))


def variation() -> Callable[[float, float], float]:
    """Gives numbers between two bounds, the same ones each time, and apart from any game's dice."""
    return Random(0).uniform
