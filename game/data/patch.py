"""The one grammar in which a file changes a table: set, add, multiply, append, extends, remove."""

import re

from game.core.problems import DataError, Problem, suggest
from game.data.nodes import Node

_ID = re.compile(r"[\w.-]+")
_OPERATIONS = ("multiply", "add", "append")  # in the order in which they apply


def patch_table(table: dict[str, Node], changes: Node) -> list[Problem]:
    """Change the table in place. A record with a problem is left as it was."""
    if changes.value is None:
        return []
    if not isinstance(changes.value, dict):
        return [Problem(changes.place, "a table maps ids to records; start with a line 'my_id:'")]
    problems: list[Problem] = []
    waiting = dict(changes.value)
    while waiting:
        try:
            for record_id, change in _take_with_ancestors(waiting):
                _patch_record(table, record_id, change)
        except DataError as error:
            problems.extend(error.problems)
    return problems


def _take_with_ancestors(waiting: dict[str, Node]) -> list[tuple[str, Node]]:
    """The next change, after those that it extends, which may stand later in the file."""
    chain: dict[str, Node] = {}
    record_id: object = next(iter(waiting))
    while isinstance(record_id, str) and record_id in waiting:
        change = chain[record_id] = waiting.pop(record_id)
        parent = change.follow(["extends"])
        record_id = None if parent is change else parent.value
        if isinstance(record_id, str) and record_id in chain:
            cycle = " -> ".join([*chain, record_id])
            raise DataError.at(parent.place, f"'extends' goes in a circle: {cycle}; remove one")
    return list(reversed(chain.items()))


def _patch_record(table: dict[str, Node], record_id: str, change: Node) -> None:
    if not _ID.fullmatch(record_id):
        raise DataError.at(change.heading, f"'{record_id}' is no id; use letters, digits and _")
    if not isinstance(change.value, dict):
        raise DataError.at(change.heading, f"{record_id} has no fields; indent them below it")
    fields = dict(change.value)
    if removal := fields.pop("remove", None):
        if not isinstance(removal.value, bool):
            raise DataError.at(removal.place, f"{record_id}.remove: write true or false")
        if removal.value:
            _existing(table, record_id, change)
            del table[record_id]
            return
    parent = fields.pop("extends", None)
    base = _existing(table, str(parent.value), parent) if parent else table.get(record_id)
    table[record_id] = _patched(base, Node(fields, change.place, change.key_place))


def _existing(table: dict[str, Node], record_id: str, mention: Node) -> Node:
    if record_id not in table:
        mend = suggest(record_id, table)
        raise DataError.at(mention.heading, f"there is no '{record_id}' in this table; {mend}")
    return table[record_id]


def _patched(old: Node | None, change: Node) -> Node:
    if not isinstance(change.value, dict):
        return change
    if change.value and set(change.value) <= set(_OPERATIONS):
        value = old.value if old else None
        for name in filter(change.value.__contains__, _OPERATIONS):
            value = _operate(name, value, change.value[name])
        return Node(value, change.place, change.key_place)
    fields = dict(old.value) if old and isinstance(old.value, dict) else {}
    for name, child in change.value.items():
        fields[name] = _patched(fields.get(name), child)
    return Node(fields, change.place, change.key_place)


def _operate(name: str, old: object, operand: Node) -> float | list[Node]:
    if name == "append":
        if not isinstance(old, list) or not isinstance(operand.value, list):
            raise DataError.at(operand.heading, "'append' joins lists; write {append: [...]}")
        return [*old, *operand.value]
    if isinstance(operand.value, bool) or not isinstance(operand.value, int | float):
        raise DataError.at(operand.place, f"'{name}' takes a number; write {{{name}: 1.5}}")
    if isinstance(old, bool) or not isinstance(old, int | float):
        raise DataError.at(operand.heading, f"there is no number here to {name}; set the value")
    # Rounded, so that 10 x 1.1 is 11 and may stand in a field of whole numbers.
    result = round(float(old * operand.value if name == "multiply" else old + operand.value), 9)
    return int(result) if result.is_integer() and abs(result) < 1e15 else result
