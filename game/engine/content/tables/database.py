"""Loads the built-in tables, patches them with mods, and validates every row."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby, islice
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError

from game.engine.content.explain import explain
from game.engine.content.field_specs import CLEAR, ROW_WORDS, spec_of
from game.engine.content.font_checks import check_fonts
from game.engine.content.limits import MAX_PROBLEMS, MAX_TABLE_VALUES
from game.engine.content.mods.contents import (
    built_in_tables,
    contents_of,
    misnamed_tables,
    table_of,
    translated_tables,
)
from game.engine.content.mods.loading import Assets
from game.engine.content.mods.suffixes import SHEET_SUFFIXES
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.removals import Removal, Removals, RemovedError
from game.engine.content.rows import Row, RowContext
from game.engine.content.sprites.checks import SpriteUse, sprite_problems
from game.engine.content.tables.clearing import clear, leftover_errors
from game.engine.content.tables.gc_pause import gc_paused
from game.engine.content.tables.patch import Patch
from game.engine.content.tables.slips import slips_in
from game.engine.content.tables.table_file import TableFile
from game.engine.content.texts import check_texts
from game.engine.paths import CONFIG, is_built_in
from game.engine.problems import DataError, Place, Problem, raise_errors, suggest

Schemas = Mapping[str, type[Row]]
_Path = Sequence[str | int]


def schemas_of(model: type[BaseModel]) -> Schemas:
    """Each dict field of the model is a table, and the type of its values is the row class."""
    kinds = {name: spec.annotation for name, spec in model.model_fields.items()}
    return {name: get_args(kind)[1] for name, kind in kinds.items() if get_origin(kind) is dict}


@dataclass
class Database:
    """All the tables, with the file and line that set each value."""

    assets: Assets
    schemas: dict[str, type[Row]] = field(default_factory=dict)
    """Each table's row class, as its `shaped_by` table has made it."""
    rows: dict[str, dict[str, Row]] = field(default_factory=dict)
    nodes: dict[str, dict[str, Node]] = field(default_factory=dict)
    last_files: dict[str, Path] = field(default_factory=dict)
    read_files: set[Path] = field(default_factory=set)
    removals: Removals = field(default_factory=Removals)
    named_files: set[str] = field(default_factory=set)
    """The pictures, sounds and maps that the rows name."""
    sprites: list[SpriteUse] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def place(self, table: str, row_id: str, *path: str | int) -> Place:
        return self.nodes[table][row_id].follow(path).heading

    def place_in_mod(self, table: str, row_id: str, name: str) -> Place | None:
        """Where a mod set this field, if one did."""
        row = self.nodes[table].get(row_id)
        node = row.value.get(name) if row and isinstance(row.value, dict) else None
        return node.heading if node and not self.is_built_in(node.heading) else None

    def require(self, table: str, ids: Collection[str], only: bool = False) -> None:
        """Checks that the rows that the code needs exist. With `only`, no others are allowed."""
        for name, node in self.nodes[table].items():
            if only and name not in ids:
                raise DataError.at(node.heading, f"the game has no '{name}'; {suggest(name, ids)}")
        for name in (name for name in ids if name not in self.nodes[table]):
            message = f"the game needs '{name}'; change it, but don't remove it"
            removal = self.removals.rows.get((table, name))
            if removal and removal.cleared == table:
                message = f"the game needs '{name}'; spare it with '{CLEAR}: {{keep: [{name}]}}'"
            raise DataError.at(removal.place if removal else self.last_files[table], message)

    @staticmethod
    def is_built_in(place: Place) -> bool:
        """Games ask this here, because their rules may not import `engine.paths`."""
        return is_built_in(place.file)


def with_newer_tables(schemas: Schemas, setup: dict[str, Any]) -> dict[str, Any]:
    """Adds the built-in rows of any table that didn't exist when a save was written."""
    return setup if schemas.keys() <= setup.keys() else load_tables(schemas).rows | setup


