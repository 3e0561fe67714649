"""Writes docs/fields.md from the row classes of every game: python -m tools.field_reference"""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

from game.catalog import GAMES
from game.engine.content.field_specs import FieldSpec, Schema
from game.engine.content.mods.manifest import Manifest
from game.engine.content.tables.database import load_tables
from game.engine.content.tables.editor_schemas import described_spec
from game.engine.content.texts import load_texts
from game.engine.files import write_text
from game.modes.defense.sim.abilities.actions.action import Action

PAGE = Path(__file__).resolve().parents[1] / "docs" / "fields.md"
_OPENING = """# Fields

This page lists every field of every table. [Modding](modding.md) explains how to change them. A
field with no default is required in a new row. A *text* field takes plain text, or one text for
each language: `{en: ..., ko: ...}`. [Abilities](abilities.md) explains formulas and conditions.

`python -m tools.field_reference` generates this page. To change it, edit the row classes.
"""
_BOUNDS = {
    "minimum": "from {}",
    "exclusiveMinimum": "above {}",
    "maximum": "up to {}",
    "exclusiveMaximum": "below {}",
}
_NAMES = {"integer": "whole number", "boolean": "true or false"}
# Classes that several fields share, or that nest in themselves, have a name and not a path.
_SHARED = {
    "RuleRow": "rules",
    "ModifierRow": "modifiers",
    "Search": "searches",
    "Step": "actions",
    "Param": "params",
    "Sheet": "sheets",
    "Abilities": "built-in abilities",
}
_ORDER = [
    *("params", "rules", "triggers", "actions", "modifiers", "stats", "roles", "searches"),
    *("built-in abilities", "sheets"),
]
_ACTIONS = """Each entry of a `do` is one action, such as `damage: {amount: 5}`. An action that
needs no fields may be written as its name alone. Every action but `one_of` also takes these:"""
_ABILITIES = """These are the params of the rows in `config/defense/abilities.yaml`. A unit, an
enemy or a stage sets them under `abilities`, as in `slow: {amount: 0.3, seconds: 2}`. An ability
of your own is set in the same way, and one that needs no params is written `my_ability: {}`."""
_KINDS = {
    "colour": 'colour, such as `"#ff8800"`',
    "text": "text",
    "formula": "number or formula",
    "condition": "condition",
}
_HEADER = ["| Field | Type | Default | Meaning |", "|---|---|---|---|"]


def reference() -> str:
    texts, contents, sections = load_texts(), [], []
    for game_id, entry in GAMES.items():
        name = texts(f"{game_id}.name")
        contents.append(f"- {name}: " + ", ".join(f"[{t}](#{t})" for t in entry.mode.schemas))
        sections.append(f"## {name}\n")
        chapter = _Chapter()
        for table, model in load_tables(entry.mode.schemas).schemas.items():
            sections += chapter.sections(table, described_spec(model))
        if shared := dict(chapter.shared_sections()):
            contents.append("  - Their parts: " + ", ".join(_link(each, each) for each in shared))
            sections += shared.values()
    sections += ["## Every mod\n", *_Chapter().sections("mod.yaml", described_spec(Manifest))]
    return "\n".join([_OPENING, *contents, "", *sections])


class _Chapter:
    """One game's sections. A class is described once, and linked to after that."""

    def __init__(self) -> None:
        self._links = dict(_SHARED)
        self._shared: dict[str, FieldSpec] = {}

    def sections(
        self, title: str, spec: FieldSpec, level: int = 3, omit: Collection[str] = ()
    ) -> Iterator[str]:
        """Yields the section of a class, then those of the nested classes that have none yet."""
        inner: dict[str, FieldSpec] = {}
        rows = list(self._rows(title, spec, inner, omit))
        table = "\n".join([*_HEADER, *rows]) if rows else "It has no fields of its own."
        yield _section(title, level, _prose(spec.choices[0]), table)
        for heading, nested in inner.items():
            yield from self.sections(heading, nested, 4)

    def _rows(
        self, title: str, spec: FieldSpec, inner: dict[str, FieldSpec], omit: Collection[str] = ()
    ) -> Iterator[str]:
        model = spec.choices[0]
        for name, field in model.get("properties", {}).items():
            if name in omit:
                continue
            for key in _references(field):
                nested = FieldSpec(spec.definitions[key], spec.definitions)
                if key not in self._links and "properties" in nested.schema:
                    self._links[key] = f"{title}.{name}"
                    inner[self._links[key]] = nested
                elif key in _SHARED:
                    self._shared.setdefault(_SHARED[key], nested)
            if words := spec.child(name).note("x-words"):
                self._shared.setdefault(words, spec.child(name))
            takes = _takes(field, spec.definitions, self._links)
            default = "" if name in model.get("required", ()) else _default(field)
            meaning = _prose(field) or _prose(spec.child(name).choices[0])
            yield f"| `{name}` | {takes} | {default} | {meaning.replace('|', '/')} |"

    def shared_sections(self) -> Iterator[tuple[str, str]]:
        written: dict[str, str] = {}
        while waiting := [title for title in self._shared if title not in written]:
            for title in waiting:
                written[title] = "\n".join(self._shared_section(title, self._shared[title]))
        yield from sorted(written.items(), key=lambda item: _ORDER.index(item[0]))

    def _shared_section(self, title: str, spec: FieldSpec) -> Iterator[str]:
        if spec.note("x-words"):
            pairs = zip(spec.note("enum"), spec.note("enumDescriptions"), strict=True)
            rows = (f"| `{word}` | {meaning} |" for word, meaning in pairs)
            yield _section(title, 3, "\n".join(["| Word | Meaning |", "|---|---|", *rows]))
        elif title == "actions":
            common = described_spec(Action)
            table = "\n".join([*_HEADER, *self._rows(title, common, {})])
            yield from self._each(title, spec, f"{_ACTIONS}\n\n{table}", common.fields)
        elif title == "built-in abilities":
            yield from self._each(title, spec, _ABILITIES)
        else:
            yield from self.sections(title, spec)

    def _each(
        self, title: str, spec: FieldSpec, about: str, omit: Collection[str] = ()
    ) -> Iterator[str]:
        """For a class whose fields are things to choose from. Each gets a section."""
        headings = {name: f"{title.split()[-1]}.{name}" for name in spec.fields}
        yield _section(title, 3, about, ", ".join(_link(*pair) for pair in headings.items()))
        for name, heading in headings.items():
            field = spec.child(name)
            fields = (field.child(0) if "array" in field.types else field).choices[0]
            prose = _prose(field.schema) or _prose(fields)
            described = FieldSpec(fields | {"description": prose}, spec.definitions)
            yield from self.sections(heading, described, 4, omit)


def _section(title: str, level: int, *paragraphs: str) -> str:
    return "\n\n".join(filter(None, [f"{'#' * level} {title}", *paragraphs])) + "\n"


def _link(text: str, heading: str) -> str:
    return f"[{text}](#{heading.replace('.', '').replace(' ', '-')})"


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
        return _KINDS[field["x-kind"]]
    if "x-words" in field:
        return f"one of the {_link(field['x-words'], field['x-words'])}"
    if "x-table" in field:
        return f"id in [{field['x-table']}](#{field['x-table']})"
    if "x-file" in field:
        return f"path of a {field['x-file']} file"
    if "$ref" in field:
        (key,) = _references(field)
        if key not in links:
            return inner(definitions[key])
        return _link(_SHARED.get(key, "fields"), links[key])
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
