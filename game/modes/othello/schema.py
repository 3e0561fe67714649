"""The rows of Othello's tables."""

from typing import Annotated

from pydantic import Field

from game.engine.content.rows import Picture, Row, Text


class Disc(Row):
    name: Text
    """The name that players see."""
    sprite: Picture
    """The disc's picture."""


class AiLevel(Row):
    """The search settings of a computer player or of the coach."""

    depth: Annotated[int, Field(ge=0, le=60)]
    """The maximum number of moves that it looks ahead. At 0, only `greed` and `noise` count."""
    nodes: Annotated[int, Field(ge=1, le=10_000_000)] = 10_000
    """The search goes no deeper once it has visited this many positions."""
    exact_empties: Annotated[int, Field(ge=1, le=16)] = 1
    """With this many empty squares or fewer, it plays perfectly and ignores `nodes`."""
    solving_nodes: Annotated[int, Field(ge=0, le=10_000_000)] = 0
    """The extra positions that it may visit to play perfectly with more empty squares."""
    greed: Annotated[float, Field(ge=-64, le=64)] = 0
    """The bonus to a move's value for each disc that it flips, in discs. The coach ignores it."""
    noise: Annotated[float, Field(ge=0, le=128)] = 0
    """The largest random bonus to a move's value, in discs. The coach ignores it."""


DISC_IDS = {"X": "black", "O": "white"}
COACH = "coach"
