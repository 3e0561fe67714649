"""Finds the errors that no single row shows, in tables that can't be played together."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine.content.field_specs import CLEAR
from game.engine.content.tables.database import Database
from game.engine.problems import Problem, has_errors
from game.modes.defense.content.pool import missing_tiers, obtainable
from game.modes.defense.content.schema import Odds, Recipe, RisingPrice, Tables

MAX_TREE_SIZE = 1000
"""The most units in one recipe tree, and the most enemies that one enemy may turn into."""
MAX_WAVE = 10_000
"""The most enemies in one wave, including those that they split into."""
MAX_SUMMONS_PER_SECOND = 20


class Offspring(NamedTuple):
    """Enemies that an enemy is sure to bring, when it dies or at intervals."""

    enemy: str
    number: int
    ability: str
    on_death: bool
    every: float | None


Broods = Mapping[str, Sequence[Offspring]]


def check_tables(
    tables: Tables, database: Database, broods: Broods, brought: Collection[str]
) -> list[Problem]:
    """`broods` is by enemy, and `brought` are the units that abilities bring."""
    problems = [
        *_check_draws(tables, database),
        *_check_pools(tables, database),
        *_check_unlocking(tables, database),
        *_check_recipes(tables, database, brought),
        *_check_offspring(broods, database),
        *_check_families(tables, database),
        *_check_wave_health(tables, database),
    ]
    if not has_errors(problems):  # these follow recipes and splits, so there must be no cycles
        problems += [
            *_check_enemy_counts(tables, database, broods),
            *_check_free_gold(tables, database),
        ]
    return problems


def _check_draws(tables: Tables, database: Database) -> Iterator[Problem]:
    def empty(tier: str) -> str:
        return f"no unit has the tier '{tier}'; give a drawable unit that tier"

    for tier_id, tier in tables.tiers.items():
        if tier.merges_into and not tables.drawable_by_tier[tier.merges_into]:
            yield Problem(database.place("tiers", tier_id, "merges_into"), empty(tier.merges_into))
    for economy_id, economy in tables.economies.items():
        for level, odds in enumerate(economy.odds):
            place = database.place("economies", economy_id, "odds", level, "weights")
            if not any(odds.weights.values()):
                yield Problem(place, "these odds draw nothing; give a tier a weight above 0")
            for tier_id, weight in odds.weights.items():
                if weight and not tables.drawable_by_tier[tier_id]:
                    yield Problem(place, empty(tier_id))


def _check_pools(tables: Tables, database: Database) -> Iterator[Problem]:
    """A built-in pool that doesn't fit a mod's tiers is no mistake of the mod, and is ignored."""
    for stage_id, stage in tables.stages.items():
        place = stage.units and database.place_in_mod("stages", stage_id, "units")
        if place and (tiers := missing_tiers(tables, stage)):
            fix = f"add a unit of the tier {' or '.join(tiers)}"
            yield Problem(place, f"{stage_id}: none of these units can be drawn; {fix}")


def _check_unlocking(tables: Tables, database: Database) -> Iterator[Problem]:
    keys = {key: [first] for key in tables.stages if (first := tables.unlocked_by(key))}
    if cycle := _cycle(keys):
        key = next(key for key in cycle if tables.stages[key].unlocked_by)
        message = f"{key}: these stages wait for each other: {' -> '.join(cycle)}; free one of them"
        yield Problem(database.place("stages", key, "unlocked_by"), message)


def _check_families(tables: Tables, database: Database) -> Iterator[Problem]:
    """A built-in family may have lost its members to a mod, which is no mistake."""
    empty = [key for key in tables.families if not tables.members[key]]
    if empty and (cleared := database.removals.clears.get("units")):
        message = f"this leaves no unit in the families {', '.join(empty)}"
        fix = f"put their ids in the 'tags' of yours, or start families.yaml with '{CLEAR}: true'"
        yield Problem(cleared, f"{message}; {fix}", warning=True)
    for key, family in tables.families.items():
        count = len(tables.members[key])
        for index, bonus in enumerate(family.bonuses):
            if bonus.kinds > count and database.place_in_mod("families", key, "bonuses"):
                message = f"this takes {bonus.kinds} kinds, but the family has {count}"
                fix = f"add '{key}' to the 'tags' of more units, or lower 'kinds'"
                place = database.place("families", key, "bonuses", index, "kinds")
                yield Problem(place, f"{key}: {message}; {fix}", warning=True)
                break


def _check_wave_health(tables: Tables, database: Database) -> Iterator[Problem]:
    for key, stage in tables.stages.items():
        if (count := len(stage.wave_health)) > len(stage.waves):
            message = f"{key}: 'wave_health' has {count} numbers for {len(stage.waves)} waves"
            place = database.place("stages", key, "wave_health")
            yield Problem(place, f"{message}; remove the rest, which do nothing", warning=True)


def _check_recipes(
    tables: Tables, database: Database, brought: Collection[str]
) -> Iterator[Problem]:
    for key, recipe in tables.recipes.items():
        if recipe.chance < 1 and not recipe.price:
            message = "a failure costs only the price, so this one is tried again for nothing"
            place = database.place("recipes", key, "chance")
            yield Problem(place, f"{key}: {message}; give it a 'price', or remove 'chance'")
    parts = {kind: tables.recipes[key].ingredients for kind, key in tables.recipe_for.items()}
    for kind, error in _tree_errors(parts):
        recipe_id = tables.recipe_for[kind]
        yield Problem(database.place("recipes", recipe_id), f"{recipe_id}: the recipes {error}")
    # A second recipe for a unit is not in the book's trees, so a cycle through it is playable.
    # A cycle of one-for-one recipes uses nothing up, though, so a bot would follow it forever.
    endless = _recipe_cycle(each for each in tables.recipes.values() if len(each.ingredients) == 1)
    if not _cycle(parts) and (cycle := endless or _recipe_cycle(tables.recipes.values())):
        steps = set(pairwise(cycle))
        key = next(
            key
            for key, recipe in reversed(tables.recipes.items())
            if any((recipe.result, part) in steps for part in recipe.ingredients)
        )
        message = f"{key}: the recipes form a cycle: {' -> '.join(cycle)}; remove one step"
        yield Problem(database.place("recipes", key), message, warning=not endless)
    levels = (odds for economy in tables.economies.values() for odds in economy.odds)
    pooled = (kind for stage in tables.stages.values() for kind in stage.units or ())
    found = obtainable(tables, levels, [*brought, *pooled])
    for kind in (kind for kind in tables.units if kind not in found):
        message = f"{kind} can't be drawn, merged or combined; give it a recipe that can be made"
        yield Problem(database.place("units", kind), message, warning=True)


def _check_offspring(broods: Broods, database: Database) -> Iterator[Problem]:
    offspring = {
        kind: [young.enemy for young in brood for _ in range(young.number)]
        for kind, brood in broods.items()
    }
    for kind, error in _tree_errors(offspring):
        place = database.place("enemies", kind, "abilities")
        yield Problem(place, f"{kind}: its splits and summons {error}")


def _cycle(children: Mapping[str, Sequence[str]]) -> list[str]:
    try:
        TopologicalSorter(children).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _recipe_cycle(recipes: Iterable[Recipe]) -> list[str]:
    parts: dict[str, list[str]] = defaultdict(list)
    for recipe in recipes:
        parts[recipe.result] += recipe.ingredients
    return _cycle(parts)


def _tree_errors(children: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    if cycle := _cycle(children):
        yield cycle[0], f"form a cycle: {' -> '.join(cycle)}; remove one step"
        return
    sizes: dict[str, int] = {}
    for kind in TopologicalSorter(children).static_order():
        sizes[kind] = 1 + sum(sizes[child] for child in children.get(kind, ()))
        if sizes[kind] > MAX_TREE_SIZE:
            yield kind, f"add up to more than {MAX_TREE_SIZE:,}; use fewer"
            return


def _check_enemy_counts(tables: Tables, database: Database, broods: Broods) -> Iterator[Problem]:
    splits = {kind: [each for each in brood if each.on_death] for kind, brood in broods.items()}
    children = {kind: [each.enemy for each in brood] for kind, brood in splits.items()}
    sizes: dict[str, int] = {}
    for kind in TopologicalSorter(children).static_order():
        sizes[kind] = 1 + sum(young.number * sizes[young.enemy] for young in splits[kind])
    for kind, brood in broods.items():
        for young in brood:
            if (
                young.every
                and young.number * sizes[young.enemy] > MAX_SUMMONS_PER_SECOND * young.every
            ):
                message = f"summons over {MAX_SUMMONS_PER_SECOND} enemies a second; raise 'every'"
                place = database.place("enemies", kind, "abilities", young.ability)
                yield Problem(place, f"{kind} {message}")
    for stage_id, stage in tables.stages.items():
        for index, wave in enumerate(stage.waves):
            if (total := sum(group.count * sizes[group.enemy] for group in wave)) > MAX_WAVE:
                message = f"wave {index + 1} has {total:,} enemies; use at most {MAX_WAVE:,}"
                place = database.place("stages", stage_id, "waves", index)
                yield Problem(place, f"{stage_id}: {message}")


def _check_free_gold(tables: Tables, database: Database) -> Iterator[Problem]:
    """Drawing and selling takes no time, so it must not make a profit."""
    for economy_id, economy in tables.economies.items():
        price, outlays = economy.draw_price, [0, *(odds.price for odds in economy.odds[1:])]
        incomes = (_income_of_a_draw(tables, odds) for odds in economy.odds)
        paying = [
            each
            for each, outlay in zip(incomes, accumulate(outlays), strict=True)
            if _profit(each[0], price) > outlay
        ]
        if paying:
            income, strategy = max(paying)
            extent = "until the price catches up" if price.step else "without limit"
            message = (
                f"{economy_id}: a draw costs {price.start}, and {strategy} brings {income:,.1f} on"
                f" average, which makes free gold {extent};"
                " raise the price, or lower 'sell' in tiers"
            )
            place = database.place("economies", economy_id, "draw_price")
            yield Problem(place, message, warning=True)


def _profit(income: float, price: RisingPrice) -> float:
    """Of all the draws that cost less than they bring."""
    margin = income - price.start
    if margin <= 0 or not price.step:
        return math.inf if margin > 0 else 0
    rises = math.ceil(margin / price.step)
    return price.every * rises * (margin - price.step * (rises - 1) / 2)


def _income_of_a_draw(tables: Tables, odds: Odds) -> tuple[float, str]:
    """The best mean income, and its strategy, from making one unit repeatedly and selling all."""
    total = sum(odds.weights.values())
    shares = {tier: weight / total for tier, weight in odds.weights.items() if weight}
    sell = {kind: tables.tiers[unit.tier].sell for kind, unit in tables.units.items()}
    plain = sum(tables.tiers[tier].sell * weight for tier, weight in odds.weights.items()) / total
    gains = [(0.0, "")]
    for tier_id, rate in shares.items():
        worth, seen, tier = tables.tiers[tier_id].sell, {tier_id}, tables.tiers[tier_id]
        while tier.merges_into and tier.merges_into not in seen:
            seen.add(merged := tier.merges_into)
            rate, worth = rate / tier.merge_count, worth * tier.merge_count
            tier = tables.tiers[merged]
            gains.append((rate * (tier.sell - worth), f"merging up to {merged} and "))
    chances = {
        kind: share / len(tables.drawable_by_tier[tier])
        for tier, share in shares.items()
        for kind in tables.drawable_by_tier[tier]
    }
    for key, recipe in tables.recipes.items():
        drawn: Counter[str] = Counter()
        parts, fees = list(recipe.ingredients), recipe.price / recipe.chance
        while parts:
            if (part := parts.pop()) in chances or part not in tables.recipe_for:
                drawn[part] += 1
            else:
                step = tables.recipes[tables.recipe_for[part]]
                parts += step.ingredients
                fees += step.price / step.chance
        rate = min(chances.get(kind, 0) / count for kind, count in drawn.items())
        worth = sum(sell[kind] * count for kind, count in drawn.items())
        gains.append((rate * (sell[recipe.result] - worth - fees), f"combining {key} and "))
    gain, strategy = max(gains, key=lambda pair: pair[0])
    return plain + gain, f"{strategy}selling"
