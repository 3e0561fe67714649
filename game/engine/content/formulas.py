"""Formulas in tables, such as `target.health < below * target.max_health`.

A formula is data. `ast` only parses it; each node that is allowed becomes a closure, and no text
is ever run. A game says what the names mean with a `Vocabulary`.
"""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import Any, Protocol

from game.engine.content.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH
from game.engine.problems import suggest

LARGEST = 1e100
"""Every result is kept within this, so that nothing overflows to infinity."""
_LOWEST = -LARGEST

Run = Callable[[Any], Any]
"""Works out a value from whatever the game passes as the context."""


class Kind(Enum):
    NUMBER = "a number"
    FLAG = "true or false"
    TEXT = "a text"
    THING = "someone"


@dataclass(frozen=True, slots=True)
class Term:
    """A formula or a part of one, compiled."""

    kind: Kind
    run: Run
    volatility: int = 0
    """0 for a constant. A vocabulary gives higher numbers to what changes more often."""
    choices: Mapping[str, object] | None = None
    """The only texts that it may be compared with, and the value that each stands for."""
    path: str = ""
    """The attributes that lead from the context to its value, if it is no more than that."""
    conditions: tuple["Term", ...] = ()
    """The parts of an `and`."""
    offset: int = 0
    is_switch: bool = False
    """Whether this number may stand as a condition, which holds unless it is 0."""
    negated: "Term | None" = None
    """The condition that this is the `not` of."""


class FormulaError(ValueError):
    def __init__(self, message: str, offset: int | None = None) -> None:
        super().__init__(message)
        self.offset = offset
        """How many letters of the formula come before the error."""


class Vocabulary(Protocol):
    """Each method raises FormulaError for a name that it doesn't know."""

    def name(self, name: str) -> Term: ...
    def attribute(self, owner: Term, name: str) -> Term: ...
    def call(self, name: str, arguments: Sequence[Term]) -> Term: ...


def bounded(number: float) -> float:
    return number if _LOWEST <= number <= LARGEST else math.copysign(LARGEST, number)


def constant(value: float | bool | str) -> Term:
    if isinstance(value, bool | str):
        return Term(Kind.FLAG if isinstance(value, bool) else Kind.TEXT, lambda _: value)
    number = float(max(-LARGEST, min(LARGEST, value)))
    return Term(Kind.NUMBER, lambda _: number)


def require(term: Term, kind: Kind) -> Run:
    if term.kind is kind:
        return term.run
    if term.is_switch and kind is Kind.FLAG:
        return lambda context: term.run(context) != 0
    fix = _FIXES.get((term.kind, kind), f"write {kind.value}")
    raise FormulaError(f"this is {term.kind.value}, and must be {kind.value}; {fix}", term.offset)


