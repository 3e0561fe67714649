"""What all actions share: `to` and `if`."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from game.modes.defense.sim.abilities.context import Context, Run
from game.modes.defense.sim.abilities.fields import Condition, Grammar, Slips
from game.modes.defense.sim.abilities.scope import OnSelf, Scope
from game.modes.defense.sim.abilities.search import Who, compile_who
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.stats import ENEMIES, PLACES, PLAYER, UNITS, Side

ANYONE = UNITS, ENEMIES, PLAYER
ANYWHERE = *ANYONE, PLACES
SAY_WHOM = "write 'to: self' for the holder, or 'to: target' if you mean that"

Act = Callable[[Context, Actor], None]


class Action(Grammar):
    sides: ClassVar[tuple[Side, ...]] = ANYONE
    """Whom it works on. With PLACES, it needs only where they are, so they may be gone."""
    needs_recipient: ClassVar[bool] = True
    """If not, it is done once, unless it has a `to` of its own."""
    most: ClassVar[int | None] = None
    """It leaves out any recipients after this many."""
    whole: ClassVar[tuple[str, ...]] = ()
    """The fields whose fractions it drops."""
    slips: ClassVar[Slips] = (
        ("chance", "put it beside the rule's 'when', or write 'if: random < 0.5'"),
    )

    to: Who | None = None
    """Whom it is for. Without it: the rule's `to`, or else the trigger's target, or else `self`."""
    if_: Condition | None = Field(None, alias="if")
    """It is done only if this holds. `other` is whoever it is about to act on."""

    def act(self, scope: Scope) -> Act:
        """Compiles what it does to one recipient."""
        raise NotImplementedError

    def sides_in(self, scope: Scope) -> tuple[Side, ...]:
        return self.sides

    def review(self, scope: Scope, found: tuple[Side, ...]) -> None:
        """Warns of what plays, but hardly as its author meant. `found` is whom it is aimed at."""
        for name in self.whole:
            scope.warn_of_fraction(name, getattr(self, name))
        is_lost = PLACES not in self.sides and ENEMIES in self.sides_in(scope)
        if is_lost and scope.is_target_slain and self.is_for_target(scope):
            scope.warn(None, f"this is for the slain enemy; {SAY_WHOM}")

    def is_for_target(self, scope: Scope) -> bool:
        """Whether it is only by default that it is for the trigger's target."""
        is_unaimed = self.to is None and scope.group_sides is None
        return self.needs_recipient and is_unaimed and bool(scope.target_sides)

    def compile(self, scope: Scope) -> Run:
        is_once = self.to is None and not self.needs_recipient
        find, found_sides, _ = compile_who(scope, "self" if is_once else self.to)
        sides = ANYWHERE if is_once else self.sides_in(scope)
        check_sides(scope, found_sides, sides)
        self.review(scope, found_sides)
        inner = scope if is_once else scope.having("other")
        inner = replace(inner, is_certain=scope.is_certain and self.if_ is None)
        wanted, act, may_be_gone = inner.condition("if", self.if_), self.act(inner), PLACES in sides
        most, explainer = self.most, inner.explainer(self.if_)

        def run_on_holder(context: Context) -> None:
            """The commonest case, such as a burn's, needs no search."""
            context.battle.work.spend(context.owner, 1)
            holder = context.holder
            if may_be_gone or (holder.present and holder.side in sides):
                context.other = holder
                context.acted_on += 1
                act(context, holder)

        def run(context: Context) -> None:
            found = find(context) if most is None else find(context)[:most]
            context.battle.work.spend(context.owner, len(found))
            for other in found:
                if may_be_gone or (other.present and other.side in sides):
                    context.other = other
                    if wanted is None or wanted(context):
                        context.acted_on += 1
                        act(context, other)
                    else:
                        context.passed_over = other, context.occasion, explainer

        return run_on_holder if not found_sides and wanted is None else run


def check_sides(scope: Scope, found: tuple[Side, ...], sides: tuple[Side, ...]) -> None:
    if not found:
        scope.notes.on_self.append(OnSelf(scope.path, sides, scope.missing_of))
    elif not set(found) & set(sides):
        finds = "a place" if found == (PLACES,) else " or ".join(found)
        fix = "search around it" if found == (PLACES,) else "write 'to: self', or a search"
        scope.error(None, f"this works on {' or '.join(sides)}, but is aimed at {finds}; {fix}")
