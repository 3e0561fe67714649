"""Who has fallen, and whether the battle is decided."""

from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Fallen, Fighter, Intent, WindUp
from game.modes.rpg.sim.events import Fell
from game.modes.rpg.sim.state import Fight
from game.modes.rpg.sim.systems.base import InBattle


class CheckOutcome(InBattle):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        world = adventure.world
        for entity, fighter in world.query(Fighter):
            if not fighter.hp and not world.find(entity, Fallen):
                world.add(entity, Fallen())
                world.remove(entity, Intent)
                world.remove(entity, WindUp)
                for status, _ in adventure.statuses(entity):
                    world.despawn(status)
                adventure.events.append(Fell(entity))
        if not adventure.living("monsters"):
            fight.result = "victory"
        elif not adventure.living("heroes"):
            fight.result = "defeat"
