"""Remembers which mod removed each row, so that an error about the row can name the cause."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.content.field_specs import CLEAR
from game.engine.content.parsing.nodes import Node
from game.engine.problems import Place, suggest


@dataclass(frozen=True)
class Removal:
    place: Place
    mod: str
    row: Node | None = field(default=None, compare=False)
    """As it was until then."""
    cleared: str = ""
    """The table, if the mod cleared all of it."""

    def __str__(self) -> str:
        return f"it was removed at {self.place} by the mod '{self.mod}'"


class RemovedError(ValueError):
    """A row names one that was removed."""

    def __init__(self, message: str, removal: Removal) -> None:
        super().__init__(message)
        self.removal = removal


@dataclass
class Removals:
    rows: dict[tuple[str, str], Removal] = field(default_factory=dict)
    """By table and id."""
    optional: set[tuple[str, str]] = field(default_factory=set)
    """The rows that go too when a row that they name is removed."""
    left_out: set[tuple[str, str]] = field(default_factory=set)
    """The optional rows that have gone in that way."""
    clears: dict[str, Place] = field(default_factory=dict)
    """Where each cleared table was last cleared."""

    def fix(self, row_id: str, known: Iterable[str], *tables: str) -> str:
        """What to do about a reference to an id that is in none of these tables."""
        for table in tables:
            if removal := self.rows.get((table, row_id)):
                return f"{removal}, so change or remove this too"
        return suggest(row_id, known)

    def change_error(self, table: str, row_id: str) -> str | None:
        """The error for a change to this row, if an earlier mod has removed it."""
        if removal := self.rows.get((table, row_id)):
            fix = "delete this change, or write the row in full"
            if removal.cleared == table:
                fix = f"write the row in full, or spare it with '{CLEAR}: {{keep: [{row_id}]}}'"
            return f"there is no '{row_id}' to change, since {removal}; {fix}"
        return None
