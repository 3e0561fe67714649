"""Reads a table saved by a spreadsheet into nodes. Each column's field decides its type."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.engine.content.field_specs import ROW_WORDS, FieldSpec
from game.engine.content.limits import MAX_DEPTH, MAX_PROBLEMS, MAX_TABLE_BYTES
from game.engine.content.parsing.csv_numbers import AmbiguousNumberError, NumberParser
from game.engine.content.parsing.json_nodes import parse_json
from game.engine.content.parsing.nodes import Node, add_once, number
from game.engine.content.parsing.reader import read_table_text
from game.engine.content.parsing.yaml_nodes import parse_yaml
from game.engine.problems import DataError, Place, Problem, suggest
from game.engine.text import ENGLISH

_DELIMITERS = ",;\t|"
_NOTE = "#"  # a header or an id that starts with this marks a column or row to ignore
_HEADER_WITHIN_LINES = 100
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SPECIAL_COLUMNS = {"id": "string", **ROW_WORDS}
_PLACEHOLDER = re.compile(r"\{\w+(:[^\s}]+)?\}.", re.DOTALL)  # at the start of a longer text
_SPACES = " \t\n\u00a0\u200b\u3000\ufeff"


def needs_escape(text: str) -> bool:
    """Whether a text needs a leading apostrophe, so as not to become a formula or another value."""
    text = text.lstrip("'")
    return text.startswith(tuple("=+-@{\r")) or text == "null" or text != text.strip(_SPACES)


@dataclass(frozen=True)
class _Cell:
    raw: str
    place: Place

    @property
    def text(self) -> str:
        return self.raw.strip(_SPACES)


@dataclass(frozen=True)
class _Column:
    path: tuple[str, ...]
    spec: FieldSpec


def read_csv(path: Path, row_spec: FieldSpec) -> tuple[Node, list[Problem]]:
    """Returns the rows that could be read, and the problems in the others."""
    text = re.sub(r"\r+\n|\r", "\n", read_table_text(path, _DELIMITERS + "[{")).rstrip("\x1a")
    if not text.strip():
        return Node(None, Place(path)), []
    csv.field_size_limit(MAX_TABLE_BYTES)
    lines = io.StringIO(text).readlines()
    start, delimiter = _find_header(lines, path)
    header, *rows = _rows(lines, start, delimiter, path)
    sheet = _Sheet(header, rows, row_spec, delimiter)
    for row in rows:
        if len(sheet.problems) < MAX_PROBLEMS:
            sheet.read_row(row)
    return Node(sheet.changes, header[0].place), sheet.problems


def _normalised(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _find_header(lines: list[str], path: Path) -> tuple[int, str]:
    """Finds the first line with an 'id' cell, and its delimiter. Earlier lines are a title."""
    for index, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            if "id" in map(_normalised, line.split(delimiter)):
                return index, delimiter
    raise DataError.at(path, "no row has a cell 'id'; start with a header, such as id,damage")


def _rows(lines: list[str], start: int, delimiter: str, path: Path) -> Iterator[list[_Cell]]:
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    raw_cell = re.compile(rf' *(?:"(?:[^"]|"")*+")?[^{delimiter}]*.?')
    line = start
    try:
        for texts in reader:
            # The csv module gives no positions, so the row is scanned again for them.
            source = "".join(lines[line : start + reader.line_num])
            columns = (found.start() + 1 for found in raw_cell.finditer(source))
            row = [_Cell(text, Place(path, line + 1, next(columns, 1))) for text in texts]
            if any(cell.text for cell in row):
                yield row
            line = start + reader.line_num
    except csv.Error:
        message = 'a quote in this row is not closed; close it, and write "" for a quote in a text'
        raise DataError.at(Place(path, line + 1), message) from None


class _Sheet:
    def __init__(
        self, header: list[_Cell], rows: list[list[_Cell]], row_spec: FieldSpec, delimiter: str
    ) -> None:
        self.changes: dict[str, Node] = {}
        self.problems: list[Problem] = []
        self._header = [cell.text for cell in header]
        self._columns: dict[int, _Column] = {}
        for index, cell in enumerate(header):
            if cell.text[:1] not in {"", _NOTE} and (column := self._column(cell, row_spec)):
                self._columns[index] = column
        ids = [index for index, column in self._columns.items() if column.path == ("id",)]
        if not ids:
            raise DataError.at(header[0].place, "no column is called 'id'; give one that header")
        self._id_index = ids[0]
        numeric = {i for i, c in self._columns.items() if c.spec.types & {"integer", "number"}}
        cells = (cell.text for row in rows for index, cell in enumerate(row) if index in numeric)
        self._numbers = NumberParser(cells, delimiter)

    def _column(self, cell: _Cell, row_spec: FieldSpec) -> _Column | None:
        """A dot selects a nested field, as in abilities.splash.radius or name.ko."""
        path: tuple[str, ...] = ()
        spec = row_spec
        for part in cell.text.split(".", MAX_DEPTH):
            names = spec.fields if path else [*_SPECIAL_COLUMNS, *spec.fields]
            alike = (each for each in names if _normalised(each) == _normalised(part))
            name = part if part in names else next(alike, part.strip())
            if not path and name in _SPECIAL_COLUMNS:
                spec = FieldSpec({"type": _SPECIAL_COLUMNS[name]}, {})
            elif not (spec := spec.child(name)).schema:
                fix = suggest(part, names) if names else "leave out the dot and what follows it"
                message = f"there is no field '{part}'; {fix} (start a column of notes with #)"
                self.problems.append(Problem(cell.place, message))
                return None
            path += (name,)
        if any(column.path == path for column in self._columns.values()):
            message = f"there are two columns '{cell.text}'; keep only one"
            self.problems.append(Problem(cell.place, message))
            return None
        return _Column(path, spec)

    def read_row(self, row: list[_Cell]) -> None:
        if [cell.text for cell in row] == self._header or self._is_note(row):
            return
        change = Node({}, row[0].place)
        try:
            for index, cell in enumerate(row):
                if cell.text and not "".join(self._header[index : index + 1]):
                    fix = "name the column, or put a value with a comma in quotes"
                    raise DataError.at(cell.place, f"'{cell.text[:40]}' has no header; {fix}")
            if self._id_index >= len(row) or not (name := row[self._id_index]).text:
                raise DataError.at(row[0].place, "this row has no id; give it one, or delete it")
            add_once(self.changes, _unescaped(name), change, name.place)
        except DataError as error:
            self.problems += error.problems
            return
        filled = [
            (column, row[index])
            for index, column in self._columns.items()
            if index != self._id_index and index < len(row) and row[index].text
        ]
        parents = {column.path[:-1] for column, _ in filled}
        for column, cell in filled:
            try:
                value, path = self._value(cell, column.spec), column.path
                if column.spec.is_text and path in parents and isinstance(value.value, str):
                    path += (ENGLISH,)  # `name`, beside `name.ko`
                _put(change, path, value)
            except (DataError, AmbiguousNumberError) as error:
                cause = error.problems[0].message if isinstance(error, DataError) else error
                message = f"{name.text}.{'.'.join(column.path)}: {cause}"
                self.problems.append(Problem(cell.place, message))

    def _is_note(self, row: list[_Cell]) -> bool:
        return any(cell.text.startswith(_NOTE) for cell in row[self._id_index :][:1])

    def _value(self, cell: _Cell, spec: FieldSpec) -> Node:
        """A cell that doesn't suit its field stays text, for validation to explain."""
        text, types, value = cell.text, spec.types, None
        if text == "null" and "null" in types:
            return Node(None, cell.place)
        has_fields = text.startswith("{") and not (spec.is_text and _PLACEHOLDER.match(text))
        if has_fields or (text.startswith("[") and "array" in types):
            return _nested(text, cell.place)
        if types & {"integer", "number"}:
            value = self._number(text, spec)
        if value is None and "boolean" in types:
            value = _BOOLEANS.get(text.lower())
        if value is None and "string" not in types and "string" in spec.child(0).types:
            items = [Node(item.strip(), cell.place) for item in re.split(r"[,;\n]", text)]
            return Node(items, cell.place)
        return Node(_unescaped(cell) if value is None else value, cell.place)

    def _number(self, text: str, spec: FieldSpec) -> float | None:
        if text.endswith("%") and _is_share(spec):
            percent = self._numbers.read(text[:-1].strip(_SPACES), integer=False)
            return None if percent is None else number(f"{percent / 100:.12g}")
        return self._numbers.read(text, spec.is_integer)


