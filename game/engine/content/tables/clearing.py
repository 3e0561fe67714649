"""`$clear`, with which a mod empties a table before it adds its own rows."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.engine.content.field_specs import CLEAR, FILE_WORDS
from game.engine.content.mods.contents import table_of, translated_tables
from game.engine.content.mods.mod import Mod, text_files
from game.engine.content.mods.suffixes import SHEET_SUFFIXES, TABLE_SUFFIXES
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.content.removals import Removal, Removals
from game.engine.problems import DataError, Problem

_ROWS_NAMED = 3


def clear(name: str, table: dict[str, Node], changes: Node, removals: Removals, mod: str) -> None:
    """Does nothing unless the file asks for it."""
    order = changes.value.get(CLEAR) if isinstance(changes.value, dict) else None
    if order is None or order.value is False:
        return
    kept = _kept(order)
    for row_id, mention in kept.items():
        if row_id not in table and (name, row_id) not in removals.rows:
            fix = removals.fix(row_id, table, name)
            raise DataError.at(mention.place, f"there is no '{row_id}' to keep; {fix}")
    removals.clears[name] = order.heading
    for row_id in [row_id for row_id in table if row_id not in kept]:
        removals.rows[name, row_id] = Removal(order.heading, mod, table.pop(row_id), name)
        removals.optional.discard((name, row_id))


def is_emptied(name: str, mods: Sequence[Mod]) -> bool:
    """Whether a mod clears the table, and none adds a row after that. It loads no table."""
    is_empty = False
    for mod in mods:
        files = [f for f in mod.files if table_of(f) == name and f.suffix.lower() in TABLE_SUFFIXES]
        if files := [
            file for file in files if file not in {*text_files(mod), *translated_tables(mod)}
        ]:
            is_empty = all(map(_only_clears, files))
    return is_empty


def _only_clears(file: Path) -> bool:
    try:
        changes = None if file.suffix.lower() in SHEET_SUFFIXES else read_nodes(file).value
    except DataError:  # loading the table reports it
        return False
    if not isinstance(changes, dict) or CLEAR not in changes:
        return False
    return changes[CLEAR].value is True and changes.keys() <= set(FILE_WORDS)


def _kept(order: Node) -> dict[str, Node]:
    """A spreadsheet's row has no value of its own, so an empty one counts as true."""
    if order.value is True or order.value == {}:
        return {}
    if isinstance(order.value, dict) and set(order.value) == {"keep"}:
        ids = order.value["keep"].value
        if isinstance(ids, list) and not any(isinstance(each.value, dict | list) for each in ids):
            return {str(each.value): each for each in ids}
    fix = f"write '{CLEAR}: true', or '{CLEAR}: {{keep: [my_id]}}' to spare some rows"
    raise DataError.at(order.heading, f"this must say what to clear; {fix}")


def leftover_errors(table: str, leftovers: Mapping[Removal, Sequence[str]]) -> Iterator[Problem]:
    """One error for all the earlier rows of a table that name what a mod has cleared."""
    for removal, fields in leftovers.items():
        more = len(fields) - _ROWS_NAMED
        named = ", ".join(fields[:_ROWS_NAMED]) + (f" and {more} more" if more > 0 else "")
        message = (
            f"this clears {removal.cleared}, but {table} still needs them in {named};"
            f" change that in your {table}.yaml, or start that file with '{CLEAR}: true' too"
        )
        yield Problem(removal.place, message)
