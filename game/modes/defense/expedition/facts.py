"""What an achievement's formula can ask about: the run that has just ended, and the records."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter

from game.engine.content.formulas import (
    MATH_FUNCTIONS,
    FormulaError,
    Kind,
    Term,
    compile_formula,
    require,
)
from game.engine.problems import suggest


@dataclass(frozen=True)
class Facts:
    """docs/modding.md says what each means. With no run, those of a run keep their defaults."""

    stars: int = 0
    stages_won: int = 0
    endless_wave: int = 0
    daily_wave: int = 0
    recipes_found: int = 0
    relics_found: int = 0
    runs: int = 0
    wins: int = 0
    ranks_won: int = 0
    commanders_won: int = 0

    won: bool = False
    commander: str = ""
    rank: int = 0
    score: int = 0
    battles_won: int = 0
    flawless_battles: int = 0
    waves: int = 0
    minutes: float = 0
    kills: int = 0
    wall: int = 0
    gold: int = 0
    relics: int = 0
    curses: int = 0
    largest_family: int = 0
    highest_tier: int = 0
    held: Collection[str] = field(default=(), repr=False)
    """The relics, which a formula reads with `has`."""


_KINDS = {
    each.name: {bool: Kind.FLAG, str: Kind.TEXT}.get(type(each.default), Kind.NUMBER)
    for each in fields(Facts)
    if each.repr
}


@dataclass(frozen=True)
class FactWords:
    commanders: Collection[str]
    relics: Collection[str]

    def condition(self, formula: str) -> Callable[[Facts], bool]:
        """Raises FormulaError."""
        return require(compile_formula(formula, self), Kind.FLAG)

    def name(self, name: str) -> Term:
        if name not in _KINDS:
            raise FormulaError(f"an achievement knows no '{name}'; {suggest(name, _KINDS)}")
        choices = {key: key for key in self.commanders} if name == "commander" else None
        return Term(_KINDS[name], attrgetter(name), 1, choices)

    def attribute(self, owner: Term, name: str) -> Term:
        raise FormulaError(f"nothing here has '.{name}'; remove it")

    def call(self, name: str, arguments: Sequence[Term]) -> Term:
        if name != "has":
            fix = suggest(name, ["has", *MATH_FUNCTIONS])
            raise FormulaError(f"there is no function '{name}'; {fix}")
        if len(arguments) != 1 or arguments[0].volatility:
            raise FormulaError("has takes one relic; write has('its_id')")
        if (relic := require(arguments[0], Kind.TEXT)(None)) not in self.relics:
            raise FormulaError(f"there is no '{relic}' in relics; {suggest(relic, self.relics)}")
        return Term(Kind.FLAG, lambda facts: relic in facts.held, 1)
