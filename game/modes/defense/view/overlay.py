"""The level designer's overlay: the lanes, slots and wall as the rules see them, and the reach."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from game.modes.defense.field import Lane, Point, distance
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.ground import FIELD, Ground
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.map_marks import SOLID, MapMarks
from game.ui.textures import effect

_COLOURS = {
    "near": theme.colour("#3ddc84"),
    "far": theme.colour("#ffd23f"),
    "beyond": theme.colour("#ff4040"),
    "slot": theme.colour("#5cd6ff"),
    "wall": theme.WHITE,
    "solid": (*SOLID[:3], 255),
}
_SMALLEST_NUMBERED_TILE = 24


class Overlay:
    def __init__(self, controls: Controls, ground: Ground) -> None:
        self._window = controls.window
        self._ground = ground
        self._field = ground.field
        ranges = [unit.range for unit in controls.tables.units.values()]
        self._ranges = {"far": max(ranges), "near": min(ranges)}
        self._marks = MapMarks(controls.window, ground.camera)

    @cached_property
    def _stretches(self) -> list[tuple[list[Point], theme.Colour]]:
        """Each lane whole, and over it the parts that the longest and the shortest range reach."""
        stretches = [(lane.corners, _COLOURS["beyond"]) for lane in self._field.lanes]
        for name, radius in self._ranges.items():
            for lane in self._field.lanes:
                parts = _reached(lane, self._field.slots, radius)
                stretches += ((_part(lane, *ends), _COLOURS[name]) for ends in parts)
        return stretches

    @cached_property
    def _solid(self) -> set[tuple[int, int]]:
        return self._ground.tiled_map.cells_with("solid") if self._ground.tiled_map else set()

    def build_legend(self, layer: Layer) -> None:
        strip = Area(FIELD.right - 718, FIELD.bottom - 37, 710, 30)  # beside the pause banner
        layer.box(strip, theme.TOOLTIP)
        x, y = strip.x + 14, strip.centre[1]
        for name, colour in _COLOURS.items():
            layer.fill(Area(x, y - 6, 12, 12), colour)
            text = self._window.texts(f"maps.legend.{name}", range=f"{self._ranges.get(name, 0):g}")
            x += layer.label(text, (x + 18, y), theme.SMALL, width=130).width + 36

    def draw(self, pointer: Point | None) -> None:
        marks, ground = self._marks, self._ground
        marks.clear()
        marks.fill(ground.area, theme.colour("#0d0a14", 70))
        marks.cells(self._solid)
        marks.outline(self._field.wall, _COLOURS["wall"])
        for lane in self._field.lanes:
            marks.line(lane.corners, theme.INK, 8)
        for points, colour in self._stretches:
            marks.line(points, colour, 4)
        for number, lane in enumerate(self._field.lanes, 1):
            at = ground.to_page(lane.point_at(min(0.6, lane.length)))
            marks.number(str(number), *at, 30, theme.WHITE)
        self._paint_slots()
        if pointer and (slot := ground.slot_at(pointer)) is not None:
            ring = self._window.textures.picture(effect("range"), 420)
            for name, radius in self._ranges.items():
                size = 2 * radius * ground.tile, 2 * radius * ground.tile_height
                marks.put(ring, *ground.to_page(self._field.slots[slot]), *size, _COLOURS[name])
        marks.draw()

    def _paint_slots(self) -> None:
        ground, room = self._ground, FIELD.inset(-self._ground.tile)
        width, height = 0.84 * ground.tile, 0.84 * ground.tile_height
        tint = (*_COLOURS["slot"][:3], 90)
        for number, (x, y) in enumerate(map(ground.to_page, self._field.slots)):
            if room.contains((x, y)):
                self._marks.fill(Area(x - width / 2, y - height / 2, width, height), tint)
                if ground.tile >= _SMALLEST_NUMBERED_TILE:
                    self._marks.number(str(number), x, y, 16, theme.WHITE)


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
