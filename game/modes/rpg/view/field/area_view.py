"""An area on screen: its map and actors under a camera that follows the party."""

import math
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path

import arcade
from PIL import Image, ImageDraw

from game.engine.content.mods.loading import Assets
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.map_marks import MapMarks
from game.engine.graphics.map_view import MapView
from game.engine.graphics.textures import texture_of
from game.engine.gui import theme
from game.engine.problems import DataError
from game.engine.tiled.model import Stamp, TiledMap
from game.engine.tiled.reader import read_map
from game.modes.rpg.content.map_loader import cells_of, condition_of, conditional_tiles
from game.modes.rpg.content.schema import MAX_PARTY
from game.modes.rpg.content.terrain import Cell, MapObject, Terrain, beside
from game.modes.rpg.sim import story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.view.field.actors import TILE, Actor, Party
from game.modes.rpg.view.field.animated_sprite import AnimatedSprite

VIEWPORT = Area(0, 52, 1280, 668)
_SIGN_WIDTH = 32
_FADE_SECONDS = 0.35
_DARKNESS_WIDTH = 2 * VIEWPORT.width
_LIGHT_RADIUS = 460
_MARK_COLOURS = {"door": theme.GOLD, "encounter": theme.BAD, "trigger": theme.colour("#4fe3d0")}
_AWAY = theme.colour("#ffffff", 110)


def _read_map(assets: Assets, adventure: Adventure) -> TiledMap | None:
    """A save holds its own walls and objects, so it can be played without the map's file."""
    area, trial = adventure.state.area, adventure.scenario.trial
    own = assets.find(adventure.tables.areas[area].map)
    path = Path(trial.map_file) if trial and trial.area == area else own
    try:
        tiled_map = read_map(path) if path else None
    except DataError:
        return None
    fits = tiled_map and (tiled_map.columns, tiled_map.rows) == adventure.terrain.size
    return tiled_map if fits else None


def _paint_placeholder(terrain: Terrain, chunk: Image.Image, corner: Cell, size: Cell) -> None:
    across, down = size[0] / terrain.size[0], size[1] / terrain.size[1]
    pen = ImageDraw.Draw(chunk)
    for row in range(int(corner[1] / down), int((corner[1] + chunk.height) / down) + 1):
        for column in range(int(corner[0] / across), int((corner[0] + chunk.width) / across) + 1):
            x, y = column * across - corner[0], row * down - corner[1]
            fill = "#6fa552" if (column, row) in terrain.floor else "#4a4658"
            pen.rectangle((x, y, x + across, y + down), fill, "#62934a")


@cache
def _darkness_texture() -> arcade.Texture:
    """It is clear in the middle, where the party's light is, and opaque beyond its radius."""
    edge = 181  # the value of PIL's gradient in the middle of each side
    radius = edge * 2 * _LIGHT_RADIUS / _DARKNESS_WIDTH

    def opacity(distance: int) -> int:
        share = min(1, distance / radius)
        return round(255 * share * share * (3 - 2 * share))

    image = Image.new("RGBA", (256, 256), theme.WHITE)
    image.putalpha(Image.radial_gradient("L").point(opacity))
    return texture_of(image)


