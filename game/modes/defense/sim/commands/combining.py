"""Commands that turn several units into a better one."""

from collections.abc import Mapping

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands.arguments import unit_on
from game.modes.defense.sim.commands.spending import require_gold
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.events import Arrival, RecipeFailed

Ingredients = list[tuple[int, Defender]]


def merge(battle: Battle, word: str, slot: str | None = None) -> Execute:
    tables = battle.tables
    kind = one_of(word, tables.units)
    tier = tables.tiers[tables.units[kind].tier]
    next_tier = tier.merges_into
    if next_tier is None:
        raise RefusedError("defense.refusal.no_merge", tier=tier.name)
    ingredients = _gather(battle, {kind: prices.merge_count(battle, kind)}, slot)

    def execute() -> None:
        result = battle.dice.choice("merges", tables.drawable_by_tier[next_tier])
        _replace(battle, ingredients, result, "merge")

    return execute


def combine(battle: Battle, word: str, slot: str | None = None) -> Execute:
    key = one_of(word, battle.tables.recipes)
    recipe = battle.tables.recipes[key]
    ingredients = _gather(battle, recipe.needs, slot)
    require_gold(battle, recipe.price)

    def execute() -> None:
        battle.state.gold -= recipe.price
        if recipe.chance == 1 or battle.dice.chance(stream_of(key), recipe.chance):
            _replace(battle, ingredients, recipe.result, "combine")
        else:
            battle.events.append(RecipeFailed(key, [unit.slot for _, unit in ingredients]))

    return execute


def stream_of(recipe_id: str) -> str:
    """Each recipe has dice of its own, so a cheap one can't use up the bad rolls of a dear one."""
    return f"recipes/{recipe_id}"


def _gather(battle: Battle, needs: Mapping[str, int], slot: str | None) -> Ingredients:
    """The units to use up. The first is the one on `slot`, or else the one of highest tier."""
    units = battle.tables.units
    chosen = unit_on(battle, slot)[1] if slot is not None else None
    if chosen and chosen.kind not in needs:
        raise RefusedError("defense.refusal.not_ingredient", unit=units[chosen.kind].name)
    if chosen and chosen.locked:
        raise RefusedError("defense.refusal.locked", unit=units[chosen.kind].name)
    rows = sorted(
        (row for row in battle.world.query(Defender) if row[1].kind in needs),
        key=lambda row: (row[1] is not chosen, -battle.tables.rank[row[1].kind], row[0]),
    )
    ingredients: Ingredients = []
    for kind, count in needs.items():
        held = [row for row in rows if row[1].kind == kind]
        free = [row for row in held if not row[1].locked]
        if len(held) < count:
            raise RefusedError(
                "defense.refusal.missing", unit=units[kind].name, need=count, have=len(held)
            )
        if len(free) < count:
            raise RefusedError("defense.refusal.locked", unit=units[kind].name)
        ingredients += free[:count]
    return [row for row in rows if row in ingredients]


def _replace(battle: Battle, ingredients: Ingredients, result: str, by: Arrival) -> None:
    consumed = [battle.units[entity] for entity, _ in ingredients]
    for each in consumed:
        battle.despawn(each.entity)
    slots = [defender.slot for _, defender in ingredients]
    unit = army.spawn_unit(battle, result, slots[0], by, slots)
    for each in consumed:
        battle.announce("consumed", each, unit, each)
    battle.announce("combine", unit, unit)
    if by == "merge":
        battle.announce("merge", unit, unit)
