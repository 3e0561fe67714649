"""Checks from its header whether a picture or sound can be used, without decoding it."""

from pathlib import Path
from typing import BinaryIO

from game.engine.content.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from game.engine.content.mods.sound_header import sound_header_error
from game.engine.file_names import SOUND_SUFFIXES

MEDIA_SUFFIXES = (".png", *SOUND_SUFFIXES)
STRICT_SUFFIXES = (".png", ".wav")
"""A bad file of these kinds stops its mod. Released mods may hold any other kind unused."""
_EXPORT = "export it as one, since renaming doesn't convert it"


def media_error(path: Path) -> str | None:
    """Returns the error and its fix, worded to follow the file's name."""
    suffix = path.suffix.lower()
    if suffix not in MEDIA_SUFFIXES:
        return None
    try:
        with path.open("rb") as file:
            return _picture_error(file) if suffix == ".png" else sound_header_error(file, path)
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
