"""Draws a Tiled map in the window, with the painter of `madang render-map`.

    camera = MapCamera(room, tiled_map.columns, tiled_map.rows)
    view = MapView(canvas, camera, tiled_map, report)  # once: it follows the window's size
    view.update(seconds)                        # in each frame
    view.draw()

The map is baked in square chunks, at the size at which it is shown and only where it is seen.
A frame then costs one opaque fill, however many layers and tiles the map has.
"""

import time
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product, takewhile

from arcade.gl import Context, Geometry, Program, Texture2D, geometry
from PIL import Image

from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.colours import NIGHT
from game.engine.graphics.geometry import Area
from game.engine.problems import DataError
from game.engine.tiled.index import StampIndex
from game.engine.tiled.model import Stamp, Tile, TiledMap
from game.engine.tiled.painter import Originals, Painter

Pixels = tuple[int, int]
Underlay = Callable[[Image.Image, Pixels, Pixels], None]
"""Paints below the tiles: given a chunk, its top left corner, and the whole map's size."""

CHUNK = 512
"""Its side, on the page and not in pixels, so that a larger window takes no more draw calls."""
SPARE_CHUNKS = 8
"""Kept after they scroll out of sight."""
KEPT_FRAMES = 8
SMALLEST_ANIMATED_TILE = 8
ZOOM_SECONDS_PER_FRAME = 0.02

_VERTEX_SHADER = """#version 330
uniform vec4 edges;
in vec2 in_uv;
out vec2 uv;
void main() {
    uv = in_uv;
    gl_Position = vec4(mix(edges.xy, edges.zw, in_uv), 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D chunk;
in vec2 uv;
out vec4 colour;
void main() { colour = vec4(texture(chunk, uv).rgb, 1.0); }"""


@cache
def _quad(context: Context) -> tuple[Geometry, Program]:
    program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
    return geometry.quad_2d_fs(), program


class _Chunk:
    """What lies below its first animated tile is painted once; the rest, once for each frame."""

    def __init__(self, context: Context, base: Image.Image, corner: Pixels) -> None:
        self.corner = corner
        self._context = context
        self._base = base
        self._painter: Painter | None = None
        self._rest: list[Stamp] = []
        self._animated: set[Tile] = set()
        self._frames: dict[object, Texture2D] = {}

    def add(self, painter: Painter, stamps: list[Stamp]) -> None:
        still = list(takewhile(lambda stamp: not stamp.tile.frames, stamps))
        painter.paint(self._base, self.corner, still)
        self._painter, self._rest = painter, stamps[len(still) :]
        self._animated = {stamp.tile for stamp in self._rest if stamp.tile.frames}

    def texture(self, milliseconds: int) -> Texture2D:
        key = tuple(tile.at(milliseconds) for tile in self._animated)
        if key not in self._frames:
            image = self._base.copy()
            if self._painter:
                self._painter.paint(image, self.corner, self._rest, milliseconds)
            if len(self._frames) == KEPT_FRAMES:
                self._frames.popitem()  # the newest: in a cycle, the oldest is needed next
            nearest = self._context.NEAREST
            self._frames[key] = self._context.texture(
                image.size, data=image.tobytes(), filter=(nearest, nearest)
            )
        return self._frames[key]


