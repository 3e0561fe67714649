"""The parts of rows that depend on conditions, and the rows of the quest log."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from game.engine.content.rows import Row, Text, id_of

MAX_CHOICES = 20
MAX_FLAG = 1_000_000_000


def _check_condition(value: Any) -> Any:
    if isinstance(value, str | bool):
        return value
    raise ValueError("this must be a condition; write one such as \"has('tea')\"")


def _check_flag_value(value: Any) -> Any:
    if isinstance(value, str) or (type(value) is int and abs(value) <= MAX_FLAG):
        return value
    raise ValueError("a flag is a whole number; write one such as 1, or \"flag('name') + 1\"")


def _either(*types: str, kind: str) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [{"type": each} for each in types], "x-kind": kind})


Condition = Annotated[
    bool | str, BeforeValidator(_check_condition), _either("boolean", "string", kind="condition")
]
FlagValue = Annotated[
    int | str, BeforeValidator(_check_flag_value), _either("integer", "string", kind="formula")
]
Flags = dict[Annotated[str, Field(min_length=1)], FlagValue]
DialogueId = Annotated[str, id_of("dialogues")]
# `check_line_ups` reports a removed one, except in the game's own rows.
MonsterId = Annotated[str, id_of("monsters", or_removed=True)]


class Choice(Row):
    text: Text
    """What the player answers."""
    if_: Condition | None = Field(None, alias="if")
    """It is on offer only while this holds."""
    then: DialogueId | None = None
    """The dialogue that follows. Without one, the conversation ends."""
    sets: Flags = Field(default_factory=dict)
    """The flags that it sets."""


class Alternative(Row):
    if_: Condition = Field(alias="if")
    """When it applies."""
    then: DialogueId
    """The dialogue that is spoken in its place."""


class LineUpChange(Row):
    if_: Condition = Field(alias="if")
    """When it applies."""
    without: list[MonsterId] = Field(default_factory=list)
    """The monsters that stay away, one for each entry. The last monster always fights."""
    with_: list[MonsterId] = Field(default_factory=list, alias="with")
    """The monsters that join, as long as there are fewer than five."""


class QuestStep(Row):
    if_: Condition = Field(alias="if")
    """The log shows the step while this holds."""
    text: Text
    """What the log says."""
    done: bool = False
    """Whether the quest ends with this step."""
    epilogue: DialogueId | None = None
    """A dialogue that follows the campaign's ending, if the quest then stands at this step."""


class Quest(Row):
    """An entry of the quest log. It stands at the last of its steps whose condition holds."""

    may_be_empty = True

    name: Text
    """The name that players see."""
    steps: Annotated[list[QuestStep], Field(min_length=1)]
    """Its steps, in order."""
