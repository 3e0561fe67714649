"""The rows of Othello's puzzles and lessons. Checking one solves nothing."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from game.engine.board.puzzles.schema import PuzzleRow
from game.engine.content.rows import Row, Text
from game.modes.othello.board import NAMES, SQUARES, Position, count_empties
from game.modes.othello.notation import read_position

MOST_EMPTIES = 16
_CENTRE = ("d4", "e4", "d5", "e5")


def _check_position(text: str) -> str:
    position = read_position(text)
    if empty := next((name for name in _CENTRE if not position.at(SQUARES[name])), None):
        raise ValueError(f"no game leaves {empty} empty; put a disc on each centre square")
    if position.turn is None:
        raise ValueError("neither side can move in this position; give one that is not over")
    if position.turn != (side := text.split()[-1].upper()):
        raise ValueError(f"{side} has no move in this position; end it with {position.turn}")
    return text


def _check_endgame(text: str) -> str:
    position = read_position(text)
    if (empties := count_empties(position.black, position.white)) > MOST_EMPTIES:
        raise ValueError(
            f"{empties} empty squares are too many to solve; leave {MOST_EMPTIES} or fewer"
        )
    return text


def _check_square(name: str) -> str:
    if name not in SQUARES:
        raise ValueError(f"'{name[:20]}' is not a square; write one from a1 to h8, in lower case")
    return name


def _check_line(position: Position, line: Iterable[str]) -> None:
    where = "here"
    for name in line:
        if SQUARES[name] not in position.legal:
            legal = ", ".join(NAMES[square] for square in position.legal)
            fix = f"use one of {legal}" if legal else "the game is over, so leave it out"
            raise ValueError(f"{name} is not a legal move {where}; {fix}")
        position, where = position.after(SQUARES[name]), f"after {name}"


Written = Annotated[str, AfterValidator(_check_position)]
Square = Annotated[str, AfterValidator(_check_square)]
Squares = Annotated[list[Square], Field(max_length=64)]


class EndgamePuzzle(PuzzleRow):
    """An endgame in which exactly one move wins."""

    position: Annotated[Written, AfterValidator(_check_endgame)]
    """64 of `X`, `O` and `-`, a space, and the player's side. At most 16 squares may be empty."""


class Refutation(Row):
    reason: Text
    """Why the move is wrong."""
    then: Squares = Field(default_factory=list)
    """The moves that are played after it, to show why."""


class Mistake(Refutation):
    moves: Annotated[Squares, Field(min_length=1)]
    """The wrong moves that it is for."""


class LessonStep(Row):
    position: Written
    """64 of `X`, `O` and `-`, a space, and the player's side."""
    text: Text
    """What the step teaches, and the move that it asks for."""
    marks: Squares = Field(default_factory=list)
    """The squares that are coloured."""
    answers: Annotated[Squares, Field(min_length=1)]
    """The right moves. The first is the hint."""
    then: Squares = Field(default_factory=list)
    """The moves that are played after a right one."""
    praise: Text
    """Why the answer is right."""
    mistakes: Annotated[list[Mistake], Field(max_length=32)] = Field(default_factory=list)
    """Wrong moves that have a reason of their own."""
    otherwise: Refutation
    """The answer to any other wrong move."""

    @field_validator("answers", "then", "mistakes", "otherwise")
    @classmethod
    def _check_moves(cls, value: Any, info: ValidationInfo) -> Any:
        known = info.data
        if "position" not in known:
            return value
        position, answers = read_position(known["position"]), known.get("answers", [])
        if info.field_name == "answers":
            lines = [[move] for move in value]
        elif info.field_name == "then":
            lines = [[move, *value] for move in answers]
        elif info.field_name == "mistakes":
            lines = [[move, *each.then] for each in value for move in each.moves]
            if both := next((move for move, *_ in lines if move in answers), None):
                raise ValueError(f"{both} is among the answers too; leave it out of one list")
        elif answers and "mistakes" in known:
            named = {*answers, *(move for each in known["mistakes"] for move in each.moves)}
            others = (NAMES[each] for each in position.legal if NAMES[each] not in named)
            lines = [[move, *value.then] for move in others]
        else:
            lines = []
        for line in lines:
            _check_line(position, line)
        return value

    def mistake(self, move: str) -> Refutation:
        return next((each for each in self.mistakes if move in each.moves), self.otherwise)


class Lesson(Row):
    """A few positions that teach one idea, each with a move to find."""

    may_be_empty: ClassVar[bool] = True

    name: Text
    """The name that players see."""
    steps: Annotated[list[LessonStep], Field(min_length=1, max_length=20)]
    """The positions, in order."""
