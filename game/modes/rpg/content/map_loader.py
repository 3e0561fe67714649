"""Finds the walls, starts and objects of an area in a Tiled map."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from game.engine.problems import Place, Problem, suggest
from game.engine.tiled.model import Shape, Stamp, TiledMap
from game.engine.tiled.validation import unknown_objects, unknown_properties
from game.modes.rpg.content.story_checks import FormulaChecker
from game.modes.rpg.content.terrain import FLOOR, STEPS, WALL, Cell, Kind, MapObject, Terrain

# For each class: the property that gives its id, the table of that id, and its other properties.
_CLASSES: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "door": ("area", "areas", ("start", "needs")),
    "npc": ("dialogue", "dialogues", ()),
    "shop": ("shop", "shops", ()),
    "inn": ("inn", "inns", ()),
    "chest": ("item", "items", ("count", "gold")),
    "encounter": ("encounter", "encounters", ()),
    "trigger": ("dialogue", "dialogues", ("once",)),
}
_IF = "if"
PROPERTIES = {"start": (_IF,)} | {
    kind: (main, *rest, _IF) for kind, (main, _, rest) in _CLASSES.items()
}
MAP_PROPERTIES = ("level",)
CLASSES = tuple(PROPERTIES)
_FORMS = ("point", "rectangle", "tile")
MAX_CELLS = 256 * 256


def condition_of(shape: Shape) -> str | None:
    value = shape.properties.get(_IF, "")
    return (str(value).lower() if isinstance(value, bool) else str(value).strip()) or None


def cells_of(tiled_map: TiledMap, shape: Shape) -> list[Cell]:
    xs, ys = zip(*shape.points, strict=True)
    return tiled_map.cells_under(min(xs), min(ys), max(xs), max(ys))


def conditional_tiles(tiled_map: TiledMap) -> list[tuple[Shape, Stamp]]:
    """The tile objects that come and go."""
    return [(shape, stamp) for shape, stamp in tiled_map.tile_objects if condition_of(shape)]


def _locate(shape: Shape, name: str, message: str, _offset: int) -> Problem:
    return shape.problem(f"'{name}': {message}")


@dataclass
class AreaLoader:
    """Loads one map. `problems` is complete once `check_doors` has seen the other areas."""

    area_id: str
    tiled_map: TiledMap
    formulas: FormulaChecker
    """It gathers the problems of the map's conditions, and what they need."""
    problems: list[Problem] = field(init=False)
    terrain: Terrain = field(init=False)
    _shapes: dict[str, Shape] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tables, self.removals = self.formulas.tables, self.formulas.database.removals
        self.problems = list(self.tiled_map.warnings)
        self.problems += unknown_objects(self.tiled_map, CLASSES, "the RPG")
        self.problems += unknown_properties(self.tiled_map, PROPERTIES, MAP_PROPERTIES, [_IF])
        columns, rows = self.tiled_map.columns, self.tiled_map.rows
        if not 0 < columns * rows <= MAX_CELLS:
            self.report(f"the map is {columns} x {rows} tiles; give it 1 to {MAX_CELLS:,}")
            self.terrain = Terrain([WALL], {})
            return
        coming_and_going = conditional_tiles(self.tiled_map)
        solid = self.tiled_map.without(stamp for _, stamp in coming_and_going).cells_with("solid")
        walls = [
            "".join(WALL if (column, row) in solid else FLOOR for column in range(columns))
            for row in range(rows)
        ]
        self.terrain = Terrain(walls, {})
        placed = list(self._placed_shapes())
        for shape, cells in placed:
            if shape.kind != "start":
                self._add_object(shape, cells)
        for shape, stamp in coming_and_going:
            if shape.kind not in _CLASSES:
                self._add_scenery(shape, stamp.tile.properties.get("solid") is True)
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
            if cells := cells_of(self.tiled_map, shape):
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
        if condition := self._condition(shape):
            self.terrain.start_conditions[name] = condition

    def _object_at(self, cells: Collection[Cell]) -> str | None:
        """Objects that come and go may share cells, and so may those that are walked over."""
        fixed = (obj for obj in self.terrain.objects if obj.blocks and not obj.condition)
        found = (obj for obj in fixed if not set(cells).isdisjoint(obj.cells))
        return next((self._shapes[obj.key].label for obj in found), None)

    def _add_object(self, shape: Shape, cells: list[Cell]) -> None:
        main, table, others = _CLASSES[shape.kind]
        if (table, str(shape.properties.get(main))) in self.removals.left_out:
            return  # it goes with its optional row
        condition, blocks = self._condition(shape), shape.kind != "trigger"
        if blocks and not condition and (other := self._object_at(cells)):
            self._report_at(shape, f"the {shape.kind} overlaps {other}; move one of them")
        obj = MapObject(
            kind=cast(Kind, shape.kind),
            key=self._key(cells[0]),
            cells=cells,
            id=self._id(shape, main, None if shape.kind == "door" else table),
            start=self._id(shape, "start", None) if "start" in others else "",
            needs=self._id(shape, "needs", "items") if "needs" in others else "",
            count=self._number(shape, "count", 1) if "count" in others else 1,
            gold=self._number(shape, "gold", 0) if "gold" in others else 0,
            condition=condition,
            blocks=blocks,
            once="once" in others and self._switch(shape, "once"),
        )
        if obj.needs in self.tables.items:
            self.formulas.need_item(obj.needs, partial(_locate, shape, "needs"))
        if not obj.id and not obj.gold and obj.kind != "door":
            fix = f"set that property to an id of {table}" + ", or set 'gold'" * ("gold" in others)
            self._report_at(shape, f"the {shape.kind} has no '{main}'; {fix}")
        elif not obj.id and obj.count != 1:
            self._report_at(shape, "'count' does nothing without 'item'; set it", warning=True)
        self._shapes[obj.key] = shape
        self.terrain.objects.append(obj)

    def _add_scenery(self, shape: Shape, is_solid: bool) -> None:
        condition = self._condition(shape)
        if cells := cells_of(self.tiled_map, shape):
            key = self._key(cells[0])
            self._shapes[key] = shape
            obj = MapObject("scenery", key, cells, condition=condition, blocks=is_solid)
            self.terrain.objects.append(obj)

    def _key(self, cell: Cell) -> str:
        key = f"{self.area_id} {cell[0]},{cell[1]}"
        while key in self._shapes:
            key += "+"
        return key

    def _condition(self, shape: Shape) -> str | None:
        if condition := condition_of(shape):
            self.formulas.check(condition, partial(_locate, shape, _IF))
        return condition

    def _switch(self, shape: Shape, name: str) -> bool:
        if not isinstance(value := shape.properties.get(name, False), bool):
            self._report_at(shape, f"'{name}' is not a bool; add it again with the type bool")
        return value is True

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
        objects = [obj for obj in self.terrain.objects if obj.kind != "scenery"]
        fixed = (obj for obj in objects if obj.blocks and not obj.condition)
        permanent = {cell for obj in fixed if obj.kind != "encounter" for cell in obj.cells}
        reached: set[Cell] = set()
        for start in self.terrain.starts.values():
            reached.update(self.terrain.explore(start, permanent))
        for obj in objects:
            around = {(x + a, y + b) for x, y in obj.cells for a, b in STEPS.values()}
            used_from = around if obj.blocks else set(obj.cells)
            if reached and used_from.isdisjoint(reached - permanent):
                message = f"the {obj.kind} can't be reached from any start; clear a path to it"
                self._report_at(self._shapes[obj.key], message, warning=True)
