"""Reads an expedition's tables beside Defense's own. A stage never pays for loading them."""

from collections.abc import Callable
from functools import cached_property
from typing import cast

from game.engine.content.tables.database import Database, Schemas, schemas_of
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import DataError, Problem, raise_errors
from game.engine.tiled.reader import read_map
from game.modes.defense.content.field import Field
from game.modes.defense.content.holders import Held
from game.modes.defense.content.map_checks import check_buffs
from game.modes.defense.content.map_loader import load_field
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Tables
from game.modes.defense.expedition import checks
from game.modes.defense.expedition.facts import Facts
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.expedition.schema import (
    Achievement,
    Charter,
    ExpeditionTables,
    Rank,
    Relic,
)
from game.modes.defense.held_rows import HeldRow, TwistRow
from game.modes.defense.library import LibraryWithTwists
from game.modes.defense.sim.abilities.checks import AlsoHeld


class RelicRow(HeldRow, Relic):  # type: ignore[misc]
    """An ability that the player finds, and holds for the rest of an expedition."""


class RankRow(HeldRow, Rank):  # type: ignore[misc]
    """A handicap. Rank N has the first N rows."""


class ExpeditionLibrary(LibraryWithTwists):
    @classmethod
    def schemas(cls) -> Schemas:
        scripts: Schemas = {"relics": RelicRow, "twists": TwistRow, "ranks": RankRow}
        own: Schemas = {**schemas_of(ExpeditionTables), **scripts, "achievements": Achievement}
        return {**super().schemas(), **own}

    @staticmethod
    def check_tables(
        tables: Tables, database: Database, also_held: AlsoHeld | None = None
    ) -> list[Problem]:
        held: dict[tuple[str, str], Held] = {
            ("expeditions", key): row.model_dump(exclude_none=True)["abilities"]
            for key, row in database.rows["expeditions"].items()
        }
        problems = LibraryWithTwists.check_tables(tables, database, held)
        return [*problems, *checks.check_rows(database)]

    @cached_property
    def own_tables(self) -> ExpeditionTables:
        """As a save holds them."""
        rows = {
            table: {
                key: row.model_dump(exclude_none=True)
                for key, row in self.database.rows[table].items()
            }
            for table in ExpeditionTables.model_fields
        }
        return ExpeditionTables.model_validate(rows)

    @property
    def achievements(self) -> dict[str, Achievement]:
        """No save holds them: a run is judged by those of the day on which it ends."""
        return cast(dict[str, Achievement], self.database.rows["achievements"])

    @cached_property
    def conditions(self) -> dict[str, Callable[[Facts], bool]]:
        words = checks.fact_words(self.database)
        return {key: words.condition(row.if_) for key, row in self.achievements.items()}

    @cached_property
    def fields(self) -> dict[str, Field]:
        """By place. The warnings of a mod's maps are added to `warnings`.

        A mod may know nothing of expeditions, so a built-in place whose map it breaks is left out.
        """
        fields, database = {}, self.database
        errors: list[Problem] = []
        for place in self.own_tables.places:
            is_mods = database.place_in_mod("places", place, "map")
            try:
                fields[place], warnings = self._read_field(place)
                self.warn(warnings if is_mods else [])
            except DataError as error:
                errors += error.problems if is_mods or not database.assets.opened else []
        raise_errors(list(dict.fromkeys(errors)))
        return fields

    def _read_field(self, place: str) -> tuple[Field, list[Problem]]:
        tiled_map = read_map(self.find_map(self.own_tables.places[place].map))
        field, warnings = load_field(tiled_map, max(u.range for u in self.tables.units.values()))
        problems = [*warnings, *check_buffs(tiled_map, self.tables, self.database)]
        raise_errors(problems)
        return field, problems + checks.check_map(self.database, place, tiled_map, field)

    def check_start(self) -> list[Problem]:
        """The problems that only show once the maps are read."""
        try:
            return list(checks.check_start(self.database, self.own_tables, self.fields))
        except DataError as error:
            return list(error.problems)

    def rules(
        self, commander: str | None = None, rank: str | None = None, difficulty: str | None = None
    ) -> ExpeditionRules:
        """Raises OptionError, or DataError if a mod's map is broken."""
        if lack := checks.lack(self.database, self.own_tables, self.fields):
            raise OptionError(lack)
        own, fields = self.own_tables, self.fields
        require_option("commander", commander, own.commanders)
        if rank is not None and rank not in map(str, range(len(own.ranks) + 1)):
            raise OptionError(f"there is no rank '{rank}'; give 0 to {len(own.ranks)}")
        require_option("difficulty", difficulty, self.tables.difficulties)
        named = {key for row in self.achievements.values() for key in row.unlocks.relics}
        charter = Charter(
            tables=own.model_copy(update={"places": {key: own.places[key] for key in fields}}),
            fields=fields,
            commander=commander or next(iter(own.commanders)),
            rank=int(rank or 0),
            lockable=[key for key in own.relics if key in named],
        )
        base = Scenario(
            tables=self.tables,
            field=next(iter(fields.values())),
            stage_id=next(iter(self.tables.stages)),
            difficulty_id=difficulty or self.default_difficulty,
        )
        return ExpeditionRules(base, charter=charter)

    def rules_by_number(
        self, commander: int, rank: int, left_out: int, difficulty: str
    ) -> ExpeditionRules:
        """From a share code. `left_out` has a bit for each relic that can be locked."""
        commanders = dict(enumerate(self.own_tables.commanders))
        if commander not in commanders:
            raise OptionError(f"there is no commander number {commander + 1}")
        rules = self.rules(commanders[commander], str(rank), difficulty)
        lockable = enumerate(rules.charter.lockable)
        return rules.without([key for bit, key in lockable if left_out >> bit & 1])
