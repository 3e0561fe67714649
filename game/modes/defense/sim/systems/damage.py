"""Hits take health away. Each hit's rules run before the next hit, and deaths come after all."""

import esper

from game.modes.defense.sim.abilities import harm
from game.modes.defense.sim.battle import Battle


class DealDamage(esper.Processor):
    def process(self, battle: Battle) -> None:
        if not battle.hits:
            return
        for hit in battle.hits:
            harm.deal(battle, hit)
            if battle.queue or battle.agenda.stale:
                harm.run_queue(battle)
        battle.hits = []
        harm.settle(battle)
