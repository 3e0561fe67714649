"""Othello's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field, model_validator

from game.engine.board.mode import TableRules
from game.engine.sim.game import Json, RefusedError, TableGame
from game.engine.text import Name
from game.modes.othello.board import BLACK, NAMES, SQUARES, WHITE, Position, Side, other, squares
from game.modes.othello.levels import ladder
from game.modes.othello.notation import START, read_position
from game.modes.othello.openings import pick_line
from game.modes.othello.schema import DISC_IDS, AiLevel, Disc, Grade, Openings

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
    opening: tuple[str, ...] = ()
    """The moves of the opening that are still to come. The computer makes them for both sides."""

    @property
    def over(self) -> bool:
        return self.position.turn is None

    @property
    def won(self) -> bool:
        return self.position.winner == other(self.rules.computer)

    @property
    def computer_to_move(self) -> bool:
        if self.opening:
            return True
        return self.rules.opponent is not None and self.position.turn == self.rules.computer

    def outcome(self, command: str) -> Position:
        name = command.strip().lower()
        if name not in SQUARES:
            raise RefusedError("othello.refusal.not_a_square", word=command[:20])
        if self.over:
            raise RefusedError("refusal.over")
        if self.opening and name != self.opening[0]:
            raise RefusedError("othello.refusal.opening", square=self.opening[0])
        if self.position.at(SQUARES[name]):
            raise RefusedError("othello.refusal.taken", square=name)
        if not self.position.flipped_by(SQUARES[name]):
            raise RefusedError("othello.refusal.flips_nothing", square=name)
        return self.position.after(SQUARES[name])

    def apply(self, command: str) -> list[object]:
        before, self.position = self.position, self.outcome(command)
        self.opening = self.opening[1:]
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
        } | self._opening_left

    @property
    def _opening_left(self) -> Json:
        return {"opening": list(self.opening)} if self.opening else {}

    def snapshot(self) -> Json:
        return {"board": self.position.board, "turn": self.position.turn} | self._opening_left


class _Snapshot(BaseModel):
    board: str = Field(pattern="^[XO-]{64}$")
    turn: Side | None
    opening: tuple[Annotated[str, Field(pattern="^[a-h][1-8]$")], ...] = ()


class Source(BaseModel, frozen=True):
    """What is known of a game that was pasted, or read from a file."""

    black: str
    white: str
    event: str
    date: str
    own_position: str
    own_opponent: str | None
    """With `own_position`, what the player had chosen. A new game goes back to them."""
    own_opening: str | None = None


class OthelloRules(TableRules):
    game_id: ClassVar[str] = GAME_ID
    version: ClassVar[int] = 1
    added_fields: ClassVar[tuple[str, ...]] = ("source", "opening")

    discs: dict[str, Disc]
    othello_levels: dict[str, AiLevel]
    othello_grades: dict[str, Grade]
    othello_openings: dict[str, Openings]
    position: str = START
    opponent: str | None = None
    computer: Side = WHITE
    source: Source | None = None
    opening: str | None = None

    @model_validator(mode="after")
    def _has_its_choices(self) -> "OthelloRules":
        if self.opponent is not None and self.opponent not in self.levels:
            raise ValueError(f"there is no level '{self.opponent}'")
        if self.opening is not None and self.opening not in self.othello_openings:
            raise ValueError(f"there is no opening '{self.opening}'")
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
        return self.model_copy(update=own | {"opening": source.own_opening})

    def player_name(self, side: Side) -> str:
        """Only a game from elsewhere may have one."""
        return (self.source.black if side == BLACK else self.source.white) if self.source else ""

    def disc(self, side: Side) -> Disc:
        return self.discs[DISC_IDS[side]]

    def new(self, seed: int) -> Othello:
        line: tuple[int, ...] = ()
        if self.opening and self.position == START:
            line = pick_line(self.othello_openings[self.opening].lines, seed)
        return Othello(self, read_position(self.position), tuple(NAMES[each] for each in line))

    def restore(self, snapshot: Json) -> Othello:
        stored = _Snapshot.model_validate(snapshot)
        return Othello(self, Position.of(stored.board, stored.turn or BLACK), stored.opening)
