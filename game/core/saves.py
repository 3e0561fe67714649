"""A match in a file, with the data that it was played with."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from game.core.game import Json, Rules
from game.core.match import Match
from game.core.problems import DataError
from game.core.stored import damaged, read_stored, write_stored

FORMAT = "madang-save"
VERSION = 1


class Save(BaseModel):
    game: str
    rules_version: int
    seed: int
    setup: Json
    history: list[str]
    snapshot: Json
    checksum: str = ""

    def content_checksum(self) -> str:
        # Of the content and not the bytes, so that line endings and indentation may change.
        content = json.dumps(self.model_dump(exclude={"checksum"}))
        return hashlib.sha256(content.encode()).hexdigest()


def save_match(match: Match[Any], path: Path) -> None:
    save = Save(
        game=match.rules.game_id,
        rules_version=match.rules.version,
        seed=match.seed,
        setup=match.rules.setup(),
        history=match.history,
        snapshot=match.game.snapshot(),
    )
    save.checksum = save.content_checksum()
    write_stored(path, FORMAT, VERSION, save)


def load_match(path: Path, game_id: str, reopen: Callable[[Json], Rules[Any]]) -> Match[Any]:
    save = read_stored(path, FORMAT, VERSION, Save)
    if save.checksum != save.content_checksum():
        raise DataError.at(path, "the save was changed after it was written; use an earlier copy")
    if save.game != game_id:
        raise DataError.at(path, f"this is a save of '{save.game}'; open it with that game")
    try:
        rules = reopen(save.setup)
        return Match(rules, save.seed, rules.restore(save.snapshot), save.history)
    except ValidationError as error:
        raise damaged(path, error) from None
