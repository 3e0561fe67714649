"""What an army is worth to the planner: its units' strengths, raised by the sets that they make."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt

from game.modes.defense.content import families
from game.modes.defense.content.schema import Tables
from game.modes.defense.trials.appraiser import Appraiser

MIX_WEIGHT = 1
PLAYER_BONUS = 0.05
"""A buff of the player's counts as this share of the army."""


class Valuer:
    def __init__(self, tables: Tables, appraiser: Appraiser) -> None:
        self._tables, self._appraiser = tables, appraiser
        self._strengths: dict[frozenset[str], dict[str, float]] = {}

    def worth(self, army: Counter[str], boosts: Mapping[str, float] | None = None) -> float:
        """`boosts` multiply each type of damage. A mix is worth more, since enemies block one."""
        kinds = frozenset(army)
        if kinds not in self._strengths:
            self._strengths[kinds] = self._strength_of_each(kinds)
        totals = {"physical": 0.0, "magic": 0.0}
        for kind, strength in self._strengths[kinds].items():
            totals[self._tables.units[kind].damage_type] += strength * army[kind]
        physical, magic = (total * (boosts[key] if boosts else 1) for key, total in totals.items())
        return (physical + magic + MIX_WEIGHT * sqrt(physical * magic)) / (1 + MIX_WEIGHT / 2)

    def _strength_of_each(self, kinds: frozenset[str]) -> dict[str, float]:
        strengths = {kind: self._appraiser.appraise(kind).strength for kind in sorted(kinds)}
        for family, bonus in families.reached(self._tables, kinds):
            gain = PLAYER_BONUS if bonus.to == "player" else self._appraiser.gain_of(bonus.buff)
            members = families.kinds_of(self._tables, family, kinds)
            for kind in members if bonus.to == "members" else strengths:
                strengths[kind] *= 1 + gain
        return strengths
