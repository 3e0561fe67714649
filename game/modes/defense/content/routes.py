"""How a field's lanes lead into each other: where enemies enter, and how far they have to go."""

from collections.abc import Sequence
from graphlib import TopologicalSorter
from math import fsum, inf

from game.modes.defense.content.field import Lane, Span

ROUND_AND_ROUND = 1e6
"""The tiles left to go where a loop starts. An enemy that can reach the wall comes first."""
# Dice take whole weights.
_PARTS_OF_A_WEIGHT = 1_000_000


class Routes:
    """Lanes are indexes into the field's list. Their branches must not form a circle."""

    def __init__(self, lanes: Sequence[Lane]) -> None:
        self._lanes = lanes
        branches = {branch for lane in lanes for branch in lane.branches}
        self.entries = [index for index in range(len(lanes)) if index not in branches]
        numbered = list(enumerate(lanes))
        self.to_wall = [(index, lane.length) for index, lane in numbered if lane.ends_at_wall]
        """The lanes that end there, and their lengths."""
        self.junctions = [
            Span(i, lane.length, inf) for i, lane in numbered if not lane.ends_at_wall
        ]
        """Whatever lies past the end of each of the others."""
        self.odds = [
            {branch: round(lanes[branch].weight * _PARTS_OF_A_WEIGHT) for branch in lane.branches}
            for lane in lanes
        ]
        self.beyond = [0.0] * len(lanes)
        """The shortest way from each lane's end to the wall."""
        self.traffic = [float(index not in branches) for index in range(len(lanes))]
        """How many enemies walk each lane, for one that enters by every entry."""
        from_the_wall = list(TopologicalSorter(dict(enumerate(self.odds))).static_order())
        for index in from_the_wall:
            ways = [self.to_go(branch, 0) for branch, weight in self.odds[index].items() if weight]
            if lanes[index].is_loop:
                ways = [ROUND_AND_ROUND - lanes[index].length]
            self.beyond[index] = min(ways, default=0)
        for index in reversed(from_the_wall):
            for branch in self.odds[index]:
                self.traffic[branch] += self.traffic[index] * self.chance(index, branch)

    def entry(self, number: int | None, wave: int, group: int, spawned: int) -> int:
        """For a group's next enemy. Any lane's `number` will do, so that waves suit any map."""
        if not number:
            return self.in_turn(spawned + group + wave - 1)
        return number - 1 if number - 1 in self.entries else self.in_turn(number - 1)

    def in_turn(self, turn: int) -> int:
        return self.entries[turn % len(self.entries)]

    def chance(self, lane: int, branch: int) -> float:
        return self.odds[lane][branch] / sum(self.odds[lane].values())

    def to_go(self, lane: int, travelled: float, laps: int = 0) -> float:
        """The tiles to the wall, by the shortest way."""
        length = self._lanes[lane].length
        return length - travelled + self.beyond[lane] - laps * length

    def length_of(self, lanes: Sequence[int]) -> float:
        return fsum(self._lanes[index].length for index in lanes)
