"""Actions that hurt and heal."""

from game.engine.content.formulas import LARGEST
from game.modes.defense.sim.abilities import harm
from game.modes.defense.sim.abilities.actions.action import Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount, DamageType
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.abilities.triggers import TRIGGERS
from game.modes.defense.sim.abilities.vocabulary import DAMAGE_TYPES
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.happenings import Fall, Hit
from game.modes.defense.sim.stats import ENEMIES, UNITS

MAX_DAMAGE = 1e60


class Damage(Action):
    """Hurts an enemy. This is no attack, so it triggers `hurt` but not `hit`."""

    sides = (ENEMIES,)

    amount: Amount
    """Before armour or ward."""
    type: DamageType | None = None
    """`physical`, `magic`, or `pure`, which nothing stops. Without it, the unit's own type."""

    def act(self, scope: Scope) -> Act:
        amount = scope.number("amount", self.amount, 0, MAX_DAMAGE)
        named = scope.word("type", self.type, "damage types", DAMAGE_TYPES) if self.type else None
        # Damage from within `incoming` waits its turn, or it would nest without end.
        waits = scope.trigger == "incoming" and not scope.is_delayed

        def act(context: Context, enemy: Actor) -> None:
            battle, cause = context.battle, context.cause
            damage_type = named.run(context) if named else cause.kind.damage_type
            hit = Hit(enemy, amount(context), damage_type, cause, None, battle.trail)
            if (buff := context.buff) and buff.credits:
                hit.relic = max(sorted(buff.credits), key=buff.credits.__getitem__)
            if waits:
                battle.queue.append(hit)
            else:
                harm.deal(battle, hit)

        return act


class Heal(Action):
    """Heals an enemy, up to its full health. In a `death` rule, it brings it back."""

    sides = (ENEMIES,)

    amount: Amount | None = None
    """The health that it gains."""
    share: Amount | None = None
    """The share of its full health that it gains, in place of `amount`."""

    def act(self, scope: Scope) -> Act:
        if (self.amount is None) == (self.share is None):
            scope.error(None, "write either 'amount' or 'share'")
        is_share = self.share is not None
        if is_share:
            gain = scope.number("share", self.share or 0, 0, 1)
        else:
            gain = scope.number("amount", self.amount or 0, 0, LARGEST)

        def act(context: Context, enemy: Actor) -> None:
            health = enemy.health
            full = health.maximum
            restored = health.current + (full * gain(context) if is_share else gain(context))
            health.current = restored if restored < full else full

        return act


class Kill(Action):
    """Kills an enemy outright, or destroys a unit."""

    sides = ENEMIES, UNITS

    def act(self, scope: Scope) -> Act:
        def act(context: Context, victim: Actor) -> None:
            battle, left = context.battle, victim.health.current
            if victim.enemy and left > 0:
                victim.health.current = 0.0
                harm.credit(battle, context.cause, left)
                if deeds := battle.deeds_of(battle.trail):
                    deeds.damage += left
            elif victim.entity in battle.fallen:
                return
            battle.fallen[victim.entity] = Fall(victim, context.cause, left, trail=battle.trail)

        return act


class Adjust(Action):
    """Changes the damage that is on its way, in `impact`, `strike` or `incoming`."""

    needs_recipient = False

    amount: Amount
    """The new damage. In this formula, `amount` is the damage so far."""
    critical: bool = False
    """In `impact`, shows the shot as a critical hit."""

    def act(self, scope: Scope) -> Act:
        if scope.is_delayed or not TRIGGERS[scope.trigger or ""].adjustable:
            triggers = ", ".join(name for name, each in TRIGGERS.items() if each.adjustable)
            scope.error(None, f"no damage is on its way here; use this directly in {triggers}")
        amount, critical = scope.number("amount", self.amount, 0, MAX_DAMAGE), self.critical

        def act(context: Context, _: Actor) -> None:
            occasion = context.occasion
            occasion.amount = amount(context)
            if impact := occasion.impact:
                impact.damage, impact.critical = occasion.amount, impact.critical or critical

        return act
