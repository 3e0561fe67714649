"""Which combinations the planner makes: those toward its goals, then any of spare units."""

from collections import Counter
from dataclasses import dataclass

from game.modes.defense.content import recipe_tree
from game.modes.defense.content.schema import Tables

GOALS = 2
HOARD = 7
"""With more of the lowest tier than this, they are combined even if a goal could use them."""


@dataclass(frozen=True)
class Craft:
    command: str | None
    """The combination to make now."""
    wanted: Counter[str]
    """What the first goal still lacks."""
    spare: Counter[str]


def plan_craft(tables: Tables, held: Counter[str], crowded: bool) -> Craft:
    top = max((tables.rank[kind] for kind in tables.recipe_for), default=0)
    peaks = [kind for kind in tables.recipe_for if tables.rank[kind] == top]
    spare, wanted = held, Counter[str]()
    # With few slots left, there is no room for a second goal's parts.
    for _ in range(min(len(peaks), 1 if crowded else GOALS)):
        trees = [recipe_tree.tree(tables, kind, spare) for kind in peaks]
        goal = min(trees, key=_distance_to)
        for branch in goal.walk():
            recipe_id = tables.recipe_for[branch.kind] if branch.parts else None
            if recipe_id and tables.recipes[recipe_id].needs <= spare:
                return Craft(f"combine {recipe_id}", wanted, spare)
        wanted = wanted or goal.missing()
        spare = spare - goal.used()
    lowest = Counter({kind: count for kind, count in held.items() if not tables.rank[kind]})
    hoarding = crowded or lowest.total() > HOARD
    command = _use_spares(tables, spare) or (_use_spares(tables, lowest) if hoarding else None)
    return Craft(command, wanted, spare)


def _distance_to(tree: recipe_tree.Branch) -> tuple[int, int, str]:
    """Draws fill a need for many kinds sooner than an equal need for many of one kind."""
    missing = tree.missing()
    return missing.total(), sum(count * count for count in missing.values()), tree.kind


def _use_spares(tables: Tables, spare: Counter[str]) -> str | None:
    for recipe_id, recipe in reversed(tables.recipes.items()):
        if recipe.needs <= spare and len(recipe.ingredients) > 1:
            return f"combine {recipe_id}"
    for kind, count in sorted(spare.items()):
        tier = tables.tiers[tables.units[kind].tier]
        if tier.merges_into and count >= tier.merge_count:
            return f"merge {kind}"
    return None
