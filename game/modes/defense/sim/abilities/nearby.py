"""Finds the units or the living enemies near someone, and counts the work."""

from collections.abc import Iterable

from game.modes.defense.content.field import distance
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.components import Enemy
from game.modes.defense.sim.limits import GLANCES_PER_STEP


def units_near(
    context: Context, centre: Actor, radius: float | None, tag: str | None = None
) -> list[Actor]:
    battle = context.battle
    units = (battle.units if tag is None else battle.tagged.get(tag, {})).values()
    if radius is None:
        context.spend(len(units))
        return list(units)
    at, slots, found = battle.place_of(centre), battle.field.slots, []
    left, right = at[0] - radius - 1, at[0] + radius + 1  # a first look, with room for rounding
    for unit in units:
        assert unit.defender
        slot = slots[unit.defender.slot]
        if left < slot[0] < right and distance(at, slot) <= radius:
            found.append(unit)
    context.spend(len(found) + len(units) // GLANCES_PER_STEP)
    return found


def enemies_near(context: Context, centre: Actor, radius: float | None) -> list[Actor]:
    """The order of the result is not fixed."""
    battle = context.battle
    entities: Iterable[int]
    if radius is None:
        entities = battle.world.lookup(Enemy)
    else:
        entities = battle.enemies_near(battle.place_of(centre), radius)
    found = list(map(battle.actors.__getitem__, entities))
    context.spend(len(found))
    return [enemy for enemy in found if enemy.health.current > 0] if battle.fallen else found
