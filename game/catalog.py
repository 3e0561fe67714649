"""The only list of the games. They are imported on demand, so that start-up pays for none."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from game.engine.mode import headlines
from game.engine.mode.mode import Mode


@dataclass(frozen=True)
class Entry:
    id: str
    package: str
    headline: headlines.Headline

    @property
    def mode(self) -> Mode:
        mode: Mode = import_module(f"{self.package}.mode").MODE
        return mode

    @property
    def screens(self) -> Any:
        """The game's `view` package, which keeps the contract `game.engine.gui.listing.Screens`."""
        return import_module(f"{self.package}.view")


_ENTRIES = [
    Entry("defense", "game.modes.defense", headlines.stars),
    Entry("rpg", "game.modes.rpg", headlines.story),
    Entry("othello", "game.modes.othello", headlines.hardest_beaten),
    Entry("2048", "game.modes.twenty48", headlines.best_score),
    Entry("blackwhite", "game.modes.blackwhite", headlines.hardest_beaten),
]
GAMES = {entry.id: entry for entry in _ENTRIES}
