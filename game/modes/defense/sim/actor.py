"""Whoever can hold abilities and buffs: a unit, an enemy or the player."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes.defense.content.field import Point, Span
from game.modes.defense.sim.components import (
    Buff,
    Defender,
    Enemy,
    Health,
    LiveChanges,
    Memory,
    PathFollower,
)
from game.modes.defense.sim.program import BuffKind, Kind, Kit, Owner, Rule
from game.modes.defense.sim.state import Deeds
from game.modes.defense.sim.stats import (
    PLACES,
    PLAYER,
    Change,
    Side,
    Total,
    add_up,
    apply_total,
    base_stats,
)

NO_ENTITY = -1
MAX_KNOWN_STATS = 200
_NO_TOTALS: Mapping[str, Total] = {}
_NO_SHARES: Mapping[str, Sequence[tuple[Deeds, float]]] = {}
_NO_HEALTH = Health(0.0, 0.0)
_PLACE = Kind(PLACES, "", None, base_stats(PLACES, None))


class _Holding(NamedTuple):
    """All that a fixed modifier's formulas may read."""

    buff: Buff | None


@dataclass(slots=True, eq=False)
class Actor:
    """One entity's components, at hand for formulas, and the stats that follow from them.

    Nothing here is saved. It outlives its entity while a shot, a buff or a delayed action names it.
    """

    entity: int
    kind: Kind
    health: Health = field(default_factory=lambda: _NO_HEALTH)
    enemy: Enemy | None = None
    follower: PathFollower | None = None
    defender: Defender | None = None
    point: Point = (0.0, 0.0)
    """Where it is, unless it has a lane or a slot."""
    present: bool = True
    buffs: dict[str, Buff] = field(default_factory=dict)
    buff_kinds: Sequence[BuffKind] = ()
    """In table order."""
    memory: Memory | None = None
    live: LiveChanges | None = None
    steady: Sequence[Change] = ()
    of_relics: Sequence[tuple[Owner, Change]] = ()
    """Those of `steady` that relics make."""
    shares: Mapping[str, Sequence[tuple[Deeds, float]]] = field(init=False)
    """The cache of abilities/deeds.py."""
    known_reach: tuple[object, int, Sequence[Span]] = None, 0, ()
    """The cache of `Battle.reach_of`, with the stats and the slot that it is for."""
    out_of_step: set[PathFollower] | None = None
    """`LaneIndex.out_of_step`, to which it adds itself when its speed changes."""
    totals: Mapping[str, Total] = field(init=False)
    side: Side = field(init=False)
    rules: Mapping[str, Sequence[Rule]] = field(init=False)
    """By trigger, the rules of its abilities and buffs about what happens to itself."""
    stats: Mapping[str, float] = field(init=False)
    settled_stats: Mapping[str, float] = field(init=False)
    """Without live modifiers. Those read these, so that none can depend on itself."""

    def __post_init__(self) -> None:
        kind = self.kind
        self.side, self.rules, self.totals = kind.side, kind.kit.own, _NO_TOTALS
        self.stats = self.settled_stats = kind.stats
        self.shares = _NO_SHARES

    @classmethod
    def place(cls, point: Point) -> "Actor":
        """A point that a rule can search around. No action changes it."""
        return cls(NO_ENTITY, _PLACE, point=point, present=False)

    def kits(self) -> Iterator[tuple[Kit, Buff | None]]:
        yield self.kind.kit, None
        for kind in self.buff_kinds:
            yield kind.kits[self.side], self.buffs[kind.id]

    @property
    def has_live_modifiers(self) -> bool:
        of_buffs = (kind.kits[self.side].live for kind in self.buff_kinds)
        return bool(self.kind.kit.live) or any(of_buffs)

    @property
    def is_held_back(self) -> bool:
        """Whether it can't attack."""
        return self.stats["stunned"] > 0 or self.stats["attack_speed"] <= 0

    @property
    def power(self) -> float:
        """What modifiers multiply its damage by."""
        base, plus, times = self.totals.get("damage", (None, 0.0, 1.0))
        own = self.kind.stats["damage"]
        is_plain = (base is None and not plus) or not own
        return max(0.0, min(1e50, times if is_plain else self.stats["damage"] / own))

    def adjusted(self, stat: str, base: float) -> float:
        """For a stat whose base is not in a row, such as a rising price."""
        total = self.totals.get(stat)
        return apply_total(stat, base, total) if total else base

    def update_rules(self) -> None:
        rules: dict[str, list[Rule]] = {}
        for kit, _ in self.kits():
            for trigger, found in kit.own.items():
                rules[trigger] = [*rules.get(trigger, ()), *found]
        self.rules = rules

    def update_stats(self) -> None:
        if self.live:
            changes = [*self._fixed_changes(), *self.steady]
            self.set_totals(add_up([*changes, *self.live.own, *self.live.given]))
            self.settled_stats = self._stats_with(add_up(changes))
        elif self.steady:
            self.set_totals(add_up([*self._fixed_changes(), *self.steady]))
        else:  # most of a crowd has the same few buffs, so they share the result
            key = tuple([(name, buff.stacks, buff.strength) for name, buff in self.buffs.items()])
            known = self.kind.known_stats
            if (found := known.get(key)) is None:
                if len(known) >= MAX_KNOWN_STATS:
                    known.clear()
                totals = add_up(self._fixed_changes())
                found = known[key] = totals, self._stats_with(totals)
            self.set_totals(*found)

    def _fixed_changes(self) -> Iterator[Change]:
        for kit, buff in self.kits():
            for modifier in kit.fixed:
                if change := modifier.change(_Holding(buff), buff.stacks if buff else 1):
                    yield change

    def credited_changes(self, stats: Collection[str]) -> Iterator[tuple[Owner, Change]]:
        """The changes to these stats that may be a relic's, and whose they are."""
        yield from (each for each in self.of_relics if each[1].stat in stats)
        for modifier in self.kind.kit.fixed if self.side == PLAYER else ():
            if modifier.stat in stats and (change := modifier.change(_Holding(None), 1)):
                yield modifier.owner, change
        for kind in self.buff_kinds:
            if not (credits := (buff := self.buffs[kind.id]).credits):
                continue
            for modifier in kind.kits[self.side].fixed:
                for relic in sorted(credits) if modifier.stat in stats else ():
                    if change := modifier.change(_Holding(buff), min(credits[relic], buff.stacks)):
                        yield Owner("abilities", relic), change

    def forget_shares(self) -> None:
        self.shares = _NO_SHARES

    def set_totals(
        self, totals: Mapping[str, Total], stats: Mapping[str, float] | None = None
    ) -> None:
        before, self.totals, self.shares = self.totals, totals, _NO_SHARES
        self.stats = self.settled_stats = stats or self._stats_with(totals)
        if self.follower:
            self.follower.speed_factor = self._speed_factor()
            if self.out_of_step is not None:
                self.out_of_step.add(self.follower)
            if "max_health" in totals or "max_health" in before:
                self.resize_health()

    def _stats_with(self, totals: Mapping[str, Total]) -> Mapping[str, float]:
        if not totals:
            return self.kind.stats
        stats = dict(self.kind.stats)
        for stat, total in totals.items():
            stats[stat] = apply_total(stat, stats[stat], total)
        return stats

    def _speed_factor(self) -> float:
        if self.stats["stunned"] > 0:
            return 0.0
        if not (total := self.totals.get("speed")):
            return 1.0
        base, plus, times = total
        own, speed = self.kind.stats["speed"], self.stats["speed"]
        # Dividing would change the last digit of a plain slow.
        return times if base is None and not plus and speed == own * times else speed / own

    def resize_health(self) -> None:
        """It keeps its share of health."""
        assert self.enemy
        health = self.health
        maximum = self.adjusted("max_health", self.kind.row.health * self.enemy.toughness)
        if maximum != health.maximum:
            share = health.current / health.maximum
            health.current = max(maximum * share, 1e-12) if share > 0 else 0.0
            health.maximum = maximum


NOBODY = Actor.place((0.0, 0.0))
"""Stands in for a target or a source that there isn't."""
