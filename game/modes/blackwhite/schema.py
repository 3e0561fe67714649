"""The rows of Black and White 2's tables."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.engine.content.rows import Row, Share, Text

MAX_POINTS = 999
Points = Annotated[int, Field(ge=1, le=MAX_POINTS)]


def _check_lamps(bands: list[int]) -> list[int]:
    if bands[0] != 0 or any(low >= high for low, high in pairwise(bands)):
        raise ValueError("these must start at 0 and rise; write them like [0, 20, 40, 60, 80]")
    return bands


class RuleSet(Row):
    name: Text
    """Shown on screen."""
    about: Text = ""
    """Shown when choosing the rules."""
    points: Points
    """Each player's, at the start."""
    rounds: Annotated[int, Field(ge=1, le=15)]
    """How many, without the extra ones."""
    wins: Annotated[int, Field(ge=1, le=15)]
    """This many rounds won end the game at once."""
    white_from: Points
    """A lower bid shows as black."""
    lamps: Annotated[list[int], Field(min_length=1, max_length=10), AfterValidator(_check_lamps)]
    """The fewest points that light each lamp."""
    lead: Literal["alternate", "winner"] = "alternate"
    """Who bids first in the next round."""
    extra_rounds: Annotated[int, Field(ge=0, le=5)] = 0
    """Played after a drawn match."""
    extra_points: Points = 33
    """Each player's for the extra rounds, in place of what was left."""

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
    """How a computer player bids. In the last round every one bids all that it has."""

    skill: Share
    """The share of its bids that come from the learned strategy. The rest ignore the clues."""
    pace: Annotated[float, Field(ge=0, le=15)] = 1
    """The middle of those other bids, in even shares of its points over the rounds left."""
    swing: Annotated[float, Field(ge=0, le=15)] = 0.5
    """How far they stray from it either way, in the same shares."""
    imagined_games: Annotated[int, Field(ge=1, le=1000)] = 80
    """Under rules that it has not learned, a skilled bid is the best in this many trial games."""
