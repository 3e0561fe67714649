"""Sprites for things that come and go in every frame: enemies, bars, shots and numbers."""

from typing import TYPE_CHECKING

import arcade

from game.ui.geometry import Area
from game.ui.textures import texture_of
from game.ui.theme import WHITE, Colour

if TYPE_CHECKING:
    from PIL import Image

    from game.ui.window import Window

_DIGIT_ADVANCE = 0.5


class Brush:
    """Paint the whole picture between `clear` and `draw`; later strokes lie on top.

    The sprites are pooled in one list, because removing from a SpriteList is linear.
    """

    def __init__(self, window: "Window") -> None:
        self._fit = window.fit
        self._textures = window.textures
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._sprites = self._list.sprite_list
        self._used = 0
        self._shown = 0

    def clear(self) -> None:
        self._used = 0

    def put(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour = WHITE,
        angle: float = 0,
    ) -> None:
        """Centred on x, y of the page. A negative width mirrors it; the angle is clockwise."""
        if self._used == len(self._sprites):
            self._list.append(arcade.Sprite(texture))
        sprite, fit = self._sprites[self._used], self._fit
        if self._used >= self._shown:
            sprite.visible = True
        self._used += 1
        if sprite.texture is not texture:
            sprite.texture = texture
        sprite.size = width * fit.scale, height * fit.scale
        sprite.position = fit.left + x * fit.scale, fit.top - y * fit.scale
        sprite.angle = angle
        sprite.color = colour

    def picture(self, name: str, x: float, y: float, size: float, colour: Colour = WHITE) -> None:
        self.put(self._textures.picture(name, size), x, y, size, size, colour)

    def fill(self, area: Area, colour: Colour) -> None:
        self.put(self._textures.white, *area.centre, area.width, area.height, colour)

    def number(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        advance = size * _DIGIT_ADVANCE
        left = x - advance * (len(text) - 1) / 2
        for index, character in enumerate(text):
            glyph = self._textures.glyph(character, size)
            self.put(glyph, left + index * advance, y, size, size, colour)

    def draw(self) -> None:
        for sprite in self._sprites[self._used : self._shown]:
            sprite.visible = False
        self._shown = self._used
        self._list.draw()


class Backdrop:
    """One large picture, with an atlas of its own so that it doesn't fill the shared one."""

    def __init__(self, window: "Window", image: "Image.Image", area: Area) -> None:
        atlas = arcade.DefaultTextureAtlas((image.width + 8, image.height + 8), ctx=window.ctx)
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        left, bottom, width, height = window.fit.pixels(area)
        sprite = arcade.Sprite(texture_of(image), 1, left + width / 2, bottom + height / 2)
        sprite.size = width, height
        self._list.append(sprite)

    def draw(self) -> None:
        self._list.draw(pixelated=True)  # it is made at its size, and this is the cheaper filter
