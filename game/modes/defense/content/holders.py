"""Rows that hold abilities. The fields under their `abilities` come from the table of that name."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import ConfigDict, Field, ValidationInfo, create_model, model_validator

from game.engine.content.parsing.nodes import number
from game.engine.content.removals import RemovedError
from game.engine.content.rows import Row, RowContext, id_of
from game.modes.defense.content.abilities import Ability, Param

MAX_ABILITIES = 50

Held = dict[str, dict[str, Any] | None]
"""The params of each ability, by its id."""


class _Signature(NamedTuple):
    """An ability as its holders see it. It is the key of a cache, so its params are JSON."""

    id: str
    help: str | None
    params: tuple[tuple[str, str], ...] | None
    """None if its row is broken."""


class Holder(Row):
    shaped_by = "abilities"

    @classmethod
    def given(cls, rows: Mapping[str, Row | None]) -> type[Row]:
        """With real fields, params get the checks, patches, columns and completion of any field."""
        return _holder_class(cls, tuple(_signature(key, row) for key, row in rows.items()))


class _Abilities(Row):
    model_config = ConfigDict(json_schema_extra={"x-fields-from": "abilities"})

    @model_validator(mode="before")
    @classmethod
    def _drop_removed(cls, value: Any, info: ValidationInfo) -> Any:
        """`null` takes an ability from a holder even if the table has lost it too."""
        if not (isinstance(value, dict) and isinstance(info.context, RowContext)):
            return value
        removals, known = info.context.removals, info.context.ids["abilities"]
        gone = [key for key in value if ("abilities", key) in removals.rows and key not in known]
        for key in (key for key in gone if value[key] is not None):
            removal = removals.rows["abilities", key]
            message = f"there is no '{key}' in abilities; {removal}, so set it to null here"
            raise RemovedError(message, removal)
        return {key: params for key, params in value.items() if key not in gone}

    @model_validator(mode="after")
    def _check_count(self) -> Self:
        if sum(getattr(self, name) is not None for name in self.model_fields_set) > MAX_ABILITIES:
            raise ValueError(f"there are over {MAX_ABILITIES} abilities here; use fewer")
        return self


def _signature(key: str, row: Row | None) -> _Signature:
    if not isinstance(row, Ability):
        return _Signature(key, None, None)
    params = tuple((name, param.model_dump_json()) for name, param in row.param_specs.items())
    title = row.name if isinstance(row.name, str) else next(iter(row.name.values()))
    return _Signature(key, row.help or title, params)


@lru_cache(maxsize=12)
def _holder_class(base: type[Row], abilities: tuple[_Signature, ...]) -> type[Row]:
    held = _abilities_class(abilities)
    field: Any = held, held()
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, abilities=field)


@lru_cache(maxsize=4)
def _abilities_class(abilities: tuple[_Signature, ...]) -> type[Row]:
    fields = {}
    for key, help_text, params in abilities:
        kind: Any = dict[str, Any] if params is None else _params_class(params)
        fields[key] = kind | None, None, help_text
    return _model("Abilities", _Abilities, fields)


@lru_cache(maxsize=2000)
def _params_class(params: tuple[tuple[str, str], ...]) -> type[Row]:
    fields = {}
    for name, text in params:
        param = Param.model_validate_json(text)
        default: Any = ... if param.default is None else param.default
        if isinstance(default, float):
            default = int(default) if param.whole else number(default)
        fields[name] = _type_of(param), default, param.help
    # A JSON Schema tells classes apart by their names.
    return _model(f"Params_{sha256(repr(params).encode()).hexdigest()[:16]}", Row, fields)


def _type_of(param: Param) -> Any:
    if param.choices:
        return Literal[tuple(param.choices)]
    if param.table:
        return Annotated[str, id_of(param.table)]
    if isinstance(param.default, bool | str):
        return type(param.default)
    limits = Field(ge=param.min, gt=param.above, le=param.max)
    return Annotated[int if param.whole else float, limits]


def _model(name: str, base: type[Row], fields: Mapping[str, tuple[Any, ...]]) -> type[Row]:
    """A mod's names are only aliases, so they can't collide with pydantic's own."""
    definitions: dict[str, Any] = {
        f"field_{index}": (kind, Field(default, alias=key, title=key, description=description))
        for index, (key, (kind, default, description)) in enumerate(fields.items())
    }
    return create_model(name, __base__=base, **definitions)
