"""The types of the fields that hold formulas. Their text is checked when it is compiled."""

import math
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, WithJsonSchema, model_validator

from game.engine.content.rows import Row

Slips = tuple[tuple[str, str], ...]


class Grammar(Row):
    """A part of a rule. Only whole rows are validated, so no part is built by itself."""

    model_config = ConfigDict(defer_build=True)
    slips: ClassVar[Slips] = ()
    """Fields that people expect here, each with what to do instead."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_slips(cls, value: Any) -> Any:
        for name, fix in cls.slips if isinstance(value, dict) else ():
            if name in value:
                raise ValueError(f"this takes no '{name}'; {fix}")
        return value


def _check_amount(value: Any) -> Any:
    if isinstance(value, str) or (type(value) in (int, float) and abs(value) < math.inf):
        return value
    raise ValueError("this must be a number; write one, or a formula such as self.damage * 2")


def _check_condition(value: Any) -> Any:
    if isinstance(value, str | bool):
        return value
    raise ValueError("this must be a condition; write one such as self.health < 10")


def _either(*types: str, kind: str) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [{"type": each} for each in types], "x-kind": kind})


def _word(**notes: object) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", **notes})


Amount = Annotated[
    int | float | str,
    BeforeValidator(_check_amount),
    _either("number", "string", kind="formula"),
]
Condition = Annotated[
    bool | str,
    BeforeValidator(_check_condition),
    _either("boolean", "string", kind="condition"),
]
AbilityId = Annotated[str, _word(**{"x-table": "abilities"})]
BuffId = Annotated[str, _word(**{"x-table": "buffs"})]
UnitId = Annotated[str, _word(**{"x-table": "units"})]
EnemyId = Annotated[str, _word(**{"x-table": "enemies"})]
EffectId = Annotated[str, _word(**{"x-table": "effects"})]
DamageType = Annotated[str, _word(examples=["physical", "magic", "pure"])]
