"""What systems hand to each other within a tick. None of it outlasts the tick, or is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes.defense.content.field import Point
from game.modes.defense.sim.actor import NOBODY, Actor
from game.modes.defense.sim.components import Shot
from game.modes.defense.sim.program import Owner

Trail = tuple[Owner, ...]
"""The rules that set each other off to bring something about."""


class Order(NamedTuple):
    """A unit that attacks in this tick."""

    unit: Actor
    targets: list[int]


@dataclass(slots=True)
class Impact:
    """A shot that lands in this tick."""

    entity: int
    shot: Shot
    unit: Actor
    at: Point
    damage: float
    shares: dict[int, float]
    """Every enemy that it hits, and for what share of its damage."""
    path: list[Point]
    radius: float = 0
    critical: bool = False
    relics: dict[int, str] = field(default_factory=dict)
    """For an enemy that it hits only thanks to a relic, that relic."""


@dataclass(slots=True)
class Hit:
    """Damage that an enemy is about to take, before its armour or ward."""

    target: Actor
    damage: float
    damage_type: str
    source: Actor
    power: float | None = None
    """Only an attack has one."""
    trail: Trail = ()
    relic: str | None = None
    """The relic that brought it about, where the trail doesn't tell."""


class Fall(NamedTuple):
    """Someone who dies, unless a rule saves them."""

    victim: Actor
    killer: Actor
    amount: float = 0
    overkill: float = 0
    damage_type: str = "pure"
    trail: Trail = ()


@dataclass(slots=True, eq=False)
class Occasion:
    """A trigger that has happened, with what its rules may read."""

    trigger: str
    subject: Actor
    """Whom it happens to, or who does it."""
    target: Actor = NOBODY
    source: Actor = NOBODY
    amount: float = 0
    word: str = ""
    """The type of the damage, or the id of the buff."""
    power: float = 1
    overkill: float = 0
    here: Point | None = None
    impact: Impact | None = None
    trail: Trail = ()
    buff: str | None = None
    """Only the rules of this buff are meant."""
