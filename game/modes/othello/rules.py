"""Othello's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import BaseModel, Field, model_validator

from game.engine.board.mode import TableRules
from game.engine.sim.game import Json, RefusedError, TableGame
from game.engine.text import Name
from game.modes.othello.board import BLACK, NAMES, SQUARES, WHITE, Position, Side, other, squares
from game.modes.othello.levels import ladder
from game.modes.othello.notation import START, read_position
from game.modes.othello.schema import DISC_IDS, AiLevel, Disc, Grade

GAME_ID = "othello"


@dataclass(frozen=True)
class Placed:
    side: Side
    square: int
    flipped: tuple[int, ...]


@dataclass(frozen=True)
class Passed:
    side: Side


@dataclass
class Othello(TableGame):
    rules: "OthelloRules"
    position: Position

    @property
    def over(self) -> bool:
        return self.position.turn is None

    @property
    def won(self) -> bool:
        return self.position.winner == other(self.rules.computer)

    @property
    def computer_to_move(self) -> bool:
        return self.rules.opponent is not None and self.position.turn == self.rules.computer

    def outcome(self, command: str) -> Position:
        name = command.strip().lower()
        if name not in SQUARES:
            raise RefusedError("othello.refusal.not_a_square", word=command[:20])
        if self.over:
            raise RefusedError("refusal.over")
        if self.position.at(SQUARES[name]):
            raise RefusedError("othello.refusal.taken", square=name)
        if not self.position.flipped_by(SQUARES[name]):
            raise RefusedError("othello.refusal.flips_nothing", square=name)
        return self.position.after(SQUARES[name])

    def apply(self, command: str) -> list[object]:
        before, self.position = self.position, self.outcome(command)
        side, square = before.turn or BLACK, SQUARES[command.strip().lower()]
        placed = Placed(side, square, tuple(squares(before.flipped_by(square))))
        return [placed, Passed(other(side))] if self.position.turn == side else [placed]

    def observe(self) -> Json:
        position = self.position
        return {
            "board": position.board,
            "turn": position.turn,
            "discs": {side: position.count(side) for side in (BLACK, WHITE)},
            "winner": position.winner,
            "over": self.over,
            "legal": [NAMES[square] for square in position.legal],
        }

    def snapshot(self) -> Json:
        return {"board": self.position.board, "turn": self.position.turn}


class _Snapshot(BaseModel):
    board: str = Field(pattern="^[XO-]{64}$")
    turn: Side | None


class Source(BaseModel, frozen=True):
    """What is known of a game that was pasted, or read from a file."""

    black: str
    white: str
    event: str
    date: str
    own_position: str
    own_opponent: str | None
    """With `own_position`, what the player had chosen. A new game goes back to them."""


class OthelloRules(TableRules):
    game_id: ClassVar[str] = GAME_ID
    version: ClassVar[int] = 1
    added_fields: ClassVar[tuple[str, ...]] = ("source",)

    discs: dict[str, Disc]
    othello_levels: dict[str, AiLevel]
    othello_grades: dict[str, Grade]
    position: str = START
    opponent: str | None = None
    computer: Side = WHITE
    source: Source | None = None

    @model_validator(mode="after")
    def _has_its_opponent(self) -> "OthelloRules":
        if self.opponent is not None and self.opponent not in self.levels:
            raise ValueError(f"there is no level '{self.opponent}'")
        return self

    @property
    def levels(self) -> dict[str, AiLevel]:
        """The weakest comes first."""
        return ladder(self.othello_levels)

    def level_ids(self) -> list[str]:
        return list(self.levels)

    def level_name(self, level: str) -> Name | None:
        return self.othello_levels[level].name

    def for_new_game(self) -> "OthelloRules":
        if not (source := self.source):
            return self
        own = {"position": source.own_position, "opponent": source.own_opponent, "source": None}
        return self.model_copy(update=own)

    def player_name(self, side: Side) -> str:
        """Only a game from elsewhere may have one."""
        return (self.source.black if side == BLACK else self.source.white) if self.source else ""

    def disc(self, side: Side) -> Disc:
        return self.discs[DISC_IDS[side]]

    def new(self, seed: int) -> Othello:
        return Othello(self, read_position(self.position))

    def restore(self, snapshot: Json) -> Othello:
        stored = _Snapshot.model_validate(snapshot)
        return Othello(self, Position.of(stored.board, stored.turn or BLACK))
