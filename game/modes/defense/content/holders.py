"""Rows that hold abilities. The fields under their `abilities` come from the table of that name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import AfterValidator, Field, create_model

from game.engine.content.rows import Row, id_of
from game.modes.defense.content.abilities import Ability, Param

MAX_ABILITIES = 50

Held = dict[str, dict[str, Any] | None]
"""The params of each ability, by its id."""

_Shape = tuple[tuple[str, tuple[tuple[str, str], ...] | None], ...]
"""Each ability's params as JSON, which can be the key of a cache."""


class Holder(Row):
    shaped_by = "abilities"

    @classmethod
    def given(cls, rows: Mapping[str, Row | None]) -> type[Row]:
        """With real fields, params get the checks, patches, columns and completion of any field."""
        return _holder_class(cls, tuple((key, _params_of(row)) for key, row in rows.items()))


def _params_of(row: Row | None) -> tuple[tuple[str, str], ...] | None:
    if not isinstance(row, Ability):
        return None
    return tuple((name, param.model_dump_json()) for name, param in row.param_specs.items())


@lru_cache(maxsize=12)
def _holder_class(base: type[Row], shape: _Shape) -> type[Row]:
    held = _abilities_class(shape)
    field: Any = Annotated[held, AfterValidator(_check_count)], held()
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, abilities=field)


def _check_count(held: Row) -> Row:
    if sum(value is not None for _, value in held) > MAX_ABILITIES:
        raise ValueError(f"there are over {MAX_ABILITIES} abilities here; use fewer")
    return held


@lru_cache(maxsize=4)
def _abilities_class(shape: _Shape) -> type[Row]:
    fields = {
        key: (dict[str, Any] if params is None else _params_class(params), None, None)
        for key, params in shape
    }
    return _model("Abilities", {key: (kind | None, *rest) for key, (kind, *rest) in fields.items()})


@lru_cache(maxsize=2000)
def _params_class(params: tuple[tuple[str, str], ...]) -> type[Row]:
    fields = {}
    for name, text in params:
        param = Param.model_validate_json(text)
        default: Any = ... if param.default is None else param.default
        if param.whole and param.default is not None:
            default = int(default)
        fields[name] = _type_of(param), default, param.help
    return _model(f"Params{crc32(repr(params).encode()):08x}", fields)


def _type_of(param: Param) -> Any:
    if param.choices:
        return Literal[tuple(param.choices)]
    if param.table:
        return Annotated[str, id_of(param.table)]
    if isinstance(param.default, bool | str):
        return type(param.default)
    limits = Field(ge=param.min, gt=param.above, le=param.max)
    return Annotated[int if param.whole else float, limits]


def _model(name: str, fields: Mapping[str, tuple[Any, ...]]) -> type[Row]:
    """A mod's names are only aliases, so they can't collide with pydantic's own."""
    definitions: dict[str, Any] = {
        f"field_{index}": (kind, Field(default, alias=key, title=key, description=description))
        for index, (key, (kind, default, description)) in enumerate(fields.items())
    }
    return create_model(name, __base__=Row, **definitions)
