"""The abilities of enemies and bosses."""

import esper

from game.modes.defense.content.abilities import (
    Charm,
    Dive,
    Harden,
    Heal,
    Regenerate,
    Shift,
    Split,
    Summon,
)
from game.modes.defense.content.field import distance
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import (
    Charmed,
    Defender,
    Enemy,
    Health,
    PathFollower,
    WallAttacker,
)
from game.modes.defense.sim.events import AbilityUsed

# In tiles: offspring appear in a line behind their parent, not on one spot.
OFFSPRING_SPACING = 0.3
MAX_HEALS_SHOWN = 6


def _report(battle: Battle, ability: str, entity: int) -> None:
    battle.events.append(AbilityUsed(ability, battle.position(entity)))


def _restore(health: Health, share: float) -> None:
    restored = health.current + health.maximum * share
    health.current = restored if restored < health.maximum else health.maximum


def _spawn_offspring(battle: Battle, parent: int, ability: Split | Summon, paid: bool) -> None:
    follower = battle.world.get(parent, PathFollower)
    toughness = battle.world.get(parent, Enemy).toughness
    for index in range(ability.count):
        travelled = max(0, follower.travelled - OFFSPRING_SPACING * index)
        battle.spawn_enemy(ability.enemy, follower.lane, travelled, toughness, paid)


class Healing(esper.Processor):
    def process(self, battle: Battle) -> None:
        healths = battle.world.lookup(Health)
        for healer, heal in battle.due(Heal):
            excluded, share, healed = {healer, *battle.bosses}, heal.share, []
            for entity in battle.enemies_near(battle.position(healer), heal.radius):
                health = healths[entity]
                if health.current < health.maximum and entity not in excluded:
                    _restore(health, share)
                    healed.append(entity)
            for entity in sorted(healed)[:MAX_HEALS_SHOWN]:
                _report(battle, "heal", entity)


class Regenerating(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity, regenerate in battle.due(Regenerate):
            _restore(battle.world.get(entity, Health), regenerate.share)


class Summoning(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity, summon in battle.due(Summon):
            _spawn_offspring(battle, entity, summon, paid=False)
            _report(battle, "summon", entity)


class Splitting(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity in battle.fallen:
            if split := battle.world.find(entity, Split):
                _spawn_offspring(battle, entity, split, battle.world.get(entity, Enemy).bounty > 0)


class Hardening(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity, harden in battle.due(Harden):
            health = battle.world.get(entity, Health)
            if health.armour < harden.limit:
                health.armour = min(harden.limit, health.armour + harden.amount)
                _report(battle, "harden", entity)


class Shifting(esper.Processor):
    def process(self, battle: Battle) -> None:
        for _, shift, enemy, health in battle.world.query(Shift, Enemy, Health):
            warded = (battle.state.tick - enemy.spawned_at) // ticks(shift.every) % 2
            health.armour, health.ward = (0, shift.strength) if warded else (shift.strength, 0)
        for entity, _ in battle.due(Shift):
            _report(battle, "shift", entity)


class Diving(esper.Processor):
    """A diver stays on the surface at the wall, or it could attack without ever being hit."""

    def process(self, battle: Battle) -> None:
        world = battle.world
        for entity, dive, enemy, health, follower in world.query(Dive, Enemy, Health, PathFollower):
            age, period = battle.state.tick - enemy.spawned_at, ticks(dive.every)
            under = age >= period and age % period < ticks(dive.seconds)
            under = under and not world.find(entity, WallAttacker)
            if under != health.hidden:
                health.hidden = under
                _report(battle, "dive", entity)
            if under:
                follower.speed_factor *= dive.speed


class Charming(esper.Processor):
    def process(self, battle: Battle) -> None:
        tick, world = battle.state.tick, battle.world
        for entity, charm in battle.due(Charm):
            self._cast(battle, entity, charm)
        for entity, charmed, defender in world.query(Charmed, Defender):
            if tick >= charmed.until:
                world.remove(entity, Charmed)
            else:
                defender.ready_at = max(defender.ready_at, tick + 1)

    @staticmethod
    def _cast(battle: Battle, caster: int, charm: Charm) -> None:
        at, slots = battle.position(caster), battle.field.slots
        victims = sorted(
            (-battle.tables.rank[defender.kind], defender.slot, entity)
            for entity, defender in battle.world.query(Defender)
            if distance(at, slots[defender.slot]) <= charm.radius
        )
        for _, slot, entity in victims[: charm.units]:
            battle.world.add(entity, Charmed(battle.state.tick + ticks(charm.seconds)))
            battle.events.append(AbilityUsed("charm", slots[slot]))
