"""A puzzle as a game: the player tries a move, and the computer judges it and answers.

A verdict takes a search, so it is a command like any computer's move. Saves and replays then
hold it, and opening one solves nothing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from pydantic import TypeAdapter

from game.engine.board.mode import TableRules
from game.engine.sim.game import AiTask, Json, RefusedError, TableGame
from game.engine.text import Message, Name

PUZZLE, LESSON = "puzzle", "lesson"
RETRY, NEXT, SOLUTION = "retry", "next", "solution"
RIGHT, WRONG, LINE = "right", "wrong", "line"


class Verdict(NamedTuple):
    is_right: bool
    line: Sequence[str] = ()
    """The answer to a right move, up to the player's next turn; or what refutes a wrong one."""


class Flaw(NamedTuple):
    """What a proof has found wrong with a row."""

    path: Sequence[str | int]
    message: str
    warning: bool = False


class Ply(NamedTuple):
    move: str
    position: Any
    """After the move."""


class PuzzleRules(TableRules):
    """One row of a table of puzzles or lessons. A game adds the tables that give it its looks."""

    game_id: ClassVar[str]
    version: ClassVar[int] = 1
    table: ClassVar[str]
    key_group: ClassVar[str] = PUZZLE

    puzzle_kind: str = PUZZLE
    row_id: str
    row: Any
    daily: str | None = None
    """The date, if it is played as that day's puzzle."""

    # What a game fills in

    @property
    def steps(self) -> int:
        return 1

    def start(self, step: int) -> Any:
        raise NotImplementedError

    def after(self, position: Any, move: str) -> Any:
        """For a move of either side. Raises RefusedError."""
        raise NotImplementedError

    def legal(self, position: Any) -> list[str]:
        raise NotImplementedError

    def is_goal(self, path: Sequence[Ply]) -> bool:
        """Whether these right moves and their answers finish a step."""
        raise NotImplementedError

    def judge(self, step: int, position: Any, move: str) -> Verdict:
        raise NotImplementedError

    def solution(self, step: int, position: Any) -> Sequence[str]:
        """The best play by both sides, from the player's turn. It is never empty."""
        raise NotImplementedError

    def describe(self, step: int, position: Any) -> Json:
        """The game's own fields of the state."""
        raise NotImplementedError

    def goal(self) -> Message:
        raise NotImplementedError

    def flaws(self) -> list[Flaw]:
        """Proves the row, within a bound on the work."""
        raise NotImplementedError

    # The same for all

    @property
    def is_lesson(self) -> bool:
        return self.puzzle_kind == LESSON

    @property
    def number(self) -> str:
        """12 for `p12`, and any other id as it is."""
        return self.row_id[1:] if re.fullmatch("[a-z][0-9]+", self.row_id) else self.row_id

    @property
    def title(self) -> Name | Message:
        name: Name | None = self.row.name
        return name or Message("puzzles.title", {"id": self.number})

    def warm_up(self) -> str:
        """A task with no answer, which makes a worker import these rules."""
        return ""

    def new(self, seed: int) -> "Puzzle":
        return Puzzle(self, Attempt())

    def restore(self, snapshot: Json) -> "Puzzle":
        game = Puzzle(self, _ATTEMPT.validate_python(snapshot))
        try:
            game.observe()
        except RefusedError:
            raise ValueError("its moves don't fit its puzzle") from None
        return game


@dataclass(frozen=True)
class Attempt:
    step: int = 0
    line: tuple[str, ...] = ()
    """The right moves of this step, and their answers."""
    tried: str | None = None
    """A move that awaits its verdict, or that has been refuted."""
    refutation: tuple[str, ...] | None = None
    mistakes: int = 0
    gave_up: bool = False
    solution: tuple[str, ...] | None = None


_ATTEMPT = TypeAdapter(Attempt)


