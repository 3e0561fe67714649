"""Cuts a frame out of a decoded picture, and scales it to the size at which it is shown."""

import math
from collections.abc import Sequence

from PIL import Image

from game.engine.content.sprites.layout import Cutting, Layout
from game.engine.pictures.decoding import Page, Size

_TALLEST, _WIDEST = 1024, 2048
_MOST_PIXELS = 8_000_000  # for one sprite, so that it leaves room in the atlas
_LARGEST_PIXEL_ART = 64


def shown_size(layout: Layout, pixels_high: int) -> Size:
    width, height = layout.cutting.size
    count = len(set[int]().union(*layout.clips.values())) or layout.count
    tall = min(pixels_high, _TALLEST)
    wide = min(_WIDEST, tall * width / height)
    shrink = min(1, math.sqrt(_MOST_PIXELS / (count * wide * tall)))
    return max(1, round(wide * shrink)), max(1, round(tall * shrink))


def cut_frame(pages: Sequence[Page], cutting: Cutting, frame: int) -> Image.Image:
    whole, (width, height) = pages[0].image, cutting.size
    if cutting.cels:
        image, cel = Image.new("RGBA", cutting.size), cutting.cels[frame]
        image.paste(whole.crop(cel.box), cel.offset)
        return image
    if cutting.columns:
        row, column = divmod(frame, cutting.columns)
        return whole.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    return pages[frame % len(pages)].image


def scaled(image: Image.Image, size: Size) -> Image.Image:
    is_pixel_art = size[1] >= 2 * image.height and image.height <= _LARGEST_PIXEL_ART
    resample = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
    return image.resize(size, resample)
