"""Marks over a map for level designers: lines, outlines and tinted cells, given in tiles.

They keep their width at any zoom, so they are drawn under `canvas.camera(viewport)`, in page units.
"""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise, product

from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.colours import Colour, colour
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import DIGIT_SPACING, SpriteBatch

SOLID = colour("#ff4fd8", 110)
"""The tint of the cells that `TiledMap.cells_with("solid")` gives."""


class MapMarks(SpriteBatch):
    def __init__(self, canvas: Canvas, camera: MapCamera) -> None:
        super().__init__(canvas)
        self._camera = camera

    def line(self, points: Sequence[Point], colour: Colour, width: float = 3) -> None:
        for (x, y), (end_x, end_y) in pairwise(map(self._camera.to_page, points)):
            across, down = end_x - x, end_y - y
            length, angle = math.hypot(across, down), math.degrees(math.atan2(down, across))
            middle = (x + across / 2, y + down / 2)
            self.put(self._textures.white, *middle, length + width, width, colour, angle)

    def outline(self, corners: Sequence[Point], colour: Colour, width: float = 3) -> None:
        self.line([*corners, corners[0]], colour, width)

    def number(self, number: int, at: Point, size: float) -> None:
        """`at` is on the page."""
        glyphs = [self._textures.glyph(digit, size) for digit in str(number)]
        self.row(glyphs, at, size, spacing=DIGIT_SPACING)

    def cells(self, cells: Collection[tuple[int, int]], colour: Colour = SOLID) -> None:
        """One sprite for each run of cells in a row that is in sight."""
        camera, viewport = self._camera, self._camera.viewport
        (left, top), (right, bottom) = map(
            camera.to_map, [viewport[:2], (viewport.right, viewport.bottom)]
        )
        columns = range(math.floor(left), math.ceil(right))
        for row, first in product(range(math.floor(top), math.ceil(bottom)), columns):
            if (first, row) in cells and (first == columns[0] or (first - 1, row) not in cells):
                end = first + 1
                while end in columns and (end, row) in cells:
                    end += 1
                size = (end - first) * camera.tile, camera.tile_height
                self.fill(Area(*camera.to_page((first, row)), *size), colour)
