"""Short-lived pictures on the field: bursts, rays, numbers, the fallen and flying things."""

import math
from dataclasses import dataclass
from typing import Protocol

import arcade

from game.engine.graphics.easing import (
    ease_out_back,
    ease_out_cubic,
    lerp,
    phase,
    pulse,
    with_alpha,
)
from game.engine.graphics.flash import white_shape
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.gui.theme import WHITE, Colour


class Spark(Protocol):
    @property
    def seconds(self) -> float: ...

    def paint(self, brush: SpriteBatch, progress: float) -> None: ...


def _faded(colour: Colour, progress: float) -> Colour:
    return colour if progress < 0.6 else with_alpha(colour, 2.5 * (1 - progress))


@dataclass
class Burst:
    frames: list[arcade.Texture]
    at: Point
    size: float
    colour: Colour = WHITE
    seconds: float = 0.3

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        frame = self.frames[int(progress * len(self.frames))]
        brush.put(frame, *self.at, self.size, self.size, self.colour)


@dataclass
class Halo:
    texture: arcade.Texture
    at: Point
    size: float
    colour: Colour
    seconds: float = 0.9

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        size = self.size * (0.4 + 0.6 * math.sqrt(progress))
        brush.put(self.texture, *self.at, size, size, _faded(self.colour, progress), 60 * progress)


@dataclass
class Ripple:
    """A ring that spreads over the ground."""

    texture: arcade.Texture
    at: Point
    size: float
    colour: Colour
    seconds: float

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        size = self.size * (0.3 + 0.7 * ease_out_cubic(progress))
        brush.put(
            self.texture, *self.at, size, size * 0.6, with_alpha(self.colour, 2 - 2 * progress)
        )


@dataclass
class Ray:
    texture: arcade.Texture
    start: Point
    end: Point
    width: float
    seconds: float = 0.2

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        across, down = self.end[0] - self.start[0], self.end[1] - self.start[1]
        x, y = self.start[0] + across / 2, self.start[1] + down / 2
        length, angle = math.hypot(across, down), math.degrees(math.atan2(down, across))
        width = self.width * (1 - 0.5 * progress)
        brush.put(self.texture, x, y, length, width, _faded(WHITE, progress), angle)


@dataclass
class Pillar:
    """A shaft of light that stands on a spot, and narrows to nothing."""

    texture: arcade.Texture
    foot: Point
    width: float
    colour: Colour
    seconds: float = 0.6

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        (x, y), width, height = self.foot, self.width * (1 - progress**2), 3.5 * self.width
        brush.put(self.texture, x, y - height / 2, width, height, self.colour)
        brush.put(self.texture, x, y - height / 2, width * 0.5, height)


@dataclass
class Flight:
    texture: arcade.Texture
    start: Point
    end: Point
    size: float
    colour: Colour = WHITE
    seconds: float = 0.25

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        at = lerp(self.start, self.end, progress * progress)
        brush.put(self.texture, *at, self.size, self.size, _faded(self.colour, progress * 0.8))


@dataclass
class Toss:
    """Something thrown up, which spins and comes down at `end`."""

    texture: arcade.Texture
    start: Point
    end: Point
    size: float
    height: float
    colour: Colour = WHITE
    seconds: float = 0.55

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        x, y = lerp(self.start, self.end, ease_out_cubic(progress * 0.8) / ease_out_cubic(0.8))
        y -= 4 * self.height * progress * (1 - progress)
        turn = math.copysign(300 * progress, self.end[0] - self.start[0])
        brush.put(self.texture, x, y, self.size, self.size, _faded(self.colour, progress), turn)


@dataclass
class Fall:
    """An enemy is knocked off its feet, lands on its back and fades. Without motion it fades."""

    texture: arcade.Texture
    at: Point
    size: float
    facing: int
    motion: float
    seconds: float = 0.7

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        flown, size = phase(progress, 0.08, 0.55) * self.motion, self.size
        x = self.at[0] - self.facing * 0.45 * size * flown
        y = self.at[1] + size * (0.14 * flown - 0.42 * pulse(flown))
        size *= 1 + self.motion * (0.15 * (1 - flown) - 0.45 * phase(progress, 0.7, 1))
        angle, shade = -self.facing * 100 * flown, round(255 - 110 * phase(progress, 0.2, 0.6))
        colour = with_alpha((shade, shade, shade, 255), (4 if self.motion else 1) * (1 - progress))
        brush.put(self.texture, x, y, size * self.facing, size, colour, angle)
        if self.motion and progress < 0.2:
            flash = with_alpha(WHITE, 2 - 10 * progress)
            brush.put(white_shape(self.texture), x, y, size * self.facing, size, flash, angle)


@dataclass
class Rise:
    texture: arcade.Texture
    at: Point
    size: float
    seconds: float = 0.7

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        size, y = (
            self.size * ease_out_back(0.1 + 4 * progress),
            self.at[1] - 1.4 * self.size * progress,
        )
        brush.put(self.texture, self.at[0], y, size, size, _faded(WHITE, progress))


@dataclass
class Number:
    text: str
    at: Point
    size: float
    colour: Colour
    seconds: float = 0.8

    def paint(self, brush: SpriteBatch, progress: float) -> None:
        y = self.at[1] - 12 - 26 * math.sqrt(progress)
        brush.number(self.text, self.at[0], y, self.size, _faded(self.colour, progress))


class Sparks:
    """At most `most` at once. Further ones are dropped, so that those shown play to their end."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._clock = 0.0
        self._live: list[tuple[float, Spark]] = []

    @property
    def full(self) -> bool:
        return len(self._live) >= self._most

    def add(self, spark: Spark, delay: float = 0) -> None:
        if not self.full:
            self._live.append((self._clock + delay, spark))

    def younger_than(self, seconds: float) -> list[Spark]:
        return [spark for born, spark in self._live if self._clock - born < seconds]

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._live = [row for row in self._live if self._clock - row[0] < row[1].seconds]

    def paint(self, brush: SpriteBatch) -> None:
        for born, spark in self._live:
            if born <= self._clock:
                spark.paint(brush, (self._clock - born) / spark.seconds)
