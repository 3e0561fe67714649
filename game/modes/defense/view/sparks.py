"""Short-lived pictures on the field: bursts, rays, numbers and units flying together."""

import math
from collections import deque
from dataclasses import dataclass
from typing import Protocol

import arcade

from game.ui.brush import Brush
from game.ui.geometry import Point
from game.ui.theme import WHITE, Colour

MAX_SPARKS = 160


class Spark(Protocol):
    @property
    def seconds(self) -> float: ...

    def paint(self, brush: Brush, progress: float) -> None: ...


def _faded(colour: Colour, progress: float) -> Colour:
    return (*colour[:3], round(255 * min(1, 2.5 * (1 - progress))))


@dataclass
class Burst:
    frames: list[arcade.Texture]
    at: Point
    size: float
    colour: Colour = WHITE
    seconds: float = 0.3

    def paint(self, brush: Brush, progress: float) -> None:
        frame = self.frames[int(progress * len(self.frames))]
        brush.put(frame, *self.at, self.size, self.size, self.colour)


@dataclass
class Halo:
    texture: arcade.Texture
    at: Point
    size: float
    colour: Colour
    seconds: float = 0.9

    def paint(self, brush: Brush, progress: float) -> None:
        size = self.size * (0.4 + 0.6 * math.sqrt(progress))
        brush.put(self.texture, *self.at, size, size, _faded(self.colour, progress), 60 * progress)


@dataclass
class Ray:
    texture: arcade.Texture
    start: Point
    end: Point
    width: float
    seconds: float = 0.2

    def paint(self, brush: Brush, progress: float) -> None:
        across, down = self.end[0] - self.start[0], self.end[1] - self.start[1]
        x, y = self.start[0] + across / 2, self.start[1] + down / 2
        length, angle = math.hypot(across, down), math.degrees(math.atan2(down, across))
        width = self.width * (1 - 0.5 * progress)
        brush.put(self.texture, x, y, length, width, _faded(WHITE, progress), angle)


@dataclass
class Flight:
    texture: arcade.Texture
    start: Point
    end: Point
    size: float
    colour: Colour = WHITE
    seconds: float = 0.25

    def paint(self, brush: Brush, progress: float) -> None:
        x, y = (
            a + (b - a) * progress * progress for a, b in zip(self.start, self.end, strict=True)
        )
        brush.put(self.texture, x, y, self.size, self.size, _faded(self.colour, progress * 0.8))


@dataclass
class Number:
    text: str
    at: Point
    size: float
    colour: Colour
    seconds: float = 0.8

    def paint(self, brush: Brush, progress: float) -> None:
        y = self.at[1] - 12 - 26 * math.sqrt(progress)
        brush.number(self.text, self.at[0], y, self.size, _faded(self.colour, progress))


class Sparks:
    """They run on real time, so a merge still sparkles while the game is paused."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._live: deque[tuple[float, Spark]] = deque(maxlen=MAX_SPARKS)

    def add(self, spark: Spark) -> None:
        self._live.append((self._clock, spark))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        alive = (row for row in self._live if self._clock - row[0] < row[1].seconds)
        self._live = deque(alive, maxlen=MAX_SPARKS)

    def paint(self, brush: Brush) -> None:
        for born, spark in self._live:
            spark.paint(brush, (self._clock - born) / spark.seconds)
