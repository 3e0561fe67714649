"""Paints a map's draw list, for both `madang render-map` and the window."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from PIL import Image, ImageChops

from game.engine.pictures.decoding import decode_picture
from game.engine.problems import DataError
from game.engine.tiled.model import WHITE, Sheet, Stamp, TiledMap

Pair = tuple[int, int]
"""A position or a size, in pixels."""
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_Op = Image.Transpose
_QUARTER_TURNS = {90.0: _Op.ROTATE_270, 180.0: _Op.ROTATE_180, 270.0: _Op.ROTATE_90}
# A larger stamp is not cached: only the requested part of it is painted.
_MAX_CACHED_PIXELS = 512 * 512
_MAX_CACHED_PICTURES = 4096


def paint_map(tiled_map: TiledMap, width: int, height: int) -> Image.Image:
    """Paints the whole map at this size, on a transparent canvas."""
    canvas = Image.new("RGBA", (width, height))
    Painter(tiled_map, canvas.size, TileImages()).paint(canvas, (0, 0), tiled_map.draw_list)
    return canvas


def _read_sheet(sheet: Sheet) -> Image.Image:
    if not (image := decode_picture(sheet.path)):
        raise DataError.at(sheet.path, "the picture is damaged; export it again")
    if sheet.transparent:
        colour_key = Image.new("RGBA", image.size, sheet.transparent)
        red, green, blue, _ = ImageChops.difference(image, colour_key).split()
        difference = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        mask = difference.point([0] + [255] * 255)
        image.putalpha(ImageChops.darker(image.getchannel("A"), mask))
    return image


class TileImages:
    """Caches each stamp's picture, flipped and tinted but not yet scaled."""

    def __init__(self) -> None:
        self._sheet = cache(_read_sheet)
        self.picture = lru_cache(_MAX_CACHED_PICTURES)(self._picture)

    def _picture(self, stamp: Stamp) -> Image.Image:
        left, top, width, height = stamp.tile.box
        image = self._sheet(stamp.tile.sheet).crop((left, top, left + width, top + height))
        for flip, turn in (
            (stamp.flip_diagonal, _Op.TRANSPOSE),
            (stamp.flip_x, _Op.FLIP_LEFT_RIGHT),
            (stamp.flip_y, _Op.FLIP_TOP_BOTTOM),
            (stamp.rotation in _QUARTER_TURNS, _QUARTER_TURNS.get(stamp.rotation)),
        ):
            image = image.transpose(turn) if flip and turn is not None else image
        if stamp.tint == WHITE and stamp.opacity == 1:
            return image
        factors = (*stamp.tint[:3], stamp.tint[3] * stamp.opacity)
        return image.point([round(n * factor / 255) for factor in factors for n in range(256)])


