"""Navigation between Defense's screens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.gui import DialogStack, Host
from game.engine.problems import DataError, report
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.system import today
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.lesson import SKILLS, Skill, lesson_scenario, plan_lesson
from game.modes.defense.library import Library, daily_seed
from game.modes.defense.sim.rules import GAME_ID, Defense, DefenseRules
from game.modes.defense.view.dialogs.daily_dialog import DailyDialog
from game.modes.defense.view.dialogs.lesson_dialogs import LessonOffer
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.lesson_screen import LessonScreen
from game.modes.defense.view.screens.sandbox_screen import SandboxScreen
from game.modes.defense.view.screens.stage_screen import StageScreen

_OFFERED = "lesson/offered"


class Navigator:
    def __init__(self, host: Host) -> None:
        self._host = host

    def show_match(self, match: Match[Defense]) -> None:
        screen = SandboxScreen if match.game.battle.scenario.sandbox else BattleScreen
        self._host.show_view(screen(self._host, match, self))

    def show_stages(
        self, stage_id: str | None = None, difficulty_id: str | None = None
    ) -> StageScreen | None:
        try:
            library = Library.load(self._host.mods)
        except DataError as error:
            self._host.go_home()
            self._host.notifier.report(error)
            return None
        report(library.warnings)
        screen = StageScreen(self._host, library, self, stage_id, difficulty_id)
        self._host.show_view(screen)
        return screen

    def play(self, load: Callable[[], Scenario] | None = None) -> None:
        """Starts a battle on the scenario that `load` reads, or else on the first stage."""
        with self._host.notifier.reporting():
            scenario = load() if load else Library.load(self._host.mods).scenario()
            self.show_match(Match.start(DefenseRules(scenario), self._host.matches.next_seed()))

    def offer_daily(self, dialogs: DialogStack) -> None:
        with self._host.notifier.reporting():
            day = today()
            scenario = Library.daily_scenario(day)
            play = partial(self.show_match, Match.start(DefenseRules(scenario), daily_seed(day)))
            best_wave = Achievements(self._host.records, scenario.tables).daily_wave
            dialogs.open(DailyDialog(dialogs, scenario, best_wave, play))

    def start_lesson(self) -> None:
        with self._host.notifier.reporting():
            scenario = Library.load(self._host.mods).scenario()
            self.show_lesson(DefenseRules(lesson_scenario(scenario)))

    def show_lesson(self, rules: Rules[Any], skills: Sequence[Skill] = SKILLS) -> None:
        assert isinstance(rules, DefenseRules)
        self._host.records.record(GAME_ID, _OFFERED, 1)
        plan = plan_lesson(rules, skills)
        match = Match.start(rules, plan.seed)
        self._host.show_view(LessonScreen(self._host, match, self, plan.skills))


def start(host: Host) -> None:
    navigator = Navigator(host)
    screen = navigator.show_stages()
    if screen and not host.records.of(GAME_ID) and not host.matches.has_save(GAME_ID):
        host.records.record(GAME_ID, _OFFERED, 1)
        screen.dialogs.open(LessonOffer(screen.dialogs, navigator.start_lesson))


def resume(host: Host, match: Match[Any]) -> None:
    scenario = match.game.battle.scenario
    achievements = Achievements(host.records, scenario.tables)
    blocker = achievements.blocker(scenario.stage_id, scenario.endless)
    # A match that doesn't count came from a share code.
    is_exempt = scenario.map_file or scenario.daily or scenario.sandbox or not match.counts
    if scenario.lesson:
        Navigator(host).show_lesson(match.rules)
    elif blocker and not is_exempt and not match.history and not host.replaying:
        Navigator(host).show_stages(scenario.stage_id, scenario.difficulty_id)
        name = scenario.tables.stages[blocker].name
        host.notifier.refuse(host.texts("defense.stages.locked", stage=name))
    else:
        Navigator(host).show_match(match)
