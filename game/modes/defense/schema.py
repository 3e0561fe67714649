"""The records of Defense's tables. Lengths are in tiles, times in seconds, shares from 0 to 1."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from game.data.records import Colour, MapFile, Picture, Record, Share, SoundFile, Text, id_of
from game.modes.defense.abilities import (
    Amount,
    EnemyAbilities,
    EnemyId,
    Gold,
    Seconds,
    Tiles,
    UnitAbilities,
)

DamageType = Literal["physical", "magic"]
Targeting = Literal["first", "last", "strong", "weak"]
UnitId = Annotated[str, id_of("units")]
TierId = Annotated[str, id_of("tiers")]
Delay = Annotated[float, Field(ge=0, le=3600)]
Factor = Annotated[float, Field(gt=0, le=1000)]
Points = Annotated[int, Field(ge=1, le=1_000_000_000)]
Price = Annotated[int, Field(ge=1, le=1_000_000_000)]


class Tier(Record):
    """Tiers rank in table order. A token buys a unit of the first."""

    name: Text
    colour: Colour
    sell: Gold
    merges_into: TierId | None = None
    merge_count: Annotated[int, Field(ge=2, le=10)] = 3


class Effect(Record):
    """How an attack looks. With a `speed` its sprite flies; without one it is an instant ray."""

    sprite: Picture | None = None
    speed: Annotated[float, Field(ge=1, le=1000)] | None = None
    arc: Annotated[float, Field(ge=0, le=10)] = 0
    size: Tiles = 0.6
    impact: Picture


class Sound(Record):
    file: SoundFile
    volume: Share = 1


class Unit(Record):
    name: Text
    job: Text = ""
    tier: TierId
    damage: Amount
    damage_type: DamageType = "physical"
    range: Tiles
    cooldown: Seconds
    hits_flying: bool = True
    targeting: Targeting = "first"
    abilities: UnitAbilities = UnitAbilities()
    effect: Annotated[str, id_of("effects")]
    sound: Annotated[str, id_of("sounds")]
    sprite: Picture


class Recipe(Record):
    result: UnitId
    ingredients: Annotated[list[UnitId], Field(min_length=1, max_length=8)]

    @cached_property
    def needs(self) -> Counter[str]:
        return Counter(self.ingredients)


class Enemy(Record):
    name: Text
    advice: Text = ""
    health: Annotated[float, Field(gt=0, le=1e12)]
    speed: Annotated[float, Field(ge=0.05, le=50)]
    armour: Share = 0
    ward: Share = 0
    tenacity: Share = 0
    flying: bool = False
    boss: bool = False
    damage: Points
    cooldown: Seconds = 1.5
    bounty: Gold
    abilities: EnemyAbilities = EnemyAbilities()
    size: Annotated[float, Field(gt=0, le=10)] = 0.9
    sprite: Picture


class Group(Record):
    """Enemies that enter `gap` apart. Without a `lane` they take the lanes in turn."""

    enemy: EnemyId
    count: Annotated[int, Field(ge=1, le=10_000)] = 1
    gap: Delay = 1
    delay: Delay = 0
    lane: Annotated[int, Field(ge=1, le=1000)] | None = None


class Stage(Record):
    name: Text
    description: Text = ""
    map: MapFile
    economy: Annotated[str, id_of("economies")] = "standard"
    wall: Points
    opening_seconds: Seconds = 15
    wave_seconds: Annotated[float, Field(ge=1, le=3600)] = 30
    health: Factor = 1
    health_growth: Annotated[float, Field(ge=1, le=10)] = 1
    endless_growth: Annotated[float, Field(ge=1, le=10)] = 1.15
    waves: Annotated[
        list[Annotated[list[Group], Field(min_length=1, max_length=50)]],
        Field(min_length=1, max_length=1000),
    ]


class Difficulty(Record):
    name: Text
    enemy_health: Factor = 1
    enemy_damage: Factor = 1
    starting_gold: Factor = 1


class RisingPrice(Record):
    start: Price
    step: Gold = 0

    def after(self, purchases: int) -> int:
        return self.start + self.step * purchases


class Odds(Record):
    """One level of the odds: what it costs to reach, and each tier's weight in a draw."""

    price: Gold = 0
    weights: dict[TierId, Annotated[int, Field(ge=0, le=1_000_000)]]


class Economy(Record):
    starting_gold: Gold
    draw_price: RisingPrice
    odds: Annotated[list[Odds], Field(min_length=1)]
    bad_luck_draws: Points
    upgrade_price: RisingPrice
    upgrade_bonus: Factor
    upgrade_levels: Annotated[int, Field(ge=0, le=1000)]
    repair_price: RisingPrice
    repair_share: Annotated[float, Field(gt=0, le=1)]
    wave_gold: Gold
    wave_gold_step: Gold
    interest: Share
    interest_limit: Gold
    call_gold_per_second: Annotated[float, Field(ge=0, le=1e6)]
    move_seconds: Delay
    fury: Annotated[float, Field(ge=0.01, le=10)]
    stars: Annotated[list[Share], Field(min_length=2, max_length=2)]


SCHEMAS: dict[str, type[Record]] = {
    "units": Unit,
    "recipes": Recipe,
    "tiers": Tier,
    "enemies": Enemy,
    "stages": Stage,
    "difficulties": Difficulty,
    "economies": Economy,
    "effects": Effect,
    "sounds": Sound,
}


class Tables(BaseModel):
    units: dict[str, Unit]
    recipes: dict[str, Recipe]
    tiers: dict[str, Tier]
    enemies: dict[str, Enemy]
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
