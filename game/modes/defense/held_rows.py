"""Twists, relics and ranks: abilities in tables of their own, which only the player holds."""

import re
from collections.abc import Iterator
from typing import Any, Self, cast

from pydantic import ValidationInfo, model_validator

from game.engine.content.rows import RowContext, require_kept
from game.engine.content.tables.database import Database
from game.engine.problems import Problem
from game.modes.defense.content.abilities import Ability
from game.modes.defense.content.twists import Twist
from game.modes.defense.sim.abilities.grammar import Written

_BUFF_IN_FORMULA = re.compile(r"(?:stacks|strength_of|seconds_left)\(\w+, *'(\w+)'")


def _named_buffs(written: object, key: str = "") -> Iterator[str]:
    if isinstance(written, dict):
        if key in ("buff", "unbuff"):
            yield str(written.get("id"))
        for name, each in written.items():
            yield from _named_buffs(each, name)
    elif isinstance(written, list):
        for each in written:
            yield from _named_buffs(each)
    elif isinstance(written, str):
        yield from _BUFF_IN_FORMULA.findall(written)


class HeldRow(Written):
    @model_validator(mode="after")
    def _check_kept(self, info: ValidationInfo) -> Self:
        """The compiler finds these too, but only after the optional rows have been left out."""
        if isinstance(info.context, RowContext) and info.context.removals.rows:
            for param in cast(Ability, self).param_specs.values():
                if param.table:
                    require_kept(info, param.table, str(param.default))
            written = self.model_dump(include={"rules", "modifiers"}, exclude_none=True)
            for buff in _named_buffs(written):
                require_kept(info, "buffs", buff)
        return self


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
