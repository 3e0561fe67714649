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


def aura_bonuses(battle: Battle, slot: int) -> dict[str, float]:
    """For each stat, the strongest aura that reaches the slot from another unit."""
    slots, bonuses = battle.field.slots, {"damage": 0.0, "speed": 0.0}
    defenders = battle.world.lookup(Defender)  # this runs for every attack, so it avoids a join
    for entity, aura in battle.world.query(Aura):
        giver = defenders.get(entity)  # its shots carry the aura too
        if giver and giver.slot != slot and distance(slots[giver.slot], slots[slot]) <= aura.radius:
            bonuses[aura.stat] = max(bonuses[aura.stat], aura.bonus)
    return bonuses


def boosts(battle: Battle, defender: Defender) -> tuple[float, float]:
    """What the two systems below multiply a unit's damage and speed by, for tooltips."""
    auras, unit = aura_bonuses(battle, defender.slot), battle.tables.units[defender.kind]
    return (1 + upgrade_bonus(battle, unit.damage_type)) * (1 + auras["damage"]), 1 + auras["speed"]


class ApplyUpgrades(esper.Processor):
    def process(self, battle: Battle) -> None:
        for order in battle.orders:
            unit = battle.tables.units[order.defender.kind]
            order.power *= 1 + upgrade_bonus(battle, unit.damage_type)


class ApplyAuras(esper.Processor):
    def process(self, battle: Battle) -> None:
        for order in battle.orders:
            bonuses = aura_bonuses(battle, order.defender.slot)
            order.power *= 1 + bonuses["damage"]
            order.haste *= 1 + bonuses["speed"]


class RepairWall(esper.Processor):
    def process(self, battle: Battle) -> None:
        for _, repair, defender in battle.world.query(WallRepair, Defender):
            if battle.state.tick % ticks(repair.every):
                continue
            if amount := battle.repair_wall(repair.amount):
                battle.events.append(WallRepaired(amount, defender.slot))
