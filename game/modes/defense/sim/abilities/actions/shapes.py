"""The shapes of an attack, which add to the enemies that a landing shot strikes."""

from collections.abc import Callable

from game.modes.defense.content.field import Point, Span, distance
from game.modes.defense.sim.abilities import deeds
from game.modes.defense.sim.abilities.actions.action import Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.happenings import Impact
from game.modes.defense.sim.limits import GLANCES_PER_STEP

Spread = Callable[[Context, Impact, float], None]

MAX_TILES = 100


class Shape(Action):
    needs_recipient = False

    share: Amount = 1
    """The share of the shot's damage that the others take."""

    def spread(self, scope: Scope) -> Spread:
        raise NotImplementedError

    def act(self, scope: Scope) -> Act:
        if scope.trigger != "impact" or scope.is_delayed:
            scope.error(None, "only a landing shot has a shape; use this directly in 'impact'")
        share, spread = scope.number("share", self.share, 0, 1000), self.spread(scope)

        def act(context: Context, _: Actor) -> None:
            if impact := context.occasion.impact:
                struck = len(impact.shares)
                spread(context, impact, share(context))
                if relic := deeds.relic_of(context.battle, context.holder, context.owner):
                    impact.relics |= dict.fromkeys(list(impact.shares)[struck:], relic)

        return act


def _strike_along(context: Context, impact: Impact, spans: list[Span], share: float) -> None:
    battle = context.battle
    enemies = battle.lane_index.on(spans)
    context.spend(len(enemies) // GLANCES_PER_STEP)
    for enemy in filter(battle.hittable_by(impact.unit), enemies):
        impact.shares.setdefault(enemy, share)


class Splash(Shape):
    """The shot also strikes every enemy within `radius` of where it lands."""

    radius: Amount
    """In tiles."""

    def spread(self, scope: Scope) -> Spread:
        radius = scope.number("radius", self.radius, 0, MAX_TILES)

        def spread(context: Context, impact: Impact, share: float) -> None:
            tiles = radius(context)
            impact.radius = max(impact.radius, tiles)
            spans = context.battle.field.spans_within(impact.at, tiles)
            _strike_along(context, impact, spans, share)

        return spread


class Pierce(Shape):
    """The shot also strikes every enemy on the line through its target, within the unit's range."""

    width: Amount
    """The width of the line, in tiles."""

    def spread(self, scope: Scope) -> Spread:
        width = scope.number("width", self.width, 0, MAX_TILES)

        def spread(context: Context, impact: Impact, share: float) -> None:
            field = context.battle.field
            x, y = origin = field.slots[impact.shot.slot]
            if not (gap := distance(origin, impact.at)):
                return
            across, down = heading = (impact.at[0] - x) / gap, (impact.at[1] - y) / gap
            length = max(gap, impact.unit.stats["range"])
            impact.path[1] = (x + across * length, y + down * length)
            spans = field.spans_in_beam(origin, heading, length, width(context))
            _strike_along(context, impact, spans, share)

        return spread


class Chain(Shape):
    """The shot jumps on to the nearest enemy that it hasn't struck, keeping `share` each time."""

    whole = ("jumps",)

    jumps: Amount
    """The maximum number of jumps."""
    radius: Amount
    """The maximum length of a jump, in tiles."""

    def spread(self, scope: Scope) -> Spread:
        jumps = scope.number("jumps", self.jumps, 0, 50)
        radius = scope.number("radius", self.radius, 0, MAX_TILES)

        def spread(context: Context, impact: Impact, kept: float) -> None:
            battle, at, share, tiles = context.battle, impact.at, 1.0, radius(context)
            for _ in range(int(jumps(context))):
                context.spend(1)
                enemy = _nearest_not_yet_struck(battle, impact, at, tiles)
                if enemy is None:
                    break
                at, share = battle.position(enemy), min(1e6, share * kept)
                impact.shares[enemy] = share
                impact.path.append(at)

        return spread


def _nearest_not_yet_struck(battle: Battle, impact: Impact, at: Point, radius: float) -> int | None:
    """On a segment, only the first enemy either side of its nearest point counts."""
    can_hit, lane_index, jumps = battle.hittable_by(impact.unit), battle.lane_index, []

    def wanted(enemy: int) -> bool:
        return enemy not in impact.shares and can_hit(enemy)

    for lane, start, nearest, end in battle.field.passages(at, radius):
        behind = lane_index.first_on(Span(lane, start, nearest), wanted)
        ahead = lane_index.last_on(Span(lane, nearest, end), wanted)
        for enemy in (behind, ahead):
            if enemy is not None:
                jumps.append((distance(at, battle.position(enemy)), enemy))
    return min(jumps)[1] if jumps else None
