"""What a skill or an item does. Each part is a component of a cast, with a system of its own."""

from typing import Annotated, Literal

from pydantic import Field

from game.engine.content.rows import Picture, Row, Share, SoundFile, id_of

Points = Annotated[int, Field(ge=0, le=1_000_000)]
Factor = Annotated[float, Field(ge=0, le=1000)]
ElementId = Annotated[str, id_of("elements")]
StatusId = Annotated[str, id_of("statuses")]
Reach = Literal["foe", "foes", "ally", "allies", "self", "fallen"]


class Amount(Row):
    """`power` times the user's `stat`, plus `amount`."""

    power: Factor = 0
    """Multiplies the user's `stat`."""
    stat: Literal["attack", "magic"] = "attack"
    """Which of the user's numbers counts. Only `attack` is lessened by defence."""
    amount: Points = 0
    """Added on top."""


class Damage(Amount):
    element: ElementId | None = None
    """The target's `affinity` to it multiplies the damage."""
    pierce: bool = False
    """Ignores defence and shields."""
    drain: Share = 0
    """The share of the damage that heals the user."""


class Heal(Amount):
    share: Share = 0
    """Of the target's full HP, on top."""
    uncapped: bool = False
    """Whether it may pass the target's full HP."""


class Mana(Amount):
    pass


class Cure(Row):
    statuses: list[StatusId]
    """The statuses that it removes."""


class Infliction(Amount):
    """The amount is a poison's damage, or a shield's points."""

    id: StatusId
    """The status."""
    rounds: Annotated[int, Field(ge=1, le=99)] = 3
    """How long it lasts."""


class Action(Row):
    target: Reach = "foe"
    """Whom it reaches. `foe`, `ally` and `fallen` are aimed at one."""
    damage: Damage | None = None
    """Takes HP."""
    heal: Heal | None = None
    """Gives HP."""
    mana: Mana | None = None
    """Gives MP."""
    cure: Cure | None = None
    """Removes statuses."""
    status: Infliction | None = None
    missile: Picture | None = None
    """A picture, pointing right, that flies to each target while its user stays put."""
    effect: Picture | None = None
    """A strip of frames, shown on each target."""
    sound: SoundFile | None = None
    """Played as it lands."""

    @property
    def parts(self) -> list[Row]:
        return [part for _, part in self if isinstance(part, Row)]

    @property
    def takes_target(self) -> bool:
        return self.target in ("foe", "ally", "fallen")

    @property
    def hostile(self) -> bool:
        return self.target in ("foe", "foes")
