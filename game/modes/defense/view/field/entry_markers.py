"""A marker at each lane by which enemies enter, with what the next wave sends down it.

They keep their size at any zoom, and one whose lane is out of view waits at the edge.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, icon
from game.engine.gui import theme
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.advice import forecast
from game.modes.defense.view.advice.foes import ELITE, Foe
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.sign_painter import SignPainter

# Sizes are on the page.
_BADGE, _HEIGHT, _PORTRAIT, _LETTER, _ADVANCE = 28, 34, 30, 19, 9.5
_MOST_KINDS, _MOST_PLATES, _MOST_MARKERS = 3, 12, 24
_PLATE, _IDLE = theme.colour("#1b1729"), theme.colour("#8d84a8")
_BOSS = theme.colour("#ff4d52")
_COVERED = (Area(FIELD.x, FIELD.bottom - 40, 280, 40), Area(FIELD.right - 84, FIELD.y, 84, 44))
"""Where the pause sign and the stage's icons lie over the field."""


class Cell(NamedTuple):
    """One without a picture stands for the kinds that are left out."""

    sprite: Sprite | None
    text: str
    is_elite: bool = False


class Marker(NamedTuple):
    lane: int
    badge: Area
    colour: theme.Colour
    away: float | None
    """The angle toward its lane's start, if that is out of view."""
    plate: Area | None = None
    cells: Sequence[Cell] = ()