@dataclass
class Puzzle(TableGame):
    undoable: ClassVar[bool] = False

    rules: PuzzleRules
    attempt: Attempt
    _paths: dict[object, list[Ply]] = field(default_factory=dict, init=False, compare=False)
    """A screen asks for the same ones many times in a frame."""

    def _path(self, moves: tuple[str, ...]) -> list[Ply]:
        if (key := (self.attempt.step, moves)) not in self._paths:
            path = [Ply("", self.rules.start(self.attempt.step))]
            for move in moves:
                path.append(Ply(move, self.rules.after(path[-1].position, move)))
            self._paths[key] = path
        return self._paths[key]

    @property
    def path(self) -> list[Ply]:
        """The start, and every move on the board since: right, wrong or shown."""
        now = self.attempt
        tried = (now.tried,) if now.tried else ()
        return self._path(now.line + tried + (now.refutation or ()) + (now.solution or ()))

    @property
    def position(self) -> Any:
        """The one in which the player has to find a move."""
        return self._path(self.attempt.line)[-1].position

    @property
    def step_is_done(self) -> bool:
        return self.rules.is_goal(self._path(self.attempt.line))

    @property
    def is_refuted(self) -> bool:
        return self.attempt.refutation is not None

    @property
    def won(self) -> bool:
        return self.attempt.step == self.rules.steps - 1 and self.step_is_done

    @property
    def over(self) -> bool:
        return self.attempt.solution is not None or self.won

    @property
    def computer_to_move(self) -> bool:
        now = self.attempt
        return (now.gave_up and now.solution is None) or bool(now.tried and not self.is_refuted)

    @property
    def way_on(self) -> str | None:
        """The command that must come before another move."""
        return None if self.over else RETRY if self.is_refuted else NEXT * self.step_is_done or None

    def outcome(self, command: str) -> Attempt:
        now, word = self.attempt, command.strip().lower()
        if self.over:
            raise RefusedError("refusal.over")
        if self.computer_to_move:
            return self._answered(*word.split() or [""])
        if word == SOLUTION and not self.rules.is_lesson:
            return replace(now, tried=None, refutation=None, gave_up=True)
        if self.way_on and word != self.way_on:
            raise RefusedError(f"puzzles.refusal.{self.way_on}_first")
        if word in (RETRY, NEXT, SOLUTION) and word != self.way_on:
            raise RefusedError("puzzles.refusal.move_first")
        if word == RETRY:
            return replace(now, tried=None, refutation=None)
        if word == NEXT:
            return Attempt(now.step + 1, mistakes=now.mistakes)
        self.rules.after(self.position, word)
        if self.rules.is_lesson:  # its row has the verdicts
            return _judged(now, word, self.rules.judge(now.step, self.position, word))
        return replace(now, tried=word)

    def _answered(self, verb: str, *line: str) -> Attempt:
        now = self.attempt
        if now.tried and verb in (RIGHT, WRONG):
            self._path((*now.line, now.tried, *line))
            return _judged(now, now.tried, Verdict(verb == RIGHT, line))
        if now.gave_up and verb == LINE:
            self._path(now.line + line)
            return replace(now, solution=line)
        raise RefusedError("board.wait")

    def apply(self, command: str) -> list[object]:
        self.attempt = self.outcome(command)
        return [self.attempt]

    def task(self) -> AiTask:
        """What works out the computer's answer if that is due, and otherwise a hint."""
        return partial(_next_command, replace(self))

    def observe(self) -> Json:
        now, rules = self.attempt, self.rules
        waits = self.over or self.computer_to_move
        legal = [] if waits else [self.way_on] if self.way_on else rules.legal(self.position)
        return {
            rules.puzzle_kind: rules.row_id,
            **({"step": now.step + 1, "steps": rules.steps} if rules.is_lesson else {}),
            **({"daily": rules.daily} if rules.daily else {}),
            **rules.describe(now.step, self.path[len(now.line)].position),
            "line": list(now.line),
            "wrong": [now.tried, *now.refutation] if now.refutation is not None else None,
            "solution": now.solution and list(now.solution),
            "mistakes": now.mistakes,
            "won": self.won,
            "over": self.over,
            "legal": legal,
        }

    def snapshot(self) -> Json:
        snapshot: Json = _ATTEMPT.dump_python(self.attempt, mode="json")
        return snapshot


def _judged(now: Attempt, move: str, verdict: Verdict) -> Attempt:
    if verdict.is_right:
        return replace(now, line=(*now.line, move, *verdict.line), tried=None)
    return replace(now, tried=move, refutation=tuple(verdict.line), mistakes=now.mistakes + 1)


def _next_command(game: Puzzle) -> str:
    now, rules = game.attempt, game.rules
    if game.way_on:
        return game.way_on
    if now.tried:
        verdict = rules.judge(now.step, game.position, now.tried)
        return " ".join([RIGHT if verdict.is_right else WRONG, *verdict.line])
    line = rules.solution(now.step, game.position)
    return " ".join([LINE, *line]) if now.gave_up else line[0]
