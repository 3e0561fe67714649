"""Enemies in order along each lane, so that finding those in range is a bisection, not a scan."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import itemgetter

from game.modes.defense.components import Walker
from game.modes.defense.field import Span

_travelled = itemgetter(0)


class Traffic:
    def __init__(self, lanes: int, walkers: Iterable[tuple[int, Walker]] = ()) -> None:
        self._lanes: list[list[tuple[float, int]]] = [[] for _ in range(lanes)]
        for entity, walker in walkers:
            # The minus puts the eldest in front when several stand on one spot.
            self._lanes[walker.lane].append((walker.travelled, -entity))
        for lane in self._lanes:
            lane.sort()

    def on(self, span: Span) -> list[int]:
        """The enemies on a stretch of lane, the hindmost first."""
        lane = self._lanes[span.lane]
        if not lane or lane[-1][0] < span.start or lane[0][0] > span.end:
            return []
        first = bisect_left(lane, span.start, key=_travelled)
        last = bisect_right(lane, span.end, first, key=_travelled)
        return [-entity for _, entity in lane[first:last]]
