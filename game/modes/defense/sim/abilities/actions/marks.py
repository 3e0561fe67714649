"""Actions that leave something on their recipient: a buff or a counter."""

from pydantic import Field

from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.abilities.actions.action import Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount, BuffId
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.clock import MAX_SECONDS, ticks

MAX_STACKS = 1_000_000


class GiveBuff(Action):
    """Gives a buff, or adds stacks to it and renews its time."""

    id: BuffId
    """The buff."""
    seconds: Amount | None = None
    """How long it lasts. Without it, it lasts for good."""
    stacks: Amount = 1
    """How many stacks it adds."""
    strength: Amount = 1
    """A number for the buff's formulas. A weaker buff never replaces a stronger one."""

    def act(self, scope: Scope) -> Act:
        buff_id = scope.word("id", self.id, "buffs", scope.tables.buffs).run
        lasts = self.seconds is None
        seconds = scope.number("seconds", self.seconds or 0, 0, MAX_SECONDS)
        stacks = scope.number("stacks", self.stacks, 0, MAX_STACKS)
        strength = scope.number("strength", self.strength)

        def act(context: Context, holder: Actor) -> None:
            battle, count = context.battle, int(stacks(context))
            length = None if lasts else ticks(seconds(context))
            if count and length != 0 and (kind := battle.program.buffs.get(buff_id(context))):
                giver, cause = context.holder, context.cause
                buffs.give(battle, holder, kind, giver, cause, length, count, strength(context))

        return act


class Unbuff(Action):
    """Takes a buff away. Its `expire` rules don't fire."""

    id: BuffId
    """The buff."""
    stacks: Amount | None = None
    """How many stacks it takes. Without it, all of them."""

    def act(self, scope: Scope) -> Act:
        buff_id = scope.word("id", self.id, "buffs", scope.tables.buffs).run
        stacks = None if self.stacks is None else scope.number("stacks", self.stacks, 0, MAX_STACKS)

        def act(context: Context, holder: Actor) -> None:
            if kind := context.battle.program.buffs.get(buff_id(context)):
                buffs.take(context.battle, holder, kind, int(stacks(context)) if stacks else None)

        return act


class SetCounter(Action):
    """Sets one of the recipient's counters, which `counter(x, 'name')` reads. Each starts at 0."""

    name: str = Field(min_length=1, max_length=100)
    """Any word of your own."""
    value: Amount
    """Its new value."""

    def act(self, scope: Scope) -> Act:
        name, value = self.name, scope.number("value", self.value)
        scope.mention("name", "set", name)

        def act(context: Context, holder: Actor) -> None:
            battle = context.battle
            battle.memory_of(holder).counters[name] = value(context)
            if any(kit.live for kit, _ in holder.kits()):
                battle.agenda.stale[holder.entity] = holder

        return act
