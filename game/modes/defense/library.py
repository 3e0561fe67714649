"""Reads Defense's tables and maps from files, and builds scenarios from them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from game.engine.content.mods.contents import translations_among
from game.engine.content.tables.database import Database, Schemas, load_tables
from game.engine.content.tables.library import TableLibrary
from game.engine.days import day_number
from game.engine.problems import DataError, Problem, raise_errors
from game.engine.sim.game import Json
from game.engine.tiled.reader import read_map
from game.modes.defense.content.abilities import Ability
from game.modes.defense.content.checks import check_tables
from game.modes.defense.content.field import Field
from game.modes.defense.content.lane_enemies import with_lane_enemies
from game.modes.defense.content.map_checks import check_buffs, check_groups, check_loops
from game.modes.defense.content.map_loader import load_field
from game.modes.defense.content.pool import with_pool
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Tables
from game.modes.defense.content.variety import Variety
from game.modes.defense.held_rows import TwistRow, check_ids, check_params, held_rows
from game.modes.defense.sim.abilities.checks import AbilityChecks, AlsoHeld
from game.modes.defense.sim.abilities.compiler import ALWAYS_HELD
from game.modes.defense.sim.abilities.grammar import AbilityRow, BuffRow

DEFAULT_DIFFICULTY = "normal"
_SCRIPTS: Schemas = {"abilities": AbilityRow, "buffs": BuffRow}


def daily_seed(day: str) -> int:
    return int(day.replace("-", ""))


@cache
def built_in_abilities() -> Json:
    """The tables `abilities` and `buffs` alone, as a save holds them."""
    return {
        table: {key: row.model_dump(exclude_none=True) for key, row in rows.items()}
        for table, rows in load_tables(_SCRIPTS).rows.items()
    }


def _outgrown_texts(database: Database) -> Iterator[tuple[str, str]]:
    """The rows that have the text of a built-in row, but that a mod has made do something else."""
    suspects: list[tuple[str, str, Any]] = [
        (table, key, row)
        for table in _SCRIPTS
        for key, row in database.rows[table].items()
        if any(database.place_in_mod(table, key, name) for name in ("rules", "modifiers"))
    ]
    suspects = [(table, key, row) for table, key, row in suspects if row.text_key]
    built_in: Any = load_tables(_SCRIPTS).rows if suspects else {}
    originals = {row.text_key: row for rows in built_in.values() for row in rows.values()}
    for table, key, row in suspects:
        original = originals.get(row.text_key, row)
        if (row.rules, row.modifiers) != (original.rules, original.modifiers):
            yield table, key


class Library(TableLibrary[Tables]):
    tables_class = Tables

    @classmethod
    def schemas(cls) -> Schemas:
        return {**super().schemas(), **_SCRIPTS}

    @classmethod
    def tables_of(cls, database: Database) -> Tables:
        """Rules and params become plain data again, as a save holds them."""
        tables: dict[str, Any] = dict(database.rows)
        for table in ("abilities", "buffs", "units", "enemies", "stages"):
            rows = tables[table].items()
            tables[table] = {key: row.model_dump(exclude_none=True) for key, row in rows}
        for table, key in _outgrown_texts(database):
            del tables[table][key]["text_key"]
        return Tables.model_validate(tables)

    @staticmethod
    def check_tables(
        tables: Tables, database: Database, also_held: AlsoHeld | None = None
    ) -> list[Problem]:
        database.require("abilities", [ALWAYS_HELD])
        abilities = AbilityChecks(tables, database, also_held)
        problems = sorted(abilities.problems(), key=lambda each: astuple(each.place)[:3])
        return problems + check_tables(tables, database, abilities.offspring(), abilities.brought())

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
        """The map's warnings are added to `warnings`."""
        stages = self.tables.stages
        own_map = stages[stage_id or next(iter(stages))].map
        named_maps = (self.find_map(stage.map) for stage in stages.values())
        is_unnamed = map_file is not None and map_file.resolve() not in named_maps
        tiled_map = read_map(map_file or self.find_map(own_map), as_level=is_unnamed)
        longest_range = max(unit.range for unit in self.tables.units.values())
        field, warnings = load_field(tiled_map, longest_range)
        self.warn(warnings)
        named = str(tiled_map.properties.get("stage") or "") if map_file else ""
        if named and named not in stages:
            fix = self.database.removals.fix(named, stages, "stages")
            message = f"the map's property 'stage' is '{named}'; {fix}"
            raise DataError.at(tiled_map.path, message)
        stage_id = stage_id or named or self._stage_for(field, map_file)
        if not map_file:
            self.warn(check_groups(field, self.tables, stage_id, self.database))
        tables = with_lane_enemies(self.tables, stage_id, tiled_map, self.database.removals)
        problems = [
            *check_buffs(tiled_map, tables, self.database),
            *check_loops(tiled_map, field, tables, stage_id, self._stages_on(map_file)),
        ]
        raise_errors(problems)
        self.warn(problems)
        if tables.stages[stage_id].units is not None:
            tables = with_pool(tables, stage_id, self._brought)
        return Scenario(
            tables=tables,
            field=field,
            stage_id=stage_id,
            difficulty_id=difficulty_id or self.default_difficulty,
            endless=endless,
            map_file=str(map_file.resolve()) if map_file else None,
        )

    @classmethod
    def daily_scenario(
        cls, day: str, mods: Sequence[Path] = (), unmodded: "LibraryWithTwists | None" = None
    ) -> Scenario:
        """The day's endless challenge is the same for everybody, so it takes only translations."""
        library = unmodded or LibraryWithTwists.load(translations_among(mods))
        stages = [key for key, stage in library.tables.stages.items() if stage.daily]
        scenario = library.scenario(stages[day_number(day) % len(stages)], endless=True)
        return scenario.model_copy(update={"daily": day}).seeded(daily_seed(day))

    def _stage_for(self, field: Field, map_file: Path | None) -> str:
        """The first stage. A loop needs one that can be lost on it, and its own if it has one."""
        stages = self.tables.stages
        if not (map_file and any(lane.is_loop for lane in field.lanes)):
            return next(iter(stages))
        losable = (key for key in stages if stages[key].lose_at)
        return [*self._stages_on(map_file), *losable, *stages][0]

    def _stages_on(self, map_file: Path | None) -> list[str]:
        stages = self.tables.stages if map_file else {}
        real = map_file and map_file.resolve()
        return [key for key, stage in stages.items() if self.find_map(stage.map) == real]

    @cached_property
    def _brought(self) -> Collection[str]:
        return AbilityChecks(self.tables, self.database).brought()


