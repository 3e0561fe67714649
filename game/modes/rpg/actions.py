"""What a skill or an item does. Each part is a component of a cast, with a system of its own."""

from typing import Annotated, Literal

from pydantic import Field

from game.data.records import Picture, Record, Share, SoundFile, id_of

Points = Annotated[int, Field(ge=0, le=1_000_000)]
Factor = Annotated[float, Field(ge=0, le=1000)]
ElementId = Annotated[str, id_of("elements")]
StatusId = Annotated[str, id_of("statuses")]
Reach = Literal["foe", "foes", "ally", "allies", "self", "fallen"]


class Amount(Record):
    """`power` times the user's `stat`, plus `amount`."""

    power: Factor = 0
    stat: Literal["attack", "magic"] = "attack"
    amount: Points = 0


class Damage(Amount):
    element: ElementId | None = None
    pierce: bool = False
    """Passes defence and shields."""
    drain: Share = 0
    """The share of the damage that heals the user."""


class Heal(Amount):
    share: Share = 0
    """Of the target's full HP, on top."""
    uncapped: bool = False


class Mana(Amount):
    pass


class Cure(Record):
    statuses: list[StatusId]


class Infliction(Amount):
    """The amount is a poison's bite, or a shield's points."""

    id: StatusId
    rounds: Annotated[int, Field(ge=1, le=99)] = 3


class Action(Record):
    target: Reach = "foe"
    damage: Damage | None = None
    heal: Heal | None = None
    mana: Mana | None = None
    cure: Cure | None = None
    status: Infliction | None = None
    effect: Picture | None = None
    sound: SoundFile | None = None

    @property
    def parts(self) -> list[Record]:
        return [part for _, part in self if isinstance(part, Record)]

    @property
    def takes_target(self) -> bool:
        return self.target in ("foe", "ally", "fallen")

    @property
    def hostile(self) -> bool:
        return self.target in ("foe", "foes")
