"""Runs the rules that a trigger sets off, past their gates and within the limits."""

from collections.abc import Iterable, Iterator

from game.engine.content.explain_formula import Explainer, Failure
from game.modes.defense.sim.abilities.context import Context, Run
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import Gate
from game.modes.defense.sim.events import Limit, Outcome, RulesCut
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.limits import MAX_DEPTH, LimitError
from game.modes.defense.sim.program import Owner, Rule
from game.modes.defense.sim.rule_log import RuleTried, Subject
from game.modes.defense.sim.state import Cut

_UNUSED = Gate()


def dispatch(battle: Battle, occasion: Occasion) -> None:
    for rule, holder in waiting_for(battle, occasion):
        fire(battle, rule, holder, occasion)


def waiting_for(battle: Battle, occasion: Occasion) -> Iterator[tuple[Rule, Actor]]:
    """The subject's own rules, and then those that listen: each in table order, oldest first."""
    subject, trigger = occasion.subject, occasion.trigger
    if occasion.buff:
        kit = battle.program.buffs[occasion.buff].kits[subject.side]
        yield from ((rule, subject) for rule in kit.direct.get(trigger, ()))
        return
    for rule in subject.rules.get(trigger, ()):
        yield rule, subject
    if listeners := battle.agenda.listeners.get((trigger, subject.side)):
        stopped = battle.work.stopped  # sorting their holders would be work that isn't counted
        running = (entry for entry in listeners.items() if entry[0].owner not in stopped)
        for rule, holders in sorted(running, key=_listening_order):
            for entity in () if rule.owner in stopped else sorted(holders):
                if holder := holders.get(entity):
                    yield rule, holder


def _listening_order(entry: tuple[Rule, dict[int, Actor]]) -> tuple[object, ...]:
    return entry[0].order, min(entry[1])


def fire(battle: Battle, rule: Rule, holder: Actor, occasion: Occasion) -> None:
    buff = None
    if rule.buff and not (holder.present and (buff := holder.buffs.get(rule.buff))):
        return
    if buff and buff.from_terrain and _is_other_entry(rule, holder, occasion):
        return
    context = Context(battle, rule.owner, holder, occasion, buff)
    outer, detail = battle.trail, 0.0
    outcome: Outcome = "fired"
    try:
        battle.work.spend(rule.owner, 1)
        if rule.is_gated:
            outcome, detail = _pass_gates(context, rule)
        if outcome == "fired":
            if len(occasion.trail) >= MAX_DEPTH:
                raise LimitError("depth")
            battle.trail = (*occasion.trail, rule.owner)
            amount = occasion.amount
            rule.run(context)
            if holder is battle.player and (deeds := battle.deeds_of((rule.owner,))):
                deeds.times += context.acted_on > context.idle or rule.trigger == "cast"
                deeds.damage += max(0, occasion.amount - amount)  # what `adjust` has added
    except LimitError as error:
        outcome = error.reason
        report_cut(battle, error.reason, rule.owner, occasion.trail)
    battle.trail = outer
    if battle.log:
        battle.log.add(_tried(context, rule, outcome, detail))


def _is_other_entry(rule: Rule, holder: Actor, occasion: Occasion) -> bool:
    """In a zone's own buff, an enemy's `enter` means that zone, and not a range within it."""
    is_own = occasion.trigger == "enter" and occasion.subject is holder
    return is_own and holder.enemy is not None and occasion.word != rule.buff


def run_block(context: Context, run: Run) -> None:
    """Actions whose rule fired in an earlier tick."""
    battle = context.battle
    battle.trail = (context.owner,)
    try:
        context.spend(1)
        run(context)
    except LimitError as error:
        report_cut(battle, error.reason, context.owner)
    battle.trail = ()


def gate_of(holder: Actor, rule: Rule) -> Gate:
    """For reading only."""
    return holder.memory.gates.get(rule.key, _UNUSED) if holder.memory else _UNUSED


def closed_gate(context: Context, rule: Rule) -> tuple[Outcome, float] | None:
    """The first of `once`, `cooldown`, `below` and `if` that stops it. This changes nothing."""
    if rule.once or rule.cooldown:
        gate, tick = gate_of(context.holder, rule), context.battle.state.tick
        if rule.once and gate.fired:
            return "once", 0
        if tick < gate.ready_at:
            return "cooldown", (gate.ready_at - tick) / TICKS_PER_SECOND
    if rule.below is not None:
        health = context.holder.health
        if not 0 < health.current <= rule.below * health.maximum:
            return "below", rule.below
    return ("if", 0) if rule.condition and not rule.condition(context) else None


def _pass_gates(context: Context, rule: Rule) -> tuple[Outcome, float]:
    if closed := closed_gate(context, rule):
        return closed
    battle, gate = context.battle, None
    if rule.nth or rule.once or rule.cooldown:
        gates = battle.memory_of(context.holder).gates
        gate = gates.get(rule.key) or gates.setdefault(rule.key, Gate())
    if gate and rule.nth:
        gate.tries += 1
        if (left := int(rule.nth(context)) - gate.tries) > 0:
            return "nth", left
        gate.tries = 0
    if rule.chance and not battle.dice.chance("combat", chance := rule.chance(context)):
        return "chance", chance
    if gate:
        gate.fired, gate.fired_at = True, battle.state.tick
        gate.ready_at = gate.fired_at + (ticks(rule.cooldown(context)) if rule.cooldown else 0)
    return "fired", 0


def report_cut(battle: Battle, reason: Limit, owner: Owner, trail: Iterable[Owner] = ()) -> None:
    """Tells the player once, however often the same rules are cut."""
    cuts = battle.state.cuts
    if any(str(owner) in cut.owners for cut in cuts):
        return
    blamed = battle.work.to_blame(owner) if reason == "work" else [owner]
    owners = sorted({*map(str, blamed), *map(str, trail)})
    if not {name for cut in cuts for name in cut.owners}.issuperset(owners):
        cuts.append(Cut(reason, owners))
        battle.events.append(RulesCut(reason, owners))


def _tried(context: Context, rule: Rule, outcome: Outcome, detail: float) -> RuleTried:
    holder, target = context.holder, context.occasion.target
    explainer = rule.explainer if outcome == "if" else None
    if outcome == "fired":
        outcome, detail = ("fired" if context.acted_on else "nobody"), context.acted_on
    if outcome == "nobody" and context.passed_over:
        outcome, (context.other, context.occasion, explainer) = "action_if", context.passed_over
    about = None if target is holder or target.entity < 0 else Subject.of(target)
    failure = _failure(context, explainer) if explainer else None
    tick = context.battle.state.tick
    return RuleTried(tick, rule, Subject.of(holder), about, outcome, detail, failure)


def _failure(context: Context, explainer: Explainer) -> Failure | None:
    """Its work is counted apart, so that a sandbox is cut just where a real battle would be."""
    if explainer.names("random"):  # asking again would throw the dice again
        return explainer.bare_failure()
    try:
        with context.battle.work_apart():
            return explainer.failure(context)
    except LimitError:
        return None
