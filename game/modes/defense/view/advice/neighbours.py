"""Whom a unit's abilities reach among the other units, and whose abilities reach it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

from game.engine.content.formulas import constant
from game.engine.sim.dice import Dice
from game.modes.defense.sim.abilities.actions.bodies import Remove
from game.modes.defense.sim.abilities.actions.marks import GiveBuff
from game.modes.defense.sim.abilities.context import Context, Find
from game.modes.defense.sim.abilities.grammar import AbilityRow, RuleRow
from game.modes.defense.sim.abilities.scope import Notes, Scope
from game.modes.defense.sim.abilities.search import Search, compile_who
from game.modes.defense.sim.abilities.vocabulary import Names
from game.modes.defense.sim.actor import NOBODY, Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buff
from game.modes.defense.sim.limits import LimitError, Work
from game.modes.defense.sim.program import Modifier, Owner
from game.modes.defense.sim.stats import STATS, UNITS, Change
from game.modes.defense.view.terrain import as_if_on

T = TypeVar("T")
_LOWER_IS_BETTER = ("stunned", "min_range")


class Link(NamedTuple):
    """Between two slots."""

    giver: int
    taker: int
    harms: bool = False


class Outlook(NamedTuple):
    """One unit's place in the army."""

    unit: Actor
    """A copy, with the stats that it has there."""
    links: list[Link]


class Neighbours:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._names = Names(battle.tables)
        self._searches = cache(self._compile_searches)
        self._known: tuple[object, Outlook] | None = None

    def outlook(self, unit: Actor, slot: int) -> Outlook:
        """As if the unit had moved to that slot, and swapped with whoever stands there."""
        army = [(_slot(each), each.kind, each.stats) for each in self._battle.units.values()]
        key = unit.entity, slot, army
        if not self._known or self._known[0] != key:
            self._known = key, self._work_out(_after_move(self._battle, unit, slot), unit.entity)
        return self._known[1]

    def _work_out(self, battle: Battle, entity: int) -> Outlook:
        unit, links = battle.units[entity], list[Link]()
        with suppress(LimitError):  # a mod's searches may be too much work for the rules too
            steady: list[Change] = []
            for holder in (battle.player, *battle.units.values()):
                steady += _steady_changes(battle, holder, unit)
            if steady != list(unit.steady):
                unit.steady = steady
                unit.update_stats()
            for holder in battle.units.values():
                links += self._given(battle, holder)
                links += _counted(battle, holder, unit)
        return Outlook(unit, [link for link in dict.fromkeys(links) if _slot(unit) in link[:2]])

    def _given(self, battle: Battle, holder: Actor) -> Iterator[Link]:
        for buff, modifier in _modifiers(holder):
            if modifier.find:
                changes = dict(_changes(battle, holder, buff, modifier))
                if modifier.radius is not None or len(changes) < len(battle.units) - 1:
                    for other, change in changes.items():
                        if other is not holder and (worth := _worth(change)):
                            yield Link(_slot(holder), _slot(other), worth < 0)
        for owner, find, harms in self._searches(holder.kind.id):
            for other in find(Context(battle, owner, holder)):
                if other is not holder:
                    yield Link(_slot(holder), _slot(other), harms)

    def _compile_searches(self, kind: str) -> list[tuple[Owner, Find, bool]]:
        """Those of its rules for units around itself, each with whether its rule harms them."""
        tables, found = self._battle.tables, []
        for key, params in tables.units[kind].abilities.items():
            if params is None:
                continue
            row = AbilityRow.model_validate(tables.abilities[key].model_dump(exclude_none=True))
            specs, owner = row.param_specs.items(), Owner("abilities", key)
            values = {name: params.get(name, spec.default) for name, spec in specs}
            terms = {name: constant(value) for name, value in values.items() if value is not None}
            searches = [(rule, each) for rule in row.rules for each in _parts(rule, Search)]
            for rule, search in searches:
                if search.side != UNITS or not search.radius or search.around not in (None, "self"):
                    continue
                # What depends on chance or on the trigger is left out: all that it may find count.
                wide = search.model_copy(update=dict.fromkeys(("if_", "sort", "limit")))
                for each in (wide,) if search.sort == "random" else (search, wide):
                    scope = Scope(tables, self._names, owner, terms, Notes(key))
                    find = compile_who(scope, each).find
                    if not scope.notes.errors:
                        found.append((owner, find, self._harms(rule, values)))
                        break
        return found

    def _harms(self, rule: RuleRow, params: Mapping[str, Any]) -> bool:
        """Whether it removes a unit, or gives a buff that does more harm than good."""
        battle, worth = self._battle, 0.0
        sample = Buff(1, 0.5, 1, 0, 0, battle.player.entity, battle.player.entity)
        for gift in _parts(rule, GiveBuff):
            kind = battle.program.buffs.get(params.get(gift.id, gift.id))
            for modifier in kind.kits[UNITS].fixed if kind else ():
                change = modifier.change(Context(battle, modifier.owner, NOBODY, buff=sample), 1)
                worth += _worth(change) if change and UNITS in STATS[change.stat].sides else 0
        return worth < 0 or any(_parts(rule, Remove))


