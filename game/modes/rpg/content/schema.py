"""The rows of the RPG's tables."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationInfo

from game.engine.content.removals import RemovedError
from game.engine.content.rows import MapFile, Picture, Row, RowContext, Share, Text, id_of
from game.engine.content.sprites.schema import Sprite
from game.modes.rpg.content.actions import Action, ElementId, Factor, Points, StatusId
from game.modes.rpg.content.quest_rows import (
    MAX_CHOICES,
    Alternative,
    Choice,
    Condition,
    DialogueId,
    Flags,
    LineUpChange,
    Quest,
)

MAX_PARTY = 3
MAX_MONSTERS = 5
STATS = ("hp", "mp", "attack", "magic", "defence")
_SPEAKING_TABLES = ("people", "heroes", "monsters")


def _check_speaker(value: str, info: ValidationInfo) -> str:
    if isinstance(info.context, RowContext):
        known = [key for table in _SPEAKING_TABLES for key in info.context.ids[table]]
        if value not in known:
            fix = info.context.removals.fix(value, known, *_SPEAKING_TABLES)
            message = f"there is no '{value}' in people, heroes or monsters; {fix}"
            removals = (info.context.removals.rows.get((each, value)) for each in _SPEAKING_TABLES)
            removal = next(filter(None, removals), None)
            raise RemovedError(message, removal) if removal else ValueError(message)
    return value


Slot = Literal["weapon", "armour", "charm"]
Level = Annotated[int, Field(ge=1, le=99)]
Count = Annotated[int, Field(ge=1, le=99)]
SkillId = Annotated[str, id_of("skills")]
ItemId = Annotated[str, id_of("items")]
HeroId = Annotated[str, id_of("heroes")]
SpeakerId = Annotated[str, AfterValidator(_check_speaker)]
Party = Annotated[list[HeroId], Field(min_length=1, max_length=MAX_PARTY)]


class Named(Row):
    name: Text
    """The name that players see."""


class Element(Named):
    may_be_empty = True

    icon: Picture
    """The icon that represents it."""


class StatusType(Named):
    """A status effect. Its traits can be combined freely."""

    may_be_empty = True

    text: Text = ""
    """The description that players see."""
    icon: Picture
    """The icon that represents it."""
    harmful: bool = False
    """Whether it is shown as a harmful status."""
    poisons: bool = False
    """Whether it deals its amount as damage at the end of each round."""
    stuns: bool = False
    """Whether its bearer loses its turn."""
    shields: bool = False
    """Whether it absorbs damage, up to its amount."""
    lures: bool = False
    """Whether its bearer draws every single-target attack."""
    damage_dealt: Factor = 1
    """Multiplies the damage that its bearer deals."""
    damage_taken: Factor = 1
    """Multiplies the damage that its bearer takes."""
    blocks: list[StatusId] = Field(default_factory=list)
    """The statuses that its bearer is immune to."""
    then: StatusId | None = None
    """The status that follows when this one ends."""
    then_rounds: Count = 2
    """How many rounds the `then` status lasts."""


class Skill(Action):
    name: Text
    """The name that players see."""
    text: Text = ""
    """The description that players see."""
    icon: Picture = "sprites/rpg/icons/skill.png"
    """The icon that represents it."""
    mp: Points = 0
    """The MP that it costs a hero. Monsters pay nothing."""


class Bonus(Row):
    hp: Factor = 0
    """The increase in full HP."""
    mp: Factor = 0
    """The increase in full MP."""
    attack: Factor = 0
    """The increase in attack."""
    magic: Factor = 0
    """The increase in magic."""
    defence: Factor = 0
    """The increase in defence."""


class Item(Named):
    """An item with a `use` is a consumable, and one with a `slot` is gear."""

    may_be_empty = True

    text: Text = ""
    """The description that players see."""
    icon: Picture = "sprites/rpg/icons/bag.png"
    """The icon that represents it."""
    price: Points = 0
    """Its price in a shop. An item with no price can't be sold."""
    use: Action | None = None
    """What happens when it is used."""
    slot: Slot | None = None
    """The slot in which it is worn."""
    bonus: Bonus = Bonus()
    """The stats that it adds while it is worn."""
    worn_by: list[HeroId] = Field(default_factory=list)
    """The heroes who can wear it. An empty list means all of them."""


