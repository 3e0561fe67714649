"""What an army is worth to the planner: its units' strengths, raised by the sets that they make."""

from collections import Counter
from math import fsum

from game.modes.defense.content import families
from game.modes.defense.content.schema import Tables
from game.modes.defense.trials.appraiser import Appraiser

PLAYER_BONUS = 0.05
"""A buff of the player's counts as this share of the army."""


class Valuer:
    def __init__(self, tables: Tables, appraiser: Appraiser) -> None:
        self._tables, self._appraiser = tables, appraiser
        self._factors: dict[frozenset[str], dict[str, float]] = {}

    def worth(self, army: Counter[str]) -> float:
        return fsum(self.strengths(army).values())

    def strengths(self, army: Counter[str]) -> dict[str, float]:
        """Of all the units of each kind together."""
        kinds = frozenset(army)
        if kinds not in self._factors:
            self._factors[kinds] = self._strength_of_each(kinds)
        return {kind: each * army[kind] for kind, each in self._factors[kinds].items()}

    def _strength_of_each(self, kinds: frozenset[str]) -> dict[str, float]:
        strengths = {kind: self._appraiser.appraise(kind).strength for kind in sorted(kinds)}
        for family, bonus in families.reached(self._tables, kinds):
            gain = PLAYER_BONUS if bonus.to == "player" else self._appraiser.gain_of(bonus.buff)
            members = families.kinds_of(self._tables, family, kinds)
            for kind in members if bonus.to == "members" else strengths:
                strengths[kind] *= 1 + gain
        return strengths
