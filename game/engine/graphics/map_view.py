"""Draws a Tiled map in the window, with the painter of `madang render-map`.

The map is baked in square chunks, at the size at which it is shown and only where it is seen.
A frame then costs one opaque fill, however many layers and tiles the map has.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product, takewhile

from PIL import Image

from game.engine.graphics.backdrop import LargeTexture
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.colours import NIGHT
from game.engine.graphics.geometry import Area
from game.engine.problems import DataError
from game.engine.tiled.index import StampIndex
from game.engine.tiled.model import Stamp, TiledMap
from game.engine.tiled.painter import Painter, TileImages

Pixels = tuple[int, int]
Underlay = Callable[[Image.Image, Pixels, Pixels], None]
"""Paints below the tiles: given a chunk, its top left corner, and the whole map's size."""

CHUNK = 576
"""Its side, on the page and not in pixels, so that a larger window takes no more draw calls."""
SPARE_CHUNKS = 8
"""Kept after they scroll out of sight."""
KEPT_FRAMES = 8
SMALLEST_ANIMATED_TILE = 8
ZOOM_SECONDS_PER_FRAME = 0.02


class _Chunk:
    """What lies below its first animated tile is painted once; the rest, once for each frame."""

    def __init__(
        self, base: Image.Image, corner: Pixels, painter: Painter | None, stamps: list[Stamp]
    ) -> None:
        still = list(takewhile(lambda stamp: not stamp.tile.frames, stamps))
        if painter:
            painter.paint(base, corner, still)
        self.corner, self._base, self._painter = corner, base, painter
        self._rest = stamps[len(still) :]
        self._animated = {stamp.tile for stamp in self._rest if stamp.tile.frames}
        self._frames: dict[object, LargeTexture] = {}

    def texture(self, milliseconds: int) -> LargeTexture:
        key = tuple(tile.at(milliseconds) for tile in self._animated)
        if key not in self._frames:
            image = self._base
            if self._painter and self._rest:
                image = image.copy()
                self._painter.paint(image, self.corner, self._rest, milliseconds)
            if len(self._frames) == KEPT_FRAMES:
                self._frames.popitem()  # the newest: in a cycle, the oldest is needed next
            self._frames[key] = LargeTexture(image)
        return self._frames[key]


@dataclass
class _BakedMap:
    """The map at one size."""

    size: Pixels
    side: int
    """Of a chunk, in pixels."""
    painter: Painter | None
    chunks: dict[Pixels, _Chunk] = field(default_factory=dict)


class MapView:
    def __init__(
        self,
        canvas: Canvas,
        camera: MapCamera,
        tiled_map: TiledMap | None,
        report: Callable[[DataError], None],
        underlay: Underlay | None = None,
    ) -> None:
        self.camera = camera
        self.seconds = 0.0
        self._canvas = canvas
        self._map = tiled_map
        self._report = report
        self._underlay = underlay
        self._index = StampIndex(tiled_map) if tiled_map else None
        self._originals = TileImages()
        self._baked_map = lru_cache(2)(self._new_baked_map)
        self._whole: _BakedMap | None = None
        """The last one that filled the viewport."""

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def draw(self) -> None:
        """Call it under the `world` camera."""
        try:
            self._draw()
        except DataError as error:  # a picture was damaged after the map was read
            self._report(error)
            self._map = self._whole = None
            self._baked_map.cache_clear()

    def _draw(self) -> None:
        canvas, pixels = self._canvas, self._canvas.textures.pixels
        size = pixels(self.camera.area.width), pixels(self.camera.area.height)
        baked = self._baked_map(size, pixels(CHUNK))
        # The chunks lie on whole pixels, which is why they are sharp and have no seams.
        x, y, _, _ = canvas.snapped(self.camera.area)
        viewport, density = (
            canvas.snapped(self.camera.viewport).moved((-x, -y)),
            canvas.textures.density,
        )
        seen = _corners_seen(Area(*(round(side * density) for side in viewport)), size, baked.side)
        # After a zoom, the last picture is stretched until the sharp one is ready.
        zoomed = self._whole is not None and self._whole.size != size
        deadline = time.perf_counter() + ZOOM_SECONDS_PER_FRAME
        for corner in seen:
            if chunk := baked.chunks.pop(corner, None):
                baked.chunks[corner] = chunk  # it becomes the newest
            elif not zoomed or time.perf_counter() < deadline:
                baked.chunks[corner] = self._bake(baked, corner)
        for corner in list(baked.chunks)[: -len(seen) - SPARE_CHUNKS]:
            del baked.chunks[corner]
        ready = [baked.chunks[corner] for corner in seen if corner in baked.chunks]
        per_unit = density * self.camera.tile
        corner_in_world = self.camera.to_world(self.camera.to_map((x, y)))
        placed = Area(*corner_in_world, size[0] / per_unit, size[1] / per_unit)
        if len(ready) == len(seen):
            self._whole = baked
        elif self._whole:
            self._show(list(self._whole.chunks.values()), self._whole.size, placed)
        self._show(ready, size, placed)

    def _new_baked_map(self, size: Pixels, side: int) -> _BakedMap:
        painter = Painter(self._map, size, self._originals) if self._map else None
        return _BakedMap(size, side, painter)

    def _bake(self, baked: _BakedMap, corner: Pixels) -> _Chunk:
        (x, y), (width, height), side = corner, baked.size, baked.side
        base = Image.new("RGBA", (min(side, width - x), min(side, height - y)), NIGHT)
        if self._map and self._map.background:
            base.alpha_composite(Image.new("RGBA", base.size, self._map.background))
        if self._underlay:
            self._underlay(base, corner, baked.size)
        stamps = []
        if self._map and self._index:
            across, down = self._map.size[0] / width, self._map.size[1] / height
            box = (x * across, y * down, (x + side) * across, (y + side) * down)
            stamps = self._index.near(*box)
        return _Chunk(base, corner, baked.painter, stamps)

    def _show(self, chunks: list[_Chunk], size: Pixels, placed: Area) -> None:
        """`placed` is where a map of `size` pixels lies in the world."""
        across, down = placed.width / size[0], placed.height / size[1]
        # From afar, the movement would not be seen and would cost the most.
        moving = self.camera.tile >= SMALLEST_ANIMATED_TILE
        for chunk in chunks:
            texture = chunk.texture(int(self.seconds * 1000) if moving else 0)
            left, top = placed.x + chunk.corner[0] * across, placed.y + chunk.corner[1] * down
            texture.draw(Area(left, top, texture.size[0] * across, texture.size[1] * down))


def _corners_seen(viewport: Area, size: Pixels, side: int) -> list[Pixels]:
    """All in pixels from the map's top left."""

    def starts(first: float, end: float, length: int) -> range:
        return range(int(max(0, first)) // side * side, int(min(length, end)), side)

    return list(
        product(
            starts(viewport.x, viewport.right, size[0]),
            starts(viewport.y, viewport.bottom, size[1]),
        )
    )
