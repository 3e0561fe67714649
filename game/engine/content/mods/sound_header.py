"""Tells from its first bytes what a sound file holds."""

import re
from pathlib import PurePath
from typing import BinaryIO

from game.engine.content.limits import MAX_SOUND_BYTES

FORMATS = {".wav": "WAV", ".flac": "FLAC", ".ogg": "Ogg Vorbis", ".mp3": "MP3"}
EXPORT = "export it as Ogg Vorbis, MP3, FLAC or WAV"

_SIGNATURES = {
    "WAV": rb"(RIFF|RF64)....WAVE",
    "FLAC": rb"fLaC",
    "Ogg Vorbis": rb"OggS.{24}\x01vorbis",
    "MP3": rb"\0*\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff]",
    "Opus": rb"OggS.{24}OpusHead",
    "AAC": rb"....ftyp|\xff[\xf0\xf1\xf8\xf9]",
    "AIFF": rb"FORM....AIF",
}


def skip_tags(file: BinaryIO) -> int:
    """Moves past the ID3 tags, which programs put before any format, and returns the position."""
    while (tag := file.read(10)).startswith(b"ID3") and len(tag) == 10:
        file.seek(sum(byte << 7 * place for place, byte in enumerate(reversed(tag[6:]))), 1)
    return file.seek(-len(tag), 1)


def sound_header_error(file: BinaryIO, path: PurePath) -> str | None:
    """Returns the error and its fix, worded to follow the file's name."""
    if not (size := file.seek(0, 2)):
        return "is empty; export it again"
    if size > MAX_SOUND_BYTES:
        return f"is larger than {MAX_SOUND_BYTES >> 20} MB; shorten it"
    file.seek(0)
    if skip_tags(file) >= size:
        return "is cut short; export it again"
    head, expected = file.read(4096), FORMATS[path.suffix.lower()]
    found = next((name for name, start in _SIGNATURES.items() if re.match(start, head, re.S)), None)
    if found == expected:
        return None
    if suffix := next((suffix for suffix, name in FORMATS.items() if name == found), None):
        return f"holds {found}, not {expected}; rename it to {path.stem}{suffix}"
    if found:
        return f"holds {found}, which the game can't play; {EXPORT}"
    article = "an" if expected in {"Ogg Vorbis", "MP3"} else "a"
    return f"is not {article} {expected} sound; export it as one, since renaming doesn't convert it"