def _is_share(spec: FieldSpec) -> bool:
    """A number that has no maximum is judged by its default, and a free value may be one."""
    if "string" in spec.types:
        return True
    highest = spec.note("maximum")
    if highest is None and not spec.is_integer:
        highest = spec.schema.get("default")
    return isinstance(highest, int | float) and highest <= 1


def _unescaped(cell: _Cell) -> str:
    return cell.raw[1:] if cell.raw.startswith("'") and needs_escape(cell.raw) else cell.text


def _nested(text: str, place: Place) -> Node:
    """Parses JSON, which `madang show` writes, or else YAML, which needs no quotes."""
    try:
        node = parse_json(text, place.file)
    except DataError:
        node = parse_yaml(text, place.file)
    return Node.of(node.plain(), place)


def _put(change: Node, path: tuple[str, ...], value: Node) -> None:
    fields = change.value
    for name in path[:-1]:
        if isinstance(fields, dict):
            fields = fields.setdefault(name, Node({}, value.place)).value
    if not isinstance(fields, dict):
        raise DataError.at(value.place, "another column sets the whole field; clear one of them")
    new, old = value.value, fields.get(path[-1])
    if old and isinstance(new, dict) and isinstance(old.value, dict):
        for name, child in new.items():
            _put(old, (name,), child)
    elif old:
        raise DataError.at(value.place, "another column sets this too; clear one of them")
    else:
        fields[path[-1]] = value
