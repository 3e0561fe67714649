"""Recognises which table a file is meant to be, from the ids and fields in it."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.content.field_specs import CLEAR, FILE_WORDS, ROW_WORDS
from game.engine.content.mods.suffixes import SHEET_SUFFIXES
from game.engine.content.parsing.reader import read_nodes, read_table_text
from game.engine.paths import CONFIG
from game.engine.problems import DataError

MANIFEST = "mod"
_IN_ANY_TABLE = {"", "id", *(word.replace("_", "") for word in ROW_WORDS)}


class _Words(NamedTuple):
    ids: set[str]
    fields: set[str]


def likely_table(file: Path, tables: Mapping[str, Path], named: str = "") -> str | None:
    """`tables` are the built-in files. It takes more evidence to overrule the `named` table."""
    from game.engine.content.mods.manifest import Manifest  # it needs pydantic

    try:
        if file.suffix.lower() in SHEET_SUFFIXES:
            return _best_fit(_sheet_words(read_table_text(file)), tables, named)
        content = read_nodes(file).plain()
    except DataError:
        return None
    if isinstance(content, dict) and not named:
        if len(content) == 1 and content.keys() <= tables.keys():
            return str(*content)  # the rows are indented under the table's name
        if len(content) > 1 and content.keys() <= Manifest.model_fields.keys():
            return MANIFEST
    return _best_fit(_words(content), tables, named)


def is_other_content(file: Path, tables: Mapping[str, Path]) -> bool:
    """Whether a file that has a newer table's name holds nothing like it, such as a mod's notes."""
    table = file.stem.lower()
    if not (marks := _hints()["newer_tables"].get(table)):
        return False
    known = _built_in_words(table, tables[table])
    try:
        text = read_table_text(file)
        is_sheet = file.suffix.lower() in SHEET_SUFFIXES
        if (
            not text.strip()
            or CLEAR in text
            or re.search(rf"(?im)\b({'|'.join(marks)})\"? *([:,;.\t]|$)", text)
        ):
            return False
        content = None if is_sheet else read_nodes(file).plain()
    except DataError:
        return False
    words = _sheet_words(text) if is_sheet else _words(content)
    if not words.ids:
        return is_sheet or bool(content)
    is_near = (get_close_matches(field, known.fields, cutoff=0.75) for field in words.fields)
    return words.ids.isdisjoint(known.ids) and not all(is_near)


def _best_fit(words: _Words, tables: Mapping[str, Path], named: str) -> str | None:
    if not words.ids and not words.fields:
        return None
    known = {table: _built_in_words(table, file) for table, file in tables.items()}
    ids = {table: len(words.ids & each.ids) for table, each in known.items()}
    fields = {table: len(words.fields & each.fields) for table, each in known.items()}
    scores = {table: ids[table] + fields[table] for table in tables}
    best, second = sorted(tables, key=scores.__getitem__, reverse=True)[:2]
    if scores[best] == scores[second] or 2 * fields[best] < len(words.fields):
        return None
    return None if named and (ids[named] or scores[best] < scores[named] + 2) else best


@cache
def _hints() -> Any:
    return read_nodes(CONFIG / "table_hints.yaml").plain()


@cache
def _built_in_words(table: str, file: Path) -> _Words:
    try:
        ids, fields = _words(read_nodes(file).plain())
        hints = _hints().get(table, ())
    except DataError:
        return _Words(set(), set())
    return _Words(ids, fields | set(map(_plain, hints)))


def _words(content: Any) -> _Words:
    by_id = content if isinstance(content, dict) else {}
    by_id = {key: row for key, row in by_id.items() if key not in FILE_WORDS}
    entries = content if isinstance(content, list) else by_id.values()
    rows = [row for row in entries if isinstance(row, dict)]
    ids = {str(row[key]) for row in rows for key in ("id", "extends") if key in row}
    fields = {_plain(name) for row in rows for name in row}
    return _Words({*by_id, *ids} if rows else set(), fields - _IN_ANY_TABLE)


def _sheet_words(text: str) -> _Words:
    rows = [[cell.strip(' "') for cell in re.split("[,;\t]", line)] for line in text.splitlines()]
    header = next((row for row in rows if "id" in map(_plain, row)), None)
    if not header:
        return _Words(set(), set())
    column = list(map(_plain, header)).index("id")
    fields = {_plain(name.partition(".")[0]) for name in header if not name.startswith("#")}
    return _Words({row[column] for row in rows if column < len(row)}, fields - _IN_ANY_TABLE)


def _plain(name: str) -> str:
    """A spreadsheet may write damage_type as Damage Type."""
    return re.sub(r"[\W_]", "", name).lower()
