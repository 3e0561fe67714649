"""What every screen that shows a match shares: the controller, top bar, speech box and menu."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, Host, Layer, Live, MatchScreen, Menu, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.match import Match
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.rules import GAME_ID, Rpg
from game.modes.rpg.view.controller import Controller
from game.modes.rpg.view.describe import Describer
from game.modes.rpg.view.hud.answer_list import is_answer
from game.modes.rpg.view.hud.speech_box import SpeechBox

_BAR = Area(0, 0, 1280, 52)
_NEXT_SPEED = {1: 2, 2: 4, 4: 1}
_STEPS_BETWEEN_SAVES = 25


class Navigation(Protocol):
    """Lets a screen lead to the others without importing them."""

    speed: int

    def screen_for(self, adventure: Adventure) -> type: ...

    def show_match(self, match: Match[Rpg]) -> None: ...

    def show_title(self) -> None: ...


class AdventureScreen(MatchScreen[Rpg]):
    key_group = "rpg"
    music = "rpg"

    def __init__(self, host: Host, match: Match[Rpg], navigator: Navigation) -> None:
        super().__init__(host, match)
        self.navigator = navigator
        self.adventure = match.game.adventure
        self.tables = self.adventure.tables
        self.describe = Describer(host.texts, self.adventure)
        self.controller = Controller(match, self.describe, host.audio, host.notifier, self._follow)
        self.speech = SpeechBox(
            self.controller, lambda: host.replaying or not host.page_canvas.motion, self.focus.hide
        )

    def update(self, seconds: float) -> None:
        self.speech.update(seconds * self.navigator.speed)

    def hotkey(self, action: str) -> None:
        """The first press only shows the focus, so that one Enter too many gives no answer."""
        if self.speech.is_asking and action.removeprefix("rpg.") in (*STEPS, "confirm"):
            self.focus.restart()

    def may_focus(self, name: str) -> bool:
        return bool(self.dialogs) or not self.speech.is_asking or is_answer(name)

    def show_events(self, events: list[object]) -> None:
        """Animate what a command caused."""

    def _follow(self, events: list[object]) -> None:
        """Runs after each command, which may lead to another screen."""
        if self.navigator.screen_for(self.adventure) is type(self):
            self.show_events(events)
        else:
            self.host.notifier.hide()
            self.show_again()
        if not (self.adventure.scenario.encounter_id or self.adventure.scenario.trial):
            self.host.records.record(GAME_ID, "story/level", self.adventure.state.level)

    def perform(self, command: str) -> None:
        while self.dialogs:
            self.dialogs.close()
        self.controller.send(command)

    def show_again(self) -> None:
        self.navigator.show_match(self.match)

    def save_point(self) -> object:
        """It doesn't change with every step, since saving that often makes the walk stutter."""
        history = self.match.history
        last = next((n for n in reversed(range(len(history))) if history[n] not in STEPS), None)
        state = self.adventure.state
        return last, state.area, len(state.cleared), len(history) // _STEPS_BETWEEN_SAVES

    def build_bar(self, layer: Layer, title: Live[str], subtitle: Live[str], width: float) -> Area:
        """Adds the top bar with titles of this width, and returns the area that is left in it."""
        left, middle, right = row(_BAR.padded(8, 6, 8, 6), 42, FILL, 76, gap=8)
        titles, rest = row(middle.padded(left=2), width, FILL, gap=12)
        upper, lower = column(titles, 22, 22)
        layer.box(_BAR, theme.BAR)
        layer.text(upper, title, theme.HEADING)
        layer.text(lower, subtitle, theme.SMALL, theme.MUTED)
        menu = Behaviour("menu", self.open_menu, tip=self.describe.tip("rpg.hud.menu"))
        layer.button(left, menu, icon=icon("menu"))
        tip, text = self.describe.tip("rpg.hud.speed_tip"), partial(self.texts, "rpg.hud.speed")
        speed = Behaviour("speed", self._change_speed, tip=tip, key="rpg.speed")
        layer.button(right, speed, lambda: text(speed=self.navigator.speed), icon("swift"))
        return rest

    def _change_speed(self) -> None:
        self.navigator.speed = _NEXT_SPEED[self.navigator.speed]

    def _choice(self, name: str, picture: str, action: Callable[[], object]) -> Choice:
        return Choice(self.texts(f"rpg.choice.{name}"), picture, Behaviour(name, action))

    def exit_choices(self) -> list[Choice]:
        def restart() -> None:
            self.navigator.show_match(self.host.matches.rematch(self.match))

        # A story in progress offers no restart, since one stray click would lose hours of play.
        may_restart = self.match.game.over or self.adventure.scenario.encounter_id
        title = self._choice("title", "back", self.navigator.show_title)
        return [self._choice("again", "again", restart), title] if may_restart else [title]

    def open_menu(self) -> None:
        choices = [
            self._choice("resume", "play", self.dialogs.close),
            self._choice("help", "help", self.show_help),
            self._choice("settings", "settings", self.host.open_settings),
            self.share_choice(),
            *self.exit_choices(),
        ]
        self.dialogs.open(Menu(self.dialogs, self.texts("rpg.hud.menu"), choices))

    def back(self) -> None:
        self.open_menu()
