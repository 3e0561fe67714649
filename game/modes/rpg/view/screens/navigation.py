"""Navigation between the RPG's screens. The state of a match decides which one shows it."""

from collections.abc import Iterator
from typing import Any

from game.engine.gui import Host
from game.engine.problems import DataError, report
from game.engine.sim.match import Match
from game.modes.rpg.content.library import Library
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.rules import Rpg, RpgRules
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen
from game.modes.rpg.view.screens.battle_screen import BattleScreen
from game.modes.rpg.view.screens.map_screen import MapScreen
from game.modes.rpg.view.screens.story_screen import StoryScreen
from game.modes.rpg.view.screens.title_screen import TitleScreen


class Navigator:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.speed = 1

    @staticmethod
    def screen_for(adventure: Adventure) -> type[AdventureScreen]:
        state = adventure.state
        if state.fight:
            return BattleScreen
        in_scene = state.talks and adventure.tables.dialogues[state.talks[0].dialogue].scene
        return StoryScreen if in_scene or adventure.phase == "over" else MapScreen

    def show_match(self, match: Match[Rpg]) -> None:
        self._host.show_view(self.screen_for(match.game.adventure)(self._host, match, self))

    def show_title(self) -> None:
        try:
            library = self._host.shelf.get(Library.load)
            self._host.show_view(TitleScreen(self._host, library, self._play))
        except DataError as error:
            self._host.go_home()
            self._host.notifier.report(error)

    def _play(self, library: Library, encounter: str | None, slot: str | None) -> None:
        with self._host.notifier.reporting():
            scenario = library.battle(encounter) if encounter else library.campaign()
            report(library.warnings)
            match = Match.start(RpgRules(scenario), self._host.matches.next_seed())
            match.slot = slot
            self.show_match(match)


def prepare(host: Host) -> Iterator[object]:
    yield host.shelf.get(Library.load)


def start(host: Host) -> None:
    Navigator(host).show_title()


def resume(host: Host, match: Match[Any]) -> None:
    Navigator(host).show_match(match)
