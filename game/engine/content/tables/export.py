"""Writes a table as JSON, YAML or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping

import yaml

from game.engine.content.field_specs import FieldSpec, spec_of
from game.engine.content.parsing.csv_nodes import needs_escape
from game.engine.content.parsing.nodes import Node, number
from game.engine.content.rows import Row
from game.engine.sim.game import Json
from game.engine.text import ENGLISH

FORMATS = ("json", "yaml", "csv")

Column = tuple[str, ...]
"""The field names that lead to a value."""

_SHORT_LINE = 100
_NO_BREAK_SPACE = "\u00a0"
_NOT_TEXT_IN_YAML_1_2 = re.compile(r"(?i)[-+]?[0-9.]+(e[-+]?[0-9]+)?|true|false|null")


class _Dumper(yaml.SafeDumper):
    def represent_items(self, items: list[object]) -> yaml.SequenceNode:
        """Writes a list of ids on one line, and a nested list with one line for each item."""
        node = self.represent_sequence("tag:yaml.org,2002:seq", items)
        nested = [item for item in node.value if isinstance(item, yaml.CollectionNode)]
        for each in nested or [node]:
            each.flow_style = True
        return node

    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Also quotes what our YAML reader would read as something else, such as 1e3."""
        quoted = _NO_BREAK_SPACE in text or _NOT_TEXT_IN_YAML_1_2.fullmatch(text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)


class _ScriptDumper(_Dumper):
    """Writes lists of steps one below another, and short groups of plain values on one line."""

    def represent_steps(self, items: list[object]) -> yaml.SequenceNode:
        is_plain = not any(isinstance(item, dict | list) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_plain)

    def represent_fields(self, fields: dict[str, object]) -> yaml.MappingNode:
        is_flat = not any(isinstance(value, dict | list) for value in fields.values())
        is_short = is_flat and len(str(fields)) <= _SHORT_LINE
        lists_last = sorted(fields.items(), key=lambda field: isinstance(field[1], list))
        return self.represent_mapping("tag:yaml.org,2002:map", lists_last, flow_style=is_short)

    def represent_formula(self, text: str) -> yaml.ScalarNode:
        """Between single quotes, each of a formula's own would be doubled."""
        node = self.represent_text(text)
        node.style = '"' if "'" in text and "," in text else node.style
        return node


_ScriptDumper.add_representer(str, _ScriptDumper.represent_formula)
_ScriptDumper.add_representer(list, _ScriptDumper.represent_steps)
_ScriptDumper.add_representer(dict, _ScriptDumper.represent_fields)


def _as_yaml(table: Json, is_script: bool) -> str:
    dumper = _ScriptDumper if is_script else _Dumper
    parts = [{key: row} for key, row in table.items()] if is_script else [table]
    text = "\n".join(
        yaml.dump(part, Dumper=dumper, sort_keys=False, allow_unicode=True, width=200)
        for part in parts
    )
    return text.replace(_NO_BREAK_SPACE, "\\_")


def _as_csv(table: Json, spec: FieldSpec) -> str:
    rows = {key: dict(_cells((), row, spec)) for key, row in table.items()}
    paths = dict.fromkeys(path for row in rows.values() for path in row)
    columns = sorted(paths, key=lambda path: _column_order(path, spec))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["id", *map(".".join, columns)])
    for row_id, row in rows.items():
        writer.writerow([_cell(row_id), *(_cell(row.get(path, "")) for path in columns)])
    return text.getvalue()


def _cells(path: Column, value: object, spec: FieldSpec) -> Iterator[tuple[Column, object]]:
    """Nested fields and translations get their own columns. A list stays in one cell.

    So do fields that have a dot in a name, which a header couldn't tell from nesting.
    """
    if isinstance(value, dict) and value and spec.is_text:
        for language, text in value.items():
            yield path if language == ENGLISH and len(value) > 1 else (*path, language), text
    elif isinstance(value, dict) and value and spec.fields and "." not in "".join(value):
        for name, child in value.items():
            yield from _cells((*path, name), child, spec.child(name))
    elif value != {} or spec.schema.get("default") is None:
        yield path, value


def _column_order(path: Column, spec: FieldSpec) -> list[int]:
    if not path or path[0] not in spec.fields:
        return [0] * len(path)
    return [spec.fields.index(path[0]), *_column_order(path[1:], spec.child(path[0]))]


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if needs_escape(value) else value


def export_table(rows: Mapping[str, Row], format_name: str) -> str:
    model = next((type(row) for row in rows.values()), Row)
    table = {key: _plain(row, only_set=model.is_script) for key, row in rows.items()}
    if format_name == "csv":
        return _as_csv(table, spec_of(model))
    if format_name == "yaml":
        return _as_yaml(table, model.is_script)
    return json.dumps(table, indent=2, ensure_ascii=False) + "\n"


def export_origins(rows: Mapping[str, Row], nodes: Mapping[str, Node]) -> str:
    """Returns a line for each value, with the file and line that set it."""
    return "".join(
        line for key, row in rows.items() for line in _origins(key, _plain(row), nodes[key])
    )


def _origins(label: str, value: object, node: Node | None) -> Iterator[str]:
    written = node.value if node else None
    if isinstance(value, dict) and (value or not node):
        for name, child in value.items():
            inner = written.get(name) if isinstance(written, dict) else None
            inner = node if written == name else inner  # a step that is written as a name alone
            yield from _origins(f"{label}.{name}", child, inner)
    elif isinstance(value, list) and isinstance(written, list) and value:
        for index, (child, inner) in enumerate(zip(value, written, strict=False), 1):
            yield from _origins(f"{label}[{index}]", child, inner)
    else:
        origin = node.place if node else "default"
        yield f"{label} = {json.dumps(value, ensure_ascii=False)}  # {origin}\n"


def _plain(row: Row, only_set: bool = False) -> object:
    """Whole floats become ints again, so that 10 is not written as 10.0."""
    text = row.model_dump_json(by_alias=True, exclude_none=True, exclude_unset=only_set)
    return json.loads(text, parse_float=number)
