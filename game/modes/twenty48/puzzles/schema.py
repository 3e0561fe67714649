"""The rows of 2048's tight spots. Checking one searches nothing."""

from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from game.engine.board.puzzles.schema import PuzzleRow
from game.modes.twenty48.grid import legal_directions, read_grid
from game.modes.twenty48.puzzles.proof import count_free


def _check_position(text: str) -> str:
    if not legal_directions(read_grid(text)):
        raise ValueError("nothing can move in this position; empty a cell, or add a pair")
    return text


class TightSpot(PuzzleRow):
    """A nearly full board, from which exactly one first move is sure to reach the goal."""

    position: Annotated[str, AfterValidator(_check_position)]
    """The rows from the top, between slashes, such as `2,2,4/8,0,4/2,16,8`."""
    free: Annotated[int, Field(ge=1, le=8)]
    """The goal: a move must leave this many empty cells, before the next tile falls."""
    moves: Annotated[int, Field(ge=1, le=6)]
    """The most moves that the player may make."""

    @field_validator("free")
    @classmethod
    def _check_goal(cls, free: int, info: ValidationInfo) -> int:
        if (
            "position" in info.data
            and (now := count_free(read_grid(info.data["position"]))) >= free
        ):
            raise ValueError(
                f"the position has {now} free cells already; ask for more, or fill some"
            )
        return free
