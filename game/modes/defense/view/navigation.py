"""The ways between Defense's screens."""

from typing import Any

from game.core.match import Match
from game.core.problems import DataError, report
from game.modes.defense.achievements import Achievements
from game.modes.defense.library import Library
from game.modes.defense.rules import Defense, DefenseRules
from game.modes.defense.view.battle_screen import BattleScreen
from game.modes.defense.view.stage_screen import StageScreen
from game.ui.window import Window


class Navigator:
    def __init__(self, window: Window) -> None:
        self._window = window

    def show_match(self, match: Match[Defense]) -> None:
        self._window.show_view(BattleScreen(self._window, match, self))

    def show_stages(self, stage_id: str | None = None, difficulty_id: str | None = None) -> None:
        try:
            library = Library.load(self._window.mods)
        except DataError as error:
            self._window.go_home()
            self._window.report(error)
            return
        report(library.warnings)
        self._window.show_view(StageScreen(self._window, library, self, stage_id, difficulty_id))

    def play(self, library: Library, stage_id: str, difficulty_id: str, endless: bool) -> None:
        try:
            scenario = library.scenario(stage_id, difficulty_id, endless)
        except DataError as error:
            self._window.report(error)
        else:
            self.show_match(Match.start(DefenseRules(scenario), self._window.next_seed()))


def start(window: Window) -> None:
    Navigator(window).show_stages()


def resume(window: Window, match: Match[Any]) -> None:
    scenario = match.game.battle.scenario
    blocker = Achievements(window.progress, scenario.tables).blocker(
        scenario.stage_id, scenario.endless
    )
    if blocker and not scenario.map_file and not match.history and not window.replay:
        Navigator(window).show_stages(scenario.stage_id, scenario.difficulty_id)
        name = scenario.tables.stages[blocker].name
        window.refuse(window.texts("defense.stages.locked", stage=name))
    else:
        Navigator(window).show_match(match)
