"""Reading and writing text files, with every failure told as a problem."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from game.engine.problems import DataError, Place

MAX_FILE_BYTES = 32 * 1024 * 1024


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """UTF-8, UTF-16, UTF-32, or Korean text in CP949."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise DataError.at(path, "there is no such file; check the path") from None
    except OSError as error:
        raise DataError.at(path, f"can't be read ({error.strerror}); check the path") from None
    if len(raw) > limit:
        raise DataError.at(path, f"is larger than {limit >> 20} MB; split it")
    try:
        return raw.decode(_unicode_form(raw)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if korean := _as_korean(raw):
            return korean
        before = raw[: error.start]
        place = Place(path, before.count(b"\n") + 1, error.start - before.rfind(b"\n"))
        message = "this is not UTF-8 text; save the file as UTF-8 (in Excel, as 'CSV UTF-8')"
        raise DataError.at(place, message) from None


def _unicode_form(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero half of its first letters.
    if raw[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if raw[0:4:2] == b"\0\0" else "utf-8"


def _as_korean(raw: bytes) -> str | None:
    """Other code pages often decode as CP949 too, but into rare syllables and Chinese letters."""
    try:
        text = raw.decode("cp949")
    except UnicodeDecodeError:
        return None
    letters = [letter for letter in text if letter.isalpha() and not letter.isascii()]
    everyday = sum("가" <= c <= "힣" and len(c.encode("euc-kr")) == 2 for c in letters)
    return text if everyday >= 0.7 * len(letters) else None


def read_json(path: Path, mend: str) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        place = Place(path, error.lineno, error.colno)
        raise DataError.at(place, f"broken JSON ({error.msg}); {mend}") from None
    except (RecursionError, ValueError):
        raise DataError.at(path, f"the JSON is too deep or a number too long; {mend}") from None


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new, never half."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError.at(path, f"can't be written ({cause}); choose another place") from None
