"""Effects that help without dealing damage: upgrades, auras and wall repair."""

import esper

from game.modes.defense.content.abilities import Aura, WallRepair
from game.modes.defense.content.field import distance
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.events import WallRepaired


def upgrade_bonus(battle: Battle, damage_type: str) -> float:
    return battle.economy.upgrade_bonus * battle.state.damage_levels[damage_type]


def boosts(battle: Battle, defender: Defender) -> tuple[float, float]:
    """What upgrades and auras multiply a unit's damage and speed by, in attacks and tooltips."""
    slots, slot, auras = battle.field.slots, defender.slot, {"damage": 0.0, "speed": 0.0}
    defenders = battle.world.lookup(Defender)  # this runs for every attack, so it avoids a join
    for entity, aura in battle.world.query(Aura):
        giver = defenders.get(entity)  # its shots carry the aura too
        if giver and giver.slot != slot and distance(slots[giver.slot], slots[slot]) <= aura.radius:
            auras[aura.stat] = max(auras[aura.stat], aura.bonus)  # auras don't stack
    upgrades = upgrade_bonus(battle, battle.tables.units[defender.kind].damage_type)
    return (1 + upgrades) * (1 + auras["damage"]), 1 + auras["speed"]


class ApplyBoosts(esper.Processor):
    def process(self, battle: Battle) -> None:
        for order in battle.orders:
            power, haste = boosts(battle, order.defender)
            order.power *= power
            order.haste *= haste


class RepairWall(esper.Processor):
    def process(self, battle: Battle) -> None:
        for _, repair, defender in battle.world.query(WallRepair, Defender):
            if battle.state.tick % ticks(repair.every):
                continue
            if amount := battle.repair_wall(repair.amount):
                battle.events.append(WallRepaired(amount, defender.slot))
