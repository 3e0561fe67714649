"""Reading and writing text files, with every failure told as a problem."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from game.core.problems import DataError, Place

MAX_FILE_BYTES = 32 * 1024 * 1024


def read_text(path: Path) -> str:
    """UTF-8, or UTF-16 with a byte-order mark."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise DataError.at(path, "there is no such file; check the path") from None
    except OSError as error:
        raise DataError.at(path, f"can't be read ({error.strerror}); check the path") from None
    if len(raw) > MAX_FILE_BYTES:
        raise DataError.at(path, f"is larger than {MAX_FILE_BYTES >> 20} MB; split it")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(path, raw.count(b"\n", 0, error.start) + 1)
        raise DataError.at(place, "this is not UTF-8 text; save the file as UTF-8") from None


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
