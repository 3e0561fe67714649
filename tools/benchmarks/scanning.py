"""Defense's rules with the obvious targeting: each unit looks at every enemy in each tick."""

import esper

from game.engine.sim.world import World
from game.modes.defense.sim.battle import PLAYER_ENTITY, Battle
from game.modes.defense.sim.components import Defender, Health, PathFollower, Player
from game.modes.defense.sim.happenings import Order
from game.modes.defense.sim.rules import Defense, DefenseRules
from game.modes.defense.sim.systems import SCHEDULE, attacks


class ScanningAim(esper.Processor):
    """Chooses the same targets as `attacks.Aim`."""

    def process(self, battle: Battle) -> None:
        tick, lanes = battle.state.tick, battle.field.lanes
        healths, followers = battle.world.lookup(Health), battle.world.lookup(PathFollower)
        places = [(enemy, *battle.position(enemy)) for enemy in followers]
        for entity, defender in battle.world.query(Defender):
            tiles, mode = round(battle.units[entity].stats["range"], 2), defender.targeting
            (left, top), reach = battle.field.slots[defender.slot], tiles * tiles
            near = [
                e for e, x, y in places if (x - left) * (x - left) + (y - top) * (y - top) <= reach
            ]
            if defender.ready_at > tick:
                continue
            ranked = []
            for enemy in filter(battle.hittable_by(battle.units[entity]), near):
                to_go = lanes[followers[enemy].lane].length - followers[enemy].travelled
                measure = healths[enemy].current if mode in {"strong", "weak"} else to_go
                ranked.append((measure if mode in {"first", "weak"} else -measure, enemy))
            if ranked:
                battle.orders.append(Order(battle.units[entity], [min(ranked)[1]]))
            else:
                defender.ready_at = tick + attacks.IDLE_TICKS


def scanning_game(rules: DefenseRules, seed: int) -> Defense:
    start = rules.new(seed).battle
    attack = [ScanningAim() if isinstance(s, attacks.Aim) else s for s in SCHEDULE["attack"]]
    world = World({**SCHEDULE, "attack": attack})
    world.restore({PLAYER_ENTITY: [Player()]}, PLAYER_ENTITY)
    battle = Battle(start.scenario, start.program, world, start.state, start.dice)
    battle.admit(battle.player)
    return Defense(battle)
