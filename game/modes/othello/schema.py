"""The rows of Othello's tables."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.engine.content.rows import Colour, Picture, Row, Share, Text
from game.modes.othello.openings import checked_line


class Disc(Row):
    name: Text
    """The name that players see."""
    sprite: Picture
    """The disc's picture."""


class Openings(Row):
    """A choice of opening. Each game begins with one of its lines, which the seed picks."""

    may_be_empty = True

    name: Text
    """The name that players see."""
    about: Text | None = None
    """One short line on it."""
    lines: Annotated[list[Annotated[str, AfterValidator(checked_line)]], Field(min_length=1)]
    """Moves from the usual start, such as `f5d6c3`. A game may turn or mirror them."""


class AiLevel(Row):
    """A computer player, or the coach. The coach uses only the settings of the search."""

    name: Text | None = None
    """The name that players see. A new level needs one."""
    about: Text | None = None
    """One line on how it plays."""
    rating: Annotated[int, Field(ge=0, le=4000)] = 0
    """Its strength in Elo points, which orders the levels. A new level needs one."""
    depth: Annotated[int, Field(ge=0, le=60)]
    """The maximum number of moves that it looks ahead. At 0, only `greed` and `noise` count."""
    nodes: Annotated[int, Field(ge=1, le=10_000_000)] = 10_000
    """The search goes no deeper once it has visited this many positions."""
    search: Literal["plain", "deep"] = "plain"
    """`deep` has larger weights and prunes more. As a player, it saves `nodes` for hard moves."""
    exact_empties: Annotated[int, Field(ge=1, le=16)] = 1
    """With this many empty squares or fewer, it plays perfectly and ignores `nodes`."""
    solving_nodes: Annotated[int, Field(ge=0, le=10_000_000)] = 0
    """The extra positions that it may visit to play perfectly with more empty squares."""
    review_empties: Annotated[int, Field(ge=1, le=18)] = 16
    """Only for the coach: a review is exact with this many empty squares or fewer."""
    greed: Annotated[float, Field(ge=-64, le=64)] = 0
    """The bonus to a move's value for each disc that it flips, in discs. The coach ignores it."""
    noise: Annotated[float, Field(ge=0, le=128)] = 0
    """The largest random bonus to a move's value, in discs. The coach ignores it."""
    oversight: Share = 0
    """The chance that it misses a reply that flips only a long diagonal.

    Shorter and straighter lines are missed less often, its own moves half as often, and corners
    never.
    """
    corner_love: Annotated[float, Field(ge=0, le=64)] = 0
    """Above 0, it takes a corner unless it sees a move that is better by this many discs."""
    edge_love: Annotated[float, Field(ge=-64, le=64)] = 0
    """The bonus to a move on an edge that is not beside an empty corner, in discs."""
    x_square_fear: Annotated[float, Field(ge=0, le=64)] = 0
    """The penalty for an empty corner's X-square, in discs. Its C-squares get a quarter."""
    late_greed: Annotated[float, Field(ge=-64, le=64)] = 0
    """It is added to `greed` for the last 16 empty squares."""


class Grade(Row):
    """A grade that the review gives to a move. It gets the first whose `up_to` is enough."""

    up_to: Annotated[int, Field(ge=0, le=128)]
    """The most discs that a move of this grade gives away. The highest grade takes any more."""
    kind: Literal["good", "fair", "mistake"]
    """Try again accepts a `good` move, and a `mistake` may be listed among the worst."""
    accuracy: Share
    """What such a move scores. A side's accuracy is the mean of its moves' scores."""
    name: Text
    """The name that players see."""
    colour: Colour
    """The colour in which the name is shown."""


DISC_IDS = {"X": "black", "O": "white"}
COACH = "coach"
