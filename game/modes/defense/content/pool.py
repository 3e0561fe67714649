"""Which units a player can come by, and the tables narrowed to a stage's pool of units."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from game.modes.defense.content.schema import Odds, Stage, Tables


def obtainable(tables: Tables, odds: Iterable[Odds], given: Iterable[str]) -> set[str]:
    """The `given` units, those that these odds draw, and all that merges and recipes lead to."""
    drawn = {tier for level in odds for tier, weight in level.weights.items() if weight}
    frontier = [kind for tier in drawn for kind in tables.drawable_by_tier[tier]]
    frontier += [kind for kind in given if kind in tables.units]
    used_in = defaultdict(list)
    for recipe in tables.recipes.values():
        for kind in recipe.needs:
            used_in[kind].append(recipe)
    found: set[str] = set()
    while frontier:
        if (kind := frontier.pop()) not in found:
            found.add(kind)
            frontier += [r.result for r in used_in[kind] if found.issuperset(r.ingredients)]
            merged = tables.tiers[tables.units[kind].tier].merges_into
            if merged and merged not in drawn:
                drawn.add(merged)
                frontier += tables.drawable_by_tier[merged]
    return found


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
    narrowed = _changed(tables, units=units, tiers=tiers, economies=economies)
    found = obtainable(narrowed, odds, [*stage.units, *brought])
    recipes = {key: each for key, each in tables.recipes.items() if found >= set(each.ingredients)}
    return _changed(narrowed, recipes=recipes)


def _changed(tables: Tables, **changed: object) -> Tables:
    """Not a copy, which would keep the cached lists of the whole table."""
    return Tables.model_construct(
        None, **{name: getattr(tables, name) for name in Tables.model_fields} | changed
    )
