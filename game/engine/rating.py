"""The player's rating against computer players, on Elo's scale.

As in Glicko, a game moves it far while little is known, and a foregone result tells little.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

FIRST_RATING, LOWEST_RATING = 800, 100
_PER_POINT = math.log(10) / 400
_FIRST_DOUBT = 400
"""The standard deviation of a new player's rating."""
_SMALLEST_STEP, _PROVISIONAL_STEP = 32, 100
_EVIDENCE_UNITS = 1000


class RatedGame(NamedTuple):
    key: str
    """Games with the same key are rehearsals of one game, so only the first is rated."""
    level: str
    opponent: int
    """The level's rating."""
    score: float
    """1 for a win, 0.5 for a draw, and 0 for a loss."""
    was_aided: bool
    """Whether the player took a move back, or took help."""
    length: int
    """The length of its history, which tells it from a later game with the same key."""


class Rating(NamedTuple):
    """It is kept as counters, since records only rise and two windows merge them by that."""

    games: int = 0
    gained: int = 0
    lost: int = 0
    evidence: int = 0

    @classmethod
    def of(cls, records: Mapping[str, int]) -> "Rating":
        return cls(*(max(0, records.get(f"rating/{name}", 0)) for name in cls._fields))

    @property
    def records(self) -> dict[str, int]:
        return {f"rating/{name}": value for name, value in self._asdict().items()}

    @property
    def points(self) -> int:
        return FIRST_RATING + self.gained - self.lost

    @property
    def _step(self) -> float:
        known = _PER_POINT * self.evidence / _EVIDENCE_UNITS + 1 / (_PER_POINT * _FIRST_DOUBT**2)
        return max(_SMALLEST_STEP, 1 / known)

    @property
    def is_provisional(self) -> bool:
        return self._step > _PROVISIONAL_STEP

    def after(self, game: RatedGame) -> "Rating":
        """A game with an undo or with help may lower it, but never raises it."""
        expected = (1 + math.tanh(_PER_POINT * (self.points - game.opponent) / 2)) / 2
        if game.was_aided and game.score >= expected:
            return self
        evidence = self.evidence + round(_EVIDENCE_UNITS * expected * (1 - expected))
        change = round(self._replace(evidence=evidence)._step * (game.score - expected))
        change = max(change, LOWEST_RATING - self.points)
        return Rating(
            self.games + 1, self.gained + max(0, change), self.lost + max(0, -change), evidence
        )

    def even_match(self, levels: Mapping[str, int]) -> str:
        """Of these levels and their ratings, the nearest."""
        return min(levels, key=lambda level: abs(levels[level] - self.points))