class EntryMarkers:
    def __init__(self, battle: Battle, ground: Ground, signs: SignPainter) -> None:
        self._signs = signs
        self._battle, self._ground, self._camera = battle, ground, ground.camera
        self._wave, self._coming = 0, dict[int, Counter[Foe]]()
        self._markers: list[Marker] = []
        self._placed_for: object = None

    @property
    def markers(self) -> list[Marker]:
        if self._wave != (wave := self._battle.state.wave + 1):
            self._wave, self._coming = wave, forecast.by_lane(self._battle, wave)
        if self._placed_for != (key := (wave, self._camera.area)):
            self._placed_for, self._markers = key, self._place()
        return self._markers

    def at(self, point: Point) -> Marker | None:
        for marker in self.markers:
            if marker.badge.contains(point) or (marker.plate and marker.plate.contains(point)):
                return marker
        return None

    # Placing

    def _place(self) -> list[Marker]:
        """What finds no room is left out: first the plates, and then the badges out of view."""
        camera, markers = self._camera, list[Marker]()
        side, seen = self._signs.size * camera.tile, camera.area.overlap(FIELD)
        signs = (Area(*camera.to_page(sign.at), 0, 0) for sign in self._signs.signs)
        taken = [*_COVERED, *(sign.centred(side, side) for sign in signs)]
        starts = {lane: self._start(lane) for lane in self._battle.routes.entries}
        in_view = {lane for lane, at in starts.items() if seen.inset(-1).contains(at)}

        def order(lane: int) -> tuple[bool, bool, bool]:
            return lane not in self._coming, lane not in in_view, self._colour(lane) != _BOSS

        for lane in sorted(sorted(in_view | self._coming.keys()), key=order)[:_MOST_MARKERS]:
            start, bounds = starts[lane], seen.inset(3 if lane in in_view else 15)
            places = (_within(each, bounds) for each in self._places_on(lane, start, bounds))
            badge = next((each for each in places if not _shared(each, taken)), None)
            if badge or lane in in_view:
                badge = badge or _within(_badge_at(start), bounds)
                (x, y), colour = badge.centre, self._colour(lane)
                away = math.degrees(math.atan2(start[1] - y, start[0] - x))
                markers.append(Marker(lane, badge, colour, None if lane in in_view else away))
                taken.append(badge)
        slots = self._slots_in_view()
        for index, marker in enumerate(markers[:_MOST_PLATES]):
            if cells := self._cells(self._coming.get(marker.lane, Counter())):
                width = 8 + sum(map(_width, cells))
                if plate := self._beside(marker, width, taken, slots):
                    markers[index] = marker._replace(plate=plate, cells=cells)
                    taken.append(plate)
        return markers

    def _start(self, lane: int) -> Point:
        """A lane may start beyond the map's edge."""
        at = self._camera.to_page(self._battle.field.lanes[lane].point_at(0))
        return _within(Area(*at, 0, 0), self._camera.area).centre

    def _colour(self, lane: int) -> theme.Colour:
        coming = self._coming.get(lane, ())
        if any(self._battle.tables.enemies[foe.kind].boss for foe in coming):
            return _BOSS
        return ELITE if any(foe.elite for foe in coming) else theme.GOLD if coming else _IDLE

    def _places_on(self, index: int, start: Point, bounds: Area) -> Iterator[Area]:
        """The best first: at its start, further along it, and then beside its start."""
        lane, step = self._battle.field.lanes[index], (_BADGE + 8) / self._camera.tile
        yield (first := _within(_badge_at(start), bounds))
        for count in range(1, 4 if FIELD.inset(-1).contains(start) else 0):
            yield _badge_at(self._camera.to_page(lane.point_at(min(lane.length, count * step))))
        is_at_side = not bounds.x < start[0] < bounds.right
        for offset in (40, -40, 80, -80, 120, -120, 160, -160):
            yield first.moved((0, offset) if is_at_side else (offset, 0))

    def _slots_in_view(self) -> list[Area]:
        camera, near = self._camera, FIELD.inset(-self._camera.tile)
        places = filter(near.contains, map(camera.to_page, self._battle.field.slots))
        return [Area(*at, 0, 0).centred(camera.tile, camera.tile_height) for at in places]

    def _cells(self, counts: Counter[Foe]) -> list[Cell]:
        foes, rows = forecast.worst_first(self._battle, counts), self._battle.tables.enemies
        shown = foes[: _MOST_KINDS - (len(foes) > _MOST_KINDS)]
        cells = [Cell(rows[foe.kind].sprite, str(counts[foe]), bool(foe.elite)) for foe in shown]
        return cells + [Cell(None, "...")] * (shown != foes)

    def _beside(
        self, marker: Marker, width: float, taken: list[Area], slots: list[Area]
    ) -> Area | None:
        """The free place next to the badge that hides the least: no slot, and then no road."""
        camera, (x, y) = self._camera, marker.badge.centre
        rise, aside = 22 + _HEIGHT / 2, 22 + width / 2
        along = (width - _BADGE) / 2
        offsets = [(across, down) for down in (-rise, rise) for across in (along, 0, -along)]
        sides = [(across, down) for down in (0, -rise, rise) for across in (aside, -aside)]
        best, least = None, math.inf
        for across, down in offsets + sides if marker.away is None else sides + offsets:
            area = _within(Area(x + across, y + down, 0, 0).centred(width, _HEIGHT), FIELD.inset(3))
            if _shared(area, taken):
                continue
            hidden = _shared(area, slots)
            if marker.away is None:  # the others move as the map scrolls, and should keep still
                points = (camera.to_map(part.centre) for part in area.columns(3, 0))
                hidden += 20 * sum(bool(self._battle.field.passages(at, 0.6)) for at in points)
            if hidden < least:
                best, least = area, hidden
            if not hidden:
                break
        return best

    # Painting

    def paint(self, batch: SpriteBatch) -> None:
        textures = self._ground.canvas.textures
        disc = textures.painted("entry disc", _paint_disc)
        for marker in self.markers:
            (x, y), size = marker.badge.centre, (_BADGE, _BADGE)
            if plate := marker.plate:
                self._put(batch, textures.white, plate.centre, plate[2:], marker.colour)
                self._put(batch, textures.white, plate.centre, plate.inset(1.5)[2:], _PLATE)
                self._paint_cells(batch, marker.cells, plate.x + 4, plate.centre[1])
            if marker.away is not None:
                turn = math.radians(marker.away)
                at = x + 20 * math.cos(turn), y + 20 * math.sin(turn)
                arrow = textures.picture(icon("play"), 18)
                self._put(batch, arrow, at, (18, 18), marker.colour, marker.away)
            self._put(batch, disc, (x, y), size, marker.colour)
            number = str(marker.lane + 1)
            self._write(batch, number, x - _ADVANCE * len(number) / 2, y)

    def _paint_cells(self, batch: SpriteBatch, cells: Sequence[Cell], x: float, y: float) -> None:
        textures = self._ground.canvas.textures
        for cell in cells:
            if cell.sprite:
                picture = textures.picture(cell.sprite, _PORTRAIT)
                size = _PORTRAIT * min(1, aspect(picture)), _PORTRAIT / max(1, aspect(picture))
                self._put(batch, picture, (x + _PORTRAIT / 2, y), size)
            if cell.is_elite:
                self._put(batch, textures.picture(icon("elite"), 18), (x + 7, y - 11), (18, 18))
            self._write(batch, cell.text, x + _PORTRAIT * bool(cell.sprite), y)
            x += _width(cell)

    def _write(self, batch: SpriteBatch, text: str, left: float, y: float) -> None:
        for index, letter in enumerate(text):
            glyph = self._ground.canvas.textures.glyph(letter, _LETTER)
            self._put(batch, glyph, (left + _ADVANCE * (index + 0.5), y), (_LETTER, _LETTER))

    def _put(
        self,
        batch: SpriteBatch,
        texture: arcade.Texture,
        at: Point,
        size: Sequence[float],
        colour: theme.Colour = theme.WHITE,
        angle: float = 0,
    ) -> None:
        """They join a batch of the world, which spares a draw call."""
        camera = self._camera
        x, y = camera.to_world(camera.to_map(at))
        batch.put(texture, x, y, size[0] / camera.tile, size[1] / camera.tile, colour, angle)


def _width(cell: Cell) -> float:
    return _PORTRAIT * bool(cell.sprite) + _ADVANCE * len(cell.text) + 3


def _within(area: Area, bounds: Area) -> Area:
    x = max(bounds.x, min(area.x, bounds.right - area.width))
    return area._replace(x=x, y=max(bounds.y, min(area.y, bounds.bottom - area.height)))


def _badge_at(centre: Point) -> Area:
    return Area(*centre, 0, 0).centred(_BADGE, _BADGE)


def _shared(area: Area, others: Sequence[Area]) -> float:
    """It is asked often while the map scrolls, so it makes no areas."""
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return sum(
        (min(right, x + width) - max(left, x)) * (min(bottom, y + height) - max(top, y))
        for x, y, width, height in others
        if x < right and left < x + width and y < bottom and top < y + height
    )


def _paint_disc() -> Image.Image:
    """Its white ring takes the marker's colour."""
    image = Image.new("RGBA", (256, 256), (*theme.INK[:3], 0))
    pen = ImageDraw.Draw(image)
    pen.ellipse((2, 2, 253, 253), theme.INK)
    pen.ellipse((14, 14, 241, 241), theme.colour("#38304f"), theme.WHITE, 26)
    return image.reduce(4)
