"""The rows of the tables `abilities` and `buffs`.

Their rules and modifiers are plain data here. sim/abilities/ has their grammar and their meaning.
"""

import keyword
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Discriminator, Field, Tag, model_validator

from game.engine.content.rows import Colour, Picture, Row, Text
from game.engine.sim.game import Json

ROLES = ("self", "target", "source", "other", "giver", "player", "here")
"""The words for whoever a rule is about. No param may take one."""

Value = float | bool | str
Scalar = Annotated[
    Annotated[bool, Tag("[flag]")]
    | Annotated[str, Tag("[text]")]
    | Annotated[float, Tag("[number]")],
    Discriminator(lambda value: {bool: "[flag]", str: "[text]"}.get(type(value), "[number]")),
]


class Param(Row):
    """A param with limits. One without a `default` must be set by each holder."""

    model_config = ConfigDict(json_schema_extra={"x-short-for": "default"})

    default: Scalar | None = None
    """Its value for a holder that doesn't set it."""
    min: float | None = None
    """The lowest number allowed."""
    above: float | None = None
    """A number must be greater than this."""
    max: float | None = None
    """The highest number allowed."""
    whole: bool | None = None
    """Whether it must be a whole number."""
    choices: Annotated[list[str], Field(min_length=1, max_length=100)] | None = None
    """It is one of these words."""
    table: Literal["units", "enemies", "buffs", "effects", "sounds", "tiers"] | None = None
    """It is an id in this table."""
    help: str | None = None
    """What it means, for an editor to show."""

    @property
    def is_text(self) -> bool:
        return bool(self.choices or self.table) or isinstance(self.default, str)

    @model_validator(mode="after")
    def _check(self) -> Self:
        value, limits = self.default, (self.min, self.above, self.max, self.whole)
        if (self.is_text or isinstance(value, bool)) and any(each is not None for each in limits):
            raise ValueError("only a number has min, above, max or whole; remove them")
        if value is not None and self.is_text and not isinstance(value, str):
            raise ValueError("its default must be a word, since it has 'choices' or 'table'")
        if self.choices and value is not None and value not in self.choices:
            raise ValueError(f"its default is not among its choices; add '{value}' to them")
        if isinstance(value, float) and not self._allows(value):
            raise ValueError("its default is outside its own limits; change one of them")
        return self

    def _allows(self, number: float) -> bool:
        return (
            (self.min is None or number >= self.min)
            and (self.above is None or number > self.above)
            and (self.max is None or number <= self.max)
            and (not self.whole or number.is_integer())
        )


def _check_param_name(name: str) -> str:
    if not name.isidentifier() or name.startswith("_"):
        raise ValueError("a formula couldn't name this; use letters, digits and _")
    if keyword.iskeyword(name) or name in (*ROLES, "true", "false"):
        raise ValueError(f"'{name}' means something else in a formula; choose another name")
    if name in ("add", "multiply", "append"):
        raise ValueError(f"'{name}' means something else in a patch; choose another name")
    return name


def _form_of_param(value: Any) -> str:
    return "[limited]" if isinstance(value, dict | Param) else "[plain]"


ParamName = Annotated[str, AfterValidator(_check_param_name)]
AnyParam = Annotated[
    Annotated[Scalar, Tag("[plain]")] | Annotated[Param, Tag("[limited]")],
    Discriminator(_form_of_param),
]


class Behaviour(Row):
    is_script = True

    name: Text
    """The name that players see."""
    text: Text | None = None
    """What it does, in place of the description that is made from its rules."""
    text_key: str | None = None
    """The same, as the key of one of the game's texts. Changing `rules` or `modifiers` drops it."""
    icon: Picture | None = None
    """A buff's icon over its holder, or the picture on an ability's button."""
    rules: list[Json] = Field(default_factory=list)
    modifiers: list[Json] = Field(default_factory=list)


class Ability(Behaviour):
    """Something that a unit, an enemy or a stage does. `abilities` in its row names it."""

    help: str | None = None
    """What it does, for an editor to show. Players don't see it."""
    params: Annotated[dict[ParamName, AnyParam], Field(max_length=30)] = Field(default_factory=dict)
    """The values that each holder may set, and that formulas may name, with their defaults."""

    @cached_property
    def param_specs(self) -> dict[str, Param]:
        return {
            name: each if isinstance(each, Param) else Param(default=each)
            for name, each in self.params.items()
        }


class Buff(Behaviour):
    """Modifiers and rules that a unit or an enemy has for a time. The action `buff` gives it."""

    max_stacks: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    """How many times one holder can have it. Its modifiers apply once for each stack."""
    tint: Colour | None = None
    """Multiplies the colours of its holder's picture."""
    quiet: bool = False
    """If true, it has no icon and no line in a tooltip."""
