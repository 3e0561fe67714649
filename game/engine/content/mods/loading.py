"""Opens mods, and finds the pictures, sounds and maps that tables name."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.engine.content.limits import MAX_DEPTH, MAX_MOD_FILES
from game.engine.content.mods.media import STRICT_SUFFIXES, media_error
from game.engine.content.mods.mod import Mod, find_in
from game.engine.content.mods.order import after_dependencies, newest_versions
from game.engine.content.mods.suffixes import MANIFEST_NAMES
from game.engine.file_names import FileFinder, name_key, stand_ins
from game.engine.paths import is_built_in, resource_folders
from game.engine.problems import DataError, Place, Problem, nearest

BUILT_IN_SHEETS = "/sheets/"
"""Each sheet in such a folder has a plain picture of the same name in the folder above."""

_JUNK = {"__macosx", "icon\r", "thumbs.db", "desktop.ini"}
_opened_folders: set[Path] = set()


def is_junk(name: str) -> bool:
    """Whether it is a file that a system, an editor or a spreadsheet leaves behind."""
    return (
        name.startswith((".", "~$")) or name.endswith(":Zone.Identifier") or name.lower() in _JUNK
    )


def built_in_names() -> list[str]:
    """The built-in pictures, sounds and maps, as a table names them."""
    return _names_in(resource_folders())


@cache
def _names_in(folders: tuple[Path, ...]) -> list[str]:
    files = ((folder, file) for folder in folders for file in folder.rglob("*") if file.is_file())
    return sorted({file.relative_to(folder).as_posix() for folder, file in files})


def mod_folders_around(file: Path) -> list[Path]:
    """The folders of the open mods that hold this file."""
    return [folder for folder in file.resolve().parents if folder in _opened_folders]


def leaves_mod(source: Path, target: Path) -> bool:
    """Whether `source` is in an open mod, and `target` is neither in that mod nor built in."""
    mods = mod_folders_around(source)
    return bool(mods) and not any(map(target.is_relative_to, [*mods, *resource_folders()]))


def open_mod(path: Path) -> Mod:
    """Never raises: errors go into the mod's `problems`."""
    from game.engine.content.mods.manifest import Manifest, read_manifest  # it needs pydantic

    mod = Mod(path, [], [], Manifest.model_construct())
    try:
        if not path.exists():
            raise DataError.at(path, "there is no such file or folder; check the path")
        if not path.is_dir() and path.suffix.lower() != ".zip":
            return Mod(path, [path.parent], [path], mod.manifest)
        if path.is_dir():
            folder = path
        else:
            from game.engine.content.mods.archives import unpacked

            folder, warnings = unpacked(path)
            mod.problems += warnings
        _opened_folders.add(folder.resolve())
        mod.files = _files_in(folder, mod.problems)
        mod.roots = _roots(folder, mod.files)
        if file := next(filter(None, map(mod.by_name.get, MANIFEST_NAMES)), None):
            mod.manifest, mod.manifest_node = read_manifest(file)
    except DataError as error:
        mod.problems += error.problems
    except OSError as error:
        message = f"can't be read ({error.strerror}); check the path and its permissions"
        mod.problems.append(Problem(Place(Path(error.filename or path)), message))
    return mod


def _files_in(folder: Path, problems: list[Problem]) -> list[Path]:
    files, inside = [], folder.resolve()
    for count, path in enumerate(_walk(folder, MAX_DEPTH), 1):
        if count > MAX_MOD_FILES:
            raise DataError.at(folder, f"holds more than {MAX_MOD_FILES:,} files; split the mod")
        if not Path(os.path.realpath(path)).is_relative_to(inside):
            message = "this link leads outside the mod; put the file itself here"
            problems.append(Problem(Place(path), message))
        elif path.is_file():
            files.append(path)
            if path.suffix.lower() in STRICT_SUFFIXES and (error := media_error(path)):
                problems.append(Problem(Place(path), f"'{path.name}' {error}"))
    return files


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    # Sorted by plain name, since Windows would sort paths without regard to case.
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if not is_junk(path.name):
            yield path
            if depth and path.is_dir() and path.resolve() == folder.resolve() / path.name:
                yield from _walk(path, depth - 1)


def _roots(folder: Path, files: list[Path]) -> list[Path]:
    """Zipping or unzipping a folder often wraps it in another folder."""
    roots = [folder]
    while len(tops := {file.relative_to(roots[-1]).parts[0] for file in files}) == 1:
        inner = roots[-1] / tops.pop()
        if not inner.is_dir():
            break
        roots.append(inner)
    return roots


def open_mods(paths: Sequence[Path]) -> list[Mod]:
    """The newest version of each mod, in the given order, but each after its dependencies."""
    distinct = {os.path.realpath(path): path for path in paths}
    return after_dependencies(newest_versions([open_mod(path) for path in distinct.values()]))


@dataclass(frozen=True)
class Assets:
    """Looks for a file in each mod, starting with the last, and then in resources/."""

    mods: Sequence[Path] = ()

    @cached_property
    def opened(self) -> list[Mod]:
        return open_mods(self.mods)

    @cached_property
    def _finder(self) -> FileFinder:
        return FileFinder()

    @cached_property
    def _all_names(self) -> list[str]:
        return [*(name for mod in self.opened for name in mod.by_name), *built_in_names()]

    def find(self, name: str) -> Path | None:
        """A mod's picture or sound that can't be used is skipped."""
        for mod in reversed(self.opened):
            if (path := mod.find(name)) and not media_error(path):
                return path
        return find_in(self._finder, resource_folders(), name)

    def find_all(self, name: str) -> Iterator[Path]:
        """The file and then those that it replaces, whether or not they can be used."""
        yield from filter(None, (mod.find(name) for mod in reversed(self.opened)))
        yield from filter(None, [find_in(self._finder, resource_folders(), name)])

    def as_given(self, found: Path) -> Path:
        """`find` gives real paths. This spells one as its mod's path was, like a table's."""
        for root in (root for mod in reversed(self.opened) for root in mod.roots):
            if found.is_relative_to(real := root.resolve()):
                return root / found.relative_to(real)
        return found

    def file_error(self, name: str) -> str | None:
        """Why a table can't use this file, or None if it can."""
        if not self.opened and name in self._all_names:
            return None  # looking on the disk would be a quarter of a load
        errors = []
        for path in self.find_all(name):
            if is_built_in(path) or not (error := media_error(path)):
                return None
            found = name.removesuffix(Path(name).suffix) + path.suffix
            errors.append(f"'{found}' {error}")
            if name_key(found) == name_key(name):
                break  # a bad file of another extension is passed over, as the release did
        if errors:
            return errors[-1]
        endings = tuple(stand_ins("/" + name_key(name).rpartition("/")[2]))
        suffixes = tuple(Path(ending).suffix for ending in endings)
        elsewhere = (other for other in self._all_names if other.endswith(endings))
        alike = (other for other in self._all_names if other.endswith(suffixes))
        close = min(elsewhere, key=lambda other: BUILT_IN_SHEETS in other, default=None) or nearest(
            name, alike
        )
        fix = "give its path inside the mod or inside resources/"
        return f"there is no file '{name}'; " + (f"did you mean '{close}'?" if close else fix)
