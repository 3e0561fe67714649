"""A game as JSON, and back. It may be taken after any command, in battle too."""

from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, TypeAdapter

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.world import World
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import STORED
from game.modes.rpg.sim.state import State
from game.modes.rpg.sim.systems import SCHEDULE

_ADAPTERS = {kind: TypeAdapter[Any](kind) for kind in STORED.values()}


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    components: dict[str, dict[int, Json]]
    """By stored name, and then by entity."""

    @classmethod
    def of(cls, adventure: Adventure) -> "Snapshot":
        world = adventure.world
        components = {
            name: {entity: asdict(component) for entity, component in world.each(kind)}
            for name, kind in STORED.items()
        }
        return cls(
            state=adventure.state, dice=adventure.dice, last_id=world.last_id, components=components
        )

    def revive(self, scenario: Scenario) -> Adventure:
        entities: dict[int, list[Any]] = {}
        for name, kind in STORED.items():
            for entity, fields in self.components.get(name, {}).items():
                entities.setdefault(entity, []).append(_ADAPTERS[kind].validate_python(fields))
        world = World(SCHEDULE)
        world.restore(entities, self.last_id)
        return Adventure(scenario, world, self.state, self.dice)
