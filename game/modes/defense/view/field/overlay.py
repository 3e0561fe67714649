"""The level designer's overlay: the map as the rules see it, and the reach."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, chain, pairwise

from game.engine.graphics.geometry import Area
from game.engine.graphics.map_marks import SOLID, MapMarks
from game.engine.graphics.textures import effect
from game.engine.gui import Layer, theme
from game.engine.text import Texts
from game.modes.defense.content.field import Lane, Point, Span, distance
from game.modes.defense.content.schema import Tables
from game.modes.defense.view.field.buff_looks import icon_of
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.field.sign_painter import SIGN_ICONS, SignPainter

_COLOURS = {
    "near": theme.colour("#3ddc84"),
    "far": theme.colour("#ffd23f"),
    "beyond": theme.colour("#ff4040"),
    "slot": theme.colour("#5cd6ff"),
    "wall": theme.WHITE,
    "solid": (*SOLID[:3], 255),
}
_SMALLEST_NUMBERED_TILE = 24
_LEGEND = Area(FIELD.right - 718, FIELD.bottom - 37, 710, 30)  # beside the pause banner
# A lane's reach shows in the kind of line as well: solid, dashed, or a row of crosses.
_MARK_SPACING = 18
_SAMPLES = {
    "near": [(0, 18, 6, 0)],
    "far": [(-6, 7, 4, 0), (6, 7, 4, 0)],
    "beyond": [(0, 14, 3, 45), (0, 14, 3, -45)],
}
"""The dashes of the legend's lines: how far across, width, height and angle."""


