"""How the rows of the tables bear on each other: pairs, neighbours, and who brings an enemy.

No row is known by its id, so a mod's own are understood too.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from game.engine.content.formulas import parse
from game.modes.defense.content.holders import Held
from game.modes.defense.content.schema import Stage, Tables
from game.modes.defense.sim.abilities.compiler import Compiler
from game.modes.defense.sim.program import Kind
from game.modes.defense.sim.stats import ENEMIES, UNITS


class Pair(NamedTuple):
    giver: str
    status: str
    punisher: str


class Synergy:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._read: dict[str, tuple[list[str], list[str]]] = {}

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(self._tables)

    def pairs(self, kind: str, others: Iterable[str]) -> Iterator[Pair]:
        """In which this unit gives a status that one of the others punishes, or the reverse."""
        gives, punishes = self._statuses(kind)
        for other in others:
            if other != kind:
                given, punished = self._statuses(other)
                yield from (Pair(other, status, kind) for status in punishes if status in given)
                yield from (Pair(kind, status, other) for status in gives if status in punished)

    def _statuses(self, kind: str) -> tuple[list[str], list[str]]:
        """The buffs that a unit gives to enemies, and those that it looks for on its target."""
        if kind not in self._read:
            held = self._tables.units[kind].abilities
            self._read[kind] = list(self._given(held)), list(self._sought(held))
        return self._read[kind]

    def _given(self, held: Held) -> Iterator[str]:
        for compiled in self._compiler.held(held):
            friendly = {gift.path for gift in compiled.notes.gifts if ENEMIES not in gift.sides}
            for what, buff, path, _ in compiled.notes.mentions:
                if what == "buffs" and path[-2:] == ("buff", "id") and path[:-1] not in friendly:
                    yield buff

    def _sought(self, held: Held) -> Iterator[str]:
        for ability, given in held.items():
            if given is not None:
                row, specs = self._compiler.abilities[ability], self._tables.abilities[ability]
                params = {name: spec.default for name, spec in specs.param_specs.items()} | given
                formulas = [
                    *(rule.if_ for rule in row.rules),
                    *(part for each in row.modifiers for part in (each.if_, each.plus, each.times)),
                ]
                for formula in formulas:
                    if isinstance(formula, str):
                        yield from _wanted_buffs(parse(formula), params)

    def partners(self, kind: str) -> dict[str, Pair]:
        """Each unit that it goes well with, and why."""
        pairs = self.pairs(kind, self._tables.rank)
        return {pair.giver if pair.punisher == kind else pair.punisher: pair for pair in pairs}

    def for_neighbours(self, kind: str) -> str | None:
        """The first of a unit's abilities that acts on the units around it."""
        for ability, given in self._tables.units[kind].abilities.items():
            row = self._tables.abilities[ability] if given is not None else None
            if row and _searches_neighbours(row.model_dump(include={"rules", "modifiers"})):
                return ability
        return None

    def bringing(self, enemy: str, held: Held) -> list[str]:
        """Those of these abilities that bring this enemy onto the field."""
        return [
            compiled.owner.id
            for compiled in self._compiler.held(held)
            if any(ENEMIES in each.what and each.text == enemy for each in compiled.notes.mentions)
        ]


def guard_of(player: Kind) -> str | None:
    """The stage's ability that answers a blow on the wall."""
    rules = [*(rule for _, rule in player.kit.listening), *player.kit.own.get("wall_hit", ())]
    return next((rule.owner.id for rule in rules if rule.trigger == "wall_hit"), None)


def elites(stages: Iterable[Stage]) -> dict[str, list[str]]:
    """Each affix in the waves of these stages, with the enemies that come with it."""
    found: dict[str, dict[str, None]] = {}
    for group in (group for stage in stages for wave in stage.waves for group in wave):
        if group.elite:
            found.setdefault(group.elite, {})[group.enemy] = None
    return {affix: list(enemies) for affix, enemies in found.items()}


def _wanted_buffs(node: ast.AST, params: Mapping[str, Any]) -> Iterator[str]:
    """Those of `stacks(target, ...)`, unless the formula asks that the target lacks them."""
    match node:
        case (
            ast.UnaryOp(op=ast.Not() | ast.USub())
            | ast.BinOp(op=ast.Sub())
            | ast.Compare(ops=[ast.Lt() | ast.LtE()])
            | ast.Compare(ops=[ast.Eq()], comparators=[ast.Constant(value=0)])
        ):
            return
        case ast.Call(func=ast.Name(id="stacks"), args=[ast.Name(id="target"), buff]):
            if isinstance(buff, ast.Constant):
                yield str(buff.value)
            elif isinstance(buff, ast.Name) and buff.id in params:
                yield str(params[buff.id])
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _wanted_buffs(child, params)


def _searches_neighbours(written: object) -> bool:
    if isinstance(written, dict):
        is_near = "radius" in written and written.get("around", "self") == "self"
        if is_near and written.get("side") == UNITS:
            return True
        written = list(written.values())
    return isinstance(written, list) and any(map(_searches_neighbours, written))
