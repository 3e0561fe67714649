"""What every screen that shows a match shares: sending commands, the menu, and the top bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.match_screen import MatchScreen
from game.engine.gui.menu import Choice, Menu
from game.engine.gui.widgets import Behaviour, Line, Tip
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.rpg.content.terrain import STEPS
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.rules import GAME_ID, Rpg
from game.modes.rpg.view.describe import Describer

if TYPE_CHECKING:
    from game.modes.rpg.view.screens.navigation import Navigator

BAR = Area(0, 0, 1280, 52)
STEPS_BETWEEN_SAVES = 25
_SOUNDS = {
    ev.Entered: "door",
    ev.Received: "chest",
    ev.Joined: "join",
    ev.Traded: "buy",
    ev.Rested: "inn",
    ev.Fled: "flee",
}


class AdventureScreen(MatchScreen[Rpg]):
    key_group = "rpg"
    music = "rpg"

    def __init__(self, host: Host, match: Match[Rpg], navigator: "Navigator") -> None:
        super().__init__(host, match)
        self.navigator = navigator
        self.adventure = match.game.adventure
        self.tables = self.adventure.tables
        self.describe = Describer(host.texts, self.adventure)

    def show(self, events: list[object]) -> None:
        """Animate what a command caused."""

    def refusal(self, command: str) -> str | None:
        return self.host.texts.say_if(self.match.check(command))

    def send(self, command: str) -> bool:
        try:
            events = self.match.send(command)
        except RefusedError as refusal:
            self.host.notifier.refuse(refusal.reason)
            return False
        if self.navigator.screen_for(self.adventure) is type(self):
            self.show(events)
        else:
            self.host.notifier.hide()
            self.navigator.show_match(self.match)
        self._announce(events)
        if command.startswith(("equip", "unequip")):
            self.host.audio.event("rpg/equip")
        self._record_level()
        return True

    def _record_level(self) -> None:
        scenario = self.adventure.scenario
        if not (scenario.encounter_id or scenario.trial):
            self.host.records.record(GAME_ID, "story/level", self.adventure.state.level)

    def perform(self, command: str) -> None:
        while self.dialogs:
            self.dialogs.close()
        self.send(command)

    def show_again(self) -> None:
        self.navigator.show_match(self.match)

    def save_point(self) -> object:
        """Not after every plain step, as that would make the walk stutter."""
        history = self.match.history
        last = next((n for n in reversed(range(len(history))) if history[n] not in STEPS), None)
        state = self.adventure.state
        return last, state.area, len(state.cleared), len(history) // STEPS_BETWEEN_SAVES

    def _announce(self, events: list[object]) -> None:
        for sound in filter(None, (_SOUNDS.get(type(event)) for event in events)):
            self.host.audio.event(f"rpg/{sound}")
        if news := [line for event in events for line in self.describe.news(event)]:
            self.host.notifier.show("\n".join(news), theme.GOLD)

    def behaviour(self, command: str, tip: Tip | None = None, key: str | None = None) -> Behaviour:
        """For a button that sends a command, and is greyed while the rules would refuse it."""
        return Behaviour(
            command, partial(self.send, command), partial(self.refusal, command), tip, key
        )

    def tip(self, key: str) -> Tip:
        return lambda: [Line(self.texts(f"rpg.{key}"))]

    def revision(self) -> int:
        """Changes whenever the game does."""
        return len(self.match.history)

    def build_bar(self, layer: Layer) -> None:
        layer.box(BAR, theme.BAR)
        menu = Behaviour("menu", self.open_menu, tip=self.tip("hud.menu"))
        layer.button(Area(8, 6, 42, 40), menu, icon=icon("menu"))
        navigator = self.navigator
        layer.button(
            Area(1196, 6, 76, 40),
            Behaviour(
                "speed", navigator.change_speed, None, self.tip("hud.speed_tip"), "rpg.speed"
            ),
            lambda: self.texts("rpg.hud.speed", speed=navigator.speed),
            icon("swift"),
        )

    def choice(self, name: str, picture: str, action: Callable[[], object]) -> Choice:
        return Choice(self.texts(f"rpg.choice.{name}"), picture, Behaviour(name, action))

    def ways_out(self) -> list[Choice]:
        def again() -> None:
            self.navigator.show_match(self.host.matches.rematch(self.match))

        # Not in mid-story, where a slip would throw an evening away.
        short = self.match.game.over or self.adventure.scenario.encounter_id
        title = self.choice("title", "back", self.navigator.show_title)
        return [self.choice("again", "again", again), title] if short else [title]

    def open_menu(self) -> None:
        choices = [
            self.choice("resume", "play", self.dialogs.close),
            self.choice("help", "help", self.show_help),
            self.choice("settings", "settings", self.host.open_settings),
            self.share_choice(),
        ]
        self.dialogs.open(Menu(self.dialogs, self.texts("rpg.hud.menu"), choices + self.ways_out()))

    def back(self) -> None:
        self.open_menu()
