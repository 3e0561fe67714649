"""What a unit, an enemy or a stage does, read from the actions and modifiers of its abilities.

No ability is known by its id, so a mod's own are understood too.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from game.modes.defense.content.holders import Held
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.abilities.actions.health import Adjust
from game.modes.defense.sim.abilities.actions.steps import Step
from game.modes.defense.sim.abilities.compiler import Compiled, Compiler
from game.modes.defense.sim.abilities.grammar import ModifierRow, RuleRow
from game.modes.defense.sim.stats import ENEMIES, STATS, UNITS, Side

_Params = Mapping[str, object]
_KINDS = {"physical", "magic"}
_TYPE_TEST = re.compile(r"(?<![.\w])damage_type *([=!])= *['\"](\w+)")
_RAISES = re.compile(r"amount *(\+|\* *(\( *1 *\+|[1-9]))")
_ON_ELITES = re.compile(r"(?<!not )target\.elite")


class TraitReader:
    """A trait is the name of an action, or a stat with its side and way: `enemies -speed`.

    `voids magic` and `voids physical` lessen one kind of damage. `hunts elites` deals them more.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables, self._compiler = tables, Compiler(tables)

    def of(self, held: Held, side: Side) -> set[str]:
        found: set[str] = set()
        for ability, given in held.items():
            if given is not None:
                specs = self._tables.abilities[ability].param_specs
                params = {name: given.get(name, spec.default) for name, spec in specs.items()}
                found |= self._read(self._compiler.ability(ability, given), side, params, set())
        return found

    def of_buff(self, buff: str, side: Side) -> set[str]:
        return self._read(self._compiler.buffs[buff], side, {}, {(buff, side)})

    def voided_by(self, buff: str) -> set[str]:
        """The kinds of damage that this buff itself makes void."""
        return {kind for rule in self._compiler.buff_rows[buff].rules for kind in _voided(rule)}

    def reach(self, held: Held, buff: str | None, side: Side, trait: str) -> float | None:
        """The widest search of those that have this trait. None if one has no limit."""
        rows = [
            self._compiler.ability(ability, given)
            for ability, given in held.items()
            if given is not None and trait in self.of({ability: given}, side)
        ]
        if buff and trait in self.of_buff(buff, side):
            rows.append(self._compiler.buffs[buff])
        radii = [max(each.notes.radii, default=0) for each in rows]
        return max(radii) if radii and all(radii) else None

    def _read(
        self, compiled: Compiled, side: Side, params: _Params, seen: set[tuple[str, Side]]
    ) -> set[str]:
        table, key = compiled.owner.table, compiled.owner.id
        row = self._compiler.buff_rows[key] if table == "buffs" else self._compiler.abilities[key]
        found = {name for rule in row.rules for name in _actions(rule.do)}
        if "damage" in found and compiled.notes.radii:
            found.add("splash")
        found |= {f"voids {kind}" for rule in row.rules for kind in _voided(rule)}
        for modifier in row.modifiers:
            is_bonus = modifier.stat == "damage" and "+" in _ways(modifier, params)
            if is_bonus and _ON_ELITES.search(str(modifier.if_)):
                found.add("hunts elites")
            sides = STATS[modifier.stat].sides
            aimed_at = getattr(modifier.to, "side", None) or (sides[0] if len(sides) == 1 else side)
            if modifier.to or side in sides:
                found |= {f"{aimed_at} {way}{modifier.stat}" for way in _ways(modifier, params)}
        for gift in compiled.notes.gifts:
            for holder in {*(gift.sides or [side])} & {UNITS, ENEMIES}:
                if (gift.buff, holder) not in seen and gift.buff in self._compiler.buffs:
                    seen.add((gift.buff, holder))
                    found |= self._read(self._compiler.buffs[gift.buff], holder, {}, seen)
        return found


def _actions(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        yield step.name
        for inner in step.action if isinstance(step.action, list) else [step.action]:
            yield from _actions(getattr(inner, "do", ()))


def _voided(rule: RuleRow) -> Iterator[str]:
    """Of an `adjust` that asks for a kind of damage, unless it plainly raises the amount."""
    for step in rule.do if rule.when == "incoming" and rule.of in (None, "self") else ():
        if isinstance(action := step.action, Adjust) and not _RAISES.search(str(action.amount)):
            for sign, kind in _TYPE_TEST.findall(f"{rule.if_} {action.if_}"):
                if kind in _KINDS:
                    yield from {kind} if sign == "=" else _KINDS - {kind}


def _ways(modifier: ModifierRow, params: _Params) -> set[str]:
    """`+`, `-` or both. A formula may do either, unless it starts as `-x`, `1 - x` or `1 + x`."""
    ways: set[str] = set()
    for written, neutral in (modifier.plus, 0), (modifier.times, 1), (modifier.base, 0):
        value = params.get(written, written) if isinstance(written, str) else written
        if isinstance(value, int | float):
            ways |= {"+"} if value > neutral else {"-"} if value < neutral else set()
        elif isinstance(value, str):
            start = value.replace(" ", "")
            is_less, is_more = start.startswith(("-", "1-")), start.startswith("1+")
            ways |= {"-"} if is_less else {"+"} if is_more else {"+", "-"}
    return ways
