"""The base class of a game's library: all its tables, loaded and checked together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar

from game.engine.content.mods.loading import Assets
from game.engine.content.tables.database import Database, Schemas, load_tables
from game.engine.problems import Problem, raise_errors

TablesT = TypeVar("TablesT")


@dataclass(frozen=True)
class TableLibrary(ABC, Generic[TablesT]):
    schemas: ClassVar[Schemas]

    tables: TablesT
    database: Database
    warnings: list[Problem]

    @classmethod
    def load(cls, mods: Sequence[Path] = ()) -> Self:
        database = load_tables(cls.schemas, mods)
        tables, found = cls.assemble(database)
        problems = database.warnings + found
        raise_errors(problems)
        return cls(tables, database, problems)

    @staticmethod
    @abstractmethod
    def assemble(database: Database) -> tuple[TablesT, list[Problem]]:
        """Returns the tables as the rules use them, and the problems that span several rows."""

    @property
    def assets(self) -> Assets:
        return self.database.assets

    def find_map(self, name: str) -> Path:
        return self.assets.find(name) or Path(name)

    def warn(self, warnings: Iterable[Problem]) -> None:
        self.warnings.extend(each for each in warnings if each not in self.warnings)
