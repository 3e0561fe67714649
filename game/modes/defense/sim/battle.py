"""One battle: the world, the state, and the lists that systems hand to each other in a tick."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from game.engine.sim.dice import Dice
from game.engine.sim.world import World
from game.modes.defense.content.field import Point, Span
from game.modes.defense.content.routes import Routes
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim.actor import NOBODY, Actor
from game.modes.defense.sim.agenda import Agenda
from game.modes.defense.sim.clock import AFTER_ATTACKS, MOMENTS_PER_TICK, TICKS_PER_SECOND
from game.modes.defense.sim.components import Defender, Enemy, Health, Memory, PathFollower
from game.modes.defense.sim.events import BossEntered
from game.modes.defense.sim.happenings import Fall, Hit, Impact, Occasion, Order, Trail
from game.modes.defense.sim.lane_index import Filter, LaneIndex
from game.modes.defense.sim.limits import Work
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.rule_log import RuleLog
from game.modes.defense.sim.state import Deeds, State

PLAYER_ENTITY = 0


@cache
def per_tick(speed: float) -> float:
    """Cached so that enemies share one float, and moving thousands touches less memory."""
    return speed / TICKS_PER_SECOND


class Battle:
    """It starts with no actors. saving/snapshot.py admits those of a world that has entities."""

    def __init__(
        self, scenario: Scenario, program: Program, world: World, state: State, dice: Dice
    ) -> None:
        self.scenario = scenario
        self.tables = scenario.tables
        self.field = scenario.field
        self.routes = Routes(self.field.lanes)
        self.economy = scenario.economy
        self.program = program
        self.world = world
        self.state = state
        self.dice = dice
        self.events: list[object] = []
        self.phase = AFTER_ATTACKS
        self.log = RuleLog() if scenario.sandbox else None
        self.is_migrated = False
        self.deeds: dict[str, Deeds] | None = None
        """By ability. Only an expedition keeps these, and it saves them itself."""

        # Indexes of the world.
        self.lane_index = LaneIndex(len(self.field.lanes))
        self.agenda = Agenda(state.tick)
        self.actors: dict[int, Actor] = {}
        self.units: dict[int, Actor] = {}
        self.tagged: dict[str, dict[int, Actor]] = {}
        """The units that have each tag."""
        self.departed: dict[int, Actor] = {}
        self.bosses: set[int] = set()
        self.on_terrain: defaultdict[str, set[int]] = defaultdict(set)
        """Who has each buff from a zone, a slot or a family."""
        self.family_buffs: dict[str, set[int]] | None = None
        """Who should have each family's buff, or None if the army has changed since."""
        self.player = Actor(PLAYER_ENTITY, program.player, point=self.field.gate)

        # The hand-over lists. They are empty between ticks, so a snapshot needs none of them.
        self.orders: list[Order] = []
        self.impacts: list[Impact] = []
        self.hits: list[Hit] = []
        self.fallen: dict[int, Fall] = {}
        self.queue: deque[Occasion | Hit] = deque()
        self.trail: Trail = ()
        self.work = Work()

    @property
    def moment(self) -> int:
        return self.state.tick * MOMENTS_PER_TICK + self.phase

    def renew_work(self) -> None:
        """At the start of each tick and each command."""
        self.work.renew(len(self.lane_index.entity_of))

    @contextmanager
    def work_apart(self) -> Iterator[None]:
        """For a formula that is only looked at, which must not use up the tick's allowance."""
        work, self.work = self.work, Work()
        self.renew_work()
        try:
            yield
        finally:
            self.work = work

    def actor(self, entity: int) -> Actor:
        """Also one that has left the field, if a shot, a buff or a delayed action names it."""
        return self.actors.get(entity) or self.departed.get(entity, NOBODY)

    def position(self, enemy: int) -> Point:
        follower = self.world.get(enemy, PathFollower)
        return self.field.lanes[follower.lane].point_at(follower.travelled)

    def place_of(self, actor: Actor) -> Point:
        if follower := actor.follower:
            return self.field.lanes[follower.lane].point_at(follower.travelled)
        return self.field.slots[actor.defender.slot] if actor.defender else actor.point

    def to_go(self, follower: PathFollower) -> float:
        return self.routes.to_go(follower.lane, follower.travelled, follower.laps)

    def enemies_near(self, centre: Point, radius: float) -> Iterable[int]:
        """The order of the result is not fixed."""
        return self.lane_index.unordered_on(self.field.spans_within(centre, radius))

    def reach_of(self, unit: Actor) -> Sequence[Span]:
        """A changed range is rounded, since the field remembers the reach of each range."""
        assert unit.defender
        stats, slot, spans = unit.known_reach
        if stats is not unit.stats or slot != unit.defender.slot:
            slot, tiles = unit.defender.slot, unit.stats["range"]
            spans = self.field.reach(slot, round(tiles, 2) if "range" in unit.totals else tiles)
            unit.known_reach = unit.stats, slot, spans
        return spans

    def hittable_by(self, unit: Actor) -> Filter:
        actors = self.actors
        misses_hidden, misses_flying = (
            unit.stats["hits_hidden"] <= 0,
            unit.stats["hits_flying"] <= 0,
        )

        def can_hit(enemy: int) -> bool:
            if (actor := actors.get(enemy)) is None:
                return False
            stats = actor.stats
            return not (
                (misses_hidden and stats["hidden"] > 0) or (misses_flying and stats["flying"] > 0)
            )

        return can_hit

    def memory_of(self, actor: Actor) -> Memory:
        if actor.memory is None:
            actor.memory = Memory()
            if actor.present:
                self.world.add(actor.entity, actor.memory)
        return actor.memory

    def deeds_of(self, trail: Trail) -> Deeds | None:
        """Those of the last ability of the player's in a chain of rules."""
        if self.deeds is not None:
            for owner in reversed(trail):
                if owner.table == "abilities" and owner.id in self.player.kind.abilities:
                    return self.deeds.get(owner.id) or self.deeds.setdefault(owner.id, Deeds())
        return None

    def is_heard(self, trigger: str, subject: Actor) -> bool:
        return trigger in subject.rules or (trigger, subject.side) in self.agenda.listeners

    def announce(
        self,
        trigger: str,
        subject: Actor,
        target: Actor = NOBODY,
        source: Actor = NOBODY,
        amount: float = 0,
        word: str = "",
    ) -> None:
        """Queues a trigger for the rules that wait for it. They run when the battle settles."""
        if self.is_heard(trigger, subject):
            self.queue.append(
                Occasion(trigger, subject, target, source, float(amount), word, trail=self.trail)
            )

    def spawn_enemy(
        self,
        kind: str,
        lane: int,
        travelled: float,
        toughness: float,
        paid: bool = True,
        parent: PathFollower | None = None,
    ) -> int:
        """It has come the same way as its `parent`."""
        row = self.tables.enemies[kind]
        enemy = Enemy(kind, self.state.tick, toughness, row.bounty if paid else 0)
        follower = PathFollower(lane, travelled, per_tick(row.speed))
        if parent:
            follower.passed, follower.laps = parent.passed, parent.laps
        health = Health(row.health * toughness, row.health * toughness)
        entity = self.world.spawn(enemy, follower, health)
        actor = Actor(entity, self.program.enemies[kind], health, enemy, follower)
        self.admit(actor)
        self.announce("spawn", actor, actor)
        if row.boss:
            self.events.append(BossEntered(kind))
        return entity

    def spawn_unit(self, defender: Defender) -> Actor:
        entity = self.world.spawn(defender)
        actor = Actor(entity, self.program.units[defender.kind], defender=defender)
        self.admit(actor)
        self.announce("spawn", actor, actor)
        return actor

    def admit(self, actor: Actor) -> None:
        """Enters an actor in the indexes."""
        self.actors[actor.entity] = actor
        if actor.follower:
            self.lane_index.enter(actor.entity, actor.follower)
            actor.out_of_step = self.lane_index.out_of_step
        elif actor.defender:
            self.units[actor.entity] = actor
        self.take_up_kind(actor)
        for kind in actor.buff_kinds:
            buff = actor.buffs[kind.id]
            self.agenda.add(actor, kind.kits[actor.side], buff.since, buff)
            self.agenda.add_ending(actor, kind, buff)
            if buff.from_terrain:
                self.on_terrain[kind.id].add(actor.entity)
        if actor.buffs:
            actor.update_rules()
        if actor.buffs or actor.live or actor.kind.kit.fixed:
            actor.update_stats()

    def take_up_kind(self, actor: Actor) -> None:
        came_at = 0
        if actor.enemy:
            came_at = actor.enemy.spawned_at
            if actor.kind.boss:
                self.bosses.add(actor.entity)
        elif actor.defender:
            came_at = actor.defender.came_at
            self.agenda.steady_is_stale, self.family_buffs = True, None
            for tag in actor.kind.tags:
                self.tagged.setdefault(tag, {})[actor.entity] = actor
        self.agenda.add(actor, actor.kind.kit, came_at * MOMENTS_PER_TICK)

    def give_up_kind(self, actor: Actor) -> None:
        self.agenda.remove(actor, actor.kind.kit)
        self.bosses.discard(actor.entity)
        if actor.defender:
            self.agenda.steady_is_stale, self.family_buffs = True, None
            for tag in actor.kind.tags:
                del self.tagged[tag][actor.entity]

    def despawn(self, entity: int) -> None:
        """Takes a unit or an enemy off the field. Its buffs stop, but its own rules still fire."""
        actor = self.departed[entity] = self.actors.pop(entity)
        self.give_up_kind(actor)
        for kind in actor.buff_kinds:
            self.agenda.remove(actor, kind.kits[actor.side])
            if actor.buffs[kind.id].from_terrain:
                self.on_terrain[kind.id].discard(entity)
        actor.present, actor.rules, actor.settled_stats = False, actor.kind.kit.own, actor.stats
        if actor.follower:
            self.lane_index.leave(actor.follower)
            actor.out_of_step = None
        else:
            del self.units[entity]
        self.world.despawn(entity)

    def repair_wall(self, amount: int) -> int:
        """Returns how much health the wall gained."""
        amount = min(amount, self.scenario.stage.wall - self.state.wall)
        self.state.wall += amount
        return amount

    def harm_wall(self, damage: int, enemy: str | None) -> int:
        """Returns how much health the wall lost."""
        state = self.state
        damage = min(state.wall, damage) if self.field.has_wall else 0
        state.wall -= damage
        state.lowest_wall = min(state.lowest_wall, state.wall)
        if enemy:
            totals = state.stats.wall_damage_by_enemy
            totals[enemy] = totals.get(enemy, 0) + damage
        return damage
