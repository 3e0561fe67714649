"""Navigation between Defense's screens."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

from game.engine.content.mods.contents import built_in_tables
from game.engine.content.parsing.reader import read_nodes
from game.engine.gui import DialogStack, Host, Screen
from game.engine.mode.options import OptionError
from game.engine.problems import DataError, report
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.system import today
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.expedition.progress import Progress
from game.modes.defense.expedition.rules import ExpeditionGame
from game.modes.defense.lesson import SKILLS, Plan, Skill, lesson_scenario, plan_lesson
from game.modes.defense.library import Library, LibraryWithTwists, daily_seed
from game.modes.defense.sim.rules import GAME_ID, Defense, DefenseRules
from game.modes.defense.view.dialogs.daily_dialog import DailyDialog
from game.modes.defense.view.dialogs.lesson_dialogs import LessonOffer
from game.modes.defense.view.expedition.almanac_relics import RelicPages
from game.modes.defense.view.expedition.invitation import Invitation
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.commander_screen import CommanderScreen
from game.modes.defense.view.screens.expedition_screen import ExpeditionScreen
from game.modes.defense.view.screens.lesson_screen import LessonScreen
from game.modes.defense.view.screens.sandbox_screen import SandboxScreen
from game.modes.defense.view.screens.stage_screen import StageScreen

_OFFERED, _INVITED = "lesson/offered", "expedition/offered"


class Navigator:
    def __init__(self, host: Host) -> None:
        self._host = host

    def show_match(self, match: Match[Defense]) -> None:
        screen = SandboxScreen if match.game.battle.scenario.sandbox else BattleScreen
        if isinstance(match.game, ExpeditionGame):
            screen = ExpeditionScreen
        self._host.show_view(screen(self._host, match, self))

    def show_stages(
        self, stage_id: str | None = None, difficulty_id: str | None = None
    ) -> StageScreen | None:
        try:
            library = self._host.shelf.get(Library.load)
        except DataError as error:
            self._host.go_home()
            self._host.notifier.report(error)
            return None
        report(library.warnings)
        screen = StageScreen(self._host, library, self, stage_id, difficulty_id)
        self._host.show_view(screen)
        self._invite(screen.dialogs, library)
        return screen

    def _invite(self, dialogs: DialogStack, library: Library) -> None:
        """Once, after the first stage has been won."""
        records, first = self._host.records, next(iter(library.tables.stages))
        if records.best(GAME_ID, _INVITED) or not Achievements(records, library.tables).is_cleared(
            first
        ):
            return
        with suppress(DataError, OptionError):  # mods may leave no expedition
            expeditions = self._host.shelf.get(ExpeditionLibrary.load)
            expeditions.rules()
            records.record(GAME_ID, _INVITED, 1)
            dialogs.open(Invitation(dialogs, expeditions.own_tables, self.show_expeditions))

    def progress(self) -> Progress | None:
        """By the files as they are now. None if they can't be read, which it reports."""
        with self._host.notifier.reporting():
            return Progress(self._host.records, self._host.shelf.get(ExpeditionLibrary.load))
        return None

    def relic_pages(self) -> RelicPages | None:
        progress = self.progress()
        return (
            RelicPages(self._host.texts, progress)
            if progress
            and progress.library.own_tables.relics
            and progress.library.own_tables.expeditions
            else None
        )

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            with self._host.notifier.reporting():
                yield
        except OptionError as error:
            self._host.notifier.refuse(
                self._host.texts("expedition.start.impossible", problem=error)
            )

    def show_expeditions(
        self, commander: str | None = None, rank: int | None = None
    ) -> CommanderScreen | None:
        host = self._host
        with self._reporting():
            library = host.shelf.get(ExpeditionLibrary.load)
            if host.mods:
                library.rules()  # raises if they leave no expedition, and reads every map to tell
            report(library.warnings)
            host.show_view(screen := CommanderScreen(host, library, self, commander, rank))
            if Progress(host.records, library).is_offered:
                host.records.record(GAME_ID, _INVITED, 1)
            return screen
        return None

    def set_out(
        self,
        commander: str,
        rank: int,
        progress: Progress | None = None,
        difficulty: str | None = None,
    ) -> None:
        """Starts an expedition, with all that the player has unlocked by now."""
        with self._reporting():
            if not (progress := progress or self.progress()):
                return
            if reason := progress.refusal(commander, rank):
                self._host.notifier.refuse(reason)
            else:
                rules = progress.rules(commander, rank, difficulty)
                self.show_match(Match.start(rules, self._host.matches.next_seed()))

    def admit(self, match: Match[Any]) -> None:
        """A new expedition from the command line meets the same locks as any."""
        is_new = not (match.history or self._host.replaying)
        progress = self.progress() if is_new else None
        admitted = progress.admit(match) if progress else match
        if isinstance(admitted, Match):
            self.show_match(admitted)
        else:
            charter = match.game.journey.charter
            self.show_expeditions(charter.commander, charter.rank)
            self._host.notifier.refuse(admitted)

    def play(self, load: Callable[[], Scenario] | None = None) -> None:
        """Starts a battle on the scenario that `load` reads, or else on the first stage."""
        with self._host.notifier.reporting():
            scenario = load() if load else self._host.shelf.get(Library.load).scenario()
            self.show_match(Match.start(DefenseRules(scenario), self._host.matches.next_seed()))

    def offer_daily(self, dialogs: DialogStack) -> None:
        with self._host.notifier.reporting():
            day, host = today(), self._host
            unmodded = None if host.mods else host.shelf.get(LibraryWithTwists.load)
            scenario = Library.daily_scenario(day, host.mods, unmodded)

            def play() -> None:
                self.show_match(Match.start(DefenseRules(scenario), daily_seed(day)))

            best_wave = Achievements(self._host.records, scenario.tables).daily_wave
            dialogs.open(DailyDialog(dialogs, scenario, best_wave, play))

    def start_lesson(self) -> None:
        with self._host.notifier.reporting():
            self._teach(*_first_lesson(self._host.shelf.get(Library.load)))

    def show_lesson(self, rules: Rules[Any], skills: Sequence[Skill] = SKILLS) -> None:
        assert isinstance(rules, DefenseRules)
        self._teach(rules, plan_lesson(rules, skills))

    def _teach(self, rules: DefenseRules, plan: Plan) -> None:
        self._host.records.record(GAME_ID, _OFFERED, 1)
        match = Match.start(rules, plan.seed)
        self._host.show_view(LessonScreen(self._host, match, self, plan.skills))


