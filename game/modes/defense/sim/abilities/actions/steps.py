"""The entries of a `do`, and the actions that hold a `do` of their own."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Annotated, Any, Self, get_args

from pydantic import ConfigDict, Field, model_validator

from game.engine.problems import nearest
from game.modes.defense.content.field import distance
from game.modes.defense.sim.abilities.actions import bodies, economy, health, marks, shapes
from game.modes.defense.sim.abilities.actions.action import ANYONE, ANYWHERE, Act, Action
from game.modes.defense.sim.abilities.actions.show import Show
from game.modes.defense.sim.abilities.context import Context, Run
from game.modes.defense.sim.abilities.fields import Amount, Condition, EffectId, Grammar
from game.modes.defense.sim.abilities.scope import Notes, Scope
from game.modes.defense.sim.abilities.search import Who, compile_who
from game.modes.defense.sim.abilities.synonyms import synonym
from game.modes.defense.sim.actor import NO_ENTITY, NOBODY, Actor
from game.modes.defense.sim.clock import MAX_SECONDS, MOMENTS_PER_TICK, ticks
from game.modes.defense.sim.components import Delayed, Missile
from game.modes.defense.sim.limits import MAX_DELAYED, SPAWN_STEPS, LimitError
from game.modes.defense.sim.stats import Side

AT_PLACE = NO_ENTITY - 1
"""In place of an entity: the point that a cast was aimed at."""

MAX_STEPS = 20
Steps = Annotated[list["Step"], Field(min_length=1, max_length=MAX_STEPS)]


class After(Action):
    """Does its actions later. They are done even if the holder has gone by then."""

    sides = ANYWHERE
    needs_recipient = False
    whole = ("times",)

    seconds: Amount
    """How long it waits. That is at least one tick."""
    times: Amount = 1
    """How many times it waits and does them."""
    until: Condition | None = None
    """If this holds just before it does them, that is the last time."""
    do: Steps
    """Its actions. They are for the `to` of this action, if it has one."""

    def act(self, scope: Scope) -> Act:
        seconds = scope.number("seconds", self.seconds, 0, MAX_SECONDS)
        times, is_aimed = scope.number("times", self.times, 0, 10_000), self.to is not None
        inner = _later(scope)
        if is_aimed:
            inner = replace(inner, group_sides=_sides_of(scope, self.to))
        until, steps = inner.condition("until", self.until), compile_steps(inner, self.do)

        def run(context: Context) -> None:
            context.is_last = bool(until and until(context))
            steps(context)

        block = scope.block(run)

        def act(context: Context, other: Actor) -> None:
            if count := int(times(context)):
                group = (other,) if is_aimed else context.group
                length = max(1, ticks(seconds(context)))
                _delay(context, block, length, count, context.occasion.target, group)

        return act


class Shoot(Action):
    """Sends a projectile from the holder to the recipient, and acts where it lands."""

    sides = ANYWHERE

    effect: EffectId
    """How it looks, and how fast it flies."""
    do: Steps
    """Its actions. Their `target` is whoever it was shot at, and `here` is where it lands."""

    def act(self, scope: Scope) -> Act:
        effect = scope.fixed_word("effect", self.effect, "effects")
        block = scope.block(compile_steps(_retargeted(_later(scope), ANYWHERE), self.do))

        def act(context: Context, target: Actor) -> None:
            battle, tick = context.battle, context.battle.state.tick
            origin, at = battle.place_of(context.holder), battle.place_of(target)
            speed = battle.tables.effects[effect].speed
            length = max(1, ticks(distance(origin, at) / speed if speed else 0))
            entity = _delay(context, block, length, 1, target, None)
            battle.world.get(entity, Delayed).here = at
            battle.world.add(entity, Missile(effect, origin, tick, tick + length))

        return act


class Each(Action):
    """Does its actions at once, for one recipient after another."""

    sides = ANYWHERE

    do: Steps
    """Its actions. Their `target` is the recipient, so they can read it and act on another."""

    def act(self, scope: Scope) -> Act:
        inner = _retargeted(scope, _sides_of(scope, self.to) or ANYONE)
        steps = compile_steps(replace(inner, is_certain=False), self.do)

        def act(context: Context, target: Actor) -> None:
            occasion = replace(context.occasion, target=target, here=context.here.point)
            steps(own := replace(context, occasion=occasion))
            context.acted_on = own.acted_on - 1  # only what its actions did counts
            context.passed_over, context.idle = own.passed_over, own.idle
            context.occasion.amount = occasion.amount  # which `adjust` may have changed

        return act


def _sides_of(scope: Scope, to: Who | None) -> tuple[Side, ...]:
    """With notes of its own, since the errors in `to` have been noted."""
    return compile_who(replace(scope, notes=Notes("")), to).sides


def _retargeted(scope: Scope, sides: tuple[Side, ...]) -> Scope:
    local = scope.local - {"other"} | {"target"}
    return replace(scope, local=local, target_sides=sides, group_sides=None, is_target_slain=False)


def _later(scope: Scope) -> Scope:
    return replace(scope, local=scope.local - {"other", "struck"}, is_delayed=True)


def _delay(
    context: Context,
    block: str,
    length: int,
    times: int,
    target: Actor,
    group: Sequence[Actor] | None,
) -> int:
    battle, occasion = context.battle, context.occasion
    if len(battle.world.lookup(Delayed)) >= MAX_DELAYED:
        raise LimitError("crowd")
    context.spend(SPAWN_STEPS + len(group or ()))
    delayed = Delayed(
        block=block,
        due=battle.moment + length * MOMENTS_PER_TICK,
        period=length,
        times=times,
        holder=context.holder.entity,
        target=_entity_of(target),
        source=occasion.source.entity,
        cause=context.cause.entity,
        group=None if group is None else [_entity_of(each) for each in group],
        here=context.here.point,
        amount=occasion.amount,
        power=occasion.power,
        overkill=occasion.overkill,
        word=occasion.word,
        buff=copy(context.buff),
    )
    entity = battle.world.spawn(delayed)
    battle.agenda.delayed[delayed.due].append(entity)
    return entity


def _entity_of(actor: Actor) -> int:
    return AT_PLACE if actor.entity == NO_ENTITY and actor is not NOBODY else actor.entity


class Option(Grammar):
    """One of the things that `one_of` may do."""

    weight: Amount = 1
    """Its chance is its weight divided by the sum of the weights."""
    do: Steps
    """Its actions."""


def _compile_options(scope: Scope, options: Sequence[Option]) -> Run:
    scope = replace(scope, is_certain=False)
    weights = [scope.at(n).number("weight", each.weight, 0, 1e9) for n, each in enumerate(options)]
    runs = [compile_steps(scope.at(number), each.do) for number, each in enumerate(options)]

    def run(context: Context) -> None:
        # In whole millionths, so that the sum is the same on every platform.
        table = {n: round(weight(context) * 1e6) for n, weight in enumerate(weights)}
        if any(table.values()):
            runs[context.battle.dice.weighted("choices", table)](context)

    return run


class Step(Grammar):
    """One action, as its name and its fields."""

    model_config = ConfigDict(json_schema_extra={"x-kind": "one field"})

    damage: health.Damage | None = None
    heal: health.Heal | None = None
    kill: health.Kill | None = None
    adjust: health.Adjust | None = None
    buff: marks.GiveBuff | None = None
    unbuff: marks.Unbuff | None = None
    cleanse: marks.Cleanse | None = None
    set: marks.SetCounter | None = None
    push: bodies.Push | None = None
    spawn: bodies.Spawn | None = None
    draw: bodies.Draw | None = None
    transform: bodies.Transform | None = None
    remove: bodies.Remove | None = None
    reload: bodies.Reload | None = None
    recharge: marks.Recharge | None = None
    gold: economy.Gold | None = None
    token: economy.Token | None = None
    repair: economy.Repair | None = None
    splash: shapes.Splash | None = None
    pierce: shapes.Pierce | None = None
    chain: shapes.Chain | None = None
    shoot: Shoot | None = None
    after: After | None = None
    each: Each | None = None
    one_of: Annotated[list[Option], Field(min_length=1, max_length=20)] | None = None
    """Does one entry of this list, chosen at random."""
    show: Show | None = None

    @model_validator(mode="before")
    @classmethod
    def _fill(cls, value: Any) -> Any:
        """An action that needs no fields may be written as `kill` or `kill:`."""
        value = {value: None} if isinstance(value, str) else value
        if isinstance(value, dict):
            for name, fields in value.items():
                if name not in cls.model_fields and isinstance(fields, dict):
                    _refuse_unknown(str(name), fields)
            return {name: {} if fields is None else fields for name, fields in value.items()}
        return value

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("each entry of 'do' is one action; start each action with a dash")
        return self

    @property
    def name(self) -> str:
        return next(iter(self.model_fields_set))

    @property
    def action(self) -> Action | list[Option]:
        action: Action | list[Option] = getattr(self, self.name)
        return action


def _refuse_unknown(name: str, fields: dict[str, Any]) -> None:
    """By its spelling alone, `slow` would suggest `show`."""
    if meant := synonym(name, Step.model_fields):
        raise ValueError(f"there is no action '{name}'; did you mean '{meant}'?")
    close = nearest(name, Step.model_fields)
    action = get_args(Step.model_fields[close].annotation)[0] if close else None
    lasts = "seconds" in fields or name in {"slow", "stun", "burn"}
    if lasts and not fields.keys() <= {*getattr(action, "model_fields", ()), "if"}:
        fix = "what lasts is a buff, so write buff: {id: ..., seconds: ...}"
        raise ValueError(f"there is no action '{name}'; {fix}, and see 'madang show buffs'")


def compile_steps(scope: Scope, steps: Sequence[Step]) -> Run:
    runs = []
    for index, step in enumerate(steps):
        inner, action = scope.at("do", index, step.name), step.action
        runs.append(
            _compile_options(inner, action) if isinstance(action, list) else action.compile(inner)
        )
    if len(runs) == 1:
        return runs[0]

    def run(context: Context) -> None:
        for each in runs:
            each(context)

    return run
