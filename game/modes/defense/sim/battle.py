"""One battle: the world, the state, and the lists that systems hand to each other in a tick."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

from game.engine.sim.dice import Dice
from game.engine.sim.world import World
from game.modes.defense.content.field import Point
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import DamageType, UnitType
from game.modes.defense.sim.clock import TICKS_PER_SECOND, ticks
from game.modes.defense.sim.components import Defender, Enemy, Health, PathFollower, Shot, Status
from game.modes.defense.sim.events import BossEntered
from game.modes.defense.sim.lane_index import Filter, LaneIndex
from game.modes.defense.sim.state import State


class Periodic(Protocol):
    @property
    def every(self) -> float: ...


A = TypeVar("A")
P = TypeVar("P", bound=Periodic)


@dataclass(slots=True)
class Order:
    """A unit that attacks in this tick."""

    defender: Defender
    target: int
    power: float = 1
    haste: float = 1


@dataclass(slots=True)
class Impact:
    """A shot that lands in this tick."""

    entity: int
    shot: Shot
    unit: UnitType
    at: Point
    damage: float
    shares: dict[int, float]
    """Every enemy that it hits, and for what share of its damage."""
    path: list[Point]
    radius: float = 0
    critical: bool = False


@dataclass(slots=True)
class Hit:
    """Damage that an enemy takes in this tick, before its armour or ward."""

    target: int
    damage: float
    damage_type: DamageType
    source: str
    armour_ignored: float = 0


@cache
def _per_tick(speed: float) -> float:
    """Cached so that enemies share one float, and moving thousands touches less memory."""
    return speed / TICKS_PER_SECOND


class Battle:
    def __init__(self, scenario: Scenario, world: World, state: State, dice: Dice) -> None:
        self.scenario = scenario
        self.tables = scenario.tables
        self.field = scenario.field
        self.economy = scenario.economy
        self.world = world
        self.state = state
        self.dice = dice
        self.events: list[object] = []
        self.lane_index = LaneIndex(len(self.field.lanes), world.query(PathFollower))
        self.bosses = {
            entity for entity, each in world.query(Enemy) if self.tables.enemies[each.kind].boss
        }
        # The hand-over lists. BeginTick empties them, so a snapshot needs none of them.
        self.orders: list[Order] = []
        self.impacts: list[Impact] = []
        self.hits: list[Hit] = []
        self.fallen: list[int] = []

    def position(self, enemy: int) -> Point:
        follower = self.world.get(enemy, PathFollower)
        return self.field.lanes[follower.lane].point_at(follower.travelled)

    def enemies_near(self, centre: Point, radius: float) -> Iterable[int]:
        """The order of the result is not fixed."""
        return self.lane_index.unordered_on(self.field.spans_within(centre, radius))

    def hittable_by(self, unit: UnitType) -> Filter:
        healths, hits_flying = self.world.lookup(Health), unit.hits_flying

        def can_hit(enemy: int) -> bool:
            health = healths.get(enemy)
            return health is not None and not health.hidden and (hits_flying or not health.flying)

        return can_hit

    def impacts_with(self, kind: type[A]) -> list[tuple[Impact, A]]:
        if not self.impacts:
            return []
        carried = self.world.lookup(kind)
        return [(each, carried[each.entity]) for each in self.impacts if each.entity in carried]

    def due(self, kind: type[P]) -> list[tuple[int, P]]:
        """The enemies that use this ability in this tick, counting from when each spawned."""
        if not (rows := self.world.query(kind)):
            return []
        enemies, tick = self.world.lookup(Enemy), self.state.tick
        return [
            row
            for row in rows
            if (age := tick - enemies[row[0]].spawned_at) > 0 and age % ticks(row[1].every) == 0
        ]

    def apply_status(self, enemy: int, status: Status) -> None:
        old = self.world.find(enemy, type(status))
        if old is None or (old.strength, old.until) <= (status.strength, status.until):
            self.world.add(enemy, status)

    def spawn_enemy(
        self, kind: str, lane: int, travelled: float, toughness: float, paid: bool = True
    ) -> int:
        enemy = self.tables.enemies[kind]
        health = enemy.health * toughness
        follower = PathFollower(lane, travelled, _per_tick(enemy.speed))
        entity = self.world.spawn(
            Enemy(kind, self.state.tick, toughness, enemy.bounty if paid else 0),
            follower,
            Health(health, health, enemy.armour, enemy.ward, enemy.tenacity, enemy.flying),
            *enemy.abilities.by_name.values(),
        )
        self.lane_index.enter(entity, follower)
        if enemy.boss:
            self.bosses.add(entity)
            self.events.append(BossEntered(kind))
        return entity

    def despawn_enemy(self, enemy: int) -> None:
        self.lane_index.leave(self.world.get(enemy, PathFollower))
        self.bosses.discard(enemy)
        self.world.despawn(enemy)

    def repair_wall(self, amount: int) -> int:
        """Returns how much health the wall gained."""
        amount = min(amount, self.scenario.stage.wall - self.state.wall)
        self.state.wall += amount
        return amount
