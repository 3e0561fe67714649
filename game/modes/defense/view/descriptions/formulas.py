"""A folded formula in words: a number as a phrase, and a condition as a clause."""

import ast
from functools import partial

from game.engine.content.formulas import MATH_FUNCTIONS, Kind
from game.modes.defense.sim.abilities.vocabulary import (
    ATTRIBUTES,
    FUNCTIONS,
    LOCAL_WORDS,
    WORDS,
    Word,
)
from game.modes.defense.sim.stats import STATS
from game.modes.defense.view.descriptions.draft import Draft, Mention
from game.modes.defense.view.descriptions.folding import number_of, scaled, times
from game.modes.defense.view.descriptions.phrases import FACTORS, SHARES, percent, plain

_WORDS = WORDS | LOCAL_WORDS
_SIGNS = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times", ast.Div: "over", ast.Mod: "rest"}
_COMPARISONS = {
    ast.Lt: ("below", "at_least"),
    ast.LtE: ("at_most", "above"),
    ast.Gt: ("above", "at_most"),
    ast.GtE: ("at_least", "below"),
    ast.Eq: ("equal", "unequal"),
    ast.NotEq: ("unequal", "equal"),
}
"""Each with its opposite."""
_MIRRORED = {"below": "above", "above": "below", "at_most": "at_least", "at_least": "at_most"}
_ANY = {("above", 0), ("at_least", 1), ("unequal", 0)}
_NONE = {("equal", 0), ("below", 1), ("at_most", 0)}
_OF_ONE = "floor", "ceil", "round", "abs", "sqrt"
"""The argument of these is never shown as a percentage, which would round differently."""
_TABLES = {"buff": "buffs", "ability": "abilities"}


def phrase(draft: Draft, node: ast.expr, as_share: bool = False) -> str:
    say = draft.say
    match node:
        case _ if _is_condition(node):
            return say("ability.formula.whether", condition=clause(draft, node))
        case ast.Constant(int() | float() as number):
            return percent(number) if as_share else plain(number)
        case ast.Constant(text):
            return str(text)
        case ast.Name(name) if _is_someone(node):
            return draft.mention(name).who
        case ast.Name(name):
            own = f"ability.word_in.{draft.trigger}.{name}"
            return say(draft.phrases.first(own, f"ability.word.{name}"))
        case ast.Attribute(owner, name):
            what = say(f"ability.stat.{name}" if name in STATS else f"ability.attribute.{name}")
            return say("ability.formula.of", whose=_someone(draft, owner).whose, what=what)
        case ast.Call(ast.Name(name), arguments) if name in MATH_FUNCTIONS:
            parts = [operand(draft, each, as_share and name not in _OF_ONE) for each in arguments]
            first = draft.phrases.joined("ability.list", parts[:-1] or parts)
            return say(f"ability.math.{name}", first=first, last=parts[-1])
        case ast.Call(ast.Name(name)):
            return say(f"ability.function.{name}", **_arguments(draft, node))
        case ast.IfExp(test, body, otherwise):
            condition = clause(draft, test)
            first, second = (operand(draft, each, as_share) for each in (body, otherwise))
            return say("ability.formula.either", condition=condition, first=first, second=second)
    return _arithmetic(draft, node, as_share)


def operand(draft: Draft, node: ast.expr, as_share: bool = False) -> str:
    """In brackets, if it has parts that its neighbours could be taken to belong to."""
    words = phrase(draft, node, as_share)
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mod)
    return f"({words})" if is_sum or isinstance(node, ast.IfExp) or _is_math(node) else words


def measure(draft: Draft, node: ast.expr, unit: str) -> str:
    """`unit` is `share`, `number`, or a key under `ability.measure`. It watches the value."""

    def with_unit(words: str) -> str:
        singular = [f"ability.measure.one_{unit}"] if words == "1" else []
        return draft.say(draft.phrases.first(*singular, f"ability.measure.{unit}"), number=words)

    if unit in ("share", "number"):
        draft.watch(node, percent if unit == "share" else plain)
        return phrase(draft, node, unit == "share")
    draft.watch(node, lambda value: with_unit(plain(value)))
    words = phrase(draft, node)
    return with_unit(words if isinstance(node, ast.Constant) else f"({words})")


