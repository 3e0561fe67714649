"""Loads the built-in tables, patches them with mods, and validates every row."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ValidationError

from game.engine.content.explain import explain
from game.engine.content.field_specs import ROW_WORDS, spec_of
from game.engine.content.font_checks import check_fonts
from game.engine.content.limits import MAX_PROBLEMS, MAX_TABLE_VALUES
from game.engine.content.mods.contents import (
    built_in_tables,
    contents_of,
    misnamed_tables,
    table_of,
)
from game.engine.content.mods.loading import Assets
from game.engine.content.mods.suffixes import SHEET_SUFFIXES
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.removals import Removal, Removals, RemovedError
from game.engine.content.rows import Row, RowContext
from game.engine.content.sprites.checks import SpriteUse, sprite_problems
from game.engine.content.tables.gc_pause import gc_paused
from game.engine.content.tables.patch import Patch
from game.engine.content.texts import check_texts
from game.engine.paths import CONFIG, is_built_in
from game.engine.problems import DataError, Place, Problem, raise_errors, suggest

Schemas = Mapping[str, type[Row]]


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
    files = [_TableFile(file) for file in built_in_tables().values()]
    owners: dict[Path, Path] = {}
    listable = {table for table, schema in schemas.items() if schema.read_list}
    for mod in loader.database.assets.opened:
        contents = contents_of(mod)
        loader.problems += [*mod.problems, *contents.problems, *check_texts(contents.texts)]
        loader.problems += check_fonts(contents.fonts, contents.texts)
        needed = {each.path for each in mod.needs}
        # Lists go last, since they may refer by position to rows that the same mod adds.
        for file in sorted(contents.tables, key=lambda file: table_of(file) in listable):
            others = {other for other, owner in owners.items() if owner not in needed}
            files.append(_TableFile(file, mod.title, others))
            owners[file] = mod.path
    shaping = {schema.shaped_by for schema in schemas.values()}
    loader.load([table for table in schemas if table in shaping], files)
    loader.shape()
    loader.load([table for table in schemas if table not in shaping], files)
    raise_errors([*misnamed_tables(loader.problems, owners), *loader.problems])
    loader.database.warnings = loader.problems
    return loader.database


class _TableFile(NamedTuple):
    path: Path
    mod: str = ""
    other_mods: Collection[Path] = ()


class _Loader:
    def __init__(self, schemas: Schemas, assets: Assets) -> None:
        self._schemas = dict(schemas)
        self.database = Database(assets, self._schemas, nodes={table: {} for table in schemas})
        self.database.rows = {table: {} for table in schemas}
        self.problems: list[Problem] = []
        self._ids: dict[str, Collection[str]] = dict(self.database.nodes)
        self._context = RowContext(self._ids, cache(self._file_error), self.database.removals)

    def _file_error(self, name: str) -> str | None:
        self.database.named_files.add(name)
        return self.database.assets.file_error(name)

    def load(self, tables: Collection[str], files: Sequence[_TableFile]) -> None:
        for file in files:
            if table_of(file.path) in tables:
                self._patch(*file)
        while self._drop_optional_rows(tables):
            pass
        for table in tables:
            self._validate(table)

    def _drop_optional_rows(self, tables: Collection[str]) -> bool:
        """Returns whether any went, since others may name those."""
        nodes, removals = self.database.nodes, self.database.removals
        before = len(removals.optional)
        for table, row_id in sorted(removals.optional) if removals.rows else ():
            row = nodes[table].get(row_id) if table in tables else None
            if row and (removal := self._removal_named_by(table, row)):
                del nodes[table][row_id]
                removals.optional.remove((table, row_id))
                removals.left_out.add((table, row_id))
                removals.rows[table, row_id] = removal
        return len(removals.optional) < before

    def _removal_named_by(self, table: str, row: Node) -> Removal | None:
        try:
            self._schemas[table].model_validate(row.plain(), context=self._context)
        except ValidationError as error:
            causes = (each.get("ctx", {}).get("error") for each in error.errors())
            return next((each.removal for each in causes if isinstance(each, RemovedError)), None)
        return None

    def shape(self) -> None:
        """A broken file may have lost any row, so its table shapes nothing."""
        nodes, rows = self.database.nodes, self.database.rows
        for table, schema in self._schemas.items():
            if (shaper := schema.shaped_by) and not isinstance(self._ids[shaper], _AnyId):
                given = {row_id: rows[shaper].get(row_id) for row_id in nodes[shaper]}
                self._schemas[table] = schema.given(given)

    def _patch(self, file: Path, mod: str, other_mods: Collection[Path]) -> None:
        table = table_of(file)
        self.database.last_files[table] = file
        try:
            changes = self._read(file, table)
        except DataError as error:
            self.problems += error.problems
            self._ids[table] = _AnyId(self.database.nodes[table])
        else:
            rows, removals = self.database.nodes[table], self.database.removals
            patch = Patch(table, rows, self._schemas[table], removals, mod, other_mods)
            self.problems += patch.apply(changes)

    def _read(self, file: Path, table: str) -> Node:
        if file.suffix.lower() in SHEET_SUFFIXES:
            from game.engine.content.parsing.csv_nodes import read_csv

            changes, problems = read_csv(file, spec_of(self._schemas[table]))
            self.problems += problems
        else:
            changes = read_nodes(file)
        if changes.value is None:
            message = "this file is empty, so it changes nothing; save it again, or delete it"
            self.problems.append(Problem(Place(file), message, warning=True))
        self._refuse_other_layouts(changes, table)
        if isinstance(changes.value, list) and (read_list := self._schemas[table].read_list):
            return Node(read_list(changes.value, self.database.nodes, self.problems), changes.place)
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
            message = f"the table {table} is empty; keep at least one row"
            self.problems.append(Problem(whole, message))
        if _size(Node(nodes, whole), {}) > MAX_TABLE_VALUES:
            message = f"{table} has more than {MAX_TABLE_VALUES:,} values; use fewer rows"
            self.problems.append(Problem(whole, message))
            return
        for count, (row_id, node) in enumerate(nodes.items(), 1):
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
