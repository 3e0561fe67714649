"""The rows of the tables that only an expedition reads."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationInfo, model_validator

from game.engine.content.rows import MapFile, Picture, Row, SoundFile, Text, id_of, require_kept
from game.engine.content.sprites.schema import Sprite
from game.modes.defense.content.abilities import Ability
from game.modes.defense.content.field import Field as Battlefield
from game.modes.defense.content.holders import Held, Holder
from game.modes.defense.content.measures import Gold, Seconds
from game.modes.defense.content.schema import BuffId, EnemyId, Factor, Named, Points, Price
from game.modes.defense.content.twists import Rating, Twist

RelicId = Annotated[str, id_of("relics")]
Count = Annotated[int, Field(ge=0, le=100)]
Weight = Annotated[int, Field(ge=0, le=1_000_000)]
Change = Annotated[int, Field(ge=-1_000_000_000, le=1_000_000_000)]

SCRIPT_TABLES = ("relics", "twists", "ranks")
"""Their rows are abilities that the player holds."""


class Relic(Ability):
    """An ability that the player finds, and holds for the rest of an expedition."""

    may_be_empty = True

    lore: Text = ""
    """A line about the object itself."""
    weight: Weight = 10
    """How often it is offered, beside the others. With 0, only a commander or an event gives it."""
    cursed: bool = False
    """Whether it is marked as having a drawback. A shop sells none of these."""
    price: Price = 150
    """What it costs in a shop."""
    family: Annotated[str, id_of("families")] | None = None
    """The family that it is made for."""
    rating: Rating = 1
    """How much `planner` wants it. A usual relic has 1."""
    themes: Annotated[list[str], Field(max_length=10)] = Field(default_factory=list)
    """Words of your choice. `planner` wants it more for each relic it holds that shares one."""
    best_when: Literal["early", "wounded", "whole"] | None = None
    """`planner` wants it more when the run is young, or the wall is wounded, or is whole."""


class Rank(Ability):
    """A handicap. Rank N has the first N rows."""

    may_be_empty = True

    enemy_health: Factor = 1
    """Multiplies every enemy's health."""
    elites: Count = 0
    """How many more waves of each battle have an elite."""


class Commander(Named):
    """Who leads an expedition. The first is the default."""

    may_be_empty = True

    description: Text = ""
    """How it is best played."""
    portrait: Sprite
    """Its picture."""
    relics: Annotated[list[RelicId], Field(max_length=10)] = Field(default_factory=list)
    """What it starts with: its twist, and a spell to cast."""


class Place(Named):
    """A map on which an expedition may fight, and who lives there."""

    may_be_empty = True

    map: MapFile
    """A Tiled map with a wall, and no loop."""
    music: SoundFile | None = None
    """The music of the battle. Without it, the game's own is played."""
    battles: Annotated[list[Points], Field(min_length=1, max_length=20)] | None = None
    """Which battles of a run it may be, counted from 1. Without it, any."""
    enemies: Annotated[list[EnemyId], Field(min_length=1, max_length=50)]
    """What its waves are made of. Each takes its `bounty` from a wave's budget."""
    bosses: Annotated[list[EnemyId], Field(min_length=1, max_length=20)]
    """One of these leads the last wave."""
    health: Factor = 1
    """Multiplies every enemy's health, to make up for a long road or a short one."""

    def suits(self, battle: int) -> bool:
        return self.battles is None or battle in self.battles


class Outcome(Row):
    """One way to answer an event."""

    text: Text
    """What the player does."""
    gold: Change = 0
    """Gold that is gained, or paid. It can't be chosen without enough."""
    wall: Change = 0
    """Health that the wall gains, or loses. It never falls below 1."""
    relic: RelicId | None = None
    """A relic that is gained."""
    random_relics: Annotated[int, Field(ge=0, le=5)] = 0
    """How many random relics without a curse are gained."""
    random_curses: Annotated[int, Field(ge=0, le=5)] = 0
    """How many random cursed relics are gained."""
    lost_veterans: Count = 0
    """How many veterans stay behind, the best first. It can't be chosen without them."""


class Event(Named):
    """A meeting on the road between two battles."""

    may_be_empty = True

    text: Text
    """What happens."""
    picture: Picture | None = None
    """Its illustration."""
    choices: Annotated[list[Outcome], Field(min_length=2, max_length=4)]
    """The answers. The first must cost no gold and no veteran, so that one is always open."""


class Leg(Row):
    """One battle of a run."""

    health: Annotated[
        list[Annotated[float, Field(gt=0, le=1e9)]], Field(min_length=2, max_length=100)
    ]
    """Multiplies enemies' health in each wave. There are as many waves as numbers."""
    budget: Annotated[int, Field(ge=1, le=1000)]
    """The bounties of the first wave add up to about this."""
    budget_step: Annotated[int, Field(ge=0, le=1000)] = 0
    """How much the budget grows with each wave."""
    elites: Count = 0
    """How many waves have an elite."""
    reward: Gold = 0
    """The gold for winning it."""


