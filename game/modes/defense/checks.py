"""Faults that no single record shows: tables that are each valid, but can't be played together."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from game.core.problems import Problem
from game.data.tables import Database
from game.modes.defense.schema import Tables

MAX_FAMILY = 1000
"""The most units in one recipe tree, and the most enemies that one enemy may turn into."""


def check_tables(tables: Tables, database: Database) -> list[Problem]:
    return [
        *_check_draws(tables, database),
        *_check_recipes(tables, database),
        *_check_broods(tables, database),
        *_check_economies_exist(tables, database),
    ]


def _check_draws(tables: Tables, database: Database) -> Iterator[Problem]:
    def empty(tier: str) -> str:
        return f"no unit has the tier '{tier}'; give it to one"

    for tier_id, tier in tables.tiers.items():
        if tier.merges_into and not tables.units_by_tier[tier.merges_into]:
            yield Problem(database.place("tiers", tier_id, "merges_into"), empty(tier.merges_into))
    for economy_id, economy in tables.economies.items():
        for level, odds in enumerate(economy.odds):
            place = database.place("economies", economy_id, "odds", level, "weights")
            if not any(odds.weights.values()):
                yield Problem(place, "these odds draw nothing; give a tier a weight above 0")
            for tier_id, weight in odds.weights.items():
                if weight and not tables.units_by_tier[tier_id]:
                    yield Problem(place, empty(tier_id))


def _check_economies_exist(tables: Tables, database: Database) -> Iterator[Problem]:
    """A stage that names no economy takes the default, which a mod may have removed."""
    for stage_id, stage in tables.stages.items():
        if stage.economy not in tables.economies:
            message = f"{stage_id}: the economy '{stage.economy}' is gone; set 'economy' to another"
            yield Problem(database.place("stages", stage_id), message)


def _check_recipes(tables: Tables, database: Database) -> Iterator[Problem]:
    parts = {kind: tables.recipes[key].ingredients for kind, key in tables.recipe_for.items()}
    for kind, fault in _family_faults(parts):
        recipe_id = tables.recipe_for[kind]
        yield Problem(database.place("recipes", recipe_id), f"{recipe_id}: the recipes {fault}")
    obtainable = _obtainable(tables)
    for kind in (kind for kind in tables.units if kind not in obtainable):
        message = f"{kind} can't be drawn, merged or combined; give it a recipe that can be made"
        yield Problem(database.place("units", kind), message, warning=True)


def _check_broods(tables: Tables, database: Database) -> Iterator[Problem]:
    broods = {
        kind: [
            brood.enemy
            for brood in (enemy.abilities.split, enemy.abilities.summon)
            if brood
            for _ in range(brood.count)
        ]
        for kind, enemy in tables.enemies.items()
    }
    for kind, fault in _family_faults(broods):
        place = database.place("enemies", kind, "abilities")
        yield Problem(place, f"{kind}: its splits and summons {fault}")


def _family_faults(children: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    try:
        order = list(TopologicalSorter(children).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        yield cycle[0], f"go in a circle: {' -> '.join(cycle)}; take one step out"
        return
    sizes: dict[str, int] = {}
    for kind in order:
        sizes[kind] = 1 + sum(sizes[child] for child in children.get(kind, ()))
        if sizes[kind] > MAX_FAMILY:
            yield kind, f"come to more than {MAX_FAMILY:,} in all; use fewer"
            return


def _obtainable(tables: Tables) -> set[str]:
    levels = (odds for economy in tables.economies.values() for odds in economy.odds)
    drawn = {tier for odds in levels for tier, weight in odds.weights.items() if weight}
    found = {kind for kind, unit in tables.units.items() if unit.tier in drawn}
    while True:
        merged = {tables.tiers[tables.units[kind].tier].merges_into for kind in found}
        more = {kind for kind, unit in tables.units.items() if unit.tier in merged}
        more |= {r.result for r in tables.recipes.values() if found.issuperset(r.ingredients)}
        if more <= found:
            return found
        found |= more