@gc_paused()
def load_tables(schemas: Schemas, mods: Sequence[Path] = ()) -> Database:
    """Raises one DataError with every problem that was found."""
    loader = _Loader(schemas, Assets(tuple(mods)))
    files = [TableFile(file) for file in built_in_tables().values()]
    owners: dict[Path, Path] = {}
    listable = {table for table, schema in schemas.items() if schema.read_list}
    for turn, mod in enumerate(loader.database.assets.opened, 1):
        contents = contents_of(mod)
        loader.problems += [*mod.problems, *contents.problems, *check_texts(contents.texts)]
        loader.problems += check_fonts(contents.fonts, contents.texts)
        needed = {each.path for each in mod.needs}
        translations = translated_tables(mod)
        # Lists and translations go last, since they may refer to rows that the same mod adds.
        late = {
            file: (file in translations, table_of(file) in listable) for file in contents.tables
        }
        for file in sorted(late, key=late.__getitem__):
            others = {other for other, owner in owners.items() if owner not in needed}
            files.append(TableFile(file, turn, mod.title, others, file in translations))
            owners[file] = mod.path
    shaping = {schema.shaped_by for schema in schemas.values()}
    loader.turns = {file.path: file.turn for file in files}
    loader.load([table for table in schemas if table in shaping], files)
    loader.shape()
    loader.load([table for table in schemas if table not in shaping], files)
    raise_errors([*misnamed_tables(loader.problems, owners), *loader.problems])
    loader.database.warnings = loader.problems
    return loader.database


