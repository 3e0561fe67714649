"""Heroes, monsters and each status on them are entities. So is a cast, while it is resolved."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.engine.sim.snapshot import stored_as

Side = Literal["heroes", "monsters"]
Source = Literal["skill", "item"]


# Fighters


@dataclass(slots=True)
class Fighter:
    kind: str
    side: Side
    number: int
    """Its place on its side, from 1. Commands name it by this."""
    hp: int
    mp: int = 0


@dataclass(slots=True)
class Stats:
    hp: int
    mp: int
    attack: int
    magic: int
    defence: int


@dataclass(slots=True)
class Gear:
    worn: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Picks:
    """The skills that a hero has picked from its choices, oldest first."""

    skills: list[str]


@dataclass(slots=True)
class Fallen:
    pass


@dataclass(slots=True)
class Intent:
    skill: str
    target: int
    then: str | None = None


@dataclass(slots=True)
class WindUp:
    """The monster has prepared this skill for the next round."""

    skill: str


# Statuses


@dataclass(slots=True)
class Status:
    kind: str
    bearer: int
    rounds: int


@dataclass(slots=True)
class Poison:
    damage: Annotated[int, stored_as("bite")]


@dataclass(slots=True)
class Stun:
    """Its status counts lost turns in place of rounds."""


@dataclass(slots=True)
class Shield:
    points: int


@dataclass(slots=True)
class Taunt:
    pass


@dataclass(slots=True)
class DamageDealt:
    factor: float


@dataclass(slots=True)
class DamageTaken:
    factor: float


# Casts. Their other components are the parts of an Action.


@dataclass(slots=True)
class Cast:
    caster: int
    source: Source
    id: str
    targets: list[int]
