"""The rows of Defense's tables. Lengths are in tiles, times in seconds, shares from 0 to 1."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field

from game.engine.content.rows import Colour, MapFile, Picture, Row, Share, SoundFile, Text, id_of
from game.modes.defense.content.abilities import (
    Amount,
    EnemyAbilities,
    EnemyId,
    Gold,
    Seconds,
    Tiles,
    UnitAbilities,
)
from game.modes.defense.content.classic_table import from_classic

DamageType = Literal["physical", "magic"]
Targeting = Literal["first", "last", "strong", "weak"]
UnitId = Annotated[str, id_of("units")]
TierId = Annotated[str, id_of("tiers")]
Delay = Annotated[float, Field(ge=0, le=3600)]
Factor = Annotated[float, Field(gt=0, le=1000)]
Points = Annotated[int, Field(ge=1, le=1_000_000_000)]
Price = Annotated[int, Field(ge=1, le=1_000_000_000)]


class Tier(Row):
    """Tiers rank in table order. A token buys a unit of the first."""

    name: Text
    """Shown on screen."""
    colour: Colour
    """Of its units' frames and names."""
    sell: Gold
    """The gold that selling one of its units pays."""
    merges_into: TierId | None = None
    """Identical units merge into a random unit of this tier."""
    merge_count: Annotated[int, Field(ge=2, le=10)] = 3
    """How many identical units a merge takes."""


class Effect(Row):
    """How an attack looks. With a `speed` its sprite flies; without one it is an instant ray."""

    sprite: Picture | None = None
    """What flies, or is stretched into a ray. It points to the right."""
    speed: Annotated[float, Field(ge=1, le=1000)] | None = None
    """Tiles a second."""
    arc: Annotated[float, Field(ge=0, le=10)] = 0
    """How high the flight rises."""
    size: Tiles = 0.6
    """The sprite's height, in tiles."""
    impact: Picture
    """Shown where the attack lands."""


class Sound(Row):
    """How an attack sounds."""

    file: SoundFile
    """Played at each attack."""
    volume: Share = 1
    """1 is as loud as the file."""


class UnitType(Row):
    """A defender. Every unit of a tier that has odds can be drawn."""

    read_list = staticmethod(from_classic)

    name: Text
    """Shown on screen."""
    job: Text = ""
    """A few words on what it is good for."""
    tier: TierId
    """Decides how it is drawn and merged, and what it sells for."""
    damage: Amount
    """Of one hit, before upgrades, auras and armour."""
    damage_type: DamageType = "physical"
    """Armour stops physical damage, and ward stops magic."""
    range: Tiles
    """In tiles."""
    cooldown: Seconds
    """Seconds between attacks."""
    hits_flying: bool = True
    """Whether it can attack flying enemies."""
    targeting: Targeting = "first"
    """Which enemy in range it picks, until the player chooses otherwise."""
    abilities: UnitAbilities = UnitAbilities()
    """Any of them, in any mix. `null` takes one away."""
    effect: Annotated[str, id_of("effects")]
    """How its attack looks."""
    sound: Annotated[str, id_of("sounds")]
    """How its attack sounds."""
    sprite: Picture
    """Its picture."""


class Recipe(Row):
    """Turns named units into a named unit."""

    result: UnitId
    """The unit that it makes."""
    ingredients: Annotated[list[UnitId], Field(min_length=1, max_length=8)]
    """The units that it uses up. Repeat one to ask for two."""

    @cached_property
    def needs(self) -> Counter[str]:
        return Counter(self.ingredients)


class EnemyType(Row):
    """Walks a lane to the wall, and attacks it until it dies."""

    name: Text
    """Shown on screen."""
    advice: Text = ""
    """A hint on how to beat it."""
    health: Annotated[float, Field(gt=0, le=1e12)]
    """Before the stage, the wave and the difficulty multiply it."""
    speed: Annotated[float, Field(ge=0.05, le=50)]
    """Tiles a second."""
    armour: Share = 0
    """The share of physical damage that it stops."""
    ward: Share = 0
    """The share of magic damage that it stops."""
    tenacity: Share = 0
    """The share of slows and stuns that it resists."""
    flying: bool = False
    """Only units with `hits_flying` can attack it."""
    boss: bool = False
    """Announced as it enters, and never healed by others."""
    damage: Points
    """Of its first attack on the wall."""
    cooldown: Seconds = 1.5
    """Seconds between attacks."""
    bounty: Gold
    """The gold that its death pays."""
    abilities: EnemyAbilities = EnemyAbilities()
    """Any of them, in any mix. `null` takes one away."""
    size: Annotated[float, Field(gt=0, le=10)] = 0.9
    """The picture's height, in tiles."""
    sprite: Picture
    """Its picture, or a strip of square frames of its walk."""


class Group(Row):
    """Enemies that enter `gap` apart. Without a `lane` they take the lanes in turn."""

    enemy: EnemyId
    """Which kind."""
    count: Annotated[int, Field(ge=1, le=10_000)] = 1
    """How many."""
    gap: Delay = 1
    """Seconds between one and the next."""
    delay: Delay = 0
    """Seconds from the wave's start to the first."""
    lane: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The map's lanes count from 1."""


