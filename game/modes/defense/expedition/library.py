"""Reads an expedition's tables beside Defense's own. A stage never pays for loading them."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, cast

from game.engine.content.field_specs import CLEAR
from game.engine.content.formulas import FormulaError
from game.engine.content.tables.database import Database, Schemas, schemas_of
from game.engine.mode.options import OptionError, require_option
from game.engine.problems import DataError, Place, Problem, raise_errors
from game.engine.tiled.reader import read_map
from game.modes.defense.content.field import Field
from game.modes.defense.content.holders import Held
from game.modes.defense.content.map_checks import check_buffs
from game.modes.defense.content.map_loader import load_field, shapes_of
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Tables
from game.modes.defense.expedition.facts import Facts, FactWords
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
        return [*problems, *_check_events(database), *_check_achievements(database)]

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
        words = _fact_words(self.database)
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
        if not field.has_wall or any(lane.is_loop for lane in field.lanes):
            message = f"{place}: an expedition's map needs a wall and no loop; choose another map"
            raise DataError.at(self.database.place("places", place, "map"), message)
        unread = "an expedition sends no lane's 'enemy'; name it in the place's 'enemies'"
        lanes = (lane for lane in shapes_of(tiled_map, "lane") if lane.properties.get("enemy"))
        return field, problems + [lane.problem(unread, warning=True) for lane in lanes]

    def lack(self) -> str | None:
        """Why no expedition can start with these mods."""
        own = self.own_tables
        for table in ("expeditions", "commanders"):
            if not getattr(own, table):
                return f"the mods leave no {table}{self._cause(table)}; add one to {table}.yaml"
        for battle in range(1, len(next(iter(own.expeditions.values())).battles) + 1):
            if not any(own.places[key].suits(battle) for key in self.fields):
                start = f"the mods leave no place for battle {battle}{self._cause('places')}"
                return f"{start}; add one to places.yaml"
        return None

    def _cause(self, table: str) -> str:
        removals = self.database.removals
        for key in sorted(key for name, key in removals.left_out if name == table):
            return f" ('{key}' needs a row that is gone: {removals.rows[table, key]})"
        return ""

    def check_start(self) -> list[Problem]:
        """Only a mod that has changed runs, or cleared a table, is told that none can start."""
        try:
            _, lack = self.fields, self.lack()
        except DataError as error:
            return list(error.problems)
        files = (self.database.last_files[t] for t in ("places", "commanders", "expeditions"))
        place = next((p for p in map(Place, files) if not self.database.is_built_in(p)), None)
        if lack and not place and (cleared := self.database.removals.clears):
            place = cleared.get("enemies") or next(iter(cleared.values()))
            lack += f", or start expeditions.yaml with '{CLEAR}: true' to do without them"
        is_wanted = self.own_tables.expeditions
        return [Problem(place, lack, warning=True)] if lack and place and is_wanted else []

    def rules(
        self, commander: str | None = None, rank: str | None = None, difficulty: str | None = None
    ) -> ExpeditionRules:
        """Raises OptionError, or DataError if a mod's map is broken."""
        if lack := self.lack():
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


def _fact_words(database: Database) -> FactWords:
    """A formula may name a row that a later mod has removed. It is then never so."""
    commanders, relics = (
        [*database.rows[table], *(key for name, key in database.removals.rows if name == table)]
        for table in ("commanders", "relics")
    )
    return FactWords(commanders, relics)


def _check_achievements(database: Database) -> Iterator[Problem]:
    words, rows = _fact_words(database), cast(dict[str, Achievement], database.rows["achievements"])
    for key, row in rows.items():
        place = database.place("achievements", key, "if")
        try:
            if words.condition(row.if_)(Facts()):
                message = "this holds before anything is played; add a deed, such as 'won and ...'"
                yield Problem(place, f"{key}: {message}", warning=True)
        except FormulaError as error:
            yield Problem(place, f"{key}: {error}")


def _check_events(database: Database) -> Iterator[Problem]:
    events: dict[str, Any] = database.rows["events"]
    for key, event in events.items():
        if event.choices[0].gold < 0 or event.choices[0].lost_veterans:
            message = "a player may have no gold and no veteran; put first a choice that needs none"
            yield Problem(database.place("events", key, "choices", 0), f"{key}: {message}")
