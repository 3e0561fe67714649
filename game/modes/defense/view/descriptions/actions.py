"""Actions in words. Only the texts know each action, so a new one needs no code here.

`ability.action.NAME` is its text, and its placeholders are the action's fields. A text under
`ability.variant.NAME` replaces it in one case, and one under `ability.detail.NAME` adds a field
that is not at its default. One under `ability.detail_in.TRIGGER.NAME` is added in that trigger.
"""

import ast
from collections.abc import Sequence
from functools import cache
from math import fsum
from typing import Any, get_type_hints

from game.modes.defense.sim.abilities import fields
from game.modes.defense.sim.abilities.actions.action import Action
from game.modes.defense.sim.abilities.actions.marks import GiveBuff
from game.modes.defense.sim.abilities.actions.steps import Option, Step
from game.modes.defense.sim.abilities.vocabulary import DAMAGE_TYPES
from game.modes.defense.view.descriptions.draft import Draft, Gift
from game.modes.defense.view.descriptions.folding import magnitude, number_of, scaled
from game.modes.defense.view.descriptions.formulas import clause, measure, phrase
from game.modes.defense.view.descriptions.phrases import percent
from game.modes.defense.view.descriptions.recipients import is_crowd, recipient

_UNITS = {
    "seconds": "seconds",
    "stacks": "stacks",
    **dict.fromkeys(("radius", "tiles", "width"), "tiles"),
    **dict.fromkeys(("share", "health"), "share"),
}
"""What a field of this name is measured in."""
_TYPES: list[tuple[Any, str]] = [
    (fields.Amount, "formula"),
    (fields.AbilityId, "abilities"),
    (fields.BuffId, "buffs"),
    (fields.UnitId, "units"),
    (fields.EnemyId, "enemies"),
    (fields.DamageType, "damage types"),
    (fields.EffectId, "effects"),
    (fields.Condition, "flag"),
    (bool, "flag"),
]


def steps(draft: Draft, written: Sequence[Step]) -> str:
    parts = [
        _one_of(draft, step.action)
        if isinstance(step.action, list)
        else _action(draft, step.name, step.action)
        for step in written
    ]
    return draft.phrases.joined("ability.then", parts)


def _nested(draft: Draft, written: Sequence[Step]) -> str:
    words = steps(draft, written)
    is_several = sum(bool(draft.phrases.texts.template(_key(step.name))) for step in written) > 1
    return f"({words})" if words and is_several else words


def _key(name: str) -> str:
    return f"ability.action.{name}"


def _one_of(draft: Draft, options: Sequence[Option]) -> str:
    weights = [draft.fold(option.weight) for option in options]
    numbers = [number for weight in weights if (number := number_of(weight)) is not None]
    total, parts = fsum(numbers) if len(numbers) == len(weights) else 0, []
    for option, weight in zip(options, weights, strict=True):
        if (number := number_of(weight)) == 0:
            continue
        does = _nested(draft, option.do) or draft.say("ability.step.nothing")
        if total and number:
            parts.append(draft.say("ability.step.option", do=does, chance=percent(number / total)))
        else:
            parts.append(draft.say("ability.step.weighted", do=does, weight=phrase(draft, weight)))
    listed = draft.phrases.joined("ability.step.or", parts)
    return listed and draft.say(_key("one_of"), options=listed)


def _action(draft: Draft, name: str, action: Action) -> str:
    is_silent = not draft.phrases.texts.template(_key(name))
    if is_silent or (action.if_ is not None and number_of(draft.fold(action.if_)) == 0):
        return ""
    who, role, topic, earlier = "", "self", draft.topic, len(draft.probes)
    if action.needs_recipient or action.to:
        who, role = recipient(draft, action.to or draft.recipient)
    if action.needs_recipient and action.to is None:
        draft.recipient = role  # the rule's own search is spelt out only once
    if not action.needs_recipient and not is_crowd(action.to):
        draft.topic = topic  # its text doesn't name the recipient
    with draft.calling(other=role):
        words = draft.with_present(_sentence(draft, name, action, who, role), earlier)
        if words and not action.needs_recipient and is_crowd(action.to):
            words = draft.say("ability.step.for_each", action=words, to=who)
        wanted = draft.fold(True if action.if_ is None else action.if_)
        if words and number_of(wanted) is None:
            words = draft.say("ability.step.if", action=words, condition=clause(draft, wanted))
    return words


def _sentence(draft: Draft, name: str, action: Action, who: str, role: str) -> str:
    phrases, kinds = draft.phrases, _kinds_of(type(action))
    formulas = {
        field: draft.fold(value)
        for field, kind in kinds.items()
        if kind in ("formula", "flag") and (value := getattr(action, field)) is not None
    }
    changed = [field for field in kinds if _is_changed(action, field, formulas.get(field))]
    cases = [*_shorten(draft, name, action, formulas), *changed]
    cases = [*(f"self_{case}" for case in cases), "self", *cases] if role == "self" else cases
    key = phrases.first(*(f"ability.variant.{name}.{case}" for case in cases), _key(name))
    values: dict[str, str] = {}
    for field in sorted(kinds, key=lambda field: kinds[field] == "flag"):  # as a sentence has them
        if field != "do":
            values[field] = _value(draft, action, field, formulas.get(field))
        elif not values.setdefault(field, _block(draft, action, role)):
            return ""
    if isinstance(action, GiveBuff):
        if any(
            number_of(formulas[each]) == 0 for each in ("seconds", "stacks") if each in formulas
        ):
            return ""
        _note_gift(draft, action, formulas)
        if number_of(formulas["strength"]) is not None:  # the buff's own line shows what it does
            changed = [field for field in changed if field != "strength"]
    near = "" if role == "self" else draft.say("ability.step.near", to=who)
    whose = "" if role == "self" else draft.say("ability.step.of", to=who)
    words = draft.say(key, **values, to=who, near=near, of=whose)
    for field in changed:
        if (detail := f"ability.detail.{name}.{field}") in phrases.texts:
            words = draft.say(detail, **values, action=words)
    if (detail := f"ability.detail_in.{draft.trigger}.{name}") in phrases.texts:
        words = draft.say(detail, action=words)
    return words