def counted(draft: Draft, node: ast.expr) -> str | None:
    """One of the things that it counts, as in "for each wave". None if it is no count."""
    if not (key := _counted_key(draft, node)):
        return None
    return draft.say(key, **(_arguments(draft, node) if isinstance(node, ast.Call) else {}))


def _counted_key(draft: Draft, node: ast.expr) -> str | None:
    name = node.func if isinstance(node, ast.Call) else node
    key = f"ability.each.{name.id}" if isinstance(name, ast.Name) else ""
    return key if key in draft.phrases.texts else None


def _arithmetic(draft: Draft, node: ast.expr, as_share: bool) -> str:
    factor, rest = scaled(node)
    is_division = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div) and node.left is rest
    if isinstance(rest, ast.BinOp) and isinstance(rest.op, ast.Mult):
        for count, other in (rest.left, rest.right), (rest.right, rest.left):
            if _counted_key(draft, count) and not _counted_key(draft, other):
                amount = operand(draft, times(factor, other), as_share)
                return draft.say("ability.formula.each", amount=amount, each=counted(draft, count))
    if rest is not node and (as_share or not is_division):
        whole = operand(draft, rest, _is_share(rest))
        if factor == -1:
            return f"-{whole}"
        if 0 < factor < 1 and not as_share and not _is_share(rest):
            return draft.say("ability.formula.share", share=percent(factor), whole=whole)
        left = percent(factor) if as_share and not _is_share(rest) else plain(factor)
        return draft.say("ability.formula.times", left=left, right=whole)
    assert isinstance(node, ast.BinOp)
    sign = _SIGNS[type(node.op)]
    is_sum = sign in ("plus", "minus")
    as_share = is_sum and (as_share or _is_share(node))
    is_chain = is_sum and isinstance(node.left, ast.BinOp) and type(node.left.op) is not ast.Mod
    left = (phrase if is_chain else operand)(draft, node.left, as_share)
    if sign in ("over", "rest") and isinstance(node.right, ast.BinOp):
        right = f"({phrase(draft, node.right)})"
    else:
        right = operand(draft, node.right, as_share)
    return draft.say(f"ability.formula.{sign}", left=left, right=right)


def _arguments(draft: Draft, call: ast.Call) -> dict[str, str]:
    """By their names in the function's usage. A second someone is `other`."""
    assert isinstance(call.func, ast.Name)
    values = {"tag": "", "around": ""}
    for usage, node in zip(FUNCTIONS[call.func.id].usage.split(", "), call.args, strict=False):
        name = usage.strip("[']")
        if name == "someone" and "who" in values:
            values["other"] = _someone(draft, node).who
        elif name == "someone":
            is_implied = isinstance(node, ast.Name) and node.id == draft.topic
            values |= _someone(draft, node)._asdict()
            if not is_implied:
                values["around"] = draft.say("ability.search.around", who=values["who"])
        elif name == "tiles":
            values[name] = measure(draft, node, "tiles")
        elif not isinstance(node, ast.Constant):
            values[name] = phrase(draft, node)
        elif name in ("stat", "upgrade"):
            values[name] = draft.say(f"ability.{name}.{node.value!s}")
        elif name in _TABLES:
            values[name] = draft.phrases.name(str(node.value), _TABLES[name])
        else:
            values[name] = draft.say("ability.quoted", word=node.value)
    return values


def _someone(draft: Draft, node: ast.expr) -> Mention:
    if isinstance(node, ast.Name):
        return draft.mention(node.id)
    draft.is_relative = False
    return draft.mention_as(operand(draft, node))


def clause(draft: Draft, node: ast.expr, holds: bool = True, about: str | None = None) -> str:
    """With `about`, it follows the noun of that role, as in "that is wounded"."""
    match node:
        case ast.UnaryOp(ast.Not(), inner):
            return clause(draft, inner, not holds, about)
        case ast.Compare(left, [sign], [ast.Constant(bool(flag))]):
            return clause(draft, left, holds == (flag == isinstance(sign, ast.Eq)), about)
        case ast.BoolOp(word, parts):
            is_all = isinstance(word, ast.And) == holds
            clauses = [_part(draft, part, holds, about, is_all) for part in parts]
            return draft.phrases.joined("ability.all" if is_all else "ability.any", clauses)
        case ast.IfExp(test, body, otherwise):
            cases = [test, body], [ast.UnaryOp(ast.Not(), test), otherwise]
            either = ast.BoolOp(ast.Or(), [ast.BoolOp(ast.And(), case) for case in cases])
            return clause(draft, either, holds, about)
    if about is None:
        return _statement(draft, node, holds)
    draft.is_relative = is_relative = _subject_of(node) == about
    words = _statement(draft, node, holds)
    return words if is_relative else draft.say("ability.search.where", condition=words)


