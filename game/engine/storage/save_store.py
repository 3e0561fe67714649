"""Stores a game's autosave, and the replays of its earlier matches."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.files import write_text
from game.engine.paths import user_folder
from game.engine.problems import DataError, Problem
from game.engine.storage.safe_file import SafeFile
from game.engine.storage.saves import Save, read_save

REPLAYS_KEPT = 20
"""Each game keeps this many finished replays, and as many abandoned ones."""

_TIMESTAMP = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True)
class ReplayFile:
    game_id: str
    path: Path
    when: datetime
    finished: bool


class SaveStore:
    """The caller identifies each match by a `token`, so that no match overwrites another."""

    def __init__(self, game_id: str, problems: list[Problem], aside: bool = False) -> None:
        self._game_id = game_id
        self._problems = problems
        self._replays = user_folder() / "replays" / game_id
        name = f"{game_id}-aside" if aside else game_id
        read = partial(read_save, game_id=game_id)
        self.file = SafeFile(user_folder() / "saves" / f"{name}.json", read, problems)
        self._owner: tuple[object, object] | None = None  # a token, and the file's signature
        self._last_finished: tuple[object, Path] | None = None

    def load(self, token: object) -> Save | None:
        """Loads the autosave, and ties it to this token."""
        with self.file.locked():
            self.file.delete_stale_temporaries()
            save = self.file.load()
            self._owner = token, self.file.signature()
        return save

    def autosave(self, save: Save, token: object) -> None:
        """Writes the autosave. Another match's autosave moves to the replays first."""
        with self.file.locked():
            if not self._is_owner(token) and (other := self.file.load()):
                if not self._archive(other, "unfinished"):
                    return
                self.file.discard()
            self.file.store(save)
            self._owner = token, self.file.signature()

    def finish(self, save: Save, token: object) -> None:
        with self.file.locked():
            if not (path := self._archive(save, "finished")):
                return
            if self._last_finished and self._last_finished[0] is token:  # it ended, and was undone
                self._last_finished[1].unlink(missing_ok=True)
            self._last_finished = token, path
            if self._is_owner(token):
                self.file.discard()

    def _is_owner(self, token: object) -> bool:
        return self._owner == (token, self.file.signature())

    def replays(self) -> list[ReplayFile]:
        """Newest first. Files that the player put there or renamed are left alone."""
        found = []
        for path in self._replays.glob("*.json"):
            with suppress(ValueError):
                stamp, _, state = path.stem.split("_")
                when = datetime.strptime(stamp, _TIMESTAMP)
                found.append(ReplayFile(self._game_id, path, when, state == "finished"))
        return sorted(found, key=lambda replay: replay.when, reverse=True)

    def _archive(self, save: Save, state: str) -> Path | None:
        path = self._replays / f"{datetime.now():{_TIMESTAMP}}_{secrets.token_hex(2)}_{state}.json"
        try:
            write_text(path, save.text())
        except DataError as error:
            self._problems.extend(error.problems)
            return None
        alike = [each for each in self.replays() if each.finished == (state == "finished")]
        # Never the new one, whatever the clock has done.
        for old in [each for each in alike if each.path != path][REPLAYS_KEPT - 1 :]:
            with suppress(OSError):
                old.path.unlink()
        return path
