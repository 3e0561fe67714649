"""One trial: packs of enemies walk past the unit and its companions, and all they do is counted.

A slain enemy is replaced where it fell. So no unit is too strong to measure, and the packs walk
alike with and without the unit, unless the unit holds them back.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, cycle
from math import fsum
from statistics import fmean
from typing import NamedTuple

from game.engine.sim.game import refusal
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle, per_tick
from game.modes.defense.sim.clock import MOMENTS_PER_TICK, NEVER, ticks
from game.modes.defense.sim.commands import casting, plan, settle_command
from game.modes.defense.sim.components import PathFollower
from game.modes.defense.sim.events import EnemyDied, ShotFired
from game.modes.defense.sim.program import Owner
from game.modes.defense.sim.rule_log import RuleLog
from game.modes.defense.sim.stats import ENEMIES
from game.modes.defense.sim.systems.waves import start_wave
from game.modes.defense.trials.arena import COMPANIONS, GUEST, HITS, OVERKILL, ROAD_TILES, Arena

WAVE_TICKS = ticks(30)
GAPS = ticks(0.4), ticks(0.9), ticks(0.6), ticks(1.2), ticks(0.7)
"""Uneven, so that a radius a little larger catches a little more."""
SLOWEST, FASTEST = 0.5, 3
LOOK_TICKS = ticks(0.5)
CAST_FROM_TILES = 3
MAX_STEPS_PER_WAVE = 20_000
"""Rules that run wild end a trial. Each enemy costs a step in each tick."""
_PACE_STATS = {"speed", "stunned"}


class Foe(NamedTuple):
    kind: str
    seconds: float
    """Its health, as the time in which one companion deals that much."""


Pack = Sequence[Foe]


@dataclass
class Tally:
    """The totals of one trial."""

    own: float = 0
    """The damage of the unit, and of all that it brings or becomes."""
    others: float = 0
    plain: float = 0
    """The mean damage of a plain companion."""
    gold: float = 0
    """Without the enemies' usual bounties."""
    tokens: int = 0
    wall: int = 0
    lift: float = 0
    """The share by which its neighbours' stats were above those of the far companions."""
    share_played: float = 1
    """Less than 1 if rules ran wild."""
    changes_prices: bool = False
    """Whether a price, or what a unit sells for, ended up changed."""
    fired: set[Owner] = field(default_factory=set)
    """The rows whose rules fired, if the trial was logged."""


