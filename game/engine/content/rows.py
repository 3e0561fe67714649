"""The base of every table's schema, and the field types that refer to other things."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Protocol

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from game.engine.content.limits import MAX_TEXT_LENGTH
from game.engine.content.parsing.nodes import Node
from game.engine.content.removals import Removals, RemovedError
from game.engine.file_names import SOUND_SUFFIXES
from game.engine.pictures.formats import READABLE_SUFFIXES
from game.engine.problems import Problem
from game.engine.text import LANGUAGE_CODE, Name

TableNodes = Mapping[str, Mapping[str, Node]]


class ListReader(Protocol):
    def __call__(
        self, rows: list[Node], tables: TableNodes, problems: list[Problem]
    ) -> dict[str, Node]:
        """Turns a file's list into changes by id, given the tables so far."""


class Row(BaseModel):
    # Strict, so that "10" or true is never silently converted to a number.
    model_config = ConfigDict(
        strict=True, frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True
    )

    read_list: ClassVar[ListReader | None] = None
    """Set it if a mod may also write this table as a list."""
    is_script: ClassVar[bool] = False
    """If so, `show` writes only the fields that were set, and lays lists out as steps."""
    shaped_by: ClassVar[str | None] = None
    """A table whose rows decide some of the fields of this one. It is loaded first."""
    may_be_empty: ClassVar[bool] = False
    """If so, a mod may remove every row of the table."""
    dropped_with: ClassVar[Mapping[str, str]] = {}
    """Fields, at any depth, that are dropped when a change replaces the named field beside them.

    A mod that is older than such a field then still means what it did.
    """

    @classmethod
    def given(cls, rows: Mapping[str, "Row | None"]) -> type["Row"]:
        """The class with the fields that the rows of `shaped_by` give it. A broken row is None."""
        return cls


@dataclass(frozen=True)
class RowContext:
    """The ids and files that a row may refer to. A save is validated without a context."""

    ids: Mapping[str, Collection[str]]
    file_error: Callable[[str], str | None]
    removals: Removals
    sprites: list[Any] = field(default_factory=list)
    """Those that validation has met, whose sheets the loader then checks."""
    seeks_removed: bool = False
    """If so, the only question is whether the row names one that a mod has removed."""


@dataclass(frozen=True)
class _Reference(AfterValidator):
    """A validator that also marks its target in the JSON Schema, for editors and the docs."""

    note: tuple[str, str]

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return handler(schema) | dict([self.note])


def id_of(table: str, or_removed: bool = False) -> AfterValidator:
    def check(value: str, info: ValidationInfo) -> str:
        if isinstance(info.context, RowContext) and value not in info.context.ids[table]:
            fix = info.context.removals.fix(value, info.context.ids[table], table)
            message = f"there is no '{value}' in {table}; {fix}"
            removal = info.context.removals.rows.get((table, value))
            if not (removal and or_removed):
                raise RemovedError(message, removal) if removal else ValueError(message)
        return value

    return _Reference(check, ("x-table", table))


def require_kept(info: ValidationInfo, table: str, row_id: str) -> None:
    """For a reference that `id_of` doesn't see, so that an optional row goes with its target."""
    if isinstance(info.context, RowContext) and row_id not in info.context.ids[table]:
        removals = info.context.removals
        if removal := removals.rows.get((table, row_id)):
            fix = removals.fix(row_id, (), table)
            raise RemovedError(f"there is no '{row_id}' in {table}; {fix}", removal)


def file_of(*suffixes: str, shown: str = "") -> AfterValidator:
    """`shown` names the kinds in messages, if they are too many to list."""

    def check(value: str, info: ValidationInfo) -> str:
        if not value.lower().endswith(suffixes):
            kinds = shown or " or ".join(suffixes)
            raise ValueError(f"'{value}' is the wrong kind of file; use {kinds}")
        if isinstance(info.context, RowContext) and (error := info.context.file_error(value)):
            raise ValueError(error)
        return value

    return _Reference(check, ("x-file", shown or ", ".join(suffixes)))


def _check_name(value: Any) -> Any:
    texts = list(value.values()) if isinstance(value, dict) else [value]
    if not texts or not all(isinstance(text, str) for text in texts):
        raise ValueError("this must be text; put it in quotes, or write {en: ..., ko: ...}")
    if any(len(text) > MAX_TEXT_LENGTH for text in texts):
        raise ValueError(f"this is longer than {MAX_TEXT_LENGTH:,} characters; shorten it")
    for language in value if isinstance(value, dict) else ():
        if not LANGUAGE_CODE.fullmatch(language):
            raise ValueError(f"'{language}' is not a language; use a code such as en or ko")
    return value


def _check_colour(value: Any) -> Any:
    if not (isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value)):
        raise ValueError('this must be a colour; write it in quotes, like "#ff8800"')
    return value


Text = Annotated[Name, BeforeValidator(_check_name), Field(json_schema_extra={"x-kind": "text"})]
Colour = Annotated[
    str, BeforeValidator(_check_colour), Field(json_schema_extra={"x-kind": "colour"})
]
Picture = Annotated[str, file_of(*READABLE_SUFFIXES, shown=".png, .gif or other picture")]
SoundFile = Annotated[str, file_of(*SOUND_SUFFIXES)]
MapFile = Annotated[str, file_of(".json", ".tmj", ".tmx")]
Share = Annotated[float, Field(ge=0, le=1)]
