"""A game's unfinished matches, each in a file of its own: saves/GAME/SLOT.ID.json.

A match writes no file but its own, so starting or playing one can never destroy another.
A save goes only when its match ends or the player gives it up, and it then becomes a replay.
"""

import re
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.paths import user_folder
from game.engine.problems import DataError, Problem
from game.engine.storage.replay_store import store_replay
from game.engine.storage.safe_file import SafeFile
from game.engine.storage.saves import Save, read_save

_COPY = re.compile(r"(?P<name>(?P<slot>[^.]+)\.[^.]+)(\.next|\.previous)?\.json")


class SavedGame(NamedTuple):
    path: Path
    slot: str
    when: datetime


@dataclass
class Claim:
    """A running match's hold on its file."""

    slot: str
    file: SafeFile[Save] | None = None
    signature: object = None
    """The file as this match left it. If it differs, another window has taken the file over."""
    replay: Path | None = None
    """Where the match went when it ended. An undo may yet lead to another end."""

    @property
    def own_file(self) -> SafeFile[Save] | None:
        return self.file if self.file and self.file.signature() == self.signature else None


class SaveStore:
    def __init__(
        self, game_id: str, slots_of: Callable[[Save, Path], Sequence[str]], problems: list[Problem]
    ) -> None:
        self._slots_of = slots_of
        self._problems = problems
        self._read = partial(read_save, game_id=game_id)
        self._folder = user_folder() / "saves" / game_id
        self._loose_paths = [
            self._folder.with_name(f"{game_id}{end}.json") for end in ("", "-aside")
        ]
        """Where madang-save 1 kept a game's two saves."""

    def _file(self, path: Path) -> SafeFile[Save]:
        return SafeFile(path, self._read, self._problems)

    def has_saves(self) -> bool:
        """It reads no file, so that the launcher opens at once."""
        return bool(self._list()) or any(self._file(path).exists() for path in self._loose_paths)

    def saves(self) -> list[SavedGame]:
        """Newest first."""
        for path in self._loose_paths:
            self._move_in(self._file(path))
        return self._list()

    def _list(self) -> list[SavedGame]:
        found = []
        for copy in self._folder.glob("*.json"):
            if parts := _COPY.fullmatch(copy.name):
                with suppress(OSError):  # another window may be renaming it
                    when = datetime.fromtimestamp(copy.stat().st_mtime)
                    path = copy.with_name(f"{parts['name']}.json")
                    found.append(SavedGame(path, parts["slot"], when))
        newest = {saved.path: saved for saved in sorted(found, key=lambda saved: saved.when)}
        return sorted(newest.values(), key=lambda saved: saved.when, reverse=True)

    def free_slot(self, slots: Sequence[str]) -> str:
        """The first of these that is empty, or else the first."""
        taken = {saved.slot for saved in self._list()}
        return next((slot for slot in slots if slot not in taken), slots[0])

    def _move_in(self, loose: SafeFile[Save]) -> None:
        if not loose.exists():
            return
        with loose.locked():
            try:
                if save := loose.load():
                    slot = self.free_slot(self._slots_of(save, loose.path))
                    loose.move(self._new_path(slot))
            except DataError as error:
                self._problems.extend(error.problems)

    def refile(self, slots: Sequence[str]) -> None:
        """Moves each save in these slots that belongs in others."""
        for saved in (saved for saved in self.saves() if saved.slot in slots):
            file = self._file(saved.path)
            with file.locked(), suppress(DataError):  # opening it will say what is wrong
                save = file.load()
                if save and saved.slot not in (own := self._slots_of(save, saved.path)):
                    file.move(self._new_path(self.free_slot(own)))

    def _new_path(self, slot: str) -> Path:
        return self._folder / f"{slot}.{secrets.token_hex(4)}.json"

    def load(self, saved: SavedGame) -> tuple[Save, Claim] | None:
        """None if it is gone, or damaged, which is then among the problems."""
        file = self._file(saved.path)
        with file.locked():
            file.delete_stale_temporaries()
            save = file.load()
            return (save, Claim(saved.slot, file, file.signature())) if save else None

    def autosave(self, save: Save, claim: Claim) -> bool:
        """Whether it worked. If not, the cause is among the problems."""
        fresh = self._file(self._new_path(claim.slot))
        with fresh.locked():
            claim.file = file = claim.own_file or fresh
            stored = file.store(save)
            claim.signature = file.signature()
        return stored

    def finish(self, save: Save, claim: Claim) -> bool:
        """Turns the match into a finished replay."""
        earlier_end = claim.replay
        with self._file(self._new_path(claim.slot)).locked():
            claim.replay = self._retire(save, claim.slot, claim.own_file, finished=True)
            if claim.replay and earlier_end:
                with suppress(OSError):
                    earlier_end.unlink()
        return claim.replay is not None

    def give_up(self, saved: SavedGame) -> None:
        """Turns a save into an unfinished replay. Only the player's yes may lead here."""
        file = self._file(saved.path)
        with file.locked():
            if save := file.load():
                self._retire(save, saved.slot, file, finished=False)

    def _retire(
        self, save: Save, slot: str, file: SafeFile[Save] | None, finished: bool
    ) -> Path | None:
        try:
            replay = store_replay(save, slot, finished)
        except DataError as error:
            self._problems.extend(error.problems)
            return None
        if file:
            file.discard()
        return replay
