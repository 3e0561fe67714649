"""Paints a tile of any value, at the size at which it is shown."""

import arcade
from PIL import Image, ImageChops, ImageDraw, ImageFont

from game.engine.board.view.renderer import art
from game.engine.graphics.textures import Textures
from game.modes.twenty48.puzzles.rules import SpotRules
from game.modes.twenty48.rules import Twenty48Rules

_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
_TALLEST_DIGITS = 0.52
_WIDEST_NUMBER = 0.8
_FACE_CENTRE = 0.47


def tile_texture(
    textures: Textures, rules: Twenty48Rules | SpotRules, value: int, size: int
) -> arcade.Texture:
    colours = sorted(rules.tile_colours.values(), key=lambda colour: -colour.tile)
    colour = next((each for each in colours if each.tile <= value), colours[-1])

    def paint() -> Image.Image:
        side = textures.pixels(size)
        blank = textures.image(art("tile")).resize((side, side), Image.Resampling.LANCZOS)
        image = ImageChops.multiply(blank, Image.new("RGBA", blank.size, colour.face))
        font = ImageFont.truetype(arcade.resources.resolve(_FONT), side * _TALLEST_DIGITS)
        shrink = min(1, side * _WIDEST_NUMBER / font.getlength(str(value)))
        font = font.font_variant(size=max(1, font.size * shrink))
        at = (side / 2, side * _FACE_CENTRE)
        ImageDraw.Draw(image).text(at, str(value), colour.digits, font, anchor="mm")
        return image

    return textures.painted(("tile", value, size, colour.face, colour.digits), paint)
