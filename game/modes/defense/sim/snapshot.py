"""Converts a battle to JSON and back. A snapshot may be taken between any two ticks."""

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.snapshot import ComponentNames
from game.engine.sim.world import World
from game.modes.defense.content import abilities
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim import components
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.state import State
from game.modes.defense.sim.systems import SCHEDULE

# The names that saves know the components by. A class may be renamed; these never change.
COMPONENTS = ComponentNames(
    Defender=components.Defender,
    Invader=components.Enemy,
    Walker=components.PathFollower,
    Body=components.Health,
    Besieger=components.WallAttacker,
    Spawner=components.Spawner,
    Shot=components.Shot,
    Slowed=components.Slowed,
    Broken=components.ArmourBroken,
    Marked=components.Marked,
    Burning=components.Burning,
    Stunned=components.Stunned,
    Charmed=components.Charmed,
    Splash=abilities.Splash,
    Pierce=abilities.Pierce,
    Chain=abilities.Chain,
    Slow=abilities.Slow,
    Stun=abilities.Stun,
    Burn=abilities.Burn,
    ArmourBreak=abilities.ArmourBreak,
    Critical=abilities.Critical,
    Aura=abilities.Aura,
    GoldOnKill=abilities.GoldOnKill,
    WallRepair=abilities.WallRepair,
    Heal=abilities.Heal,
    Regenerate=abilities.Regenerate,
    Split=abilities.Split,
    Summon=abilities.Summon,
    Harden=abilities.Harden,
    Charm=abilities.Charm,
    Dive=abilities.Dive,
    Shift=abilities.Shift,
)


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    entities: dict[int, dict[str, Json]]


def take_snapshot(battle: Battle) -> Json:
    world = battle.world
    entities: dict[int, dict[str, Json]] = {entity: {} for entity in world.entities()}
    for name, by_entity in sorted(COMPONENTS.dump(world).items()):
        for entity, fields in by_entity.items():
            entities[entity][name] = fields
    snapshot = Snapshot(
        state=battle.state, dice=battle.dice, last_id=world.last_id, entities=entities
    )
    return snapshot.model_dump(mode="json", by_alias=True)


def restore_battle(scenario: Scenario, data: Json) -> Battle:
    snapshot = Snapshot.model_validate(data)
    entities = {
        entity: [COMPONENTS.load(name, fields) for name, fields in named.items()]
        for entity, named in snapshot.entities.items()
    }
    world = World(SCHEDULE)
    world.restore(entities, snapshot.last_id)
    return Battle(scenario, world, snapshot.state, snapshot.dice)
