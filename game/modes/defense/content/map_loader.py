"""Finds the lanes, slots, zones and wall in a Tiled map."""

import math
from collections.abc import Iterator, Mapping, Sequence

from game.engine.problems import Place, Problem, raise_errors
from game.engine.tiled.model import Shape, TiledMap
from game.engine.tiled.validation import unknown_objects, unknown_properties
from game.modes.defense.content import polygons
from game.modes.defense.content.field import Field, Lane, Point, SlotBuff, Zone
from game.modes.defense.content.lane_loader import LaneLoader

FORMS = {
    "lane": ("polyline", "polygon"),
    "slots": ("rectangle", "point"),
    "wall": ("rectangle",),
    "zone": ("rectangle", "ellipse", "polygon"),
}
PROPERTIES = {
    "lane": ("enemy", "count", "wave", "weight"),
    "slots": ("buff",),
    "wall": (),
    "zone": ("buff",),
}
MAP_PROPERTIES = ("stage",)
# A lane may start this many tiles outside the map, so that enemies walk into view.
ENTRY_TOLERANCE = 1.0


def load_field(tiled_map: TiledMap, reach: float = math.inf) -> tuple[Field, list[Problem]]:
    """Returns the field and any warnings, or raises DataError with every error in the map.

    `reach` is the longest range of any unit.
    """
    problems = [*tiled_map.warnings, *unknown_objects(tiled_map, FORMS, "Defense")]
    found = {kind: shapes_of(tiled_map, kind) for kind in FORMS}
    problems += _check_forms(found, tiled_map)
    raise_errors(problems)

    problems += unknown_properties(tiled_map, PROPERTIES, MAP_PROPERTIES)
    walls = [_in_tiles(shape, tiled_map) for shape in found["wall"]]
    slots, slot_buffs = _load_slots(found["slots"], tiled_map, problems)
    loader = LaneLoader([(shape, _in_tiles(shape, tiled_map)) for shape in found["lane"]], walls)
    problems += loader.problems
    for shape, lane in zip(found["lane"], loader.lanes, strict=True):
        warnings = _lane_warnings(shape, lane, tiled_map)
        problems += (shape.problem(warning, warning=True) for warning in warnings)
    zones = _load_zones(found["zone"], tiled_map, loader.lanes, slots, problems)
    if slots:
        problems += _unreached(found["lane"], loader.lanes, slots, reach)
    raise_errors(problems)
    wall = walls[0] if walls else []
    field = Field(tiled_map.columns, tiled_map.rows, loader.lanes, slots, wall, zones, slot_buffs)
    return field, problems


def shapes_of(tiled_map: TiledMap, kind: str) -> list[Shape]:
    return [shape for shape in tiled_map.shapes if shape.kind == kind]


def buff_of(shape: Shape) -> str:
    return str(shape.properties.get("buff") or "")


def _check_forms(found: Mapping[str, Sequence[Shape]], tiled_map: TiledMap) -> Iterator[Problem]:
    """Whether there must be a wall depends on the lanes, which say so themselves."""
    for kind in ("lane", "slots"):
        if not found[kind]:
            message = f"the map has no {kind}; draw a {FORMS[kind][0]} and give it the class"
            yield Problem(Place(tiled_map.path), f"{message} '{kind}'")
    for kind, forms in FORMS.items():
        for shape in found[kind]:
            is_unused = kind == "zone" and not buff_of(shape)
            if shape.form not in forms:
                article = "an" if shape.form == "ellipse" else "a"
                message = f"the {kind} is {article} {shape.form}; draw it as a {' or '.join(forms)}"
                yield shape.problem(message, is_unused)
            elif not shape.points:
                yield shape.problem(f"the {kind} has no points; draw it again", is_unused)


