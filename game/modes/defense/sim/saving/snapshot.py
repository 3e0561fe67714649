"""A battle as saves store it. A snapshot may be taken between any two ticks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import MIGRATED, Json
from game.engine.sim.snapshot import ComponentNames
from game.engine.sim.world import World
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim import components
from game.modes.defense.sim.abilities import harm, modifiers
from game.modes.defense.sim.abilities.buffs import table_order
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import PLAYER_ENTITY, Battle
from game.modes.defense.sim.components import (
    Buffs,
    Defender,
    Delayed,
    Departed,
    Enemy,
    Health,
    LiveChanges,
    Memory,
    PathFollower,
    Player,
)
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.state import Deeds, State
from game.modes.defense.sim.systems import SCHEDULE
from game.modes.defense.sim.systems.upkeep import still_named, update_modifiers

# The names that saves know the components by. A class may be renamed; these never change.
COMPONENTS = ComponentNames(
    Defender=Defender,
    Invader=Enemy,
    Walker=PathFollower,
    Body=Health,
    Besieger=components.WallAttacker,
    Spawner=components.Spawner,
    Shot=components.Shot,
    Player=Player,
    Summoned=components.Summoned,
    Buffs=Buffs,
    Memory=Memory,
    LiveChanges=LiveChanges,
    InRange=components.InRange,
    Delayed=Delayed,
    Missile=components.Missile,
    Departed=Departed,
)

Entities = Mapping[int, Sequence[object]]


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    entities: dict[int, dict[str, Json]]
    """By entity, and then by stored name."""
    departed: dict[int, dict[str, Json]]
    """The same for those that have left the field, but that something still names."""


def begin(
    scenario: Scenario,
    program: Program,
    state: State,
    dice: Dice,
    counters: Mapping[str, float] | None = None,
    deeds: dict[str, Deeds] | None = None,
) -> Battle:
    """An expedition hands on the player's `counters` and `deeds`."""
    player = [Player(), *([Memory(dict(counters))] if counters else [])]
    battle = assemble(scenario, program, state, dice, {PLAYER_ENTITY: player}, PLAYER_ENTITY)
    battle.deeds = deeds
    battle.announce("spawn", battle.player, battle.player)
    harm.settle(battle)
    update_modifiers(battle, 0)
    return battle


def take_snapshot(battle: Battle) -> Json:
    world = battle.world
    entities = {entity: _dump(world.components(entity)) for entity in world.entities()}
    departed = {entity: _dump(remains(battle.departed[entity])) for entity in still_named(battle)}
    saved = Snapshot(
        state=battle.state,
        dice=battle.dice,
        last_id=world.last_id,
        entities=entities,
        departed=departed,
    )
    mark = {MIGRATED: True} if battle.is_migrated else {}
    return saved.model_dump(mode="json", by_alias=True) | mark


def remains(actor: Actor) -> list[object]:
    """The components of one that has left the field."""
    own = [actor.defender] if actor.defender else [actor.enemy, actor.follower, actor.health]
    memory = [actor.memory] if actor.memory else []
    return [*own, *memory, Buffs(actor.buffs), Departed(dict(actor.totals))]


def _dump(found: Iterable[object]) -> dict[str, Json]:
    return dict(sorted(map(COMPONENTS.dump_one, found)))


def restore(scenario: Scenario, program: Program, snapshot: Json) -> Battle:
    saved = Snapshot.model_validate(snapshot)
    entities, departed = (
        {
            entity: [COMPONENTS.load(name, fields) for name, fields in named.items()]
            for entity, named in stored.items()
        }
        for stored in (saved.entities, saved.departed)
    )
    battle = assemble(scenario, program, saved.state, saved.dice, entities, saved.last_id, departed)
    battle.is_migrated = MIGRATED in snapshot
    return battle


def assemble(
    scenario: Scenario,
    program: Program,
    state: State,
    dice: Dice,
    entities: Entities,
    last_id: int,
    departed: Entities | None = None,
) -> Battle:
    """Builds the world, and all the indexes and stats that follow from it."""
    world = World(SCHEDULE)
    world.restore(entities, last_id)
    battle = Battle(scenario, program, world, state, dice)
    for entity, found in entities.items():
        by_type = {type(component): component for component in found}
        if actor := _actor(battle, entity, by_type):
            battle.admit(actor)
    for entity, found in (departed or {}).items():
        by_type = {type(component): component for component in found}
        if actor := _actor(battle, entity, by_type):
            actor.present, totals = False, by_type[Departed].totals  # type: ignore[attr-defined]
            actor.set_totals(totals)
            battle.departed[entity] = actor
    for entity, delayed in world.query(Delayed):
        battle.agenda.delayed[delayed.due].append(entity)
    battle.agenda.stale.clear()  # what they gave is in the snapshot
    modifiers.update_steady(battle)
    return battle


def _actor(battle: Battle, entity: int, found: Mapping[type, Any]) -> Actor | None:
    program = battle.program
    if enemy := found.get(Enemy):
        actor = Actor(
            entity, program.enemies[enemy.kind], found[Health], enemy, found[PathFollower]
        )
    elif defender := found.get(Defender):
        actor = Actor(entity, program.units[defender.kind], defender=defender)
    elif Player in found:
        actor = battle.player
    else:
        return None
    actor.memory, actor.live = found.get(Memory), found.get(LiveChanges)
    if Buffs in found:
        actor.buffs = found[Buffs].by_id
        actor.buff_kinds = sorted(map(program.buffs.__getitem__, actor.buffs), key=table_order)
    return actor
