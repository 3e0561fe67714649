"""Reads and writes text files. Every failure is a DataError that names the file and the fix."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game.engine.paths import is_built_in
from game.engine.problems import DataError, Place, Problem

MAX_FILE_BYTES = 32 * 1024 * 1024
# Not cp1252: with it in the list, short Korean files are misread.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")
_SAVE_AS_UTF8 = "save the file as UTF-8 (in Excel, as 'CSV UTF-8')"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES, any_size: bool = False) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if any_size:  # a device has no size, so it keeps the limit
                limit = max(limit, size)
            # On Windows a read claims as much memory as it asks for, so it asks for little.
            raw = file.read(min(size, limit) + 1)
            if len(raw) > size:  # a pipe, a device or a growing file
                raw += file.read(limit + 1 - len(raw))
    except FileNotFoundError:
        raise DataError.at(path, "there is no such file; check the path") from None
    except OSError as error:
        raise DataError.at(path, f"can't be read ({error.strerror}); check the path") from None
    if len(raw) > limit:
        raise DataError.at(path, f"is larger than {limit >> 20} MB; split it")
    return raw


def _encoding_of(raw: bytes) -> str:
    if raw.isascii() and b"\0" not in raw:  # as most are; UTF-16 and UTF-32 have zeros
        return "utf-8"
    import chardet  # its first use takes 0.1 s, which only a player's own files should cost

    found = chardet.detect(
        raw.rstrip(b"\x1a"),  # the end-of-file mark of old Windows tools looks binary
        include_encodings=_ENCODINGS,
        no_match_encoding="cp949",
        max_bytes=MAX_FILE_BYTES,
    )
    return found["encoding"] or "utf-8"  # None means binary, which the parsers report


def read_text(path: Path, limit: int = MAX_FILE_BYTES, errors: str = "strict") -> str:
    """A built-in file is UTF-8. Any other may also be UTF-16, UTF-32 or CP949."""
    raw = read_bytes(path, limit)
    encoding = "utf-8" if is_built_in(path) else _encoding_of(raw)
    try:
        return raw.decode(encoding, errors).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise _not_utf8(path, raw) from None


def encoding_warnings(files: Iterable[Path]) -> Iterator[Problem]:
    """One for each file that is read as Korean, since any other code page is read that way too."""
    for file in (file for file in files if not is_built_in(file)):
        with suppress(DataError, UnicodeError):  # read_text reports it
            raw = read_bytes(file)
            if not raw.isascii() and _encoding_of(raw).lower() == "cp949":
                raw.decode("cp949")  # a file that is refused is not read as Korean
                message = f"this is not Unicode, so it is read as Korean (CP949); {_SAVE_AS_UTF8}"
                yield Problem(_first_bad_byte(file, raw), message, warning=True)


def _first_bad_byte(path: Path, raw: bytes) -> Place:
    before = raw.decode("utf-8", "replace").partition("\ufffd")[0]
    return Place(path, before.count("\n") + 1, len(before) - before.rfind("\n"))


def _not_utf8(path: Path, raw: bytes) -> DataError:
    return DataError.at(_first_bad_byte(path, raw), f"this is not UTF-8 text; {_SAVE_AS_UTF8}")


def read_json(path: Path, fix: str, any_size: bool = False) -> Any:
    """For files that a program wrote. The json module knows UTF-8, UTF-16 and UTF-32."""
    return decode_json(read_bytes(path, any_size=any_size), path, fix)


def decode_json(
    source: str | bytes, path: Path, fix: str, object_hook: Callable[[Any], Any] | None = None
) -> Any:
    try:
        return json.loads(source, object_hook=object_hook)
    except json.JSONDecodeError as error:
        place = Place(path, error.lineno, error.colno)
        raise DataError.at(place, f"broken JSON ({error.msg}); {fix}") from None
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error.object) from None
    except (RecursionError, ValueError):
        raise DataError.at(path, f"the JSON is too deep or a number too long; {fix}") from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write this file or folder into a DataError."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError.at(path, f"can't be written ({cause}); choose another place") from None


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a crash leaves the old one or the new, never half."""
    temporary = path.parent / f".{path.name}.{os.getpid()}.tmp"
    with writing(path):
        if path.exists() and not path.is_file():
            raise ValueError("it is a folder or a device")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
