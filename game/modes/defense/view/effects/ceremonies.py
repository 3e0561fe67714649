"""The two shows that take the whole field: a top unit's summoning, and a boss's entrance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.graphics.easing import (
    ease_out_back,
    ease_out_cubic,
    lerp,
    phase,
    pulse,
    with_alpha,
)
from game.engine.graphics.flash import white_shape
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.modes.defense.view.field.actors import UNIT_SIZE
from game.modes.defense.view.field.ground import FIELD, Ground

_BLOOD = theme.colour("#d8232f")


@dataclass(frozen=True)
class Star:
    """Whom a card or a ceremony presents."""

    sprite: str
    name: str
    rank_name: str
    note: str
    colour: theme.Colour
    pips: int = 0


class Ceremony:
    seconds: float

    def __init__(self, ground: Ground, star: Star) -> None:
        self.age = 0.0
        self._ground = ground
        self._textures = ground.host.canvas.textures
        self._star = star

    def paint(self, brush: SpriteBatch) -> None:
        raise NotImplementedError

    def build_titles(self, layer: Layer) -> None:
        raise NotImplementedError

    def _shown(self, start: float, end: float) -> float:
        """1 between two ages, with a short fade at each."""
        return min(phase(self.age, start, start + 0.15), 1 - phase(self.age, end - 0.15, end))

    def _title(
        self, layer: Layer, text: str, at: Point, style: theme.TextStyle, colour: theme.Colour
    ) -> None:
        def fading() -> theme.Colour:
            return with_alpha(colour, self._titles_shown())

        layer.label(text, at, style, fading, "center", 2 * (FIELD.right - at[0]) - 40)

    def _titles_shown(self) -> float:
        raise NotImplementedError


class Summoning(Ceremony):
    """The ingredients whirl together, the unit bursts out of them, and it flies to its slot."""

    seconds = 2.8
    _BURSTS, _LEAVES = 0.75, 2.45
    _CENTRE = (FIELD.centre[0], FIELD.y + 220)
    _SIZE = 256

    def __init__(self, ground: Ground, star: Star, parts: Sequence[str], home: Point) -> None:
        super().__init__(ground, star)
        self._parts = parts[:8]
        self._home = home

    def _titles_shown(self) -> float:
        return self._shown(self._BURSTS + 0.15, self._LEAVES)

    def build_titles(self, layer: Layer) -> None:
        (x, y), star = self._CENTRE, self._star
        self._title(layer, star.rank_name, (x, y + 182), theme.HEADING, star.colour)
        self._title(layer, star.name, (x, y + 216), theme.TITLE, theme.PAPER)
        self._title(layer, star.note, (x, y + 252), theme.BODY, theme.PAPER)

    def paint(self, brush: SpriteBatch) -> None:
        brush.fill(FIELD, with_alpha(theme.VEIL, 0.9 * self._shown(0, self._LEAVES + 0.15)))
        if self.age < self._BURSTS:
            self._paint_whirl(brush, self.age / self._BURSTS)
        else:
            self._paint_glory(brush, self.age - self._BURSTS)
            self._paint_unit(brush, self.age - self._BURSTS)

    def _around(self, radius: float, turns: float) -> Point:
        x, y = self._CENTRE
        return x + radius * math.sin(math.tau * turns), y - radius * math.cos(math.tau * turns)

    def _paint_whirl(self, brush: SpriteBatch, progress: float) -> None:
        glow, drawn = self._textures.picture(effect("glow"), 128), progress**3
        brush.put(glow, *self._CENTRE, 420 * progress, 420 * progress, self._star.colour)
        for index, sprite in enumerate(self._parts):
            at = self._around(150 * (1 - drawn), index / len(self._parts) + 0.8 * progress**2)
            texture, size = self._textures.picture(sprite, 88), 110 * ease_out_back(4 * progress)
            brush.put(glow, *at, 1.6 * size, 1.6 * size, self._star.colour)
            brush.put(texture, *at, size * aspect(texture), size)
            light = with_alpha(theme.WHITE, 1.5 * drawn)
            brush.put(white_shape(texture), *at, size * aspect(texture), size, light)

    def _paint_glory(self, brush: SpriteBatch, age: float) -> None:
        star, picture, (x, y) = self._star, self._textures.picture, self._CENTRE
        shown = 1 - phase(self.age, self._LEAVES - 0.15, self._LEAVES + 0.1)
        rays, pip = picture(effect("rays"), 420), picture(effect("pip"), 32)
        for size, colour, turn in ((760, star.colour, 18), (520, theme.GOLD, -27)):
            side = size * ease_out_cubic(age / 0.4)
            brush.put(rays, x, y, side, side, with_alpha(colour, 0.85 * shown), turn * age)
        if age < 0.6:
            side, colour = 1000 * ease_out_cubic(age / 0.6), with_alpha(theme.WHITE, 1 - age / 0.6)
            brush.put(picture(effect("ripple"), 128), x, y, side, side, colour)
        for index in range(20):
            flown = ease_out_cubic(age / 1.5) * (230 + 55 * (index * 7 % 5))
            size, colour = 14 + 6 * (index % 3), with_alpha(theme.GOLD, 3 - 2 * age)
            brush.put(pip, *self._around(flown, index / 20), size, size, colour, 200 * age)
        plate = with_alpha(theme.NIGHT, 0.8 * self._titles_shown())
        brush.fill(Area(FIELD.x, y + 164, FIELD.width, 106), plate)
        for index in range(star.pips):
            side = 32 * ease_out_back((age - 0.25 - 0.11 * index) / 0.2)
            across = x + 34 * (index - (star.pips - 1) / 2)
            brush.put(pip, across, y + 146, side, side, with_alpha(theme.GOLD, shown))

    def _paint_unit(self, brush: SpriteBatch, age: float) -> None:
        gone = phase(self.age, self._LEAVES, self.seconds) ** 2
        at = lerp(self._CENTRE, self._ground.to_page(self._home), gone)
        size = self._SIZE * (0.4 + 0.6 * ease_out_back(age / 0.35))
        size += (UNIT_SIZE * self._ground.tile - size) * gone
        texture = self._textures.picture(self._star.sprite, self._SIZE)
        brush.put(texture, *at, size * aspect(texture), size)
        if age < 0.4:
            light = with_alpha(theme.WHITE, 2 - 5 * age)
            brush.put(white_shape(texture), *at, size * aspect(texture), size, light)


class Entrance(Ceremony):
    """A band opens across the field, and the boss strides through it."""

    seconds = 2.4
    _MIDDLE = FIELD.y + 190
    _BAND = 124
    _SIZE = 220

    def _titles_shown(self) -> float:
        return self._shown(0.3, self.seconds - 0.25)

    def build_titles(self, layer: Layer) -> None:
        x, star = FIELD.centre[0] + 130, self._star
        self._title(layer, star.rank_name, (x, self._MIDDLE - 22), theme.HEADING, star.colour)
        self._title(layer, star.name, (x, self._MIDDLE + 14), theme.TITLE, theme.PAPER)

    def paint(self, brush: SpriteBatch) -> None:
        age, picture, white = self.age, self._textures.picture, self._textures.white
        edges = with_alpha(_BLOOD, 0.75 * math.sqrt(pulse(age / self.seconds)))
        brush.put(picture(effect("vignette"), 128), *FIELD.centre, *FIELD[2:], edges)
        leaving = phase(age, self.seconds - 0.3, self.seconds) ** 2
        height = self._BAND * ease_out_cubic(age / 0.25) * (1 - leaving)
        brush.put(white, FIELD.centre[0], self._MIDDLE, FIELD.width, height, theme.VEIL)
        for side in (-1, 1):
            y = self._MIDDLE + side * height / 2
            brush.put(white, FIELD.centre[0], y, FIELD.width, height / 11, theme.INK)
            for dash in range(-1, int(FIELD.width) // 48 + 2):
                x = FIELD.x + 48 * dash + side * 70 * age % 48
                brush.put(white, x, y, 30, height / 18, _BLOOD)
        x = (
            FIELD.x
            - self._SIZE
            + 520 * ease_out_cubic(age / 0.45)
            + 22 * age
            + FIELD.width * leaving
        )
        y, frames = self._MIDDLE - 24, self._textures.frames(self._star.sprite, self._SIZE)
        brush.put(picture(effect("glow"), 128), x, y, 380, 320, _BLOOD)
        shade = round(255 * phase(age, 0.35, 0.6))  # it comes as a shadow
        frame = frames[int(5 * age) % len(frames)]
        brush.put(frame, x, y, self._SIZE * aspect(frame), self._SIZE, (shade, shade, shade, 255))
