"""Where the field lies on the page, and the picture of its map."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

from game.core.problems import DataError
from game.modes.defense.field import Field, Point, distance
from game.modes.defense.scenario import Scenario
from game.tiled.model import TiledMap
from game.tiled.painter import paint_map
from game.tiled.reader import read_map
from game.ui.geometry import Area
from game.ui.window import Window

FIELD = Area(0, 52, 1008, 560)


@dataclass(frozen=True)
class Ground:
    field: Field
    area: Area
    tiled_map: TiledMap | None

    @classmethod
    def of(cls, window: Window, scenario: Scenario, room: Area = FIELD) -> "Ground":
        field, own = scenario.field, scenario.map_file
        path = Path(own) if own else window.assets.find(scenario.stage.map)
        try:
            tiled_map = read_map(path) if path else None
        except DataError:
            tiled_map = None  # a save carries its lanes and slots, and can do without the picture
        aspect = tiled_map.tile_height / tiled_map.tile_width if tiled_map else 1
        tile = min(room.width / field.columns, room.height / (field.rows * aspect))
        return cls(field, room.centred(tile * field.columns, tile * field.rows * aspect), tiled_map)

    @property
    def tile(self) -> float:
        return self.area.width / self.field.columns

    @property
    def tile_height(self) -> float:
        return self.area.height / self.field.rows

    def to_page(self, point: Point) -> Point:
        return self.area.x + point[0] * self.tile, self.area.y + point[1] * self.tile_height

    def to_field(self, point: Point) -> Point:
        return (point[0] - self.area.x) / self.tile, (point[1] - self.area.y) / self.tile_height

    def slot_at(self, point: Point) -> int | None:
        at, slots = self.to_field(point), self.field.slots
        nearest = min(range(len(slots)), key=lambda slot: distance(at, slots[slot]))
        return nearest if distance(at, slots[nearest]) <= 0.72 else None

    def picture(self, width: int, height: int) -> Image.Image:
        if self.tiled_map and self.tiled_map.draw_list:
            try:
                return paint_map(self.tiled_map, width, height)
            except DataError:
                pass
        return self._sketch(width, height)

    def _sketch(self, width: int, height: int) -> Image.Image:
        """For a map with no tiles painted, or one that is gone."""
        across, down = width / self.field.columns, height / self.field.rows
        image = Image.new("RGBA", (width, height), "#6fa552")
        pen = ImageDraw.Draw(image)
        for lane in self.field.lanes:
            corners = [(x * across, y * down) for x, y in lane.corners]
            pen.line(corners, "#d9bd85", max(1, round(across * 0.8)), joint="curve")
        pen.polygon([(x * across, y * down) for x, y in self.field.wall], "#9a9aa6", "#4a4658")
        for x, y in self.field.slots:
            pad = ((x - 0.42) * across, (y - 0.42) * down, (x + 0.42) * across, (y + 0.42) * down)
            pen.rounded_rectangle(pad, across * 0.15, "#93bd78")
        return image
