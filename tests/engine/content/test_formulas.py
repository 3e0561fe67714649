import pytest

from game.engine.content.formulas import LARGEST, FormulaError, Kind, Term, compile_formula


class OneName:
    """`x` is the context itself, so nothing that names it is worked out in advance."""

    def name(self, name):
        if name not in ("x", "값"):
            raise FormulaError(f"there is no '{name}'")
        return Term(Kind.NUMBER, lambda x: x, volatility=1)

    def call(self, name, arguments):
        raise FormulaError(f"there is no function '{name}'")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + x * 3 - -2", 9),
        ("7 / x + 7 % x", 4.5),
        ("min(x, 5, 1) + max(x, 0) + floor(-x / 4) + ceil(x / 4)", 3),
        ("round(x + 0.5) + abs(-x) + sqrt(x * 8)", 9),
        ("1 < x <= 2 and not x == 3", True),
        ("x > 5 or false", False),
        ("10 if x != 2 else 20", 20),
        (" x +\n 1 ", 3),
        ("x / 0 + x % 0 + sqrt(-x)", 0),
        ("1e99 * 1e99 * x", LARGEST),
        ("-x / 1e-320", -LARGEST),
        ("1e999 - 1e999 + x", 2),
        ("9" * 290, LARGEST),
    ],
)
def test_a_formula_is_worked_out(formula, value):
    assert compile_formula(formula, OneName()).run(2.0) == value


@pytest.mark.parametrize(
    ("formula", "message", "offset"),
    [
        ("값 + 값 + y", "there is no 'y'", 8),
        ("1 + (x > 1)", "must be a number; write '1 if", 5),
        ("not x", "must be true or false; compare it", 4),
        ("x < 'a'", "this is a text, and must be a number", 4),
        ("1 if x > 1 else 'a'", "must be a number", 16),
        ("x ** 2", "can't hold this; for a power, write a * a", 0),
        ("x // 2", "write floor(a / b)", 0),
        ("x in [1, 2]", "compare with each", 0),
        ("x is x", "compare with == or !=", 0),
        ("x.has_tag('a')", "write has_tag(x, ...)", 0),
        ("x < 1,000", "without a comma", 0),
        ("x > 1 AND x < 3", "in small letters", 6),
        ("x == \u2018a\u2019", "write straight quotes", 5),
        ("x \u2264 3", "compare with == != <", 2),
        ("x ? 1 : 2", "write 'A if CONDITION else B'", 2),
        ("1s", "write only the number", 0),
        ("x.real", "a number has no '.real'", 0),
        ("[x for x in 'ab']", "can't hold this", 0),
        ("open('file')", "there is no function 'open'", 0),
        ("min(x)", "two numbers or more", 0),
        ("x > 1 && x < 3", "write 'and'", 7),
        ("x * 25%", "write a share as 0.25", 0),
        ("1if x else 2", "can't be read", 0),
        ("x\0", "can't be read", 0),
        ("-" * 20 + "x", "nested over 20 deep", 20),
        ("x" + " + x" * 100, "at most 300 letters", None),
    ],
)
def test_anything_else_is_refused_at_its_place(formula, message, offset):
    with pytest.raises(FormulaError) as error:
        compile_formula(formula, OneName())
    assert message in str(error.value) and error.value.offset == offset
