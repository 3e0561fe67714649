"""The geometry that the rules see of a map: lanes and slots, in tiles, with y growing downward.

Only +, -, *, /, sqrt and fsum are used, as they give the same digits on every platform and
Python version; the built-in sum() of floats changed in 3.12.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import fsum, sqrt
from typing import NamedTuple

Point = tuple[float, float]


def distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


class Span(NamedTuple):
    """A stretch of a lane, as distances from the lane's start."""

    lane: int
    start: float
    end: float


class _Leg(NamedTuple):
    start: float
    length: float
    x: float
    y: float
    across: float
    down: float


@dataclass(frozen=True)
class Lane:
    corners: list[Point]

    @cached_property
    def _legs(self) -> list[_Leg]:
        legs, start = [], 0.0
        for a, b in pairwise(self.corners):
            if length := distance(a, b):
                heading = ((b[0] - a[0]) / length, (b[1] - a[1]) / length)
                legs.append(_Leg(start, length, *a, *heading))
                start += length
        return legs

    @cached_property
    def _starts(self) -> list[float]:
        return [leg.start for leg in self._legs]

    @cached_property
    def length(self) -> float:
        return self._legs[-1].start + self._legs[-1].length if self._legs else 0

    def point_at(self, travelled: float) -> Point:
        start, _, x, y, across, down = self._legs[max(0, bisect_right(self._starts, travelled) - 1)]
        return x + across * (travelled - start), y + down * (travelled - start)

    def stretches_within(self, centre: Point, radius: float) -> list[tuple[float, float]]:
        stretches: list[tuple[float, float]] = []
        for start, length, x, y, across, down in self._legs:
            along = (centre[0] - x) * across + (centre[1] - y) * down
            aside = (centre[0] - x) * down - (centre[1] - y) * across
            if abs(aside) > radius:
                continue
            half = sqrt(radius * radius - aside * aside)
            enters, leaves = start + max(0, along - half), start + min(length, along + half)
            if enters > leaves:
                continue
            if stretches and enters <= stretches[-1][1]:
                enters = stretches.pop()[0]
            stretches.append((enters, leaves))
        return stretches


@dataclass(frozen=True)
class Field:
    columns: int
    rows: int
    lanes: list[Lane]
    slots: list[Point]
    wall: list[Point]
    """The corners of the wall."""

    def spans_within(self, centre: Point, radius: float) -> list[Span]:
        return [
            Span(index, start, end)
            for index, lane in enumerate(self.lanes)
            for start, end in lane.stretches_within(centre, radius)
        ]

    @cached_property
    def _reaches(self) -> dict[tuple[int, float], list[Span]]:
        return {}

    def reach(self, slot: int, radius: float) -> list[Span]:
        """The stretches of lane that a unit on this slot can hit."""
        spans = self._reaches.get((slot, radius))
        if spans is None:
            spans = self._reaches[slot, radius] = self.spans_within(self.slots[slot], radius)
        return spans

    def coverage(self, slot: int, radius: float) -> float:
        return fsum(span.end - span.start for span in self.reach(slot, radius))
