"""Enemies walk to the wall and attack it until they die."""

import esper

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Enemy, PathFollower, Stunned, WallAttacker
from game.modes.defense.sim.events import WallStruck

# In tiles: enemies stop this far before the wall, so that they stand against it and not in it.
STOP_DISTANCE = 0.4


class FollowPaths(esper.Processor):
    def process(self, battle: Battle) -> None:
        for follower in battle.world.lookup(PathFollower).values():
            step = follower.speed
            if follower.speed_factor != 1.0:
                step, follower.speed_factor = step * follower.speed_factor, 1.0
            follower.travelled += step
            follower.last_step = step
        battle.lane_index.sort()


class StopAtWall(esper.Processor):
    def process(self, battle: Battle) -> None:
        world, lane_index = battle.world, battle.lane_index
        for lane, followers in zip(battle.field.lanes, lane_index.lanes, strict=True):
            if not followers or followers[-1].travelled < lane.length - STOP_DISTANCE:
                continue
            end = max(0, lane.length - STOP_DISTANCE)
            for follower in reversed(followers):
                if follower.travelled < end:
                    break
                follower.last_step = max(0, follower.last_step - (follower.travelled - end))
                follower.travelled = end
                if not world.find(entity := lane_index.entity_of[follower], WallAttacker):
                    world.add(entity, WallAttacker(battle.state.tick))


class AttackWall(esper.Processor):
    """Each attack is harder than the last, so that repairs can never hold an enemy off for ever."""

    def process(self, battle: Battle) -> None:
        state, world = battle.state, battle.world
        for entity, attacker, enemy in world.query(WallAttacker, Enemy):
            stunned = world.find(entity, Stunned)
            if state.tick < attacker.strikes_at or (stunned and state.tick <= stunned.until):
                continue
            enemy_type = battle.tables.enemies[enemy.kind]
            fury = 1 + battle.economy.fury * attacker.strikes
            force = round(enemy_type.damage * battle.scenario.difficulty.enemy_damage * fury)
            damage = min(state.wall, max(1, force))
            attacker.strikes += 1
            attacker.strikes_at = state.tick + ticks(enemy_type.cooldown)
            state.wall -= damage
            state.lowest_wall = min(state.lowest_wall, state.wall)
            totals = state.stats.wall_damage_by_enemy
            totals[enemy.kind] = totals.get(enemy.kind, 0) + damage
            battle.events.append(WallStruck(entity, battle.position(entity), damage))
            if not state.wall:
                return
