"""Starts matches, and goes back to saved ones. It implements `gui.host.Matches`."""

from collections.abc import Callable
from typing import Any

from game.app.autosave import Autosaver
from game.app.hot_reload import HotReloader
from game.engine.gui import Host
from game.engine.gui.host import GameView
from game.engine.sim.match import Match
from game.engine.system import fresh_seed


class MatchStarter:
    def __init__(
        self, host: Host, autosaver: Autosaver, reloader: HotReloader, rebuild: Callable[[], None]
    ) -> None:
        self.first_seed: int | None = None
        """The seed from the command line, which only the first match uses."""
        self.newest, self.has_save = reloader.newest, autosaver.has_save
        self._host = host
        self._autosaver = autosaver
        self._rebuild = rebuild

    def next_seed(self) -> int:
        seed, self.first_seed = self.first_seed, None
        return fresh_seed() if seed is None else seed

    def rematch(self, match: Match[Any], seed: int | None = None) -> Match[Any]:
        return Match.start(self.newest(match.rules), self.next_seed() if seed is None else seed)

    def resume(self, match: Match[Any]) -> None:
        view: GameView = self._host.games[match.rules.game_id].view
        view.resume(self._host, match)

    def continue_game(self, game_id: str) -> None:
        with self._host.notifier.reporting():
            if match := self._autosaver.load(game_id):
                self.resume(match)
            else:
                self._rebuild()  # its files were damaged, so the screen must stop offering it
