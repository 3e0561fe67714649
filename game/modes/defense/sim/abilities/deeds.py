"""Counts what a relic does through modifiers and buffs. No rule reads these counts.

A relic is credited with what would be missing without it, while all else stays. So two that
multiply the same hit are each credited with the part that they share.
"""

from collections.abc import Callable, Iterator

from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.happenings import Hit
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.state import Deeds

_ATTACK = "attack"
_BLOCKS = {"physical": "armour", "magic": "ward"}
_FACTORS = {
    _ATTACK: ("damage", "attack_speed"),
    "pure": ("damage_taken",),
    **{damage_type: ("damage_taken", stat) for damage_type, stat in _BLOCKS.items()},
}
"""The stats that scale a unit's attacks, and each type of damage to an enemy."""
COUNTED = {
    *_FACTORS[_ATTACK],
    *("targets", "draw_price", "upgrade_price", "repair_price", "bad_luck_draws"),
    *("wave_gold", "interest", "interest_limit", "wall_damage_taken"),
}
"""The stats whose modifiers leave a count. Others, such as range, have no outcome to measure."""


def relic_of(battle: Battle, holder: Actor, owner: Owner) -> str | None:
    """Its id, if this is an ability of the player's that the stage doesn't give."""
    if holder is not battle.player or owner.table != "abilities":
        return None
    is_given = owner.id == "upgrades" or owner.id in battle.scenario.stage.abilities
    return None if is_given else owner.id


def of(battle: Battle, relic: str) -> Deeds:
    assert battle.deeds is not None
    return battle.deeds.get(relic) or battle.deeds.setdefault(relic, Deeds())


def count_hit(battle: Battle, hit: Hit, dealt: float) -> None:
    if hit.relic:
        of(battle, hit.relic).damage += dealt
    elif hit.trail and (author := battle.deeds_of(hit.trail)):
        author.damage += dealt
    source, enemy = hit.source, hit.target
    if hit.power is not None and source.present:  # a save keeps no modifiers of one that has left
        if (shares := source.shares.get(_ATTACK)) is None:
            shares = _shares(battle, source, _ATTACK)
        for deeds, share in shares:
            deeds.added += dealt * share
    totals = enemy.totals  # most enemies are only slowed, and need no look at their buffs
    if "damage_taken" in totals or _BLOCKS.get(hit.damage_type) in totals:
        if (shares := enemy.shares.get(hit.damage_type)) is None:
            shares = _shares(battle, enemy, hit.damage_type)
        for deeds, share in shares:
            deeds.added += dealt * share


def _shares(battle: Battle, actor: Actor, what: str) -> list[tuple[Deeds, float]]:
    """Of such damage, the share that each relic accounts for. It is kept until the stats change."""
    left: dict[str, float] = {}
    for relic, stat, now, without in _effects(battle, actor, _FACTORS[what]):
        if stat in _BLOCKS.values():
            now, without = 1 - now, 1 - min(1, without)
        elif what == "pure":
            now, without = max(1, now), max(1, without)
        if now > 0:
            left[relic] = left.get(relic, 1) * max(0, without) / now
    shares = [(of(battle, relic), 1 - rest) for relic, rest in left.items() if rest != 1]
    actor.shares = {**actor.shares, what: shares}
    return shares


def _effects(
    battle: Battle, actor: Actor, stats: tuple[str, ...], value: float | None = None
) -> Iterator[tuple[str, str, float, float]]:
    """A relic, a stat, its value, and its value without one of that relic's modifiers."""
    for owner, change in actor.credited_changes(stats):
        # Where only the strongest counts, or the base is replaced, it can't be taken back out.
        is_plain = change.group is None and change.base is None and change.times
        total = actor.totals.get(change.stat)
        if is_plain and total and total[2] and relic_of(battle, battle.player, owner):
            now = actor.stats[change.stat] if value is None else value
            yield owner.id, change.stat, now, (now - change.plus * total[2]) / change.times


def differences(
    battle: Battle,
    actor: Actor,
    stat: str,
    value: float | None = None,
    outcome: Callable[[float], int] = round,
) -> Iterator[tuple[Deeds, int]]:
    """What each relic has added to the `outcome` of a stat. A price needs its `value`."""
    if battle.deeds is not None:
        for relic, _, now, without in _effects(battle, actor, (stat,), value):
            if difference := outcome(now) - outcome(without):
                yield of(battle, relic), difference


def count_purchase(battle: Battle, stat: str, price: int) -> None:
    for deeds, more in differences(battle, battle.player, stat, price):
        deeds.saved -= more
