"""Turns the tables into a Program, once for each scenario."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from game.engine.content.formulas import Term, constant
from game.engine.content.removals import Removals
from game.modes.defense.content.abilities import Param, Value
from game.modes.defense.content.holders import Held
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Economy, Tables
from game.modes.defense.sim.abilities.grammar import AbilityRow, BuffRow
from game.modes.defense.sim.abilities.parts import compile_modifier, compile_rule
from game.modes.defense.sim.abilities.scope import Notes, Scope
from game.modes.defense.sim.abilities.triggers import TRIGGERS, sides_heard
from game.modes.defense.sim.abilities.vocabulary import Names
from game.modes.defense.sim.program import (
    FIXED,
    STEADY,
    BuffKind,
    Kind,
    Kit,
    Modifier,
    Owner,
    Program,
    Rule,
)
from game.modes.defense.sim.stats import ENEMIES, PLAYER, UNITS, Side, base_stats

ALWAYS_HELD = "upgrades"
"""The player has this ability in every battle."""


class Compiled(NamedTuple):
    """One row, with one set of params."""

    owner: Owner
    rules: list[Rule]
    modifiers: list[Modifier]
    notes: Notes


@lru_cache(maxsize=6)
def _compiled_for(_contents: str) -> dict[tuple[str, bool], Compiled]:
    """Equal tables share their compiled rows, since each check and each battle needs them all."""
    return {}


def _contents(tables: Tables) -> str:
    """All that a compiled row may depend on. It reads its stage from the battle.

    Defaults are left out, since a default of 0 comes back from a save as 0.0.
    """
    rows = tables.model_dump(exclude={"stages"}, exclude_none=True, exclude_defaults=True)
    return repr((rows, list(tables.stages)))


class Compiler:
    def __init__(self, tables: Tables, removals: Removals | None = None) -> None:
        self._tables = tables
        self._names = Names(tables, removals)
        self.abilities = {
            key: AbilityRow.model_validate(row.model_dump(exclude_none=True))
            for key, row in tables.abilities.items()
        }
        self.buff_rows = {
            key: BuffRow.model_validate(row.model_dump(exclude_none=True))
            for key, row in tables.buffs.items()
        }
        owners = [
            Owner(table, key) for table in ("abilities", "buffs") for key in getattr(tables, table)
        ]
        self._order = {owner: index for index, owner in enumerate(owners)}
        self._compiled: dict[str, Compiled] = {}
        self._shared = _compiled_for(_contents(tables))

    def held(self, abilities: Held) -> list[Compiled]:
        found = [
            self.ability(key, params) for key, params in abilities.items() if params is not None
        ]
        return sorted(found, key=lambda each: self._order[each.owner])

    def ability(
        self, ability_id: str, given: Mapping[str, Any], is_sample: bool = False
    ) -> Compiled:
        row = self.abilities[ability_id]
        params = {
            name: self._param(spec, given.get(name, spec.default))
            for name, spec in row.param_specs.items()
        }
        key = f"{ability_id}{json.dumps([term.run(None) for term in params.values()])}"
        if is_sample or key not in self._compiled:
            owner, notes = Owner("abilities", ability_id), Notes(key)
            scope = Scope(self._tables, self._names, owner, params, notes, is_sample)
            if is_sample:
                return self._compile(scope, row)
            self._compiled[key] = self._compile(scope, row)
        return self._compiled[key]

    @cached_property
    def buffs(self) -> dict[str, Compiled]:
        compiled = {}
        for key, row in self.buff_rows.items():
            owner = Owner("buffs", key)
            scope = Scope(self._tables, self._names, owner, {}, Notes(str(owner)))
            compiled[key] = self._compile(scope.having("strength", "duration", "giver"), row)
        return compiled

    def _compile(self, scope: Scope, row: AbilityRow | BuffRow) -> Compiled:
        if compiled := self._shared.get(key := (scope.notes.key, scope.is_sample)):
            return compiled
        order = self._order[scope.owner]
        rules = [
            compile_rule(scope.at("rules", index), rule, order, index + 1)
            for index, rule in enumerate(row.rules)
        ]
        modifiers = []
        for index, written in enumerate(row.modifiers):
            for part in compile_modifier(scope.at("modifiers", index), written, order):
                if isinstance(part, Rule):
                    rules.append(part)
                else:
                    modifiers.append(part)
        compiled = Compiled(scope.owner, rules, modifiers, scope.notes)
        if not scope.notes.errors:  # an error may say which mod removed what it names
            self._shared[key] = compiled
        return compiled

    def player(self, economy: Economy, abilities: Held) -> Kind:
        held = {ALWAYS_HELD: {}, **abilities}
        parts, stats = self.held(held), base_stats(PLAYER, economy)
        return Kind(
            PLAYER,
            "",
            economy,
            stats,
            _kit(PLAYER, parts),
            frozenset(),
            frozenset(held),
            _blocks(parts),
        )

    def program(self, scenario: Scenario, held: Held | None = None) -> Program:
        """`held` replaces the abilities that the stage gives the player."""
        tables = self._tables
        tiers = {tier: float(number) for number, tier in enumerate(tables.tiers, 1)}
        units = {
            key: replace(
                self._kind(UNITS, key, row), tier=tiers[row.tier], damage_type=row.damage_type
            )
            for key, row in tables.units.items()
        }
        enemies = {
            key: replace(self._kind(ENEMIES, key, row), boss=row.boss)
            for key, row in tables.enemies.items()
        }
        player = self.player(scenario.economy, scenario.stage.abilities if held is None else held)
        buffs = {
            key: BuffKind(
                key,
                order,
                tables.buffs[key].max_stacks,
                {side: _kit(side, [compiled]) for side in (UNITS, ENEMIES, PLAYER)},
            )
            for order, (key, compiled) in enumerate(self.buffs.items())
        }
        used = [*self._compiled.values(), *self.buffs.values()]
        blocks = {key: block for each in used for key, block in each.notes.blocks.items()}
        triggers = frozenset(rule.trigger for each in used for rule in each.rules)
        kits = [player.kit, *(kind.kit for kind in (*units.values(), *enemies.values()))]
        enemies_enter = (
            any("enter" in kind.kit.own for kind in enemies.values())
            or any("enter" in kind.kits[ENEMIES].own for kind in buffs.values())
            or any(rule.trigger == "enter" for kit in kits for _, rule in kit.listening)
            or any(rule.trigger == "enter" and rule.of for each in used for rule in each.rules)
        )
        changed = {modifier.stat for each in used for modifier in each.modifiers}
        ranks = bool(changed & {"taunting", "priority"})
        return Program(units, enemies, player, buffs, blocks, triggers, enemies_enter, ranks)

    def _kind(self, side: Side, key: str, row: Any) -> Kind:
        held = self.held(row.abilities)
        abilities = frozenset(each.owner.id for each in held)
        stats, tags = base_stats(side, row), frozenset(row.tags)
        return Kind(side, key, row, stats, _kit(side, held), tags, abilities, _blocks(held))

    def _param(self, spec: Param, value: Value | None) -> Term:
        """One that nobody has set gets a value that suits it, so that its row can be checked."""
        if value is None:
            words = spec.choices or (getattr(self._tables, spec.table) if spec.table else ())
            value = next(iter(words), spec.max or spec.min or 1)
        choices = {choice: choice for choice in spec.choices} if spec.choices else None
        return replace(constant(value), choices=choices)


def _blocks(parts: Iterable[Compiled]) -> frozenset[str]:
    return frozenset(key for part in parts for key in part.notes.blocks)


def _kit(side: Side, parts: Iterable[Compiled]) -> Kit:
    own: dict[str, list[Rule]] = defaultdict(list)
    direct: dict[str, list[Rule]] = defaultdict(list)
    listening: list[tuple[Side, Rule]] = []
    parts = list(parts)
    for rule in sorted(
        (rule for part in parts for rule in part.rules), key=lambda rule: rule.order
    ):
        if heard := sides_heard(rule.trigger, rule.of, side):
            listening += [(each, rule) for each in heard]
        elif TRIGGERS[rule.trigger].direct or (rule.buff and rule.trigger == "spawn"):
            direct[rule.trigger].append(rule)
        else:
            own[rule.trigger].append(rule)
    by_upkeep: dict[str, list[Modifier]] = defaultdict(list)
    for modifier in (modifier for part in parts for modifier in part.modifiers):
        by_upkeep[_upkeep(side, modifier)].append(modifier)
    timers: Sequence[Rule] = direct.pop("timer", ())
    return Kit(dict(own), listening, timers, dict(direct), **by_upkeep)


def _upkeep(side: Side, modifier: Modifier) -> str:
    if modifier.is_aimed:
        return "aimed"
    if modifier.volatility <= FIXED:
        return "fixed"
    return "steady" if modifier.volatility == STEADY and side != ENEMIES else "live"
