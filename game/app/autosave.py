"""Saves the match on screen as it goes, and stores it as a replay when it ends."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.gui import MatchScreen
from game.engine.mode.entry import GameEntry
from game.engine.problems import Problem
from game.engine.sim.match import Match
from game.engine.storage.crash import write_crash
from game.engine.storage.records import Records
from game.engine.storage.replay import Replay
from game.engine.storage.save_store import SaveStore
from game.engine.storage.saves import Save


@dataclass
class _Watched:
    match: Match[Any]
    saved: object
    """The end of the history when it was last saved."""
    point: object = None
    token: object = field(default_factory=object)


def _end_of(match: Match[Any]) -> object:
    return len(match.history), match.history[-1:], match.assisted, match.counts


class Autosaver:
    """Files are written by another thread, so that a slow disk never holds a frame up."""

    def __init__(
        self, games: Mapping[str, GameEntry], records: Records, problems: list[Problem]
    ) -> None:
        self._games = games
        self._records = records
        self._problems = problems
        self._stores: dict[tuple[str, bool], SaveStore] = {}
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._last_write: Future[None] | None = None
        self._watched: _Watched | None = None

    def store(self, game_id: str, aside: bool = False) -> SaveStore:
        if (game_id, aside) not in self._stores:
            self._stores[game_id, aside] = SaveStore(game_id, self._problems, aside)
        return self._stores[game_id, aside]

    def has_save(self, game_id: str, aside_too: bool = True) -> bool:
        return any(self.store(game_id, aside).file.exists() for aside in {False, aside_too})

    def load(self, game_id: str) -> Match[Any] | None:
        """The match to continue: from the main slot, or else from the side slot."""
        self.flush()
        store, token = self.store(game_id, not self.store(game_id).file.exists()), object()
        if not (save := store.load(token)):
            return None
        match = save.open(store.file.path, self._games[game_id].mode.reopen)
        self._watched = _Watched(match, _end_of(match), token=token)
        return match

    def follow(self, screen: object) -> None:
        """Call it when a screen is shown, and in every frame; in a replay, with None."""
        match = screen.match if isinstance(screen, MatchScreen) else None
        if self._watched and self._watched.match is not match:
            self.flush()
        if not isinstance(screen, MatchScreen):
            return
        match = screen.match
        watched = self._watched
        if watched is None:
            watched = self._watched = _Watched(match, _end_of(match))
        point = screen.save_point(), match.game.over
        if point != watched.point:
            watched.point = point
            self._save(watched)

    def flush(self) -> None:
        """Saves what is unsaved, and waits until it is on the disk."""
        if watched := self._watched:
            self._watched = None
            self._save(watched)
        if self._last_write:
            self._last_write.result()

    def save_crash(self, error: BaseException) -> Path:
        """Writes a crash report. The game may be mid-command, so it is replayed first."""
        save = None
        if watched := self._watched:
            with suppress(Exception):  # whatever else is broken, the log must be written
                watched.match = self._replayed(watched.match)
                save = Save.of(watched.match)
                self.flush()
        return write_crash(error, save)

    def _replayed(self, match: Match[Any]) -> Match[Any]:
        reopen = self._games[match.rules.game_id].mode.reopen
        save = Save.of(match)
        save.history.append("")  # so that the suspect snapshot stands past the end
        return Replay(save, Path(), reopen).match_at(len(match.history))

    def _save(self, watched: _Watched) -> None:
        match = watched.match
        if watched.saved == _end_of(match):
            return
        game_id = match.rules.game_id
        mode, finished = self._games[game_id].mode, match.game.over
        if not (slot := mode.summary.save_slot(match.rules)):
            return
        if finished and match.counts:
            match.counts = False  # or an undo would let it be won twice
            if name := mode.summary.record_name(match):
                self._records.count(game_id, name)
        watched.saved = _end_of(match)
        store = self.store(game_id, slot == "aside")
        write = store.finish if finished else store.autosave
        self._last_write = self._writer.submit(write, Save.of(match), watched.token)