class Stage(Row):
    """Stages are listed in table order."""

    name: Text
    """Shown on screen."""
    description: Text = ""
    """Shown when choosing a stage."""
    map: MapFile
    """A Tiled map with a lane, slots and a wall."""
    locked: bool = False
    """Whether the stage before it must be cleared first."""
    economy: Annotated[str, id_of("economies")] = "standard"
    """Its prices and income."""
    wall: Points
    """The wall's full health."""
    opening_seconds: Seconds = 15
    """Before the first wave."""
    wave_seconds: Annotated[float, Field(ge=1, le=3600)] = 30
    """From one wave's start to the next."""
    health: Factor = 1
    """Multiplies every enemy's health."""
    health_growth: Annotated[float, Field(ge=1, le=10)] = 1
    """Multiplies it again with each wave."""
    endless_growth: Annotated[float, Field(ge=1, le=10)] = 1.15
    """The same, for each wave past the last in endless mode."""
    waves: Annotated[
        list[Annotated[list[Group], Field(min_length=1, max_length=50)]],
        Field(min_length=1, max_length=1000),
    ]
    """Each wave is a list of groups."""


class Difficulty(Row):
    """Chosen before a stage. The default is `normal`, or else the first."""

    name: Text
    """Shown on screen."""
    enemy_health: Factor = 1
    """Multiplies every enemy's health."""
    enemy_damage: Factor = 1
    """Multiplies the damage to the wall."""
    starting_gold: Factor = 1
    """Multiplies the gold at the start."""


class RisingPrice(Row):
    start: Price
    """The first price."""
    step: Gold = 0
    """Added with each purchase."""

    def after(self, purchases: int) -> int:
        return self.start + self.step * purchases


class Odds(Row):
    """One level of the odds: what it costs to reach, and each tier's weight in a draw."""

    price: Gold = 0
    """In gold. The first level is free."""
    weights: dict[TierId, Annotated[int, Field(ge=0, le=1_000_000)]]
    """A tier's chance is its share of the sum."""


class Economy(Row):
    """What things cost and pay in a stage."""

    starting_gold: Gold
    """Before the difficulty multiplies it."""
    draw_price: RisingPrice
    """Of a random unit."""
    odds: Annotated[list[Odds], Field(min_length=1)]
    """The levels, in the order in which they are bought."""
    bad_luck_draws: Points
    """This many draws of the lowest tier in a row earn a token."""
    upgrade_price: RisingPrice
    """Of a level of physical or magic damage."""
    upgrade_bonus: Factor
    """The share of base damage that each level adds."""
    upgrade_levels: Annotated[int, Field(ge=0, le=1000)]
    """How many levels each kind of damage has."""
    repair_price: RisingPrice
    """Of a repair of the wall."""
    repair_share: Annotated[float, Field(gt=0, le=1)]
    """How much of the full wall a repair restores."""
    wave_gold: Gold
    """Paid as a wave starts."""
    wave_gold_step: Gold
    """Added to that with each wave."""
    interest: Share
    """Paid on the gold in hand as a wave starts."""
    interest_limit: Gold
    """The most interest for one wave."""
    call_gold_per_second: Annotated[float, Field(ge=0, le=1e6)]
    """Paid for the wait that an early call skips."""
    move_seconds: Delay
    """How long a moved unit holds its fire."""
    fury: Annotated[float, Field(ge=0.01, le=10)]
    """Each attack on the wall is harder by this share of the first."""
    stars: Annotated[list[Share], Field(min_length=2, max_length=2)]
    """The shares that the wall must never fall below, for the second and the third star."""


class Tables(BaseModel):
    units: dict[str, UnitType]
    recipes: dict[str, Recipe]
    tiers: dict[str, Tier]
    enemies: dict[str, EnemyType]
    stages: dict[str, Stage]
    difficulties: dict[str, Difficulty]
    economies: dict[str, Economy]
    effects: dict[str, Effect]
    sounds: dict[str, Sound]

    @cached_property
    def units_by_tier(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {tier: [] for tier in self.tiers}
        for unit_id, unit in self.units.items():
            grouped[unit.tier].append(unit_id)
        return grouped

    @cached_property
    def rank(self) -> dict[str, int]:
        """Each unit's tier as a number, 0 for the lowest."""
        groups = self.units_by_tier.values()
        return {unit_id: rank for rank, units in enumerate(groups) for unit_id in units}

    @cached_property
    def recipe_for(self) -> dict[str, str]:
        """The first recipe that makes each unit."""
        return {recipe.result: key for key, recipe in reversed(self.recipes.items())}

    @property
    def lowest_tier(self) -> str:
        return next(iter(self.tiers))


SCHEMAS: dict[str, type[Row]] = {
    table: get_args(field.annotation)[1] for table, field in Tables.model_fields.items()
}
