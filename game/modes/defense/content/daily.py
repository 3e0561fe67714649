"""The daily challenge: one stage and one seed for everybody, with waves that never end."""

from game.engine.days import day_number
from game.modes.defense.content.library import Library
from game.modes.defense.content.scenario import Scenario


def daily_seed(day: str) -> int:
    return int(day.replace("-", ""))


def daily_stage(library: Library, day: str) -> str:
    stages = list(library.tables.stages)
    return stages[day_number(day) % len(stages)]


def daily_scenario(library: Library, day: str) -> Scenario:
    """Pass a library with no mods, so that everybody gets the same challenge."""
    scenario = library.scenario(daily_stage(library, day), endless=True)
    return scenario.model_copy(update={"daily": day})
