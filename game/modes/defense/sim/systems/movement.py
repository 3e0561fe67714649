"""Enemies walk their lanes, and attack the wall until they die."""

import esper

from game.modes.defense.sim import walking
from game.modes.defense.sim.abilities import deeds, harm
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Defender, InRange, PathFollower, WallAttacker
from game.modes.defense.sim.events import WallStruck
from game.modes.defense.sim.lane_index import STOP_DISTANCE
from game.modes.defense.sim.stats import SLOWEST_ATTACKS


class FollowPaths(esper.Processor):
    def process(self, battle: Battle) -> None:
        battle.lane_index.advance()


class PassJunctions(esper.Processor):
    """Whoever has passed the end of a lane takes a branch, or begins another lap."""

    def process(self, battle: Battle) -> None:
        if (ends := battle.routes.junctions) and battle.lane_index.is_anyone_on(ends):
            for entity in battle.lane_index.on(ends):
                walking.move(battle, entity, battle.world.get(entity, PathFollower), 0)


class StopAtWall(esper.Processor):
    def process(self, battle: Battle) -> None:
        world, lane_index = battle.world, battle.lane_index
        for index, length in battle.routes.to_wall:
            followers = lane_index.lanes[index]
            if not followers or followers[-1].travelled < length - STOP_DISTANCE:
                continue
            end = walking.stop_of(battle, followers[-1])
            for follower in reversed(followers):
                if follower.travelled < end:
                    break
                follower.last_step = max(0, follower.last_step - (follower.travelled - end))
                follower.travelled = end
                lane_index.out_of_step.add(follower)
                if not world.find(entity := lane_index.entity_of[follower], WallAttacker):
                    world.add(entity, WallAttacker(battle.state.tick))


class NoticeEntries(esper.Processor):
    """Announces `enter` to a unit and to each enemy that has come into its range."""

    def process(self, battle: Battle) -> None:
        if "enter" not in battle.program.triggers:
            return
        world, of_enemies = battle.world, battle.program.enemies_enter
        for entity, _ in world.query(Defender):
            unit = battle.units[entity]
            if not (of_enemies or battle.is_heard("enter", unit)):
                world.remove(entity, InRange)
                continue
            inside = set(battle.lane_index.unordered_on(battle.reach_of(unit)))
            if not (before := world.find(entity, InRange)):
                world.add(entity, before := InRange(set()))
            for enemy in map(battle.actors.__getitem__, sorted(inside - before.enemies)):
                battle.announce("enter", unit, enemy, unit)
                battle.announce("enter", enemy, unit, enemy)
            before.enemies = inside
        harm.settle(battle)


class AttackWall(esper.Processor):
    """Each attack is harder than the last, so that repairs can never hold an enemy off for ever."""

    def process(self, battle: Battle) -> None:
        state, world = battle.state, battle.world
        for entity, attacker in world.query(WallAttacker):
            if state.tick < attacker.strikes_at or not state.wall:
                continue
            enemy = battle.actor(entity)
            if state.tick == attacker.strikes_at and not attacker.strikes:
                battle.announce("arrive", enemy, enemy, enemy)
                harm.settle(battle)
            if world.find(entity, WallAttacker) and not enemy.is_held_back:
                _strike(battle, enemy, attacker)


def _strike(battle: Battle, enemy: Actor, attacker: WallAttacker) -> None:
    economy, stats = battle.player.stats, enemy.stats
    fury = 1 + economy["fury"] * attacker.strikes
    force = stats["damage"] * battle.scenario.difficulty.enemy_damage * fury
    wall = battle.state.wall if battle.field.has_wall else 0

    def wound(factor: float) -> int:
        return min(wall, max(1, round(force * factor))) if force * factor else 0

    damage = battle.harm_wall(wound(economy["wall_damage_taken"]), enemy.kind.id)
    for done, more in deeds.differences(battle, battle.player, "wall_damage_taken", None, wound):
        done.wounds += more
    attacker.strikes += 1
    pause = enemy.kind.row.cooldown / max(SLOWEST_ATTACKS, stats["attack_speed"])
    attacker.strikes_at = battle.state.tick + ticks(pause)
    battle.events.append(WallStruck(enemy.entity, battle.place_of(enemy), damage))
    battle.announce("wall_hit", enemy, enemy, enemy, damage)
    harm.settle(battle)
