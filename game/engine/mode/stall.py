"""A bot's game that would never end, or not while anybody waits for it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.content.tables.database import Database
from game.engine.content.texts import load_texts
from game.engine.problems import DataError, Place, Problem, WholeFile
from game.engine.text import Message, Texts


class Suspect(NamedTuple):
    """A row, and those of its fields that can cause a stall."""

    table: str
    row: str
    fields: Sequence[str]


class Stall(NamedTuple):
    cause: Message
    """What was seen, and the fix."""
    suspects: Sequence[Suspect] = ()
    """The likeliest first."""
    map_file: str = ""
    """The map that holds the cause, if no table does."""

    def locate(self, database: Database | None) -> tuple[Place, str]:
        """The place and name of the first suspect field that a mod set, or else the first row."""
        if self.map_file:
            found = database.assets.find(self.map_file) if database else None
            return WholeFile(found or Path(self.map_file)), ""
        for table, row, fields in self.suspects:
            for field in fields:
                if database and (place := database.place_in_mod(table, row, field)):
                    return place, f"{row}.{field}"
        first = self.suspects[0]
        return WholeFile(Path(f"{first.table}.yaml")), first.row


class StallError(DataError):
    def __init__(self, stall: Stall, bot: str, seed: int) -> None:
        self.stall, self.bot, self.seed = stall, bot, seed
        super().__init__(self.problem(load_texts()))

    def __reduce__(self) -> tuple[Any, ...]:
        """It is raised in a worker process."""
        return type(self), (self.stall, self.bot, self.seed)

    def problem(self, texts: Texts, database: Database | None = None) -> Problem:
        """Rules don't know the files that they came from, so a line takes the database."""
        place, name = self.stall.locate(database)
        cause = texts.say(self.stall.cause)
        message = texts("lab.stalled", bot=self.bot, seed=self.seed, cause=cause)
        return Problem(place, f"{name}: {message}" if name else message)
