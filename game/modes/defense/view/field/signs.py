"""Where the signs of a map's loops, forks, joins and zones stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.modes.defense.content import polygons
from game.modes.defense.content.field import Field, Lane, Point, Zone, distance
from game.modes.defense.content.routes import Routes

_CLEARANCE = 0.8  # in tiles, between a sign and the next sign or a slot
_FARTHEST_CHANCE = 8


class Branch(NamedTuple):
    lane: int
    chance: float
    travelled: float
    """How far along it its chance is shown."""


class Sign(NamedTuple):
    kind: Literal["loop", "fork", "join", "zone"]
    at: Point
    branches: tuple[Branch, ...] = ()
    joined: int = 0
    """The number of lanes that end here."""
    zone: Zone | None = None


def signs_of(field: Field, routes: Routes) -> list[Sign]:
    signs = [
        sign._replace(at=_on_map(field, sign.at))
        for sign in (*_junctions(field.lanes, routes), *_loops(field.lanes, routes))
    ]
    taken = [*field.slots, *(sign.at for sign in signs)]
    taken += [field.lanes[b.lane].point_at(b.travelled) for sign in signs for b in sign.branches]
    for zone in field.zones:
        places = [_on_map(field, at) for at in _places_in(zone, field.lanes)]
        free = (at for at in places if all(distance(at, other) >= _CLEARANCE for other in taken))
        signs.append(Sign("zone", next(free, places[0]), zone=zone))
        taken.append(signs[-1].at)
    return signs


def _loops(lanes: Sequence[Lane], routes: Routes) -> Iterator[Sign]:
    """One that a lane leads into has its sign halfway round, clear of that junction's."""
    for index, lane in enumerate(lanes):
        if lane.is_loop:
            yield Sign("loop", lane.point_at(0 if index in routes.entries else lane.length / 2))


def _junctions(lanes: Sequence[Lane], routes: Routes) -> Iterator[Sign]:
    arriving = defaultdict[tuple[int, ...], list[int]](list)
    for index, lane in enumerate(lanes):
        if lane.branches:
            arriving[tuple(lane.branches)].append(index)
    for onward, (first, *others) in arriving.items():
        at, joined = lanes[first].corners[-1], 1 + len(others)
        if len(onward) > 1:
            branches = tuple(
                Branch(each, routes.chance(first, each), _parting(lanes, each, onward))
                for each in onward
            )
            yield Sign("fork", at, branches, joined)
        elif others:
            yield Sign("join", at, joined=joined)


def _parting(lanes: Sequence[Lane], branch: int, siblings: Sequence[int]) -> float:
    """Branches may run side by side at first, and their labels would then cover each other."""
    lane, others = lanes[branch], [lanes[each] for each in siblings if each != branch]
    for step in range(2 * _FARTHEST_CHANCE):
        at = lane.point_at(travelled := min(1.2 + step / 2, lane.length / 2))
        if not any(other.stretches_within(at, 1) for other in others):
            return travelled
    return min(1.2 + siblings.index(branch), lane.length / 2)


def _places_in(zone: Zone, lanes: Sequence[Lane]) -> Iterator[Point]:
    """The best first: on its longest stretch of road, and then along its edge."""
    for lane, start, end in sorted(zone.spans(lanes), key=lambda span: span.start - span.end):
        for share in (0.5, 0.25, 0.75):
            yield lanes[lane].point_at(start + (end - start) * share)
    for a, b in polygons.edges(zone.corners):
        yield from (polygons.lerp(a, b, 0.5), a)


def _on_map(field: Field, point: Point) -> Point:
    x, y = point
    return min(max(x, 0.4), field.columns - 0.4), min(max(y, 0.4), field.rows - 0.4)
