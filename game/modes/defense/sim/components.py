"""The components of units, enemies, shots and delayed actions. Saves name them in saving/."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, PlainSerializer

from game.engine.sim.snapshot import stored_as
from game.modes.defense.content.field import Point
from game.modes.defense.content.schema import Targeting
from game.modes.defense.sim.stats import Change, Total


@dataclass(slots=True)
class Defender:
    kind: str
    slot: int
    targeting: Targeting
    locked: bool = False
    ready_at: float = 0
    """The tick from which it may attack. The fraction carries over, so small bonuses count."""
    came_at: int = 0
    is_new: bool = False
    """Moves cost charges, and it still has its free one."""


@dataclass(slots=True)
class Summoned:
    """A unit that stays locked, and leaves at the end of a tick."""

    leaves_at: int


@dataclass(slots=True)
class Enemy:
    kind: str
    spawned_at: Annotated[int, stored_as("born")]
    toughness: float
    """Its wave's health multiplier, which its offspring inherit."""
    bounty: int
    elite: str | None = None
    """The buff that it came with."""


@dataclass(slots=True, eq=False)  # LaneIndex looks followers up by identity
class PathFollower:
    lane: int
    travelled: float
    speed: Annotated[float, stored_as("stride")]
    """In tiles per tick."""
    speed_factor: Annotated[float, stored_as("pace")] = 1.0
    """What its modifiers multiply its speed by."""
    last_step: Annotated[float, stored_as("stepped")] = 0
    """The distance moved in the last tick, which views interpolate over."""
    passed: tuple[int, ...] = ()
    """The lanes that it has left, along which a push takes it back."""
    laps: int = 0


@dataclass(slots=True)
class Health:
    current: Annotated[float, stored_as("health")]
    maximum: Annotated[float, stored_as("full_health")]

    @property
    def is_wounded(self) -> bool:
        return self.current < self.maximum


@dataclass(slots=True)
class WallAttacker:
    """An enemy that has reached the wall."""

    strikes_at: int
    strikes: int = 0


@dataclass(slots=True)
class Spawner:
    """A group of a wave that still has enemies to spawn."""

    wave: int
    group: int
    starts_at: int
    spawned: int = 0


@dataclass(slots=True)
class Shot:
    """An attack on its way. It lands even if its unit has been sold."""

    kind: str
    slot: int
    unit: int
    damage: float
    power: float
    """What modifiers multiplied its damage by."""
    fired_at: int
    lands_at: int
    target: int
    lane: int
    travelled: float
    """With `lane`, where the target was last seen alive."""


@dataclass(slots=True)
class Player:
    """Marks the entity that holds the stage's abilities and the economy's stats."""


@dataclass(slots=True)
class Buff:
    stacks: int
    strength: float
    duration: float
    """The seconds that it was last given for, or 0 if it lasts."""
    since: int
    until: int
    """These two are moments."""
    giver: int
    cause: int
    """Who is credited with its damage."""
    from_terrain: bool = False
    """Terrain or a family keeps one stack of it. `until` is 0 unless a rule has given it too."""
    credits: Annotated[dict[str, int] | None, Field(exclude_if=lambda value: not value)] = None
    """By relic, the stacks that it has given. Only an expedition has any."""


@dataclass(slots=True)
class Buffs:
    by_id: dict[str, Buff] = field(default_factory=dict)


@dataclass(slots=True)
class Gate:
    """What one holder has done with one rule."""

    tries: int = 0
    fired: bool = False
    fired_at: int = 0
    ready_at: int = 0


@dataclass(slots=True)
class Memory:
    counters: dict[str, float] = field(default_factory=dict)
    gates: dict[str, Gate] = field(default_factory=dict)


@dataclass(slots=True)
class LiveChanges:
    """What the modifiers that may change at any time did when they were last worked out."""

    own: list[Change] = field(default_factory=list)
    given: list[Change] = field(default_factory=list)


@dataclass(slots=True)
class InRange:
    """The enemies that were in a unit's range in the last tick, for `enter`."""

    enemies: Annotated[set[int], PlainSerializer(sorted)]


@dataclass(slots=True)
class Delayed:
    """The actions of an `after` or a `shoot`, with all that their formulas may read."""

    block: str
    due: int
    """A moment."""
    period: int
    times: int
    holder: int
    target: int
    source: int
    cause: int
    group: list[int] | None
    here: Point
    amount: float
    power: float
    overkill: float
    word: str
    buff: Buff | None


@dataclass(slots=True)
class Missile:
    """A `shoot` on its way to the target of its `Delayed`."""

    effect: str
    origin: Point
    fired_at: int
    lands_at: int


@dataclass(slots=True)
class Departed:
    """The modifiers that someone had on leaving the field. Only a snapshot has this."""

    totals: dict[str, Total]
