"""Status effects: the abilities that inflict them, and what they do to an enemy."""

import esper

from game.modes.defense.content.abilities import ArmourBreak, Burn, GoldOnKill, Slow, Stun
from game.modes.defense.sim.battle import Battle, Hit
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import (
    STATUSES,
    ArmourBroken,
    Burning,
    Enemy,
    Health,
    Marked,
    PathFollower,
    Slowed,
    Stunned,
)

BURN_EVERY_TICKS = 10


class ExpireStatuses(esper.Processor):
    def process(self, battle: Battle) -> None:
        tick, world = battle.state.tick, battle.world
        for kind in STATUSES:
            if statuses := world.lookup(kind):
                for entity in [key for key, status in statuses.items() if tick > status.until]:
                    world.remove(entity, kind)
        for entity, stunned in world.query(Stunned):
            if tick > stunned.immune_until:
                world.remove(entity, Stunned)


class InflictSlows(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, slow in battle.impacts_with(Slow):
            until = battle.state.tick + ticks(slow.seconds)
            for enemy in impact.shares:
                if amount := slow.amount * (1 - battle.world.get(enemy, Health).tenacity):
                    battle.apply_status(enemy, Slowed(amount, until))


class InflictStuns(esper.Processor):
    """After a stun an enemy is immune for as long again, so that none can be held for ever."""

    def process(self, battle: Battle) -> None:
        tick, world = battle.state.tick, battle.world
        for impact, stun in battle.impacts_with(Stun):
            if not battle.dice.chance("combat", stun.chance):
                continue
            for enemy in impact.shares:
                length = ticks(stun.seconds * (1 - world.get(enemy, Health).tenacity))
                if length and not world.find(enemy, Stunned):
                    world.add(enemy, Stunned(tick + length, tick + 2 * length))


class ApplySlowsAndStuns(esper.Processor):
    """Most of a crowd may be slowed, and the order doesn't matter, so this uses `lookup`."""

    def process(self, battle: Battle) -> None:
        world, followers = battle.world, battle.world.lookup(PathFollower)
        for entity, slowed in world.lookup(Slowed).items():
            followers[entity].speed_factor *= 1.0 - slowed.strength
        for entity, stunned in world.lookup(Stunned).items():
            if battle.state.tick <= stunned.until:
                followers[entity].speed_factor = 0.0


class InflictBurns(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, burn in battle.impacts_with(Burn):
            shot, until = impact.shot, battle.state.tick + ticks(burn.seconds)
            for enemy in impact.shares:
                battle.apply_status(enemy, Burning(burn.damage * shot.power, until, shot.kind))


class BurnEnemies(esper.Processor):
    def process(self, battle: Battle) -> None:
        if battle.state.tick % BURN_EVERY_TICKS:
            return
        for entity, burning in battle.world.query(Burning):
            damage = burning.strength * BURN_EVERY_TICKS / TICKS_PER_SECOND
            battle.hits.append(Hit(entity, damage, "magic", burning.source))


class InflictArmourBreaks(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, breaker in battle.impacts_with(ArmourBreak):
            until = battle.state.tick + ticks(breaker.seconds)
            for enemy in impact.shares:
                battle.apply_status(enemy, ArmourBroken(breaker.amount, until))


class ApplyArmourBreaks(esper.Processor):
    def process(self, battle: Battle) -> None:
        breaks = battle.world.lookup(ArmourBroken)
        for hit in battle.hits:
            if broken := breaks.get(hit.target):
                hit.armour_ignored += broken.strength


class InflictMarks(esper.Processor):
    def process(self, battle: Battle) -> None:
        for impact, mark in battle.impacts_with(GoldOnKill):
            until = battle.state.tick + ticks(mark.seconds)
            for enemy in impact.shares:
                battle.apply_status(enemy, Marked(mark.gold, until))


class AddMarkBounties(esper.Processor):
    """Summoned enemies have no bounty and get none, or a boss could be farmed without end."""

    def process(self, battle: Battle) -> None:
        for entity in battle.fallen:
            enemy = battle.world.get(entity, Enemy)
            if enemy.bounty and (marked := battle.world.find(entity, Marked)):
                enemy.bounty += int(marked.strength)
