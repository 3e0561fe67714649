"""Carries a battle over to tables or a map that changed while it was being played.

What no longer exists is dropped. Enemies keep their share of health and of the distance walked.
"""

from copy import deepcopy
from dataclasses import replace

from game.engine.sim.world import World
from game.modes.defense.content.field import distance
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim import army
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy, Health, PathFollower, Spawner
from game.modes.defense.sim.systems import SCHEDULE


def carry_over(old: Battle, scenario: Scenario) -> Battle:
    """The new battle shares nothing with the old one."""
    new = Battle(scenario, World(SCHEDULE), deepcopy(old.state), deepcopy(old.dice))
    _fit_state(old, new)
    _carry_units(old, new)
    _carry_enemies(old, new)
    for _, spawner in old.world.query(Spawner):
        groups = scenario.groups(spawner.wave)
        if spawner.group < len(groups) and spawner.spawned < groups[spawner.group].count:
            new.world.spawn(replace(spawner))
    new.events = []
    return new


def _fit_state(old: Battle, new: Battle) -> None:
    state, stats, tables = new.state, new.state.stats, new.tables
    before, after = old.scenario.stage.wall, new.scenario.stage.wall
    state.wall = max(1, state.wall * after // before)
    state.lowest_wall = min(state.wall, state.lowest_wall * after // before)
    state.odds_level = min(state.odds_level, len(new.economy.odds) - 1)
    state.goal = state.goal if state.goal in tables.recipe_for else None
    for totals, known in (
        (stats.damage_by_unit, tables.units),
        (stats.wall_damage_by_enemy, tables.enemies),
    ):
        for kind in totals.keys() - known.keys():
            del totals[kind]


def _carry_units(old: Battle, new: Battle) -> None:
    """Each unit goes to the nearest free slot. Those whose slot still exists choose first."""
    spots, free = new.field.slots, list(range(len(new.field.slots)))
    units = [unit for _, unit in army.by_slot(old).values() if unit.kind in new.tables.units]
    for unit in sorted(units, key=lambda unit: old.field.slots[unit.slot] not in spots):
        if free:
            slot = min(free, key=lambda s: distance(spots[s], old.field.slots[unit.slot]))
            free.remove(slot)
            defender = replace(unit, slot=slot, ready_at=new.state.tick)
            new.world.spawn(defender, *new.tables.units[unit.kind].abilities.by_name.values())


def _carry_enemies(old: Battle, new: Battle) -> None:
    for _, enemy, follower, health in old.world.query(Enemy, PathFollower, Health):
        if enemy.kind not in new.tables.enemies:
            continue
        lane = follower.lane % len(new.field.lanes)
        stretch = new.field.lanes[lane].length / old.field.lanes[follower.lane].length
        travelled = follower.travelled * stretch
        copy = new.spawn_enemy(enemy.kind, lane, travelled, enemy.toughness, paid=enemy.bounty > 0)
        new.world.get(copy, Enemy).spawned_at = enemy.spawned_at
        new.world.get(copy, Health).current *= health.current / health.maximum
