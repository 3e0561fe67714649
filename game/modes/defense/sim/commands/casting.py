"""The command that presses an ability's button."""

import re
from collections.abc import Iterable
from dataclasses import replace

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.content.field import Point, distance
from game.modes.defense.content.measures import MAX_GOLD
from game.modes.defense.sim import prices
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.dispatch import closed_gate, fire, gate_of
from game.modes.defense.sim.actor import NOBODY, Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.commands.arguments import unit_on
from game.modes.defense.sim.events import SpellCast
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.limits import LimitError
from game.modes.defense.sim.program import Rule

SNAP_TILES = 1.5
"""A cast at an enemy or a unit takes the nearest one within this of the point."""
_COORDINATE = re.compile(r"-?([0-9]{1,6}\.?[0-9]{0,20}|\.[0-9]{1,20})")


def casters(battle: Battle) -> list[tuple[Actor, Rule]]:
    """The player's own casts, and then those of the units, oldest first."""
    return [
        (holder, rule)
        for holder in (battle.player, *battle.units.values())
        for rule in holder.kind.kit.direct.get("cast", ())
    ]


def command_for(holder: Actor, rule: Rule, at: Point | None = None) -> str:
    slot = f" {holder.defender.slot}" if holder.defender else ""
    return f"cast {rule.owner.id}{slot}" + (f" {at[0]:.2f} {at[1]:.2f}" if at else "")


def commands(battle: Battle) -> list[str]:
    """Those that have no cooldown left. They may still be refused."""
    return [command_for(*each) for each in casters(battle) if not seconds_left(battle, *each)]


def seconds_left(battle: Battle, holder: Actor, rule: Rule) -> float:
    return max(0, gate_of(holder, rule).ready_at - battle.state.tick) / TICKS_PER_SECOND


def price(battle: Battle, holder: Actor, rule: Rule) -> int:
    """Its work is counted apart, so that a button can ask in every frame."""
    if not rule.price:
        return 0
    context = Context(battle, rule.owner, holder, Occasion("cast", holder))
    try:
        with battle.work_apart():
            return prices.whole(rule.price(context))
    except LimitError:
        return MAX_GOLD


def cast(battle: Battle, word: str, *words: str) -> Execute:
    """Without a slot, the first holder that is able casts it."""
    ability = one_of(word, battle.tables.abilities)
    name = battle.tables.abilities[ability].name
    able = [(holder, rule) for holder, rule in casters(battle) if rule.owner.id == ability]
    if len(words) % 2:
        entity, _ = unit_on(battle, words[0])
        able = [(holder, rule) for holder, rule in able if holder.entity == entity]
    point = _point(battle, *words[-2:]) if len(words) >= 2 else None
    refusals = []
    for holder, rule in sorted(able, key=lambda each: seconds_left(battle, *each)):
        try:
            return _plan(battle, holder, rule, point)
        except RefusedError as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else RefusedError("defense.refusal.no_caster", ability=name)


def _point(battle: Battle, x: str, y: str) -> Point:
    columns, rows = battle.field.columns, battle.field.rows
    is_number = _COORDINATE.fullmatch(x) and _COORDINATE.fullmatch(y)
    if not (is_number and 0 <= float(x) <= columns and 0 <= float(y) <= rows):
        raise RefusedError("defense.refusal.no_such_point", x=x, y=y, columns=columns, rows=rows)
    return float(x), float(y)


def require_ready(battle: Battle, holder: Actor, rule: Rule) -> None:
    """Refuses a cast for any reason that doesn't depend on where it is aimed."""
    name = battle.tables.abilities[rule.owner.id].name
    if rule.once and gate_of(holder, rule).fired:
        raise RefusedError("defense.refusal.cast_once", ability=name)
    if seconds := seconds_left(battle, holder, rule):
        raise RefusedError("defense.refusal.cast_cooldown", ability=name, seconds=seconds)
    if holder.stats["stunned"] > 0 and holder.defender:
        raise RefusedError("defense.refusal.cast_stunned", unit=holder.kind.row.name)
    if holder.stats["stunned"] > 0:
        raise RefusedError("defense.refusal.cast_player_stunned")
    if battle.state.gold < (gold := price(battle, holder, rule)):
        raise RefusedError("defense.refusal.gold", price=gold, gold=battle.state.gold)


def _plan(battle: Battle, holder: Actor, rule: Rule, point: Point | None) -> Execute:
    name = battle.tables.abilities[rule.owner.id].name
    require_ready(battle, holder, rule)
    if point and not rule.aim:
        raise RefusedError("defense.refusal.cast_unaimed", ability=name)
    targets = _targets(battle, holder, rule, point) if rule.aim else [NOBODY]
    occasions = (Occasion("cast", holder, target) for target in targets)
    try:
        occasion = next(
            each
            for each in occasions
            if not closed_gate(Context(battle, rule.owner, holder, each), rule)
        )
    except (StopIteration, LimitError):
        raise RefusedError("defense.refusal.cast_if", ability=name) from None

    def execute() -> None:
        at = battle.place_of(occasion.target if rule.aim else holder)
        battle.events.append(SpellCast(rule.owner.id, at))
        battle.renew_work()  # choosing the target may have used it up
        paid = price(battle, holder, rule)
        battle.state.gold -= paid
        # Its `if` was asked before the price was paid.
        fire(battle, replace(rule, condition=None) if rule.price else rule, holder, occasion)
        battle.announce("spell", battle.player, amount=paid)

    return execute


def _targets(battle: Battle, holder: Actor, rule: Rule, point: Point | None) -> list[Actor]:
    """The best first: nearest to the point, or else nearest to the wall or of the highest tier."""
    origin, place_of = battle.place_of(holder), battle.place_of

    def reaches(at: Point) -> bool:
        return rule.reach is None or distance(origin, at) <= rule.reach

    if point and rule.aim == "point":
        if not reaches(point):
            raise RefusedError("defense.refusal.cast_reach", tiles=rule.reach)
        return [Actor.place(point)]
    found = best_units(battle) if rule.aim == "unit" else leading_enemies(battle)
    if point:  # a cast that is aimed at one never goes to another
        found = [each] if (each := snapped(battle, found, point)) else []
    if not found:
        raise RefusedError(f"defense.refusal.cast_no_{'unit' if rule.aim == 'unit' else 'enemy'}")
    if not (found := [each for each in found if reaches(place_of(each))]):
        raise RefusedError("defense.refusal.cast_reach", tiles=rule.reach)
    return [Actor.place(place_of(each)) for each in found] if rule.aim == "point" else found


def best_units(battle: Battle) -> list[Actor]:
    return sorted(battle.units.values(), key=lambda unit: (-unit.kind.tier, unit.entity))


def leading_enemies(battle: Battle) -> list[Actor]:
    """Those that can be aimed at, from the wall backward."""
    ranked = sorted(
        (battle.to_go(each.follower), entity)
        for entity, each in battle.actors.items()
        if each.follower and each.stats["hidden"] <= 0
    )
    return [battle.actors[entity] for _, entity in ranked]


def snapped(battle: Battle, actors: Iterable[Actor], point: Point) -> Actor | None:
    """The one that a cast at this point means."""

    def gap(actor: Actor) -> float:
        return distance(point, battle.place_of(actor))

    nearest = min(actors, key=gap, default=None)
    return nearest if nearest and gap(nearest) <= SNAP_TILES else None
