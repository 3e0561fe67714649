"""The base class of a game's library: all its tables, loaded and checked together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.engine.content.mods.loading import Assets
from game.engine.content.tables.database import (
    Database,
    Schemas,
    load_tables,
    schemas_of,
)
from game.engine.content.tables.gc_pause import gc_paused
from game.engine.problems import Problem, raise_errors

TablesT = TypeVar("TablesT")


@dataclass(frozen=True, eq=False)
class TableLibrary(Generic[TablesT]):
    tables_class: ClassVar[type[Any]]
    check_tables: ClassVar[Callable[..., list[Problem]]]
    """Given the tables and the database, it finds the problems that span several rows."""

    tables: TablesT
    database: Database
    warnings: list[Problem]

    @classmethod
    def schemas(cls) -> Schemas:
        return schemas_of(cls.tables_class)

    @classmethod
    def tables_of(cls, database: Database) -> TablesT:
        tables: TablesT = cls.tables_class.model_validate(database.rows)
        return tables

    @classmethod
    @gc_paused()
    def load(cls, mods: Sequence[Path] = ()) -> Self:
        database = load_tables(cls.schemas(), mods)
        tables = cls.tables_of(database)
        problems = database.warnings + cls.check_tables(tables, database)
        raise_errors(problems)
        return cls(tables, database, problems)

    @property
    def assets(self) -> Assets:
        return self.database.assets

    def find_map(self, name: str) -> Path:
        return self.assets.find(name) or Path(name)

    def warn(self, warnings: Iterable[Problem]) -> None:
        self.warnings.extend(each for each in warnings if each not in self.warnings)
