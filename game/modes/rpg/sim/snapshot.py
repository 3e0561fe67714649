"""Converts a game to JSON and back. A snapshot may be taken after any command, in battle too."""

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.snapshot import ComponentNames
from game.engine.sim.world import World
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.sim import components
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.state import State
from game.modes.rpg.sim.systems import SCHEDULE

# The names that saves know the components by. A cast has none, as it never outlives a command.
COMPONENTS = ComponentNames(
    Fighter=components.Fighter,
    Stats=components.Stats,
    Gear=components.Gear,
    Fallen=components.Fallen,
    Intent=components.Intent,
    WindUp=components.WindUp,
    Status=components.Status,
    Poison=components.Poison,
    Stun=components.Stun,
    Shield=components.Shield,
    Lure=components.Taunt,
    Might=components.DamageDealt,
    Ward=components.DamageTaken,
)


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    components: dict[str, dict[int, Json]]
    """By stored name, and then by entity."""


def take_snapshot(adventure: Adventure) -> Json:
    world, state, dice = adventure.world, adventure.state, adventure.dice
    stored = COMPONENTS.dump(world)
    snapshot = Snapshot(state=state, dice=dice, last_id=world.last_id, components=stored)
    return snapshot.model_dump(mode="json", by_alias=True)


def restore_adventure(scenario: Scenario, data: Json) -> Adventure:
    snapshot = Snapshot.model_validate(data)
    entities: dict[int, list[object]] = {}
    for name, by_entity in snapshot.components.items():
        for entity, fields in by_entity.items():
            entities.setdefault(entity, []).append(COMPONENTS.load(name, fields))
    world = World(SCHEDULE)
    world.restore(entities, snapshot.last_id)
    return Adventure(scenario, world, snapshot.state, snapshot.dice)