@lru_cache(maxsize=2000)  # a row is compiled once for each set of params
def parse(text: str) -> ast.expr:
    if len(text) > MAX_FORMULA_LENGTH:
        raise FormulaError(f"a formula has at most {MAX_FORMULA_LENGTH} letters; shorten it")
    try:
        with warnings.catch_warnings(action="error"):
            return ast.parse(one_line(text), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        fix = next((fix for sign, fix in _SLIPS if re.search(sign, text)), _SYNTAX_FIX)
        offset = max(0, (getattr(error, "offset", None) or 1) - 1)
        raise FormulaError(f"this formula can't be read; {fix}", offset) from None


def compile_formula(text: str, vocabulary: Vocabulary) -> Term:
    return _Compiler(one_line(text), vocabulary).term(parse(text), 1)


def one_line(text: str) -> str:
    return text.strip().replace("\n", " ").replace("\r", " ")


def _divide(a: float, b: float) -> float:
    return a / b if b else 0.0


def _remainder(a: float, b: float) -> float:
    return a % b if b else 0.0


_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divide,
    ast.Mod: _remainder,
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# Only what gives the same digits on every platform.
_OF_ONE_NUMBER: dict[str, Callable[[float], float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "abs": abs,
    "sqrt": lambda number: math.sqrt(max(0, number)),
}
_OF_SEVERAL: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max}
MATH_FUNCTIONS = (*_OF_SEVERAL, *_OF_ONE_NUMBER)

_FIXES = {
    (Kind.NUMBER, Kind.FLAG): "compare it, as in '... > 0'",
    (Kind.FLAG, Kind.NUMBER): "write '1 if ... else 0'",
    (Kind.NUMBER, Kind.TEXT): "write a text in 'quotes'",
    (Kind.TEXT, Kind.FLAG): "remove the quotes around it, or compare it",
    (Kind.THING, Kind.NUMBER): "add what you want of it, such as '.health'",
    (Kind.THING, Kind.FLAG): "add what you want of it, such as '.boss'",
}
_SYNTAX_FIX = "check its brackets, quotes and signs, and compare with =="
_SLIPS = (
    ("&&", "write 'and' in place of &&"),
    (r"\|\|", "write 'or' in place of ||"),
    ("!(?!=)", "write 'not' in place of !"),
    (r"%\s*($|[-+*/)])", "write a share as 0.25, not as 25%"),
    (r"\b(AND|OR|NOT)\b", "write 'and', 'or' and 'not' in small letters"),
    ("[\u2018\u2019\u201c\u201d]", "write straight quotes, as in 'this'"),
    ("<>|=<|=>|[\u2260\u2264\u2265]", "compare with == != < <= > >="),
    (r"\?", "write 'A if CONDITION else B'"),
    (r"^[\d.]+ ?[a-z]+$", "write only the number"),
)
_KNOWN = "use + - * / %, comparisons, and, or, not, and 'A if CONDITION else B'"


class _Compiler:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._bytes = text.encode()
        self._vocabulary = vocabulary

    def _offset(self, byte: int | None) -> int:
        return len(self._bytes[:byte].decode(errors="ignore"))  # ast counts UTF-8 bytes

    def term(self, node: ast.expr, depth: int) -> Term:
        offset = self._offset(node.col_offset)
        try:
            if depth > MAX_FORMULA_DEPTH:
                raise FormulaError(f"this is nested over {MAX_FORMULA_DEPTH} deep; simplify it")
            term = self._build(node, lambda child: self.term(child, depth + 1))
        except FormulaError as error:
            error.offset = offset if error.offset is None else error.offset
            raise
        run = term.run if term.volatility else constant(term.run(None)).run
        kept = term.volatility, term.choices, term.path, term.conditions
        return Term(term.kind, run, *kept, offset, term.is_switch, term.negated)

    def _build(self, node: ast.expr, part: Callable[[ast.expr], Term]) -> Term:
        match node:
            case ast.Constant(int() | float() | str() as value):
                return constant(value)
            case ast.Name("true" | "false" as word):
                return constant(word == "true")
            case ast.Name(name):
                return self._vocabulary.name(name)
            case ast.Attribute(owner, name):
                return self._attribute(part(owner), name, node)
            case ast.Call(ast.Name(name), arguments, []):
                terms = [part(each) for each in arguments]
                is_math = name in MATH_FUNCTIONS
                return _math(name, terms) if is_math else self._vocabulary.call(name, terms)
            case ast.UnaryOp(ast.Not(), operand):
                flag = require(term := part(operand), Kind.FLAG)
                return Term(Kind.FLAG, lambda c: not flag(c), term.volatility, negated=term)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                apply = operator.sub if isinstance(sign, ast.USub) else operator.add
                return _arithmetic(apply, constant(0), part(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return _arithmetic(_ARITHMETIC[type(sign)], part(left), part(right))
            case ast.BoolOp(word, operands):
                return _logic(isinstance(word, ast.And), [part(each) for each in operands])
            case ast.Compare(first, signs, rest) if all(type(s) in _COMPARISONS for s in signs):
                pairs = zip(signs, pairwise(map(part, [first, *rest])), strict=True)
                return _logic(True, [_comparison(sign, *sides) for sign, sides in pairs])
            case ast.IfExp(test, body, otherwise):
                return _choice(part(test), part(body), part(otherwise))
        raise FormulaError(f"a formula can't hold this; {_instead_of(node)}")

    def _attribute(self, owner: Term, name: str, node: ast.expr) -> Term:
        if owner.kind is not Kind.THING:
            raise FormulaError(f"{owner.kind.value} has no '.{name}'; remove it")
        try:
            return self._vocabulary.attribute(owner, name)
        except FormulaError as error:
            error.offset = max(0, self._offset(node.end_col_offset) - len(name))
            raise


def _instead_of(node: ast.expr) -> str:
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()]):
            return "compare with each, as in a == 'x' or a == 'y'"
        case ast.Compare(ops=[ast.Is() | ast.IsNot()]):
            return "compare with == or !="
        case ast.BinOp(op=ast.Pow() | ast.BitXor()):
            return "for a power, write a * a"
        case ast.BinOp(op=ast.FloorDiv()):
            return "write floor(a / b)"
        case ast.Call(ast.Attribute(ast.Name(owner), name), arguments):
            return f"write {name}({owner}{', ...' if arguments else ''})"
        case ast.Tuple():
            return "write a number without a comma, as 1000 or 1.5"
    return _KNOWN


def _highest(terms: Sequence[Term]) -> int:
    return max(term.volatility for term in terms)


def _arithmetic(apply: Callable[[float, float], float], left: Term, right: Term) -> Term:
    a, b = require(left, Kind.NUMBER), require(right, Kind.NUMBER)
    fixed = None if right.volatility else b(None)  # spares a call in most formulas

    def run(context: Any) -> float:
        result = apply(a(context), b(context) if fixed is None else fixed)
        return result if _LOWEST <= result <= LARGEST else bounded(result)

    return Term(Kind.NUMBER, run, _highest([left, right]))


def _math(name: str, terms: Sequence[Term]) -> Term:
    runs = [require(term, Kind.NUMBER) for term in terms]
    if name in _OF_SEVERAL:
        if len(runs) < 2:
            raise FormulaError(f"{name} takes two numbers or more; write {name}(a, b)")
        pick = _OF_SEVERAL[name]
        return Term(Kind.NUMBER, lambda c: pick([run(c) for run in runs]), _highest(terms))
    if len(runs) != 1:
        raise FormulaError(f"{name} takes one number; write {name}(a)")
    apply, (run,) = _OF_ONE_NUMBER[name], runs
    return Term(Kind.NUMBER, lambda context: float(apply(run(context))), _highest(terms))


def _logic(is_and: bool, terms: Sequence[Term]) -> Term:
    first, *rest = [require(term, Kind.FLAG) for term in terms]
    if not rest:
        return Term(Kind.FLAG, first, terms[0].volatility) if terms[0].is_switch else terms[0]
    second = _logic(is_and, terms[1:]).run
    if is_and:
        return Term(
            Kind.FLAG, lambda c: first(c) and second(c), _highest(terms), conditions=tuple(terms)
        )
    return Term(Kind.FLAG, lambda c: first(c) or second(c), _highest(terms))


def _comparison(sign: ast.cmpop, left: Term, right: Term) -> Term:
    left, right = _as_choice(left, right), _as_choice(right, left)
    is_order = not isinstance(sign, ast.Eq | ast.NotEq)
    kind = Kind.NUMBER if is_order else left.kind
    compare, a, b = _COMPARISONS[type(sign)], require(left, kind), require(right, kind)
    if not right.volatility:
        fixed = b(None)
        return Term(Kind.FLAG, lambda c: compare(a(c), fixed), left.volatility)
    return Term(Kind.FLAG, lambda c: compare(a(c), b(c)), _highest([left, right]))


def _as_choice(term: Term, other: Term) -> Term:
    """Catches a mistyped id, which would otherwise just never be equal."""
    if other.choices is None or term.kind is not Kind.TEXT or term.volatility:
        return term
    if (text := term.run(None)) not in other.choices:
        raise FormulaError(f"it is never '{text}'; {suggest(text, other.choices)}", term.offset)
    value = other.choices[text]
    return Term(other.kind, lambda _: value, offset=term.offset)


def _choice(test: Term, body: Term, otherwise: Term) -> Term:
    holds, first, second = require(test, Kind.FLAG), body.run, require(otherwise, body.kind)
    volatility = _highest([test, body, otherwise])
    return Term(body.kind, lambda c: first(c) if holds(c) else second(c), volatility)
