"""A game's entry in the catalog: all that is known of it before it is imported."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.mode.options import Options
from game.engine.problems import DataError
from game.engine.sim.game import Rules
from game.engine.storage.share_codes import SPELLED_OUT, CodeWords
from game.engine.text import Message

if TYPE_CHECKING:
    from game.engine.mode.mode import Mode


@dataclass(frozen=True)
class GameEntry:
    id: str
    package: str
    """Its `mode` and `view` are imported on demand, so that start-up pays for no game."""
    headline: Callable[[Mapping[str, int]], Message | None]
    """Given the player's records, the line that its card in the launcher shows."""
    options: type[Options] = Options
    code_words: CodeWords = SPELLED_OUT
    shortcut: str | None = None
    """A text's key. Its card gets a button so named, which calls its view's `take_shortcut`."""
    shortcut_table: str = ""
    """The button is left out if a mod empties this table."""
    sideline: Callable[[Mapping[str, int]], Message | None] | None = None
    """A second line for its card, which stands in for a missing headline."""

    @property
    def mode(self) -> Mode[Rules[Any]]:
        mode: Mode[Rules[Any]] = import_module(f"{self.package}.mode").MODE
        return mode

    @property
    def view(self) -> Any:
        """It implements `gui.host.GameView`."""
        return import_module(f"{self.package}.view")


def owner_of_save(file: Path, game_id: str, games: Mapping[str, GameEntry]) -> GameEntry:
    if game_id not in games:
        raise DataError.at(file, f"this Madang has no game '{game_id}'; update Madang")
    return games[game_id]


def owner_of_map(map_file: Path, games: Iterable[GameEntry]) -> GameEntry:
    """The game whose classes the map uses most. That game reports why a map can't be read."""
    from game.engine.tiled.reader import read_map

    try:
        kinds = [shape.kind for shape in read_map(map_file).shapes]
    except DataError:
        kinds = []
    candidates = (entry for entry in games if entry.mode.map_classes)
    return max(candidates, key=lambda entry: sum(kind in entry.mode.map_classes for kind in kinds))
