"""Which combinations the planner makes: those toward its goals, then any of spare units."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from statistics import fmean

from game.modes.defense.bots.valuation import Valuer
from game.modes.defense.content import recipe_tree
from game.modes.defense.content.schema import Tables

GOALS = 2
CROWDED_FREE_SLOTS = 2
GOAL_LOSS = 0.04
"""A step toward a goal, or one that makes room, may cost this share of the army."""
MAX_MERGES_TRIED = 8


@dataclass(frozen=True)
class Craft:
    command: str | None
    """The combination to make now."""
    wanted: Counter[str]
    """What the first goal still lacks."""
    spare: Counter[str]


class Crafter:
    def __init__(self, tables: Tables, valuer: Valuer) -> None:
        self._tables, self._valuer = tables, valuer

    def plan(
        self,
        held: Counter[str],
        free_slots: int,
        pinned: str | None,
        merge_discount: int = 0,
        too_dear: Collection[str] = (),
    ) -> Craft:
        """If a top-tier unit is pinned, it makes no other. It skips the recipes in `too_dear`."""
        tables = self._tables
        peaks = [pinned] if pinned and pinned in tables.peaks else tables.peaks
        is_crowded = free_slots <= CROWDED_FREE_SLOTS
        least = -GOAL_LOSS * self._valuer.worth(held)
        spare, wanted = held, Counter[str]()
        fewest = min((held[kind] for kind in peaks), default=0)
        # With few slots left, there is no room for a second goal's parts.
        for _ in range(min(len(peaks), 1 if is_crowded else GOALS)):
            trees = [
                recipe_tree.tree(tables, kind, spare) for kind in peaks if held[kind] == fewest
            ]
            goal = min(trees, key=_distance_to)
            for branch in goal.walk():
                key = tables.recipe_for[branch.kind] if branch.parts else None
                if not key or key in too_dear or not tables.recipes[key].is_met_by(spare):
                    continue
                if self._gain(held, tables.recipes[key].needs, [branch.kind]) >= least:
                    return Craft(f"combine {key}", wanted, spare)
            wanted = wanted or goal.missing()
            spare = spare - goal.used()
        # A full field must make room, even with the parts of a goal.
        options = [*self._options(held, spare, peaks, merge_discount)]
        options = options or (
            [] if free_slots else [*self._options(held, held, peaks, merge_discount)]
        )
        options = [each for each in options if each[1].removeprefix("combine ") not in too_dear]
        gain, command = max(options, default=(0, None))
        return Craft(command if gain >= (0 if free_slots else least) else None, wanted, spare)

    def _options(
        self, held: Counter[str], spare: Counter[str], peaks: list[str], merge_discount: int
    ) -> Iterator[tuple[float, str]]:
        tables = self._tables
        for key, recipe in tables.recipes.items():
            is_allowed = recipe.result in peaks or recipe.result not in tables.peaks
            needs = recipe.needs
            if is_allowed and len(recipe.ingredients) > 1 and recipe.is_met_by(spare):
                yield self._gain(held, needs, [recipe.result]), f"combine {key}"
        for kind, count in spare.items():
            tier = tables.tiers[tables.units[kind].tier]
            if tier.merges_into and count >= (size := tier.merge_size(merge_discount)):
                results = tables.drawable_by_tier[tier.merges_into][:MAX_MERGES_TRIED]
                yield self._gain(held, Counter({kind: size}), results), f"merge {kind}"

    def _gain(self, held: Counter[str], used: Counter[str], results: list[str]) -> float:
        worth, rest = self._valuer.worth, held - used
        return fmean(worth(rest + Counter([kind])) for kind in results) - worth(held)


def _distance_to(tree: recipe_tree.Branch) -> tuple[int, int, str]:
    """Draws fill a need for many kinds sooner than an equal need for many of one kind."""
    missing = tree.missing()
    return missing.total(), sum(count * count for count in missing.values()), tree.kind