class LibraryWithTwists(Library):
    """The rows of its held tables join `abilities`, so that they are run and described as any."""

    @classmethod
    def schemas(cls) -> Schemas:
        return {**super().schemas(), "twists": TwistRow}

    @classmethod
    def tables_of(cls, database: Database) -> Tables:
        tables = super().tables_of(database)
        raise_errors(list(check_ids(database)))
        for _, key, row in held_rows(database):
            written = row.model_dump(include=Ability.model_fields.keys(), exclude_none=True)
            tables.abilities[key] = Ability.model_validate(written)
        return tables

    @staticmethod
    def check_tables(
        tables: Tables, database: Database, also_held: AlsoHeld | None = None
    ) -> list[Problem]:
        """A built-in relic's tag may have gone with a mod's units, which is no mistake."""
        if problems := list(check_params(database)):
            return problems
        nodes = {key: database.nodes[table][key] for table, key, _ in held_rows(database)}
        joined = database.nodes | {"abilities": database.nodes["abilities"] | nodes}
        held: AlsoHeld = {(table, key): {key: {}} for table, key, _ in held_rows(database)}
        held = {**held, **(also_held or {})}
        problems = Library.check_tables(tables, replace(database, nodes=joined), held)
        files = {node.heading.file for node in nodes.values() if database.is_built_in(node.heading)}
        return [each for each in problems if not (each.warning and each.place.file in files)]

    def scenario(
        self,
        stage_id: str | None = None,
        difficulty_id: str | None = None,
        endless: bool = False,
        map_file: Path | None = None,
    ) -> Scenario:
        """An endless battle's seed picks its twist, its affixes and its bosses."""
        scenario, tables = super().scenario(stage_id, difficulty_id, endless, map_file), self.tables
        if not endless:
            return scenario
        groups = [each for stage in tables.stages.values() for wave in stage.waves for each in wave]
        variety = Variety(
            twists=list(self.database.rows["twists"]),
            affixes=list(dict.fromkeys(each.elite for each in groups if each.elite)),
            bosses=list(dict.fromkeys(g.enemy for g in groups if tables.enemies[g.enemy].boss)),
            boss_spread=scenario.economy.endless_boss_spread,
            elite_chance=scenario.economy.endless_elite_chance,
        )
        return scenario.model_copy(update={"variety": variety})