class AreaView:
    def __init__(
        self,
        canvas: Canvas,
        assets: Assets,
        adventure: Adventure,
        on_error: Callable[[DataError], None],
    ) -> None:
        self._canvas, self._adventure = canvas, adventure
        terrain, tiled_map = adventure.terrain, _read_map(assets, adventure)
        aspect = tiled_map.tile_height / tiled_map.tile_width if tiled_map else 1
        self._camera = camera = MapCamera(VIEWPORT, *terrain.size, aspect)
        plain = None if tiled_map and tiled_map.draw_list else partial(_paint_placeholder, terrain)
        self._tiled_map = tiled_map
        self._new_map = partial(MapView, canvas, camera, report=on_error, underlay=plain)
        self._tiles_away: list[Stamp] | None = None
        self._marks = MapMarks(canvas, camera)
        self._overlay: arcade.SpriteList[AnimatedSprite] = arcade.SpriteList()
        self._darkness = AnimatedSprite(self._overlay)
        self._sprites: arcade.SpriteList[AnimatedSprite] = arcade.SpriteList()
        new_actor = partial(Actor, canvas, camera, adventure, self._sprites)
        self._objects = [
            (obj, cell, new_actor())
            for obj in terrain.objects
            if obj.kind not in ("trigger", "scenery")
            for cell in (obj.cells if obj.kind == "door" else [obj.cells[len(obj.cells) // 2]])
        ]
        self._heroes = [new_actor() for _ in range(MAX_PARTY)]
        self.party = Party(adventure)
        self._now = 0.0
        self._follow_leader()
        self.refresh()

    def refresh(self) -> None:
        """Finds what is on the map now. Call it after each command."""
        adventure = self._adventure
        there = adventure.objects()
        self._present = {obj.key for obj in there}
        npcs = (obj for obj in there if obj.kind == "npc")
        self._with_news = {obj.key for obj in npcs if story.has_news(adventure, obj.id)}
        if (away := self._stamps_without(there)) != self._tiles_away:
            self._tiles_away = away
            self._map = self._new_map(self._tiled_map and self._tiled_map.without(away))
            self._map.seconds = self._now

    def _stamps_without(self, there: list[MapObject]) -> list[Stamp]:
        """The tiles whose object is away, or came onto the map after the game was saved."""
        if not (tiled_map := self._tiled_map):
            return []
        shown = {(obj.condition, *obj.cells) for obj in there if obj.condition}
        return [
            stamp
            for shape, stamp in conditional_tiles(tiled_map)
            if (condition_of(shape), *cells_of(tiled_map, shape)) not in shown
        ]

    def update(self, seconds: float, walking_speed: float) -> None:
        self._now += seconds
        self._map.update(seconds)
        self.party.update(seconds * walking_speed)
        self._follow_leader()

    def _follow_leader(self) -> None:
        x, y = self.party.position(0)
        self._leader = x + 0.5, y + 0.5
        self._camera.show(self._leader, TILE)

    def cell_at(self, point: Point) -> Cell:
        x, y = self._camera.to_map(point)
        return math.floor(x), math.floor(y)

    def area_of(self, cell: Cell) -> Area:
        return Area(*self._camera.to_page(cell), TILE, self._camera.tile_height)

    def is_on_sign(self, obj: MapObject, cell: Cell, point: Point) -> bool:
        """Whether the point is on the speech bubble or the shop's sign over the object's cell."""
        has_sign = obj.kind in ("shop", "inn") or (obj.kind == "npc" and obj.key in self._with_news)
        above = self.area_of(beside(cell, "up"))
        return has_sign and above.centred(_SIGN_WIDTH, above.height).contains(point)

    def draw(self, pointed: Cell | None, goal: Cell | None, debug: bool) -> None:
        world, page = self._camera.world(self._canvas), self._canvas.camera(VIEWPORT)
        self._animate_actors()
        with world.activate():
            self._map.draw()
            if not debug:
                self._draw_darkness()
        self._marks.clear()
        for cell, colour in ((pointed, theme.colour("#ffffff", 150)), (goal, theme.GOLD)):
            if cell:
                self._outline(cell, colour, 2)
        with page.activate():
            self._marks.draw()
        with world.activate():
            self._sprites.draw()
        self._marks.clear()
        if debug:
            self._add_debug_marks()
        if (fade := 1 - self._now / _FADE_SECONDS) > 0:
            self._marks.fill(VIEWPORT, with_alpha(theme.NIGHT, fade))
        with page.activate():
            self._marks.draw()

    def _draw_darkness(self) -> None:
        if darkness := self._adventure.tables.areas[self._adventure.state.area].darkness:
            centre, side = self._camera.to_world(self._leader), _DARKNESS_WIDTH / TILE
            colour = theme.colour("#0b0a33", round(255 * darkness))
            self._darkness.show(_darkness_texture(), centre, (side, side), colour)
            self._overlay.draw()

    def _animate_actors(self) -> None:
        near, party = VIEWPORT.inset(-2 * TILE), self.party
        for obj, cell, actor in self._objects:
            actor.hide()
            if near.contains(self._camera.to_page(cell)) and self._is_present(obj):
                actor.show_object(obj, cell, self._now, obj.key in self._with_news)
        for index, hero in enumerate(self._adventure.side("heroes")):
            self._heroes[index].hide()
            if not index or party.position(index) != party.position(index - 1):  # never stacked
                self._heroes[index].show_hero(hero, party, index, self._now)
        self._sprites.sort(key=lambda sprite: sprite.z_order)

    def _is_present(self, obj: MapObject) -> bool:
        """A beaten monster stays until its last dialogue is over."""
        state, tables = self._adventure.state, self._adventure.tables
        if obj.kind != "encounter" or obj.key not in state.cleared:
            return obj.key in self._present
        return bool(state.talks) and state.talks[0].dialogue == tables.encounters[obj.id].after

    def _outline(self, cell: Cell, colour: theme.Colour, width: float) -> None:
        x, y = cell
        self._marks.outline([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)], colour, width)

    def _add_debug_marks(self) -> None:
        terrain = self._adventure.terrain
        cells = product(range(terrain.size[0]), range(terrain.size[1]))
        self._marks.cells({cell for cell in cells if cell not in terrain.floor})
        for cell in terrain.starts.values():
            self._outline(cell, theme.GOOD, 4)
        for obj in terrain.objects:
            for cell in obj.cells:
                if obj.key in self._present:
                    self._outline(cell, _MARK_COLOURS.get(obj.kind, theme.WHITE), 4)
                elif obj.condition:
                    self._outline(cell, _AWAY, 2)