class Person(Named):
    may_be_empty = True

    sprite: Sprite
    """The character's picture, or a sheet with clips."""


class Creature(Person):
    may_be_empty = False

    hp: Annotated[int, Field(ge=1, le=1_000_000)]
    """Its full HP."""
    attack: Points
    """The stat that a skill's `power` multiplies by default."""
    magic: Points = 0
    """The stat that a magic skill's `power` multiplies."""
    defence: Points = 0
    """How much is subtracted from each hit that is based on attack."""
    affinity: dict[ElementId, Factor] = Field(default_factory=dict)
    """For each element, a multiplier of the damage that it takes from that element."""
    immune: list[StatusId] = Field(default_factory=list)
    """The statuses that it is immune to."""


class Walk(Row):
    down: Sprite
    """The walk cycle facing the player, as a strip of frames or a sheet's `walk`."""
    up: Sprite
    """The walk cycle facing away."""
    side: Sprite
    """The walk cycle facing right."""


class SkillChoice(Row):
    """Two skills, of which the player picks the one that the hero learns."""

    level: Level
    """The level from which it is offered."""
    skills: Annotated[list[SkillId], Field(min_length=2, max_length=2)]
    """The two skills."""


class Hero(Creature):
    mp: Points = 0
    """Its full MP."""
    growth: Bonus = Bonus()
    """The stats that it gains with each level after the first."""
    skills: Annotated[dict[SkillId, Level], Field(min_length=1)]
    """Its skills, each with the level at which it is learned."""
    skill_choices: list[SkillChoice] = Field(default_factory=list)
    """Its choices of two skills. One that names any of its `skills` is not offered."""
    walk: Walk | None = None
    """Its walk cycles on the map."""

    @property
    def offered_choices(self) -> list[SkillChoice]:
        return [each for each in self.skill_choices if self.skills.keys().isdisjoint(each.skills)]


class Move(Row):
    skill: SkillId
    """The skill that the monster uses."""
    weight: Annotated[int, Field(ge=1, le=1000)] = 1
    """Its relative chance among the moves that are possible."""
    below: Share | None = None
    """The move is possible only at or below this share of the monster's full HP."""
    then: SkillId | None = None
    """The skill that the monster uses in the next round."""


class Monster(Creature):
    text: Text = ""
    """The description that players see."""
    size: Annotated[float, Field(ge=0.25, le=2.5)] = 1
    """Its size in battle, where a hero's size is 1."""
    moves: Annotated[list[Move], Field(min_length=1)]
    """It picks one of these moves in each round."""
    xp: Points = 0
    """The experience that the party gets for defeating it."""
    gold: Points = 0
    """The gold that the party gets for defeating it."""


class Encounter(Named):
    monsters: Annotated[
        list[Annotated[str, id_of("monsters")]], Field(min_length=1, max_length=MAX_MONSTERS)
    ]
    """The monsters, which are numbered from 1 in this order."""
    changes: list[LineUpChange] = Field(default_factory=list)
    """Monsters that stay away or join. Every entry whose condition holds applies."""
    boss: bool = False
    """If true, the party can't flee."""
    shows_intents: bool = True
    """Whether the player sees what each monster will do."""
    before: DialogueId | None = None
    """The dialogue before the battle."""
    after: DialogueId | None = None
    """The dialogue after the victory."""
    backdrop: Picture | None = None
    """Replaces the area's backdrop."""
    party: Party | None = None
    """The heroes who fight when the battle is played alone, with `--encounter`."""
    level: Level = 1
    """The party's level when the battle is played alone."""


class Speech(Row):
    who: SpeakerId | None = None
    """The id of a person, hero or monster. Leave it out for the narrator."""
    text: Text
    """What the speaker says."""
    if_: Condition | None = Field(None, alias="if")
    """The line is spoken only if this holds."""


