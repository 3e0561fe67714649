"""Unpacks a zipped mod into a temporary folder, which is deleted when the program exits."""

import atexit
import shutil
import stat
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from game.engine.content.limits import MAX_DEPTH, MAX_MOD_FILES, MAX_UNPACKED_BYTES
from game.engine.content.mods.suffixes import DATA_SUFFIXES
from game.engine.content.mods.zip_names import read_names
from game.engine.file_names import OTHER_READINGS, name_key, portability_error
from game.engine.problems import UNPACKED, DataError

_ENCRYPTED = 0x1
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class _File(NamedTuple):
    entry: zipfile.ZipInfo
    path: PurePosixPath
    other_names: list[str]


def unpacked(archive: Path) -> Path:
    state = archive.stat()
    return _unpack(archive, (state.st_ino, state.st_mtime_ns, state.st_size))


@cache
def _unpack(archive: Path, _version: object) -> Path:
    try:
        with zipfile.ZipFile(archive) as contents:
            files = _checked_entries(archive, contents.infolist())
            folder = Path(tempfile.mkdtemp(prefix="madang-")).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for file in files:
                _extract(archive, contents, file, folder)
    except (*_ZIP_ERRORS, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError.at(archive, f"can't be unpacked ({cause}); zip the mod again") from None
    UNPACKED[folder] = archive
    return folder


def _extract(archive: Path, contents: zipfile.ZipFile, file: _File, folder: Path) -> None:
    target = folder / file.path
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # zipfile stops at the size that the entry declares, so the limit holds.
        with contents.open(file.entry) as source, target.open("wb") as copy:
            shutil.copyfileobj(source, copy)
    except OSError:
        if error := portability_error(file.path):
            raise DataError.at(archive, f"'{file.path}' can't be unpacked: {error}") from None
        raise
    for other in map(PurePosixPath, file.other_names):
        if len(other.parts) == len(file.path.parts):
            for path, name in zip([target, *target.parents], reversed(other.parts), strict=False):
                if name != path.name:
                    OTHER_READINGS.setdefault(path, set()).add(name)


def _checked_entries(archive: Path, entries: list[zipfile.ZipInfo]) -> list[_File]:
    if len(entries) > MAX_MOD_FILES:
        raise DataError.at(archive, f"holds more than {MAX_MOD_FILES:,} files; split the mod")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        message = f"unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB; split the mod"
        raise DataError.at(archive, message)
    files: dict[PurePosixPath, _File] = {}
    contents = set()
    for entry, (name, *other_names) in zip(entries, read_names(entries), strict=True):
        path = PurePosixPath(name)
        _check_entry(archive, entry, name)
        content = name_key(str(path)), entry.CRC, entry.file_size
        if name.endswith("/") or not path.parts or content in contents:
            continue  # a folder, or one file under two spellings
        if error := portability_error(path):
            if path.suffix.lower() not in DATA_SUFFIXES:
                continue  # such as a note, which the game doesn't need and Windows can't hold
            if ":" in name:  # on Windows it would name a drive or a hidden stream
                raise DataError.at(archive, f"'{name}' can't be unpacked: {error}")
        if path in files:
            raise DataError.at(archive, f"holds '{name}' twice; zip the mod again")
        contents.add(content)
        files[path] = _File(entry, path, other_names)
    return list(files.values())


def _check_entry(archive: Path, entry: zipfile.ZipInfo, name: str) -> None:
    parts, is_link = PurePosixPath(name).parts, stat.S_ISLNK(entry.external_attr >> 16)
    if PureWindowsPath(name).anchor or ".." in parts or is_link:
        raise DataError.at(archive, f"'{name}' leads outside the mod; remove it from the zip")
    if entry.flag_bits & _ENCRYPTED:
        raise DataError.at(archive, "has a password; zip the mod without one")
    if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        # zipfile decompresses other methods in full, whatever size is declared.
        raise DataError.at(archive, "uses an unsupported compression; zip it with Deflate")
    if len(parts) > MAX_DEPTH:
        raise DataError.at(archive, f"has folders more than {MAX_DEPTH} deep; flatten them")
