"""Finds the player's units on the field, and places new ones."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from math import fsum

from game.modes.defense.content.field import Point, distance
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buffs, Defender, Summoned
from game.modes.defense.sim.events import Arrival, UnitArrived


def by_slot(battle: Battle) -> dict[int, tuple[int, Defender]]:
    return {row[1].slot: row for row in battle.world.query(Defender)}


def unit_at(battle: Battle, slot: int) -> Actor:
    return battle.units[by_slot(battle)[slot][0]]


def held(battle: Battle, locked_too: bool = False) -> Counter[str]:
    defenders = battle.world.query(Defender)
    return Counter(unit.kind for _, unit in defenders if locked_too or not unit.locked)


def lasting(battle: Battle) -> list[str]:
    """The kinds of all units, oldest first, but for the summoned, which will leave."""
    units = battle.world.query(Defender)
    return [unit.kind for entity, unit in units if not battle.world.find(entity, Summoned)]


def is_full(battle: Battle) -> bool:
    return len(battle.world.query(Defender)) >= len(battle.field.slots)


def best_free_slot(battle: Battle, kind: str) -> int:
    """The slot from which this unit covers the most road. A well-guarded lane counts for less."""
    field, units, taken = battle.field, battle.tables.units, by_slot(battle)
    guard, traffic = [1.0] * len(field.lanes), battle.routes.traffic
    for slot in sorted(taken):
        for span in field.reach(slot, units[taken[slot][1].kind].range):
            guard[span.lane] += span.end - span.start

    def score(slot: int) -> float:
        spans = field.reach(slot, units[kind].range)
        return fsum(
            (span.end - span.start) / guard[span.lane] * traffic[span.lane] for span in spans
        )

    return max((slot for slot in range(len(field.slots)) if slot not in taken), key=score)


def nearest_free_slot(battle: Battle, point: Point) -> int:
    slots, taken = battle.field.slots, by_slot(battle)
    free = (slot for slot in range(len(slots)) if slot not in taken)
    return min(free, key=lambda slot: distance(slots[slot], point))


def random_unit(battle: Battle, purpose: str) -> str:
    """Always two numbers from a stream of their own, so that a retry brings the same draws."""
    tier = battle.dice.weighted(purpose, battle.economy.odds[battle.state.odds_level].weights)
    return battle.dice.choice(purpose, battle.tables.drawable_by_tier[tier])


def random_unit_of(battle: Battle, purpose: str, tier: int) -> str:
    """Tiers count from 1. One that has nothing to draw gives way to the nearest that has."""
    groups = enumerate(battle.tables.drawable_by_tier.values(), 1)
    _, _, kinds = min((abs(number - tier), number, kinds) for number, kinds in groups if kinds)
    return battle.dice.choice(purpose, kinds)


def spawn_unit(
    battle: Battle,
    kind: str,
    slot: int,
    by: Arrival,
    from_slots: Sequence[int] = (),
    length: int | None = None,
) -> Actor:
    """With a `length`, it leaves after that many ticks."""
    tick, targeting = battle.state.tick, battle.tables.units[kind].targeting
    is_new = battle.economy.move_charges is not None
    unit = battle.spawn_unit(
        Defender(kind, slot, targeting, length is not None, tick, tick, is_new)
    )
    if length is not None:
        battle.world.add(unit.entity, Summoned(tick + length))
    count_made(battle, kind)
    battle.events.append(UnitArrived(kind, slot, by, list(from_slots)))
    return unit


def bring_back(battle: Battle, gone: Actor) -> None:
    """With its cooldowns, counters and buffs, or a sale would be a way to shed them."""
    assert gone.defender
    slot = nearest_free_slot(battle, battle.place_of(gone))
    defender, memory = replace(gone.defender, slot=slot), deepcopy(gone.memory)
    kept = {  # terrain and families give theirs again
        key: replace(buff, from_terrain=False, stacks=max(1, buff.stacks - buff.from_terrain))
        for key, buff in gone.buffs.items()
        if buff.until > battle.moment
    }
    entity = battle.world.spawn(defender, Buffs(kept), *([memory] if memory else []))
    unit = Actor(entity, gone.kind, defender=defender, buffs=kept, memory=memory)
    unit.buff_kinds = [kind for kind in gone.buff_kinds if kind.id in kept]
    battle.admit(unit)
    battle.events.append(UnitArrived(defender.kind, slot, "unsell", []))


def count_made(battle: Battle, kind: str) -> None:
    made = battle.state.stats.units_made
    made[kind] = made.get(kind, 0) + 1
