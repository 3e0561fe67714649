"""The rows of the RPG's tables."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo

from game.engine.content.rows import Known, MapFile, Picture, Row, Share, Text, id_of
from game.engine.problems import suggest
from game.modes.rpg.content.actions import Action, ElementId, Factor, Points, StatusId

MAX_PARTY = 3
MAX_MONSTERS = 5
STATS = ("hp", "mp", "attack", "magic", "defence")
_SPEAKING_TABLES = ("people", "heroes", "monsters")


def _check_speaker(value: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Known):
        known = [key for table in _SPEAKING_TABLES for key in info.context.ids[table]]
        if value not in known:
            fix = suggest(value, known)
            raise ValueError(f"there is no '{value}' in people, heroes or monsters; {fix}")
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


class Element(Row):
    name: Text
    """Shown on screen."""
    icon: Picture
    """Its small picture."""


class StatusType(Row):
    """A row of `statuses`. Its effects combine freely."""

    name: Text
    """Shown on screen."""
    text: Text = ""
    """Describes it to the player."""
    icon: Picture
    """Its small picture."""
    harmful: bool = False
    """Whether it is shown as a bad thing."""
    poisons: bool = False
    """It takes its amount in HP at the end of each round."""
    stuns: bool = False
    """Its bearer loses the turn."""
    shields: bool = False
    """It soaks up its amount in damage."""
    lures: bool = False
    """Its bearer draws every single-target attack."""
    damage_dealt: Factor = 1
    """Multiplies the damage that its bearer deals."""
    damage_taken: Factor = 1
    """Multiplies the damage that its bearer takes."""
    blocks: list[StatusId] = Field(default_factory=list)
    """Statuses that its bearer can't be given."""
    then: StatusId | None = None
    """The status that follows it, for `then_rounds`."""
    then_rounds: Count = 2
    """How long the status that follows lasts."""


class Skill(Action):
    name: Text
    """Shown on screen."""
    text: Text = ""
    """Describes it to the player."""
    icon: Picture = "sprites/rpg/icons/skill.png"
    """Its small picture."""
    mp: Points = 0
    """What it costs a hero. Monsters pay nothing."""


class Bonus(Row):
    hp: Factor = 0
    """Added to full HP."""
    mp: Factor = 0
    """Added to full MP."""
    attack: Factor = 0
    """Added to attack."""
    magic: Factor = 0
    """Added to magic."""
    defence: Factor = 0
    """Added to defence."""


class Item(Row):
    """With `use` it is used up, with `slot` it is worn, and with no `price` it can't be sold."""

    name: Text
    """Shown on screen."""
    text: Text = ""
    """Describes it to the player."""
    icon: Picture = "sprites/rpg/icons/bag.png"
    """Its small picture."""
    price: Points = 0
    """In a shop."""
    use: Action | None = None
    """What using it does."""
    slot: Slot | None = None
    """Where it is worn."""
    bonus: Bonus = Bonus()
    """What wearing it adds."""
    worn_by: list[HeroId] = Field(default_factory=list)
    """Empty for anybody."""


class Person(Row):
    name: Text
    """Shown on screen."""
    sprite: Picture
    """Its picture."""


class Creature(Person):
    hp: Annotated[int, Field(ge=1, le=1_000_000)]
    """Full HP."""
    attack: Points
    """What a skill's `power` multiplies, unless it names magic."""
    magic: Points = 0
    """What the `power` of a magic skill multiplies."""
    defence: Points = 0
    """Taken off each hit that is based on attack."""
    affinity: dict[ElementId, Factor] = Field(default_factory=dict)
    """What it multiplies each element's damage by."""
    immune: list[StatusId] = Field(default_factory=list)
    """Statuses that it can't be given."""


class Walk(Row):
    down: Picture
    """A strip of frames, facing the player."""
    up: Picture
    """Facing away."""
    side: Picture
    """Facing right."""


class Hero(Creature):
    mp: Points = 0
    """Full MP."""
    growth: Bonus = Bonus()
    """For each level above the first."""
    skills: Annotated[dict[SkillId, Level], Field(min_length=1)]
    """Each with the level at which it is learnt."""
    walk: Walk | None = None
    """Its pictures on the map."""


