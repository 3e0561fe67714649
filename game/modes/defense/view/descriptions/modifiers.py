"""A modifier as one sentence, such as "+10% damage for each stack, up to 5"."""

import ast
from collections.abc import Callable

from game.modes.defense.sim.abilities.grammar import ModifierRow
from game.modes.defense.sim.stats import PLAYER, STATS
from game.modes.defense.view.descriptions.draft import Draft
from game.modes.defense.view.descriptions.folding import magnitude, number_of, scaled
from game.modes.defense.view.descriptions.formulas import clause, counted, measure, operand, phrase
from game.modes.defense.view.descriptions.phrases import FACTORS, SHARES, percent, plain
from game.modes.defense.view.descriptions.recipients import is_crowd, recipient


def modifier_sentence(draft: Draft, modifier: ModifierRow, max_stacks: int) -> str:
    """It is empty for a modifier that changes nothing with these params."""
    say, to = draft.say, modifier.to or "self"
    if "giver" in draft.vocabulary.local:
        draft.values = {**draft.values, "source": ast.Name("giver")}
    who, role = recipient(draft, to)
    with draft.calling(other=role):
        wanted = draft.fold(True if modifier.if_ is None else modifier.if_)
        words = draft.phrases.joined("ability.list", _changes(draft, modifier))
    if not words or number_of(wanted) == 0:
        return ""
    if PLAYER in STATS[modifier.stat].sides:
        words = say("ability.modifier.counted", change=words, to=who) if is_crowd(to) else words
    elif role != "self":
        words = say("ability.modifier.to", change=words, to=who)
    if max_stacks > 1:
        words = say("ability.modifier.stacks", change=words, most=plain(max_stacks))
    if number_of(wanted) is None:
        is_per_hit = any(getattr(node, "id", "") == "target" for node in ast.walk(wanted))
        key = "ability.modifier.if" if is_per_hit else "ability.modifier.while"
        words = say(key, change=words, condition=clause(draft, wanted))
        draft.watch(
            wanted, lambda holds: say("ability.now.active" if holds else "ability.now.idle")
        )
    words = draft.with_present(words)
    return say("ability.modifier.group", change=words) if modifier.group else words


def _changes(draft: Draft, modifier: ModifierRow) -> list[str]:
    name, changes = modifier.stat, []
    stat, is_share = draft.say(f"ability.stat.{name}"), name in SHARES | FACTORS
    base, plus, times = (
        None if value is None else draft.fold(value)
        for value in (modifier.base, modifier.plus, modifier.times)
    )
    if STATS[name].is_flag and (is_on := _switches(base, plus, times)) is not None:
        return [draft.say(f"ability.gains.{name}" if is_on else f"ability.loses.{name}")]
    if base is not None:
        value = measure(draft, base, "share" if is_share else "number")
        changes.append(draft.say("ability.modifier.base", stat=stat, value=value))
    if plus is not None and number_of(plus) != 0:
        changes.append(_addition(draft, name, plus, is_share))
    if times is not None and number_of(times) != 1:
        # "+50% armour" would read as an addition, since armour is itself a percentage.
        if name not in SHARES and (extra := _beyond_one(times)):
            changes.append(_addition(draft, name, extra, as_share=True))
        else:
            draft.watch(
                times, lambda factor: draft.phrases.texts("defense.count", count=plain(factor))
            )
            changes.append(
                draft.say("ability.modifier.times", stat=stat, value=operand(draft, times))
            )
    return changes


def _switches(base: ast.expr | None, plus: ast.expr | None, times: ast.expr | None) -> bool | None:
    """Whether it turns a flag on or off, if its numbers say so."""
    if times is not None and number_of(times) == 0:
        return False
    deciding = plus if plus is not None and number_of(plus) != 0 else base
    number = None if deciding is None else number_of(deciding)
    return None if number is None else number > 0


def _beyond_one(factor: ast.expr) -> ast.expr | None:
    """What a factor adds, as a share. From 2 on, the factor itself says it better."""
    match factor:
        case ast.Constant(int() | float() as number) if 0 < number < 2:
            return ast.Constant(number - 1)
        case ast.BinOp(ast.Constant(1), ast.Add(), extra) | ast.BinOp(
            extra, ast.Add(), ast.Constant(1)
        ):
            return extra
        case ast.BinOp(ast.Constant(1), ast.Sub(), less):
            return ast.UnaryOp(ast.USub(), less)
        case ast.BinOp(ast.BinOp() as first, ast.Add() | ast.Sub() as sign, last):
            return (start := _beyond_one(first)) and ast.BinOp(start, sign, last)
    return None


def _addition(draft: Draft, name: str, node: ast.expr, as_share: bool) -> str:
    show: Callable[[float], str] = percent if as_share else plain
    draft.watch(node, lambda value: f"{'-' if value < 0 else '+'}{show(abs(value))}")
    is_negative, size = magnitude(node)
    sign, (factor, rest) = "-" if is_negative else "+", scaled(size)
    singular = [f"ability.one.{name}"] if number_of(size) == 1 else []
    stat = draft.say(draft.phrases.first(*singular, f"ability.stat.{name}"))
    if each := counted(draft, rest):
        return draft.say("ability.modifier.each", stat=stat, value=sign + show(factor), each=each)
    value = phrase(draft, size, as_share)
    if isinstance(size, ast.Constant):
        return draft.say("ability.modifier.plus", stat=stat, sign=sign, value=value)
    key = "ability.modifier.falls" if is_negative else "ability.modifier.rises"
    return draft.say(key, stat=stat, value=value)
