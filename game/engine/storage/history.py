"""The games that a player has finished. An older Madang would drop them from records.json."""

from msgspec import field

from game.engine.paths import user_folder
from game.engine.problems import Problem
from game.engine.sim.game import Json
from game.engine.storage.envelope import Stored
from game.engine.storage.safe_file import SafeFile

KEPT = 200
"""For each game."""


class _StoredHistory(Stored):
    FORMAT = "madang-history"

    games: dict[str, dict[str, Json]] = field(default_factory=dict)
    """By game and by key, the oldest first."""


class History:
    """Its file is read only when it is asked, so that start-up doesn't pay for it."""

    def __init__(self, problems: list[Problem]) -> None:
        self._file = SafeFile(user_folder() / "history.json", _StoredHistory.read, problems)

    def of(self, game_id: str) -> list[Json]:
        """The newest first."""
        return list((self._file.load() or _StoredHistory()).games.get(game_id, {}).values())[::-1]

    def entry(self, game_id: str, key: str) -> Json | None:
        return (self._file.load() or _StoredHistory()).games.get(game_id, {}).get(key)

    def add(self, game_id: str, key: str, entry: Json) -> bool:
        """Whether the key is new. If it isn't, nothing changes."""
        with self._file.locked():
            stored = self._file.load() or _StoredHistory()
            entries = stored.games.get(game_id, {})
            if key in entries:
                return False
            stored.games[game_id] = dict([*entries.items(), (key, entry)][-KEPT:])
            self._file.store(stored)
            return True
