"""Unpacks a zipped mod into a temporary folder, which is deleted when the program exits."""

import atexit
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.engine.content.limits import MAX_DEPTH, MAX_MOD_FILES, MAX_UNPACKED_BYTES
from game.engine.problems import UNPACKED, DataError

_NAME_IS_UTF8 = 0x800
_ENCRYPTED = 0x1
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


def unpacked(archive: Path) -> Path:
    state = archive.stat()
    return _unpack(archive, (state.st_ino, state.st_mtime_ns, state.st_size))


@cache
def _unpack(archive: Path, _version: object) -> Path:
    try:
        with zipfile.ZipFile(archive) as contents:
            entries = _checked_entries(archive, contents.infolist())
            folder = Path(tempfile.mkdtemp(prefix="madang-")).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for parts, entry in entries.items():
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile stops at the size that the entry declares, so the limit holds.
                with contents.open(entry) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
    except (*_ZIP_ERRORS, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError.at(archive, f"can't be unpacked ({cause}); zip the mod again") from None
    UNPACKED[folder] = archive
    return folder


def _checked_entries(
    archive: Path, entries: list[zipfile.ZipInfo]
) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    if len(entries) > MAX_MOD_FILES:
        raise DataError.at(archive, f"holds more than {MAX_MOD_FILES:,} files; split the mod")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        message = f"unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB; split the mod"
        raise DataError.at(archive, message)
    files = {}
    for entry in entries:
        name = _name(entry)
        parts = tuple(part for part in name.split("/") if part not in {"", "."})
        is_link = stat.S_ISLNK(entry.external_attr >> 16)
        if name.startswith("/") or ".." in parts or ":" in name or is_link:
            raise DataError.at(archive, f"'{name}' leads outside the mod; remove it from the zip")
        if entry.flag_bits & _ENCRYPTED:
            raise DataError.at(archive, "has a password; zip the mod without one")
        if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            # zipfile decompresses other methods in full, whatever size is declared.
            raise DataError.at(archive, "uses an unsupported compression; zip it with Deflate")
        if len(parts) > MAX_DEPTH:
            raise DataError.at(archive, f"has folders more than {MAX_DEPTH} deep; flatten them")
        if parts in files:
            raise DataError.at(archive, f"holds '{name}' twice; zip the mod again")
        if parts and not name.endswith("/"):
            files[parts] = entry
    return files


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS writes decomposed UTF-8 without setting the flag, and Korean Windows writes CP949."""
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        for encoding in ("utf-8", "cp949"):
            with suppress(UnicodeError):
                name = name.encode("cp437").decode(encoding)
                break
    return unicodedata.normalize("NFC", name).replace("\\", "/")
