"""Pictures that are expensive to paint, kept on disk at the size at which they were last shown.

Decoding and scaling the launcher's would take a third as long again as opening a bare window.
"""

import struct
from collections.abc import Callable, Iterable
from pathlib import Path

from PIL import Image

from game.engine.disk_cache import cached_bytes, stored_bytes

_SIZE = struct.Struct("<II")
"""The width and the height, which follow the pixels."""


def cached(
    slot: str, key: object, sources: Callable[[], Iterable[Path]], paint: Callable[[], Image.Image]
) -> Image.Image:
    """What `paint` makes, until the key or one of the source files changes."""
    return _unpacked(cached_bytes(f"{slot}.rgba", key, sources, lambda: _packed(paint())))


def stored(slot: str, key: object) -> Image.Image | None:
    content = stored_bytes(f"{slot}.rgba", key)
    return _unpacked(content) if content else None


def _packed(image: Image.Image) -> bytes:
    return image.tobytes() + _SIZE.pack(*image.size)


def _unpacked(content: bytes) -> Image.Image:
    return Image.frombuffer("RGBA", _SIZE.unpack(content[-_SIZE.size :]), content)
