"""Reads Defense's tables and maps from files, and sets scenarios up from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.problems import DataError, Problem, raise_errors, suggest
from game.data.mods import Assets
from game.data.tables import load_tables
from game.modes.defense.checks import check_tables
from game.modes.defense.extras import with_extras
from game.modes.defense.scenario import Scenario
from game.modes.defense.schema import SCHEMAS, Tables
from game.modes.defense.survey import survey
from game.tiled.reader import read_map

DEFAULT_DIFFICULTY = "normal"


@dataclass(frozen=True)
class Library:
    tables: Tables
    assets: Assets
    warnings: list[Problem]

    @classmethod
    def load(cls, mods: Sequence[Path] = ()) -> "Library":
        database = load_tables(SCHEMAS, mods)
        tables = Tables.model_validate(database.records)
        problems = database.warnings + check_tables(tables, database)
        raise_errors(problems)
        return cls(tables, database.assets, problems)

    @property
    def default_difficulty(self) -> str:
        known = self.tables.difficulties
        return DEFAULT_DIFFICULTY if DEFAULT_DIFFICULTY in known else next(iter(known))

    def scenario(
        self,
        stage_id: str | None = None,
        difficulty_id: str | None = None,
        endless: bool = False,
        map_file: Path | None = None,
    ) -> Scenario:
        """The map's warnings join `warnings`."""
        stages = self.tables.stages
        own_map = stages[stage_id or next(iter(stages))].map
        tiled_map = read_map(map_file or self.assets.find(own_map) or Path(own_map))
        field, warnings = survey(tiled_map, max(unit.range for unit in self.tables.units.values()))
        self.warnings.extend(warning for warning in warnings if warning not in self.warnings)
        named = str(tiled_map.properties.get("stage") or "") if map_file else ""
        if named and named not in stages:
            message = f"the map's property 'stage' is '{named}'; {suggest(named, stages)}"
            raise DataError.at(tiled_map.path, message)
        stage_id = stage_id or named or next(iter(stages))
        return Scenario(
            tables=with_extras(self.tables, stage_id, tiled_map),
            field=field,
            stage_id=stage_id,
            difficulty_id=difficulty_id or self.default_difficulty,
            endless=endless,
            map_file=str(map_file.resolve()) if map_file else None,
        )
