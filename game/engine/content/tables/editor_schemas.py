"""JSON Schemas of the table files, with which editors complete and check what a modder types."""

import ast
import inspect
import itertools
import textwrap
from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from game.engine.content.field_specs import FieldSpec, Schema

_DIALECT = "http://json-schema.org/draft-07/schema#"
_ANNOTATIONS = frozenset({"description", "default", "title"})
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
        fields = generated.get("properties", {})
        for model in schema["cls"].__mro__:
            if issubclass(model, BaseModel) and model is not BaseModel:
                for name, text in _docstrings(model).items():
                    fields.get(name, {}).setdefault("description", text)
        return generated


def _docstrings(model: type) -> dict[str, str]:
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
    _offer_ids(spec.schema, ids)
    patched = {f"{name}.patch": _as_patch(each) for name, each in spec.definitions.items()}
    row = _as_patch({key: each for key, each in spec.choices[0].items() if key != "$defs"})
    row["properties"] |= {
        "extends": {
            "type": "string",
            "description": "Starts from a copy of this row.",
            "examples": list(ids[table]),
        },
        "remove": {"type": "boolean", "description": "Removes the row from the table."},
    }
    reference = {"$ref": "#/$defs/row"}
    return {
        "$schema": _DIALECT,
        "title": table,
        "type": ["object", "null"],
        "properties": {"$schema": {"type": "string"}, **dict.fromkeys(ids[table], reference)},
        "additionalProperties": reference,
        "$defs": {"row": row, **spec.definitions, **patched},
    }


def _offer_ids(schema: object, ids: Mapping[str, Collection[str]]) -> None:
    if isinstance(schema, dict | list):
        for child in schema.values() if isinstance(schema, dict) else schema:
            _offer_ids(child, ids)
    if isinstance(schema, dict) and "x-table" in schema:
        schema["examples"] = list(ids.get(schema["x-table"], ()))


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