class Painter:
    """Paints any part of a map at one scale."""

    def __init__(self, tiled_map: TiledMap, size: Pair, images: TileImages) -> None:
        self._scale_x, self._scale_y = size[0] / tiled_map.size[0], size[1] / tiled_map.size[1]
        self._is_full_size = size == tiled_map.size
        self._images = images
        self._cached_resize = lru_cache(_MAX_CACHED_PICTURES)(self._resize)

    def box(self, stamp: Stamp) -> Box:
        # Both edges are rounded, rather than the size, so that neighbours meet without a seam.
        left, top, right, bottom = stamp.bounds()
        scale_x, scale_y, floor = self._scale_x, self._scale_y, math.floor
        return (
            floor(left * scale_x + 0.5),
            floor(top * scale_y + 0.5),
            floor(right * scale_x + 0.5),
            floor(bottom * scale_y + 0.5),
        )

    def paint(
        self, canvas: Image.Image, corner: Pair, stamps: Iterable[Stamp], milliseconds: int = 0
    ) -> None:
        """The canvas shows the part whose top left is `corner`."""
        (x, y), (end_x, end_y) = corner, (corner[0] + canvas.width, corner[1] + canvas.height)
        for stamp in stamps:
            box = left, top, right, bottom = self.box(stamp)
            if not (x < right > left < end_x and y < bottom > top < end_y):
                continue
            tile = stamp.tile.at(milliseconds) if stamp.tile.frames else stamp.tile
            style = Stamp._make((tile, 0, 0, 0, 0, *stamp[5:]))  # a cache key with no position
            if stamp.rotation % 90 or (right - left) * (bottom - top) > _MAX_CACHED_PIXELS:
                left, top = max(left, x), max(top, y)
                part = left, top, min(right, end_x), min(bottom, end_y)
                canvas.alpha_composite(self._part(stamp, style, box, part), (left - x, top - y))
                continue
            picture, opaque = self._cached_resize(style, (right - left, bottom - top))
            if opaque:
                canvas.paste(picture, (left - x, top - y))
            else:
                canvas.alpha_composite(picture, (left - x, top - y))

    def _is_pixelated(self, picture: Image.Image, width: float) -> bool:
        """Nearest-neighbour scaling matches Tiled at 100%, and keeps enlarged pixel art sharp."""
        return self._is_full_size or width >= 2 * picture.width

    def _resize(self, style: Stamp, size: Pair) -> tuple[Image.Image, bool]:
        picture = self._images.picture(style)
        if self._is_pixelated(picture, size[0]):
            picture = _stretch_nearest(picture, size, (0, 0), size)
        else:
            picture = picture.resize(size, Image.Resampling.LANCZOS)
        return picture, picture.getchannel("A").getextrema()[0] == 255

    def _part(self, stamp: Stamp, style: Stamp, box: Box, part: Box) -> Image.Image:
        picture, size = self._images.picture(style), (part[2] - part[0], part[3] - part[1])
        if stamp.rotation % 90:
            return self._rotated(stamp, picture, part[:2], size)
        width, height = box[2] - box[0], box[3] - box[1]
        if self._is_pixelated(picture, width):
            corner = part[0] - box[0], part[1] - box[1]
            return _stretch_nearest(picture, (width, height), corner, size)
        left, right = ((x - box[0]) * picture.width / width for x in part[::2])
        top, bottom = ((y - box[1]) * picture.height / height for y in part[1::2])
        # Crop first, with a margin for the filter, because resizing converts the whole picture.
        margin = math.ceil(3 * max(1, picture.width / width, picture.height / height))
        x, y = max(0, int(left) - margin), max(0, int(top) - margin)
        end = min(picture.width, int(right) + margin), min(picture.height, int(bottom) + margin)
        inside = (left - x, top - y, right - x, bottom - y)
        return picture.crop((x, y, *end)).resize(size, Image.Resampling.LANCZOS, inside)

    def _rotated(self, stamp: Stamp, picture: Image.Image, corner: Pair, size: Pair) -> Image.Image:
        pixelated = self._is_pixelated(picture, stamp.width * self._scale_x)
        if not pixelated:  # an affine transform doesn't smooth what it shrinks
            wanted = (stamp.width * self._scale_x, stamp.height * self._scale_y)
            width, height = (max(1, round(min(p))) for p in zip(wanted, picture.size, strict=True))
            picture = picture.resize((width, height), Image.Resampling.LANCZOS)
        cos, sin = math.cos(math.radians(stamp.rotation)), math.sin(math.radians(stamp.rotation))
        x = corner[0] / self._scale_x - stamp.left - stamp.width / 2
        y = corner[1] / self._scale_y - stamp.top - stamp.height / 2
        ratio_x, ratio_y = picture.width / stamp.width, picture.height / stamp.height
        # The matrix maps each pixel of the result back to the picture.
        matrix = (
            cos * ratio_x / self._scale_x,
            sin * ratio_x / self._scale_y,
            (x * cos + y * sin) * ratio_x + picture.width / 2,
            -sin * ratio_y / self._scale_x,
            cos * ratio_y / self._scale_y,
            (y * cos - x * sin) * ratio_y + picture.height / 2,
        )
        resample = Image.Resampling.NEAREST if pixelated else Image.Resampling.BILINEAR
        return picture.transform(size, Image.Transform.AFFINE, matrix, resample)


def _stretch_nearest(picture: Image.Image, whole: Pair, corner: Pair, size: Pair) -> Image.Image:
    """Returns a part of the picture as it looks when stretched to the size `whole`.

    It samples the same pixels as Tiled: steps along a row are whole 65,536ths of a pixel, and a
    tie goes to the earlier pixel.
    """
    step_x, step_y = picture.width * 65536 // whole[0] / 65536, picture.height / whole[1]
    left, top = corner[0] * step_x - 1 / 65536, corner[1] * step_y - 1 / 65536
    return picture.transform(size, Image.Transform.AFFINE, (step_x, 0, left, 0, step_y, top))
