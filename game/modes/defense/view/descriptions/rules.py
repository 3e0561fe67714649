"""A rule as one sentence: its trigger, its gates, and then its actions."""

import ast

from game.modes.defense.sim.abilities.grammar import RuleRow
from game.modes.defense.sim.abilities.triggers import TRIGGERS, sides_heard, target_sides
from game.modes.defense.sim.stats import ENEMIES, PLAYER, UNITS, Side
from game.modes.defense.view.descriptions.actions import steps
from game.modes.defense.view.descriptions.draft import Draft
from game.modes.defense.view.descriptions.folding import number_of
from game.modes.defense.view.descriptions.formulas import clause, measure, operand

_AIMED = {"point": "here", "unit": "that_units", "enemy": "that_enemies"}


def rule_sentence(draft: Draft, rule: RuleRow, in_buff: bool, in_zone: bool = False) -> str:
    """It is empty for a rule that can never fire, or that only shows something.

    `in_zone` is for the rules of a buff that the terrain has given.
    """
    if any(
        gate is not None and number_of(draft.fold(gate)) == 0 for gate in (rule.if_, rule.chance)
    ):
        return ""
    heard = sides_heard(rule.when, rule.of, draft.side or TRIGGERS[rule.when].subjects[0])
    _assign_roles(draft, rule, heard, in_buff)
    wanted, entry = draft.fold(1 if rule.if_ is None else rule.if_), ""
    if rule.when == "enter":
        entry, wanted = _zone_entry(draft, rule, wanted, heard, in_zone)
    when = [entry or _trigger(draft, rule, heard, in_buff), *_gates(draft, rule, wanted)]
    does = steps(draft, rule.do)
    return does and draft.say(
        "ability.rule", when=draft.phrases.joined("ability.list", when), do=does
    )


def _assign_roles(draft: Draft, rule: RuleRow, heard: tuple[Side, ...], in_buff: bool) -> None:
    trigger, targets, same = TRIGGERS[rule.when], target_sides(rule.when, rule.of), {}
    # In these, the source is the trigger's subject, and the target is someone else.
    is_deed = bool(trigger.target) and "source" in trigger.words
    if rule.aim:
        draft.titles["target"] = _AIMED[rule.aim]
    elif is_deed:
        draft.titles["target"] = "target" if trigger.target == ENEMIES else "made"
    elif rule.when == "enter":
        draft.titles["target"] = (
            "that_enemies" if (heard or (draft.side,))[0] == UNITS else "target"
        )
    elif targets and heard:
        draft.titles["target"], draft.topic = f"that_{targets[0]}", "target"
    elif targets:
        same["target"] = "self"
    if "source" not in trigger.words and in_buff:
        same["source"] = "giver"
    elif is_deed and not heard:
        same["source"] = "self"
    elif "damage_type" in trigger.words or trigger.target == ENEMIES:
        draft.titles["source"] = "attacker"
    draft.values = {**draft.values, **{name: ast.Name(role) for name, role in same.items()}}
    draft.trigger = rule.when
    draft.recipient = rule.to or ("target" if targets or rule.aim else "self")


def _trigger(draft: Draft, rule: RuleRow, heard: tuple[Side, ...], in_buff: bool) -> str:
    """A text under `ability.trigger_of` is for one kind of holder, or for `self` of any kind."""
    if heard:
        side = heard[0] if len(heard) == 1 else "anyone"
        subject = draft.mention_as(draft.say(f"ability.any_of.{side}")).subject
        holders: list[str] = []
    else:
        subject = draft.mention("self").subject
        holders = [*(["buffs"] if in_buff else []), draft.side or "self", "self"]
    if heard and draft.topic == "self" and PLAYER not in heard:
        draft.topic = ""  # "it" could be taken for the one that it has happened to
    keys = [f"ability.trigger_of.{holder}.{rule.when}" for holder in holders]
    every = "" if rule.every is None else measure(draft, draft.fold(rule.every), "seconds")
    key = draft.phrases.first(*keys, f"ability.trigger.{rule.when}")
    words = draft.say(key, subject=subject, every=every)
    if rule.below is not None:
        below = measure(draft, draft.fold(rule.below), "share")
        words = draft.say("ability.gate.below", below=below)
    if rule.aim:
        words, draft.topic = draft.say(f"ability.aim.{rule.aim}"), "target"
    if rule.reach is not None:
        reach = measure(draft, draft.fold(rule.reach), "tiles")
        words = draft.say("ability.gate.reach", trigger=words, reach=reach)
    return words


def _zone_entry(
    draft: Draft, rule: RuleRow, wanted: ast.expr, heard: tuple[Side, ...], in_zone: bool
) -> tuple[str, ast.expr]:
    """The words for an `enter` that means a zone, if it does, and what is left of its `if`."""
    if (heard or (draft.side,))[0] == UNITS:
        return "", wanted
    parts = [wanted]
    if isinstance(wanted, ast.BoolOp) and isinstance(wanted.op, ast.And):
        parts = wanted.values
    named = next(filter(_zone_named, parts), None)
    if not named and (heard or not in_zone):
        return "", wanted
    # No unit has a part in it: the enemy is its own target and source.
    role = "target" if heard else "self"
    draft.values = {**draft.values, "target": ast.Name(role), "source": ast.Name(role)}
    draft.titles["target"], draft.topic, draft.recipient = "that_enemies", role, rule.to or role
    if heard or in_zone or draft.side != ENEMIES:
        subject = draft.mention_as(draft.say(f"ability.any_of.{ENEMIES}")).subject
    else:
        subject = draft.mention("self").subject
    if not named:
        return draft.say("ability.zone.own", subject=subject), wanted
    rest = [part for part in parts if part is not named]
    left = ast.BoolOp(ast.And(), rest) if len(rest) > 1 else next(iter(rest), ast.Constant(1))
    buff = draft.phrases.name(_zone_named(named), "buffs")
    return draft.say("ability.zone.named", subject=subject, buff=buff), left


def _zone_named(node: ast.expr) -> str:
    match node:
        case ast.Compare(ast.Name("buff"), [ast.Eq()], [ast.Constant(str(buff_id))]) | ast.Compare(
            ast.Constant(str(buff_id)), [ast.Eq()], [ast.Name("buff")]
        ):
            return buff_id
    return ""


def _gates(draft: Draft, rule: RuleRow, wanted: ast.expr) -> list[str]:
    say, gates = draft.say, []
    nth, chance = (draft.fold(1 if gate is None else gate) for gate in (rule.nth, rule.chance))
    if number_of(wanted) is None:
        gates.append(say("ability.gate.if", condition=clause(draft, wanted)))
    if number_of(nth) != 1:
        gates.append(say("ability.gate.nth", nth=operand(draft, nth)))
    if number_of(chance) != 1:
        gates.append(say("ability.gate.chance", chance=measure(draft, chance, "share")))
        gates[-1] = draft.with_present(gates[-1])
    if number_of(price := draft.fold(rule.price or 0)) != 0:
        gates.append(say("ability.gate.price", price=operand(draft, price)))
    if rule.once and rule.below is None:
        gates.append(say("ability.gate.once"))
    if number_of(cooldown := draft.fold(rule.cooldown or 0)) != 0:
        gates.append(say("ability.gate.cooldown", cooldown=measure(draft, cooldown, "seconds")))
        gates[-1] = draft.with_present(gates[-1])
    return gates
