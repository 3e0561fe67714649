"""Actions on what their recipient carries: buffs, counters and cooldowns."""

import re

from pydantic import Field

from game.modes.defense.sim.abilities import buffs, deeds
from game.modes.defense.sim.abilities.actions.action import SAY_WHOM, Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import AbilityId, Amount, BuffId
from game.modes.defense.sim.abilities.scope import Gift, Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.clock import MAX_SECONDS, ticks
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.stats import ENEMIES, Side

MAX_STACKS = 1_000_000


class GiveBuff(Action):
    """Gives a buff, or adds stacks to it and renews its time."""

    whole = ("stacks",)

    id: BuffId
    """The buff."""
    seconds: Amount | None = None
    """How long it lasts. Without it, it lasts for good."""
    stacks: Amount = 1
    """How many stacks it adds."""
    strength: Amount = 1
    """A number for the buff's formulas. A weaker buff never replaces a stronger one."""

    def review(self, scope: Scope, found: tuple[Side, ...]) -> None:
        super().review(scope, found)
        if self.seconds == 0:
            scope.warn("seconds", "with 0, no buff is given; leave this out for one that lasts")
        if self.id not in scope.params:
            scope.notes.gifts.append(Gift(scope.path, self.id, found))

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
                power, relic = strength(context), deeds.relic_of(battle, giver, context.owner)
                buffs.give(battle, holder, kind, giver, cause, length, count, power, relic)

        return act


class Unbuff(Action):
    """Takes a buff away. Its `expire` rules don't fire."""

    whole = ("stacks",)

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


class Cleanse(Action):
    """Takes away every buff that is not `quiet`. Their `expire` rules don't fire."""

    hostile: bool = False
    """Takes only those whose giver is on the other side. The player is on the units' side."""

    def act(self, scope: Scope) -> Act:
        hostile, rows = self.hostile, scope.tables.buffs

        def act(context: Context, holder: Actor) -> None:
            battle = context.battle
            context.spend(len(holder.buff_kinds))
            for kind in holder.buff_kinds:
                giver = battle.actor(holder.buffs[kind.id].giver)
                is_hostile = (giver.side == ENEMIES) != (holder.side == ENEMIES)
                if not rows[kind.id].quiet and (is_hostile or not hostile):
                    buffs.take(battle, holder, kind)

        return act


class Recharge(Action):
    """Ends the `cooldown` of each of the recipient's rules. `once` and `nth` stay as they are."""

    ability: AbilityId | None = None
    """Only the rules of this ability."""
    seconds: Amount | None = None
    """Only shortens each cooldown by this much."""

    def act(self, scope: Scope) -> Act:
        ability = self.ability and scope.fixed_word("ability", self.ability, "abilities")
        prefix = f"{Owner('abilities', ability)}/" if ability else ""
        written = MAX_SECONDS if self.seconds is None else self.seconds
        seconds = scope.number("seconds", written, 0, MAX_SECONDS)

        def act(context: Context, holder: Actor) -> None:
            gates, length = holder.memory.gates if holder.memory else {}, ticks(seconds(context))
            context.spend(len(gates))
            for key, gate in gates.items():
                if key.startswith(prefix):
                    gate.ready_at = max(gate.fired_at, gate.ready_at - length)

        return act


class SetCounter(Action):
    """Sets one of the recipient's counters, which `counter(x, 'name')` reads. Each starts at 0."""

    name: str = Field(min_length=1, max_length=100)
    """Any word of your own."""
    value: Amount
    """Its new value."""

    def review(self, scope: Scope, found: tuple[Side, ...]) -> None:
        own = rf"""counter\( *self *, *['"]{re.escape(self.name)}['"]"""
        reads_own = self.to is None and re.search(own, str(self.value))
        if reads_own and scope.group_sides:
            fix = "read the counter of 'other', or write 'to: self'"
            scope.warn(None, f"this reads the holder's counter, but sets another's; {fix}")
        elif reads_own and self.is_for_target(scope):
            scope.warn(None, f"this reads the holder's counter, but sets the target's; {SAY_WHOM}")
        else:
            super().review(scope, found)

    def act(self, scope: Scope) -> Act:
        name, value = self.name, scope.number("value", self.value)
        scope.mention("name", "set", name)

        def act(context: Context, holder: Actor) -> None:
            battle = context.battle
            counters, number = battle.memory_of(holder).counters, value(context)
            if holder is battle.player and number != counters.get(name, 0):
                battle.agenda.steady_is_stale = True
            counters[name] = number
            context.idle += not number
            if any(kit.live for kit, _ in holder.kits()):
                battle.agenda.stale[holder.entity] = holder

        return act