class Fight:
    def __init__(
        self,
        arena: Arena,
        unit: str | None,
        seed: int,
        casts: Callable[[Actor, str], bool],
        logged: bool = False,
    ) -> None:
        """`casts` says whether a holder uses an ability's button."""
        self._arena, self._casts, self._tally = arena, casts, Tally()
        self._battle = battle = arena.open(seed)
        battle.log = RuleLog() if logged else None
        self._gold, self._wall = battle.state.gold, battle.state.wall
        arena.line_up(battle, unit)
        self._companions = list(battle.units.values())[: len(COMPANIONS)]
        self._walking: list[tuple[Foe, Actor]] = []
        self._health_lost = 0.0
        self._shots = Counter[str]()
        self._lifts: list[float] = []
        self._speed, self._steps = 0.0, 0

    def play(self, packs: Sequence[Pack], delay: int) -> Tally:
        """Each pack comes `delay` ticks into its wave, so that a slow timer has had its time."""
        battle, tally = self._battle, self._tally
        for number, pack in enumerate(packs):
            if (ended_at := self._play_wave(pack, delay)) is not None:
                tally.share_played = (number + ended_at / WAVE_TICKS) / len(packs)
                break
        meter = battle.state.stats.damage_by_unit
        # The meter leaves out what the player casts, and enemies that vanish.
        dealt = max(fsum(meter.values()), self._health_lost)
        tally.own = dealt - fsum(meter.get(kind, 0) for kind in self._arena.others)
        plain = fsum(map(self._unwasted_damage, self._companions, COMPANIONS))
        tally.others, tally.plain = plain + meter.get(GUEST, 0), plain / len(COMPANIONS)
        tally.gold += battle.state.gold - self._gold
        tally.tokens = battle.state.tokens
        tally.lift = fsum(self._lifts) / max(1, len(self._lifts))
        priced = (each for each in battle.actors.values() if each.kind.id != GUEST)
        tally.changes_prices = any(key.endswith("_price") for each in priced for key in each.totals)
        entries = battle.log.entries() if battle.log else []
        tally.fired = {tried.rule.owner for tried in entries if tried.outcome == "fired"}
        return tally

    def _unwasted_damage(self, companion: Actor, kind: str) -> float:
        """With overkill, and shots at the dead. Who lands a last hit is luck, and not help."""
        counters = self._battle.memory_of(companion).counters
        damage = self._battle.state.stats.damage_by_unit.get(kind, 0) + counters.get(OVERKILL, 0)
        return damage * max(1, self._shots[kind] / counters.get(HITS, 1))

    def _play_wave(self, pack: Pack, delay: int) -> int | None:
        """Returns the tick at which rules ran wild, if they did."""
        battle = self._battle
        # A pack keeps together, as a wave's group does.
        speed = fmean(battle.tables.enemies[foe.kind].speed for foe in pack)
        self._speed, self._steps = per_tick(min(max(SLOWEST, speed), FASTEST)), 0
        start_wave(battle)
        settle_command(battle)
        delay = delay if battle.agenda.timers else 0
        waiting = dict(zip(accumulate(cycle(GAPS), initial=delay), pack, strict=False))
        for tick in range(delay + WAVE_TICKS):
            if tick in waiting:
                self._send(waiting.pop(tick), 0)
            enemies = len(battle.lane_index.entity_of)
            is_due = tick < WAVE_TICKS and (battle.agenda.timers or battle.agenda.delayed)
            if not (waiting or enemies or is_due):
                break
            if not tick % LOOK_TICKS:
                self._look()
            battle.world.process(battle)
            if battle.events:
                self._read_events()
            self._steps += enemies + battle.work.total
            if self._steps > MAX_STEPS_PER_WAVE:
                return min(WAVE_TICKS - 1, max(0, tick - delay) + 1)
        self._dismiss(0)
        return None

    def _send(self, foe: Foe, travelled: float) -> Actor:
        battle = self._battle
        toughness = self._arena.toughness(foe.kind, foe.seconds * self._arena.power)
        entity = battle.spawn_enemy(foe.kind, 0, travelled, toughness)
        battle.world.get(entity, PathFollower).speed = self._speed
        self._walking.append((foe, battle.actors[entity]))
        return battle.actors[entity]

    def _read_events(self) -> None:
        battle, tally = self._battle, self._tally
        for event in battle.events:
            if isinstance(event, ShotFired):
                self._shots[event.kind] += 1
            elif isinstance(event, EnemyDied) and event.gold:
                bounty = battle.tables.enemies[event.kind].bounty
                taken = min(bounty, battle.state.gold)  # at once, or it would earn interest
                battle.state.gold -= taken
                tally.gold -= bounty - taken
        battle.events = []
        for foe, enemy in [each for each in self._walking if not each[1].present]:
            assert enemy.follower
            self._walking.remove((foe, enemy))
            self._health_lost += foe.seconds * self._arena.power
            _hand_on_pace(battle, enemy, self._send(foe, enemy.follower.travelled))

    def _look(self) -> None:
        """What needs no doing in every tick."""
        battle = self._battle
        self._dismiss(ROAD_TILES)
        self._tally.wall += battle.state.wall - self._wall
        battle.state.wall, battle.state.over = self._wall, False
        if not (followers := battle.lane_index.lanes[0]):
            return
        left, right, *far = map(_force, self._companions)
        self._lifts.append((left + right) / (fsum(far) or 1) - 1)
        if max(each.travelled for each in followers) >= CAST_FROM_TILES:
            for holder, rule in list(casting.casters(battle)):
                command = casting.command_for(holder, rule)
                if self._casts(holder, rule.owner.id) and not refusal(plan, battle, command):
                    plan(battle, command)()
                    self._steps += battle.work.total

    def _dismiss(self, from_tiles: float) -> None:
        battle = self._battle
        self._read_events()
        for enemy in list(battle.actors.values()):
            if enemy.follower and enemy.follower.travelled >= from_tiles:
                battle.despawn(enemy.entity)
                battle.agenda.stale.pop(enemy.entity, None)
        gone = (enemy.health for _, enemy in self._walking if not enemy.present)
        self._health_lost += fsum(health.maximum - health.current for health in gone)
        self._walking = [each for each in self._walking if each[1].present]


def _hand_on_pace(battle: Battle, slain: Actor, successor: Actor) -> None:
    """Or it would run ahead of a slowed pack and draw all fire. Bare marks are immunities."""
    for kind in slain.buff_kinds:
        kit, buff = kind.kits[ENEMIES], slain.buffs[kind.id]
        stats = {modifier.stat for modifier in (*kit.fixed, *kit.live)}
        is_mark = not (stats or kit.own or kit.timers or kit.direct)
        if buff.until != NEVER and (is_mark or stats & _PACE_STATS):
            length = max(1, (buff.until - battle.moment) // MOMENTS_PER_TICK)
            giver, cause = battle.actor(buff.giver), battle.actor(buff.cause)
            buffs.give(battle, successor, kind, giver, cause, length, buff.stacks, buff.strength)


def _force(unit: Actor) -> float:
    stats = unit.stats
    return stats["damage"] * stats["attack_speed"] * stats["targets"] * stats["range"]
