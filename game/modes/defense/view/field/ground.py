"""Where the field lies on the page, and the picture of its map."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageDraw

from game.engine.graphics.camera import MapCamera
from game.engine.graphics.geometry import Area
from game.engine.graphics.map_view import MapView, Pixels
from game.engine.gui.host import Host
from game.engine.problems import DataError
from game.engine.tiled.model import TiledMap
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from game.modes.defense.content.field import Field, Point, distance
from game.modes.defense.content.scenario import Scenario

FIELD = Area(0, 52, 1008, 560)


@dataclass(frozen=True)
class Ground:
    host: Host
    field: Field
    camera: MapCamera
    tiled_map: TiledMap | None

    @classmethod
    def of(cls, host: Host, scenario: Scenario, room: Area = FIELD) -> "Ground":
        field, own = scenario.field, scenario.map_file
        path = Path(own) if own else host.assets.find(scenario.stage.map)
        try:
            tiled_map = read_map(path) if path else None
        except DataError:
            tiled_map = None  # a save carries its lanes and slots, and can do without the picture
        aspect = tiled_map.tile_height / tiled_map.tile_width if tiled_map else 1
        return cls(host, field, MapCamera(room, field.columns, field.rows, aspect), tiled_map)

    @property
    def area(self) -> Area:
        return self.camera.area

    @property
    def tile(self) -> float:
        return self.camera.tile

    @property
    def tile_height(self) -> float:
        return self.camera.tile_height

    def to_page(self, point: Point) -> Point:
        return self.camera.to_page(point)

    def to_field(self, point: Point) -> Point:
        return self.camera.to_map(point)

    def slot_at(self, point: Point) -> int | None:
        if not self.camera.room.contains(point):
            return None
        at, slots = self.to_field(point), self.field.slots
        nearest = min(range(len(slots)), key=lambda slot: distance(at, slots[slot]))
        return nearest if distance(at, slots[nearest]) <= 0.72 else None

    @cached_property
    def view(self) -> MapView:
        painted = self.tiled_map and self.tiled_map.draw_list
        return MapView(
            self.host.canvas,
            self.camera,
            self.tiled_map,
            self.host.notifier.report,
            None if painted else self._sketch,
        )

    def picture(self, width: int, height: int) -> Image.Image:
        if self.tiled_map and self.tiled_map.draw_list:
            try:
                return paint_map(self.tiled_map, width, height)
            except DataError:
                pass
        image = Image.new("RGBA", (width, height))
        self._sketch(image, (0, 0), image.size)
        return image

    def _sketch(self, image: Image.Image, corner: Pixels, whole: Pixels) -> None:
        """For a map with no tiles painted, or one that is gone."""
        across, down = whole[0] / self.field.columns, whole[1] / self.field.rows

        def at(point: Point) -> Point:
            return round(point[0] * across) - corner[0], round(point[1] * down) - corner[1]

        pen = ImageDraw.Draw(image)
        pen.rectangle((0, 0, *image.size), "#6fa552")
        for lane in self.field.lanes:
            pen.line(list(map(at, lane.corners)), "#d9bd85", max(1, round(across * 0.8)), "curve")
        pen.polygon(list(map(at, self.field.wall)), "#9a9aa6", "#4a4658")
        for x, y in self.field.slots:
            pad = (*at((x - 0.42, y - 0.42)), *at((x + 0.42, y + 0.42)))
            if pad[0] < image.width and pad[1] < image.height and min(pad[2:]) >= 0:
                pen.rounded_rectangle(pad, across * 0.15, "#93bd78")
