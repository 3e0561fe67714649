"""The two cutscenes that take the whole field: a top unit's summoning, and a boss's entrance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import arcade

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics import easing
from game.engine.graphics.easing import ease_out_back, ease_out_cubic, phase, with_alpha
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect, fitted, white_shape
from game.engine.gui import Layer, theme
from game.modes.defense.view.field.defenders import UNIT_SIZE, WIDEST_UNIT
from game.modes.defense.view.field.ground import ABOVE_FEET, FIELD, Ground

_RED = theme.colour("#d8232f")


@dataclass(frozen=True)
class Portrait:
    """Whom a card or a cutscene presents."""

    sprite: Sprite
    name: str
    heading: str
    note: str
    colour: theme.Colour
    stars: int = 0


class Cutscene:
    seconds: float
    titles_between: tuple[float, float]

    def __init__(self, ground: Ground, portrait: Portrait) -> None:
        self.age = 0.0
        self._camera = ground.camera
        self._textures = ground.canvas.textures
        self._portrait = portrait

    def paint(self, batch: SpriteBatch) -> None:
        raise NotImplementedError

    def build_titles(self, layer: Layer) -> None:
        raise NotImplementedError

    def _opacity(self, start: float, end: float) -> float:
        """1 between two ages, with a short fade at each."""
        return min(phase(self.age, start, start + 0.15), 1 - phase(self.age, end - 0.15, end))

    def _title(
        self, layer: Layer, text: str, at: Point, style: theme.TextStyle, colour: theme.Colour
    ) -> None:
        def fading() -> theme.Colour:
            return with_alpha(colour, self._opacity(*self.titles_between))

        layer.label(text, at, style, fading, "center", 2 * (FIELD.right - at[0]) - 40)


class SummonCutscene(Cutscene):
    """The ingredients whirl together, the unit bursts out of them, and it flies to its slot."""

    seconds = 2.8
    _BURSTS, _LEAVES = 0.75, 2.45
    titles_between = _BURSTS + 0.15, _LEAVES
    _CENTRE = (FIELD.centre[0], FIELD.y + 220)
    _SIZE = 256

    def __init__(
        self, ground: Ground, portrait: Portrait, parts: Sequence[Sprite], home: Point
    ) -> None:
        super().__init__(ground, portrait)
        self._parts = parts[:8]
        self._home = home

    def build_titles(self, layer: Layer) -> None:
        (x, y), portrait = self._CENTRE, self._portrait
        self._title(layer, portrait.heading, (x, y + 182), theme.HEADING, portrait.colour)
        self._title(layer, portrait.name, (x, y + 216), theme.TITLE, theme.PAPER)
        self._title(layer, portrait.note, (x, y + 252), theme.BODY, theme.PAPER)

    def paint(self, batch: SpriteBatch) -> None:
        batch.fill(FIELD, with_alpha(theme.VEIL, 0.9 * self._opacity(0, self._LEAVES + 0.15)))
        if self.age < self._BURSTS:
            self._paint_whirl(batch, self.age / self._BURSTS)
        else:
            self._paint_rays(batch, self.age - self._BURSTS)
            self._paint_unit(batch, self.age - self._BURSTS)

    def _around(self, radius: float, turns: float) -> Point:
        x, y = self._CENTRE
        return x + radius * math.sin(math.tau * turns), y - radius * math.cos(math.tau * turns)

    def _paint_whirl(self, batch: SpriteBatch, progress: float) -> None:
        glow, drawn = self._textures.picture(effect("glow"), 128), progress**3
        batch.put(glow, *self._CENTRE, 420 * progress, 420 * progress, self._portrait.colour)
        for index, sprite in enumerate(self._parts):
            at = self._around(150 * (1 - drawn), index / len(self._parts) + 0.8 * progress**2)
            texture, size = self._textures.picture(sprite, 88), 110 * ease_out_back(4 * progress)
            batch.put(glow, *at, 1.6 * size, 1.6 * size, self._portrait.colour)
            _paint_figure(batch, texture, at, size, whiteness=1.5 * drawn)

    def _paint_rays(self, batch: SpriteBatch, age: float) -> None:
        portrait, picture, (x, y) = self._portrait, self._textures.picture, self._CENTRE
        shown = 1 - phase(self.age, self._LEAVES - 0.15, self._LEAVES + 0.1)
        rays, pip = picture(effect("rays"), 420), picture(effect("pip"), 32)
        for size, colour, turn in ((760, portrait.colour, 18), (520, theme.GOLD, -27)):
            side = size * ease_out_cubic(age / 0.4)
            batch.put(rays, x, y, side, side, with_alpha(colour, 0.85 * shown), turn * age)
        if age < 0.6:
            side, colour = 1000 * ease_out_cubic(age / 0.6), with_alpha(theme.WHITE, 1 - age / 0.6)
            batch.put(picture(effect("ripple"), 128), x, y, side, side, colour)
        for index in range(20):
            flown = ease_out_cubic(age / 1.5) * (230 + 55 * (index * 7 % 5))
            size, colour = 14 + 6 * (index % 3), with_alpha(theme.GOLD, 3 - 2 * age)
            batch.put(pip, *self._around(flown, index / 20), size, size, colour, 200 * age)
        plate = with_alpha(theme.NIGHT, 0.8 * self._opacity(*self.titles_between))
        batch.fill(Area(FIELD.x, y + 164, FIELD.width, 106), plate)
        pitch = min(34, 0.9 * FIELD.width / max(1, portrait.stars))
        for index in range(portrait.stars):
            side = 32 * ease_out_back((age - 0.25 - 0.11 * index) / 0.2)
            across = x + pitch * (index - (portrait.stars - 1) / 2)
            batch.put(pip, across, y + 146, side, side, with_alpha(theme.GOLD, shown))

    def _paint_unit(self, batch: SpriteBatch, age: float) -> None:
        gone = phase(self.age, self._LEAVES, self.seconds) ** 2
        at = easing.lerp(self._CENTRE, self._camera.to_page(self._home), gone)
        size = self._SIZE * (0.4 + 0.6 * ease_out_back(age / 0.35))
        size += (UNIT_SIZE * self._camera.tile - size) * gone
        texture = self._textures.picture(self._portrait.sprite, self._SIZE)
        _paint_figure(batch, texture, at, size, whiteness=2 - 5 * age)


def _paint_figure(
    batch: SpriteBatch, texture: arcade.Texture, at: Point, size: float, whiteness: float
) -> None:
    size *= min(1, WIDEST_UNIT / aspect(texture))
    width, flash = size * aspect(texture), with_alpha(theme.WHITE, whiteness)
    batch.put(texture, *at, width, size)
    batch.put(white_shape(texture), *at, width, size, flash)


class BossCutscene(Cutscene):
    """A band opens across the field, and the boss strides through it."""

    seconds = 2.4
    titles_between = 0.3, seconds - 0.25
    _MIDDLE = FIELD.y + 190
    _BAND = 124
    _SIZE = 220

    def build_titles(self, layer: Layer) -> None:
        x, portrait = FIELD.centre[0] + 130, self._portrait
        self._title(layer, portrait.heading, (x, self._MIDDLE - 22), theme.HEADING, portrait.colour)
        self._title(layer, portrait.name, (x, self._MIDDLE + 14), theme.TITLE, theme.PAPER)

    def paint(self, batch: SpriteBatch) -> None:
        age, picture, white = self.age, self._textures.picture, self._textures.white
        edges = with_alpha(_RED, 0.75 * math.sqrt(easing.pulse(age / self.seconds)))
        batch.put(picture(effect("vignette"), 128), *FIELD.centre, *FIELD[2:], edges)
        leaving = phase(age, self.seconds - 0.3, self.seconds) ** 2
        height = self._BAND * ease_out_cubic(age / 0.25) * (1 - leaving)
        batch.put(white, FIELD.centre[0], self._MIDDLE, FIELD.width, height, theme.VEIL)
        for side in (-1, 1):
            y = self._MIDDLE + side * height / 2
            batch.put(white, FIELD.centre[0], y, FIELD.width, height / 11, theme.INK)
            for dash in range(-1, int(FIELD.width) // 48 + 2):
                x = FIELD.x + 48 * dash + side * 70 * age % 48
                batch.put(white, x, y, 30, height / 18, _RED)
        walked = 520 * ease_out_cubic(age / 0.45) + 22 * age + FIELD.width * leaving
        x = FIELD.x - self._SIZE + walked
        y, clips = self._MIDDLE - 24, self._textures.animation(self._portrait.sprite, self._SIZE)
        batch.put(picture(effect("glow"), 128), x, y, 380, 320, _RED)
        shade = round(255 * phase(age, 0.35, 0.6))  # it comes as a shadow
        frame = clips.clip("walk").looped(age / 2 if clips.is_strip else age)
        width, height = fitted(clips.aspect, 1.5 * self._SIZE, self._SIZE)
        y -= ABOVE_FEET * height * (clips.scale - 1)
        batch.put(
            frame, x, y, width * clips.scale, height * clips.scale, (shade, shade, shade, 255)
        )
