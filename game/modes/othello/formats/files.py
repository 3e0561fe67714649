"""Game files on the disk."""

import re
from contextlib import suppress
from pathlib import Path

from game.engine.files import read_bytes, read_text, write_text
from game.engine.outputs import OutputKind, require_replaceable
from game.engine.problems import DataError
from game.engine.sim.game import RefusedError
from game.modes.othello.formats.collection import Collection
from game.modes.othello.formats.transcript import TranscriptError
from game.modes.othello.formats.wthor import EVENTS_FILE, PLAYERS_FILE, split_wthor

SUFFIXES = (".pgn", ".ggf", ".sgf", ".wtb", ".obf", ".txt")
_EXPORTED = OutputKind(
    "a game that Madang exported", r'\A[^[]*\[Event "(?![\s\S]*\[Event ")[\s\S]*"Madang"\]'
)


def read_games(path: Path, name: str | None = None) -> Collection:
    """Messages call the file by `name`, or else by its path."""
    raw, name = read_bytes(path), name or str(path)
    try:
        if path.suffix.lower() == ".wtb":
            names = (_beside(path, each) for each in (PLAYERS_FILE, EVENTS_FILE))
            return Collection(split_wthor(raw, *names), name)
        if "\0" in (text := _decoded(path, raw)):
            raise TranscriptError("othello.transcript.not_text", 0)
    except TranscriptError as error:
        raise RefusedError("othello.at.whole_file", file=name, cause=error.reason) from None
    return Collection.of(text, name)


def _beside(path: Path, name: str) -> bytes:
    with suppress(OSError):
        for each in path.parent.iterdir():
            if each.name.lower() == name:
                return read_bytes(each)
    return b""


def _decoded(path: Path, raw: bytes) -> str:
    """SGF may name its encoding. Otherwise it is Latin-1 by its standard, as PGN is."""
    named = re.search(rb"(?<![A-Z])CA\[([-\w]+)\]", raw[:1000])
    for encoding in ["utf-8", *([named[1].decode()] if named else [])]:
        with suppress(UnicodeError, LookupError):
            if "\0" not in (text := raw.decode(encoding)):
                return text
    try:
        return read_text(path)
    except DataError:
        return raw.decode("cp1252", "replace")


def save_pgn(text: str, path: Path) -> None:
    require_replaceable(path, _EXPORTED)
    write_text(path, text)