def _block(draft: Draft, action: Action, role: str) -> str:
    """An action's own `do` is for its recipient, which `shoot` and `each` also call `target`."""
    outer, is_aimed = draft.recipient, action.needs_recipient or action.to is not None
    draft.recipient = role if is_aimed else outer
    with draft.calling(**({"target": role} if action.needs_recipient else {})):
        words = _nested(draft, action.do)  # type: ignore[attr-defined]
    draft.recipient = outer if is_aimed else draft.recipient
    return words


def _shorten(draft: Draft, name: str, action: Action, formulas: dict[str, ast.expr]) -> list[str]:
    """Finds a variant for the form of its first formula, and keeps the part that it leaves open."""
    for field, node in list(formulas.items())[:1]:
        for case, rest in _forms(draft, action, node):
            if f"ability.variant.{name}.{case}" in draft.phrases.texts:
                formulas[field] = rest
                return [case]
    return []


def _forms(draft: Draft, action: Action, node: ast.expr) -> list[tuple[str, ast.expr]]:
    (is_negative, size), (factor, rest) = magnitude(node), scaled(node)
    forms = [("negative", size)] if is_negative else []
    match node:
        case ast.Constant(number):
            forms += [("zero", node)] * (number == 0) + [("number", node)]
        case _ if ast.unparse(rest) == "amount":
            forms.append(("multiple", ast.Constant(factor)))
        case ast.BinOp(ast.Name("amount"), ast.Mult(), multiplier):
            forms.append(("multiple", multiplier))
        case ast.Call(ast.Name("min"), [ast.Name("amount"), cap] | [cap, ast.Name("amount")]):
            forms.append(("cap", cap))
        case ast.BinOp(ast.Call(ast.Name("counter"), [ast.Name(role), counter]), ast.Add(), more):
            is_own = getattr(counter, "value", "") == getattr(action, "name", None)
            forms += [("increase", more)] * (is_own and role == draft.role("other"))
    return forms


def _is_changed(action: Action, field: str, formula: ast.expr | None) -> bool:
    default = type(action).model_fields[field].default
    value = formula.value if isinstance(formula, ast.Constant) else getattr(action, field)
    return bool(value != default)


def _value(draft: Draft, action: Action, field: str, formula: ast.expr | None) -> str:
    kind, written = _kinds_of(type(action))[field], getattr(action, field)
    if formula is not None and field == "tier":
        return _tier(draft, formula)
    if formula is not None:
        unit = _UNITS.get(field, "number")
        return clause(draft, formula) if kind == "flag" else measure(draft, formula, unit)
    if not isinstance(written, str):
        return ""
    if kind == "text":
        return draft.say("ability.quoted", word=written)
    word = _word(draft, written)
    if isinstance(word, ast.Constant):
        return draft.phrases.name(str(word.value), kind)
    return f"({phrase(draft, word)})"


def _tier(draft: Draft, formula: ast.expr) -> str:
    """By its name, unless it changes in play."""
    if (number := number_of(formula)) is None:
        return f"({phrase(draft, formula)})"
    tiers = list(draft.phrases.tables.tiers)
    return draft.phrases.name(tiers[max(1, min(len(tiers), int(number))) - 1], "tiers")


def _word(draft: Draft, written: str) -> ast.expr:
    """An id, a param that holds one, or a formula such as `target.id`."""
    tables, is_param = draft.phrases.tables, isinstance(draft.values.get(written), ast.Constant)
    rows = (
        tables.units,
        tables.enemies,
        tables.buffs,
        tables.abilities,
        tables.effects,
        DAMAGE_TYPES,
    )
    is_formula = is_param or not any(written in ids for ids in rows)
    return draft.fold(written) if is_formula else ast.Constant(written)


def _note_gift(draft: Draft, action: GiveBuff, formulas: dict[str, ast.expr]) -> None:
    if isinstance(buff := _word(draft, action.id), ast.Constant):
        duration = number_of(formulas.get("seconds", ast.Constant(0)))
        draft.gifts.append(Gift(str(buff.value), number_of(formulas["strength"]), duration))


@cache
def _kinds_of(action: type[Action]) -> dict[str, str]:
    """What each of its own fields holds. `into` names a unit or an enemy."""
    hints = get_type_hints(action, include_extras=True)
    return {
        name: next(
            (kind for each, kind in _TYPES if hints[name] in (each, each | None)),
            "kinds" if name == "into" else "text",
        )
        for name in action.model_fields
        if name not in Action.model_fields
    }
