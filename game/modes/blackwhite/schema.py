"""The rows of Black and White 2's tables."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.engine.content.rows import Colour, Row, Share, Text

MAX_POINTS = 999
Points = Annotated[int, Field(ge=1, le=MAX_POINTS)]


def _check_lamps(bands: list[int]) -> list[int]:
    if bands[0] != 0 or any(low >= high for low, high in pairwise(bands)):
        raise ValueError("these must start at 0 and rise; write them like [0, 20, 40, 60, 80]")
    return bands


class RuleSet(Row):
    name: Text
    """The name that players see."""
    about: Text = ""
    """The description that players see when they choose the rules."""
    points: Points
    """The points that each player starts with."""
    rounds: Annotated[int, Field(ge=1, le=15)]
    """The number of rounds, not counting extra rounds."""
    wins: Annotated[int, Field(ge=1, le=15)]
    """A player who wins this many rounds wins the game at once."""
    white_from: Points
    """The lowest bid that shows as white. A lower bid shows as black."""
    lamps: Annotated[list[int], Field(min_length=1, max_length=10), AfterValidator(_check_lamps)]
    """The points that a player needs to light each lamp. They start at 0 and rise."""
    lead: Literal["alternate", "winner"] = "alternate"
    """Who bids first in the next round: each player in turn, or the last round's winner."""
    extra_rounds: Annotated[int, Field(ge=0, le=5)] = 0
    """The number of extra rounds that are played after a drawn match."""
    extra_points: Points = 33
    """The points that each player gets for the extra rounds. They replace any points left."""

    def rounds_left(self, present: int) -> int:
        """This includes the present round. The extra rounds count only once they have begun."""
        return self.rounds + (self.extra_rounds if present > self.rounds else 0) - present + 1

    def lamps_for(self, points: int) -> int:
        return sum(points >= fewest for fewest in self.lamps)

    def band(self, lamps: int) -> tuple[int, int]:
        """The fewest and the most points that show as this many lamps."""
        above = self.lamps[lamps] if lamps < len(self.lamps) else MAX_POINTS + 1
        return self.lamps[lamps - 1], above - 1

    def colour(self, bid: int) -> str:
        return "white" if bid >= self.white_from else "black"


class AiLevel(Row):
    """How a computer player bids. In the last round, it always bids all its points."""

    skill: Share
    """The share of its bids that come from the learned strategy. The rest ignore the clues."""
    pace: Annotated[float, Field(ge=0, le=15)] = 1
    """The average bid that ignores the clues. At 1, it is the points divided by the rounds left."""
    swing: Annotated[float, Field(ge=0, le=15)] = 0.5
    """How far such a bid may be above or below `pace`, in the same unit."""
    imagined_games: Annotated[int, Field(ge=1, le=1000)] = 80
    """The number of games that it simulates for a bid, under rules that it has not learned."""


class Grade(Row):
    """A grade that the review gives to a bid."""

    up_to: Share
    """The most that a bid of this grade takes from its seat's chance to win."""
    kind: Literal["good", "fair", "mistake"]
    """Try again accepts a `good` bid, and a `mistake` may be listed among the worst."""
    name: Text
    """The name that players see."""
    colour: Colour
    """The colour in which the name is shown."""
