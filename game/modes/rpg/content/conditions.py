"""Conditions, such as `has('ring') and not flag('ring_returned')`, and the facts that they read."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from game.engine.content.formulas import (
    MATH_FUNCTIONS,
    FormulaError,
    Kind,
    Run,
    Term,
    compile_formula,
    require,
)
from game.engine.problems import nearest, suggest
from game.modes.rpg.content.quest_rows import MAX_FLAG


@dataclass(frozen=True)
class Facts:
    """All that a condition can ask about a game."""

    flags: Mapping[str, int]
    items: Mapping[str, int]
    """Those in the bag, and those that are worn."""
    gold: int
    level: int
    heard: Collection[str]
    heroes: Collection[str]

    def key(self) -> object:
        """Equal for equal facts, for a search to remember."""
        flags, items = frozenset(self.flags.items()), frozenset(self.items.items())
        return flags, items, self.gold, frozenset(self.heard)


class Mention(NamedTuple):
    """A flag or an id that a formula names."""

    table: str
    id: str
    offset: int


class _Function(NamedTuple):
    table: str
    kind: Kind
    read: Callable[[Facts, str], Any]


FLAGS = "flags"
"""Stands in a `Mention` in place of a table."""
_NAMES = ("gold", "level")
_FUNCTIONS = {
    "flag": _Function(FLAGS, Kind.NUMBER, lambda facts, key: facts.flags.get(key, 0)),
    "has": _Function("items", Kind.FLAG, lambda facts, key: key in facts.items),
    "count": _Function("items", Kind.NUMBER, lambda facts, key: facts.items.get(key, 0)),
    "heard": _Function("dialogues", Kind.FLAG, lambda facts, key: key in facts.heard),
    "joined": _Function("heroes", Kind.FLAG, lambda facts, key: key in facts.heroes),
}


@dataclass
class _Vocabulary:
    mentions: list[Mention] = field(default_factory=list)

    def name(self, name: str) -> Term:
        if name in _NAMES:
            return Term(Kind.NUMBER, attrgetter(name), volatility=1)
        if name in _FUNCTIONS:
            raise FormulaError(f"{name} needs a name in brackets; write {name}('name')")
        close = nearest(name, _NAMES)
        quoted = f"put a name in quotes, as in flag('{name}') or has('{name}')"
        fix = f"did you mean '{close}'?" if close else quoted
        raise FormulaError(f"there is no '{name}'; {fix}")

    def attribute(self, owner: Term, name: str) -> Term:
        raise FormulaError(f"there is no '.{name}'; remove it")

    def call(self, name: str, arguments: Sequence[Term]) -> Term:
        if name not in _FUNCTIONS:
            fix = suggest(name, [*_FUNCTIONS, *MATH_FUNCTIONS])
            raise FormulaError(f"there is no function '{name}'; {fix}")
        if len(arguments) != 1 or arguments[0].kind is not Kind.TEXT or arguments[0].volatility:
            several = ", or count('name') >= 2 for several" * (name == "has")
            raise FormulaError(f"{name} takes one name in quotes; write {name}('name'){several}")
        (table, kind, read), key = _FUNCTIONS[name], arguments[0].run(None)
        self.mentions.append(Mention(table, key, arguments[0].offset))
        return Term(kind, lambda facts: read(facts, key), 1, is_switch=kind is Kind.NUMBER)


class Formula(NamedTuple):
    run: Run
    mentions: Sequence[Mention]


@lru_cache(maxsize=4000)
def compiled(text: str, kind: Kind = Kind.FLAG) -> Formula:
    """Raises FormulaError. Ids are not looked up, so one that is gone is just never had."""
    vocabulary = _Vocabulary()
    return Formula(require(compile_formula(text, vocabulary), kind), vocabulary.mentions)


def holds(condition: str | bool | None, facts: Facts) -> bool:
    """No condition always holds."""
    if isinstance(condition, str):
        return bool(compiled(condition).run(facts))
    return condition is not False


def flag_value(value: int | str, facts: Facts) -> int:
    number = compiled(value, Kind.NUMBER).run(facts) if isinstance(value, str) else value
    return max(-MAX_FLAG, min(MAX_FLAG, math.floor(number)))
