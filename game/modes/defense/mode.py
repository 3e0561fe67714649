"""Defense as the command line sees it: the contract of game/core/mode.py."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from game.core.game import Json
from game.core.match import Match
from game.core.mode import OptionError, Options
from game.core.problems import DataError, Problem, suggest
from game.modes.defense.bots import BOTS
from game.modes.defense.bots.planner import Planner
from game.modes.defense.library import Library
from game.modes.defense.rules import DefenseRules
from game.modes.defense.scenario import Scenario
from game.modes.defense.schema import SCHEMAS


def _require(option: str, value: str | None, known: Collection[str]) -> None:
    if value is not None and value not in known:
        raise OptionError(f"there is no {option} '{value}'; {suggest(value, known)}")


class DefenseMode:
    schemas = SCHEMAS
    bots = BOTS

    def prepare(self, options: Options) -> tuple[DefenseRules, list[Problem]]:
        library = Library.load(options.mods)
        _require("stage", options.stage, library.tables.stages)
        _require("difficulty", options.difficulty, library.tables.difficulties)
        scenario = library.scenario(
            options.stage, options.difficulty, options.endless, options.map_file
        )
        return DefenseRules(scenario), library.warnings

    def reopen(self, setup: Json) -> DefenseRules:
        return DefenseRules(Scenario.model_validate(setup))

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        try:
            library = Library.load(mods)
        except DataError as error:
            return list(error.problems)
        errors: list[Problem] = []
        fields = [(stage, None) for stage in library.tables.stages], [(None, m) for m in maps]
        for stage_id, map_file in (*fields[0], *fields[1]):
            try:
                library.scenario(stage_id, map_file=map_file)
            except DataError as error:
                errors += error.problems
        return library.warnings + errors

    def hint(self, match: Match[Any]) -> str:
        assert isinstance(match.rules, DefenseRules)
        return Planner(match.rules.scenario)(match.game.observe())


MODE = DefenseMode()
