"""Where the field lies on the page, and the picture of its map."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import arcade
from PIL import Image, ImageDraw

from game.engine.content.mods.loading import Assets
from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.animation import Animation
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area
from game.engine.graphics.map_view import MapView, Pixels
from game.engine.problems import DataError
from game.engine.tiled.reader import read_map
from game.modes.defense.content.field import Point, distance
from game.modes.defense.content.scenario import Scenario

FIELD = Area(0, 52, 1008, 560)
FEET = 0.3
"""How far below the middle of its tile a figure stands, in tiles."""
ABOVE_FEET = 0.43
"""How far a picture's middle is above its figure's feet, as a share of its height."""


class Ground:
    def __init__(
        self,
        canvas: Canvas,
        assets: Assets,
        report: Callable[[DataError], None],
        scenario: Scenario,
        viewport: Area = FIELD,
    ) -> None:
        self.canvas, self.field, self._report = canvas, scenario.field, report
        path = Path(scenario.map_file) if scenario.map_file else assets.find(scenario.stage.map)
        try:
            self.tiled_map = tiled = read_map(path) if path else None
        except DataError:  # a save carries its lanes and slots, and can do without the picture
            self.tiled_map = tiled = None
        aspect = tiled.tile_height / tiled.tile_width if tiled else 1
        self.camera = MapCamera(viewport, self.field.columns, self.field.rows, aspect)

    def frames(self, name: Sprite, tiles: float) -> Sequence[arcade.Texture]:
        """They are sharp at the present zoom, when shown this many tiles high."""
        return self.canvas.textures.frames(name, tiles * self.camera.tile)

    def texture(self, name: Sprite, tiles: float) -> arcade.Texture:
        return self.canvas.textures.picture(name, tiles * self.camera.tile)

    def animation(self, sprite: Sprite, tiles: float) -> Animation:
        return self.canvas.textures.animation(sprite, tiles * self.camera.tile)

    def slot_at(self, point: Point) -> int | None:
        if not self.camera.viewport.contains(point):
            return None
        at, slots = self.camera.to_map(point), self.field.slots
        nearest = min(range(len(slots)), key=lambda slot: distance(at, slots[slot]))
        return nearest if distance(at, slots[nearest]) <= 0.72 else None

    @property
    def is_sketch(self) -> bool:
        return not (self.tiled_map and self.tiled_map.draw_list)

    @cached_property
    def view(self) -> MapView:
        sketch = self._sketch if self.is_sketch else None
        return MapView(self.canvas, self.camera, self.tiled_map, self._report, sketch)

    def sketch(self, size: Pixels) -> Image.Image:
        image = Image.new("RGBA", size)
        self._sketch(image, (0, 0), size)
        return image

    def _sketch(self, image: Image.Image, corner: Pixels, whole: Pixels) -> None:
        """For a map with no tiles painted, or one that is gone."""
        across, down = whole[0] / self.field.columns, whole[1] / self.field.rows

        def at(point: Point) -> Point:
            return round(point[0] * across) - corner[0], round(point[1] * down) - corner[1]

        pen = ImageDraw.Draw(image)
        pen.rectangle((0, 0, *image.size), "#6fa552")
        road = max(1, round(across * 0.8))
        for lane in self.field.lanes:
            pen.line(list(map(at, lane.corners)), "#d9bd85", road, "curve")
            if not lane.ends_at_wall:  # two square ends would leave a notch where they meet
                pen.circle(at(lane.corners[-1]), (road - 1) / 2, "#d9bd85")
        if self.field.wall:
            pen.polygon(list(map(at, self.field.wall)), "#9a9aa6", "#4a4658")
        for x, y in self.field.slots:
            pad = (*at((x - 0.42, y - 0.42)), *at((x + 0.42, y + 0.42)))
            if pad[0] < image.width and pad[1] < image.height and min(pad[2:]) >= 0:
                pen.rounded_rectangle(pad, across * 0.15, "#93bd78")