@lru_cache(maxsize=1)
def _first_lesson(library: Library) -> tuple[DefenseRules, Plan]:
    rules = DefenseRules(lesson_scenario(library.scenario()))
    return rules, plan_lesson(rules)


def reading(host: Host) -> Iterator[object]:
    """Puts on the shelf what its screens will ask for."""
    for table in ExpeditionLibrary.schemas():
        yield read_nodes(built_in_tables()[table])
    for kind in (Library, ExpeditionLibrary, LibraryWithTwists):
        yield host.shelf.get(kind.load)
    yield _first_lesson(host.shelf.get(Library.load))
    yield (rules := host.shelf.get(ExpeditionLibrary.load).rules())
    yield rules.battles.everything


def start(host: Host) -> None:
    navigator = Navigator(host)
    _offer_lesson(host, navigator, navigator.show_stages())


def take_shortcut(host: Host) -> None:
    navigator = Navigator(host)
    _offer_lesson(host, navigator, navigator.show_expeditions())


def _offer_lesson(host: Host, navigator: Navigator, screen: Screen | None) -> None:
    if screen and not host.records.of(GAME_ID) and not host.matches.has_save(GAME_ID):
        host.records.record(GAME_ID, _OFFERED, 1)
        screen.dialogs.open(LessonOffer(screen.dialogs, navigator.start_lesson))


def resume(host: Host, match: Match[Any]) -> None:
    if isinstance(match.game, ExpeditionGame):
        Navigator(host).admit(match)
        return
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
