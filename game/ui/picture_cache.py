"""The launcher's pictures, kept on disk at the size at which they were last shown.

Decoding and scaling them would take a third as long again as opening a bare window.
"""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PIL import Image

from game.core.paths import user_folder


def cached(
    slot: str, source: Path, size: tuple[int, int], paint: Callable[[], Image.Image]
) -> Image.Image:
    """What `paint` makes of the source. A slot holds one picture, so the folder stays small."""
    file = user_folder() / "cache" / f"{slot}.rgba"
    try:
        about = source.stat()
    except OSError:
        return paint()
    stamp = ascii((str(source), about.st_mtime_ns, about.st_size, size)).encode()
    with suppress(OSError, ValueError), file.open("rb") as stored:
        heading, pixels = stored.readline(), stored.read()
        if heading == _heading(stamp, pixels):
            return Image.frombytes("RGBA", size, pixels)
    image = paint()
    pixels, draft = image.tobytes(), file.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):  # without a cache, the next start is only slower
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_heading(stamp, pixels) + pixels)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    return image


def _heading(stamp: bytes, pixels: bytes) -> bytes:
    return b"%b %d\n" % (stamp, zlib.crc32(pixels))
