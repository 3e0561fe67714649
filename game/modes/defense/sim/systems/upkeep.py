"""Keeps stats true, and clears away what has had its time."""

import esper

from game.modes.defense.sim.abilities import harm, modifiers
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buffs, Delayed, LiveChanges, Shot, Summoned
from game.modes.defense.sim.events import Vanished

FORGET_EVERY_TICKS = 200


def update_modifiers(battle: Battle, tick: int) -> None:
    """Live modifiers are worked out only if they are due by this tick."""
    agenda = battle.agenda
    if agenda.steady_is_stale:
        modifiers.update_steady(battle)
    is_due = tick >= battle.state.modifiers_at
    if is_due and (agenda.live_givers or battle.world.lookup(LiveChanges)):
        modifiers.update_live(battle)
        if agenda.steady_is_stale:
            modifiers.update_steady(battle)


class UpdateLiveModifiers(esper.Processor):
    def process(self, battle: Battle) -> None:
        update_modifiers(battle, battle.state.tick)


class UpdateSteadyModifiers(esper.Processor):
    def process(self, battle: Battle) -> None:
        if battle.agenda.steady_is_stale:
            modifiers.update_steady(battle)


class DismissSummoned(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity, summoned in battle.world.query(Summoned):
            if battle.state.tick >= summoned.leaves_at:
                battle.events.append(Vanished(battle.place_of(battle.units[entity])))
                battle.despawn(entity)


class EndTick(esper.Processor):
    """Leaves nothing undone that a snapshot would lose."""

    def process(self, battle: Battle) -> None:
        if battle.queue or battle.fallen or battle.agenda.stale:
            harm.settle(battle)
        if battle.agenda.steady_is_stale:
            modifiers.update_steady(battle)
        if not battle.state.tick % FORGET_EVERY_TICKS:
            battle.departed = {entity: battle.departed[entity] for entity in still_named(battle)}


def still_named(battle: Battle) -> list[int]:
    """Those that have left the field, but that a shot, a buff, a delay or a sale names."""
    world = battle.world
    named = {shot.unit for shot in world.lookup(Shot).values()}
    named.update([battle.state.sale.unit] if battle.state.sale else [])
    held = [buff for each in world.lookup(Buffs).values() for buff in each.by_id.values()]
    for delayed in world.lookup(Delayed).values():
        named.update((delayed.holder, delayed.target, delayed.source, delayed.cause))
        named.update(delayed.group or ())
        held += [delayed.buff] if delayed.buff else []
    named.update(entity for buff in held for entity in (buff.giver, buff.cause))
    return sorted(named & battle.departed.keys())
