"""The rows of Othello's tables."""

from typing import Annotated

from pydantic import Field

from game.engine.content.rows import Picture, Row, Text


class Disc(Row):
    name: Text
    """Shown on screen."""
    sprite: Picture
    """Its picture."""


class AiLevel(Row):
    """How a computer player, or the coach, thinks."""

    depth: Annotated[int, Field(ge=0, le=60)]
    """The most moves that it looks ahead. At 0 it knows only `greed` and `noise`."""
    nodes: Annotated[int, Field(ge=1, le=10_000_000)] = 10_000
    """It looks no deeper once it has seen this many positions."""
    exact_empties: Annotated[int, Field(ge=1, le=16)] = 1
    """With this many empty squares or fewer it is perfect, however many nodes that takes."""
    solving_nodes: Annotated[int, Field(ge=0, le=10_000_000)] = 0
    """Further nodes, for trying to be perfect sooner."""
    greed: Annotated[float, Field(ge=-64, le=64)] = 0
    """What each flipped disc adds to a move's value, in discs. The coach has none."""
    noise: Annotated[float, Field(ge=0, le=128)] = 0
    """The most that chance adds to a move's value, in discs. The coach has none."""


DISC_IDS = {"X": "black", "O": "white"}
COACH = "coach"
