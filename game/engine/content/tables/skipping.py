"""Decides which of a file's changes are for rows that aren't there, and warns of mistyped ids."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import BaseModel

from game.engine.content.field_specs import spec_of
from game.engine.content.limits import MAX_PROBLEMS
from game.engine.content.parsing.nodes import Node
from game.engine.content.removals import Removals
from game.engine.content.tables.table_file import TableFile
from game.engine.content.tables.translations import (
    has_only_texts,
    is_translation,
    lacks_original,
    languages_in,
)
from game.engine.problems import Problem, nearest
from game.engine.text import ENGLISH


@dataclass
class Skipper:
    name: str
    table: Mapping[str, Node]
    model: type[BaseModel]
    removals: Removals
    file: TableFile
    absent: Collection[str]
    """The file's ids that the table lacked before the file was applied."""
    problems: list[Problem]

    def __post_init__(self) -> None:
        self._knows_old_table = any(map(self._was_cleared_by_another, self.absent))
        """Whether the file has rows that another mod has cleared away."""

    def skips(self, row_id: str, change: Node, if_exists: Node | None) -> bool:
        """Whether the change is only for a row that isn't there. An unknown id gets a warning."""
        if row_id in self.table:
            # A conversion may give one of the old ids to something quite different.
            is_reused = self._knows_old_table and self._was_cleared_by_another(row_id)
            return is_reused and not if_exists and self._needs_its_row(row_id, change)
        if not (
            self.file.only_texts
            or (if_exists.value if if_exists else self._needs_its_row(row_id, change))
        ):
            self._warn_of_near_id(row_id, change)
            return False
        if (self.name, row_id) not in self.removals.rows and len(self.problems) < MAX_PROBLEMS:
            self._warn_of_unknown_id(
                row_id, change, may_be_new=not (if_exists or self.file.only_texts)
            )
        return True

    def _was_cleared_by_another(self, row_id: str) -> bool:
        removal = self.removals.rows.get((self.name, row_id))
        return bool(removal and removal.cleared and removal.place.file in self.file.other_mods)

    def _needs_its_row(self, row_id: str, change: Node) -> bool:
        """Whether it only gives texts to a row. In some tables, texts alone make a new row."""
        assert isinstance(change.value, dict)
        if self.file.only_texts or not self.file.mod:
            return self.file.only_texts
        spec, removal = spec_of(self.model), self.removals.rows.get((self.name, row_id))
        old = removal.row if removal and removal.mod != self.file.mod else None
        if old and is_translation(old, change, spec):
            return True
        given = languages_in(change, spec)
        # English alone, for an id that never was, is more likely the start of a new row.
        if not (has_only_texts(change, spec) and (given if removal else given - {ENGLISH})):
            return False
        is_partial = not change.value.keys() >= set(spec.note("required") or ())
        return is_partial or bool(old and lacks_original(old, change, spec))

    def _warn_of_unknown_id(self, row_id: str, change: Node, may_be_new: bool) -> None:
        assert isinstance(change.value, dict)
        removed = (key for table, key in self.removals.rows if table == self.name)
        close = nearest(row_id, [*self.table, *removed])
        fix = "correct the id, or list the mod that adds it under 'dependencies' in mod.yaml"
        fix = f"did you mean '{close}'?" if close else fix
        if may_be_new:
            needed = [n for n in spec_of(self.model).note("required") if n not in change.value]
            fix += f" (a new row also needs {', '.join(needed)})"
        message = f"there is no '{row_id}' in {self.name}, so this is skipped; {fix}"
        self.problems.append(Problem(change.heading, message, warning=True))

    def _warn_of_near_id(self, row_id: str, change: Node) -> None:
        """Where a name alone makes a row, a translation with a mistyped id would add one."""
        if not self.file.mod or len(self.problems) >= MAX_PROBLEMS:
            return  # making a spec is slow, so the game's own files must never need one
        spec = spec_of(self.model)
        if not has_only_texts(change, spec):
            return
        if not (given := languages_in(change, spec)) or ENGLISH in given:
            return
        others = (key for key, row in self.table.items() if row.place.file != change.place.file)
        for close in get_close_matches(row_id, others, n=1, cutoff=0.8):
            if given.isdisjoint(languages_in(self.table[close], spec)):
                message = (
                    f"this adds a new row to {self.name}; did you mean to translate '{close}'?"
                )
                self.problems.append(Problem(change.heading, message, warning=True))
