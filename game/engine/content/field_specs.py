"""Describes the type of any field, from the JSON Schema of its row class."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import BaseModel


Schema = dict[str, Any]

ROW_WORDS = {
    "extends": "string",
    "remove": "boolean",
    "optional": "boolean",
    "if_exists": "boolean",
    "listed_before": "string",
    "listed_after": "string",
}
"""What any row of a file may say beside its fields, and the type of each."""
CLEAR = "$clear"
FILE_WORDS = ("$schema", CLEAR)
"""What a file may say beside its rows. No id can start with $."""


@dataclass(frozen=True)
class FieldSpec:
    schema: Schema
    definitions: Schema

    @cached_property
    def choices(self) -> list[Schema]:
        """The alternatives, with references resolved. A plain field has one."""
        return list(self._alternatives(self.schema))

    def _alternatives(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._alternatives(self.definitions[schema["$ref"].rpartition("/")[2]])
        elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
            for alternative in alternatives:
                yield from self._alternatives(alternative)
        else:
            yield schema

    @cached_property
    def types(self) -> set[str]:
        """JSON Schema's type names. A field that doesn't exist has none."""
        return {choice["type"] for choice in self.choices if "type" in choice}

    @cached_property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(n for c in self.choices for n in c.get("properties", ())))

    @property
    def is_integer(self) -> bool:
        return "integer" in self.types and "number" not in self.types

    @property
    def is_text(self) -> bool:
        """Whether it is a text that may have translations."""
        return any(
            each.get("x-kind") == "text" for each in (self.schema, *self.schema.get("anyOf", ()))
        )

    def note(self, key: str) -> Any:
        """The value of a keyword of our own, such as `x-table`, in any alternative."""
        return next((choice[key] for choice in self.choices if key in choice), None)

    def child(self, step: str | int) -> FieldSpec:
        for choice in self.choices:
            if isinstance(step, int):
                found = choice.get("items")
            else:
                found = choice.get("properties", {}).get(step, choice.get("additionalProperties"))
            if isinstance(found, dict):
                return FieldSpec(found, self.definitions)
            if found is True:  # it may hold anything
                return FieldSpec({"additionalProperties": True}, {})
        return FieldSpec({}, {})

    def at(self, path: Sequence[str | int]) -> FieldSpec:
        return self.child(path[0]).at(path[1:]) if path else self


@cache
def spec_of(model: type[BaseModel]) -> FieldSpec:
    schema = model.model_json_schema()
    return FieldSpec(schema, schema.get("$defs", {}))
