"""Actions that bring, move, change and remove units and enemies."""

from typing import Self

from pydantic import model_validator

from game.modes.defense.content.checks import Offspring
from game.modes.defense.sim import army, walking
from game.modes.defense.sim.abilities.actions.action import ANYWHERE, Act, Action
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.fields import Amount, Condition, EnemyId, UnitId
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle, per_tick
from game.modes.defense.sim.clock import MAX_SECONDS, TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import WallAttacker
from game.modes.defense.sim.events import BossEntered, Transformed, Vanished
from game.modes.defense.sim.limits import MAX_SPAWNED, SPAWN_STEPS, LimitError
from game.modes.defense.sim.program import Kind
from game.modes.defense.sim.stats import ENEMIES, UNITS, Side

# In tiles: offspring appear in a line behind their parent, not on one spot.
OFFSPRING_SPACING = 0.3


class Spawn(Action):
    """Brings enemies behind the recipient, or units onto the free slots nearest to it."""

    sides = ANYWHERE
    whole = ("count",)
    slips = (*Action.slips, ("id", "write 'enemy' or 'unit' in its place"))

    enemy: EnemyId | None = None
    """The enemy to bring. If the recipient is no enemy, it enters at the start of a lane."""
    unit: UnitId | None = None
    """The unit to bring. With no free slot, none comes."""
    count: Amount = 1
    """How many."""
    seconds: Amount | None = None
    """A unit leaves after this long. Until then it can't be sold or combined."""
    paid: Condition = False
    """Whether an enemy pays its bounty."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.enemy is None) == (self.unit is None):
            raise ValueError("write either 'enemy' or 'unit'")
        if self.enemy and self.seconds is not None:
            raise ValueError("only a unit takes 'seconds'; give the enemy a timer with 'remove'")
        return self

    def act(self, scope: Scope) -> Act:
        return self._enemies(scope, self.enemy) if self.enemy else self._units(scope)

    def _enemies(self, scope: Scope, written: str) -> Act:
        enemy = scope.word("enemy", written, "enemies", scope.tables.enemies)
        count, paid = (
            scope.limited("count", self.count, 0, 1000),
            scope.condition("paid", self.paid),
        )
        is_sure = scope.is_certain and self.to is None and scope.trigger in ("death", "timer")
        if is_sure and not enemy.volatility and not count.volatility:
            number, on_death = int(count.run(None)), scope.trigger == "death"
            young = Offspring(enemy.run(None), number, scope.owner.id, on_death, scope.every)
            scope.notes.offspring.append(young)

        def act(context: Context, parent: Actor) -> None:
            battle, kind, number = context.battle, enemy.run(context), int(count.run(context))
            if kind not in battle.tables.enemies:
                return
            if len(battle.lane_index.entity_of) + number > MAX_SPAWNED:
                raise LimitError("crowd")
            context.spend(number * SPAWN_STEPS)
            pays = bool(paid and paid(context))
            for index in range(number):
                if parent.follower and parent.enemy:
                    lane, toughness = parent.follower.lane, parent.enemy.toughness
                    travelled = max(0, parent.follower.travelled - OFFSPRING_SPACING * index)
                else:
                    lane, travelled = battle.routes.in_turn(index), 0
                    toughness = battle.scenario.toughness(battle.state.wave)
                battle.spawn_enemy(kind, lane, travelled, toughness, pays, parent.follower)

        return act

    def _units(self, scope: Scope) -> Act:
        unit = scope.word("unit", self.unit or "", "units", scope.tables.units).run
        count, stays = scope.number("count", self.count, 0, 1000), self.seconds is None
        seconds = scope.number("seconds", self.seconds or 0, 0, MAX_SECONDS)

        def act(context: Context, beside: Actor) -> None:
            battle, kind = context.battle, unit(context)
            length = None if stays else ticks(seconds(context))
            for _ in range(int(count(context)) if kind in battle.tables.units else 0):
                if army.is_full(battle):
                    return
                context.spend(SPAWN_STEPS + len(battle.field.slots))
                slot = army.nearest_free_slot(battle, battle.place_of(beside))
                army.spawn_unit(battle, kind, slot, "summon", length=length)
                if deeds := battle.deeds_of(battle.trail):
                    deeds.units += 1

        return act


class Draw(Action):
    """Draws a random unit for free, at the present odds. It triggers no `draw` rule."""

    needs_recipient = False
    whole = ("tier",)

    tier: Amount | None = None
    """Draws from this tier instead, counted from 1, or from the nearest that has a unit to draw."""

    def act(self, scope: Scope) -> Act:
        written, numbers = self.tier, {key: n for n, key in enumerate(scope.tables.tiers, 1)}
        if (name := str(written).strip("'")) in numbers and name not in scope.params:
            written = numbers[name]
            scope.error("tier", f"this is a tier's number, counted from 1; write {written}")
        tier = None if written is None else scope.number("tier", written, 1, 1000)

        def act(context: Context, _: Actor) -> None:
            battle = context.battle
            if not army.is_full(battle):
                context.spend(SPAWN_STEPS + len(battle.field.slots))
                if tier:
                    kind = army.random_unit_of(battle, "free draws", int(tier(context)))
                else:
                    kind = army.random_unit(battle, "free draws")
                army.spawn_unit(battle, kind, army.best_free_slot(battle, kind), "draw")
                if deeds := battle.deeds_of(battle.trail):
                    deeds.units += 1

        return act


class Transform(Action):
    """Turns a unit or an enemy into another. It keeps its buffs and its counters."""

    into: str
    """The unit or enemy that it becomes. Its `spawn` rules fire, and its timers start."""
    health: Amount | None = None
    """An enemy's share of its new full health. Without it, it keeps its share, or is whole if it
    was dying."""

    def sides_in(self, scope: Scope) -> tuple[Side, ...]:
        having = tuple(
            side for side in (UNITS, ENEMIES) if self.into in getattr(scope.tables, side)
        )
        return having if having and self.into not in scope.params else (UNITS, ENEMIES)

    def act(self, scope: Scope) -> Act:
        known = {*scope.tables.units, *scope.tables.enemies}
        into = scope.word("into", self.into, "units or enemies", sorted(known)).run
        share = None if self.health is None else scope.number("health", self.health, 1e-6, 1)

        def act(context: Context, actor: Actor) -> None:
            battle = context.battle
            kinds = battle.program.enemies if actor.enemy else battle.program.units
            if kind := kinds.get(into(context)):
                context.spend(SPAWN_STEPS)
                _transform(battle, actor, kind, share(context) if share else None)

        return act


def _transform(battle: Battle, actor: Actor, kind: Kind, share: float | None) -> None:
    was_boss, tick = actor.kind.boss, battle.state.tick
    battle.give_up_kind(actor)
    actor.kind = kind
    if defender := actor.defender:
        defender.kind, defender.came_at = kind.id, tick
        army.count_made(battle, kind.id)
    elif (enemy := actor.enemy) and actor.follower:
        enemy.kind, enemy.spawned_at = kind.id, tick
        enemy.bounty = kind.row.bounty if enemy.bounty else 0
        actor.follower.speed = per_tick(kind.row.speed)
    battle.take_up_kind(actor)
    actor.update_rules()
    actor.update_stats()
    if actor.enemy:
        actor.resize_health()
        if share is not None or actor.health.current <= 0:
            actor.health.current = actor.health.maximum * (share or 1)
    battle.events.append(Transformed(actor.side, kind.id, battle.place_of(actor)))
    if kind.boss and not was_boss:
        battle.events.append(BossEntered(kind.id))
    battle.announce("spawn", actor, actor)


class Remove(Action):
    """Takes a unit or an enemy off the field. It doesn't die, and pays nothing."""

    sides = UNITS, ENEMIES

    def act(self, scope: Scope) -> Act:
        def act(context: Context, actor: Actor) -> None:
            battle = context.battle
            if deeds := battle.deeds_of(battle.trail):
                deeds.damage += actor.health.current
            battle.events.append(Vanished(battle.place_of(actor)))
            battle.despawn(actor.entity)

        return act