class Score(Row):
    """Points for each of these. Their sum is multiplied by 1, plus `rank` for each rank."""

    wave: Gold
    """For each wave that was survived."""
    battle: Gold
    """For each battle that was won."""
    wall: Gold
    """For each point of health that the wall has after the last battle."""
    wound: Gold = 0
    """Taken off a won battle's points, down to 0, for each point of damage to the wall in it."""
    gold: Annotated[float, Field(ge=0, le=100)] = 0
    """For each gold that is left after the last battle, its reward included."""
    rank: Annotated[float, Field(ge=0, le=100)]
    """The share that each rank adds."""


class Expedition(Named, Holder):
    """The shape of a run. The first row is played."""

    may_be_empty = True

    ending: Text
    """Words that are shown when the run is won."""
    battles: Annotated[list[Leg], Field(min_length=1, max_length=20)]
    """Its battles, in order."""
    economy: Annotated[str, id_of("economies")] = Field("standard", validate_default=True)
    """The prices and income of each battle."""
    abilities: Held = Field(default_factory=dict)
    """Abilities that the player holds in every battle, each with its params."""
    affixes: Annotated[list[BuffId], Field(min_length=1, max_length=50)]
    """The buffs that make an elite."""
    wall: Points = 100
    """The wall's full health. Its wounds carry on."""
    opening_seconds: Seconds = 15
    """The seconds before each battle's first wave."""
    wave_seconds: Annotated[float, Field(ge=1, le=3600)] = 30
    """The seconds from the start of one wave to the start of the next."""
    choices: Annotated[int, Field(ge=1, le=4)] = 3
    """How many battles or relics are offered at a time, and how many relics a shop has."""
    first_relic: Points = 2
    """The wave of each battle at whose start relics are first offered."""
    relic_every: Points = 5
    """The waves from one offer of relics to the next."""
    skip_gold: Gold = 0
    """The gold for taking none of the relics."""
    veterans: Count = 0
    """How many units may go on to the next battle."""
    veteran_tier: Points = 1000
    """The highest tier that may go on, counted from 1."""
    mending_price: Price
    """What a shop asks for mending the whole wall."""
    score: Score
    """How a run is scored."""

    @model_validator(mode="before")
    @classmethod
    def _check_abilities(cls, row: Any, info: ValidationInfo) -> Any:
        held = row.get("abilities") if isinstance(row, dict) else None
        for key, params in held.items() if isinstance(held, dict) else ():
            if params is not None:
                require_kept(info, "abilities", key)
        return row


class Unlocks(Row):
    """These are locked in the window until one of the achievements that name them is earned."""

    commanders: list[Annotated[str, id_of("commanders", or_removed=True)]] = Field(
        default_factory=list
    )
    """They can't be chosen until then. The first commander is never locked."""
    relics: list[Annotated[str, id_of("relics", or_removed=True)]] = Field(default_factory=list)
    """They are not offered until then."""


class Achievement(Named):
    """A deed, which may unlock commanders and relics."""

    may_be_empty = True

    text: Text
    """What the player must do."""
    icon: Picture = "sprites/icons/star.png"
    """Its picture."""
    if_: Annotated[str, Field(json_schema_extra={"x-kind": "condition"})] = Field(alias="if")
    """It is earned when this holds for the player's records, or for a run as it ends."""
    unlocks: Unlocks = Field(default_factory=Unlocks)
    """What it opens."""


class ExpeditionTables(BaseModel):
    expeditions: dict[str, Expedition]
    commanders: dict[str, Commander]
    relics: dict[str, Relic]
    twists: dict[str, Twist]
    ranks: dict[str, Rank]
    places: dict[str, Place]
    events: dict[str, Event]


class Charter(BaseModel):
    """All that is fixed before a run starts, besides Defense's own tables."""

    tables: ExpeditionTables
    fields: dict[str, Battlefield]
    """By place."""
    commander: str
    rank: int
    lockable: list[str] = Field(default_factory=list)
    """The relics that achievements unlock."""
    left_out: list[str] = Field(default_factory=list)
    """Those of them that this run never deals."""

    @property
    def row(self) -> Expedition:
        return next(iter(self.tables.expeditions.values()))

    @property
    def handicaps(self) -> dict[str, Rank]:
        return dict(list(self.tables.ranks.items())[: self.rank])

    def places_for(self, battle: int) -> list[str]:
        """Battles count from 1."""
        return [key for key, place in self.tables.places.items() if place.suits(battle)]
