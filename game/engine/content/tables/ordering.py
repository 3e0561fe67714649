"""Moves rows within a table, for `listed_before` and `listed_after`."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game.engine.content.parsing.nodes import Node
from game.engine.problems import DataError, Place


class Position(NamedTuple):
    anchor: str
    is_after: bool
    place: Place


def reorder(table: dict[str, Node], positions: Mapping[str, Position]) -> None:
    """A row follows its anchor if that moves too. Rows with one anchor keep their order."""
    beside: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for row_id, position in positions.items():
        beside[position.anchor, position.is_after].append(row_id)
    rows: dict[str, Node] = {}
    stack = [(row_id, False) for row_id in reversed(table) if row_id not in positions]
    while stack:
        row_id, is_due = stack.pop()
        if is_due:
            rows[row_id] = table[row_id]
            continue
        stack += [(each, False) for each in reversed(beside[row_id, True])]
        stack += [(row_id, True), *((each, False) for each in reversed(beside[row_id, False]))]
    for row_id in (row_id for row_id in positions if row_id not in rows):
        message = f"{row_id}: its place depends on rows that are placed by each other; free one"
        raise DataError.at(positions[row_id].place, message)
    table.clear()
    table.update(rows)
