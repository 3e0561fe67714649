"""Fills a formula's params in, and works out the parts that are then constant."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from game.engine.content.formulas import (
    MATH_FUNCTIONS,
    FormulaError,
    Vocabulary,
    compile_formula,
    parse,
)

Values = Mapping[str, ast.expr]
"""What stands in for a name: a param's value, or another role."""


def fold(written: float | bool | str, values: Values, vocabulary: Vocabulary) -> ast.expr:
    if not isinstance(written, str):
        return ast.Constant(written)
    # A transformer changes a tree in place, and the compiler shares this one.
    folded: ast.expr = _Folder(values, vocabulary).visit(deepcopy(parse(written)))
    return folded


def number_of(node: ast.expr) -> float | None:
    is_number = isinstance(node, ast.Constant) and isinstance(node.value, int | float)
    return float(node.value) if is_number else None  # type: ignore[attr-defined]


def scaled(node: ast.expr) -> tuple[float, ast.expr]:
    """Takes `2 * x`, `x / 2` and `-x` apart, into a factor and the rest."""
    match node:
        case ast.UnaryOp(ast.USub(), rest):
            factor = -1.0
        case ast.BinOp(ast.Constant(int() | float() as factor), ast.Mult(), rest):
            pass
        case ast.BinOp(rest, ast.Div(), ast.Constant(int() | float() as divisor)) if divisor:
            factor = 1 / divisor
        case _:
            return 1.0, node
    inner, rest = scaled(rest)
    return factor * inner, rest


def times(factor: float, node: ast.expr) -> ast.expr:
    return node if factor == 1 else ast.BinOp(ast.Constant(factor), ast.Mult(), node)


def magnitude(node: ast.expr) -> tuple[bool, ast.expr]:
    """Whether it is written as a negative, and the same without the sign."""
    if (number := number_of(node)) is not None:
        return number < 0, ast.Constant(abs(number))
    factor, rest = scaled(node)
    return (True, times(-factor, rest)) if factor < 0 else (False, node)


class _Folder(ast.NodeTransformer):
    def __init__(self, values: Values, vocabulary: Vocabulary) -> None:
        self._values = {**values, "true": ast.Constant(True), "false": ast.Constant(False)}
        self._vocabulary = vocabulary

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._values.get(node.id, node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        node.args = [self.visit(each) for each in node.args]  # a param may be called `min`
        is_math = isinstance(node.func, ast.Name) and node.func.id in MATH_FUNCTIONS
        return self._worked_out(node, node.args) if is_math else node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        is_plus = isinstance(node.op, ast.UAdd)
        return node.operand if is_plus else self._worked_out(node, [node.operand])

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        """`a < b < c` becomes two comparisons."""
        sides = [self.visit(each) for each in (node.left, *node.comparators)]
        pairs = zip(sides, node.ops, sides[1:], strict=False)
        parts = [self._worked_out(ast.Compare(a, [sign], [b]), [a, b]) for a, sign, b in pairs]
        return _logic(ast.And(), parts)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        return _logic(node.op, [self.visit(each) for each in node.values])

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        left, right = number_of(node.left), number_of(node.right)
        match node.op:
            case _ if left is not None and right is not None:
                return self._worked_out(node, [])
            case ast.Mult() if left == 0 or right == 0:
                return ast.Constant(0)
            case ast.Mult() if (factor := left or right) is not None:
                inner, rest = scaled(node.right if left else node.left)
                return times(factor * inner, rest)
            case ast.Mult():
                (a, first), (b, second) = scaled(node.left), scaled(node.right)
                return times(a * b, ast.BinOp(first, ast.Mult(), second))
            case ast.Add() if left == 0:
                return node.right
            case ast.Add() | ast.Sub() if right == 0:
                return node.left
        return node

    def _worked_out(self, node: ast.expr, parts: list[ast.expr]) -> ast.expr:
        """The game's own compiler does the sum, so the words agree with the rules."""
        if all(isinstance(part, ast.Constant) for part in parts):
            with suppress(FormulaError):  # with its params filled in, it may be too long
                return ast.Constant(compile_formula(ast.unparse(node), self._vocabulary).run(None))
        return node


def _logic(word: ast.boolop, parts: list[ast.expr]) -> ast.expr:
    decides = isinstance(word, ast.Or)
    if any(isinstance(part, ast.Constant) and part.value == decides for part in parts):
        return ast.Constant(decides)
    parts = [part for part in parts if not isinstance(part, ast.Constant)]
    return ast.BoolOp(word, parts) if len(parts) > 1 else [*parts, ast.Constant(not decides)][0]
