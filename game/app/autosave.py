"""Saves the match on screen as it goes, and stores it as a replay when it ends."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.engine.mode.entry import GameEntry
from game.engine.problems import DataError, Problem
from game.engine.sim.match import Match
from game.engine.storage.crash import write_crash
from game.engine.storage.records import Records
from game.engine.storage.replay import Replay
from game.engine.storage.save_store import Claim, SavedGame, SaveStore
from game.engine.storage.saves import Save


@dataclass
class _Watched:
    match: Match[Any]
    claim: Claim | None
    """None for a match that is never saved, such as a lesson."""
    saved: object
    """The end of the history when it was last saved."""
    point: object = None
    has_slot: bool = False
    """Whether it is settled that no other save has to make way for it."""
    awaits_answer: bool = False
    """It isn't saved while the player is being asked whether they want it at all."""
    on_screen: bool = True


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
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._last_write: Future[bool] | None = None
        self._watched: _Watched | None = None

    # Saved games

    def _store(self, game_id: str) -> SaveStore:
        return SaveStore(game_id, self._slots_of, self._problems)

    def _slots_of(self, save: Save, path: Path) -> Sequence[str]:
        mode = self._games[save.game].mode
        return mode.summary.save_slots(save.open(path, mode.reopen).rules) or ["game"]

    def has_save(self, game_id: str, slot: str | None = None) -> bool:
        if slot:
            return any(saved.slot == slot for saved in self.saves(game_id))
        return self._store(game_id).has_saves()

    def saves(self, game_id: str) -> list[SavedGame]:
        self._wait()
        return self._store(game_id).saves()

    def refile(self, game_id: str, slots: Sequence[str]) -> None:
        self.flush()
        self._store(game_id).refile(slots)

    def peek(self, game_id: str, saved: SavedGame) -> Match[Any] | None:
        """A saved match to look at. None if it can't be read."""
        with suppress(DataError):
            if loaded := self._store(game_id).load(saved):
                return loaded[0].open(saved.path, self._games[game_id].mode.reopen)
        return None

    def load(self, game_id: str, saved: SavedGame) -> Match[Any] | None:
        """A saved match to go on with, which is then saved to the same file."""
        self.flush()
        if not (loaded := self._store(game_id).load(saved)):
            return None
        save, claim = loaded
        match = save.open(saved.path, self._games[game_id].mode.reopen)
        match.slot = saved.slot
        self._watched = _Watched(match, claim, _end_of(match), has_slot=True)
        return match

    def give_up(self, game_id: str, saved: SavedGame) -> None:
        match = self.peek(game_id, saved)
        self._store(game_id).give_up(saved)
        if match and not saved.path.exists():
            self._rate(match)

    def _rate(self, match: Match[Any]) -> None:
        game_id = match.rules.game_id
        if game := self._games[game_id].mode.summary.rated_game(match):
            self._records.rate(game_id, game)

    # The match on screen

    def follow(self, match: Match[Any] | None, point: object = None) -> None:
        """Call it in every frame. The match is saved when `point` changes, and when it is left."""
        if self._last_write and self._last_write.done():
            self._wait()
        watched = self._watched
        if watched and watched.on_screen and watched.match is not match:
            self.flush()
            watched.on_screen = False
        if match is None:
            return
        if watched is None or watched.match is not match:
            watched = self._watched = _Watched(match, self._claim(match), _end_of(match))
        watched.on_screen = True
        if (point, match.game.over) != watched.point:
            watched.point = point, match.game.over
            self._save(watched)

    def _claim(self, match: Match[Any]) -> Claim | None:
        game_id = match.rules.game_id
        if not (slots := self._games[game_id].mode.summary.save_slots(match.rules)):
            return None
        self.saves(game_id)  # the slots are known once every save has moved in
        return Claim(match.slot or self._store(game_id).free_slot(slots))

    def rival(self) -> tuple[SavedGame, Match[Any]] | None:
        """The save in the slot of the new match on screen, until that is settled."""
        watched = self._watched
        if not (watched and watched.on_screen and watched.claim):
            return None
        if watched.has_slot or watched.match.game.over:
            return None
        game_id, claim = watched.match.rules.game_id, watched.claim
        own = self._own_save()
        for saved in self.saves(game_id):
            is_other = saved.slot == claim.slot and saved != own
            if is_other and (match := self.peek(game_id, saved)):
                watched.awaits_answer = True
                return saved, match
        self._settle(watched)
        return None

    def replace(self, rival: SavedGame) -> None:
        if watched := self._watched:
            self.give_up(watched.match.rules.game_id, rival)
            self._settle(watched)

    def move_to(self, slot: str) -> None:
        """Gives the new match on screen an empty slot."""
        if watched := self._watched:
            watched.match.slot, watched.claim = slot, Claim(slot)
            self._settle(watched)

    def _settle(self, watched: _Watched) -> None:
        watched.has_slot, watched.awaits_answer = True, False
        if watched.match.history:  # it was pasted, loaded or taken over
            watched.saved = None
            self._save(watched)

    def give_up_current(self) -> None:
        self.flush()
        if self._watched and (saved := self._own_save()):
            self.give_up(self._watched.match.rules.game_id, saved)

    def _own_save(self) -> SavedGame | None:
        watched = self._watched
        self._wait()  # the writer sets the claim's file
        if not (watched and watched.claim and (file := watched.claim.own_file)):
            return None
        saves = self.saves(watched.match.rules.game_id)
        return next((saved for saved in saves if saved.path == file.path), None)

    def flush(self) -> None:
        """Saves what is unsaved, and waits until it is on the disk."""
        self._wait()
        if self._watched and self._watched.on_screen:
            self._save(self._watched)
        self._wait()

    def _wait(self) -> None:
        write, self._last_write = self._last_write, None
        if write and (write.exception() or not write.result()):
            if self._watched:
                self._watched.saved = None  # so that leaving the game tries once more
            write.result()  # raises what the writer met

    def save_crash(self, error: BaseException) -> Path:
        """Writes a crash report. The game may be mid-command, so it is replayed first."""
        save, watched = None, self._watched
        with suppress(Exception):  # whatever else is broken, the log must be written
            self._wait()
        if watched and (watched.on_screen or watched.saved is None):
            with suppress(Exception):
                watched.match = self._replayed(watched.match)
                save = Save.of(watched.match)
                self._save(watched)
                self._wait()
            watched.on_screen = False  # a game that is half way through a command is never saved
        return write_crash(error, save)

    def _replayed(self, match: Match[Any]) -> Match[Any]:
        reopen = self._games[match.rules.game_id].mode.reopen
        save = Save.of(replace(match, game=match.rules.new(match.seed)))  # its own may be broken
        save.history.append("")  # so that this snapshot stands past the end
        replayed = Replay(save, Path(), reopen).match_at(len(match.history))
        replayed.counts, replayed.assisted = match.counts, match.assisted
        return replayed

    def _save(self, watched: _Watched) -> None:
        match = watched.match
        if watched.claim is None or watched.awaits_answer or watched.saved == _end_of(match):
            return
        game_id, finished = match.rules.game_id, match.game.over
        if finished and match.counts:
            if name := self._games[game_id].mode.summary.record_name(match):
                self._records.count(game_id, name)
            self._rate(match)
            match.counts = False  # or an undo would let it be won twice
        watched.saved = _end_of(match)
        store = self._store(game_id)
        write = store.finish if finished else store.autosave
        self._last_write = self._writer.submit(write, Save.of(match), watched.claim)
