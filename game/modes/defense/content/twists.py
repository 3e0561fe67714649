"""The rows of the table `twists`, which expeditions and endless battles share."""

from typing import Annotated

from pydantic import Field

from game.modes.defense.content.abilities import Ability
from game.modes.defense.content.measures import Gold

Rating = Annotated[float, Field(ge=-100, le=100)]


class Twist(Ability):
    """An ability that the player holds for one battle, and that is shown before it is chosen."""

    may_be_empty = True

    gold: Gold = 0
    """What it adds to the battle's reward, for being hard."""
    rating: Rating = 0
    """How much `planner` wants it, where a usual relic has 1."""
