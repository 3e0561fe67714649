"""Hits take health, and the fallen pay their bounty."""

import esper

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy, Health
from game.modes.defense.sim.events import EnemyDied


class DealDamage(esper.Processor):
    def process(self, battle: Battle) -> None:
        battle.fallen = []
        meter, healths = battle.state.stats.damage_by_unit, battle.world.lookup(Health)
        for hit in battle.hits:
            body = healths[hit.target]
            if body.current <= 0:
                continue
            stopped = body.ward if hit.damage_type == "magic" else body.armour - hit.armour_ignored
            dealt = min(body.current, hit.damage * (1 - stopped))
            body.current -= dealt
            meter[hit.source] = meter.get(hit.source, 0) + dealt
            if body.current <= 0:
                battle.fallen.append(hit.target)


class BuryFallen(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy in battle.fallen:
            invader = battle.world.get(enemy, Enemy)
            battle.state.gold += invader.bounty
            battle.state.stats.kills += 1
            battle.events.append(EnemyDied(invader.kind, battle.position(enemy), invader.bounty))
            battle.despawn_enemy(enemy)
