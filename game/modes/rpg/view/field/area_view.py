"""An area on screen: its map, the things in it, and the party walking in file."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from pathlib import Path

import arcade
from PIL import Image, ImageDraw

from game.engine.graphics.camera import MapCamera
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.map_marks import MapMarks
from game.engine.graphics.map_view import MapView
from game.engine.graphics.textures import STAND_IN, aspect, effect, texture_of
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.problems import DataError
from game.engine.tiled.model import TiledMap
from game.engine.tiled.reader import read_map
from game.modes.rpg.content.schema import MAX_PARTY
from game.modes.rpg.content.terrain import STEPS, Cell, MapObject, Terrain, heading
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.view.art import FEET, emblem

ROOM = Area(0, 52, 1280, 668)
TILE = 56
STEP_SECONDS = 0.16
FADE_SECONDS = 0.35
_PERSON = 72
_SHADE = theme.colour("#ffffff", 90)
_GLOOM = "#0b0a33"
_GLOOM_WIDTH = 2 * ROOM.width
_EMBER_REACH = 460
_MARK_COLOURS = {"door": theme.GOLD, "encounter": theme.BAD}


def _read_map(host: Host, adventure: Adventure) -> TiledMap | None:
    """A save carries its walls and things, and can do without the picture."""
    area, trial = adventure.state.area, adventure.scenario.trial
    own = host.assets.find(adventure.tables.areas[area].map)
    path = Path(trial.map_file) if trial and trial.area == area else own
    try:
        tiled_map = read_map(path) if path else None
    except DataError:
        return None
    fits = tiled_map and (tiled_map.columns, tiled_map.rows) == adventure.terrain.size
    return tiled_map if fits else None


def _sketch(terrain: Terrain, chunk: Image.Image, corner: Cell, size: Cell) -> None:
    across, down = size[0] / terrain.size[0], size[1] / terrain.size[1]
    pen = ImageDraw.Draw(chunk)
    for row in range(int(corner[1] / down), int((corner[1] + chunk.height) / down) + 1):
        for column in range(int(corner[0] / across), int((corner[0] + chunk.width) / across) + 1):
            x, y = column * across - corner[0], row * down - corner[1]
            fill = "#6fa552" if (column, row) in terrain.floor else "#4a4658"
            pen.rectangle((x, y, x + across, y + down), fill, "#62934a")


def _in_file(adventure: Adventure) -> list[Cell]:
    """Behind the leader, as far as there is room."""
    free = adventure.terrain.floor - adventure.occupied().keys()
    across, down = STEPS[adventure.state.facing]
    cells = [adventure.state.at]
    for _ in range(MAX_PARTY):
        behind = cells[-1][0] - across, cells[-1][1] - down
        cells.append(behind if behind in free else cells[-1])
    return cells


@cache
def _gloom() -> arcade.Texture:
    """Clear in the middle, where the party's light is, and opaque beyond its reach."""
    edge = 181  # what PIL's gradient has in the middle of each side
    reach = edge * 2 * _EMBER_REACH / _GLOOM_WIDTH

    def opacity(distance: int) -> int:
        share = min(1, distance / reach)
        return round(255 * share * share * (3 - 2 * share))

    image = Image.new("RGBA", (256, 256), theme.WHITE)
    image.putalpha(Image.radial_gradient("L").point(opacity))
    return texture_of(image)


