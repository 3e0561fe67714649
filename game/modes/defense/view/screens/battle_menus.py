"""A battle's menu and its result, and the ways out of it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.gui.menu import Choice, Menu
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour
from game.modes.defense.view.dialogs.almanac import Almanac
from game.modes.defense.view.dialogs.almanac_entries import Bookmark
from game.modes.defense.view.dialogs.result_dialog import ResultDialog

if TYPE_CHECKING:
    from game.modes.defense.view.screens.battle_screen import BattleScreen


def choice(screen: Screen, name: str, picture: str, action: Callable[[], object]) -> Choice:
    return Choice(screen.texts(f"defense.choice.{name}"), picture, Behaviour(name, action))


class BattleMenus:
    def __init__(self, screen: "BattleScreen") -> None:
        self._screen = screen
        self._host = screen.host
        self._scenario = screen.controls.battle.scenario
        self._choice = partial(choice, screen)

    def open_almanac(self) -> None:
        screen, unit = self._screen, self._screen.controls.selected
        screen.dialogs.open(
            Almanac(screen, self._scenario.tables, Bookmark("units", unit.kind if unit else ""))
        )

    def open_menu(self) -> None:
        screen = self._screen
        choices = [
            self._choice("resume", "play", screen.dialogs.close),
            self._choice("help", "help", screen.show_help),
            self._choice("almanac", "book", self.open_almanac),
            self._choice("settings", "settings", self._host.open_settings),
            *self._ways_out(),
        ]
        screen.dialogs.open(Menu(screen.dialogs, screen.texts("defense.hud.menu"), choices))

    def open_result(self) -> None:
        screen, scenario = self._screen, self._scenario
        choices, order = self._ways_out(), list(scenario.tables.stages)
        choices.insert(-1, choices.pop(0))  # a retry is the default, and not the code
        following = order[order.index(scenario.stage_id) + 1 :]
        if screen.match.game.won and following and not (scenario.map_file or screen.is_withheld):
            choices.insert(0, self._choice("next", "play", partial(self._leave_for, following[0])))
        self._host.notifier.hide()
        screen.dialogs.open(ResultDialog(screen, screen.controls, choices, screen.is_withheld))

    def _ways_out(self) -> list[Choice]:
        scenario = self._scenario
        again = self._choice("again", "odds", lambda: self._restart(self._host.matches.next_seed()))
        leave = partial(self._leave_for, None if scenario.daily else scenario.stage_id)
        return [
            self._screen.share_choice(),
            self._choice("retry", "again", partial(self._restart, self._screen.match.seed)),
            *([] if scenario.daily else [again]),
            self._choice("stages", "wave", leave),
        ]

    def _restart(self, seed: int) -> None:
        self._keep_endless_record()
        again = self._host.matches.rematch(self._screen.match, seed)
        again.counts = not self._screen.is_withheld
        self._screen.navigator.show_match(again)

    def _leave_for(self, stage_id: str | None) -> None:
        self._keep_endless_record()
        self._screen.navigator.show_stages(stage_id, self._scenario.difficulty_id)

    def _keep_endless_record(self) -> None:
        if self._scenario.endless:
            self._screen.keep_record()
