"""Paints a tile of any value, at the size at which it is shown."""

from collections.abc import Iterable

import arcade
from PIL import Image, ImageChops, ImageDraw, ImageFont

from game.engine.board.view.renderer import art
from game.engine.graphics.textures import Textures, texture_of
from game.modes.twenty48.schema import TileColour

_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
_TALLEST_DIGITS = 0.52
_WIDEST_NUMBER = 0.8
_FACE_CENTRE = 0.47


class TilePainter:
    def __init__(self, textures: Textures, colours: Iterable[TileColour]) -> None:
        self._textures = textures
        self._colours = sorted(colours, key=lambda colour: -colour.tile)
        self._painted: dict[tuple[int, float], arcade.Texture] = {}

    def texture(self, value: int, size: float) -> arcade.Texture:
        if (value, size) not in self._painted:
            self._painted[value, size] = texture_of(self._paint(value, self._textures.pixels(size)))
        return self._painted[value, size]

    def _paint(self, value: int, side: int) -> Image.Image:
        colour = next((c for c in self._colours if c.tile <= value), self._colours[-1])
        blank = self._textures.image(art("tile")).resize((side, side), Image.Resampling.LANCZOS)
        image = ImageChops.multiply(blank, Image.new("RGBA", blank.size, colour.face))
        font = ImageFont.truetype(arcade.resources.resolve(_FONT), side * _TALLEST_DIGITS)
        shrink = min(1, side * _WIDEST_NUMBER / font.getlength(str(value)))
        font = font.font_variant(size=max(1, font.size * shrink))
        at = (side / 2, side * _FACE_CENTRE)
        ImageDraw.Draw(image).text(at, str(value), colour.digits, font, anchor="mm")
        return image