class _Loader:
    def __init__(self, schemas: Schemas, assets: Assets) -> None:
        self._schemas = dict(schemas)
        self.database = Database(assets, self._schemas, nodes={table: {} for table in schemas})
        self.database.rows = {table: {} for table in schemas}
        self.problems: list[Problem] = []
        self.turns: dict[Path, int] = {}
        self._loaded: list[str] = []
        self._leftovers: set[tuple[str, str]] = set()
        self._ids: dict[str, Collection[str]] = dict(self.database.nodes)
        self._context = RowContext(self._ids, cache(self._file_error), self.database.removals)

    def _file_error(self, name: str) -> str | None:
        self.database.named_files.add(name)
        return self.database.assets.file_error(name)

    def load(self, tables: Collection[str], files: Sequence[TableFile]) -> None:
        wanted = (file for file in files if table_of(file.path) in tables)
        for _, of_one_mod in groupby(wanted, lambda file: file.turn):
            self._patch(list(of_one_mod))
        self._loaded += tables
        while self._drop_optional_rows(self._loaded):
            pass
        for table in self._loaded if self.database.removals.clears else ():
            self._report_leftovers(table)
        for table in tables:
            self._validate(table)

    def _drop_optional_rows(self, tables: Collection[str]) -> bool:
        """Returns whether any went, since others may name those."""
        nodes, removals = self.database.nodes, self.database.removals
        before = len(removals.optional)
        for table, row_id in sorted(removals.optional) if removals.rows else ():
            row = nodes[table].get(row_id) if table in tables else None
            for removal, _ in islice(self._removals_named_by(table, row), 1) if row else ():
                del nodes[table][row_id]
                self.database.rows[table].pop(row_id, None)
                removals.optional.remove((table, row_id))
                removals.left_out.add((table, row_id))
                removals.rows[table, row_id] = replace(removal, row=row)
        return len(removals.optional) < before

    def _removals_named_by(self, table: str, row: Node) -> Iterator[tuple[Removal, _Path]]:
        context = replace(self._context, seeks_removed=True)
        try:
            self._schemas[table].model_validate(row.plain(), context=context)
        except ValidationError as error:
            for details in error.errors():
                if isinstance(cause := details.get("ctx", {}).get("error"), RemovedError):
                    yield cause.removal, details["loc"]

    def _report_leftovers(self, table: str) -> None:
        """Finds the rows that name what a later mod has cleared, and tells that mod of them."""
        if _size(Node(self.database.nodes[table], Place(CONFIG)), {}) > MAX_TABLE_VALUES:
            return  # `_validate` refuses it
        turn, leftovers = self.turns.__getitem__, defaultdict[Removal, list[str]](list)
        for row_id, row in self.database.nodes[table].items():
            if (table, row_id) in self._leftovers:
                continue
            found = {
                removal: f"{row_id}.{path[0]}" if path else row_id
                for removal, path in self._removals_named_by(table, row)
                if removal.cleared and turn(row.follow(path).place.file) < turn(removal.place.file)
            }
            for removal, name in found.items():
                leftovers[removal].append(name)
                self._leftovers.add((table, row_id))
        self.problems += leftover_errors(table, leftovers)

    def shape(self) -> None:
        """A broken file may have lost any row, so its table shapes nothing."""
        nodes, rows = self.database.nodes, self.database.rows
        for table, schema in self._schemas.items():
            if (shaper := schema.shaped_by) and not isinstance(self._ids[shaper], _AnyId):
                given = {row_id: rows[shaper].get(row_id) for row_id in nodes[shaper]}
                self._schemas[table] = schema.given(given)

    def _patch(self, files: Sequence[TableFile]) -> None:
        """One mod's files. Any of them may clear its table, which spares the rows of the others."""
        nodes, removals = self.database.nodes, self.database.removals
        read = []
        for file in files:
            table = table_of(file.path)
            self.database.read_files.add(file.path)
            if not file.only_texts:
                self.database.last_files[table] = file.path
            try:
                changes = self._read(file.path, table)
                clear(table, nodes[table], changes, removals, file.mod)
            except DataError as error:
                self.problems += error.problems
                self._ids[table] = _AnyId(nodes[table])
            else:
                read.append((file, table, changes))
        for file, table, changes in read:
            schema, by_id = self._schemas[table], changes
            if isinstance(changes.value, list) and schema.read_list:
                by_id = Node(schema.read_list(changes.value, nodes, self.problems), changes.place)
            self.problems += Patch(table, nodes[table], schema, removals, file).apply(by_id)

    def _read(self, file: Path, table: str) -> Node:
        if file.suffix.lower() in SHEET_SUFFIXES:
            from game.engine.content.parsing.csv_nodes import read_csv

            changes, problems = read_csv(file, spec_of(self._schemas[table]))
            self.problems += problems
        else:
            changes = read_nodes(file)
        if not is_built_in(file):
            self.problems += slips_in(file, changes)
        if changes.value is None:
            message = "this file is empty, so it changes nothing; save it again, or delete it"
            self.problems.append(Problem(Place(file), message, warning=True))
        self._refuse_other_layouts(changes, table)
        return changes

    def _refuse_other_layouts(self, changes: Node, table: str) -> None:
        """Gives one clear error for a layout from another game, instead of many confusing ones."""
        if isinstance(changes.value, list):
            if (first := changes.follow([0, "id"])).key_place:
                message = f"a table maps ids to rows; write '{first.plain()!s:.40}:', with no dash"
                raise DataError.at(first.heading, message)
        elif (inner := changes.follow([table])) is not changes:
            fields = {*spec_of(self._schemas[table]).fields, *ROW_WORDS}
            if not isinstance(inner.value, dict) or fields.isdisjoint(inner.value):
                message = f"the file's name says that these are {table}; delete this line"
                raise DataError.at(inner.heading, f"{message}, and don't indent the ids")

    def _validate(self, table: str) -> None:
        nodes, schema = self.database.nodes[table], self._schemas[table]
        rows = self.database.rows[table]
        whole = Place(self.database.last_files.get(table, CONFIG))
        if not (nodes or schema.may_be_empty or isinstance(self._ids[table], _AnyId)):
            cleared = self.database.removals.clears.get(table)
            message = f"the table {table} is empty; {'add' if cleared else 'keep'} at least one row"
            self.problems.append(Problem(cleared or whole, message))
        if _size(Node(nodes, whole), {}) > MAX_TABLE_VALUES:
            message = f"{table} has more than {MAX_TABLE_VALUES:,} values; use fewer rows"
            self.problems.append(Problem(whole, message))
            return
        checked = (each for each in nodes.items() if (table, each[0]) not in self._leftovers)
        for count, (row_id, node) in enumerate(checked, 1):
            try:
                self._context.sprites.clear()
                rows[row_id] = schema.model_validate(node.plain(), context=self._context)
                self._check_sprites(row_id, node)
            except ValidationError as error:
                is_partial = any(each["type"] == "missing" for each in error.errors())
                if is_partial and (cause := self.database.removals.change_error(table, row_id)):
                    self.problems.append(Problem(node.heading, cause))
                else:
                    self.problems += explain(error, schema, node, row_id, rows)
                if count - len(rows) == MAX_PROBLEMS:
                    message = f"the rest of {table} is not checked; fix these problems first"
                    self.problems.append(Problem(node.heading, message))
                    return

    def _check_sprites(self, row_id: str, row: Node) -> None:
        database = self.database
        for use in (SpriteUse(sprite, row_id, row) for sprite in self._context.sprites):
            database.sprites.append(use)
            found = sprite_problems(use, database.assets, database.named_files)
            self.problems += [problem for problem in found if problem not in self.problems]


class _AnyId(tuple[str, ...]):
    """Accepts any id for a table whose file is broken, so that references add no more errors."""

    def __contains__(self, _: object) -> bool:
        return True


def _size(node: Node, counted: dict[int, int]) -> int:
    """Counts a node's values. Values shared through `extends` are visited only once."""
    value = node.value
    if not isinstance(value, dict | list):
        return 1
    if id(value) not in counted:
        children = value.values() if isinstance(value, dict) else value
        counted[id(value)] = 1 + sum(_size(child, counted) for child in children)
    return counted[id(value)]
