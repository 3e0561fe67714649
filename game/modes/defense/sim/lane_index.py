"""Enemies in order along each lane, so that a binary search finds those in range.

The order is kept from tick to tick, as sorting what is nearly sorted is cheap. Enemies on one spot
may then stand in another order in a restored game, so every answer breaks its ties by id.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Callable, Iterable
from operator import attrgetter

from game.modes.defense.content.field import Span
from game.modes.defense.sim.components import PathFollower

# In tiles: enemies stop this far before the wall, so that they stand against it and not in it.
STOP_DISTANCE = 0.4

_travelled = attrgetter("travelled")

Filter = Callable[[int], bool]


class LaneIndex:
    def __init__(self, lanes: int, followers: Iterable[tuple[int, PathFollower]] = ()) -> None:
        self.lanes: list[list[PathFollower]] = [[] for _ in range(lanes)]
        """Each lane is sorted by distance travelled."""
        self.entity_of: dict[PathFollower, int] = {}
        self.out_of_step: set[PathFollower] = set()
        """Those whose next step may differ from their last: they are new, or their speed is."""
        for entity, follower in followers:
            self.enter(entity, follower)

    def enter(self, entity: int, follower: PathFollower) -> None:
        self.entity_of[follower] = entity
        self.out_of_step.add(follower)
        insort(self.lanes[follower.lane], follower, key=_travelled)

    def leave(self, follower: PathFollower) -> None:
        lane = self.lanes[follower.lane]
        del lane[lane.index(follower, bisect_left(lane, follower.travelled, key=_travelled))]
        del self.entity_of[follower]
        self.out_of_step.discard(follower)

    def advance(self) -> None:
        """Moves everyone. Most of a crowd takes the same step as in the last tick."""
        for follower in self.out_of_step:
            follower.last_step = follower.speed * follower.speed_factor
        self.out_of_step.clear()
        for lane in filter(None, self.lanes):
            for follower in lane:
                follower.travelled += follower.last_step
            lane.sort(key=_travelled)

    def on(self, spans: Iterable[Span]) -> list[int]:
        """The enemies on these stretches of lane, in order of id."""
        return sorted(self.unordered_on(spans))

    def unordered_on(self, spans: Iterable[Span]) -> Iterable[int]:
        """Faster in a crowd, for work whose result is the same in any order."""
        followers: list[PathFollower] = []
        for span in spans:
            followers += self._within(span)
        return map(self.entity_of.__getitem__, followers)

    def is_anyone_on(self, spans: Iterable[Span]) -> bool:
        for index, start, end in spans:
            lane = self.lanes[index]
            if not lane or lane[-1].travelled < start or lane[0].travelled > end:
                continue
            if lane[bisect_left(lane, start, key=_travelled)].travelled <= end:
                return True
        return False

    def first_on(self, span: Span, wanted: Filter) -> int | None:
        """The wanted enemy that is nearest to the wall."""
        followers = self._within(span)
        return self._first(reversed(followers), wanted) if followers else None

    def last_on(self, span: Span, wanted: Filter) -> int | None:
        followers = self._within(span)
        return self._first(followers, wanted) if followers else None

    def _within(self, span: Span) -> list[PathFollower]:
        index, start, end = span
        lane = self.lanes[index]
        if not lane or lane[-1].travelled < start or lane[0].travelled > end:
            return []
        first = bisect_left(lane, start, key=_travelled)
        return lane[first : bisect_right(lane, end, first, key=_travelled)]

    def _first(self, followers: Iterable[PathFollower], wanted: Filter) -> int | None:
        """The first wanted enemy. Of several on one spot, the lowest id wins."""
        found, spot = None, 0.0
        for follower in followers:
            if found is not None and follower.travelled != spot:
                break
            entity = self.entity_of[follower]
            if (found is None or entity < found) and wanted(entity):
                found, spot = entity, follower.travelled
        return found
