"""Which part of a map is seen, and how large.

What stands on a map is placed in *world* units, which scrolling and zooming don't change. One unit
is a tile's width, (0, 0) is the map's top left, and y grows downward.

    camera = MapCamera(viewport, columns, rows)
    map_view = MapView(canvas, camera, tiled_map, report)  # once: it follows the window's size
    texture = canvas.textures.picture(name, camera.tile)  # made at the size shown
    sprites.append(new_sprite(texture, camera.to_world((column + 0.5, row + 0.5)), (1, 1)))

    camera.show((column, row))  # in each frame
    with camera.world(canvas).activate():
        map_view.draw()
        sprites.draw()

`to_map` and `to_page` convert between tiles and the page, for the mouse and for tooltips.
"""

import math

import arcade

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area, Point

ZOOM_STEP = math.sqrt(2)
LARGEST_TILE = 128


class MapCamera:
    """It starts with the whole map in `viewport`, and never shows a margin that it could fill."""

    def __init__(self, viewport: Area, columns: int, rows: int, aspect: float = 1) -> None:
        """`aspect` is a tile's height divided by its width."""
        self.viewport = viewport
        self._columns, self._rows, self.aspect = columns, rows, aspect
        self._fitting_tile = min(viewport.width / columns, viewport.height / (rows * aspect))
        self.show((0, 0), self._fitting_tile)

    def show(self, centre: Point, tile: float | None = None) -> None:
        """Put this point of the map as near the middle as it can go, with tiles this wide."""
        self.tile: float = self.tile if tile is None else tile
        self.tile_height = self.tile * self.aspect
        seen = self.viewport
        width, height = self.tile * self._columns, self.tile_height * self._rows
        x = _edge(seen.x, seen.width, width, seen.centre[0] - centre[0] * self.tile)
        y = _edge(seen.y, seen.height, height, seen.centre[1] - centre[1] * self.tile_height)
        self.area = Area(x, y, width, height)
        """Where the whole map lies on the page, seen or not."""

    def fit(self) -> None:
        self.show((0, 0), self._fitting_tile)

    def scroll(self, across: float, down: float) -> None:
        """Look further right and down, by page units."""
        x, y = self.viewport.centre
        self.show(self.to_map((x + across, y + down)))

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """What lies under `about` stays there. The sizes are few, as each needs its textures."""
        about = about or self.viewport.centre
        held = self.to_map(about)
        level = round(math.log(self.tile / self._fitting_tile, ZOOM_STEP)) + steps
        closest = math.floor(math.log(LARGEST_TILE / self._fitting_tile, ZOOM_STEP))
        self.show(held, self._fitting_tile * ZOOM_STEP ** max(0, min(level, closest)))
        x, y = self.to_page(held)
        self.scroll(x - about[0], y - about[1])

    def world(
        self, canvas: Canvas, shake: Point = (0, 0), viewport: Area | None = None
    ) -> arcade.Camera2D:
        """The camera for world units, as it stands in this frame. It draws only in its viewport."""
        offset = self.area.x + shake[0], self.area.y + shake[1]
        return canvas.camera(viewport or self.viewport, offset, self.tile)

    def to_world(self, point: Point) -> Point:
        """A point in tiles is the same in the world, unless the tiles are not square."""
        return point[0], point[1] * self.aspect

    def to_page(self, point: Point) -> Point:
        return self.area.x + point[0] * self.tile, self.area.y + point[1] * self.tile_height

    def to_map(self, point: Point) -> Point:
        return (point[0] - self.area.x) / self.tile, (point[1] - self.area.y) / self.tile_height


def _edge(start: float, space: float, length: float, wanted: float) -> float:
    if length <= space:
        return start + (space - length) / 2
    return min(start, max(start + space - length, wanted))
