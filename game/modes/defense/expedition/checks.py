"""Finds the mistakes in an expedition's tables that no one field shows."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from game.engine.content.field_specs import CLEAR
from game.engine.content.formulas import FormulaError
from game.engine.content.tables.database import Database
from game.engine.problems import DataError, Place, Problem
from game.engine.tiled.model import TiledMap
from game.modes.defense.content.field import Field
from game.modes.defense.content.map_loader import shapes_of
from game.modes.defense.expedition.facts import Facts, FactWords
from game.modes.defense.expedition.schema import ExpeditionTables


def check_rows(database: Database) -> Iterator[Problem]:
    yield from _check_events(database)
    yield from _check_achievements(database)
    for place, message in _unreachable(database):
        if not database.is_built_in(place):
            yield Problem(place, message, warning=True)


def check_map(database: Database, place: str, tiled_map: TiledMap, field: Field) -> list[Problem]:
    """Returns the warnings, or raises DataError."""
    if not field.has_wall or any(lane.is_loop for lane in field.lanes):
        message = f"{place}: an expedition's map needs a wall and no loop; choose another map"
        raise DataError.at(database.place("places", place, "map"), message)
    unread = "an expedition sends no lane's 'enemy'; name it in the place's 'enemies'"
    lanes = (lane for lane in shapes_of(tiled_map, "lane") if lane.properties.get("enemy"))
    return [lane.problem(unread, warning=True) for lane in lanes]


def check_start(
    database: Database, tables: ExpeditionTables, places: Collection[str]
) -> Iterator[Problem]:
    """Only a mod that has changed runs, or cleared a table, is told that none can start."""
    if not (tables.expeditions and (message := lack(database, tables, places))):
        return
    files = (database.last_files[t] for t in ("places", "commanders", "expeditions", "relics"))
    if place := next((each for each in map(Place, files) if not database.is_built_in(each)), None):
        yield Problem(place, message, warning=True)
    elif cleared := database.removals.clears:
        message += f", or start expeditions.yaml with '{CLEAR}: true' to do without them"
        yield Problem(cleared.get("enemies") or next(iter(cleared.values())), message, warning=True)


def lack(database: Database, tables: ExpeditionTables, places: Collection[str]) -> str | None:
    """Why no expedition can start with these mods. `places` are those whose maps can be used."""
    for table in ("expeditions", "commanders"):
        if not getattr(tables, table):
            return f"the mods leave no {table}{_cause(database, table)}; add one to {table}.yaml"
    for battle in range(1, len(next(iter(tables.expeditions.values())).battles) + 1):
        if not any(tables.places[key].suits(battle) for key in places):
            start = f"the mods leave no place for battle {battle}{_cause(database, 'places')}"
            return f"{start}; add one to places.yaml"
    return None


def fact_words(database: Database) -> FactWords:
    """A formula may name a row that a later mod has removed. It is then never so."""
    commanders, relics = (
        [*database.rows[table], *(key for name, key in database.removals.rows if name == table)]
        for table in ("commanders", "relics")
    )
    return FactWords(commanders, relics)


def _cause(database: Database, table: str) -> str:
    removals = database.removals
    for key in sorted(key for name, key in removals.left_out if name == table):
        return f" ('{key}' needs a row that is gone: {removals.rows[table, key]})"
    return ""


def _rows(database: Database, table: str) -> Mapping[str, Any]:
    return database.rows[table]


def _check_achievements(database: Database) -> Iterator[Problem]:
    words = fact_words(database)
    for key, row in _rows(database, "achievements").items():
        place = database.place("achievements", key, "if")
        try:
            if words.condition(row.if_)(Facts()):
                message = "this holds before anything is played; add a deed, such as 'won and ...'"
                yield Problem(place, f"{key}: {message}", warning=True)
        except FormulaError as error:
            yield Problem(place, f"{key}: {error}")


def _check_events(database: Database) -> Iterator[Problem]:
    for key, event in _rows(database, "events").items():
        if event.choices[0].gold < 0 or event.choices[0].lost_veterans:
            message = "a player may have no gold and no veteran; put first a choice that needs none"
            yield Problem(database.place("events", key, "choices", 0), f"{key}: {message}")


def _unreachable(database: Database) -> Iterator[tuple[Place, str]]:
    """The rows that no run can meet."""
    if not (expeditions := _rows(database, "expeditions")):
        return
    played, *others = expeditions
    for key in others:
        fix = f"write '{played}: {{remove: true}}', or change '{played}' itself"
        yield database.place("expeditions", key), f"{key}: only the first row is played; {fix}"
    last = len(expeditions[played].battles)
    for key, place in _rows(database, "places").items():
        if place.battles and min(place.battles) > last:
            message = f"{key}: a run never gets to battle {min(place.battles)}; give 1 to {last}"
            yield database.place("places", key, "battles"), message
    given = {key for row in _rows(database, "commanders").values() for key in row.relics}
    given |= {each.relic for row in _rows(database, "events").values() for each in row.choices}
    for key, relic in _rows(database, "relics").items():
        # A mod may well set a built-in relic's weight to 0, to take it out of play.
        is_new = database.place_in_mod("relics", key, "name")
        if is_new and not relic.weight and key not in given:
            fix = "raise its 'weight', or name it in a commander's 'relics' or an event's choice"
            yield database.place("relics", key, "weight"), f"{key}: nothing gives this relic; {fix}"
