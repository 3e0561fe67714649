"""What a map's buffs do to a unit or an enemy, read from its stats. Their rules are not judged."""

from collections.abc import Iterable
from typing import NamedTuple

from game.modes.defense.sim import army
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.trials.arena import UNIT_SLOT

SLOWEST_PACE = 0.2
"""Or ground that stops enemies would be worth any amount."""


class Footing(NamedTuple):
    """How a unit fights on a slot."""

    reach: float
    power: float = 1
    """Multiplies its damage a second."""
    hits_hidden: bool = False


class Exposure(NamedTuple):
    """How an enemy fares in a zone."""

    harm: float
    """Multiplies the damage that it takes for each tile that it walks."""
    is_hidden: bool


def footing_of(battle: Battle, kind: str, terrain: Iterable[str]) -> Footing:
    unit = army.spawn_unit(battle, kind, UNIT_SLOT, "draw")
    settle_command(battle)
    before = _firepower(unit)
    _give(battle, unit, terrain)
    power = _firepower(unit) / before if before else 1
    return Footing(unit.stats["range"], power, unit.stats["hits_hidden"] > 0)


def exposure_of(battle: Battle, kind: str, buff: str) -> Exposure:
    enemy = battle.actors[battle.spawn_enemy(kind, 0, 0, 1)]
    settle_command(battle)
    speed, frailty = enemy.stats["speed"], _frailty(enemy)
    _give(battle, enemy, [buff])
    pace = max(SLOWEST_PACE, enemy.stats["speed"] / speed) if speed else 1
    harm = _frailty(enemy) / frailty if frailty else 1
    return Exposure(harm / pace, enemy.stats["hidden"] > 0)


def _give(battle: Battle, holder: Actor, terrain: Iterable[str]) -> None:
    for buff in terrain:
        if holder.present:
            buffs.give(battle, holder, battle.program.buffs[buff], battle.player, battle.player)
            settle_command(battle)


def _firepower(unit: Actor) -> float:
    stats = unit.stats
    return 0 if unit.is_held_back else stats["damage"] * stats["attack_speed"]


def _frailty(enemy: Actor) -> float:
    stats = enemy.stats
    return stats["damage_taken"] * (2 - stats["armour"] - stats["ward"])
