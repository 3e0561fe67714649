"""Narrows the tables to a stage's pool of units."""

from collections.abc import Collection

from game.modes.defense.content.schema import Stage, Tables


def missing_tiers(tables: Tables, stage: Stage) -> list[str]:
    """Those of the first odds that would draw nothing from the pool."""
    filled = {tables.units[kind].tier for kind in stage.units or ()}
    for level in tables.economies[stage.economy].odds:
        drawn = [tier for tier, weight in level.weights.items() if weight]
        if filled.isdisjoint(drawn):
            return drawn
    return []


def with_pool(tables: Tables, stage_id: str, brought: Collection[str] = ()) -> Tables:
    """Changes the tables themselves, so that the book, the odds and bots need no special case.

    A tier with no unit in the pool is never drawn or merged into, and a recipe that can't be made
    is gone. `brought` are the units that abilities bring.
    """
    stage = tables.stages[stage_id]
    if stage.units is None or missing_tiers(tables, stage):
        return tables
    units = {
        kind: unit.model_copy(update={"drawable": kind in stage.units})
        for kind, unit in tables.units.items()
    }
    filled = {unit.tier for unit in units.values() if unit.drawable}
    tiers = {
        key: tier if tier.merges_into in filled else tier.model_copy(update={"merges_into": None})
        for key, tier in tables.tiers.items()
    }
    economy = tables.economies[stage.economy]
    odds = [
        level.model_copy(
            update={"weights": {t: n for t, n in level.weights.items() if t in filled}}
        )
        for level in economy.odds
    ]
    if len({tier for level in odds for tier, weight in level.weights.items() if weight}) == 1:
        del odds[1:]  # better odds would change nothing
    economies = tables.economies | {stage.economy: economy.model_copy(update={"odds": odds})}
    found = {*stage.units, *brought}
    while made := {
        recipe.result
        for recipe in tables.recipes.values()
        if recipe.result not in found and found.issuperset(recipe.ingredients)
    }:
        found |= made
    recipes = {key: each for key, each in tables.recipes.items() if found >= set(each.ingredients)}
    changed = {"units": units, "tiers": tiers, "economies": economies, "recipes": recipes}
    # Not a copy, which would keep the cached lists of the whole table.
    return Tables.model_construct(
        None, **{name: getattr(tables, name) for name in Tables.model_fields} | changed
    )
