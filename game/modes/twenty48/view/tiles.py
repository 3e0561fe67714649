"""Paints a tile of any value, at the size at which it is shown."""

import arcade
from PIL import Image, ImageChops, ImageDraw

from game.engine.board.view.renderer import art
from game.engine.graphics import lettering
from game.engine.graphics.textures import Textures
from game.modes.twenty48.puzzles.rules import SpotRules
from game.modes.twenty48.rules import Twenty48Rules

_TALLEST_DIGITS = 0.4
_WIDEST_NUMBER = 0.8
_NARROWEST = 0.68
"""A long number's digits are narrowed to this share of their width before they get shorter."""
_FACE_CENTRE = 0.47
_DRAWN_SIZE = 160


def _number(value: int, side: int) -> Image.Image:
    """A mask of the logo's digits. They have no rim, which would clog a small tile's."""
    font, text = lettering.font(_DRAWN_SIZE), str(value)
    left, top, right, bottom = map(int, font.getbbox(text))
    drawn = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(drawn).text((-left, -top), text, 255, font)
    aspect = drawn.width / drawn.height
    width = min(side * _WIDEST_NUMBER, side * _TALLEST_DIGITS * aspect)
    narrowing = max(_NARROWEST, (width / (side * _TALLEST_DIGITS * aspect)) ** 0.6)
    size = max(1, round(width)), max(1, round(width / aspect / narrowing))
    return drawn.resize(size, Image.Resampling.LANCZOS)


def tile_texture(
    textures: Textures, rules: Twenty48Rules | SpotRules, value: int, size: int
) -> arcade.Texture:
    colours = sorted(rules.tile_colours.values(), key=lambda colour: -colour.tile)
    colour = next((each for each in colours if each.tile <= value), colours[-1])

    def paint() -> Image.Image:
        side = textures.pixels(size)
        blank = textures.image(art("tile")).resize((side, side), Image.Resampling.LANCZOS)
        image = ImageChops.multiply(blank, Image.new("RGBA", blank.size, colour.face))
        number = _number(value, side)
        at = (side - number.width) // 2, round(side * _FACE_CENTRE - number.height / 2)
        image.paste(colour.digits, at, number)
        return image

    return textures.painted(("tile", value, size, colour.face, colour.digits), paint)
