"""Finds the walls, starts and objects of an area in a Tiled map."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

from game.engine.content.removals import Removals
from game.engine.problems import Place, Problem, suggest
from game.engine.tiled.model import Shape, TiledMap
from game.engine.tiled.validation import unknown_objects, unknown_properties
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.content.terrain import FLOOR, STEPS, WALL, Cell, Kind, MapObject, Terrain

# For each class: the property that gives its id, the table of that id, and its other properties.
_CLASSES: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "door": ("area", "areas", ("start", "needs")),
    "npc": ("dialogue", "dialogues", ()),
    "shop": ("shop", "shops", ()),
    "inn": ("inn", "inns", ()),
    "chest": ("item", "items", ("count", "gold")),
    "encounter": ("encounter", "encounters", ()),
}
PROPERTIES = {"start": (), **{kind: (main, *rest) for kind, (main, _, rest) in _CLASSES.items()}}
MAP_PROPERTIES = ("level",)
CLASSES = tuple(PROPERTIES)
_FORMS = ("point", "rectangle", "tile")
MAX_CELLS = 256 * 256


@dataclass
class AreaLoader:
    """Loads one map. `problems` is complete once `check_doors` has seen the other areas."""

    area_id: str
    tiled_map: TiledMap
    tables: Tables
    removals: Removals
    problems: list[Problem] = field(init=False)
    terrain: Terrain = field(init=False)
    _shapes: dict[str, Shape] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.problems = list(self.tiled_map.warnings)
        self.problems += unknown_objects(self.tiled_map, CLASSES, "the RPG")
        self.problems += unknown_properties(self.tiled_map, PROPERTIES, MAP_PROPERTIES)
        columns, rows = self.tiled_map.columns, self.tiled_map.rows
        if not 0 < columns * rows <= MAX_CELLS:
            self.report(f"the map is {columns} x {rows} tiles; give it 1 to {MAX_CELLS:,}")
            self.terrain = Terrain([WALL], {})
            return
        solid = self.tiled_map.cells_with("solid")
        walls = [
            "".join(WALL if (column, row) in solid else FLOOR for column in range(columns))
            for row in range(rows)
        ]
        self.terrain = Terrain(walls, {})
        placed = list(self._placed_shapes())
        for shape, cells in placed:
            if shape.kind != "start":
                self._add_object(shape, cells)
        for shape, cells in placed:
            if shape.kind == "start":
                self._add_start(shape, cells[len(cells) // 2])
        if not any(shape.kind == "start" for shape in self.tiled_map.shapes):
            self.report("the map has no start; place a point and give it the class 'start'")
        self._check_reach()

    def report(self, message: str, warning: bool = False) -> None:
        self.problems.append(Problem(Place(self.tiled_map.path), message, warning))

    def _report_at(self, shape: Shape, message: str, warning: bool = False) -> None:
        self.problems.append(shape.problem(message, warning))

    def check_doors(self, terrains: Mapping[str, Terrain], lenient: bool = False) -> None:
        """A lenient check only warns, for a map that is tested before its neighbours exist."""
        for door in (obj for obj in self.terrain.objects if obj.kind == "door"):
            starts = terrains[door.id].starts if door.id in terrains else {}
            if not door.id:
                cause = "; give it the property 'area'"
            elif door.id not in self.tables.areas:
                fix = self.removals.fix(door.id, self.tables.areas, "areas")
                cause = f", as there is no '{door.id}' in areas; {fix}"
            elif door.start and starts and door.start not in starts:
                cause = f", as {door.id} has no start '{door.start}'; {suggest(door.start, starts)}"
            else:
                continue
            self._report_at(self._shapes[door.key], f"the door leads nowhere{cause}", lenient)

    def _placed_shapes(self) -> Iterator[tuple[Shape, list[Cell]]]:
        for shape in (shape for shape in self.tiled_map.shapes if shape.kind in CLASSES):
            if shape.form not in _FORMS:
                message = f"the {shape.kind} is a {shape.form}; draw a point, rectangle or tile"
                self._report_at(shape, message)
                continue
            xs, ys = zip(*shape.points, strict=True)
            if cells := self.tiled_map.cells_under(min(xs), min(ys), max(xs), max(ys)):
                yield shape, cells
            else:
                self._report_at(shape, f"the {shape.kind} lies outside the map; move it inside")

    def _add_start(self, shape: Shape, cell: Cell) -> None:
        name = shape.name or f"{cell[0]},{cell[1]}"
        if cell not in self.terrain.floor:
            self._report_at(shape, f"the start is inside a wall at {cell}; move it to open ground")
        elif other := self._object_at([cell]):
            self._report_at(shape, f"the start overlaps {other}; move it one tile away")
        elif name in self.terrain.starts:
            self._report_at(shape, f"another start is called '{name}'; rename one")
        self.terrain.starts[name] = cell

    def _object_at(self, cells: Collection[Cell]) -> str | None:
        found = (obj for obj in self.terrain.objects if not set(cells).isdisjoint(obj.cells))
        return next((self._shapes[obj.key].label for obj in found), None)

    def _add_object(self, shape: Shape, cells: list[Cell]) -> None:
        main, table, others = _CLASSES[shape.kind]
        if other := self._object_at(cells):
            self._report_at(shape, f"the {shape.kind} overlaps {other}; move one of them")
        obj = MapObject(
            kind=cast(Kind, shape.kind),
            key=f"{self.area_id} {cells[0][0]},{cells[0][1]}",
            cells=cells,
            id=self._id(shape, main, None if shape.kind == "door" else table),
            start=self._id(shape, "start", None) if "start" in others else "",
            needs=self._id(shape, "needs", "items") if "needs" in others else "",
            count=self._number(shape, "count", 1) if "count" in others else 1,
            gold=self._number(shape, "gold", 0) if "gold" in others else 0,
        )
        if not obj.id and not obj.gold and obj.kind != "door":
            fix = f"set that property to an id of {table}" + ", or set 'gold'" * ("gold" in others)
            self._report_at(shape, f"the {shape.kind} has no '{main}'; {fix}")
        elif not obj.id and obj.count != 1:
            self._report_at(shape, "'count' does nothing without 'item'; set it", warning=True)
        self._shapes[obj.key] = shape
        self.terrain.objects.append(obj)

    def _id(self, shape: Shape, name: str, table: str | None) -> str:
        value = str(shape.properties.get(name, ""))
        if value and table and value not in (known := getattr(self.tables, table)):
            fix = self.removals.fix(value, known, table)
            self._report_at(shape, f"there is no '{value}' in {table}; {fix}")
        return value

    def _number(self, shape: Shape, name: str, minimum: int) -> int:
        text = str(shape.properties.get(name, minimum))
        if text.isascii() and text.isdigit() and len(text) < 7 and int(text) >= minimum:
            return int(text)
        self._report_at(shape, f"'{name}' is {text}; give a whole number from {minimum}")
        return minimum

    def _check_reach(self) -> None:
        objects = self.terrain.objects
        permanent = {cell for obj in objects if obj.kind != "encounter" for cell in obj.cells}
        reached: set[Cell] = set()
        for start in self.terrain.starts.values():
            reached.update(self.terrain.explore(start, permanent))
        for obj in objects:
            around = {(x + a, y + b) for x, y in obj.cells for a, b in STEPS.values()}
            if reached and around.isdisjoint(reached - permanent):
                message = f"the {obj.kind} can't be reached from any start; clear a path to it"
                self._report_at(self._shapes[obj.key], message, warning=True)
