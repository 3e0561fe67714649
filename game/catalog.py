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
        """The game's `view` package, which keeps the contract `game.ui.launcher.Screens`."""
        return import_module(f"{self.package}.view")


GAMES = {entry.id: entry for entry in [Entry("defense", "game.modes.defense")]}
