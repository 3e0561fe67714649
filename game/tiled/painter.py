"""Paints a map's draw list into one picture, so that still layers cost one sprite a frame."""

from functools import cache
from pathlib import Path

from PIL import Image

from game.core.problems import DataError
from game.tiled.model import Tile, TiledMap

_MAX_STAMP_SIDE = 8192


def paint_map(tiled_map: TiledMap, width: int, height: int) -> Image.Image:
    """The map's rectangle, stretched to this size, on a transparent canvas."""
    across = width / (tiled_map.columns * tiled_map.tile_width)
    down = height / (tiled_map.rows * tiled_map.tile_height)
    canvas = Image.new("RGBA", (width, height))

    @cache
    def sheet(path: Path) -> Image.Image:
        try:
            with Image.open(path) as image:
                loaded: Image.Image = image.convert("RGBA")
                return loaded
        except (OSError, ValueError, SyntaxError):
            raise DataError.at(path, "the picture is damaged; export it again") from None

    @cache
    def picture(tile: Tile, size: tuple[int, int], *flips: bool, opacity: float) -> Image.Image:
        left, top, tile_width, tile_height = tile.box
        image = sheet(tile.image).crop((left, top, left + tile_width, top + tile_height))
        turns = Image.Transpose
        order = (turns.TRANSPOSE, turns.FLIP_LEFT_RIGHT, turns.FLIP_TOP_BOTTOM)
        for flip, turn in zip(flips, order, strict=True):
            image = image.transpose(turn) if flip else image
        enlarged_pixel_art = size[0] >= 2 * image.width
        resample = Image.Resampling.NEAREST if enlarged_pixel_art else Image.Resampling.LANCZOS
        image = image.resize(size, resample)
        if opacity < 1:
            image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
        return image

    for stamp in tiled_map.draw_list:
        # Both edges are rounded, rather than the size, so that neighbours meet without a seam.
        left, right = round(stamp.left * across), round((stamp.left + stamp.width) * across)
        top, bottom = round(stamp.top * down), round((stamp.top + stamp.height) * down)
        size = (right - left, bottom - top)
        if min(size) > 0 and max(size) <= _MAX_STAMP_SIDE:
            flips = (stamp.flip_diagonal, stamp.flip_across, stamp.flip_down)
            canvas.alpha_composite(
                picture(stamp.tile, size, *flips, opacity=stamp.opacity), (left, top)
            )
    return canvas
