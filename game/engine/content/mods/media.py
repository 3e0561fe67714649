"""Checks from its header whether a picture or sound can be used, without decoding it."""

import os
from pathlib import Path
from typing import BinaryIO

from game.engine.content.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, MAX_SOUND_BYTES

MEDIA_SUFFIXES = (".png", ".wav")
_EXPORT = "export it as one, since renaming doesn't convert it"


def media_error(path: Path) -> str | None:
    """Returns the error and its fix, worded to follow the file's name."""
    suffix = path.suffix.lower()
    if suffix not in MEDIA_SUFFIXES:
        return None
    try:
        with path.open("rb") as file:
            return _picture_error(file) if suffix == ".png" else _sound_error(file)
    except OSError as error:
        return f"can't be read ({error.strerror}); check its permissions"


def _picture_error(file: BinaryIO) -> str | None:
    # Not Image.open, which refuses a huge picture without giving its size.
    from PIL.PngImagePlugin import PngImageFile

    try:
        width, height = PngImageFile(file).size
    except (OSError, SyntaxError, ValueError):
        return f"is damaged or not a PNG picture; {_EXPORT}"
    if max(width, height) > MAX_PICTURE_SIDE or width * height > MAX_PICTURE_PIXELS:
        return (
            f"is {width:,} x {height:,} pixels; shrink it to {MAX_PICTURE_SIDE:,} on a side"
            f" and {MAX_PICTURE_PIXELS:,} in total"
        )
    return None


def _sound_error(file: BinaryIO) -> str | None:
    head = file.read(12)
    if head[:4] != b"RIFF" or head[8:] != b"WAVE":
        return f"is not a WAV sound; {_EXPORT}"
    if file.seek(0, os.SEEK_END) > MAX_SOUND_BYTES:
        return f"is larger than {MAX_SOUND_BYTES >> 20} MB; shorten it"
    return None
