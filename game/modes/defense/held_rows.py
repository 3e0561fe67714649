"""Twists, relics and ranks: abilities in tables of their own, which only the player holds."""

from collections.abc import Iterator
from typing import Any

from game.engine.content.tables.database import Database
from game.engine.problems import Problem
from game.modes.defense.content.twists import Twist
from game.modes.defense.sim.abilities.grammar import Written


class HeldRow(Written):
    """Marks the tables whose rows join `abilities`."""


class TwistRow(HeldRow, Twist):  # type: ignore[misc]
    """An ability that the player holds for one battle, and that is shown before it is chosen."""


def held_rows(database: Database) -> Iterator[tuple[str, str, Any]]:
    """Each with its table and its id."""
    for table, schema in database.schemas.items():
        if issubclass(schema, HeldRow):
            yield from ((table, key, row) for key, row in database.rows[table].items())


def check_ids(database: Database) -> Iterator[Problem]:
    tables = dict.fromkeys(database.rows["abilities"], "abilities")
    for table, key, _ in held_rows(database):
        if (other := tables.setdefault(key, table)) != table:
            places = database.place(table, key), database.place(other, key)
            message = f"{key}: this id is in both {other} and {table}; rename one"
            yield Problem(min(places, key=database.is_built_in), message)


def check_params(database: Database) -> Iterator[Problem]:
    for table, key, row in held_rows(database):
        for name in (name for name, param in row.param_specs.items() if param.default is None):
            place = database.place(table, key, "params", name)
            yield Problem(place, f"{key}: no holder sets '{name}'; give it a 'default'")
