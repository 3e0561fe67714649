"""The start of a tick."""

import esper

from game.modes.defense.sim.battle import Battle


class BeginTick(esper.Processor):
    """Empties the hand-over lists here alone, so that any later system may add to them."""

    def process(self, battle: Battle) -> None:
        battle.state.tick += 1
        battle.orders, battle.impacts, battle.hits, battle.fallen = [], [], [], []
