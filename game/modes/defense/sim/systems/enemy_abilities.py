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
BROOD_SPACING = 0.3
MOST_HEALS_SHOWN = 6


def _announce(battle: Battle, ability: str, enemy: int) -> None:
    battle.events.append(AbilityUsed(ability, battle.position(enemy)))


def _restore(body: Health, share: float) -> None:
    health = body.current + body.maximum * share
    body.current = health if health < body.maximum else body.maximum


def _spawn_brood(battle: Battle, parent: int, brood: Split | Summon, paid: bool) -> None:
    follower, toughness = (
        battle.world.get(parent, PathFollower),
        battle.world.get(parent, Enemy).toughness,
    )
    for index in range(brood.count):
        travelled = max(0, follower.travelled - BROOD_SPACING * index)
        battle.spawn_enemy(brood.enemy, follower.lane, travelled, toughness, paid)


class Healing(esper.Processor):
    def process(self, battle: Battle) -> None:
        healths = battle.world.lookup(Health)
        for healer, heal in battle.due(Heal):
            passed_over, share, patients = {healer, *battle.bosses}, heal.share, []
            for enemy in battle.enemies_near(battle.position(healer), heal.radius):
                body = healths[enemy]
                if body.current < body.maximum and enemy not in passed_over:
                    _restore(body, share)
                    patients.append(enemy)
            for enemy in sorted(patients)[:MOST_HEALS_SHOWN]:
                _announce(battle, "heal", enemy)


class Regenerating(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy, regenerate in battle.due(Regenerate):
            _restore(battle.world.get(enemy, Health), regenerate.share)


class Summoning(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy, summon in battle.due(Summon):
            _spawn_brood(battle, enemy, summon, paid=False)
            _announce(battle, "summon", enemy)


class Splitting(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy in battle.fallen:
            if split := battle.world.find(enemy, Split):
                _spawn_brood(battle, enemy, split, paid=battle.world.get(enemy, Enemy).bounty > 0)


class Hardening(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy, harden in battle.due(Harden):
            body = battle.world.get(enemy, Health)
            if body.armour < harden.limit:
                body.armour = min(harden.limit, body.armour + harden.amount)
                _announce(battle, "harden", enemy)


class Shifting(esper.Processor):
    def process(self, battle: Battle) -> None:
        for enemy, shift in battle.world.query(Shift):
            body, spawned_at = (
                battle.world.get(enemy, Health),
                battle.world.get(enemy, Enemy).spawned_at,
            )
            warded = (battle.state.tick - spawned_at) // ticks(shift.every) % 2
            body.armour, body.ward = (0, shift.strength) if warded else (shift.strength, 0)
        for enemy, _ in battle.due(Shift):
            _announce(battle, "shift", enemy)


class Diving(esper.Processor):
    """A diver comes up for good at the wall, or it could strike without ever being hit."""

    def process(self, battle: Battle) -> None:
        world = battle.world
        for enemy, dive in world.query(Dive):
            age, period = battle.state.tick - world.get(enemy, Enemy).spawned_at, ticks(dive.every)
            under = age >= period and age % period < ticks(dive.seconds)
            under = under and not world.find(enemy, WallAttacker)
            body = world.get(enemy, Health)
            if under != body.hidden:
                body.hidden = under
                _announce(battle, "dive", enemy)
            if under:
                world.get(enemy, PathFollower).speed_factor *= dive.speed


class Charming(esper.Processor):
    def process(self, battle: Battle) -> None:
        tick, world = battle.state.tick, battle.world
        for enemy, charm in battle.due(Charm):
            self._cast(battle, enemy, charm)
        for entity, charmed in world.query(Charmed):
            defender = world.get(entity, Defender)
            if tick >= charmed.until:
                world.remove(entity, Charmed)
            else:
                defender.ready_at = max(defender.ready_at, tick + 1)

    @staticmethod
    def _cast(battle: Battle, enemy: int, charm: Charm) -> None:
        at, slots = battle.position(enemy), battle.field.slots
        victims = sorted(
            (-battle.tables.rank[defender.kind], defender.slot, entity)
            for entity, defender in battle.world.query(Defender)
            if distance(at, slots[defender.slot]) <= charm.radius
        )
        for _, slot, entity in victims[: charm.units]:
            battle.world.add(entity, Charmed(battle.state.tick + ticks(charm.seconds)))
            battle.events.append(AbilityUsed("charm", slots[slot]))
