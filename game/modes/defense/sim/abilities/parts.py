"""Compiles one rule, or one modifier."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.content.formulas import FormulaError, Kind, Term, parse
from game.modes.defense.content.measures import MAX_GOLD
from game.modes.defense.sim.abilities.actions.action import check_sides
from game.modes.defense.sim.abilities.actions.health import MAX_DAMAGE
from game.modes.defense.sim.abilities.actions.shapes import Shape
from game.modes.defense.sim.abilities.actions.steps import Step, compile_steps
from game.modes.defense.sim.abilities.context import Context, Find, Run
from game.modes.defense.sim.abilities.grammar import ModifierRow, RuleRow
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.abilities.search import MAX_RADIUS, Search, compile_who
from game.modes.defense.sim.abilities.triggers import TRIGGERS, target_sides
from game.modes.defense.sim.abilities.vocabulary import ATTRIBUTES
from game.modes.defense.sim.clock import MAX_SECONDS, PHASES, ticks
from game.modes.defense.sim.events import PhaseBegan
from game.modes.defense.sim.program import STEADY, Modifier, Rule
from game.modes.defense.sim.stats import ENEMIES, PLACES, PLAYER, STATS, UNITS, Side, power_of

_AIMS: dict[str | None, tuple[Side, ...]] = {
    "point": (PLACES,),
    "enemy": (ENEMIES,),
    "unit": (UNITS,),
}
# Shapes come first, so that all that follows sees whom the shot strikes.
_SHAPES, _PLUS, _TIMES, _OTHERS = range(4)


def compile_rule(scope: Scope, row: RuleRow, order: int, number: int) -> Rule:
    if row.when == "expire" and scope.owner.table != "buffs":
        scope.error("when", "only a buff can expire; move this rule to a buff")
    if row.when == "cast" and scope.owner.table == "buffs":
        scope.error("when", "a buff can't be cast; move this rule to an ability")
    targets = _AIMS.get(row.aim) or target_sides(row.when, row.of)
    words = [*TRIGGERS[row.when].words, "here", *(["target"] if targets else [])]
    every = None if row.every is None else scope.fixed_number("every", row.every, 0.05, MAX_SECONDS)
    gates = row.if_, row.chance, row.nth, row.cooldown, row.once or None, row.of, row.below
    scope = replace(
        scope.having(*words),
        trigger=row.when,
        target_sides=targets,
        is_target_slain=row.when == "kill",
        is_certain=all(gate is None for gate in gates),
        every=every,
    )
    scope.warn_of_fraction("nth", row.nth)
    radii, own_radii = len(scope.notes.radii), len(scope.notes.own_radii)
    run = _compile_actions(scope.having("random"), row)  # a cast's `if` must throw no dice
    shapes = any(isinstance(step.action, Shape) for step in row.do)
    unaimed = replace(scope, local=scope.local - {"target"})
    below = None if row.below is None else scope.fixed_number("below", row.below, 0, 1)
    if below == 0 and not scope.is_sample:
        scope.warn("below", "nobody lives on with no health; write more, or use 'when: death'")
    price = None if row.price is None else unaimed.limited("price", row.price, 0, MAX_GOLD)
    if row.when == "cast" and not scope.is_sample:
        _warn_if_free(scope, row, price)
    return Rule(
        owner=scope.owner,
        number=number,
        order=(_SHAPES if shapes else _OTHERS, order, number),
        trigger=row.when,
        run=run if below is None else _as_phase(run),
        of=row.of,
        condition=scope.condition("if", row.if_),
        explainer=scope.explainer(row.if_),
        chance=None if row.chance is None else scope.number("chance", row.chance, 0, 1),
        nth=None if row.nth is None else scope.number("nth", row.nth, 1, 1e9),
        once=row.once or below is not None,
        cooldown=scope.number("cooldown", row.cooldown, 0, MAX_SECONDS) if row.cooldown else None,
        period=ticks(every or 0),
        phase=PHASES.index(row.phase) if row.phase else None,
        on_battle_clock=row.clock == "battle",
        aim=row.aim,
        reach=None if row.reach is None else scope.fixed_number("reach", row.reach, 0, MAX_RADIUS),
        price=price.run if price else None,
        below=below,
        radius=next(iter(scope.notes.radii[radii:]), None),
        own_radius=next(iter(scope.notes.own_radii[own_radii:]), None),
    )


def _warn_if_free(scope: Scope, row: RuleRow, price: Term | None) -> None:
    """A cast takes no time, so one that brings something must have a limit."""
    is_priced = price and (price.volatility or price.run(None) >= 1)
    if is_priced or row.cooldown or row.once or row.if_ is not None:
        return
    steps = list(_steps_in(row.do))
    amounts = [step.gold.amount for step in steps if step.gold]
    may_cost = any(isinstance(each, str) or each < 0 for each in amounts)
    if not may_cost and (amounts or any(step.draw or step.token for step in steps)):
        message = "this gives something for nothing, as often as it is pressed"
        scope.warn("when", f"{message}; give it a 'price' or a 'cooldown'")


def _steps_in(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for part in step.action if isinstance(step.action, list) else [step.action]:
            yield from _steps_in(getattr(part, "do", ()))


def _as_phase(run: Run) -> Run:
    def announced(context: Context) -> None:
        battle, holder, owner = context.battle, context.holder, context.owner
        if holder.kind.boss:
            at = battle.place_of(holder)
            battle.events.append(PhaseBegan(holder.kind.id, owner.table, owner.id, at))
        run(context)

    return announced


def _compile_actions(scope: Scope, row: RuleRow) -> Run:
    if row.to is None:
        return compile_steps(scope, row.do)
    find, sides, _ = compile_who(scope, row.to)
    steps = compile_steps(replace(scope, group_sides=sides), row.do)

    def run(context: Context) -> None:
        context.group = find(context)
        steps(context)

    return run


def compile_modifier(scope: Scope, row: ModifierRow, order: int) -> Iterator[Modifier | Rule]:
    """Nothing, if its `if` can never hold."""
    is_own, nodes = row.to in (None, "self"), _nodes_in(row)
    has_target = any(isinstance(node, ast.Name) and node.id == "target" for node in nodes)
    if any(_reads_its_result(scope, row, node) for node in nodes):
        scope.error("stat", f"this would feed on itself; don't name '{row.stat}', and use 'times'")
    if row.stat == "damage" and is_own and row.base is None and has_target:
        yield from _against_target(scope, row, order)
        return
    is_aimed = row.stat == "priority" and is_own and has_target
    scope = scope.having("target") if is_aimed else scope
    inner, sides, radii = scope.having("other"), STATS[row.stat].sides, len(scope.notes.radii)
    base, plus, times = (
        None if value is None else inner.term(name, value, Kind.NUMBER)
        for name, value in (("base", row.base), ("plus", row.plus), ("times", row.times))
    )
    if times and not times.volatility and times.run(None) < 0 <= STATS[row.stat].low:
        scope.warn("times", f"'{row.stat}' is never negative; for 20% less, write 0.8")
    condition = None if row.if_ is None else inner.term("if", row.if_, Kind.FLAG)
    volatility = max(term.volatility for term in (base, plus, times, condition) if term)
    find: Find | None = None
    if PLAYER in sides or not is_own:
        find, found, reach = compile_who(scope, row.to)
        volatility = max(volatility, STEADY, reach)
        if PLAYER not in sides:
            check_sides(scope, found, sides)
    else:
        check_sides(scope, (), sides)
    if condition and not condition.volatility and not condition.run(None):
        return
    radius = next(iter(scope.notes.radii[radii:]), None) if isinstance(row.to, Search) else None
    yield Modifier(
        scope.owner,
        row.stat,
        base=base.run if base else None,
        plus=plus.run if plus else None,
        times=times.run if times else None,
        group=row.group,
        condition=condition.run if condition else None,
        find=find,
        volatility=volatility,
        radius=radius,
        is_aimed=is_aimed,
    )


def _nodes_in(row: ModifierRow) -> list[ast.AST]:
    formulas = (text for text in (row.if_, row.base, row.plus, row.times) if isinstance(text, str))
    try:
        return [node for text in formulas for node in ast.walk(parse(text))]
    except FormulaError:
        return []  # compiling it reports this


def _reads_its_result(scope: Scope, row: ModifierRow, node: ast.AST) -> bool:
    """Most stats are read without live modifiers, but these few include them."""
    match node:
        case ast.Name(row.stat):
            return PLAYER in STATS[row.stat].sides and row.stat not in scope.params
        case ast.Attribute(ast.Name(whose), row.stat) if row.stat in ATTRIBUTES:
            return row.to in (None, "self") or whose in ("other", row.to)
        case ast.Call(ast.Name("base"), [_, ast.Constant(row.stat)]):
            return row.base is not None
    return False


def _against_target(scope: Scope, row: ModifierRow, order: int) -> Iterator[Rule]:
    """A modifier of damage that names `target` is worked out for each enemy that is struck."""
    scope = replace(scope.having("target"), trigger="strike")
    check_sides(scope, (), (UNITS,))
    if row.group is not None:
        scope.error("group", "a modifier of damage that names 'target' has no group; remove it")
    condition = scope.condition("if", row.if_)
    for rank, name, value in (_PLUS, "plus", row.plus), (_TIMES, "times", row.times):
        if value is not None:
            run = _adjusting(scope.term(name, value, Kind.NUMBER), is_plus=rank == _PLUS)
            yield Rule(
                scope.owner,
                0,
                (rank, order, 0),
                "strike",
                run,
                condition=condition,
                explainer=scope.explainer(row.if_),
            )


def _adjusting(term: Term, is_plus: bool) -> Run:
    def run(context: Context) -> None:
        occasion, value = context.occasion, term.run(context)
        stacks = context.buff.stacks if context.buff else 1
        if is_plus:
            amount = occasion.amount + value * stacks * occasion.power
        else:
            amount = occasion.amount * power_of(value, stacks)
        occasion.amount = max(0.0, min(MAX_DAMAGE, amount))
        context.acted_on += 1

    return run