class Overlay:
    def __init__(self, tables: Tables, texts: Texts, ground: Ground, signs: SignPainter) -> None:
        self._signs, self._buffs = signs, tables.buffs
        self._texts, self._textures = texts, ground.canvas.textures
        self._ground, self._camera, self._field = ground, ground.camera, ground.field
        ranges = [unit.range for unit in tables.units.values()]
        self._ranges = {"far": max(ranges), "near": min(ranges)}
        self._marks = MapMarks(ground.canvas, ground.camera)

    @cached_property
    def _stretches(self) -> dict[str, list[Span]]:
        """What the shortest range reaches, what only the longest does, and the rest."""
        found: dict[str, list[Span]] = {"near": [], "far": [], "beyond": []}
        for index, lane in enumerate(self._field.lanes):
            near, far = (
                list(_reached(lane, self._field.slots, self._ranges[name]))
                for name in ("near", "far")
            )
            for start, end in pairwise(sorted({0, lane.length, *chain(*near, *far)})):
                covering = (
                    name
                    for name, parts in (("near", near), ("far", far))
                    if any(enters <= start and end <= leaves for enters, leaves in parts)
                )
                found[next(covering, "beyond")].append(Span(index, start, end))
        return found

    @cached_property
    def _solid(self) -> set[tuple[int, int]]:
        return self._ground.tiled_map.cells_with("solid") if self._ground.tiled_map else set()

    def build_legend(self, layer: Layer) -> None:
        strip = _LEGEND
        layer.box(strip, theme.TOOLTIP)
        x, y = strip.x + 14, strip.centre[1]
        for name, colour in _COLOURS.items():
            if name == "wall" and not self._field.wall:
                continue
            for across, width, height, angle in _SAMPLES.get(name, [(0, 12, 12, 0)]):
                middle = Area(x + 4 + across, y, 0, 0)
                layer.fill(middle.centred(width, height), colour).angle = angle
            text = self._texts(f"maps.legend.{name}", range=f"{self._ranges.get(name, 0):g}")
            x += layer.label(text, (x + 18, y), theme.SMALL, width=130).width + 36
        if self.legend_rows > 1:
            self._build_sign_legend(layer, strip.moved((0, -38)))

    @property
    def legend_rows(self) -> int:
        return 2 if self._signs.signs or self._signs.slot_buffs else 1

    def _build_sign_legend(self, layer: Layer, strip: Area) -> None:
        """Buffs go by their ids, which is what a designer types into Tiled."""
        kinds = dict.fromkeys(sign.kind for sign in self._signs.signs if not sign.zone)
        entries = [(SIGN_ICONS[kind], self._texts(f"defense.sign.{kind}_title")) for kind in kinds]
        entries += [(icon_of(self._buffs[key]), key) for key in self._field.terrain]
        layer.box(strip, theme.TOOLTIP)
        x, y = strip.x + 18, strip.centre[1]
        for picture, text in entries:
            if x > strip.right - 140:
                layer.label("…", (x, y), theme.SMALL)
                break
            layer.picture(picture, (x, y), 20)
            x += layer.label(text, (x + 14, y), theme.SMALL, width=110).width + 38

    def draw(self, pointer: Point | None) -> None:
        marks, camera = self._marks, self._camera
        marks.clear()
        marks.fill(camera.area, theme.colour("#0d0a14", 70))
        marks.cells(self._solid)
        if self._field.wall:
            marks.outline(self._field.wall, _COLOURS["wall"])
        self._paint_lanes()
        for number, lane in enumerate(self._field.lanes, 1):
            x, y = camera.to_page(lane.point_at(self._numbered_at(number - 1)))
            if _LEGEND.inset(-12).contains((x, y)):
                y = _LEGEND.y - 16
            marks.number(number, (x, y), 30)
        self._paint_slots()
        if pointer and (slot := self._ground.slot_at(pointer)) is not None:
            ring = self._textures.picture(effect("range"), 420)
            for name, radius in self._ranges.items():
                size = 2 * radius * camera.tile, 2 * radius * camera.tile_height
                marks.put(ring, *camera.to_page(self._field.slots[slot]), *size, _COLOURS[name])
        marks.draw()

    def _numbered_at(self, index: int) -> float:
        """Near its start, unless signs stand there."""
        lane = self._field.lanes[index]
        if lane.is_loop or any(index in each.branches for each in self._field.lanes):
            return min(3.2, 0.75 * lane.length)
        return min(0.6, lane.length)

    def _paint_lanes(self) -> None:
        marks, lanes, white = self._marks, self._field.lanes, self._textures.white
        for lane in lanes:
            marks.line(lane.corners, theme.INK, 12)
        for index, start, end in self._stretches["near"]:
            marks.line(_part(lanes[index], start, end), _COLOURS["near"], 7)
        for at, angle in self._marks_along("far"):
            marks.put(white, *at, _MARK_SPACING / 2, 5, _COLOURS["far"], angle)
        for at, angle in self._marks_along("beyond"):
            for turn in (-45, 45):
                marks.put(white, *at, 14, 3, _COLOURS["beyond"], angle + turn)

    def _marks_along(self, reach: str) -> Iterator[tuple[Point, float]]:
        """Places and headings, counted from the wall so that those of joined lanes coincide."""
        step = _MARK_SPACING / self._camera.tile
        for index, start, end in self._stretches[reach]:
            lane = self._field.lanes[index]
            counts = range(*(math.ceil((lane.length - each) / step) for each in (end, start)))
            for travelled in [lane.length - step * count for count in counts] or [start]:
                if FIELD.contains(at := self._camera.to_page(lane.point_at(travelled))):
                    leg = lane.segment_at(travelled)
                    yield at, math.degrees(math.atan2(leg.down, leg.across))

    def _paint_slots(self) -> None:
        camera, visible = self._camera, FIELD.inset(-self._camera.tile)
        width, height = 0.84 * camera.tile, 0.84 * camera.tile_height
        tint = (*_COLOURS["slot"][:3], 90)
        for number, (x, y) in enumerate(map(camera.to_page, self._field.slots)):
            if visible.contains((x, y)):
                self._marks.fill(Area(x - width / 2, y - height / 2, width, height), tint)
                if camera.tile >= _SMALLEST_NUMBERED_TILE:
                    self._marks.number(number, (x, y), 16)


def _reached(lane: Lane, slots: list[Point], radius: float) -> Iterator[tuple[float, float]]:
    stretches = sorted(each for slot in slots for each in lane.stretches_within(slot, radius))
    if stretches:
        start, end = stretches[0]
        for enters, leaves in stretches:
            if enters > end:
                yield start, end
                start = enters
            end = max(end, leaves)
        yield start, end


def _part(lane: Lane, start: float, end: float) -> list[Point]:
    travelled = accumulate(distance(a, b) for a, b in pairwise(lane.corners))
    inner = [at for at, far in zip(lane.corners[1:], travelled, strict=True) if start < far < end]
    return [lane.point_at(start), *inner, lane.point_at(end)]
