"""The ladder of levels, which is the rows of `othello_levels` besides the coach."""

from collections.abc import Mapping
from typing import Any

from game.engine.board.levels import LEVELS
from game.engine.content.tables.database import Database, load_tables
from game.engine.problems import Problem, raise_errors, suggest
from game.engine.sim.game import Json
from game.modes.othello.schema import COACH, AiLevel

TABLE = "othello_levels"
_RELEASED_ROWS = (*LEVELS, COACH)
_RELEASED_FIELDS = ("depth", "nodes", "exact_empties", "solving_nodes", "greed", "noise")
_LABELS = ("name", "about", "rating")


def ladder(rows: Mapping[str, AiLevel]) -> dict[str, AiLevel]:
    """The weakest comes first."""
    levels = ((name, row) for name, row in rows.items() if name != COACH)
    return dict(sorted(levels, key=lambda level: level[1].rating))


def shipped_levels() -> dict[str, AiLevel]:
    rows = load_tables({TABLE: AiLevel}).rows[TABLE]
    return {name: row for name, row in rows.items() if isinstance(row, AiLevel)}


def check_levels(database: Database) -> None:
    database.require(TABLE, _RELEASED_ROWS)
    problems = []
    for name, row in database.rows[TABLE].items():
        assert isinstance(row, AiLevel)
        needed = () if name in _RELEASED_ROWS else ("name", "rating")
        if lacking := " and a ".join(each for each in needed if not getattr(row, each)):
            others = [each for each in database.rows[TABLE] if each != name]
            message = (
                f"the level '{name}' needs a {lacking}; add what is missing. "
                f"If it isn't a new level: {suggest(name, others)}"
            )
            problems.append(Problem(database.place(TABLE, name), message))
    raise_errors(problems)


def with_ratings(rows: Mapping[str, Any]) -> dict[str, AiLevel]:
    """A mod from before levels were rated may write a level anew, which keeps its usual rating."""
    rated = dict(rows)
    for name in (name for name in LEVELS if not rows[name].rating):
        rated[name] = rows[name].model_copy(update={"rating": shipped_levels()[name].rating})
    return rated


def with_newer_levels(setup: Json) -> Json:
    """A save from before levels were rated plays by its own rows, and gains the rest."""
    stored = setup.get(TABLE)
    if not isinstance(stored, dict) or not all(
        isinstance(row, dict) and "rating" not in row for row in stored.values()
    ):
        return setup
    rows = {
        name: row.model_dump(include=set(_LABELS)) | stored[name] if name in stored else row
        for name, row in shipped_levels().items()
    }
    return setup | {TABLE: stored | rows}


def levels_in_code(rows: Mapping[str, AiLevel], opponent: str | None) -> Json:
    """The table as released share codes saw it, and whatever else changes this game."""
    shown: Json = {}
    for name in (name for name in rows if name in _RELEASED_ROWS or name == opponent):
        shown[name] = rows[name].model_dump(mode="json", include=set(_RELEASED_FIELDS))
        if name == opponent:
            shown[name] |= rows[name].model_dump(exclude=set(_LABELS), exclude_defaults=True)
    return shown
