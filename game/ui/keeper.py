"""Saves the match on screen as it goes, and files it as a replay when it ends."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.crash import write_crash
from game.core.match import Match
from game.core.recording import Recording
from game.core.saves import Save
from game.core.shelf import Shelf

if TYPE_CHECKING:
    from game.ui.screen import Screen
    from game.ui.window import Window


@dataclass
class _Watched:
    match: Match[Any]
    finished: bool
    saved: object
    """The end of the history when it was last saved."""
    point: object = None
    tallied: bool = False
    token: object = field(default_factory=object)


def _end_of(match: Match[Any]) -> object:
    return len(match.history), match.history[-1:]


class Keeper:
    """Files are written by another thread, so that a slow disk never holds a frame up."""

    def __init__(self, window: "Window") -> None:
        self._window = window
        self._shelves: dict[str, Shelf] = {}
        self._writer = ThreadPoolExecutor(1, "keeper")
        self._last_write: Future[None] | None = None
        self._watched: _Watched | None = None

    def shelf(self, game_id: str) -> Shelf:
        if game_id not in self._shelves:
            self._shelves[game_id] = Shelf(game_id, self._window.problems)
        return self._shelves[game_id]

    def take(self, game_id: str) -> Match[Any] | None:
        """The match to continue."""
        self.leave()
        shelf, token = self.shelf(game_id), object()
        if not (save := shelf.take(token)):
            return None
        match = save.open(shelf.file.path, self._window.games[game_id].mode.reopen)
        self._watched = _Watched(match, self._is_finished(match), _end_of(match), token=token)
        return match

    def follow(self, screen: "Screen | None") -> None:
        """Call when a screen is shown, and in every frame."""
        match = screen.match if screen and not self._window.replay else None
        if self._watched and self._watched.match is not match:
            self.leave()
        if screen is None or match is None:
            return
        watched = self._watched
        if watched is None:
            watched = self._watched = _Watched(match, self._is_finished(match), _end_of(match))
        point = screen.save_point(), self._is_finished(match)
        if point != watched.point:
            watched.point = point
            self._save(watched)

    def leave(self) -> None:
        """Saves what is unsaved, and waits until it is on the disk."""
        if watched := self._watched:
            self._watched = None
            self._save(watched)
        if self._last_write:
            self._last_write.result()

    def rescue(self, error: BaseException) -> Path:
        """After a crash. The game may be half way through a command, so it is played again."""
        save = None
        if watched := self._watched:
            with suppress(Exception):  # whatever else is broken, the log must be written
                watched.match = self._played_again(watched.match)
                save = Save.of(watched.match)
                self.leave()
        return write_crash(error, save)

    def _played_again(self, match: Match[Any]) -> Match[Any]:
        reopen = self._window.games[match.rules.game_id].mode.reopen
        save = Save.of(match)
        save.history.append("")  # so that the suspect snapshot stands past the end
        return Recording(save, Path(), reopen).match_at(len(match.history))

    def _is_finished(self, match: Match[Any]) -> bool:
        return self._window.games[match.rules.game_id].mode.is_finished(match)

    def _save(self, watched: _Watched) -> None:
        match = watched.match
        if watched.saved == _end_of(match):
            return
        watched.saved, watched.finished = _end_of(match), self._is_finished(match)
        game_id = match.rules.game_id
        shelf = self.shelf(game_id)
        if watched.finished and not watched.tallied:
            watched.tallied = True
            if name := self._window.games[game_id].mode.tally(match):
                self._window.progress.count(game_id, name)
        self._write(shelf.finish if watched.finished else shelf.keep, Save.of(match), watched.token)

    def _write(self, write: Callable[[Save, object], None], save: Save, token: object) -> None:
        self._last_write = self._writer.submit(write, save, token)
