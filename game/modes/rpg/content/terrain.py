"""An area's geometry: its walls, the objects in it, and pathfinding between them."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from game.engine.sim.snapshot import stored_as

Cell = tuple[int, int]
"""Column and row, from 0 at the top left."""
Kind = Literal["door", "npc", "shop", "inn", "chest", "encounter"]

STEPS: dict[str, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
WALL, FLOOR = "#", "."


def beside(cell: Cell, direction: str) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def heading(start: Cell, end: Cell) -> str:
    """The direction from a cell to its neighbour."""
    return next(direction for direction in STEPS if beside(start, direction) == end)


@dataclass(frozen=True)
class MapObject:
    """It blocks its cells, and the party uses it by walking into it."""

    kind: Kind
    key: str
    """Unique among the objects of the campaign."""
    cells: list[Cell]
    id: str = ""
    """The id of a door's area, a chest's item, an NPC's dialogue, or a shop, inn or encounter."""
    start: str = ""
    needs: str = ""
    count: int = 1
    gold: int = 0


@dataclass(frozen=True)
class Terrain:
    walls: list[str]
    """Rows of WALL and FLOOR."""
    starts: dict[str, Cell]
    objects: Annotated[list[MapObject], stored_as("things")] = field(default_factory=list)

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

    def start(self, name: str = "") -> Cell:
        return self.starts[name] if name else next(iter(self.starts.values()))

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


def route(came_from: dict[Cell, Cell], goal: Cell) -> list[Cell]:
    """The path to the goal in the result of `Terrain.explore`, without the origin."""
    cells = []
    while came_from[goal] != goal:
        cells.append(goal)
        goal = came_from[goal]
    return cells[::-1]
