"""What is known at one place in a row while it is compiled, and what compiling has found."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Self

from game.engine.content.explain_formula import Explainer
from game.engine.content.formulas import (
    LARGEST,
    FormulaError,
    Kind,
    Term,
    compile_formula,
    constant,
    require,
)
from game.modes.defense.content.abilities import ROLES
from game.modes.defense.content.checks import Offspring
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.abilities.context import Context, Number, Run, Test
from game.modes.defense.sim.abilities.triggers import TRIGGERS
from game.modes.defense.sim.abilities.vocabulary import Names, Vocabulary
from game.modes.defense.sim.program import Block, Owner
from game.modes.defense.sim.stats import ENEMIES, UNITS, Side

FieldPath = tuple[str | int, ...]


class Finding(NamedTuple):
    path: FieldPath
    message: str
    offset: int | None = None


class Mention(NamedTuple):
    what: str
    """`tag`, `name` for a counter that is read, `set` for one that is set, `own` for an
    attribute of `self`, or a table's name."""
    text: str
    path: FieldPath
    offset: int | None = None


class OnSelf(NamedTuple):
    """An action or a modifier that is aimed at its holder."""

    path: FieldPath
    sides: Collection[Side]
    """Whom it works on."""
    of: Side | None
    """The `of` that would give its rule a target."""


class Gift(NamedTuple):
    path: FieldPath
    buff: str
    sides: Collection[Side]
    """Whom it may be given to. With none, that is the holder."""


@dataclass
class Notes:
    """Filled while one row is compiled with one set of params."""

    key: str
    errors: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    """What plays, but hardly as its author meant."""
    mentions: list[Mention] = field(default_factory=list)
    on_self: list[OnSelf] = field(default_factory=list)
    gifts: list[Gift] = field(default_factory=list)
    offspring: list[Offspring] = field(default_factory=list)
    radii: list[float] = field(default_factory=list)
    own_radii: list[float] = field(default_factory=list)
    """Those of the searches around `self`."""
    blocks: dict[str, Block] = field(default_factory=dict)


