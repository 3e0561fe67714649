"""The pieces that a result is made of. They come in one after another, unless motion is off."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import arcade

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.easing import ease_out_back, phase, pulse, with_alpha
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.graphics.textures import effect, fitted, icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column
from game.engine.gui.parts import AnyLabel, Lettering

BANNER = Area(280, 4, 720, 180)
_BANNER_TEXT = theme.TextStyle(48, lettered=True)
_DAWN, _MOONLIGHT = theme.colour("#ffb454"), theme.colour("#6f7fd8")
_SILVER, _DUSK = theme.colour("#dfe3ff"), theme.colour("#b9b6dc")
_CONFETTI = tuple(map(theme.colour, ("#ffd25e", "#ef6a4a", "#5fc0e8", "#f6efe0", "#6fd49a")))
_FLAKES, _MOST_MARCHERS, _POP_SECONDS = 44, 9, 0.35


class Figure(NamedTuple):
    number: str
    caption: str
    colour: theme.Colour = theme.PAPER


@dataclass(frozen=True)
class Ceremony:
    layer: Layer
    age: Callable[[], float]
    is_won: bool
    """A victory has sunrays and confetti. Any other end has moonlight and a little snow."""

    def _since(self, delay: float, seconds: float = _POP_SECONDS) -> float:
        return phase(self.age(), delay, delay + seconds) if self.layer.canvas.motion else 1

    def _animate(self, delay: float, show: Callable[[float], None]) -> None:
        """Gives `show` a scale that grows to 1."""
        shown = -1.0

        def refresh() -> None:
            nonlocal shown
            if shown != 1:
                shown = self._since(delay)
                show(max(0.001, ease_out_back(shown)))

        self.layer.each_frame(refresh)

    def pop(self, part: arcade.Sprite | AnyLabel, delay: float) -> None:
        if isinstance(part, Lettering):
            self._animate(delay, part.zoom)
        elif isinstance(part, arcade.Sprite):
            wide, tall = part.width, part.height
            self._animate(delay, lambda scale: setattr(part, "size", (wide * scale, tall * scale)))

    def sky(self, centre: Point) -> None:
        """It goes first, since it lies under the rest."""
        layer, textures = self.layer, self.layer.canvas.textures
        layer.fill(layer.canvas.whole_area, with_alpha(theme.NIGHT, 0.8))
        around = Area(*centre, 0, 0)
        glow = layer.stretched(textures.picture(effect("glow"), 128), around.centred(1500, 900))
        rays = self.is_won and layer.stretched(
            textures.picture(effect("rays"), 420), around.centred(980, 980)
        )
        flakes = [self._flake(n) for n in range(_FLAKES if self.is_won else _FLAKES // 2)]

        def shine() -> None:
            time, risen = self.age() * layer.canvas.motion, self._since(0, 1)
            glow.color = with_alpha(_DAWN if self.is_won else _MOONLIGHT, 0.5 * risen)
            if rays:
                rays.color, rays.angle = with_alpha(theme.GOLD, 0.32 * risen), 5 * time
            for n, flake in enumerate(flakes):
                fallen = (n * n * 0.137 + time * (3 + n % 4) * (0.02 if rays else 0.008)) % 1
                across = PAGE.width * (n * 0.618 % 1) + 16 * math.sin(time + n)
                flake.position = layer.canvas.fit.to_window((across, PAGE.height * fallen))
                flake.angle = 47 * n + time * (90 - 45 * (n % 5))
                flake.alpha = round((230 if rays else 130) * risen * min(1, 2 * pulse(fallen)))

        layer.each_frame(shine)

    def _flake(self, n: int) -> arcade.Sprite:
        if self.is_won:
            return self.layer.fill(Area(0, 0, 10 + 2 * (n % 3), 6), _CONFETTI[n % len(_CONFETTI)])
        return self.layer.picture(effect("glow"), (0, 0), 10 + 4 * (n % 3))

    def banner(self, title: str, top: float = BANNER.y) -> None:
        area, name = BANNER._replace(y=top), "banner_won" if self.is_won else "banner_lost"
        self.layer.stretched(self.layer.canvas.textures.scene(name, *area[2:]), area)
        colour, board = theme.GOLD if self.is_won else _SILVER, area.padded(112, 92, 112, 16)
        label = self.layer.text(board, title, _BANNER_TEXT, colour, "center")
        if self.is_won:
            self.pop(label, 0)

    def stars(self, centre: Point, earned: int) -> None:
        """Three places, of which the middle one is the largest."""
        for index, side in enumerate((-1, 0, 1)):
            at, size = (centre[0] + 96 * side, centre[1] + 6 * abs(side)), 76 if side else 96
            self.layer.picture(icon("star_empty"), at, size - 6).angle = 12 * side
            if index < earned:
                star = self.layer.picture(icon("star"), at, size)
                star.angle = 12 * side
                self.pop(star, 0.3 + 0.25 * index)

    def parade(self, ground: Point, pictures: Sequence[Sprite], tallest: float) -> None:
        """The first stands in the middle, and the others on both sides of it."""
        layer, pictures = self.layer, pictures[:_MOST_MARCHERS]
        textures = layer.canvas.textures
        shadow = textures.picture(effect("shadow"), 64)
        middle = ground[0] + (len(pictures) % 2 == 0) * 0.33 * tallest
        for place, picture in reversed(list(enumerate(pictures))):
            step, side = (place + 1) // 2, -1 if place % 2 else 1
            size = round(tallest * (0.84 - 0.06 * step if place else 1))
            x = middle + side * tallest * (0.12 + 0.62 * step - 0.02 * step * step) * bool(place)
            feet = Area(x, ground[1] - 0.06 * size, 0, 0)
            layer.stretched(shadow, feet.centred(0.8 * size, 0.24 * size)).alpha = 140
            width, height = textures.layout(textures.on_cards(picture)).cutting.size
            shown_height = fitted(width / height, size, size)[1]
            sprite = layer.picture(picture, (x, ground[1] - shown_height / 2), size)
            if self.is_won:
                self.pop(sprite, 0.1 + 0.08 * place)
                self._cheer(sprite, place)
            else:
                sprite.color = _DUSK

    def _cheer(self, sprite: arcade.Sprite, place: int) -> None:
        rest, canvas = sprite.center_y, self.layer.canvas

        def hop() -> None:
            height = pulse((self.age() * 2.4 + place * 1.7) % 5) * canvas.motion
            sprite.center_y = rest + 12 * height * canvas.fit.scale

        self.layer.each_frame(hop)

    def plaque(self, area: Area) -> None:
        self.layer.box(area, theme.HONOUR if self.is_won else theme.PANEL)

    def figures(self, area: Area, figures: Sequence[Figure]) -> None:
        for index, cell in enumerate(area.columns(len(figures), 16)):
            (number, caption, colour), (upper, lower) = figures[index], column(cell, FILL, 20)
            if index:
                rule = Area(cell.x - 9, cell.y + 8, 2, cell.height - 14)
                self.layer.fill(rule, theme.WELL.border)
            label = self.layer.text(upper, number, theme.FIGURE, colour, "center")
            self.layer.text(lower, caption, theme.BODY, theme.MUTED, "center")
            if self.is_won:
                self.pop(label, 0.25 + 0.1 * index)
