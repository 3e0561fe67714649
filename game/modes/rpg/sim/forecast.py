"""The arithmetic of a battle. It uses no dice, so a preview is always exact."""

from dataclasses import dataclass

from game.modes.rpg.content.actions import Action, Amount, Damage, Heal, Mana, Reach
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import DamageDealt, DamageTaken, Intent, Shield, Side, Taunt


@dataclass(frozen=True, slots=True)
class Hit:
    damage: int = 0
    """What gets past the shields."""
    absorbed: int = 0
    affinity: float = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an action would do to one target."""

    target: int
    hit: Hit
    heal: int
    mana: int
    status: str | None
    cures: list[str]


def _round(value: float) -> int:
    return int(value + 0.5)


def strength(adventure: Adventure, caster: int, amount: Amount) -> int:
    return _round(amount.power * getattr(adventure.stats(caster), amount.stat)) + amount.amount


def hit(adventure: Adventure, caster: int, damage: Damage, target: int) -> Hit:
    force: float = strength(adventure, caster, damage)
    affinity = adventure.creature(target).affinity.get(damage.element or "", 1)
    if damage.power:  # fixed damage, such as an item's, ignores the caster's buffs
        for _, dealt in adventure.effects(caster, DamageDealt):
            force *= dealt.factor
    force *= affinity
    if not force:
        return Hit(affinity=affinity)
    if damage.power and damage.stat == "attack" and not damage.pierce:
        force -= adventure.stats(target).defence
    for _, taken in adventure.effects(target, DamageTaken):
        force *= taken.factor
    total = max(1, _round(force))
    absorbed = 0 if damage.pierce else min(total, shield_points(adventure, target))
    return Hit(total - absorbed, absorbed, affinity)


def shield_points(adventure: Adventure, bearer: int) -> int:
    return sum(shield.points for _, shield in adventure.effects(bearer, Shield))


def healing(adventure: Adventure, caster: int, heal: Heal, target: int) -> int:
    full = adventure.stats(target).hp
    amount = strength(adventure, caster, heal) + _round(heal.share * full)
    return amount if heal.uncapped else max(0, min(amount, full - adventure.fighter(target).hp))


def mana_gain(adventure: Adventure, caster: int, mana: Mana, target: int) -> int:
    missing = adventure.stats(target).mp - adventure.fighter(target).mp
    return min(missing, strength(adventure, caster, mana))


def resists(adventure: Adventure, target: int, status: str) -> bool:
    present = (adventure.tables.statuses[each.kind] for _, each in adventure.statuses(target))
    immune = adventure.creature(target).immune
    return status in immune or any(status in status_type.blocks for status_type in present)


def outcome(adventure: Adventure, caster: int, action: Action, target: int) -> Outcome:
    status, cured = action.status, action.cure.statuses if action.cure else []
    return Outcome(
        target,
        hit(adventure, caster, action.damage, target) if action.damage else Hit(),
        healing(adventure, caster, action.heal, target) if action.heal else 0,
        mana_gain(adventure, caster, action.mana, target) if action.mana else 0,
        status.id if status and not resists(adventure, target, status.id) else None,
        [each.kind for _, each in adventure.statuses(target) if each.kind in cured],
    )


def aimed_side(adventure: Adventure, caster: int, reach: Reach) -> Side:
    on_heroes = (adventure.fighter(caster).side == "heroes") != (reach in ("foe", "foes"))
    return "heroes" if on_heroes else "monsters"


def candidates(adventure: Adventure, caster: int, reach: Reach) -> list[int]:
    """The fighters that an action hits or, if it takes a target, may be aimed at."""
    side = aimed_side(adventure, caster, reach)
    if reach == "fallen":
        return [entity for entity in adventure.side(side) if not adventure.fighter(entity).hp]
    return [caster] if reach == "self" else adventure.living(side)


def taunter_among(adventure: Adventure, enemies: list[int]) -> int | None:
    return next((enemy for enemy in enemies if adventure.effects(enemy, Taunt)), None)


def intended_targets(adventure: Adventure, monster: int, intent: Intent) -> list[int]:
    """Whom the intent would hit now. A taunt redirects it, and so does a fallen target."""
    skill = adventure.tables.skills[intent.skill]
    possible = candidates(adventure, monster, skill.target)
    if not skill.takes_target:
        return possible
    if skill.hostile and (taunter := taunter_among(adventure, possible)):
        return [taunter]
    return [intent.target] if intent.target in possible else possible[:1]
