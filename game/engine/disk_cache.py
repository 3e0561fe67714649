"""Keeps what is slow to make in the user's cache/ folder, until one of its sources changes."""

import json
import os
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.engine.paths import user_folder

T = TypeVar("T")


def cached_bytes(
    slot: str, key: object, sources: Callable[[], Iterable[Path]], make: Callable[[], bytes]
) -> bytes:
    """What `make` returns, until the key or one of the source files changes.

    A slot holds one result, so the folder stays small. It also names the sources, since a map
    would have to be read to find them.
    """
    if (content := stored_bytes(slot, key)) is not None:
        return content
    file = _file(slot)
    names = [str(source) for source in sources()]
    try:
        stamp = _stamp(key, names)
    except OSError:
        return make()
    note, content = json.dumps([names, stamp]).encode(), make()
    draft = file.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):  # without a cache, the next start is only slower
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(b"\n".join([_checksum(note, content), note, content]))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return content


def stored_bytes(slot: str, key: object) -> bytes | None:
    with suppress(OSError, ValueError, TypeError), _file(slot).open("rb") as file:
        checksum, note = file.readline().rstrip(), file.readline().rstrip()
        content = file.read(os.fstat(file.fileno()).st_size - file.tell())  # in one piece
        if checksum == _checksum(note, content):
            names, stamp = json.loads(note)
            if stamp == _stamp(key, names):
                return content
    return None


def cached_config(name: str, files: Sequence[Path], read: Callable[[], T]) -> T:
    """Plain data from built-in files. Parsing their YAML would be a tenth of start-up."""
    key = list(map(str, files))
    data: T = json.loads(
        cached_bytes(f"{name}.config", key, lambda: files, lambda: json.dumps(read()).encode())
    )
    return data


def _file(slot: str) -> Path:
    return user_folder() / "cache" / slot


def _stamp(key: object, names: Iterable[str]) -> str:
    return ascii((key, [(about.st_mtime_ns, about.st_size) for about in map(os.stat, names)]))


def _checksum(note: bytes, content: bytes) -> bytes:
    return b"%d" % zlib.crc32(content, zlib.crc32(note))
