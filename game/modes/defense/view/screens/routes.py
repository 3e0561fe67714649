"""Lets a screen lead to the others without importing them. navigation.py implements it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.engine.gui import DialogStack
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.expedition.progress import Progress
from game.modes.defense.lesson import Skill
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.dialogs.almanac_entries import Appendix


class Navigation(Protocol):
    def show_match(self, match: Match[Defense]) -> None: ...

    def show_stages(
        self, stage_id: str | None = None, difficulty_id: str | None = None
    ) -> object: ...

    def play(self, load: Callable[[], Scenario] = ...) -> None: ...

    def offer_daily(self, dialogs: DialogStack) -> None: ...

    def show_expeditions(self, commander: str | None = None, rank: int | None = None) -> object: ...

    def set_out(
        self,
        commander: str,
        rank: int,
        progress: Progress | None = None,
        difficulty: str | None = None,
    ) -> None: ...

    def progress(self) -> Progress | None: ...

    def relic_pages(self) -> Appendix | None: ...

    def start_lesson(self) -> None: ...

    def show_lesson(self, rules: Rules[Any], skills: Sequence[Skill]) -> None: ...
