"""A game's puzzles and lessons. They are read only when one is wanted, and never with a game."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.board.puzzles.game import PUZZLE, PuzzleRules
from game.engine.content.parsing.nodes import Node
from game.engine.content.tables.database import Database, Schemas, load_tables, schemas_of
from game.engine.days import day_number
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import Place, Problem
from game.engine.text import ENGLISH

DAILY = "daily"
"""What `--puzzle` takes for today's, so no row may have it as its id."""

Kinds = Mapping[str, type[PuzzleRules]]
"""A game's class of rules for `PUZZLE`, and for `LESSON` if it has lessons."""


def puzzle_schemas(kinds: Kinds) -> Schemas:
    rows: dict[str, Any] = {k.table: k.model_fields["row"].annotation for k in kinds.values()}
    return rows


@dataclass(frozen=True)
class PuzzleLibrary:
    kinds: Kinds
    database: Database
    looks: Any
    """The rules of an ordinary game, whose pieces a puzzle borrows."""
    built_in: Mapping[str, Any]
    """The puzzles without mods, so that the daily one is the same for everybody."""

    @classmethod
    def load(cls, kinds: Kinds, looks: Any, mods: Sequence[Path]) -> "PuzzleLibrary":
        schemas, table = puzzle_schemas(kinds), kinds[PUZZLE].table
        database = unmodded = load_tables(schemas, mods)
        if not all(database.is_built_in(Place(file)) for file in database.read_files):
            unmodded = load_tables({table: schemas[table]})
        return cls(kinds, database, looks, unmodded.rows[table])

    def rows(self, kind: str) -> Mapping[str, Any]:
        """Puzzles come in order of grade."""
        rows: dict[str, Any] = (
            self.database.rows[self.kinds[kind].table] if kind in self.kinds else {}
        )
        return dict(sorted(rows.items(), key=lambda each: getattr(each[1], "grade", 0)))

    def rules(self, kind: str, row_id: str) -> PuzzleRules:
        """Raises OptionError."""
        if kind not in self.kinds:
            raise OptionError(f"this game has no {kind}s")
        rows = self.database.rows[self.kinds[kind].table]
        require_option(kind, row_id, rows)
        return self._rules(kind, row_id, rows[row_id])

    def daily(self, day: str) -> PuzzleRules:
        """The days go through all the puzzles in one shuffled order."""
        order = sorted(self.built_in, key=lambda name: hashlib.sha256(name.encode()).digest())
        row_id = order[day_number(day) % len(order)]
        return self._rules(PUZZLE, row_id, self.built_in[row_id], day)

    def _rules(self, kind: str, row_id: str, row: Any, day: str | None = None) -> PuzzleRules:
        looks = {table: getattr(self.looks, table) for table in schemas_of(self.kinds[kind])}
        return self.kinds[kind](puzzle_kind=kind, row_id=row_id, row=row, daily=day, **looks)

    def prove_mods(self) -> Iterator[Problem]:
        """Proves each row that a mod has added or changed, unless only its words are new."""
        database = self.database
        for kind, rules_class in self.kinds.items():
            table, rows = rules_class.table, database.rows[rules_class.table]
            for row_id, node in database.nodes[table].items():
                places = (each.heading for each in _changes(node))
                if not (own := next((p for p in places if not database.is_built_in(p)), None)):
                    continue
                if (kind, row_id) == (PUZZLE, DAILY):
                    yield Problem(own, f"'{DAILY}' means today's puzzle; give this one another id")
                if kind == PUZZLE and _task(self.built_in.get(row_id)) == _task(rows[row_id]):
                    continue
                for path, message, warning in self.rules(kind, row_id).flaws():
                    place = database.place(table, row_id, *path)
                    place = own if database.is_built_in(place) else place
                    yield Problem(place, f"{row_id}: {message}", warning)


def _task(row: Any) -> object:
    return row and row.model_dump(exclude={"grade", "name"})


def _changes(node: Node) -> Iterator[Node]:
    """The values that a proof depends on."""
    if isinstance(node.value, list):
        for child in node.value:
            yield from _changes(child)
    elif not isinstance(node.value, dict):
        yield node
    elif ENGLISH not in node.value:
        for child in node.value.values():
            yield from _changes(child)
