"""Says which part of a condition is false, and what the names in that part stand for."""

import ast
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from game.engine.content.formulas import MATH_FUNCTIONS, Kind, Term, one_line, parse


class Failure(NamedTuple):
    formula: str
    part: str
    """The first part of an `and` that is false, or else the whole formula."""
    values: dict[str, float | bool | str]


class _Part(NamedTuple):
    text: str
    term: Term
    names: dict[str, Term]


class Explainer:
    """It compiles the parts only when it is first asked, which most games never do."""

    def __init__(self, formula: str, compile_part: Callable[[str], Term]) -> None:
        self._formula = one_line(formula)
        self._compile = compile_part

    @cached_property
    def _parts(self) -> list[_Part]:
        parts = []
        for node in _conditions(parse(self._formula)):
            terms = {text: self._compile(text) for text in map(self._written, _names(node))}
            names = {text: term for text, term in terms.items() if term.kind is not Kind.THING}
            parts.append(_Part(text := self._written(node), self._compile(text), names))
        return parts

    def _written(self, node: ast.expr) -> str:
        return ast.get_source_segment(self._formula, node) or ""

    def names(self, word: str) -> bool:
        nodes = ast.walk(parse(self._formula))
        return any(isinstance(node, ast.Name) and node.id == word for node in nodes)

    def bare_failure(self) -> Failure:
        """For a formula that mustn't be worked out a second time."""
        return Failure(self._formula, self._formula, {})

    def failure(self, context: Any) -> Failure | None:
        for text, term, names in self._parts:
            if not term.run(context):
                values = {name: each.run(context) for name, each in names.items()}
                return Failure(self._formula, text, values)
        return None


def _conditions(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
        for operand in node.values:
            yield from _conditions(operand)
    else:
        yield node


def _names(node: ast.AST) -> Iterator[ast.expr]:
    """Names, attributes and the game's own functions, from left to right."""
    match node:
        case ast.Name("true" | "false"):
            pass
        case ast.Call(ast.Name(name), arguments) if name in MATH_FUNCTIONS:
            for argument in arguments:
                yield from _names(argument)
        case ast.Name() | ast.Attribute() | ast.Call():
            yield node
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _names(child)
