"""JSON Schemas of the table files, with which editors complete and check what a modder types."""

import ast
import inspect
import itertools
import textwrap
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from game.engine.content.field_specs import CLEAR, FieldSpec, Schema

_DIALECT = "http://json-schema.org/draft-07/schema#"
_ANNOTATIONS = frozenset({"description", "default", "title"})
_BY_NAME = frozenset({"properties", "$defs"})
_NUMBER_OPERATIONS = {
    "multiply": {"type": "number", "description": "Multiplies the earlier value."},
    "add": {"type": "number", "description": "Adds to the earlier value, after any multiply."},
}


class _WithDocstrings(GenerateJsonSchema):
    """Takes a field's description from the string below it.

    pydantic's use_attribute_docstrings would parse the source at every start of the game.
    """

    def model_schema(self, schema: Any) -> Schema:
        generated = super().model_schema(schema)
        models = [each for each in schema["cls"].__mro__ if issubclass(each, BaseModel)][:-1]
        texts = ChainMap(*map(_docstrings, models))
        for name, field in schema["cls"].model_fields.items():
            if name in texts:
                written = generated.get("properties", {}).get(field.alias or name, {})
                written.setdefault("description", texts[name])
        return generated


@cache
def _docstrings(model: type) -> dict[str, str]:
    if getattr(inspect.getmodule(model), model.__name__, None) is not model:
        return {}  # it was made from a table, and has no source
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(model))).body
    found = {}
    for pair in itertools.pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = " ".join(text.split())
    return found


def described_spec(model: type[BaseModel]) -> FieldSpec:
    schema = model.model_json_schema(schema_generator=_WithDocstrings)
    return FieldSpec(schema, schema.get("$defs", {}))


def file_schema(model: type[BaseModel]) -> Schema:
    """The schema of a file that is one complete row, such as mod.yaml."""
    return {"$schema": _DIALECT, **described_spec(model).schema}


def table_schema(table: str, model: type[BaseModel], ids: Mapping[str, Collection[str]]) -> Schema:
    """`ids` are offered for completion, but other ids are allowed, because mods add their own."""
    spec = described_spec(model)
    for schema in list(_schemas_in(spec.schema)):
        if "x-table" in schema:
            schema["examples"] = list(ids.get(schema["x-table"], ()))
        _describe_fields(FieldSpec(schema, spec.definitions))
    for schema in spec.definitions.values():
        if source := schema.get("x-fields-from"):
            about = f"An id in the table {source}, with its values."
            schema["additionalProperties"] = {"type": ["object", "null"], "description": about}
    for name, schema in spec.definitions.items():
        if schema.get("x-kind") == "one field":
            spec.definitions[name] = _with_short_forms(FieldSpec(schema, spec.definitions))
    patched = {f"{name}.patch": _as_patch(each) for name, each in spec.definitions.items()}
    row = _as_patch({key: each for key, each in spec.choices[0].items() if key != "$defs"})
    an_id = {"type": "string", "examples": list(ids[table])}
    row["properties"] |= {
        "extends": an_id | {"description": "Starts from a copy of this row."},
        "listed_before": an_id | {"description": "Moves the row to just before this one."},
        "listed_after": an_id | {"description": "Moves the row to just after this one."},
        "if_exists": {
            "type": "boolean",
            "description": "Skips this change if the table has no such row.",
        },
        "remove": {"type": "boolean", "description": "Removes the row from the table."},
        "optional": {
            "type": "boolean",
            "description": "Leaves the row out if a mod removes a row that it names.",
        },
    }
    reference = {"$ref": "#/$defs/row"}
    keep = {"keep": {"type": "array", "items": an_id, "description": "The rows that stay."}}
    clear = {
        "description": "Removes all the rows of the game and of earlier mods.",
        "anyOf": [
            {"type": "boolean"},
            {"type": "object", "properties": keep, "additionalProperties": False},
        ],
    }
    return {
        "$schema": _DIALECT,
        "title": table,
        "type": ["object", "null"],
        "properties": {
            "$schema": {"type": "string"},
            CLEAR: clear,
            **dict.fromkeys(ids[table], reference),
        },
        "additionalProperties": reference,
        "$defs": {"row": row, **spec.definitions, **patched},
    }


def _schemas_in(value: object) -> Iterator[Schema]:
    """Leaves out defaults and the names of fields, where a mod's words may look like keywords."""
    if isinstance(value, list):
        for each in value:
            yield from _schemas_in(each)
    elif isinstance(value, dict):
        yield value
        for key, child in value.items():
            if key != "default":
                yield from _schemas_in([*child.values()] if key in _BY_NAME else child)


def _describe_fields(spec: FieldSpec) -> None:
    """A field with no description takes that of its class."""
    for name, field in spec.schema.get("properties", {}).items():
        if description := spec.child(name).note("description"):
            field.setdefault("description", description)


def _with_short_forms(spec: FieldSpec) -> Schema:
    """For a choice of one field. One that requires nothing may be written `name` or `name:`."""
    fields, bare = spec.schema["properties"], {}
    for name, field in fields.items():
        del field["default"]
        if "object" in (inner := spec.child(name)).types and not inner.note("required"):
            bare[name] = field["description"]
        else:
            field["anyOf"].remove({"type": "null"})
    word = {"type": "string", "enum": [*bare], "enumDescriptions": [*bare.values()]}
    return {"anyOf": [spec.schema | {"minProperties": 1, "maxProperties": 1}, word]}


def _as_patch(schema: Schema) -> Schema:
    """Makes fields optional, except in list items, and lets numbers and lists take operations."""
    patch = {key: value for key, value in schema.items() if key != "required"}
    if "$ref" in patch:
        patch["$ref"] += ".patch"
    for key in {"anyOf", "oneOf"} & set(patch):
        patch["anyOf"] = [_as_patch(each) for each in patch.pop(key)]
    if "properties" in patch:
        patch["properties"] = {name: _as_patch(each) for name, each in patch["properties"].items()}
    if isinstance(patch.get("additionalProperties"), dict):
        patch["additionalProperties"] = _as_patch(patch["additionalProperties"])
    operations: Schema
    if patch.get("type") in ("number", "integer"):
        operations = _NUMBER_OPERATIONS
    elif patch.get("type") == "array":
        more = {"type": "array", "items": patch.get("items", {})}
        operations = {"append": {**more, "description": "Appends these to the earlier list."}}
    else:
        return patch
    notes = {key: patch.pop(key) for key in list(patch) if key in _ANNOTATIONS}
    form = {"properties": operations, "additionalProperties": False, "minProperties": 1}
    return {**notes, "anyOf": [patch, {"type": "object", **form}]}
