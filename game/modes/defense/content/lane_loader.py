"""Turns the shapes of class `lane` into lanes: it finds the loops, and joins the branches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from game.engine.problems import Problem
from game.engine.tiled.model import Shape
from game.modes.defense.content import polygons
from game.modes.defense.content.field import Lane, Point, distance

# A lane may stop this many tiles short of the wall, so that it needn't be drawn exactly.
WALL_TOLERANCE = 1.0
# An end and a start meet within the first of these, and nearly meet within the second.
JOIN_TOLERANCE, NEAR_MISS = 0.25, 1.5
SHORTEST_LOOP = 1.0
MIN_WEIGHT, MAX_WEIGHT = 0.001, 1_000_000

Wall = Sequence[Point]


class LaneLoader:
    """Lanes keep the order of their shapes. They can be played only if no problem is an error."""

    def __init__(self, drawn: Sequence[tuple[Shape, list[Point]]], walls: Sequence[Wall]) -> None:
        self._shapes, self._walls = [shape for shape, _ in drawn], walls
        self.problems: list[Problem] = []
        self.lanes = [self._lane(shape, corners) for shape, corners in drawn]
        for index, lane in enumerate(self.lanes):
            if lane.length and not lane.is_loop:
                self._join(index)
        self._branches = {branch for lane in self.lanes for branch in lane.branches}
        for index, shape in enumerate(self._shapes):
            if error := self._error(index):
                self.problems.append(shape.problem(error))
            else:
                self.problems += (shape.problem(each, True) for each in self._warnings(index))
        self.problems += self._circles()

    def _lane(self, shape: Shape, corners: list[Point]) -> Lane:
        weight = self._weight(shape)
        if shape.form == "polygon":
            return Lane([*corners, corners[0]], is_loop=True, weight=weight)
        return Lane(_clip_to_wall(corners, self._walls), weight=weight)

    def _weight(self, shape: Shape) -> float:
        weight = shape.properties.get("weight", 1)
        number = weight if isinstance(weight, int | float) and not isinstance(weight, bool) else -1
        if number == 0 or MIN_WEIGHT <= number <= MAX_WEIGHT:
            return float(number)
        fix = f"make it an int or a float, 0 or from {MIN_WEIGHT} to {MAX_WEIGHT:,}"
        self.problems.append(shape.problem(f"'weight' is {weight!r}; {fix}"))
        return 1

    def _join(self, index: int) -> None:
        """The end and the starts are moved to one point, so that no enemy jumps."""
        lanes, end = self.lanes, self.lanes[index].corners[-1]
        branches = [
            other
            for other, lane in enumerate(lanes)
            if other != index and lane.length and distance(lane.corners[0], end) <= JOIN_TOLERANCE
        ]
        if self._is_at_wall(end):  # it may go on by a last short step, but not on a detour
            branches = [b for b in branches if lanes[b].is_loop or lanes[b].length <= NEAR_MISS]
        if not branches:
            return
        point = lanes[branches[0]].corners[0]
        lanes[index] = replace(
            lanes[index], corners=[*lanes[index].corners[:-1], point], branches=branches
        )
        for other in branches:
            _, *rest, last = lanes[other].corners
            corners = [point, *rest, point if lanes[other].is_loop else last]
            lanes[other] = replace(lanes[other], corners=corners)

    def _error(self, index: int) -> str | None:
        lane, properties = self.lanes[index], self._shapes[index].properties
        if lane.is_loop and lane.length < SHORTEST_LOOP:
            return f"the loop is shorter than {SHORTEST_LOOP:g} tile; draw it larger"
        is_lost = lane.ends_at_wall and not self._is_at_wall(lane.corners[-1])
        if not lane.length or (is_lost and self._is_at_wall(lane.corners[0])):
            if self._walls and self._is_at_wall(lane.corners[0]):
                return "the lane starts at the wall; draw it from where enemies enter"
            return "the lane has no length; draw it again, or delete it"
        if is_lost:
            return self._dead_end(index)
        if lane.branches and not any(self.lanes[branch].weight for branch in lane.branches):
            return "every lane that it leads to has the 'weight' 0; raise one of them"
        if index in self._branches and properties.get("enemy"):
            return "no enemy enters by a branch; set 'enemy' on the lane that leads here"
        if index not in self._branches and (near := self._fork_missed_by(index)) is not None:
            gap = distance(self.lanes[near].corners[-1], lane.corners[0])
            return (
                f"the lane starts {gap:.2g} tiles from the end of {self._name(near)}, so they"
                " nearly meet; move its first point there, or further away"
            )
        return None

    def _fork_missed_by(self, index: int) -> int | None:
        """A lane that ends near this one's start, and has branches that this one doesn't join."""
        start, joined = self.lanes[index].corners[0], self.lanes[index].branches
        for other, lane in enumerate(self.lanes):
            if lane.branches not in ([], joined) and distance(lane.corners[-1], start) <= NEAR_MISS:
                return other
        return None

    def _dead_end(self, index: int) -> str:
        end = self.lanes[index].corners[-1]
        gap, near = min((distance(lane.corners[0], end), at) for at, lane in enumerate(self.lanes))
        if gap <= NEAR_MISS and near != index:
            return (
                f"the lane ends {gap:.2g} tiles from the start of {self._name(near)}, so they"
                " nearly meet; move its last point there"
            )
        if gap <= NEAR_MISS and self.lanes[index].length > 2 * NEAR_MISS:
            return (
                "the lane comes back to its start, but is not closed; for a loop, draw it again"
                " and click its first point at the end"
            )
        if (other := self._lane_through(end, index)) is not None:
            fix = "start the loop" if self.lanes[other].is_loop else "split that lane"
            return (
                f"the lane leads nowhere: it ends on {self._name(other)}, but a lane can be"
                f" joined only at its first point; {fix} here"
            )
        if not self._walls:
            return (
                "the lane leads nowhere, since the map has no wall; draw a rectangle with the class"
                " 'wall' at its end, or end it at the start of a loop"
            )
        if index in self._branches:
            return "the branch leads nowhere; extend it to the wall, or to another lane's start"
        return "the lane misses the wall; extend it to the wall, or to another lane's start"

    def _warnings(self, index: int) -> Iterator[str]:
        lane = self.lanes[index]
        if index in self._branches:
            return
        if lane.weight != 1:
            yield (
                "'weight' does nothing, since no lane ends where this one starts; for a fork, draw"
                " one that does, which may start just outside the map"
            )
        if (other := self._lane_through(lane.corners[0], index)) is None or lane.is_loop:
            return
        if distance(self.lanes[other].corners[0], lane.corners[0]) > NEAR_MISS:
            fix = "for a fork, end that lane here, and draw the rest of it as another"
            if self.lanes[other].is_loop:
                fix = "no enemy leaves a loop, so put any fork before it"
            yield f"enemies enter by this lane in the middle of {self._name(other)}; {fix}"

    def _circles(self) -> Iterator[Problem]:
        branches = {index: lane.branches for index, lane in enumerate(self.lanes)}
        try:
            TopologicalSorter(branches).prepare()
        except CycleError as error:
            first, *others = sorted(set(error.args[1]))
            names = ", ".join(map(self._name, others))
            fix = "draw each branch toward the wall, and a loop as one closed polygon"
            yield self._shapes[first].problem(f"the lane forms a circle with {names}; {fix}")

    def _lane_through(self, point: Point, but: int) -> int | None:
        others = (index for index in range(len(self.lanes)) if index != but)
        return next(
            (i for i in others if self.lanes[i].stretches_within(point, JOIN_TOLERANCE)), None
        )

    def _name(self, index: int) -> str:
        """Tiled doesn't show a lane's number."""
        return f"lane {index + 1} ({self._shapes[index].label})"

    def _is_at_wall(self, point: Point) -> bool:
        return any(
            polygons.covers(wall, point)
            or Lane([*wall, wall[0]]).stretches_within(point, WALL_TOLERANCE)
            for wall in self._walls
        )


def _clip_to_wall(corners: list[Point], walls: Sequence[Wall]) -> list[Point]:
    """A lane that is drawn into the wall ends at its face."""
    if any(polygons.covers(wall, corners[0]) for wall in walls):
        return corners[:1]
    for index, (a, b) in enumerate(pairwise(corners)):
        if shares := [share for wall in walls for share in polygons.crossings(wall, a, b)]:
            return [*corners[: index + 1], polygons.lerp(a, b, min(shares))]
        if any(polygons.covers(wall, b) for wall in walls):
            return corners[: index + 2]
    return corners
