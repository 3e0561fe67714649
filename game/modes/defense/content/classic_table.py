"""The classic unit table: a list whose Nth row changes the Nth unit."""

import json

from game.engine.content.parsing.nodes import Node
from game.engine.content.rows import TableNodes
from game.engine.problems import Problem, suggest

# Each classic name, the field that it sets, and the table that it indexes.
COLUMNS = {
    "attackPoint": ("damage", None),
    "effectType": ("effect", "effects"),
    "attackSound": ("sound", "sounds"),
}


def from_classic(rows: list[Node], tables: TableNodes, problems: list[Problem]) -> dict[str, Node]:
    """Returns the same changes, keyed by unit id."""
    units, changes = list(tables["units"]), {}
    if len(rows) > len(units):
        message = f"there are {len(rows)} rows but {len(units)} units; add units in units.yaml"
        problems.append(Problem(rows[len(units)].place, message))
    for unit_id, row in zip(units, rows, strict=False):
        if not isinstance(row.value, dict):
            message = (
                'a table maps ids to rows, or lists classic rows such as {"attackPoint": 10};'
                " start with a line 'my_id:'"
            )
            problems.append(Problem(row.place, message))
            continue
        fields = {}
        for name, cell in row.value.items():
            if name not in COLUMNS:
                message = f"a classic row has no '{name}'; {suggest(name, COLUMNS)}"
                problems.append(Problem(cell.heading, message))
                continue
            field, table = COLUMNS[name]
            ids = list(tables[table]) if table else []
            if not table:
                fields[field] = cell
            elif type(cell.value) is int and 0 <= cell.value < len(ids):
                fields[field] = Node(ids[cell.value], cell.place, cell.key_place)
            else:
                fix = f"write 0 to {len(ids) - 1}, in the order of 'madang show {table}'"
                problems.append(
                    Problem(cell.place, f"{name} is {json.dumps(cell.plain()):.40}; {fix}")
                )
        changes[unit_id] = Node(fields, row.place)
    return changes