class Move(Row):
    skill: SkillId
    """What it does."""
    weight: Annotated[int, Field(ge=1, le=1000)] = 1
    """Its share of the chance, among the moves that are possible."""
    below: Share | None = None
    """Only at or below this share of its full HP."""
    then: SkillId | None = None
    """What it does in the next round."""


class Monster(Creature):
    text: Text = ""
    """Describes it to the player."""
    size: Annotated[float, Field(ge=0.25, le=2.5)] = 1
    """In battle, where a hero is 1."""
    moves: Annotated[list[Move], Field(min_length=1)]
    """It picks one in each round."""
    xp: Points = 0
    """Experience for beating it."""
    gold: Points = 0
    """Gold for beating it."""


class Encounter(Row):
    name: Text
    """Shown on screen."""
    monsters: Annotated[
        list[Annotated[str, id_of("monsters")]], Field(min_length=1, max_length=MAX_MONSTERS)
    ]
    """Numbered from 1 in this order."""
    boss: bool = False
    """There is no fleeing from a boss."""
    shows_intents: bool = True
    """Whether the player sees what each monster will do."""
    before: DialogueId | None = None
    """Said before the battle."""
    after: DialogueId | None = None
    """Said after the victory."""
    backdrop: Picture | None = None
    """In place of the area's."""
    party: Party | None = None
    """This and `level` are for a battle that is played by itself."""
    level: Level = 1
    """The party's, when it is played by itself."""


class Speech(Row):
    who: SpeakerId | None = None
    """A person, hero or monster; or nobody, for the narrator."""
    text: Text
    """What is said."""


class Dialogue(Row):
    """Its gifts are given once. From then on it says `again`, if it has that."""

    lines: Annotated[list[Speech], Field(min_length=1)]
    """In order."""
    again: list[Speech] = Field(default_factory=list)
    """Said instead, from the second time on."""
    scene: Picture | None = None
    """A picture that fills the screen meanwhile."""
    items: dict[ItemId, Count] = Field(default_factory=dict)
    """Given to the party."""
    gold: Points = 0
    """Given to the party."""
    joins: list[HeroId] = Field(default_factory=list)
    """Heroes who join the party."""


class Business(Row):
    name: Text
    """Shown on screen."""
    keeper: SpeakerId
    """Who stands there."""
    greeting: Text = ""
    """What the keeper says."""


class Shop(Business):
    wares: Annotated[list[ItemId], Field(min_length=1)]
    """What it sells."""


class Inn(Business):
    price: Points = 0
    """Of one rest."""


class AreaType(Row):
    """A row of `areas`."""

    name: Text
    """Shown on screen."""
    map: MapFile
    """Its Tiled map."""
    backdrop: Picture = "sprites/rpg/backdrops/forest.png"
    """Behind its battles."""
    arrival: DialogueId | None = None
    """Said on first coming here."""
    quest: Text = ""
    """The task, shown under the area's name."""
    darkness: Share = 0
    """How dark it is beyond the party's light."""


class Campaign(Row):
    name: Text
    """Shown on screen."""
    text: Text = ""
    """Describes it to the player."""
    area: Annotated[str, id_of("areas")]
    """Where it begins."""
    party: Party
    """The heroes that it begins with."""
    gold: Points = 0
    """At the start."""
    items: dict[ItemId, Count] = Field(default_factory=dict)
    """In the bag at the start."""
    opening: DialogueId | None = None
    """Said first."""
    ending: DialogueId | None = None
    """Said last."""
    goal: Annotated[str, id_of("encounters")]
    """Winning this encounter wins the game."""
    level_xp: list[Points]
    """The experience that level 2, 3 and so on need, in all."""
    sell_share: Share = 0.5
    """The share of an item's price that selling it brings."""
    recovery: Share = 0
    """The share of full HP and MP that each hero regains after a victory."""


class Tables(BaseModel):
    elements: dict[str, Element]
    statuses: dict[str, StatusType]
    skills: dict[str, Skill]
    items: dict[str, Item]
    heroes: dict[str, Hero]
    monsters: dict[str, Monster]
    encounters: dict[str, Encounter]
    people: dict[str, Person]
    dialogues: dict[str, Dialogue]
    shops: dict[str, Shop]
    inns: dict[str, Inn]
    areas: dict[str, AreaType]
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


SCHEMAS: dict[str, type[Row]] = {
    table: get_args(field.annotation)[1] for table, field in Tables.model_fields.items()
}
