"""Finds the lanes, slots and wall in a Tiled map."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from game.engine.problems import Place, Problem, raise_errors
from game.engine.tiled.model import Shape, TiledMap
from game.engine.tiled.validation import unknown_objects, unknown_properties
from game.modes.defense.content.field import Field, Lane, Point, distance

FORMS = {"lane": ("polyline",), "slots": ("rectangle", "point"), "wall": ("rectangle",)}
PROPERTIES = {"lane": ("enemy", "count", "wave"), "slots": (), "wall": ()}
MAP_PROPERTIES = ("stage",)
# A lane may stop this many tiles short of the wall, so that it needn't be drawn exactly.
WALL_TOLERANCE = 1.0
# A lane may start this many tiles outside the map, so that enemies walk into view.
ENTRY_TOLERANCE = 1.0


def load_field(tiled_map: TiledMap, reach: float = math.inf) -> tuple[Field, list[Problem]]:
    """Returns the field and any warnings, or raises DataError with every error in the map.

    `reach` is the longest range of any unit.
    """
    problems = [*tiled_map.warnings, *unknown_objects(tiled_map, FORMS, "Defense")]

    def report(shape: Shape, message: str, warning: bool = False) -> None:
        problems.append(shape.problem(message, warning))

    def in_tiles(shape: Shape) -> list[Point]:
        return [(x / tiled_map.tile_width, y / tiled_map.tile_height) for x, y in shape.points]

    found = {kind: [shape for shape in tiled_map.shapes if shape.kind == kind] for kind in FORMS}
    problems += _check_forms(found, tiled_map)
    raise_errors(problems)

    problems += unknown_properties(tiled_map, PROPERTIES, MAP_PROPERTIES)
    walls = [in_tiles(shape) for shape in found["wall"]]
    lanes = [Lane(_clip_to_wall(in_tiles(shape), walls)) for shape in found["lane"]]
    slots: set[Point] = set()
    for shape in found["slots"]:
        covered = _slots(in_tiles(shape), tiled_map)
        if not covered:
            report(shape, "the slots cover no tile's centre; make them larger", warning=True)
        elif _distance_outside(covered[0], tiled_map):
            report(shape, "the slot lies outside the map; move it inside", warning=True)
        slots.update(covered)
    if not slots:
        problems.append(Problem(Place(tiled_map.path), "the map has no slots on it; draw some"))
    for shape, lane in zip(found["lane"], lanes, strict=True):
        properties = shape.properties
        if not properties.get("enemy") and (
            properties.get("count", 1) != 1 or properties.get("wave")
        ):
            report(shape, "'count' and 'wave' do nothing without 'enemy'; set it", warning=True)
        first, last = (
            _wall_distance(lane.corners[end], walls) if lane.length else 0 for end in (0, -1)
        )
        if not lane.length or first <= WALL_TOLERANCE < last:
            report(shape, "the lane starts at the wall; draw it from where enemies enter")
            continue
        if last > WALL_TOLERANCE:
            report(shape, "the lane misses the wall; extend it to the wall")
        entry, *rest = (_distance_outside(corner, tiled_map) for corner in lane.corners)
        if entry > ENTRY_TOLERANCE or any(rest):
            report(shape, "the lane leaves the map; move its points inside", warning=True)
        if slots and not any(lane.stretches_within(slot, reach) for slot in slots):
            message = f"no slot can reach the lane; put slots within {reach:g} tiles of it"
            report(shape, message, warning=True)
    raise_errors(problems)
    reading_order = sorted(slots, key=lambda slot: (slot[1], slot[0]))
    return Field(tiled_map.columns, tiled_map.rows, lanes, reading_order, walls[0]), problems


def _check_forms(found: Mapping[str, Sequence[Shape]], tiled_map: TiledMap) -> Iterator[Problem]:
    for kind, forms in FORMS.items():
        if not found[kind]:
            message = f"the map has no {kind}; draw a {forms[0]} and give it the class '{kind}'"
            yield Problem(Place(tiled_map.path), message)
        for shape in (shape for shape in found[kind] if shape.form not in forms):
            is_closed = (kind, shape.form) == ("lane", "polygon")
            how = ": press Enter at its last point, without closing it" if is_closed else ""
            yield shape.problem(f"the {kind} is a {shape.form}; draw it as a {forms[0]}{how}")


def _distance_outside(point: Point, tiled_map: TiledMap) -> float:
    return max(0, -point[0], -point[1], point[0] - tiled_map.columns, point[1] - tiled_map.rows)


def _edges(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _covers(corners: Sequence[Point], point: Point) -> bool:
    sides = [_side(a, b, point) for a, b in _edges(corners)]
    return any(sides) and (min(sides) >= 0 or max(sides) <= 0)


def _lerp(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _wall_distance(point: Point, walls: Sequence[Sequence[Point]]) -> float:
    gaps = []
    for a, b in (edge for wall in walls for edge in _edges(wall)):
        along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
        share = along / (distance(a, b) * distance(a, b) or 1)
        gaps.append(distance(point, _lerp(a, b, min(1, max(0, share)))))
    return min(gaps)


def _clip_to_wall(corners: list[Point], walls: Sequence[Sequence[Point]]) -> list[Point]:
    """A lane that is drawn into the wall ends at its face."""
    if not corners or any(_covers(wall, corners[0]) for wall in walls):
        return corners[:1]
    for index, (a, b) in enumerate(pairwise(corners)):
        crossings = [
            _side(c, d, a) / (_side(c, d, a) - _side(c, d, b))
            for wall in walls
            for c, d in _edges(wall)
            if _side(c, d, a) * _side(c, d, b) < 0 and _side(a, b, c) * _side(a, b, d) <= 0
        ]
        if crossings:
            return [*corners[: index + 1], _lerp(a, b, min(crossings))]
        if any(_covers(wall, b) for wall in walls):
            return corners[: index + 2]
    return corners


def _slots(corners: Sequence[Point], tiled_map: TiledMap) -> list[Point]:
    if len(corners) == 1:
        return [corners[0]]

    def centres(axis: int, count: int) -> list[float]:
        low, high = min(c[axis] for c in corners), max(c[axis] for c in corners)
        return [tile + 0.5 for tile in range(max(0, math.floor(low)), min(count, math.ceil(high)))]

    columns, rows = centres(0, tiled_map.columns), centres(1, tiled_map.rows)
    return [(x, y) for y in rows for x in columns if _covers(corners, (x, y))]
