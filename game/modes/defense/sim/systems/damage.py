"""Hits take health away, and enemies that die pay their bounty."""

import esper

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy, Health
from game.modes.defense.sim.events import EnemyDied


class DealDamage(esper.Processor):
    def process(self, battle: Battle) -> None:
        meter, healths = battle.state.stats.damage_by_unit, battle.world.lookup(Health)
        for hit in battle.hits:
            health = healths[hit.target]
            if health.current <= 0:
                continue
            stopped = (
                health.ward if hit.damage_type == "magic" else health.armour - hit.armour_ignored
            )
            dealt = min(health.current, hit.damage * (1 - stopped))
            health.current -= dealt
            meter[hit.source] = meter.get(hit.source, 0) + dealt
            if health.current <= 0:
                battle.fallen.append(hit.target)


class RemoveFallen(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity in battle.fallen:
            enemy = battle.world.get(entity, Enemy)
            battle.state.gold += enemy.bounty
            battle.state.stats.kills += 1
            battle.events.append(EnemyDied(enemy.kind, battle.position(entity), enemy.bounty))
            battle.despawn_enemy(entity)
