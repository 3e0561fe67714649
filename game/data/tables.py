"""Reads the built-in tables and the mods over them into checked records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from game.core.paths import CONFIG
from game.core.problems import DataError, Place, Problem, raise_errors
from game.data.explain import explain
from game.data.mods import Assets, table_files, table_of
from game.data.nodes import Node, read_nodes
from game.data.patch import patch_table
from game.data.records import Known, Record

Schemas = Mapping[str, type[Record]]


@dataclass
class Database:
    """Every table, and for each value the file and line that set it."""

    assets: Assets
    records: dict[str, dict[str, Record]] = field(default_factory=dict)
    nodes: dict[str, dict[str, Node]] = field(default_factory=dict)
    last_files: dict[str, Path] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def place(self, table: str, record_id: str, *path: str | int) -> Place:
        return self.nodes[table][record_id].follow(path).heading


def load_tables(schemas: Schemas, mods: Sequence[Path] = ()) -> Database:
    """Raises one DataError with every problem that was found."""
    database = Database(Assets(tuple(mods)), nodes={table: {} for table in schemas})
    problems: list[Problem] = []
    files = sorted(file for file in CONFIG.glob("*/*.yaml") if file.parent.name != "keys")
    every_table = [table_of(file) for file in files]  # a mod may hold other games' tables too
    for mod in mods:
        try:
            found, complaints = table_files(mod, every_table)
        except DataError as error:
            found, complaints = [], list(error.problems)
        files += found
        problems += complaints
    unread = False
    for file in (file for file in files if table_of(file) in schemas):
        database.last_files[table_of(file)] = file
        try:
            problems += patch_table(database.nodes[table_of(file)], read_nodes(file))
        except DataError as error:
            problems += error.problems
            unread = True
    # With a file unread, every mention of its ids would be reported too.
    known = None if unread else Known(database.nodes, database.assets.find)
    for table, schema in schemas.items():
        problems += _validate(database, table, schema, known)
    raise_errors(problems)
    database.warnings = problems
    return database


def _validate(
    database: Database, table: str, schema: type[Record], known: Known | None
) -> list[Problem]:
    problems: list[Problem] = []
    records = database.records[table] = {}
    for record_id, node in database.nodes[table].items():
        try:
            records[record_id] = schema.model_validate(node.plain(), context=known)
        except ValidationError as error:
            problems += explain(error, schema, node, record_id)
    if known and not database.nodes[table]:
        place = Place(database.last_files.get(table, CONFIG))
        problems.append(Problem(place, f"the table {table} is empty; keep at least one record"))
    return problems
