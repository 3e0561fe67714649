"""Writes docs/fields.md from the row classes of every game: python -m tools.field_reference"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.catalog import GAMES
from game.engine.content.field_specs import FieldSpec, Schema
from game.engine.content.mods.manifest import Manifest
from game.engine.content.tables.editor_schemas import described_spec
from game.engine.content.texts import load_texts
from game.engine.files import write_text

PAGE = Path(__file__).resolve().parents[1] / "docs" / "fields.md"
_OPENING = """# Fields

This page lists every field of every table. [Modding](modding.md) explains how to change them. A
field with no default is required in a new row. A *text* field takes plain text, or one text for
each language: `{en: ..., ko: ...}`.

`python -m tools.field_reference` generates this page. To change it, edit the row classes.
"""
_BOUNDS = {
    "minimum": "from {}",
    "exclusiveMinimum": "above {}",
    "maximum": "up to {}",
    "exclusiveMaximum": "below {}",
}
_NAMES = {"integer": "whole number", "boolean": "true or false"}


def reference() -> str:
    texts, contents, sections = load_texts(), [], []
    for game_id, entry in GAMES.items():
        name = texts(f"{game_id}.name")
        contents.append(f"- {name}: " + ", ".join(f"[{t}](#{t})" for t in entry.mode.schemas))
        sections.append(f"## {name}\n")
        links: dict[str, str] = {}
        for table, model in entry.mode.schemas.items():
            sections += _sections(table, described_spec(model), links)
    sections += ["## Every mod\n", *_sections("mod.yaml", described_spec(Manifest), {})]
    return "\n".join([_OPENING, *contents, "", *sections])


def _sections(title: str, spec: FieldSpec, links: dict[str, str], level: int = 3) -> Iterator[str]:
    """Yields the section of a class, then those of nested classes that `links` lacks."""
    model, inner = spec.choices[0], {}
    rows = ["| Field | Type | Default | Meaning |", "|---|---|---|---|"]
    for name, field in model.get("properties", {}).items():
        for key in _references(field):
            if key not in links and "properties" in spec.definitions[key]:
                inner[key] = links[key] = f"{title.rpartition(' ')[2]} {name}".replace(" ", ".")
        takes = _takes(field, spec.definitions, links)
        default = "" if name in model.get("required", ()) else _default(field)
        meaning = _prose(field) or _prose(FieldSpec(field, spec.definitions).choices[0])
        rows.append(f"| `{name}` | {takes} | {default} | {meaning.replace('|', '/')} |")
    yield (
        "\n\n".join(filter(None, [f"{'#' * level} {title}", _prose(model), "\n".join(rows)])) + "\n"
    )
    for key, heading in inner.items():
        yield from _sections(heading, FieldSpec(spec.definitions[key], spec.definitions), links, 4)


def _references(schema: object) -> Iterator[str]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield schema["$ref"].rpartition("/")[2]
    elif isinstance(schema, dict | list):
        for child in schema.values() if isinstance(schema, dict) else schema:
            yield from _references(child)


def _prose(schema: Schema) -> str:
    return " ".join(schema.get("description", "").split())


def _default(field: Schema) -> str:
    value = field.get("default")
    if isinstance(value, dict):
        value = {key: child for key, child in value.items() if child is not None}
    return "none" if value in (None, "", [], {}) else f"`{json.dumps(value, ensure_ascii=False)}`"


def _takes(field: Schema, definitions: Schema, links: dict[str, str]) -> str:
    def inner(schema: object) -> str:
        return _takes(schema, definitions, links) if isinstance(schema, dict) else "anything"

    if "x-kind" in field:
        return 'colour, such as `"#ff8800"`' if field["x-kind"] == "colour" else "text"
    if "x-table" in field:
        return f"id in [{field['x-table']}](#{field['x-table']})"
    if "x-file" in field:
        return f"path of a {field['x-file']} file"
    if "$ref" in field:
        (key,) = _references(field)
        if key not in links:
            return inner(definitions[key])
        return f"[fields](#{links[key].replace('.', '')})"
    if choices := field.get("anyOf") or field.get("oneOf"):
        return " or ".join(inner(choice) for choice in choices if choice.get("type") != "null")
    if "enum" in field or "const" in field:
        return ", ".join(f"`{value}`" for value in field.get("enum") or [field["const"]])
    kind: str = field.get("type", "anything")
    if kind == "array":
        least, most = field.get("minItems"), field.get("maxItems")
        span = f"{least}" if least == most else f"{least or 0} to {most}"
        count = f" ({span})" if most else f" ({least} or more)" if least else ""
        return f"list{count} of {inner(field.get('items') or field.get('prefixItems', [0])[0])}"
    if kind == "object":
        keys = field.get("propertyNames")
        return f"{inner(keys) if keys else 'string'}: {inner(field.get('additionalProperties'))}"
    bounds = (words.format(f"{field[key]:,.15g}") for key, words in _BOUNDS.items() if key in field)
    return " ".join([_NAMES.get(kind, kind), *bounds])


if __name__ == "__main__":
    write_text(PAGE, reference())
