"""Pictures that are expensive to paint, kept on disk at the size at which they were last shown.

Decoding and scaling the launcher's would take a third as long again as opening a bare window.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from game.engine.paths import user_folder


def cached(
    slot: str, key: object, sources: Callable[[], Iterable[Path]], paint: Callable[[], Image.Image]
) -> Image.Image:
    """What `paint` makes, until the key or one of the source files changes.

    A slot holds one picture, so the folder stays small. It also names the sources, since a map
    would have to be read to find them.
    """
    if image := stored(slot, key):
        return image
    file = _file(slot)
    names = [str(source) for source in sources()]
    try:
        stamp = _stamp(key, names)
    except OSError:
        return paint()
    image = paint()
    note, pixels = json.dumps([image.size, names, stamp]).encode() + b"\n", image.tobytes()
    draft = file.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):  # without a cache, the next start is only slower
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_checksum(note, pixels) + note + pixels)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return image


def stored(slot: str, key: object) -> Image.Image | None:
    with suppress(OSError, ValueError, TypeError), _file(slot).open("rb") as file:
        checksum, note, pixels = file.readline(), file.readline(), file.read()
        if checksum == _checksum(note, pixels):
            size, names, stamp = json.loads(note)
            if stamp == _stamp(key, names):
                return Image.frombytes("RGBA", size, pixels)
    return None


def _file(slot: str) -> Path:
    return user_folder() / "cache" / f"{slot}.rgba"


def _stamp(key: object, names: Iterable[str]) -> str:
    return ascii((key, [(about.st_mtime_ns, about.st_size) for about in map(os.stat, names)]))


def _checksum(note: bytes, pixels: bytes) -> bytes:
    return b"%d\n" % zlib.crc32(pixels, zlib.crc32(note))
