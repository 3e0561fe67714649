"""The ways between Defense's screens."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.app.window import Window
from game.engine.problems import DataError, report
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.system import today
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.daily import daily_scenario, daily_seed
from game.modes.defense.content.library import Library
from game.modes.defense.sim.lesson import SKILLS, Skill, lesson_scenario, plan_lesson
from game.modes.defense.sim.rules import GAME_ID, Defense, DefenseRules
from game.modes.defense.view.dialogs.daily_dialog import DailyDialog
from game.modes.defense.view.dialogs.lesson_dialogs import LessonOffer
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.lesson_screen import LessonScreen
from game.modes.defense.view.screens.stage_screen import StageScreen

_OFFERED = "lesson/offered"


class Navigator:
    def __init__(self, window: Window) -> None:
        self._window = window

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except DataError as error:
            self._window.report(error)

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

    def play(
        self, library: Library, stage_id: str | None, difficulty_id: str | None, endless: bool
    ) -> None:
        with self._reporting():
            scenario = library.scenario(stage_id, difficulty_id, endless)
            self.show_match(Match.start(DefenseRules(scenario), self._window.next_seed()))

    def play_first_stage(self) -> None:
        with self._reporting():
            self.play(Library.load(self._window.mods), None, None, False)

    def offer_daily(self) -> None:
        with self._reporting():
            screen, day = self._window.current_screen, today()
            scenario = daily_scenario(Library.load(), day)
            play = partial(self.show_match, Match.start(DefenseRules(scenario), daily_seed(day)))
            screen.open_dialog(DailyDialog(screen, scenario, play))

    def start_lesson(self) -> None:
        with self._reporting():
            scenario = Library.load(self._window.mods).scenario()
            self.show_lesson(DefenseRules(lesson_scenario(scenario)))

    def show_lesson(self, rules: Rules[Any], skills: Sequence[Skill] = SKILLS) -> None:
        assert isinstance(rules, DefenseRules)
        self._window.records.record(GAME_ID, _OFFERED, 1)
        plan = plan_lesson(rules, skills)
        match = Match.start(rules, plan.seed)
        self._window.show_view(LessonScreen(self._window, match, self, plan.skills))


def start(window: Window) -> None:
    navigator = Navigator(window)
    navigator.show_stages()
    screen, is_new = window.current_screen, not window.records.of(GAME_ID)
    if isinstance(screen, StageScreen) and is_new and not window.autosaver.has_save(GAME_ID):
        window.records.record(GAME_ID, _OFFERED, 1)
        screen.open_dialog(LessonOffer(screen, navigator.start_lesson))


def resume(window: Window, match: Match[Any]) -> None:
    scenario = match.game.battle.scenario
    blocker = Achievements(window.records, scenario.tables).blocker(
        scenario.stage_id, scenario.endless
    )
    # A match that doesn't count came from a share code.
    is_exempt = scenario.map_file or scenario.daily or not match.counts
    if scenario.lesson:
        Navigator(window).show_lesson(match.rules)
    elif blocker and not is_exempt and not match.history and not window.replay:
        Navigator(window).show_stages(scenario.stage_id, scenario.difficulty_id)
        name = scenario.tables.stages[blocker].name
        window.refuse(window.texts("defense.stages.locked", stage=name))
    else:
        Navigator(window).show_match(match)
