"""The geometry that the rules see of a map: lanes, slots and zones, in tiles, with y downward.

Only +, -, *, /, sqrt and fsum are used, as they give the same digits on every platform and
Python version; the built-in sum() of floats changed in 3.12.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from game.modes.defense.content import polygons

Point = tuple[float, float]
MAX_REMEMBERED_TILES = 10_000


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return sqrt(dx * dx + dy * dy)


class Span(NamedTuple):
    """A stretch of a lane, as distances from the lane's start."""

    lane: int
    start: float
    end: float


class Passage(NamedTuple):
    """Where a lane's segment enters and leaves a circle, and where it is nearest to the centre."""

    lane: int
    start: float
    nearest: float
    end: float


class Segment(NamedTuple):
    start: float
    length: float
    x: float
    y: float
    across: float
    down: float


_LaneSegment = tuple[int, float, float, float, float, float, float]
"""A lane's index and a Segment. Plain tuples unpack faster than named ones."""


@dataclass(frozen=True)
class Lane:
    corners: list[Point]
    """A loop's last corner is its first again."""
    is_loop: bool = False
    branches: list[int] = field(default_factory=list)
    """The lanes that start where this one ends."""
    weight: float = 1
    """How likely it is to be taken, beside the other branches of a fork."""

    @property
    def ends_at_wall(self) -> bool:
        return not (self.is_loop or self.branches)

    @cached_property
    def segments(self) -> list[Segment]:
        segments, start = [], 0.0
        for a, b in pairwise(self.corners):
            if length := distance(a, b):
                heading = ((b[0] - a[0]) / length, (b[1] - a[1]) / length)
                segments.append(Segment(start, length, *a, *heading))
                start += length
        return segments

    @cached_property
    def _starts(self) -> list[float]:
        return [segment.start for segment in self.segments]

    @cached_property
    def length(self) -> float:
        return self.segments[-1].start + self.segments[-1].length if self.segments else 0

    def segment_at(self, travelled: float) -> Segment:
        return self.segments[bisect_right(self._starts, travelled, 1) - 1]

    def point_at(self, travelled: float) -> Point:
        start, _, x, y, across, down = self.segment_at(travelled)
        return x + across * (travelled - start), y + down * (travelled - start)

    def stretches_within(self, centre: Point, radius: float) -> list[tuple[float, float]]:
        spans = _joined(_passages([(0, *segment) for segment in self.segments], centre, radius))
        return [(span.start, span.end) for span in spans]


def _passages(segments: list[_LaneSegment], centre: Point, radius: float) -> list[Passage]:
    passages, (centre_x, centre_y) = [], centre
    for lane, start, length, x, y, across, down in segments:
        offset = (centre_x - x) * down - (centre_y - y) * across
        if not -radius <= offset <= radius:
            continue
        along = (centre_x - x) * across + (centre_y - y) * down
        half = sqrt(radius * radius - offset * offset)
        if -half <= along <= length + half:
            enters, leaves = max(0, along - half), min(length, along + half)
            nearest = min(max(enters, along), leaves)
            passages.append(Passage(lane, start + enters, start + nearest, start + leaves))
    return passages


def _joined(passages: list[Passage]) -> list[Span]:
    spans: list[Span] = []
    for lane, start, _, end in passages:
        if spans and spans[-1].lane == lane and start <= spans[-1].end:
            start = spans.pop().start
        spans.append(Span(lane, start, end))
    return spans


@dataclass(frozen=True)
class Zone:
    buff: str
    corners: list[Point]

    def covers(self, point: Point) -> bool:
        return polygons.covers(self.corners, point)

    def spans(self, lanes: Sequence[Lane]) -> list[Span]:
        pieces = []
        for index, lane in enumerate(lanes):
            for start, length, x, y, across, down in lane.segments:
                a, b = (x, y), (x + across * length, y + down * length)
                for first, last in pairwise(
                    sorted({0, 1, *polygons.crossings(self.corners, a, b)})
                ):
                    if self.covers(polygons.lerp(a, b, (first + last) / 2)):
                        enters = start + first * length
                        pieces.append(Passage(index, enters, enters, start + last * length))
        return _joined(pieces)