def _part(draft: Draft, node: ast.expr, holds: bool, about: str | None, in_all: bool) -> str:
    """An `or` within an `and` is marked, since `and` binds first."""
    words = clause(draft, node, holds, about)
    while isinstance(node, ast.UnaryOp):
        node, holds = node.operand, not holds
    is_any = isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or) == holds
    is_marked = in_all and (is_any or isinstance(node, ast.IfExp))
    return draft.say("ability.grouped", condition=words) if is_marked else words


def _subject_of(node: ast.expr) -> str | None:
    """The role that a statement starts with."""
    match node.left if isinstance(node, ast.Compare) else node:
        case ast.Name(role) | ast.Attribute(ast.Name(role)):
            return role
        case ast.Call(ast.Name(name), [ast.Name(role), *rest]):
            is_about_it = rest and FUNCTIONS.get(name) and FUNCTIONS[name].usage.endswith("'")
            return role if is_about_it else None
    return None


def _statement(draft: Draft, node: ast.expr, holds: bool) -> str:
    form = "is" if holds else "is_not"
    match node:
        case ast.Attribute(owner, name):
            return draft.say(f"ability.{form}.{name}", subject=_someone(draft, owner).subject)
        case ast.Call(ast.Name(name)):
            return draft.say(f"ability.{form}.{name}", **_arguments(draft, node))
        case ast.Compare(left, [sign], [right]):
            comparison = _COMPARISONS[type(sign)][not holds]
            if isinstance(left, ast.Constant):
                left, right, comparison = right, left, _MIRRORED.get(comparison, comparison)
            return _comparison(draft, left, comparison, right)
    is_true = isinstance(node, ast.Constant) and bool(node.value) == holds
    return draft.say("ability.formula.always" if is_true else "ability.formula.never")


def _comparison(draft: Draft, left: ast.expr, comparison: str, right: ast.expr) -> str:
    test = comparison, number_of(right)
    if isinstance(left, ast.Call) and isinstance(left.func, ast.Name) and test in _ANY | _NONE:
        form = "is" if test in _ANY else "is_not"
        if (key := f"ability.{form}.{left.func.id}") in draft.phrases.texts:
            return draft.say(key, **_arguments(draft, left))
    if _is_someone(left):
        subject, form = _someone(draft, left).subject, "is" if comparison == "equal" else "is_not"
        return draft.say(f"ability.{form}.someone", subject=subject, who=phrase(draft, right))
    words = partial(phrase, draft, as_share=_is_share(left))
    first, word = words(left), _word_of(left)
    if isinstance(right, ast.Constant) and isinstance(right.value, str):
        second = draft.phrases.name(right.value, word.choices if word else None)
    else:
        second = words(right)
    return draft.say(f"ability.compare.{comparison}", left=first, right=second)


def _word_of(node: ast.expr) -> Word | None:
    if isinstance(node, ast.Attribute):
        return ATTRIBUTES.get(node.attr)
    return _WORDS.get(node.id) if isinstance(node, ast.Name) else None


def _is_someone(node: ast.expr) -> bool:
    """A name that is no word of the language is a role that a search has found."""
    return isinstance(node, ast.Name) and (not (word := _word_of(node)) or word.kind is Kind.THING)


def _is_math(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in MATH_FUNCTIONS


def _is_condition(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
        case ast.Call(ast.Name(name)):
            return name in FUNCTIONS and FUNCTIONS[name].kind is Kind.FLAG
        case ast.Attribute(_, name):
            return ATTRIBUTES[name].kind is Kind.FLAG if name in ATTRIBUTES else STATS[name].is_flag
    return False


def _is_share(node: ast.expr) -> bool:
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name in SHARES | FACTORS
        case ast.Call(ast.Name("base"), [_, ast.Constant(name)]):
            return name in SHARES | FACTORS
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return _is_share(left) or _is_share(right)
        case ast.BinOp(_, ast.Div(), ast.Attribute(_, "max_health") | ast.Name("max_wall")):
            return True
    return False
