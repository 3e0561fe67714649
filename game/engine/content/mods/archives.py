"""Unpacks a zipped mod into a temporary folder, which is deleted when the program exits."""

import atexit
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from game.engine.content.limits import MAX_DEPTH, MAX_MOD_FILES, MAX_UNPACKED_BYTES
from game.engine.content.mods.suffixes import DATA_SUFFIXES
from game.engine.file_names import name_key, portability_error
from game.engine.problems import UNPACKED, DataError, Place, Problem

_ENCRYPTED = 0x1
_NAME_IS_UTF8 = 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class _File(NamedTuple):
    entry: zipfile.ZipInfo
    path: PurePosixPath


Unpacked = dict[tuple[Path, object], tuple[Path, list[Problem]]]
"""By a zip and its version."""

_unpacked: Unpacked = {}


def unpacked(archive: Path) -> tuple[Path, list[Problem]]:
    """Returns the folder and any warnings."""
    state = archive.stat()
    if (key := (archive, (state.st_ino, state.st_mtime_ns, state.st_size))) not in _unpacked:
        _unpacked[key] = _unpack(archive)
    return _unpacked[key]


def unpacked_so_far() -> Unpacked:
    return dict(_unpacked)


def use_unpacked(others: Unpacked) -> None:
    """A worker uses its parent's folders, since it may be killed before it can delete its own."""
    _unpacked.update(others)
    UNPACKED.update({folder: archive for (archive, _), (folder, _) in others.items()})


def _unpack(archive: Path) -> tuple[Path, list[Problem]]:
    warnings: list[Problem] = []
    try:
        with zipfile.ZipFile(archive) as contents:
            warnings = _name_warnings(archive, contents.infolist())
            files = _checked_entries(archive, contents.infolist())
            folder = Path(tempfile.mkdtemp(prefix="madang-")).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            try:
                for file in files:
                    _extract(archive, contents, file, folder)
            except Exception:
                shutil.rmtree(folder, ignore_errors=True)  # a worker never gets to its exit
                raise
    except DataError as error:  # a misread name may be its cause
        raise DataError(*error.problems, *warnings) from None
    except (*_ZIP_ERRORS, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError.at(archive, f"can't be unpacked ({cause}); zip the mod again") from None
    UNPACKED[folder] = archive
    return folder, warnings


def _decoded(entry: zipfile.ZipInfo, encoding: str) -> str | None:
    if entry.flag_bits & _NAME_IS_UTF8:
        return entry.filename
    with suppress(UnicodeError):
        return entry.filename.encode("cp437").decode(encoding)
    return None


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Korean Windows writes CP949."""
    name = _decoded(entry, "utf-8") or _decoded(entry, "cp949") or entry.filename
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _name_warnings(archive: Path, entries: list[zipfile.ZipInfo]) -> list[Problem]:
    """A zip doesn't say which code page it uses, so even a Korean name may be a misreading."""
    if not (names := [_name(entry) for entry in entries if _decoded(entry, "utf-8") is None]):
        return []
    message = (
        f"its file names are not Unicode, so any but Korean ones may be misread (one is read as"
        f" '{names[0]}'); make the zip with 'madang pack', or unpack it and give the folder"
    )
    return [Problem(Place(archive), message, warning=True)]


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


def _checked_entries(archive: Path, entries: list[zipfile.ZipInfo]) -> list[_File]:
    if len(entries) > MAX_MOD_FILES:
        raise DataError.at(archive, f"holds more than {MAX_MOD_FILES:,} files; split the mod")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        message = f"unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB; split the mod"
        raise DataError.at(archive, message)
    files: dict[PurePosixPath, _File] = {}
    contents = set()
    for entry in entries:
        name = _name(entry)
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
        files[path] = _File(entry, path)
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
