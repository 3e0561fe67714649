"""The field's sparks, in pools of limited size, so that a barrage never crowds out a merge."""

import math
from copy import copy
from dataclasses import replace

import arcade

from game.engine.graphics.easing import variation
from game.engine.graphics.geometry import Point
from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.gui import theme
from game.modes.defense.view.effects.sparks import Burst, Number, Ripple, Sparks, Toss
from game.modes.defense.view.field.ground import Ground


class _SparkBatch(SpriteBatch):
    """Sparks are placed on the ground as it lay at first, and follow it as it scrolls and zooms."""

    def __init__(self, first: Ground, present: Ground) -> None:
        super().__init__(present.host.canvas)
        self._first, self._present = first, present
        self._zoom, self._shift = 1.0, (0.0, 0.0)

    def clear(self) -> None:
        super().clear()
        self._zoom = self._present.tile / self._first.tile
        self._shift = self._present.to_page(self._first.to_field((0, 0)))

    def put(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: theme.Colour = theme.WHITE,
        angle: float = 0,
    ) -> None:
        zoom, (left, top) = self._zoom, self._shift
        x, y = left + x * zoom, top + y * zoom
        super().put(texture, x, y, width * zoom, height * zoom, colour, angle)


class FieldEffects:
    """Its methods take places and sizes in tiles."""

    def __init__(self, present: Ground) -> None:
        self.ground = replace(present, camera=copy(present.camera))
        """The one on which sparks are placed."""
        self.under, self.over = (_SparkBatch(self.ground, present) for _ in range(2))
        self.screen_shake = ScreenShake(present.host.canvas)
        self.fallen = Sparks(30)
        self.hits = Sparks(70)
        self.numbers = Sparks(10)
        self.glows = Sparks(30)
        """They shine from behind the units."""
        self.highlights = Sparks(100)
        """What the player did, and what must not be missed."""
        self._host = present.host
        self._vary = variation()

    def update(self, seconds: float, speed: int) -> None:
        """The fight's sparks hurry with the game. All go on in a pause, so a merge sparkles."""
        for pool in (self.fallen, self.hits):
            pool.update(seconds * speed ** (1 / 3))
        for timed in (self.numbers, self.glows, self.highlights, self.screen_shake):
            timed.update(seconds)

    def paint(self) -> None:
        for pool in (self.glows, self.fallen):
            pool.paint(self.under)
        for pool in (self.hits, self.numbers, self.highlights):
            pool.paint(self.over)

    def burst(self, picture: str, at: Point, tiles: float, seconds: float = 0.3) -> Burst:
        size = tiles * self.ground.tile
        frames = self._host.canvas.textures.frames(picture, size)
        return Burst(frames, self.ground.to_page(at), size, seconds=seconds)

    def number(self, text: str, at: Point, colour: theme.Colour, size: float) -> Number:
        return Number(text, self.ground.to_page(at), size, colour)

    def count(self, text: str, at: Point, colour: theme.Colour, size: float) -> None:
        """A number of the fight, unless it would be written over another."""
        number = self.number(text, at, colour, size)
        for other in self.numbers.younger_than(0.5):
            if isinstance(other, Number) and math.dist(other.at, number.at) < 2 * size:
                return
        self.numbers.add(number)

    def ripple(self, at: Point, tiles: float, colour: theme.Colour, seconds: float) -> Ripple:
        ring = self._host.canvas.textures.picture(effect("ripple"), 128)
        return Ripple(ring, self.ground.to_page(at), tiles * self.ground.tile, colour, seconds)

    def scatter(
        self,
        picture: str,
        at: Point,
        count: int,
        reach: float,
        colour: theme.Colour = theme.WHITE,
        delay: float = 0,
    ) -> None:
        """Throws small things all round."""
        tile, vary, start = self.ground.tile, self._vary, self.ground.to_page(at)
        texture = self._host.canvas.textures.picture(picture, 0.36 * tile)
        for index in range(count if self._host.canvas.motion else 0):
            angle, far = math.tau * (index + vary(0, 1)) / count, reach * tile * vary(0.6, 1)
            end = start[0] + far * math.cos(angle), start[1] + 0.6 * far * math.sin(angle)
            size, height = tile * vary(0.22, 0.36), tile * vary(0.3, 0.7)
            self.highlights.add(Toss(texture, start, end, size, height, colour), delay)