class Dialogue(Row):
    """A conversation. When it ends, items, gold and heroes change hands, the first time only."""

    may_be_empty = True

    lines: Annotated[list[Speech], Field(min_length=1)]
    """The lines, in order."""
    again: list[Speech] = Field(default_factory=list)
    """The lines that replace `lines` from the second time on."""
    scene: Picture | None = None
    """A picture that fills the screen during the dialogue."""
    items: dict[ItemId, Count] = Field(default_factory=dict)
    """The items that the party receives."""
    gold: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    """The gold that the party receives. Below 0, the party pays, as far as it can."""
    joins: list[HeroId] = Field(default_factory=list)
    """The heroes who join the party."""
    takes: dict[ItemId, Count] = Field(default_factory=dict)
    """The items that the party hands over, as far as it has them."""
    sets: Flags = Field(default_factory=dict)
    """The flags that it sets, every time that it ends."""
    choices: Annotated[list[Choice], Field(max_length=MAX_CHOICES)] = Field(default_factory=list)
    """The answers that are offered with the last line."""
    battle: Annotated[str, id_of("encounters")] | None = None
    """The encounter that begins when the conversation ends, until it has been won."""
    repeats: bool = False
    """If true, the items, gold and battle come every time."""
    instead: list[Alternative] = Field(default_factory=list)
    """Other dialogues. The first whose condition holds is spoken in place of this one."""
    figure: SpeakerId | None = None
    """Who stands on the map for it, if not its first speaker."""
    goes_with: list[DialogueId] = Field(default_factory=list)
    """Dialogues that its quest can't do without. If it is `optional`, it is left out with them."""


class Business(Named):
    keeper: SpeakerId
    """The person, hero or monster who runs it."""
    greeting: Text = ""
    """What the keeper says."""


class Shop(Business):
    may_be_empty = True

    wares: Annotated[list[ItemId], Field(min_length=1)]
    """The items that it sells."""


class Inn(Business):
    may_be_empty = True

    price: Points = 0
    """The price of one rest."""


class AreaType(Named):
    """A map that the party can explore."""

    map: MapFile
    """Its Tiled map."""
    backdrop: Picture = "sprites/rpg/backdrops/forest.png"
    """The background of its battles."""
    arrival: DialogueId | None = None
    """The dialogue when the party first arrives."""
    quest: Text = ""
    """The current goal, which is shown under the area's name."""
    darkness: Share = 0
    """How dark it is outside the party's light."""


class Campaign(Named):
    text: Text = ""
    """The description that players see."""
    area: Annotated[str, id_of("areas")]
    """The area in which it starts."""
    party: Party
    """The heroes that it starts with."""
    gold: Points = 0
    """The starting gold."""
    items: dict[ItemId, Count] = Field(default_factory=dict)
    """The starting items."""
    opening: DialogueId | None = None
    """The dialogue at the start."""
    ending: DialogueId | None = None
    """The dialogue at the end."""
    goal: Annotated[str, id_of("encounters")]
    """Winning this encounter wins the game."""
    level_xp: list[Points]
    """The total experience needed for level 2, level 3 and so on."""
    sell_share: Share = 0.5
    """The share of an item's price that you get for selling it."""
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
    quests: dict[str, Quest] = {}

    @cached_property
    def campaign_id(self) -> str:
        """The last campaign is the one played, so choosing another moves it to the end."""
        return list(self.campaigns)[-1]

    @cached_property
    def campaign(self) -> Campaign:
        return self.campaigns[self.campaign_id]

    @cached_property
    def speakers(self) -> dict[str, Person]:
        return {**self.monsters, **self.heroes, **self.people}

    @cached_property
    def full_party(self) -> list[str]:
        joiners = (hero for dialogue in self.dialogues.values() for hero in dialogue.joins)
        return list(dict.fromkeys([*self.campaign.party, *joiners]))[:MAX_PARTY]

    def face_of(self, dialogue: str) -> Person | None:
        """The figure on the map for a dialogue: its first speaker, preferring non-heroes."""
        speakers = [line.who for line in self.dialogues[dialogue].lines if line.who]
        first = min(speakers, key=lambda who: who in self.heroes, default=None)
        first = self.dialogues[dialogue].figure or first
        return self.speakers[first] if first else None