class Push(Action):
    """Moves an enemy back along the way that it came."""

    sides = (ENEMIES,)

    tiles: Amount
    """How far. A negative number moves it forward."""

    def act(self, scope: Scope) -> Act:
        tiles = scope.number("tiles", self.tiles, -10_000, 10_000)

        def act(context: Context, enemy: Actor) -> None:
            battle, follower = context.battle, enemy.follower
            assert follower
            follower.last_step = 0
            before = battle.to_go(follower)
            walking.move(battle, enemy.entity, follower, -tiles(context))
            if deeds := battle.deeds_of(battle.trail):
                deeds.tiles += max(0, battle.to_go(follower) - before)
            if not walking.is_at_wall(battle, follower):
                battle.world.remove(enemy.entity, WallAttacker)

        return act


class Reload(Action):
    """Sets the time until a unit's next attack."""

    sides = (UNITS,)

    seconds: Amount = 0
    """With 0, it attacks again as soon as it can."""

    def act(self, scope: Scope) -> Act:
        seconds = scope.number("seconds", self.seconds, 0, MAX_SECONDS)

        def act(context: Context, unit: Actor) -> None:
            assert unit.defender
            unit.defender.ready_at = context.battle.state.tick + seconds(context) * TICKS_PER_SECOND

        return act
