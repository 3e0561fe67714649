"""Actions on the player's gold, tokens and wall."""

from game.modes.defense.content.measures import MAX_GOLD
from game.modes.defense.sim.abilities.actions.action import ANYWHERE, Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.events import GoldChanged, TokenEarned, WallHarmed, WallRepaired
from game.modes.defense.sim.prices import whole


class Gold(Action):
    """Gives the player gold. With a `to`, it does so for each recipient."""

    sides = ANYWHERE
    needs_recipient = False
    whole = ("amount",)

    amount: Amount
    """A fraction is dropped. A negative amount takes gold, down to 0."""

    def act(self, scope: Scope) -> Act:
        amount = scope.number("amount", self.amount, -MAX_GOLD, MAX_GOLD)

        def act(context: Context, at: Actor) -> None:
            battle = context.battle
            if gold := max(-battle.state.gold, whole(amount(context))):
                battle.state.gold += gold
                if deeds := battle.deeds_of(battle.trail):
                    deeds.gold += gold
                battle.events.append(GoldChanged(gold, battle.place_of(at)))

        return act


class Token(Action):
    """Gives the player a token, which buys a unit of the first tier."""

    sides = ANYWHERE
    needs_recipient = False

    def act(self, scope: Scope) -> Act:
        def act(context: Context, _: Actor) -> None:
            context.battle.state.tokens += 1
            context.battle.events.append(TokenEarned())
            if deeds := context.battle.deeds_of(context.battle.trail):
                deeds.tokens += 1

        return act


class Repair(Action):
    """Repairs the wall, unless it has fallen. With a `to`, it does so for each recipient."""

    sides = ANYWHERE
    needs_recipient = False
    whole = ("amount",)

    amount: Amount
    """A fraction is dropped. A negative amount damages the wall."""

    def act(self, scope: Scope) -> Act:
        amount = scope.number("amount", self.amount, -1e9, 1e9)

        def act(context: Context, _: Actor) -> None:
            battle, holder, points = context.battle, context.holder, whole(amount(context))
            if points < 0:
                damage = battle.harm_wall(-points, holder.kind.id if holder.enemy else None)
                battle.events.append(WallHarmed(damage))
                if deeds := battle.deeds_of(battle.trail):
                    deeds.wounds += damage
            elif battle.state.wall and (gained := battle.repair_wall(points)):
                if deeds := battle.deeds_of(battle.trail):
                    deeds.repaired += gained
                slot = holder.defender.slot if holder.defender else None
                battle.events.append(WallRepaired(gained, slot, by_rule=True))
            else:
                context.idle += 1

        return act
