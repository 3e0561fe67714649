"""Writes a table as JSON, YAML or CSV."""

import csv
import io
import json
from collections.abc import Callable, Mapping

import yaml

from game.core.game import Json
from game.data.records import Record


def _as_json(table: Json) -> str:
    return json.dumps(table, indent=2, ensure_ascii=False) + "\n"


def _as_yaml(table: Json) -> str:
    return yaml.safe_dump(table, sort_keys=False, allow_unicode=True)


def _as_csv(table: Json) -> str:
    columns = list(dict.fromkeys(name for record in table.values() for name in record))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["id", *columns])
    for record_id, record in table.items():
        writer.writerow([_cell(record_id), *(_cell(record.get(name, "")) for name in columns)])
    return text.getvalue()


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    # A spreadsheet would run such a text as a formula.
    return f"'{value}" if value.startswith(("=", "+", "-", "@", "\t", "\r", "'")) else value


FORMATS: dict[str, Callable[[Json], str]] = {"json": _as_json, "yaml": _as_yaml, "csv": _as_csv}


def export_table(records: Mapping[str, Record], format_name: str) -> str:
    table = {key: _tidy(record.model_dump(exclude_none=True)) for key, record in records.items()}
    return FORMATS[format_name](table)


def _tidy(value: object) -> object:
    """Whole numbers as they were written: 10, not 10.0."""
    if isinstance(value, dict):
        return {key: _tidy(child) for key, child in value.items()}
    if isinstance(value, list):
        return [_tidy(child) for child in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
