"""What happened, in order, for views and sounds to show. The rules never read these."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from game.engine.content.sprites.schema import Sprite
from game.modes.defense.content.field import Point

Arrival = Literal["draw", "pick", "merge", "combine", "summon", "unsell"]
Limit = Literal["depth", "work", "crowd"]
Outcome = Literal[
    "fired", "nobody", "if", "action_if", "nth", "chance", "once", "cooldown", "below", Limit
]


@dataclass(slots=True)
class UnitArrived:
    kind: str
    slot: int
    by: Arrival
    from_slots: list[int]


@dataclass(slots=True)
class RecipeFailed:
    recipe: str
    slots: list[int]
    """Of its ingredients, which stay."""


@dataclass(slots=True)
class UnitMoved:
    slot: int


@dataclass(slots=True)
class UnitSold:
    slot: int
    gold: int


@dataclass(slots=True)
class TokenEarned:
    pass


@dataclass(slots=True)
class Upgraded:
    what: str


@dataclass(slots=True)
class WallRepaired:
    amount: int
    by_slot: int | None = None
    by_rule: bool = False


@dataclass(slots=True)
class WaveStarted:
    wave: int
    gold: int
    interest: int


@dataclass(slots=True)
class BossEntered:
    kind: str


@dataclass(slots=True)
class EliteEntered:
    kind: str
    buff: str


@dataclass(slots=True)
class PhaseBegan:
    """A rule with `below` has fired for a boss."""

    kind: str
    table: str
    row: str
    """With `table`, the ability or the buff that has the rule."""
    at: Point


@dataclass(slots=True)
class ShotFired:
    kind: str
    slot: int
    toward: Point


@dataclass(slots=True)
class ShotLanded:
    kind: str
    path: list[Point]
    """From the unit, through everything that a beam or chain touched."""
    at: Point
    radius: float
    critical: float
    """The damage, if the hit was critical."""
    struck: Collection[int]


@dataclass(slots=True)
class AbilityUsed:
    """A rule's `show`."""

    at: Point
    picture: Sprite | None
    sound: str | None
    volume: float
    radius: float | None
    seconds: float | None
    is_important: bool
    """A boss or the player's own cast did it, so no other sound may crowd it out."""


@dataclass(slots=True)
class MissileLanded:
    effect: str
    origin: Point
    at: Point


@dataclass(slots=True)
class SpellCast:
    ability: str
    at: Point


@dataclass(slots=True)
class GoldChanged:
    """By a rule. It is negative for a loss."""

    gold: int
    at: Point


@dataclass(slots=True)
class WallHarmed:
    """By a rule, and not by an enemy's attack."""

    damage: int


@dataclass(slots=True)
class Transformed:
    side: str
    kind: str
    at: Point


@dataclass(slots=True)
class Vanished:
    """A unit or an enemy has left the field without being sold, combined or slain."""

    at: Point


@dataclass(slots=True)
class RulesCut:
    reason: Limit
    owners: list[str]
    """Such as `abilities.heal`."""


@dataclass(slots=True)
class EnemyDied:
    kind: str
    at: Point
    gold: int


@dataclass(slots=True)
class WallStruck:
    enemy: int
    at: Point
    damage: int
