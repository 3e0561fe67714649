"""2048's implementation of the interface in game/engine/sim/game.py."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel

from game.engine.board.mode import TableRules
from game.engine.problems import suggest
from game.engine.sim.dice import Dice
from game.engine.sim.game import Json, RefusedError, TableGame
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import DIRECTIONS, Cell, Grid
from game.modes.twenty48.schema import AiLevel, Board, Grade, TileColour

GAME_ID = "2048"
CONTINUE = "continue"


@dataclass(frozen=True)
class Slid:
    before: Grid
    direction: str
    gained: int


@dataclass(frozen=True)
class Spawned:
    cell: Cell
    tile: int


@dataclass
class Twenty48(TableGame):
    rules: "Twenty48Rules"
    grid: Grid
    dice: Dice
    """Undo restores it too, so the same move brings the same tile."""
    score: int = 0
    continued: bool = False

    @property
    def over(self) -> bool:
        return all(grids.slide(self.grid, way)[0] == self.grid for way in DIRECTIONS)

    @property
    def won(self) -> bool:
        return grids.largest(self.grid) >= self.rules.board.target

    @property
    def awaits_continue(self) -> bool:
        return self.won and not self.continued and not self.over

    def outcome(self, command: str) -> tuple[Grid, int]:
        word, known = command.strip().lower(), (*DIRECTIONS, CONTINUE)
        if word not in known:
            fix = suggest(word, (*known, "undo", "redo"))
            raise RefusedError("refusal.unknown_command", word=word[:20], mend=fix)
        if self.over:
            raise RefusedError("refusal.over")
        if word == CONTINUE:
            if not self.awaits_continue:
                raise RefusedError("2048.refusal.nothing_to_continue")
            return self.grid, 0
        if self.awaits_continue:
            raise RefusedError("2048.refusal.continue_first")
        grid, gained = grids.slide(self.grid, word)
        if grid == self.grid:
            raise RefusedError("2048.refusal.nothing_moves")
        return grid, gained

    def apply(self, command: str) -> list[object]:
        before, word = self.grid, command.strip().lower()
        self.grid, gained = self.outcome(command)
        if word == CONTINUE:
            self.continued = True
            return []
        self.score += gained
        return [Slid(before, word, gained), self.spawn()]

    def spawn(self) -> Spawned:
        cell = self.dice.choice("cell", grids.empty_cells(self.grid))
        tile = self.dice.weighted("tile", self.rules.odds)
        self.grid = grids.with_tile(self.grid, cell, tile)
        return Spawned(cell, tile)

    def observe(self) -> Json:
        return {
            "grid": [list(row) for row in self.grid],
            "score": self.score,
            "target": self.rules.board.target,
            "won": self.won,
            "over": self.over,
            "legal": [CONTINUE] if self.awaits_continue else grids.legal_directions(self.grid),
        }

    def snapshot(self) -> Json:
        return _Snapshot.model_validate(self, from_attributes=True).model_dump(mode="json")


class _Snapshot(BaseModel):
    grid: Grid
    dice: Dice
    score: int
    continued: bool


class Twenty48Rules(TableRules):
    game_id: ClassVar[str] = GAME_ID
    version: ClassVar[int] = 1

    boards: dict[str, Board]
    tile_colours: dict[str, TileColour]
    levels_2048: dict[str, AiLevel]
    grades_2048: dict[str, Grade]
    board_id: str
    position: Grid | None = None

    @property
    def board(self) -> Board:
        return self.boards[self.board_id]

    @property
    def odds(self) -> dict[int, int]:
        weights: Counter[int] = Counter()
        for spawn in self.board.spawns:
            weights[spawn.tile] += spawn.weight
        return weights

    def new(self, seed: int) -> Twenty48:
        size = self.board.size
        game = Twenty48(self, self.position or ((0,) * size,) * size, Dice(seed))
        for _ in range(0 if self.position else self.board.starting_tiles):
            game.spawn()
        game.continued = game.won  # a position that starts as won needs no pause
        return game

    def restore(self, snapshot: Json) -> Twenty48:
        stored = _Snapshot.model_validate(snapshot)
        return Twenty48(self, stored.grid, stored.dice, stored.score, stored.continued)