def _parts(whole: object, wanted: type[T]) -> Iterator[T]:
    if isinstance(whole, wanted):
        yield whole
    elif isinstance(whole, BaseModel | list):
        for part in whole if isinstance(whole, list) else dict(whole).values():
            yield from _parts(part, wanted)


def _slot(unit: Actor) -> int:
    assert unit.defender
    return unit.defender.slot


def _after_move(battle: Battle, mover: Actor, slot: int) -> Battle:
    """A copy to ask questions of, with dice and an allowance of work of its own."""
    units, places = dict(battle.units), {slot: _slot(mover), _slot(mover): slot}
    for entity, unit in units.items():
        if unit.defender and (place := places.get(unit.defender.slot)) is not None:
            units[entity] = moved = copy(as_if_on(battle, unit, place))
            moved.defender = replace(unit.defender, slot=place)
    trial = _with_units(battle, units)
    trial.dice, trial.work = Dice(0), Work()
    return trial


def _with_units(battle: Battle, units: Mapping[int, Actor]) -> Battle:
    trial = copy(battle)
    trial.units = dict(units)
    trial.tagged = {
        tag: {entity: units[entity] for entity in tagged if entity in units}
        for tag, tagged in battle.tagged.items()
    }
    return trial


def _modifiers(holder: Actor) -> Iterator[tuple[Buff | None, Modifier]]:
    for kit, buff in holder.kits():
        yield from ((buff, each) for each in (*kit.steady, *kit.live))


def _changes(
    battle: Battle, holder: Actor, buff: Buff | None, modifier: Modifier
) -> Iterator[tuple[Actor, Change]]:
    """What it does to units."""
    if UNITS in STATS[modifier.stat].sides:
        context = Context(battle, modifier.owner, holder, buff=buff)
        for other in modifier.find(context) if modifier.find else (holder,):
            context.other = other
            if other.defender and (change := modifier.change(context, buff.stacks if buff else 1)):
                yield other, change


def _steady_changes(battle: Battle, holder: Actor, unit: Actor) -> Iterator[Change]:
    for kit, buff in holder.kits():
        for modifier in kit.steady:
            changes = _changes(battle, holder, buff, modifier)
            yield from (change for other, change in changes if other is unit)


def _counted(battle: Battle, holder: Actor, unit: Actor) -> Iterator[Link]:
    """A holder's own modifier may count its neighbours. Each that makes a difference is linked."""
    own = [(buff, each) for buff, each in _modifiers(holder) if not each.find]
    if not (own := [row for row in own if _counts_neighbours(battle, row[1].owner)]):
        return

    def worth(trial: Battle) -> float:
        return sum(_worth(change) for row in own for _, change in _changes(trial, holder, *row))

    others: Sequence[Actor] = list(battle.units.values()) if holder is unit else [unit]
    with_all = worth(battle)
    for other in (each for each in others if each is not holder):
        rest = {entity: each for entity, each in battle.units.items() if each is not other}
        if gain := with_all - worth(_with_units(battle, rest)):
            yield Link(_slot(other), _slot(holder), gain < 0)


def _counts_neighbours(battle: Battle, owner: Owner) -> bool:
    return "units_near" in str(getattr(battle.tables, owner.table)[owner.id].modifiers)


def _worth(change: Change) -> float:
    """Only its sign, and how it compares with the same modifier's, mean anything."""
    gain = change.plus + change.times - 1 + (change.base is not None)
    return -gain if change.stat in _LOWER_IS_BETTER else gain