def _load_slots(
    shapes: Sequence[Shape], tiled_map: TiledMap, problems: list[Problem]
) -> tuple[list[Point], list[SlotBuff]]:
    """Slots are numbered in reading order."""
    buffs: dict[Point, set[str]] = {}
    for shape in shapes:
        covered = _slots(_in_tiles(shape, tiled_map), tiled_map)
        if not covered:
            problems.append(
                shape.problem("the slots cover no tile's centre; make them larger", True)
            )
        elif _distance_outside(covered[0], tiled_map):
            problems.append(shape.problem("the slot lies outside the map; move it inside", True))
        for slot in covered:
            buffs.setdefault(slot, set()).update({buff_of(shape)} - {""})
    if not buffs:
        problems.append(Problem(Place(tiled_map.path), "the map has no slots on it; draw some"))
    slots = sorted(buffs, key=lambda slot: (slot[1], slot[0]))
    given = [SlotBuff(at, buff) for at, slot in enumerate(slots) for buff in sorted(buffs[slot])]
    return slots, given


def _load_zones(
    shapes: Sequence[Shape],
    tiled_map: TiledMap,
    lanes: Sequence[Lane],
    slots: Sequence[Point],
    problems: list[Problem],
) -> list[Zone]:
    zones = []
    for shape in shapes:
        if not (buff := buff_of(shape)):
            problems.append(shape.problem("the zone does nothing; set its 'buff'", warning=True))
            continue
        corners = _in_tiles(shape, tiled_map)
        zone = Zone(buff, polygons.ellipse_in(corners) if shape.form == "ellipse" else corners)
        zones.append(zone)
        if not (zone.spans(lanes) or any(map(zone.covers, slots))):
            message = "the zone covers no lane and no slot; move it, or make it larger"
            problems.append(shape.problem(message, warning=True))
    return zones


def _lane_warnings(shape: Shape, lane: Lane, tiled_map: TiledMap) -> Iterator[str]:
    properties = shape.properties
    if not properties.get("enemy") and (properties.get("count", 1) != 1 or properties.get("wave")):
        yield "'count' and 'wave' do nothing without 'enemy'; set it"
    if lane.length:
        entry, *rest = (_distance_outside(corner, tiled_map) for corner in lane.corners)
        if entry > ENTRY_TOLERANCE or any(rest):
            yield "the lane leaves the map; move its points inside"


def _unreached(
    shapes: Sequence[Shape], lanes: Sequence[Lane], slots: Sequence[Point], reach: float
) -> Iterator[Problem]:
    """A piece of a longer way may well be out of reach, so only a whole way counts."""
    unguarded = {
        index
        for index, lane in enumerate(lanes)
        if lane.length and not any(lane.stretches_within(slot, reach) for slot in slots)
    }
    branches = {branch for lane in lanes for branch in lane.branches}
    for entry in sorted(unguarded - branches):
        ahead, seen = [entry], {entry}
        while ahead and lanes[ahead[-1]].branches:
            onward = unguarded.intersection(lanes[ahead.pop()].branches) - seen
            ahead, seen = ahead + sorted(onward), seen | onward
        if ahead:
            message = f"no slot can reach the lane; put slots within {reach:g} tiles of it"
            yield shapes[entry].problem(message, warning=True)


def _in_tiles(shape: Shape, tiled_map: TiledMap) -> list[Point]:
    return [(x / tiled_map.tile_width, y / tiled_map.tile_height) for x, y in shape.points]


def _distance_outside(point: Point, tiled_map: TiledMap) -> float:
    return max(0, -point[0], -point[1], point[0] - tiled_map.columns, point[1] - tiled_map.rows)


def _slots(corners: Sequence[Point], tiled_map: TiledMap) -> list[Point]:
    if len(corners) == 1:
        return [corners[0]]

    def centres(axis: int, count: int) -> list[float]:
        low, high = min(c[axis] for c in corners), max(c[axis] for c in corners)
        return [tile + 0.5 for tile in range(max(0, math.floor(low)), min(count, math.ceil(high)))]

    columns, rows = centres(0, tiled_map.columns), centres(1, tiled_map.rows)
    return [(x, y) for y in rows for x in columns if polygons.covers(corners, (x, y))]
