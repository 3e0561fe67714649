"""The base of every table's schema, and the field types that refer to other things."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from game.core.problems import suggest
from game.core.text import Name


class Record(BaseModel):
    # Strict, so that "10" or true is never taken for a number without a word.
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid", allow_inf_nan=False)


@dataclass(frozen=True)
class Known:
    """What exists, passed to validation as its context. A save is validated without it."""

    ids: Mapping[str, Collection[str]]
    find_file: Callable[[str], Path | None]


def id_of(table: str) -> AfterValidator:
    def check(value: str, info: ValidationInfo) -> str:
        if isinstance(info.context, Known) and value not in info.context.ids[table]:
            mend = suggest(value, info.context.ids[table])
            raise ValueError(f"there is no '{value}' in {table}; {mend}")
        return value

    return AfterValidator(check)


def file_of(*suffixes: str) -> AfterValidator:
    def check(value: str, info: ValidationInfo) -> str:
        if not value.lower().endswith(suffixes):
            raise ValueError(f"'{value}' is the wrong kind of file; use {' or '.join(suffixes)}")
        if isinstance(info.context, Known) and not info.context.find_file(value):
            raise ValueError(
                f"there is no file '{value}'; give its path inside the mod or inside resources/"
            )
        return value

    return AfterValidator(check)


def _check_name(value: Any) -> Any:
    texts = list(value.values()) if isinstance(value, dict) else [value]
    if not texts or not all(isinstance(text, str) for text in texts):
        raise ValueError("this must be text; put it in quotes, or write {en: ..., ko: ...}")
    return value


def _check_colour(value: Any) -> Any:
    digits = value[1:].lower() if isinstance(value, str) and value.startswith("#") else ""
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError('this must be a colour; write it in quotes, like "#ff8800"')
    return value


Text = Annotated[Name, BeforeValidator(_check_name)]
Colour = Annotated[str, BeforeValidator(_check_colour)]
Picture = Annotated[str, file_of(".png")]
SoundFile = Annotated[str, file_of(".wav")]
MapFile = Annotated[str, file_of(".json", ".tmj")]
Share = Annotated[float, Field(ge=0, le=1)]
