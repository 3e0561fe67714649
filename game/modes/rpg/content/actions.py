"""What a skill or an item does. Each part is a component of a cast, with a system of its own."""

from typing import Annotated, Literal

from pydantic import Field

from game.engine.content.rows import Picture, Row, Share, SoundFile, id_of
from game.engine.content.sprites.schema import Sprite

Points = Annotated[int, Field(ge=0, le=1_000_000)]
Factor = Annotated[float, Field(ge=0, le=1000)]
ElementId = Annotated[str, id_of("elements")]
StatusId = Annotated[str, id_of("statuses")]
Reach = Literal["foe", "foes", "ally", "allies", "self", "fallen"]


class Amount(Row):
    """The value is `power` times the user's `stat`, plus `amount`."""

    power: Factor = 0
    """Multiplies the user's `stat`."""
    stat: Literal["attack", "magic"] = "attack"
    """The user's stat that `power` multiplies. Defence reduces only `attack` damage."""
    amount: Points = 0
    """A fixed amount that is added to the result."""


class Damage(Amount):
    element: ElementId | None = None
    """The damage is multiplied by the target's `affinity` to this element."""
    pierce: bool = False
    """Whether it ignores defence and shields."""
    drain: Share = 0
    """The share of the damage that heals the user."""


class Heal(Amount):
    share: Share = 0
    """A share of the target's full HP that is added to the result."""
    uncapped: bool = False
    """Whether it may heal beyond the target's full HP."""


class Mana(Amount):
    pass


class Cure(Row):
    statuses: list[StatusId]
    """The statuses that it removes."""


class Infliction(Amount):
    """Gives a status. The value is a poison's damage or a shield's points."""

    id: StatusId
    """The status that it gives."""
    rounds: Annotated[int, Field(ge=1, le=99)] = 3
    """How many rounds the status lasts."""


class Action(Row):
    target: Reach = "foe"
    """Whom it affects. `foe`, `ally` and `fallen` need a single target to be chosen."""
    damage: Damage | None = None
    """Deals damage."""
    heal: Heal | None = None
    """Restores HP."""
    mana: Mana | None = None
    """Restores MP."""
    cure: Cure | None = None
    """Removes statuses."""
    status: Infliction | None = None
    missile: Picture | None = None
    """A picture, pointing right, that flies to each target while the user stays in place."""
    effect: Sprite | None = None
    """A strip of frames that is played on each target."""
    sound: SoundFile | None = None
    """The sound that is played when it hits."""

    @property
    def parts(self) -> list[Row]:
        return [part for _, part in self if isinstance(part, Row)]

    @property
    def takes_target(self) -> bool:
        return self.target in ("foe", "ally", "fallen")

    @property
    def hostile(self) -> bool:
        return self.target in ("foe", "foes")
