"""What units and enemies can do. Each class is both a schema entry and an immutable component.

A new ability is a class and a field here, a system in sim/systems/, a name in sim/snapshot.py
and a text in config/text/.
"""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.engine.content.rows import Row, Share, id_of

MAX_GOLD = 1_000_000_000

Seconds = Annotated[float, Field(ge=0.05, le=3600)]
Tiles = Annotated[float, Field(gt=0, le=100)]
Amount = Annotated[float, Field(ge=0, le=1e12)]
Gold = Annotated[int, Field(ge=0, le=MAX_GOLD)]
Few = Annotated[int, Field(ge=1, le=50)]
EnemyId = Annotated[str, id_of("enemies")]


class Splash(Row):
    """A hit also damages every enemy within `radius` of the target."""

    radius: Tiles
    """The radius of the splash, in tiles."""
    share: Share = 1
    """The share of the hit's damage that those enemies take."""


class Pierce(Row):
    """A hit also damages every enemy on the line through the target, within the range."""

    width: Tiles
    """The width of the line, in tiles."""
    share: Share = 1
    """The share of the hit's damage that those enemies take."""


class Chain(Row):
    """A hit jumps on to the nearest enemy that it has not hit yet."""

    jumps: Few
    """The maximum number of jumps."""
    radius: Tiles
    """The maximum length of a jump, in tiles."""
    share: Share = 1
    """The share of the damage that is kept at each jump."""


class Slow(Row):
    """Each hit slows the enemy."""

    amount: Annotated[float, Field(gt=0, le=0.9)]
    """The share of its speed that the enemy loses."""
    seconds: Seconds
    """How long it lasts, in seconds."""


class Stun(Row):
    """A hit may stun the enemy."""

    chance: Share
    """The chance that a hit stuns."""
    seconds: Seconds
    """How long it lasts, in seconds."""


class Burn(Row):
    """A hit sets the enemy on fire, which deals magic damage over time."""

    damage: Amount
    """The damage per second."""
    seconds: Seconds
    """How long it lasts, in seconds."""


class ArmourBreak(Row):
    """A hit lowers the enemy's armour. Below zero, physical hits deal extra damage."""

    amount: Share
    """How much is subtracted from the enemy's `armour`."""
    seconds: Seconds
    """How long it lasts, in seconds."""


class Critical(Row):
    """An attack may deal extra damage."""

    chance: Share
    """The chance that an attack is critical."""
    multiplier: Annotated[float, Field(ge=1, le=1000)]
    """Multiplies the damage of a critical attack."""


class Aura(Row):
    """Strengthens other units within `radius`. Only the strongest aura on a stat counts."""

    stat: Literal["damage", "speed"]
    """Whether it raises damage or attack speed."""
    bonus: Annotated[float, Field(gt=0, le=100)]
    """The increase as a share, so 0.2 is 20% more."""
    radius: Tiles
    """The radius of the aura, in tiles."""


class GoldOnKill(Row):
    """Pays extra gold for each enemy that dies within `seconds` of this unit's hit."""

    gold: Gold
    """The gold that is added to the enemy's bounty."""
    seconds: Seconds = 0.05
    """How long after a hit a death still pays. The default counts only the killing hit."""


class WallRepair(Row):
    """Repairs the wall for free."""

    amount: Annotated[int, Field(ge=1, le=1_000_000_000)]
    """The health that each repair restores."""
    every: Seconds
    """The seconds between repairs."""


class Heal(Row):
    """Heals the other enemies within `radius`, except for bosses."""

    share: Share
    """The share of each enemy's full health that a heal restores."""
    radius: Tiles
    """The radius of the heal, in tiles."""
    every: Seconds
    """The seconds between heals."""


class Regenerate(Row):
    """Heals itself."""

    share: Share
    """The share of its full health that a heal restores."""
    every: Seconds
    """The seconds between heals."""


class Split(Row):
    """Spawns other enemies where it dies."""

    enemy: EnemyId
    """The enemy that it splits into."""
    count: Few
    """How many enemies it splits into."""


class Summon(Row):
    """Summons other enemies, which pay no bounty."""

    enemy: EnemyId
    """The enemy that it summons."""
    count: Few
    """How many enemies it summons at a time."""
    every: Seconds
    """The seconds between summons."""


class Harden(Row):
    """Gains armour over time."""

    amount: Share
    """The armour that it gains each time."""
    limit: Share
    """The maximum armour that it reaches."""
    every: Seconds
    """The seconds between gains."""


class Charm(Row):
    """Stops the highest-tier units in `radius` from attacking. Moving a unit frees it."""

    units: Few
    """How many units it charms at a time."""
    radius: Tiles
    """The radius of the charm, in tiles."""
    seconds: Seconds
    """How long a unit stays charmed if it isn't moved, in seconds."""
    every: Seconds
    """The seconds between charms."""


class Dive(Row):
    """Dives at intervals. During a dive it can't be hit, and moves at another speed."""

    seconds: Seconds
    """How long a dive lasts, in seconds."""
    speed: Annotated[float, Field(gt=0, le=20)]
    """Multiplies its speed during a dive."""
    every: Seconds
    """The seconds from the start of one dive to the start of the next."""


class Shift(Row):
    """Alternates between blocking physical damage and blocking magic damage."""

    strength: Share
    """The share of the damage that it blocks."""
    every: Seconds
    """The seconds between changes."""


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