@dataclass(frozen=True)
class Scope:
    """Its methods compile one field each. An error is noted, and a harmless value is returned."""

    tables: Tables
    names: Names
    owner: Owner
    params: Mapping[str, Term]
    notes: Notes
    is_sample: bool = False
    """Its params are made up, so their values prove nothing."""
    path: FieldPath = ()
    local: frozenset[str] = frozenset()
    """The words that only this trigger or place has."""
    trigger: str | None = None
    """None in a modifier."""
    target_sides: tuple[Side, ...] = ()
    group_sides: tuple[Side, ...] | None = None
    """The sides of the rule's own `to`, if it has one. None of them means its holder."""
    is_target_slain: bool = False
    is_delayed: bool = False
    is_certain: bool = True
    """No gate or choice stands before this place."""
    every: float | None = None

    def at(self, *steps: str | int) -> Self:
        return replace(self, path=(*self.path, *steps))

    def having(self, *words: str) -> Self:
        return replace(self, local=self.local | set(words))

    def error(self, name: str | None, message: str, offset: int | None = None) -> None:
        self.notes.errors.append(
            Finding((*self.path, name) if name else self.path, message, offset)
        )

    def warn(self, name: str | None, message: str) -> None:
        self.notes.warnings.append(Finding((*self.path, name) if name else self.path, message))

    def warn_of_fraction(self, name: str, value: float | str | None) -> None:
        if isinstance(value, float) and not value.is_integer():
            self.warn(name, f"this counts as {int(value):,}; write a whole number")

    @property
    def missing_of(self) -> Side | None:
        """The `of` that would give this rule a target, if it has none."""
        if self.trigger is None or self.target_sides or TRIGGERS[self.trigger].direct:
            return None
        subjects = TRIGGERS[self.trigger].subjects
        return next((side for side in (ENEMIES, UNITS) if side in subjects), None)

    def mention(self, name: str, what: str, text: str, offset: int | None = None) -> None:
        self.notes.mentions.append(Mention(what, text, (*self.path, name), offset))

    def why_missing(self, word: str) -> str:
        if word == "other":
            return "there is no 'other' here; it is in a search, and in what has a 'to'"
        if word in ("giver", "strength", "duration"):
            return f"only a buff has '{word}'; add a param, or use 'self'"
        if word == "random":
            return "only an action has 'random'; use 'chance', or give a buff a random 'strength'"
        if self.trigger is None:
            return f"a modifier has no '{word}' here; use 'self' or 'other', or write a rule"
        if word == "struck" and self.is_delayed:
            return "'struck' is gone by then; write 'to: struck' beside the rule's 'when'"
        if word == "target" and self.trigger == "cast" and self.target_sides:
            return "a price is shown before the player aims; don't name 'target' in it"
        fix = "use another trigger"
        if word == "target" and "other" in self.local and self.group_sides:
            fix = "for whoever the rule's 'to' has found, write 'other'"
        elif word == "target":
            has_source = "source" in TRIGGERS[self.trigger].words
            fix = "use 'self', 'source' or a search" if has_source else "use 'self' or a search"
            fix = "give the rule an 'aim'" if self.trigger == "cast" else fix
            fix += f", or add 'of: {self.missing_of}'" if self.missing_of else ""
        elif having := [name for name, each in TRIGGERS.items() if word in each.words]:
            fix = f"use one that has: {', '.join(having)}"
        return f"the trigger '{self.trigger}' has no '{word}'; {fix}"

    def term(self, name: str, value: float | bool | str, kind: Kind) -> Term:
        try:
            term = self._compile(name, value) if isinstance(value, str) else constant(value)
            require(term, kind)
        except FormulaError as error:
            self.error(name, str(error), error.offset)
            return _PLACEHOLDERS[kind]
        return term

    def _compile(self, name: str, text: str) -> Term:
        vocabulary = Vocabulary(
            self.names,
            self.params,
            self.local,
            self.why_missing,
            lambda what, text, offset: self.mention(name, what, text, offset),
            in_modifier=self.trigger is None,
        )
        return compile_formula(text, vocabulary)

    def limited(self, name: str, value: float | str, low: float, high: float) -> Term:
        """A constant outside the limits is an error. What changes in play is kept within them."""
        term = self.term(name, value, Kind.NUMBER)
        run = term.run
        if term.volatility:
            return replace(term, run=_kept_within(run, low, high), path="")
        number = run(None)
        if not low <= number <= high and not (self.is_sample and isinstance(value, str)):
            bound = f"at least {low:,.10g}" if number < low else f"at most {high:,.10g}"
            hint = f": {number:g}% is {number / 100:g}" if high == 1 and 1 < number <= 100 else ""
            self.error(name, f"this is {number:,.10g}; write {bound}{hint}")
        return constant(max(low, min(high, number)))

    def number(
        self, name: str, value: float | str, low: float = -LARGEST, high: float = LARGEST
    ) -> Number:
        if (low, high) == (-LARGEST, LARGEST):
            return self.term(name, value, Kind.NUMBER).run
        return self.limited(name, value, low, high).run

    def fixed_number(self, name: str, value: float | str, low: float, high: float) -> float:
        errors = len(self.notes.errors)
        term = self.limited(name, value, low, high)
        if term.volatility and len(self.notes.errors) == errors:
            self.error(name, "this can't change during play; use only numbers and params")
        return high if term.volatility else float(term.run(None))

    def condition(self, name: str, value: bool | str | None) -> Test | None:
        return None if value is None else self.term(name, value, Kind.FLAG).run

    def explainer(self, condition: bool | str | None) -> Explainer | None:
        if not isinstance(condition, str):
            return None
        return Explainer(condition, partial(replace(self, notes=Notes(""))._compile, "if"))

    def word(self, name: str, value: str, what: str, known: Collection[str]) -> Term:
        """One of the known ids, a param that holds one, or a formula such as `target.id`."""
        looks_computed = value in self.local or " " in value or value.partition(".")[0] in ROLES
        is_formula = value in self.params or (looks_computed and value not in known)
        term = self.term(name, value, Kind.TEXT) if is_formula else constant(value)
        if not term.volatility:
            if (text := term.run(None)) in known:
                self.mention(name, what, text)
            elif not (self.is_sample and value in self.params):
                fix = self.names.removals.fix(text, known, *what.split(" or "))
                self.error(name, f"there is no '{text}' in {what}; {fix}")
        return term

    def fixed_word(self, name: str, value: str, table: str) -> str:
        errors, term = (
            len(self.notes.errors),
            self.word(name, value, table, getattr(self.tables, table)),
        )
        if term.volatility and len(self.notes.errors) == errors:
            self.error(name, "this can't change during play; write an id or a param")
        return "" if term.volatility else str(term.run(None))

    def block(self, run: Run) -> str:
        """Registers actions that run later, and returns the name that a save knows them by."""
        key = "/".join(map(str, (self.notes.key, *self.path)))
        blocks, rule, action = self.notes.blocks, int(self.path[1]), str(self.path[-1])
        nth = sum((each.rule, each.action) == (rule, action) for each in blocks.values())
        blocks[key] = Block(self.owner, run, rule, action, nth)
        return key


def _kept_within(run: Number, low: float, high: float) -> Number:
    def clamped(context: Context) -> float:
        number = run(context)
        return low if number < low else high if number > high else number

    return clamped


def _placeholder(kind: Kind, run: Callable[[Context], Any]) -> Term:
    return Term(kind, run, volatility=1)


_PLACEHOLDERS = {
    Kind.NUMBER: _placeholder(Kind.NUMBER, lambda _: 0.0),
    Kind.FLAG: _placeholder(Kind.FLAG, lambda _: False),
    Kind.TEXT: _placeholder(Kind.TEXT, lambda _: ""),
    Kind.THING: _placeholder(Kind.THING, lambda context: context.holder),
}
