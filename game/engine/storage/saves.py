"""A match in a file, with the data that it was played with. A replay is the same file."""

import hashlib
import json
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Self

from msgspec import field

from game.engine.files import read_bytes, write_text, writing
from game.engine.outputs import OutputKind, require_replaceable
from game.engine.paths import user_folder
from game.engine.problems import DataError
from game.engine.sim.game import Json, Rules
from game.engine.sim.match import Checkpoint, Match, setup_after
from game.engine.storage.envelope import Stored, damaged

Reopen = Callable[[Json], Rules[Any]]


class Save(Stored, dict=True):
    FORMAT = "madang-save"
    VERSION = 2

    game: str
    rules_version: int
    """The oldest version that any of the history was played with."""
    seed: int
    setup: Json | None
    """None if the data was reloaded, since `first_setup` and the history then give it."""
    history: list[str]
    snapshot: Json
    checkpoints: list[Checkpoint] = field(default_factory=list)
    first_setup: Json | None = None
    """What the game began with, if its data was reloaded since."""
    counts: bool = True
    assisted: bool = False
    checksum: str = ""

    def __post_init__(self) -> None:
        self._left_out: Collection[str] = ()
        """The fields that its file is too old to have. The checksum doesn't cover them."""

    @classmethod
    def from_content(cls, content: dict[str, Any]) -> Self:
        save = super().from_content(content)
        save._left_out = set(cls.__struct_fields__) - content.keys()
        return save

    @classmethod
    def of(cls, match: Match[Any]) -> "Save":
        """The save shares nothing that the match will change, so another thread may write it."""
        return cls(
            game=match.rules.game_id,
            rules_version=match.first_version or match.rules.version,
            seed=match.seed,
            setup=None if match.first_setup else match.rules.setup(),
            history=list(match.history),
            snapshot=match.game.snapshot(),
            checkpoints=list(match.checkpoints),
            first_setup=match.first_setup,
            counts=match.counts,
            assisted=match.assisted,
        )

    def setup_at(self, commands: int) -> Json:
        return setup_after(self.first_setup or self.setup or {}, self.history[:commands])

    def content_checksum(self) -> str:
        # It covers the content and not the bytes, so that line endings and indentation may change.
        left_out = {"checksum", *self._left_out}
        content = {name: value for name, value in self.content().items() if name not in left_out}
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()

    def text(self) -> str:
        self._left_out = ()  # all are written, so all are summed
        self.checksum = self.content_checksum()
        return super().text()

    def require_intact(self, path: Path) -> None:
        if self.checksum != self.content_checksum():
            message = "the save was changed after it was written; use an earlier copy"
            raise DataError.at(path, message)

    def open(self, path: Path, reopen: Reopen) -> Match[Any]:
        from pydantic import ValidationError  # the rules check their own part

        try:
            rules = reopen(self.setup_at(len(self.history)))
            game = rules.restore(self.snapshot)
        except ValidationError as error:
            raise damaged(path, error) from None
        history, checkpoints = list(self.history), list(self.checkpoints)
        return Match(
            rules,
            self.seed,
            game,
            history,
            checkpoints,
            self.first_setup,
            self.rules_version,
            self.counts,
            self.assisted,
        )


def is_save(path: Path) -> bool:
    """Even a damaged one, so that it is reported as such."""
    start = read_bytes(path)[:200].replace(b"\0", b"")
    return path.suffix.lower() == ".json" or bool(re.match(rb'[^ -~]*\s*\{\s*"', start))


def read_save(path: Path, game_id: str | None = None, checked: bool = True) -> Save:
    save = Save.read(path)
    if checked:
        save.require_intact(path)
    if game_id not in (None, save.game):
        raise DataError.at(path, f"this is a save of '{save.game}'; open it with that game")
    return save


def save_match(match: Match[Any], path: Path) -> None:
    """For a file that the player names."""
    with writing(path):
        folder = path.resolve().parent.parent if path.is_file() else None
    if folder == (user_folder() / "saves").resolve():
        message = "this is a game that waits under Continue, so it is kept; choose another name"
        raise DataError.at(path, message)
    mark = rf'(?s)\A\s*\{{.*"format"\s*:\s*"{Save.FORMAT}"'
    require_replaceable(path, OutputKind("a save", mark))
    write_text(path, Save.of(match).text())


def load_match(path: Path, game_id: str, reopen: Reopen) -> Match[Any]:
    return read_save(path, game_id).open(path, reopen)