@dataclass(frozen=True)
class SlotBuff:
    slot: int
    buff: str


class Terrain(NamedTuple):
    """Everywhere that gives one buff."""

    spans: list[Span]
    slots: list[int]


@dataclass(frozen=True)
class Field:
    columns: int
    rows: int
    lanes: list[Lane]
    slots: list[Point]
    wall: list[Point]
    """The corners of the wall. A field of loops may have none."""
    zones: list[Zone] = field(default_factory=list)
    slot_buffs: list[SlotBuff] = field(default_factory=list)

    @cached_property
    def has_wall(self) -> bool:
        """Whether there is a wall that enemies can reach."""
        return any(lane.ends_at_wall for lane in self.lanes)

    @cached_property
    def gate(self) -> Point:
        """Where the player is: the end of the first lane to the wall, or else of a loop."""
        return min(self.lanes, key=lambda lane: (bool(lane.branches), lane.is_loop)).corners[-1]

    @cached_property
    def terrain(self) -> dict[str, Terrain]:
        """By buff."""
        found = {each.buff: Terrain([], []) for each in self.zones}
        for zone in self.zones:
            found[zone.buff].spans.extend(zone.spans(self.lanes))
            found[zone.buff].slots.extend(i for i, at in enumerate(self.slots) if zone.covers(at))
        for given in self.slot_buffs:
            found.setdefault(given.buff, Terrain([], [])).slots.append(given.slot)
        return found

    @cached_property
    def _segments(self) -> list[_LaneSegment]:
        return [
            (index, *segment) for index, lane in enumerate(self.lanes) for segment in lane.segments
        ]

    def passages(self, centre: Point, radius: float) -> list[Passage]:
        """It looks only at the segments that pass near the centre's tile, and remembers those."""
        key = x, y, reach = floor(centre[0]), floor(centre[1]), ceil(radius) + 1
        if (near := self._segments_near.get(key)) is None:
            if len(self._segments_near) >= MAX_REMEMBERED_TILES:
                self._segments_near.clear()
            middle = x + 0.5, y + 0.5
            near = [each for each in self._segments if _passages([each], middle, reach)]
            self._segments_near[key] = near
        return _passages(near, centre, radius)

    @cached_property
    def _segments_near(self) -> dict[tuple[int, int, int], list[_LaneSegment]]:
        return {}

    def spans_within(self, centre: Point, radius: float) -> list[Span]:
        return _joined(self.passages(centre, radius))

    def spans_in_beam(
        self, origin: Point, heading: Point, reach: float, width: float
    ) -> list[Span]:
        """`heading` has length 1. The beam ends at a distance of `reach` from `origin`."""
        pieces, (ahead_x, ahead_y) = [], heading
        for lane, start, _, end in self.passages(origin, reach):
            _, _, _, _, across, down = self.lanes[lane].segment_at(start)
            x, y = self.lanes[lane].point_at(start)
            x, y = x - origin[0], y - origin[1]
            along, offset = x * ahead_x + y * ahead_y, x * ahead_y - y * ahead_x
            along_rate = across * ahead_x + down * ahead_y
            offset_rate = across * ahead_y - down * ahead_x
            first, last = 0.0, end - start
            # Clip to the beam's start and its two edges: `margin + rate * walked` must be >= 0.
            for margin, rate in (
                (along, along_rate),
                (width / 2 + offset, offset_rate),
                (width / 2 - offset, -offset_rate),
            ):
                if rate > 0:
                    first = max(first, -margin / rate)
                elif rate < 0:
                    last = min(last, -margin / rate)
                elif margin < 0:
                    last = -1
            if first <= last:
                pieces.append(Passage(lane, start + first, start + first, start + last))
        return _joined(pieces)

    @cached_property
    def _reaches(self) -> dict[tuple[int, float], list[Span]]:
        return {}

    def reach(self, slot: int, radius: float) -> list[Span]:
        """The stretches of lane that a unit on this slot can hit."""
        spans = self._reaches.get((slot, radius))
        if spans is None:
            spans = self._reaches[slot, radius] = self.spans_within(self.slots[slot], radius)
        return spans
