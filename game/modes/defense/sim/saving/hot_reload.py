"""Carries a battle over to tables or a map that changed while it was being played.

What no longer exists is dropped, and so are shots. Enemies keep their share of health and of the
distance walked. Buffs, counters, cooldowns and waiting actions are kept, and follow the new rules
from here on.
"""

from copy import deepcopy
from typing import Any

from game.modes.defense.content.field import distance
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim.abilities import harm
from game.modes.defense.sim.battle import Battle, per_tick
from game.modes.defense.sim.components import (
    Buffs,
    Defender,
    Delayed,
    Enemy,
    LiveChanges,
    Memory,
    Missile,
    PathFollower,
    Shot,
    Spawner,
    WallAttacker,
)
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.saving.moved_rules import MovedRules
from game.modes.defense.sim.saving.snapshot import assemble, remains
from game.modes.defense.sim.state import State
from game.modes.defense.sim.systems.terrain import apply_terrain
from game.modes.defense.sim.systems.upkeep import still_named, update_modifiers

_Components = dict[type, Any]


def carry_over(old: Battle, scenario: Scenario, program: Program) -> Battle:
    """The new battle shares nothing with the old one."""
    state = deepcopy(old.state)
    _fit_state(old, scenario, state)
    fitter = _Fitter(old, scenario, program)
    entities = {entity: fitter.fit(old.world.components(entity)) for entity in old.world.entities()}
    departed = {entity: fitter.fit(remains(old.departed[entity])) for entity in still_named(old)}
    _place_units(old, scenario, entities)
    for found in filter(lambda found: Defender in found, departed.values()):
        found[Defender].slot %= len(scenario.field.slots)
    kept, named = (
        {entity: list(found.values()) for entity, found in each.items() if found}
        for each in (entities, departed)
    )
    new = assemble(scenario, program, state, deepcopy(old.dice), kept, old.world.last_id, named)
    for actor in filter(lambda actor: actor.enemy, new.actors.values()):
        actor.update_stats()
        actor.resize_health()
    apply_terrain(new)
    harm.settle(new)
    update_modifiers(new, state.modifiers_at)
    new.events, new.is_migrated = [], old.is_migrated
    return new


def _fit_state(old: Battle, scenario: Scenario, state: State) -> None:
    stats, tables = state.stats, scenario.tables
    before, after = old.scenario.stage.wall, scenario.stage.wall
    state.wall = max(1, state.wall * after // before)
    state.lowest_wall = min(state.wall, state.lowest_wall * after // before)
    state.odds_level = min(state.odds_level, len(scenario.economy.odds) - 1)
    state.goal = state.goal if state.goal in tables.recipe_for else None
    charges = scenario.economy.move_charges
    state.charges_used = min(state.charges_used, charges.most if charges else 0)
    state.cuts = []  # so that the modder hears whether the edit has helped
    for totals, known in (
        (stats.damage_by_unit, tables.units),
        (stats.wall_damage_by_enemy, tables.enemies),
    ):
        for kind in totals.keys() - known.keys():
            del totals[kind]


class _Fitter:
    def __init__(self, old: Battle, scenario: Scenario, program: Program) -> None:
        self._old, self._scenario, self._program = old, scenario, program
        self._moved = MovedRules(old, scenario.tables, program)

    def fit(self, components: Any) -> _Components:
        """One entity's components for the new battle, or none if it is dropped."""
        found = {type(each): deepcopy(each) for each in components}
        if not self._still_exists(found):
            return {}
        found.pop(LiveChanges, None)
        if buffs := found.get(Buffs):
            self._fit_buffs(buffs)
        if memory := found.get(Memory):
            memory.gates = self._moved.gates(memory.gates)
        if delayed := found.get(Delayed):
            delayed.block = self._moved.block(delayed.block, self._old.actor(delayed.holder))
            if delayed.block is None:
                return {}
        if Enemy in found:
            self._fit_enemy(found)
        return found

    def _still_exists(self, found: _Components) -> bool:
        tables = self._scenario.tables
        if spawner := found.get(Spawner):
            groups = self._scenario.groups(spawner.wave)
            return bool(
                spawner.group < len(groups) and spawner.spawned < groups[spawner.group].count
            )
        if Delayed in found:
            return Missile not in found
        if Defender in found:
            return found[Defender].kind in tables.units
        return found[Enemy].kind in tables.enemies if Enemy in found else Shot not in found

    def _fit_buffs(self, buffs: Buffs) -> None:
        kinds = self._program.buffs
        buffs.by_id = {key: buff for key, buff in buffs.by_id.items() if key in kinds}
        for key, buff in buffs.by_id.items():
            buff.stacks = min(buff.stacks, kinds[key].max_stacks)

    def _fit_enemy(self, found: _Components) -> None:
        enemy, follower, lanes = found[Enemy], found[PathFollower], self._scenario.field.lanes
        row, before = (
            self._scenario.tables.enemies[enemy.kind],
            self._old.field.lanes[follower.lane],
        )
        follower.lane %= len(lanes)
        if [each.branches for each in lanes] != [each.branches for each in self._old.field.lanes]:
            follower.passed = ()
        follower.laps *= lanes[follower.lane].is_loop
        follower.speed = per_tick(row.speed)
        enemy.elite = enemy.elite if enemy.elite in self._program.buffs else None
        enemy.bounty = row.bounty if enemy.bounty else 0
        if lanes[follower.lane] != before:
            follower.travelled *= lanes[follower.lane].length / before.length
            found.pop(WallAttacker, None)


def _place_units(old: Battle, scenario: Scenario, entities: dict[int, _Components]) -> None:
    """Each unit goes to the nearest free slot. Those whose slot still exists choose first."""
    spots, free = scenario.field.slots, list(range(len(scenario.field.slots)))
    units = [found for found in entities.values() if Defender in found]
    for found in sorted(
        units, key=lambda found: old.field.slots[found[Defender].slot] not in spots
    ):
        unit, was_at = found[Defender], old.field.slots[found[Defender].slot]
        if free:
            unit.slot = min(free, key=lambda slot: distance(spots[slot], was_at))
            unit.ready_at = old.state.tick
            free.remove(unit.slot)
        else:
            found.clear()
