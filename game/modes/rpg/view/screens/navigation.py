"""The ways between the RPG's screens. Which one shows a match follows from its state alone."""

from typing import Any

from game.app.window import Window
from game.engine.problems import DataError, report
from game.engine.sim.match import Match
from game.modes.rpg.content.library import Library
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.rules import Rpg, RpgRules
from game.modes.rpg.view.screens.battle_screen import BattleScreen
from game.modes.rpg.view.screens.map_screen import MapScreen
from game.modes.rpg.view.screens.match_screen import MatchScreen
from game.modes.rpg.view.screens.story_screen import StoryScreen
from game.modes.rpg.view.screens.title_screen import TitleScreen

SPEEDS = (1, 2, 4)


class Navigator:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.speed = SPEEDS[0]

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    @staticmethod
    def screen_for(adventure: Adventure) -> type[MatchScreen]:
        state = adventure.state
        if state.fight:
            return BattleScreen
        in_scene = state.talks and adventure.tables.dialogues[state.talks[0].dialogue].scene
        return StoryScreen if in_scene or adventure.phase == "over" else MapScreen

    def show_match(self, match: Match[Rpg]) -> None:
        self._window.show_view(self.screen_for(match.game.adventure)(self._window, match, self))

    def show_title(self) -> None:
        try:
            self._window.show_view(TitleScreen(self._window, Library.load(self._window.mods), self))
        except DataError as error:
            self._window.go_home()
            self._window.report(error)

    def play(self, library: Library, encounter: str | None) -> None:
        try:
            scenario = library.battle(encounter) if encounter else library.campaign()
        except DataError as error:
            self._window.report(error)
            return
        report(library.warnings)
        self.show_match(Match.start(RpgRules(scenario), self._window.next_seed()))


def start(window: Window) -> None:
    Navigator(window).show_title()


def resume(window: Window, match: Match[Any]) -> None:
    Navigator(window).show_match(match)
