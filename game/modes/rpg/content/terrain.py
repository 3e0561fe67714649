"""An area's geometry: its walls, the objects in it, and pathfinding between them."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from game.engine.sim.snapshot import stored_as
from game.modes.rpg.content.conditions import Facts, holds

Cell = tuple[int, int]
"""Column and row, from 0 at the top left."""
Kind = Literal["door", "npc", "shop", "inn", "chest", "encounter", "trigger", "scenery"]

STEPS: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
WALL, FLOOR = "#", "."


def beside(cell: Cell, direction: str) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def heading(start: Cell, end: Cell) -> str:
    """The direction from a cell to its neighbour."""
    return next(direction for direction in STEPS if beside(start, direction) == end)


@dataclass(frozen=True)
class MapObject:
    """The party uses it by walking into it, or over it if it is a trigger.

    Scenery is a tile object with a condition and no class, and has no use.
    """

    kind: Kind
    key: str
    """Unique among the objects of the campaign."""
    cells: list[Cell]
    id: str = ""
    """The id of a door's area, a chest's item, a dialogue, a shop, an inn or an encounter."""
    start: str = ""
    needs: str = ""
    count: int = 1
    gold: int = 0
    condition: str | None = None
    """It is there only while this holds."""
    blocks: bool = True
    once: bool = False
    """Whether a trigger goes once it has been walked over."""


@dataclass(frozen=True)
class Terrain:
    walls: list[str]
    """Rows of WALL and FLOOR."""
    starts: dict[str, Cell]
    objects: Annotated[list[MapObject], stored_as("things")] = field(default_factory=list)
    start_conditions: dict[str, str] = field(default_factory=dict)

    @property
    def size(self) -> Cell:
        return len(self.walls[0]), len(self.walls)

    @cached_property
    def floor(self) -> frozenset[Cell]:
        return frozenset(
            (column, row)
            for row, line in enumerate(self.walls)
            for column, sign in enumerate(line)
            if sign == FLOOR
        )

    def start(self, facts: Facts, name: str = "") -> Cell:
        """In place of a start that is not there, the first that is; or else the first of all."""
        names = [name, *self.starts] if name else list(self.starts)
        there = (each for each in names if holds(self.start_conditions.get(each), facts))
        return self.starts[next(there, names[0])]

    def present(self, facts: Facts, cleared: Collection[str], at: Cell | None) -> list[MapObject]:
        """The objects that are there. One that would block the party's cell waits until it is free.

        An opened chest stays, but a beaten encounter goes.
        """
        return [
            obj
            for obj in self.objects
            if not ((obj.kind == "encounter" or obj.once) and obj.key in cleared)
            and (
                obj.condition is None
                or (holds(obj.condition, facts) and not (obj.blocks and at in obj.cells))
            )
        ]

    def explore(self, origin: Cell, occupied: Collection[Cell]) -> dict[Cell, Cell]:
        """Breadth-first search: each reachable cell, nearest first, with the cell before it."""
        came_from, frontier = {origin: origin}, deque([origin])
        while frontier:
            column, row = cell = frontier.popleft()
            for dx, dy in STEPS.values():
                neighbour = column + dx, row + dy
                if neighbour in came_from:
                    continue
                if neighbour in occupied:
                    came_from[neighbour] = cell
                elif neighbour in self.floor:
                    came_from[neighbour] = cell
                    frontier.append(neighbour)
        return came_from


def blocked_cells(objects: Sequence[MapObject]) -> dict[Cell, MapObject]:
    """Where several share a cell, the party meets the first."""
    return {cell: obj for obj in reversed(objects) if obj.blocks for cell in obj.cells}


def route(came_from: dict[Cell, Cell], goal: Cell) -> list[Cell]:
    """The path to the goal in the result of `Terrain.explore`, without the origin."""
    cells = []
    while came_from[goal] != goal:
        cells.append(goal)
        goal = came_from[goal]
    return cells[::-1]
