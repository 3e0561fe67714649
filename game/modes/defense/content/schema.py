"""The rows of Defense's tables. Lengths are in tiles, and shares run from 0 to 1."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer

from game.engine.content.rows import Colour, MapFile, Picture, Row, Share, SoundFile, Text, id_of
from game.engine.content.sprites.schema import Sprite
from game.modes.defense.content.abilities import Ability, Buff
from game.modes.defense.content.classic_table import from_classic
from game.modes.defense.content.holders import Held, Holder
from game.modes.defense.content.measures import Amount, Gold, Seconds, Tiles

DamageType = Literal["physical", "magic"]
Targeting = Literal["first", "last", "strong", "weak"]
UnitId = Annotated[str, id_of("units")]
TierId = Annotated[str, id_of("tiers")]
EnemyId = Annotated[str, id_of("enemies")]
BuffId = Annotated[str, id_of("buffs")]
Tags = Annotated[list[Annotated[str, Field(min_length=1, max_length=100)]], Field(max_length=50)]
Delay = Annotated[float, Field(ge=0, le=3600)]
Factor = Annotated[float, Field(gt=0, le=1000)]
Points = Annotated[int, Field(ge=1, le=1_000_000_000)]
Price = Annotated[int, Field(ge=1, le=1_000_000_000)]


class Named(Row):
    name: Text
    """The name that players see."""


class Tier(Named):
    """A rarity of units. Tiers rank in table order, and a token buys a unit of the first."""

    colour: Colour
    """The colour of its units' frames and names."""
    sell: Gold
    """The gold that you get for selling one of its units."""
    merges_into: TierId | None = None
    """Identical units merge into a random unit of this tier."""
    merge_count: Annotated[int, Field(ge=2, le=10)] = 3
    """How many identical units a merge takes."""

    def merge_size(self, discount: int) -> int:
        """With the player's `merge_discount`. One unit alone could be merged up for free."""
        return max(2, self.merge_count - discount)


class Effect(Row):
    """How an attack looks: a projectile if it has a `speed`, or else an instant ray."""

    sprite: Picture | None = None
    """The picture of the projectile or the ray. It should point to the right."""
    speed: Annotated[float, Field(ge=1, le=1000)] | None = None
    """The projectile's speed, in tiles per second."""
    arc: Annotated[float, Field(ge=0, le=10)] = 0
    """The height of the projectile's arc."""
    size: Tiles = 0.6
    """The sprite's height, in tiles."""
    impact: Sprite
    """The picture that is shown where the attack lands."""


class Sound(Row):
    """How an attack sounds."""

    file: SoundFile
    """The sound that is played at each attack."""
    volume: Share = 1
    """The volume, where 1 is as loud as the file."""


class UnitType(Named, Holder):
    """A defending unit. It can be drawn if the odds give its tier a weight."""

    read_list = staticmethod(from_classic)

    job: Text = ""
    """A few words that tell players what it is good for."""
    tier: TierId
    """Decides how it is drawn and merged, and what it sells for."""
    damage: Amount
    """The damage of one hit, before upgrades, auras and armour."""
    damage_type: DamageType = "physical"
    """Armour blocks physical damage, and ward blocks magic damage."""
    range: Tiles
    """The attack range, in tiles."""
    cooldown: Seconds
    """The seconds between attacks."""
    hits_flying: bool = True
    """Whether it can attack flying enemies."""
    targeting: Targeting = "first"
    """Which enemy in range it attacks, until the player changes this."""
    drawable: bool = True
    """If false, no draw, token or merge brings it. A recipe or an ability still can."""
    tags: Tags = Field(default_factory=list)
    """Words of your own, which formulas ask for with `has_tag`. A family's id makes it a member."""
    abilities: Held = Field(default_factory=dict)
    """Any abilities, each with its params. Set one to `null` to remove it."""
    effect: Annotated[str, id_of("effects")]
    """How its attack looks."""
    sound: Annotated[str, id_of("sounds")]
    """How its attack sounds."""
    sprite: Sprite
    """Its picture, or a sheet with the clips `idle` and `attack`."""


