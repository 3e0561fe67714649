"""What units and enemies can do. Each class is both a schema entry and an immutable component.

A new ability is a class and a field here, a system in sim/systems/, a name in sim/snapshot.py
and a text in config/text/.
"""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.engine.content.rows import Row, Share, id_of

Seconds = Annotated[float, Field(ge=0.05, le=3600)]
Tiles = Annotated[float, Field(gt=0, le=100)]
Amount = Annotated[float, Field(ge=0, le=1e12)]
Gold = Annotated[int, Field(ge=0, le=1_000_000_000)]
Few = Annotated[int, Field(ge=1, le=50)]
EnemyId = Annotated[str, id_of("enemies")]


class Splash(Row):
    """Also hits every enemy within `radius` of the target, for `share` of the damage."""

    radius: Tiles
    """In tiles."""
    share: Share = 1
    """Of the hit's damage."""


class Pierce(Row):
    """Also hits every enemy on the line to the target and beyond, to the end of the range."""

    width: Tiles
    """Of the line, in tiles."""
    share: Share = 1
    """Of the hit's damage."""


class Chain(Row):
    """Jumps to the nearest enemy not yet hit, keeping `share` of the damage at each jump."""

    jumps: Few
    """The most jumps."""
    radius: Tiles
    """The longest jump, in tiles."""
    share: Share = 1
    """Of the damage before the jump."""


class Slow(Row):
    """Each hit slows the enemy."""

    amount: Annotated[float, Field(gt=0, le=0.9)]
    """The share of its speed that the enemy loses."""
    seconds: Seconds
    """How long it lasts."""


class Stun(Row):
    """A hit may stop the enemy."""

    chance: Share
    """For each hit."""
    seconds: Seconds
    """How long it lasts."""


class Burn(Row):
    """Magic damage each second."""

    damage: Amount
    """For each second."""
    seconds: Seconds
    """How long it lasts."""


class ArmourBreak(Row):
    """Takes `amount` off armour. Below zero, physical hits deal more than their damage."""

    amount: Share
    """Taken off the share that armour stops."""
    seconds: Seconds
    """How long it lasts."""


class Critical(Row):
    """An attack may deal more damage."""

    chance: Share
    """For each attack."""
    multiplier: Annotated[float, Field(ge=1, le=1000)]
    """Of the damage."""


class Aura(Row):
    """Helps the other units within `radius`. Of auras on one stat, only the strongest counts."""

    stat: Literal["damage", "speed"]
    """What it raises: damage, or the speed of attacks."""
    bonus: Annotated[float, Field(gt=0, le=100)]
    """0.2 is 20% more."""
    radius: Tiles
    """In tiles."""


class GoldOnKill(Row):
    """Extra gold for each enemy that dies within `seconds` of this unit's hit."""

    gold: Gold
    """On top of the bounty."""
    seconds: Seconds = 0.05
    """The default counts only the killing blow."""


class WallRepair(Row):
    """Repairs the wall, for free."""

    amount: Annotated[int, Field(ge=1, le=1_000_000_000)]
    """Of the wall's health."""
    every: Seconds
    """Seconds between repairs."""


class Heal(Row):
    """Gives the other enemies within `radius` a share of their full health. Bosses get none."""

    share: Share
    """Of each one's full health."""
    radius: Tiles
    """In tiles."""
    every: Seconds
    """Seconds between heals."""


class Regenerate(Row):
    """Heals itself."""

    share: Share
    """Of its full health."""
    every: Seconds
    """Seconds between heals."""


class Split(Row):
    """Leaves other enemies where it dies."""

    enemy: EnemyId
    """Which kind."""
    count: Few
    """How many."""


class Summon(Row):
    """Calls other enemies, which pay no bounty."""

    enemy: EnemyId
    """Which kind."""
    count: Few
    """How many at a time."""
    every: Seconds
    """Seconds between summons."""


class Harden(Row):
    """Gains armour as time passes."""

    amount: Share
    """Added to its armour each time."""
    limit: Share
    """The most armour that it reaches."""
    every: Seconds
    """Seconds between gains."""


class Charm(Row):
    """The highest-tier units within `radius` stop fighting, until moved or for `seconds`."""

    units: Few
    """How many at a time."""
    radius: Tiles
    """In tiles."""
    seconds: Seconds
    """The longest that it lasts."""
    every: Seconds
    """Seconds between charms."""


class Dive(Row):
    """Can't be hit and moves at `speed` times its pace, for `seconds`."""

    seconds: Seconds
    """How long a dive lasts."""
    speed: Annotated[float, Field(gt=0, le=20)]
    """Multiplies its speed."""
    every: Seconds
    """Seconds from one dive's start to the next."""


class Shift(Row):
    """Stops `strength` of physical damage, then of magic damage, by turns."""

    strength: Share
    """The share that it stops."""
    every: Seconds
    """Seconds between changes."""


class Abilities(Row):
    @cached_property
    def by_name(self) -> dict[str, Row]:
        """The abilities that are set."""
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return {name: ability for name, ability in fields.items() if ability is not None}


class UnitAbilities(Abilities):
    splash: Splash | None = None
    pierce: Pierce | None = None
    chain: Chain | None = None
    slow: Slow | None = None
    stun: Stun | None = None
    burn: Burn | None = None
    armour_break: ArmourBreak | None = None
    critical: Critical | None = None
    aura: Aura | None = None
    gold_on_kill: GoldOnKill | None = None
    wall_repair: WallRepair | None = None


class EnemyAbilities(Abilities):
    heal: Heal | None = None
    regenerate: Regenerate | None = None
    split: Split | None = None
    summon: Summon | None = None
    harden: Harden | None = None
    charm: Charm | None = None
    dive: Dive | None = None
    shift: Shift | None = None
