"""The command that presses an ability's button."""

import re
from collections.abc import Iterator

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.content.field import Point, distance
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


def casters(battle: Battle) -> Iterator[tuple[Actor, Rule]]:
    """The player's own casts, and then those of the units, oldest first."""
    if "cast" in battle.program.triggers:
        for holder in (battle.player, *battle.units.values()):
            yield from ((holder, rule) for rule in holder.kind.kit.direct.get("cast", ()))


def command_for(holder: Actor, rule: Rule, at: Point | None = None) -> str:
    slot = f" {holder.defender.slot}" if holder.defender else ""
    return f"cast {rule.owner.id}{slot}" + (f" {at[0]:.2f} {at[1]:.2f}" if at else "")


def commands(battle: Battle) -> list[str]:
    return [command_for(holder, rule) for holder, rule in casters(battle)]


def seconds_left(battle: Battle, holder: Actor, rule: Rule) -> float:
    return max(0, gate_of(holder, rule).ready_at - battle.state.tick) / TICKS_PER_SECOND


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


def _plan(battle: Battle, holder: Actor, rule: Rule, point: Point | None) -> Execute:
    name = battle.tables.abilities[rule.owner.id].name
    if rule.once and gate_of(holder, rule).fired:
        raise RefusedError("defense.refusal.cast_once", ability=name)
    if seconds := seconds_left(battle, holder, rule):
        raise RefusedError("defense.refusal.cast_cooldown", ability=name, seconds=seconds)
    if holder.stats["stunned"] > 0:
        raise RefusedError("defense.refusal.cast_stunned", unit=holder.kind.row.name)
    if point and not rule.aim:
        raise RefusedError("defense.refusal.cast_unaimed", ability=name)
    target = _target(battle, holder, rule, point) if rule.aim else NOBODY
    occasion = Occasion("cast", holder, target)
    try:
        is_closed = closed_gate(Context(battle, rule.owner, holder, occasion), rule) is not None
    except LimitError:
        is_closed = True
    if is_closed:
        raise RefusedError("defense.refusal.cast_if", ability=name)

    def execute() -> None:
        at = battle.place_of(target if rule.aim else holder)
        battle.events.append(SpellCast(rule.owner.id, at))
        fire(battle, rule, holder, occasion)

    return execute


def _target(battle: Battle, holder: Actor, rule: Rule, point: Point | None) -> Actor:
    """Without a point, it takes the enemy that is nearest to the wall, or the best unit."""
    origin, place_of = battle.place_of(holder), battle.place_of

    def reaches(at: Point) -> bool:
        return rule.reach is None or distance(origin, at) <= rule.reach

    if point and rule.aim == "point":
        if not reaches(point):
            raise RefusedError("defense.refusal.cast_reach", tiles=rule.reach)
        return Actor.place(point)
    if rule.aim == "unit":
        ranked = [(-each.kind.tier, each) for each in battle.units.values()]
    else:
        ranked = [
            (battle.field.lanes[each.follower.lane].length - each.follower.travelled, each)
            for each in battle.actors.values()
            if each.follower and each.stats["hidden"] <= 0
        ]
    if point:
        gaps = ((distance(point, place_of(each)), each) for _, each in ranked)
        ranked = [(gap, each) for gap, each in gaps if gap <= SNAP_TILES]
    ranked.sort(key=lambda row: row[0])
    target = next((each for _, each in ranked if reaches(place_of(each))), None)
    if target is None and ranked:
        raise RefusedError("defense.refusal.cast_reach", tiles=rule.reach)
    if target is None:
        raise RefusedError(f"defense.refusal.cast_no_{'unit' if rule.aim == 'unit' else 'enemy'}")
    return Actor.place(place_of(target)) if rule.aim == "point" else target