class Bonus(Row):
    """A buff that lasts while enough of a family is on the field."""

    kinds: Annotated[int, Field(ge=1, le=1000)]
    """How many different members it takes. Two of a kind count as one."""
    buff: BuffId
    """The buff that it gives."""
    to: Literal["members", "units", "player"] = "members"
    """Who has the buff: the family's members, all units, or the player."""


class Family(Named):
    """Units that strengthen each other. Its members are those with its id among their `tags`."""

    may_be_empty = True

    colour: Colour
    """The colour of its name and its marks."""
    icon: Picture
    """Its emblem."""
    bonuses: Annotated[list[Bonus], Field(min_length=1, max_length=5)]
    """Its set bonuses. All that are reached count together."""


class Recipe(Row):
    """Combines specific units into another unit."""

    may_be_empty = True

    result: UnitId
    """The unit that it makes."""
    ingredients: Annotated[list[UnitId], Field(min_length=1, max_length=8)]
    """The units that it uses up. Repeat a unit to require two of it."""
    price: Gold = 0
    """The gold that each try costs."""
    chance: Annotated[float, Field(ge=0.01, le=1)] = 1
    """The chance that a try works. A failure costs the price, and leaves the units as they are."""

    @model_serializer(mode="wrap")
    def _without_usual_terms(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        """Share codes hold a fingerprint of the tables, which a plain recipe must not change."""
        usual = ("price", 0), ("chance", 1)
        return {name: value for name, value in dump(self).items() if (name, value) not in usual}

    @property
    def is_plain(self) -> bool:
        """Free and certain."""
        return not self.price and self.chance == 1

    @cached_property
    def needs(self) -> Counter[str]:
        return Counter(self.ingredients)

    def is_met_by(self, held: Counter[str]) -> bool:
        """Quicker than comparing the counters, which looks at every kind that is held."""
        needs = self.needs
        return needs.keys() <= held.keys() and all(held[kind] >= needs[kind] for kind in needs)


class EnemyType(Named, Holder):
    """An enemy, which walks along a lane and then attacks the wall until it is killed."""

    advice: Text = ""
    """A hint on how to beat it."""
    health: Annotated[float, Field(gt=0, le=1e12)]
    """Its base health, which the stage, the wave and the difficulty multiply."""
    speed: Annotated[float, Field(ge=0.05, le=50)]
    """Its speed, in tiles per second."""
    armour: Share = 0
    """The share of physical damage that it blocks."""
    ward: Share = 0
    """The share of magic damage that it blocks."""
    tenacity: Share = 0
    """The share of slows and stuns that it resists."""
    flying: bool = False
    """If true, only units with `hits_flying` can attack it."""
    boss: bool = False
    """A boss is announced when it enters, and other enemies never heal it."""
    damage: Points
    """The damage of its first attack on the wall."""
    cooldown: Seconds = 1.5
    """The seconds between attacks."""
    bounty: Gold
    """The gold that you get for killing it."""
    tags: Tags = Field(default_factory=list)
    """Words of your own, which formulas ask for with `has_tag`."""
    abilities: Held = Field(default_factory=dict)
    """Any abilities, each with its params. Set one to `null` to remove it."""
    size: Annotated[float, Field(gt=0, le=10)] = 0.9
    """The picture's height, in tiles."""
    sprite: Sprite
    """Its picture, its walk cycle as a strip of square frames, or a sheet with clips."""


class Group(Row):
    """Enemies of one kind that enter one after another."""

    enemy: EnemyId
    """The kind of enemy."""
    count: Annotated[int, Field(ge=1, le=10_000)] = 1
    """How many enemies enter."""
    gap: Delay = 1
    """The seconds between one enemy and the next."""
    delay: Delay = 0
    """The seconds from the start of the wave to the first enemy."""
    lane: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The lane by which they enter, counted from 1. Without it, they use each entry in turn."""
    elite: BuffId | None = None
    """A buff that each has from the start. It makes them elites, which are larger and marked."""


class Stage(Named, Holder):
    """A map and its waves. Stages are listed in table order."""

    dropped_with = {"ending": "waves", "wave_health": "waves"}  # noqa: RUF012

    description: Text = ""
    """The text that the stage screen shows."""
    opening: Text | None = None
    """Words that are shown when the battle begins."""
    ending: Text | None = None
    """Words that are shown on a page of their own when the battle is won, before the result.
    A change that replaces `waves` drops them."""
    map: MapFile
    """A Tiled map with a lane, slots and a wall. A loop needs no wall."""
    music: SoundFile | None = None
    """The music of the battle. Without it, the game's own is played."""
    locked: bool = False
    """Whether the stage before it must be cleared first, not counting those with `unlocked_by`."""
    unlocked_by: Annotated[str, id_of("stages")] | None = None
    """A stage that must be cleared first, wherever it is in the list."""
    daily: bool = True
    """Whether the daily challenge may pick it. That never picks a mod's stage."""
    units: Annotated[list[UnitId], Field(min_length=1)] | None = None
    """The pool: draws, tokens and merges bring only these. Recipes still make others of them."""
    economy: Annotated[str, id_of("economies")] = Field("standard", validate_default=True)
    """The prices and income that the stage uses."""
    wall: Points = 100
    """The wall's full health."""
    lose_at: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """The battle is lost as soon as this many enemies are alive. A loop needs it."""
    boss_seconds: Seconds | None = None
    """The battle is lost if a boss lives this long."""
    opening_seconds: Seconds = 15
    """The seconds before the first wave."""
    wave_seconds: Annotated[float, Field(ge=1, le=3600)] = 30
    """The seconds from the start of one wave to the start of the next."""
    health: Factor = 1
    """Multiplies every enemy's health."""
    health_growth: Annotated[float, Field(ge=1, le=10)] = 1
    """Multiplies enemies' health again with each wave."""
    wave_health: Annotated[list[Factor], Field(max_length=1000)] = Field(default_factory=list)
    """Multiplies enemies' health in one wave each, in order. Waves beyond the list have 1.
    A change that replaces `waves` drops it."""
    endless_growth: Annotated[float, Field(ge=1, le=10)] = 1.15
    """Replaces `health_growth` for each wave after the last, in endless mode."""
    waves: Annotated[
        list[Annotated[list[Group], Field(min_length=1, max_length=50)]],
        Field(min_length=1, max_length=1000),
    ]
    """The waves in order. Each wave is a list of groups."""
    abilities: Held = Field(default_factory=dict)
    """Abilities that the player holds for the whole battle, each with its params."""


class Difficulty(Named):
    """The player chooses one before a stage. The default is `normal`, or else the first."""

    enemy_health: Factor = 1
    """Multiplies every enemy's health."""
    enemy_damage: Factor = 1
    """Multiplies the damage to the wall."""
    starting_gold: Factor = 1
    """Multiplies the starting gold."""


class RisingPrice(Row):
    start: Price
    """The price of the first purchase."""
    step: Gold = 0
    """How much the price rises at a time."""
    every: Points = 1
    """The price rises after this many purchases. A change that replaces `step` sets it to 1."""

    def after(self, purchases: int) -> int:
        return self.start + self.step * (purchases // self.every)


class Odds(Row):
    """One level of the draw odds."""

    price: Gold = 0
    """The gold that this level costs. The first level is free."""
    weights: dict[TierId, Annotated[int, Field(ge=0, le=1_000_000)]]
    """Each tier's weight. Its chance is its weight divided by the sum of the weights."""


class MoveCharges(Row):
    """A move costs a charge, except between waves. A new unit's first move is free."""

    most: Annotated[int, Field(ge=0, le=99)]
    """How many charges you start with, and can hold."""
    per_wave: Annotated[int, Field(ge=0, le=99)]
    """How many charges each wave gives back."""
    free_seconds: Delay = 0
    """Moves are free for this long before each wave, and whenever no enemy is on the field."""


class Economy(Row):
    """The prices and income of a stage."""

    dropped_with = {"every": "step"}  # noqa: RUF012

    starting_gold: Gold
    """The gold at the start, before the difficulty multiplies it."""
    draw_price: RisingPrice
    """The price of drawing a random unit."""
    odds: Annotated[list[Odds], Field(min_length=1)]
    """The levels of the draw odds, in the order in which they are bought."""
    bad_luck_draws: Points
    """This many consecutive draws of the lowest tier earn a token."""
    upgrade_price: RisingPrice
    """The price of one upgrade level of physical or magic damage."""
    upgrade_bonus: Factor
    """The share of base damage that each upgrade level adds."""
    upgrade_levels: Annotated[int, Field(ge=0, le=1000)]
    """How many upgrade levels each kind of damage has."""
    repair_price: RisingPrice
    """The price of repairing the wall."""
    repair_share: Annotated[float, Field(gt=0, le=1)]
    """The share of the wall's full health that a repair restores."""
    wave_gold: Gold
    """The gold that is paid when a wave starts."""
    wave_gold_step: Gold
    """How much `wave_gold` rises with each wave."""
    interest: Share
    """The share of your gold that is paid as interest when a wave starts."""
    interest_limit: Gold
    """The maximum interest for one wave."""
    call_gold_per_second: Annotated[float, Field(ge=0, le=1e6)]
    """The gold paid for each second that you skip by calling a wave early."""
    move_seconds: Delay
    """How many seconds a unit can't attack after it is moved."""
    move_charges: MoveCharges | None = None
    """Without it, you can move units as often as you like."""
    unsell_seconds: Delay = 0
    """For how many seconds the last sale can be undone."""
    fury: Annotated[float, Field(ge=0.01, le=10)]
    """Each of an enemy's attacks on the wall adds this share of its first attack's damage."""
    stars: Annotated[list[Share], Field(min_length=2, max_length=2)]
    """The shares of its health that the wall must always keep, for two and for three stars."""
    crowd_stars: list[Share] = Field([0.75, 0.5], min_length=2, max_length=2)
    """The shares of `lose_at` that the living enemies must never pass, for two and three stars."""
    endless_boss_spread: Annotated[float, Field(ge=1, le=1000)] = 1
    """In endless mode, a boss may stand in for one within this factor of its health."""
    endless_elite_chance: Share = 0
    """The chance that a wave gains an elite, once endless mode repeats the stage's waves."""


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
    abilities: dict[str, Ability]
    buffs: dict[str, Buff]
    families: dict[str, Family] = Field(default_factory=dict)  # a released save has none

    @cached_property
    def members(self) -> dict[str, list[str]]:
        """The units of each family."""
        return {
            key: [kind for kind, unit in self.units.items() if key in unit.tags]
            for key in self.families
        }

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
    def drawable_by_tier(self) -> dict[str, list[str]]:
        """What a draw, a token or a merge may bring."""
        return {
            tier: [unit_id for unit_id in units if self.units[unit_id].drawable]
            for tier, units in self.units_by_tier.items()
        }

    @cached_property
    def recipe_for(self) -> dict[str, str]:
        """The first recipe that makes each unit."""
        return {recipe.result: key for key, recipe in reversed(self.recipes.items())}

    @cached_property
    def peaks(self) -> list[str]:
        """The units of the highest tier that recipes make."""
        top = max((self.rank[kind] for kind in self.recipe_for), default=0)
        return [kind for kind in self.recipe_for if self.rank[kind] == top]

    def unlocked_by(self, stage_id: str) -> str | None:
        """The stage that must be cleared before this one."""
        stage = self.stages[stage_id]
        if stage.unlocked_by or not stage.locked:
            return stage.unlocked_by
        road = [key for key, each in self.stages.items() if not each.unlocked_by]
        return road[index - 1] if (index := road.index(stage_id)) else None

    @property
    def lowest_tier(self) -> str:
        return next(iter(self.tiers))
