"""File names as Windows, macOS and Linux treat them, so that a mod works on all three."""

import os
import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath

from game.engine.pictures.formats import READABLE_SUFFIXES

SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
MAX_PATH_LENGTH = 160
"""Windows allows 260 characters, including the folder that a zip is unpacked into."""
_MAX_NAME_BYTES = 255
_MAX_SPELLINGS = 8  # links can make the number of ways to spell a path endless
_FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)


def name_key(name: str) -> str:
    """The same for names that differ only in letter case, Unicode form or the kind of slash."""
    folded = unicodedata.normalize("NFD", name).casefold()
    return unicodedata.normalize("NFC", folded).replace("\\", "/")


def stand_ins(name: str) -> list[str]:
    """The name, and then the names of a picture or a sound with each other extension."""
    stem, dot, ending = name.rpartition(".")
    suffix = dot + ending.lower()
    kind = next((kind for kind in (READABLE_SUFFIXES, SOUND_SUFFIXES) if suffix in kind), ())
    return [name, *(stem + other for other in kind if other != suffix)]


def released_name(name: str) -> str:
    """The game's music was WAV, and mods and scripts know it by that name."""
    return f"{name.removesuffix('.ogg')}.wav" if re.fullmatch(r"music/.+\.ogg", name) else name


class FileFinder:
    """Finds the files that tables and maps name. It looks up and lists each folder only once."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self.folders = cache(self._folders)

    def __reduce__(self) -> tuple[type["FileFinder"], tuple[()]]:
        """Another process gets an empty one, since a cache can't be pickled."""
        return FileFinder, ()

    def find(self, folder: Path, name: str, any_extension: bool = True) -> Path | None:
        """Returns the real path, spelled as on disk. Of several matches, an exact one wins.

        A picture or a sound is found whatever its extension, but the given one comes first.
        """
        with suppress(OSError, ValueError, RuntimeError):  # not a name that this system allows
            way, slash, last = name.replace("\\", "/").rpartition("/")
            parents, key = self.folders(folder, way + slash), name_key(last)
            paths = [path for parent in parents for path in self._named(parent, last)]
            others = stand_ins(key)[1:] if any_extension else []
            for parent in parents if others else ():
                listing = self._listings[parent]
                paths += (parent / match for other in others for match in listing.get(other, ()))
            if path := next(filter(Path.is_file, paths), None):
                # Resolving takes longer than all the rest, and the folder is real already.
                is_listed = any(key in self._listings[parent] for parent in parents)
                return path if is_listed and not path.is_symlink() else path.resolve()
        return None

    def _folders(self, folder: Path, way: str) -> list[Path]:
        """The real folders that a path may lead to from this one."""
        written = PurePath(way)
        paths = [folder / written.anchor]
        for part in written.parts[1:] if written.anchor else written.parts:
            paths = [path for parent in paths for path in self._named(parent, part)]
            del paths[_MAX_SPELLINGS:]
        return [path.resolve() for path in paths if path.is_dir()]

    def _named(self, folder: Path, name: str) -> list[Path]:
        if name == "..":
            return [folder.resolve().parent]
        if folder not in self._listings:
            self._listings[folder] = _listing(folder)
        matches = self._listings[folder].get(name_key(name), [name])
        return [folder / match for match in sorted(matches, key=lambda match: match != name)]


def _listing(folder: Path) -> dict[str, list[str]]:
    listing = defaultdict(list)
    with suppress(OSError):
        for name in sorted(os.listdir(folder), reverse=True):  # noqa: PTH208 (paths are slower)
            listing[name_key(name)].append(name)
    return listing


def portability_error(path: PurePath) -> str | None:
    """Why some system can't hold a file at this relative path, and the fix."""
    for name in path.parts:
        if any(unicodedata.category(char) == "Cs" for char in name):
            return "the name is not Unicode; rename it"
        if found := _FORBIDDEN.search(name):
            return f"Windows allows no {found[0]!r} in a name; rename {name!r}"
        if name.endswith((".", " ")):
            return f"Windows allows no dot or space at the end of a name; rename '{name}'"
        if device := _DEVICE.fullmatch(name):
            return f"Windows keeps the name '{device[1]}' for a device; rename '{name}'"
        if len(name.encode()) > _MAX_NAME_BYTES:
            return f"Linux allows only {_MAX_NAME_BYTES} bytes in a name; shorten '{name}'"
    if len(str(path).encode("utf-16-le")) > 2 * MAX_PATH_LENGTH:
        return f"the path is too long for Windows; shorten it to {MAX_PATH_LENGTH} characters"
    return None
