"""Enemies walk to the wall and strike it until they die."""

import esper

from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Enemy, PathFollower, Stunned, WallAttacker
from game.modes.defense.sim.events import WallStruck

# In tiles: enemies stop this far before the wall, so that they stand against it and not in it.
ARM_LENGTH = 0.4


class Walk(esper.Processor):
    def process(self, battle: Battle) -> None:
        for follower in battle.world.lookup(PathFollower).values():
            step = follower.speed
            if follower.speed_factor != 1.0:
                step, follower.speed_factor = step * follower.speed_factor, 1.0
            follower.travelled += step
            follower.last_step = step
        battle.lane_index.sort()


class HaltAtWall(esper.Processor):
    def process(self, battle: Battle) -> None:
        world, lane_index = battle.world, battle.lane_index
        for lane, followers in zip(battle.field.lanes, lane_index.lanes, strict=True):
            if not followers or followers[-1].travelled < lane.length - ARM_LENGTH:
                continue
            end = max(0, lane.length - ARM_LENGTH)
            for follower in reversed(followers):
                if follower.travelled < end:
                    break
                follower.last_step = max(0, follower.last_step - (follower.travelled - end))
                follower.travelled = end
                if not world.find(entity := lane_index.entity_of[follower], WallAttacker):
                    world.add(entity, WallAttacker(battle.state.tick))


class StrikeWall(esper.Processor):
    """Each blow is harder than the last, so that repairs can never hold an enemy off for ever."""

    def process(self, battle: Battle) -> None:
        state, world = battle.state, battle.world
        for entity, attacker in world.query(WallAttacker):
            stunned = world.find(entity, Stunned)
            if state.tick < attacker.strikes_at or (stunned and state.tick <= stunned.until):
                continue
            kind = world.get(entity, Enemy).kind
            enemy = battle.tables.enemies[kind]
            fury = 1 + battle.economy.fury * attacker.strikes
            blow = round(enemy.damage * battle.scenario.difficulty.enemy_damage * fury)
            damage = min(state.wall, max(1, blow))
            attacker.strikes += 1
            attacker.strikes_at = state.tick + ticks(enemy.cooldown)
            state.wall -= damage
            state.lowest_wall = min(state.lowest_wall, state.wall)
            harm = state.stats.wall_damage_by_enemy
            harm[kind] = harm.get(kind, 0) + damage
            battle.events.append(WallStruck(entity, battle.position(entity), damage))
            if not state.wall:
                return
