"""The components of units, enemies and shots.

Abilities are components too, and are in content/abilities.py. Saves use the names in snapshot.py.
"""

from dataclasses import dataclass
from typing import Annotated

from game.engine.sim.snapshot import stored_as
from game.modes.defense.content.schema import Targeting


@dataclass(slots=True)
class Defender:
    kind: str
    slot: int
    targeting: Targeting
    locked: bool = False
    ready_at: float = 0
    """The tick from which it may attack. The fraction carries over, so small bonuses count."""


@dataclass(slots=True)
class Enemy:
    kind: str
    spawned_at: Annotated[int, stored_as("born")]
    toughness: float
    """Its wave's health multiplier, which its offspring inherit."""
    bounty: int


@dataclass(slots=True, eq=False)  # LaneIndex looks followers up by identity
class PathFollower:
    lane: int
    travelled: float
    speed: Annotated[float, stored_as("stride")]
    """In tiles per tick."""
    speed_factor: Annotated[float, stored_as("pace")] = 1.0
    """Applies to the next step only, so a slow or a dive sets it again in every tick."""
    last_step: Annotated[float, stored_as("stepped")] = 0
    """The distance moved in the last tick, which views interpolate over."""


@dataclass(slots=True)
class Health:
    """An enemy's hit points, and all that lessens a hit or keeps it from landing."""

    current: Annotated[float, stored_as("health")]
    maximum: Annotated[float, stored_as("full_health")]
    armour: float
    ward: float
    tenacity: float
    flying: bool
    hidden: bool = False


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
    """An attack on its way. It has its unit's abilities, so the unit may be sold meanwhile."""

    kind: str
    slot: int
    power: float
    """What upgrades and auras multiply its damage by."""
    fired_at: int
    lands_at: int
    target: int
    lane: int
    travelled: float
    """With `lane`, where the target was last seen alive."""


@dataclass(slots=True)
class Status:
    """A timed effect on an enemy. A new one replaces the old, unless it is weaker."""

    strength: float
    until: int


@dataclass(slots=True)
class Slowed(Status):
    pass


@dataclass(slots=True)
class ArmourBroken(Status):
    pass


@dataclass(slots=True)
class Marked(Status):
    pass


@dataclass(slots=True)
class Burning(Status):
    source: str


@dataclass(slots=True)
class Stunned:
    until: int
    immune_until: int


@dataclass(slots=True)
class Charmed:
    until: int


STATUSES: tuple[type[Status], ...] = (Slowed, ArmourBroken, Marked, Burning)
"""The statuses that are simply removed when their time is up."""
