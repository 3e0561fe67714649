"""Checks from its header whether a picture or sound can be used, without decoding it."""

from pathlib import Path

from game.engine.content.mods.sound_header import sound_header_error
from game.engine.file_names import SOUND_SUFFIXES
from game.engine.pictures.formats import READABLE_SUFFIXES

MEDIA_SUFFIXES = (".png", *SOUND_SUFFIXES)
STRICT_SUFFIXES = (".png", ".wav")
"""A bad file of these kinds stops its mod. Released mods may hold any other kind unused."""


def media_error(path: Path) -> str | None:
    """Returns the error and its fix, worded to follow the file's name."""
    suffix = path.suffix.lower()
    if suffix in READABLE_SUFFIXES:
        from game.engine.content.mods.picture_header import picture_header_error

        return picture_header_error(path)
    if suffix not in MEDIA_SUFFIXES:
        return None
    try:
        with path.open("rb") as file:
            return sound_header_error(file, path)
    except OSError as error:
        return f"can't be read ({error.strerror}); check its permissions"
