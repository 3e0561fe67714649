"""What all actions share: `to` and `if`."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from game.modes.defense.sim.abilities.context import Context, Run
from game.modes.defense.sim.abilities.fields import Condition, Grammar
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.abilities.search import Who, compile_who
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.stats import ENEMIES, PLACES, PLAYER, UNITS, Side

ANYONE = UNITS, ENEMIES, PLAYER
ANYWHERE = *ANYONE, PLACES

Act = Callable[[Context, Actor], None]


class Action(Grammar):
    sides: ClassVar[tuple[Side, ...]] = ANYONE
    """Whom it works on. With PLACES, it needs only where they are, so they may be gone."""
    needs_recipient: ClassVar[bool] = True
    """If not, it is done once, unless it has a `to` of its own."""
    most: ClassVar[int | None] = None
    """It leaves out any recipients after this many."""

    to: Who | None = None
    """Whom it is for. Without it: the rule's `to`, or else the trigger's target, or else `self`."""
    if_: Condition | None = Field(None, alias="if")
    """It is done only if this holds. `other` is whoever it is about to act on."""

    def act(self, scope: Scope) -> Act:
        """Compiles what it does to one recipient."""
        raise NotImplementedError

    def sides_in(self, scope: Scope) -> tuple[Side, ...]:
        return self.sides

    def compile(self, scope: Scope) -> Run:
        is_once = self.to is None and not self.needs_recipient
        find, found_sides, _ = compile_who(scope, "self" if is_once else self.to)
        sides = ANYWHERE if is_once else self.sides_in(scope)
        check_sides(scope, found_sides, sides)
        inner = scope if is_once else scope.having("other")
        inner = replace(inner, is_certain=scope.is_certain and self.if_ is None)
        wanted, act, may_be_gone = inner.condition("if", self.if_), self.act(inner), PLACES in sides
        most = self.most

        def run(context: Context) -> None:
            found = find(context) if most is None else find(context)[:most]
            context.battle.work.spend(context.owner, len(found))
            for other in found:
                if may_be_gone or (other.present and other.side in sides):
                    context.other = other
                    if wanted is None or wanted(context):
                        context.acted_on += 1
                        act(context, other)

        return run


def check_sides(scope: Scope, found: tuple[Side, ...], sides: tuple[Side, ...]) -> None:
    if not found:
        scope.notes.on_self.append((scope.path, sides))
    elif not set(found) & set(sides):
        finds = "a place" if found == (PLACES,) else " or ".join(found)
        fix = "search around it" if found == (PLACES,) else "write 'to: self', or a search"
        scope.error(None, f"this works on {' or '.join(sides)}, but is aimed at {finds}; {fix}")
