"""Tells from a picture's or sound's first bytes whether it can be used, without decoding it."""

import struct
from pathlib import Path

from game.engine.content.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, MAX_SOUND_BYTES

MEDIA_SUFFIXES = (".png", ".wav")
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_HEAD_BYTES = len(_PNG) + 8


def media_fault(path: Path) -> str | None:
    """What is wrong and the mend, worded to follow the file's name."""
    suffix = path.suffix.lower()
    if suffix not in MEDIA_SUFFIXES:
        return None
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        return f"can't be read ({error.strerror}); check its permissions"
    if suffix == ".wav":
        if head[:4] != b"RIFF" or head[8:12] != b"WAVE":
            return "is not a WAV sound; export it as one, since renaming doesn't convert it"
        if path.stat().st_size > MAX_SOUND_BYTES:
            return f"is larger than {MAX_SOUND_BYTES >> 20} MB; shorten it"
        return None
    if not head.startswith(_PNG) or len(head) < _HEAD_BYTES:
        return "is not a PNG picture; export it as one, since renaming doesn't convert it"
    width, height = struct.unpack(">II", head[len(_PNG) :])
    if max(width, height) > MAX_PICTURE_SIDE or width * height > MAX_PICTURE_PIXELS:
        return (
            f"is {width:,} x {height:,} pixels; shrink it to {MAX_PICTURE_SIDE:,} a side"
            f" and {MAX_PICTURE_PIXELS:,} in all"
        )
    return None
