"""A marker at each lane by which enemies enter, with what the next wave sends down it.

They keep their size at any zoom, and one whose lane is out of view waits at the edge.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, icon
from game.engine.gui import theme
from game.modes.defense.content.field import Lane
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.advice import forecast
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.sign_painter import SignPainter

# Sizes are on the page.
_BADGE, _HEIGHT, _PORTRAIT, _LETTER, _ADVANCE = 28, 34, 30, 19, 9.5
_MOST_KINDS, _MOST_PLATES, _MOST_MARKERS = 3, 8, 40
_PLATE, _IDLE = theme.colour("#1b1729"), theme.colour("#8d84a8")
_BOSS = theme.colour("#ff4d52")
_COVERED = (Area(FIELD.x, FIELD.bottom - 40, 280, 40), Area(FIELD.right - 84, FIELD.y, 84, 44))
"""Where the pause sign and the stage's icons lie over the field."""


class Marker(NamedTuple):
    lane: int
    badge: Area
    colour: theme.Colour
    away: float | None
    """The angle toward its lane's start, if that is out of view."""
    plate: Area | None = None
    cells: Sequence[tuple[str | None, str]] = ()
    """A picture and its count. One without a picture counts the kinds that are left out."""


class EntryMarkers:
    def __init__(self, battle: Battle, ground: Ground, signs: SignPainter) -> None:
        self._signs = signs
        self._battle, self._ground, self._camera = battle, ground, ground.camera
        self._wave, self._coming = 0, dict[int, Counter[str]]()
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
        markers: list[Marker] = []
        side, to_page = self._signs.size * self._camera.tile, self._camera.to_page
        signs = [Area(*to_page(sign.at), 0, 0).centred(side, side) for sign in self._signs.signs]
        entries = sorted(self._battle.routes.entries, key=lambda lane: lane not in self._coming)
        for lane in entries[:_MOST_MARKERS]:
            marker = self._badge(lane, [*signs, *(each.badge for each in markers)])
            if marker.away is None or lane in self._coming:
                markers.append(marker)
        taken = [*_COVERED, *signs, *(marker.badge for marker in markers)]
        slots = self._slots_in_view()
        for index, marker in enumerate(markers[: min(len(self._coming), _MOST_PLATES)]):
            cells = self._cells(self._coming[marker.lane])
            width = 8 + sum(map(_width, cells))
            plate = self._beside(marker.badge, width, [*taken, *slots])
            markers[index] = marker._replace(plate=plate, cells=cells)
            taken.append(plate)
        return markers

    def _badge(self, index: int, taken: list[Area]) -> Marker:
        lane, camera = self._battle.field.lanes[index], self._camera
        seen = camera.area.overlap(FIELD)
        start = _within(Area(*camera.to_page(lane.point_at(0)), 0, 0), camera.area).centre
        places = [_within(area, seen.inset(3)) for area in self._places_on(lane, start)]
        others = [*taken, *_COVERED]
        badge = next((each for each in places if not _shared(each, others)), places[0])
        (x, y), away = badge.centre, None
        if not seen.inset(-1).contains(start):
            away = math.degrees(math.atan2(start[1] - y, start[0] - x))
            badge = _within(badge, seen.inset(15))  # room for its arrow
        kinds = self._coming.get(index, ())
        is_boss = any(self._battle.tables.enemies[kind].boss for kind in kinds)
        return Marker(index, badge, _BOSS if is_boss else theme.GOLD if kinds else _IDLE, away)

    def _places_on(self, lane: Lane, start: Point) -> Iterator[Area]:
        """The best first: at its start, further along it, and then beside its start."""
        step = (_BADGE + 2) / self._camera.tile
        first = _within(Area(*start, 0, 0).centred(_BADGE, _BADGE), FIELD)
        yield first
        for count in range(1, 4 if FIELD.inset(-1).contains(start) else 0):
            at = self._camera.to_page(lane.point_at(min(lane.length, (count + 0.2) * step)))
            yield Area(*at, 0, 0).centred(_BADGE, _BADGE)
        for offset in (36, -36, 72, -72, 108, -108):
            yield from (first.moved((0, offset)), first.moved((offset, 0)))

    def _slots_in_view(self) -> list[Area]:
        camera, near = self._camera, FIELD.inset(-self._camera.tile)
        places = filter(near.contains, map(camera.to_page, self._battle.field.slots))
        return [Area(*at, 0, 0).centred(camera.tile, camera.tile_height) for at in places]

    def _cells(self, counts: Counter[str]) -> list[tuple[str | None, str]]:
        kinds, rows = forecast.bosses_first(self._battle, counts), self._battle.tables.enemies
        shown = kinds[: _MOST_KINDS - (len(kinds) > _MOST_KINDS)]
        rest = [(None, f"+{len(kinds) - len(shown)}")] * (shown != kinds)
        return [*((rows[kind].sprite, str(counts[kind])) for kind in shown), *rest]

    def _beside(self, badge: Area, width: float, taken: list[Area]) -> Area:
        """The place next to the badge that hides the least: no slot if it can, and then no road."""
        camera, (x, y) = self._camera, badge.centre
        rise = min(camera.tile_height, 56) * 0.4 + _HEIGHT / 2
        aside = min(camera.tile, 56) * 0.4 + width / 2
        along = (width - _BADGE) / 2
        offsets = [(across, down) for down in (-rise, rise) for across in (along, 0, -along)]
        offsets += [(across, down) for across in (aside, -aside) for down in (0, -rise, rise)]
        places = [Area(x + dx, y + dy, 0, 0).centred(width, _HEIGHT) for dx, dy in offsets]
        near = [each for each in taken if math.dist(each.centre, (x, y)) < 2 * width + each.width]

        def hidden(area: Area) -> float:
            points = (camera.to_map(part.centre) for part in area.columns(3, 0))
            road = sum(bool(self._battle.field.passages(at, 0.6)) for at in points)
            return _shared(area, near) + 20 * road

        return min((_within(area, FIELD.inset(3)) for area in places), key=hidden)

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

    def _paint_cells(
        self, batch: SpriteBatch, cells: Sequence[tuple[str | None, str]], x: float, y: float
    ) -> None:
        for sprite, text in cells:
            if sprite:
                picture = self._ground.canvas.textures.frames(sprite, _PORTRAIT)[0]
                size = _PORTRAIT * min(1, aspect(picture)), _PORTRAIT / max(1, aspect(picture))
                self._put(batch, picture, (x + _PORTRAIT / 2, y), size)
            self._write(batch, text, x + _PORTRAIT * bool(sprite), y)
            x += _width((sprite, text))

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
        """They join a batch of the world, which spares a draw call and leaves figures on top."""
        camera = self._camera
        x, y = camera.to_world(camera.to_map(at))
        batch.put(texture, x, y, size[0] / camera.tile, size[1] / camera.tile, colour, angle)


def _width(cell: tuple[str | None, str]) -> float:
    return _PORTRAIT * bool(cell[0]) + _ADVANCE * len(cell[1]) + 3


def _within(area: Area, bounds: Area) -> Area:
    x = max(bounds.x, min(area.x, bounds.right - area.width))
    return area._replace(x=x, y=max(bounds.y, min(area.y, bounds.bottom - area.height)))


def _shared(area: Area, others: Sequence[Area]) -> float:
    return sum(max(0, part.width) * max(0, part.height) for part in map(area.overlap, others))


def _paint_disc() -> Image.Image:
    """Its white ring takes the marker's colour."""
    image = Image.new("RGBA", (256, 256), (*theme.INK[:3], 0))
    pen = ImageDraw.Draw(image)
    pen.ellipse((2, 2, 253, 253), theme.INK)
    pen.ellipse((14, 14, 241, 241), theme.colour("#38304f"), theme.WHITE, 26)
    return image.reduce(4)
