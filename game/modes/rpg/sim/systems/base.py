"""Base classes that decide when a system runs. Casts also resolve on the map, without turns."""

from abc import ABC, abstractmethod

import esper

from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.state import Fight


class InBattle(esper.Processor, ABC):
    def process(self, adventure: Adventure) -> None:
        fight = adventure.state.fight
        if fight and not fight.result and self.due(fight):
            self.run(adventure, fight)

    def due(self, fight: Fight) -> bool:
        return True

    @abstractmethod
    def run(self, adventure: Adventure, fight: Fight) -> None: ...


class OnTurn(InBattle):
    def due(self, fight: Fight) -> bool:
        return bool(fight.queue)


class BetweenRounds(InBattle):
    def due(self, fight: Fight) -> bool:
        return not fight.queue
