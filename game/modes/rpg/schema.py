"""The records of the RPG's tables."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo

from game.core.problems import suggest
from game.data.records import Known, MapFile, Picture, Record, Share, Text, id_of
from game.modes.rpg.actions import Action, ElementId, Factor, Points, StatusId

MAX_PARTY = 3
MAX_MONSTERS = 5
STATS = ("hp", "mp", "attack", "magic", "defence")
_SPEAKING_TABLES = ("people", "heroes", "monsters")


def _check_speaker(value: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Known):
        known = [key for table in _SPEAKING_TABLES for key in info.context.ids[table]]
        if value not in known:
            mend = suggest(value, known)
            raise ValueError(f"there is no '{value}' in people, heroes or monsters; {mend}")
    return value


Slot = Literal["weapon", "armour", "charm"]
Level = Annotated[int, Field(ge=1, le=99)]
Count = Annotated[int, Field(ge=1, le=99)]
SkillId = Annotated[str, id_of("skills")]
ItemId = Annotated[str, id_of("items")]
HeroId = Annotated[str, id_of("heroes")]
DialogueId = Annotated[str, id_of("dialogues")]
SpeakerId = Annotated[str, AfterValidator(_check_speaker)]
Party = Annotated[list[HeroId], Field(min_length=1, max_length=MAX_PARTY)]


class Element(Record):
    name: Text
    icon: Picture


class Condition(Record):
    """A record of `statuses`. Its traits combine freely."""

    name: Text
    text: Text = ""
    icon: Picture
    harmful: bool = False
    poisons: bool = False
    stuns: bool = False
    shields: bool = False
    lures: bool = False
    damage_dealt: Factor = 1
    damage_taken: Factor = 1
    blocks: list[StatusId] = Field(default_factory=list)
    then: StatusId | None = None
    """The status that follows it, for `then_rounds`."""
    then_rounds: Count = 2


class Skill(Action):
    name: Text
    text: Text = ""
    icon: Picture = "sprites/rpg/icons/skill.png"
    mp: Points = 0


class Bonus(Record):
    hp: Factor = 0
    mp: Factor = 0
    attack: Factor = 0
    magic: Factor = 0
    defence: Factor = 0


class Item(Record):
    """With `use` it is used up, with `slot` it is worn, and with no `price` it can't be sold."""

    name: Text
    text: Text = ""
    icon: Picture = "sprites/rpg/icons/bag.png"
    price: Points = 0
    use: Action | None = None
    slot: Slot | None = None
    bonus: Bonus = Bonus()
    worn_by: list[HeroId] = Field(default_factory=list)
    """Empty for anybody."""


class Person(Record):
    name: Text
    sprite: Picture


class Creature(Person):
    hp: Annotated[int, Field(ge=1, le=1_000_000)]
    attack: Points
    magic: Points = 0
    defence: Points = 0
    affinity: dict[ElementId, Factor] = Field(default_factory=dict)
    """What it multiplies each element's damage by."""
    immune: list[StatusId] = Field(default_factory=list)


class Walk(Record):
    down: Picture
    up: Picture
    side: Picture


class Hero(Creature):
    mp: Points = 0
    growth: Bonus = Bonus()
    """For each level above the first."""
    skills: Annotated[dict[SkillId, Level], Field(min_length=1)]
    """Each with the level at which it is learnt."""
    walk: Walk | None = None


class Move(Record):
    skill: SkillId
    weight: Annotated[int, Field(ge=1, le=1000)] = 1
    below: Share | None = None
    """Only at or below this share of its full HP."""
    then: SkillId | None = None
    """What it does in the next round."""


class Monster(Creature):
    text: Text = ""
    size: Annotated[float, Field(ge=0.25, le=2.5)] = 1
    moves: Annotated[list[Move], Field(min_length=1)]
    xp: Points = 0
    gold: Points = 0


class Encounter(Record):
    name: Text
    monsters: Annotated[
        list[Annotated[str, id_of("monsters")]], Field(min_length=1, max_length=MAX_MONSTERS)
    ]
    boss: bool = False
    shows_intents: bool = True
    before: DialogueId | None = None
    after: DialogueId | None = None
    backdrop: Picture | None = None
    party: Party | None = None
    """This and `level` are for a battle that is played by itself."""
    level: Level = 1


class Speech(Record):
    who: SpeakerId | None = None
    text: Text


class Dialogue(Record):
    """Its gifts are given once. From then on it says `again`, if it has that."""

    lines: Annotated[list[Speech], Field(min_length=1)]
    again: list[Speech] = Field(default_factory=list)
    scene: Picture | None = None
    items: dict[ItemId, Count] = Field(default_factory=dict)
    gold: Points = 0
    joins: list[HeroId] = Field(default_factory=list)


class Business(Record):
    name: Text
    keeper: SpeakerId
    greeting: Text = ""


class Shop(Business):
    wares: Annotated[list[ItemId], Field(min_length=1)]


class Inn(Business):
    price: Points = 0


class Region(Record):
    """A record of `areas`."""

    name: Text
    map: MapFile
    backdrop: Picture = "sprites/rpg/backdrops/forest.png"
    arrival: DialogueId | None = None
    quest: Text = ""
    darkness: Share = 0
    """How dark it is beyond the party's light."""


class Campaign(Record):
    name: Text
    text: Text = ""
    area: Annotated[str, id_of("areas")]
    party: Party
    gold: Points = 0
    items: dict[ItemId, Count] = Field(default_factory=dict)
    opening: DialogueId | None = None
    ending: DialogueId | None = None
    goal: Annotated[str, id_of("encounters")]
    level_xp: list[Points]
    """The experience that level 2, 3 and so on need, in all."""
    sell_share: Share = 0.5
    recovery: Share = 0
    """The share of full HP and MP that each hero regains after a victory."""


class Tables(BaseModel):
    elements: dict[str, Element]
    statuses: dict[str, Condition]
    skills: dict[str, Skill]
    items: dict[str, Item]
    heroes: dict[str, Hero]
    monsters: dict[str, Monster]
    encounters: dict[str, Encounter]
    people: dict[str, Person]
    dialogues: dict[str, Dialogue]
    shops: dict[str, Shop]
    inns: dict[str, Inn]
    areas: dict[str, Region]
    campaigns: dict[str, Campaign]

    @cached_property
    def campaign(self) -> Campaign:
        """The last, so that a mod's own campaign is the one played."""
        return list(self.campaigns.values())[-1]

    @cached_property
    def speakers(self) -> dict[str, Person]:
        return {**self.monsters, **self.heroes, **self.people}

    @cached_property
    def full_party(self) -> list[str]:
        joiners = (hero for dialogue in self.dialogues.values() for hero in dialogue.joins)
        return list(dict.fromkeys([*self.campaign.party, *joiners]))[:MAX_PARTY]

    def face_of(self, dialogue: str) -> Person | None:
        """Who stands on the map for a dialogue: its first speaker, a hero only if all are."""
        speakers = [line.who for line in self.dialogues[dialogue].lines if line.who]
        first = min(speakers, key=lambda who: who in self.heroes, default=None)
        return self.speakers[first] if first else None


SCHEMAS: dict[str, type[Record]] = {
    table: get_args(field.annotation)[1] for table, field in Tables.model_fields.items()
}
