"""The only list of the games. They are imported on demand, so that start-up pays for none."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from game.core.mode import Mode


@dataclass(frozen=True)
class Entry:
    id: str
    package: str

    @property
    def mode(self) -> Mode:
        mode: Mode = import_module(f"{self.package}.mode").MODE
        return mode

    @property
    def screens(self) -> Any:
        """The game's `view` package, which keeps the contract `game.ui.listing.Screens`."""
        return import_module(f"{self.package}.view")


_ENTRIES = [
    Entry("defense", "game.modes.defense"),
    Entry("rpg", "game.modes.rpg"),
    Entry("othello", "game.modes.othello"),
    Entry("2048", "game.modes.twenty48"),
    Entry("blackwhite", "game.modes.blackwhite"),
]
GAMES = {entry.id: entry for entry in _ENTRIES}
