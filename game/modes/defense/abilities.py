"""What units and enemies can do. Each class is both a schema entry and an immutable component.

A new ability is a class and a field here, a system in systems/, and a text in config/text/.
"""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.data.records import Record, Share, id_of

Seconds = Annotated[float, Field(ge=0.05, le=3600)]
Tiles = Annotated[float, Field(gt=0, le=100)]
Amount = Annotated[float, Field(ge=0, le=1e12)]
Gold = Annotated[int, Field(ge=0, le=1_000_000_000)]
Few = Annotated[int, Field(ge=1, le=50)]
EnemyId = Annotated[str, id_of("enemies")]


class Splash(Record):
    """Also hits every enemy within `radius` of the target, for `share` of the damage."""

    radius: Tiles
    share: Share = 1


class Pierce(Record):
    """Also hits every enemy on the line to the target and beyond, to the end of the range."""

    width: Tiles
    share: Share = 1


class Chain(Record):
    """Leaps to the nearest enemy not yet hit, keeping `share` of the damage at each leap."""

    jumps: Few
    radius: Tiles
    share: Share = 1


class Slow(Record):
    amount: Annotated[float, Field(gt=0, le=0.9)]
    seconds: Seconds


class Stun(Record):
    chance: Share
    seconds: Seconds


class Burn(Record):
    """Magic damage each second."""

    damage: Amount
    seconds: Seconds


class ArmourBreak(Record):
    """Takes `amount` off armour. Below zero, physical hits deal more than their damage."""

    amount: Share
    seconds: Seconds


class Critical(Record):
    chance: Share
    multiplier: Annotated[float, Field(ge=1, le=1000)]


class Aura(Record):
    """Helps the other units within `radius`. Of auras on one stat, only the strongest counts."""

    stat: Literal["damage", "speed"]
    bonus: Annotated[float, Field(gt=0, le=100)]
    radius: Tiles


class GoldOnKill(Record):
    """Extra gold for each enemy that dies within `seconds` of this unit's hit."""

    gold: Gold
    seconds: Seconds = 0.05


class WallRepair(Record):
    amount: Annotated[int, Field(ge=1, le=1_000_000_000)]
    every: Seconds


class Heal(Record):
    """Gives the other enemies within `radius` a share of their full health. Bosses get none."""

    share: Share
    radius: Tiles
    every: Seconds


class Regenerate(Record):
    share: Share
    every: Seconds


class Split(Record):
    enemy: EnemyId
    count: Few


class Summon(Record):
    enemy: EnemyId
    count: Few
    every: Seconds


class Harden(Record):
    amount: Share
    limit: Share
    every: Seconds


class Charm(Record):
    """The highest-tier units within `radius` stop fighting, until moved or for `seconds`."""

    units: Few
    radius: Tiles
    seconds: Seconds
    every: Seconds


class Dive(Record):
    """Can't be hit and moves at `speed` times its pace, for `seconds`."""

    seconds: Seconds
    speed: Annotated[float, Field(gt=0, le=20)]
    every: Seconds


class Shift(Record):
    """Stops `strength` of physical damage, then of magic damage, by turns."""

    strength: Share
    every: Seconds


class Abilities(Record):
    @cached_property
    def by_name(self) -> dict[str, Record]:
        """Those that are present."""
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