class AreaView:
    def __init__(self, host: Host, adventure: Adventure) -> None:
        self._host, self._adventure = host, adventure
        self.area = adventure.state.area
        self.facing = adventure.state.facing
        self.shows_marks = False
        terrain, tiled_map = adventure.terrain, _read_map(host, adventure)
        aspect = tiled_map.tile_height / tiled_map.tile_width if tiled_map else 1
        self.camera = MapCamera(ROOM, *terrain.size, aspect)
        sketch = None if tiled_map and tiled_map.draw_list else partial(_sketch, terrain)
        self._map = MapView(host.canvas, self.camera, tiled_map, host.notifier.report, sketch)
        self._trail = _in_file(adventure)
        """The leader's last cells, newest first."""
        self._stride = 1.0
        self._strides = 0
        self._seconds = 0.0
        self.refit()

    def refit(self) -> None:
        self._brush = MapMarks(self._host.canvas, self.camera)
        self._follow_leader()

    @property
    def walking(self) -> bool:
        return self._stride < 1

    def step_to(self, cell: Cell) -> None:
        self._trail = [cell, *self._trail[:-1]]
        # What the last step overran by is kept, so that a long walk is even.
        self._stride, self._strides = min(0.9, max(0, self._stride - 1)), self._strides + 1

    def update(self, seconds: float, speed: float) -> None:
        self._seconds += seconds
        self._map.update(seconds)
        self._stride = self._stride + seconds * speed / STEP_SECONDS if self.walking else 1
        self._follow_leader()

    def _follow_leader(self) -> None:
        x, y = self._walker_at(0)
        self.camera.show((x + 0.5, y + 0.5), TILE)

    def _walker_at(self, place: int) -> Point:
        (x, y), (old_x, old_y), rest = *self._trail[place : place + 2], max(0, 1 - self._stride)
        return x + (old_x - x) * rest, y + (old_y - y) * rest

    def cell_at(self, point: Point) -> Cell:
        x, y = self.camera.to_map(point)
        return math.floor(x), math.floor(y)

    def area_of(self, cell: Point) -> Area:
        return Area(*self.camera.to_page(cell), self.camera.tile, self.camera.tile_height)

    def draw(self, pointed: Cell | None, goal: Cell | None) -> None:
        brush = self._brush
        with self.camera.world(self._host.canvas).activate():
            self._map.draw()
        brush.clear()
        if (darkness := self._adventure.tables.areas[self.area].darkness) and not self.shows_marks:
            centre, night = self.area_of(self._walker_at(0)).centre, round(255 * darkness)
            brush.put(_gloom(), *centre, _GLOOM_WIDTH, _GLOOM_WIDTH, theme.colour(_GLOOM, night))
        for cell, colour in ((pointed, theme.colour("#ffffff", 150)), (goal, theme.GOLD)):
            if cell:
                self._frame(cell, colour, 2)
        for _, paint in sorted(self._figures(), key=lambda figure: figure[0]):
            paint()
        if self.shows_marks:
            self._paint_marks()

        if self._seconds < FADE_SECONDS:
            brush.fill(ROOM, (*theme.NIGHT[:3], round(255 * (1 - self._seconds / FADE_SECONDS))))
        with self._host.canvas.camera(ROOM).activate():
            brush.draw()

    def _figures(self) -> Iterator[tuple[float, Callable[[], None]]]:
        """Each with its row, since those further down stand in front."""
        for thing in filter(self._is_shown, self._adventure.terrain.objects):
            cells = thing.cells if thing.kind == "door" else [thing.cells[len(thing.cells) // 2]]
            for cell in cells:
                if ROOM.inset(-2 * TILE).contains(self.camera.to_page(cell)):
                    yield cell[1] - (thing.kind == "door"), partial(self._paint_thing, thing, cell)
        for place, hero in enumerate(self._adventure.side("heroes")):
            at = self._walker_at(place)
            if not place or at != self._walker_at(place - 1):  # or they would be one heap
                yield at[1] - place / 100, partial(self._paint_hero, hero, place)

    def _is_shown(self, thing: MapObject) -> bool:
        """A beaten monster stays while it has its say."""
        state, tables = self._adventure.state, self._adventure.tables
        if thing.kind != "encounter" or thing.key not in state.cleared:
            return True
        return bool(state.talks) and state.talks[0].dialogue == tables.encounters[thing.id].after

    def _stand(
        self,
        sprite: str,
        cell: Point,
        size: float,
        frame: int = 0,
        mirrored: bool = False,
        breath: float = 0,
    ) -> Point:
        """Returns the point above its head."""
        textures, spot = self._host.canvas.textures, self.area_of(cell)
        x, feet, height = spot.centre[0], spot.bottom - 8, size * (1 + breath)
        self._brush.put(
            textures.picture(effect("shadow"), TILE), x, feet - 2, size * 0.7, size * 0.28, _SHADE
        )
        frames = textures.frames(sprite, size)
        texture = frames[frame % len(frames)]
        width = size * aspect(texture) * (-1 if mirrored else 1)
        self._brush.put(texture, x, feet - (FEET - 0.5) * height, width, height)
        return x, feet - size

    def _paint_hero(self, entity: int, place: int) -> None:
        hero = self._adventure.tables.heroes[self._adventure.fighter(entity).kind]
        cell, old = self._trail[place : place + 2]
        stepped = (cell[0] - old[0], cell[1] - old[1]) in STEPS.values()
        facing = heading(old, cell) if stepped and place else self.facing
        strip = getattr(hero.walk, facing if facing in ("up", "down") else "side", hero.sprite)
        moving = self.walking and stepped
        frame = int(2 * (self._strides + self._stride)) + 1 if moving else 0
        self._stand(strip, self._walker_at(place), _PERSON, frame, facing == "left")

    def _paint_thing(self, thing: MapObject, cell: Cell) -> None:
        state, tables = self._adventure.state, self._adventure.tables
        sway = self._host.canvas.motion * math.sin(3 * self._seconds + cell[0] + cell[1])
        if thing.kind == "door":
            glow = (255, 255, 255, round(215 + 40 * sway))
            self._brush.picture(
                "sprites/rpg/things/door.png", *self.area_of(cell).centre, TILE, glow
            )
        elif thing.kind == "chest":
            lid = "_open" if thing.key in state.cleared else ""
            self._stand(f"sprites/rpg/things/chest{lid}.png", cell, TILE)
        elif thing.kind == "encounter":
            monsters = (tables.monsters[kind] for kind in tables.encounters[thing.id].monsters)
            leader = max(monsters, key=lambda monster: monster.hp)
            turned = state.at[0] > cell[0]
            self._stand(leader.sprite, cell, round(_PERSON * leader.size), 0, turned, 0.025 * sway)
        else:
            if thing.kind == "npc":
                person, sign = tables.face_of(thing.id), None if thing.id in state.heard else "talk"
            else:
                business = (tables.shops if thing.kind == "shop" else tables.inns)[thing.id]
                person, sign = tables.speakers[business.keeper], thing.kind
            x, y = self._stand(
                person.sprite if person else STAND_IN, cell, _PERSON, breath=sway / 80
            )
            if sign:
                self._brush.picture(emblem(sign), x, y - 2 + 3 * sway, 30)

    def _frame(self, cell: Cell, colour: theme.Colour, width: float) -> None:
        x, y = cell
        self._brush.outline([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)], colour, width)

    def _paint_marks(self) -> None:
        terrain = self._adventure.terrain
        cells = product(range(terrain.size[0]), range(terrain.size[1]))
        self._brush.cells({cell for cell in cells if cell not in terrain.floor})
        for cell in terrain.starts.values():
            self._frame(cell, theme.GOOD, 4)
        for cell, thing in self._adventure.occupied().items():
            self._frame(cell, _MARK_COLOURS.get(thing.kind, theme.WHITE), 4)