class _Baking:
    """The map at one size."""

    def __init__(self, size: Pixels, side: int, painter: Painter | None) -> None:
        self.size = size
        self.side = side
        """Of a chunk, in pixels."""
        self.painter = painter
        self.chunks: dict[Pixels, _Chunk] = {}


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
        self._originals = Originals()
        self._baking = lru_cache(2)(self._new_baking)
        self._whole: _Baking | None = None
        """The last one that filled the room."""

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def draw(self) -> None:
        try:
            self._draw()
        except DataError as error:  # a picture was spoilt after the map was read
            self._report(error)
            self._map = self._whole = None
            self._baking.cache_clear()

    def _draw(self) -> None:
        canvas, area = self._canvas, self.camera.area
        size = canvas.textures.pixels(area.width), canvas.textures.pixels(area.height)
        baking, room = (
            self._baking(size, canvas.textures.pixels(CHUNK)),
            self._on_screen(self.camera.room),
        )
        x, y, _, _ = self._on_screen(area)
        placed = Area(x, y, *size)
        seen = _corners_seen(placed, room, baking.side)
        # After a zoom, the last picture is stretched until the sharp one is ready.
        zoomed = self._whole is not None and self._whole.size != size
        deadline = time.perf_counter() + ZOOM_SECONDS_PER_FRAME
        for corner in seen:
            if chunk := baking.chunks.pop(corner, None):
                baking.chunks[corner] = chunk  # now the newest
            elif not zoomed or time.perf_counter() < deadline:
                baking.chunks[corner] = self._bake(baking, corner)
        for corner in list(baking.chunks)[: -len(seen) - SPARE_CHUNKS]:
            del baking.chunks[corner]
        ready = [baking.chunks[corner] for corner in seen if corner in baking.chunks]
        screen = canvas.ctx.screen
        earlier, screen.scissor = screen.scissor, canvas.fit.pixels(self.camera.room)
        with canvas.ctx.enabled_only():
            if len(ready) == len(seen):
                self._whole = baking
            elif self._whole:
                self._show(list(self._whole.chunks.values()), self._whole.size, placed)
            self._show(ready, size, placed)
        screen.scissor = earlier

    def _on_screen(self, area: Area) -> Area:
        """In the screen's own pixels, from the window's top left."""
        canvas, ratio = self._canvas, self._canvas.pixel_ratio
        left, bottom, width, height = canvas.fit.pixels(area)
        sides = (left, canvas.size[1] - bottom - height, width, height)
        return Area(*(round(side * ratio) for side in sides))

    def _new_baking(self, size: Pixels, side: int) -> _Baking:
        painter = Painter(self._map, size, self._originals) if self._map else None
        return _Baking(size, side, painter)

    def _bake(self, baking: _Baking, corner: Pixels) -> _Chunk:
        (x, y), (width, height), side = corner, baking.size, baking.side
        base = Image.new("RGBA", (min(side, width - x), min(side, height - y)), NIGHT)
        if self._map and self._map.background:
            base.alpha_composite(Image.new("RGBA", base.size, self._map.background))
        if self._underlay:
            self._underlay(base, corner, baking.size)
        chunk = _Chunk(self._canvas.ctx, base, corner)
        if self._map and self._index and baking.painter:
            across, down = self._map.size[0] / width, self._map.size[1] / height
            box = (x * across, y * down, (x + side) * across, (y + side) * down)
            chunk.add(baking.painter, self._index.near(*box))
        return chunk

    def _show(self, chunks: list[_Chunk], size: Pixels, placed: Area) -> None:
        quad, program = _quad(self._canvas.ctx)
        width, height = self._canvas.ctx.screen.size
        across, down = placed.width / size[0], placed.height / size[1]
        # From afar, the movement would not be seen and would cost the most.
        moving = self.camera.tile >= SMALLEST_ANIMATED_TILE
        for chunk in chunks:
            texture = chunk.texture(int(self.seconds * 1000) if moving else 0)
            left, top = placed.x + chunk.corner[0] * across, placed.y + chunk.corner[1] * down
            right, bottom = left + texture.width * across, top + texture.height * down
            program["edges"] = (
                2 * left / width - 1,
                1 - 2 * top / height,
                2 * right / width - 1,
                1 - 2 * bottom / height,
            )
            texture.use(0)
            quad.render(program)


def _corners_seen(placed: Area, room: Area, side: int) -> list[Pixels]:
    def starts(first: float, end: float, length: float) -> range:
        return range(int(max(0, first)) // side * side, int(min(length, end)), side)

    return list(
        product(
            starts(room.x - placed.x, room.right - placed.x, placed.width),
            starts(room.y - placed.y, room.bottom - placed.y, placed.height),
        )
    )
