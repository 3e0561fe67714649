"""Paints words as the logo is painted: a lit face, a darker side below it, and a rim of ink."""

import math
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from game.engine.graphics.colours import NIGHT, Colour
from game.engine.korean import is_hangul
from game.engine.paths import RESOURCES

_ASCENT, _DESCENT = 1.0, 0.22  # in ems, like the three below
_CAPITALS = 0.76
_RIM, _SIDE = 0.06, 0.07
_LIGHT, _SHADE, _EMBER = (255, 252, 235), (255, 214, 160), (184, 104, 112)
"""A face begins near the first, and ends multiplied by the second. The third is for its side."""
_SIGNS = " .,:;·…!?'\"“”-—+/%()&\u2018\u2019\u2212\u2013\xd7"
_LETTERS = frozenset(_SIGNS + "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüý")


def can_letter(text: str) -> bool:
    return all(
        (each.isascii() and each.isalnum()) or each in _LETTERS or is_hangul(each) for each in text
    )


@cache
def _file() -> bytes:
    return (RESOURCES / "fonts" / "lettering.ttf").read_bytes()


@lru_cache(24)
def font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(BytesIO(_file()), pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(2048)
def advance(text: str, pixels: int) -> int:
    return round(font(pixels).getlength(text))


def origin(pixels: int) -> tuple[int, int]:
    """Where in a painted word its baseline begins."""
    margin = math.ceil(pixels * _RIM) + 1
    return margin, margin + round(pixels * _ASCENT)


def paint_word(text: str, pixels: int, colour: Colour) -> Image.Image:
    (left, baseline), rim = origin(pixels), max(1.0, pixels * _RIM)
    side = max(1, round(pixels * _SIDE))
    size = advance(text, pixels) + 2 * left, baseline + round(pixels * _DESCENT) + side + left

    def mask(stroke: float) -> Image.Image:
        image = Image.new("L", size)
        ImageDraw.Draw(image).text(
            (left, baseline), text, 255, font(pixels), "ls", stroke_width=stroke
        )
        return image

    face = mask(0)
    outline = mask(rim) if rim >= 1.5 else _widened(face)
    word, shape = Image.new("RGB", size, NIGHT[:3]), Image.new("L", size)
    for drop in range(side + 1):
        shape.paste(255, (0, drop), outline)
        # The gaps between Hangul's strokes are narrow, and a side would fill them.
        if drop and drop <= (side // 2 if any(map(is_hangul, text)) else side - (pixels < 26)):
            word.paste(_multiplied(colour, _EMBER), (0, drop), face)
    word.paste(_shading(pixels, size[1], colour).resize(size, Image.Resampling.NEAREST), mask=face)
    word.putalpha(shape)
    return word


def _widened(mask: Image.Image) -> Image.Image:
    """By a pixel all round, in a tenth of the time that FreeType takes to outline it."""
    for steps in (((-1, 0), (1, 0)), ((0, -1), (0, 1))):
        narrow, mask = mask, mask.copy()
        for step in steps:
            mask.paste(255, step, narrow)
    return mask


def _multiplied(colour: Colour, by: tuple[int, int, int]) -> tuple[int, ...]:
    return tuple(a * b // 255 for a, b in zip(colour, by, strict=False))


@lru_cache(32)
def _shading(pixels: int, height: int, colour: Colour) -> Image.Image:
    """One pixel wide."""
    middle = origin(pixels)[1] - pixels * _CAPITALS / 2
    rows = bytearray()
    for y in range(height):
        share = max(-1, min(1, (y - middle) / (pixels * _CAPITALS / 2)))
        end, share = (_LIGHT, -0.7 * share) if share < 0 else (_multiplied(colour, _SHADE), share)
        rows += bytes(round(a + (b - a) * share) for a, b in zip(colour, end, strict=False))
    return Image.frombytes("RGB", (1, height), bytes(rows))
