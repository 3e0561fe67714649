"""Opens mods, puts them in order, and finds the pictures, sounds and maps that tables name."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from game.engine.content.limits import MAX_DEPTH, MAX_MOD_FILES
from game.engine.content.mods.manifest import MANIFEST_NAMES, Manifest, read_manifest
from game.engine.content.mods.media import media_error
from game.engine.content.mods.versions import Dependency, version_key
from game.engine.content.parsing.nodes import Node
from game.engine.file_names import FileFinder, name_key, zip_advice
from game.engine.paths import resource_folders, user_folder
from game.engine.problems import DataError, Place, Problem, nearest

TEXT_FOLDER = "text"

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


@dataclass(eq=False)
class Mod:
    path: Path
    """The folder, zip or table file, as it was given."""
    roots: list[Path]
    """Its file names are relative to these: its folder, and any folder that wraps all its files."""
    files: list[Path]
    manifest: Manifest = field(default_factory=Manifest.model_construct)
    manifest_node: Node | None = None
    problems: list[Problem] = field(default_factory=list)
    needs: list["Mod"] = field(default_factory=list, repr=False)
    replaces: list["Mod"] = field(default_factory=list, repr=False)
    """Its other versions, which were given too and are left out."""
    _finder: FileFinder = field(default_factory=FileFinder, repr=False)

    @property
    def is_one_file(self) -> bool:
        return self.files == [self.path]

    @property
    def titles(self) -> list[str]:
        """The name in its manifest, in each language."""
        own = self.manifest.name
        return list(filter(None, [own] if isinstance(own, str) else own.values()))

    @property
    def stem(self) -> str:
        """The name of its folder, or of its file without the ending."""
        return self.path.stem if self.path.is_file() else self.path.name or self.path.resolve().name

    @property
    def names(self) -> list[str]:
        """The names by which another mod may depend on it."""
        folders = [self.stem, self.path.stem, *(root.name for root in self.roots[1:])]
        return list(filter(None, [*self.titles, *folders]))

    @property
    def title(self) -> str:
        """What messages call it."""
        return next(iter(self.names), str(self.path))

    @property
    def paths(self) -> list[Path]:
        """What to open to get it again, with the versions that it replaces."""
        return [mod.path for mod in (*self.replaces, self)]

    @cached_property
    def by_name(self) -> dict[str, Path]:
        return {
            name_key(file.relative_to(root).as_posix()): file
            for root in self.roots
            for file in self.files
            if file.is_relative_to(root)
        }

    def find(self, name: str) -> Path | None:
        # Some tools unpack art\bow.wav as one file of that name, which only `by_name` knows.
        return _find_in(self._finder, self.roots, name) or self.by_name.get(name_key(name))


def _find_in(finder: FileFinder, folders: Sequence[Path], name: str) -> Path | None:
    for folder in folders:
        if (path := finder.find(folder, name)) and path.is_relative_to(folder.resolve()):
            return path
    return None


def mod_folders_around(file: Path) -> list[Path]:
    """The folders of the open mods that hold this file."""
    return [folder for folder in file.resolve().parents if folder in _opened_folders]


def leaves_mod(source: Path, target: Path) -> bool:
    """Whether `source` is in an open mod, and `target` is neither in that mod nor built in."""
    mods = mod_folders_around(source)
    return bool(mods) and not any(map(target.is_relative_to, [*mods, *resource_folders()]))


def open_mod(path: Path) -> Mod:
    """Never raises: errors go into the mod's `problems`."""
    mod = Mod(path, [], [])
    try:
        if not path.exists():
            raise DataError.at(path, "there is no such file or folder; check the path")
        if not path.is_dir() and path.suffix.lower() != ".zip":
            return Mod(path, [path.parent], [path])
        if path.is_dir():
            folder = path
        else:
            from game.engine.content.mods.archives import unpacked

            folder = unpacked(path)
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
            if error := media_error(path):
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
    return _after_dependencies(_newest_versions([open_mod(path) for path in distinct.values()]))


def _newest_versions(mods: list[Mod]) -> list[Mod]:
    """Of equal versions, the last is kept."""
    kept: list[Mod] = []
    for mod in reversed(sorted(mods, key=lambda mod: version_key(mod.manifest.version))):
        twin = next((other for other in kept if _share_a_name(mod, other)), None)
        if twin and not (_is_anonymous(mod) and _is_anonymous(twin)):
            twin.replaces.insert(0, mod)
            twin.problems.append(_left_out(mod, twin))
            continue
        if twin:
            message = (
                f"{twin.path} has this name too, and both are loaded;"
                " leave one out, or give each a name in mod.yaml"
            )
            mod.problems.append(Problem(Place(mod.path), message, warning=True))
        kept.append(mod)
    return [mod for mod in mods if mod in kept]


def _share_a_name(one: Mod, other: Mod) -> bool:
    """Folders' names count only where a manifest gives no name. A single file has neither."""

    def names(mod: Mod) -> set[str]:
        # A download is often called `name-1.2.zip` or `name (1).zip`.
        ending = rf"([ _-]+v?{re.escape(mod.manifest.version)})?( ?\(\d+\))?$"
        folder = [] if one.titles and other.titles else [re.sub(ending, "", mod.stem)]
        return {name_key(name).strip() for name in (*mod.titles, *folder)} - {""}

    are_whole = all(mod.files and not mod.is_one_file for mod in (one, other))
    return are_whole and not names(one).isdisjoint(names(other))


def _is_anonymous(mod: Mod) -> bool:
    """A script's `a/mod` and `b/mod` may well be different mods."""
    is_installed = mod.path.parent == user_folder() / "mods"
    return mod.path.is_dir() and not (mod.titles or mod.manifest.version or is_installed)


def _left_out(old: Mod, new: Mod) -> Problem:
    version = old.manifest.version
    what = f"version {version}" if version else "copy"
    if version_key(version) < version_key(new.manifest.version):
        why = f"the newer version {new.manifest.version}"
    else:
        why = "the same mod, and comes later"
    message = (
        f"this {what} of '{new.title}' is left out, since {new.path} is {why};"
        " remove one, or give each its own name in mod.yaml"
    )
    place = old.manifest_node.follow(["version"]).heading if old.manifest_node else Place(old.path)
    return Problem(place, message, warning=True)


def _after_dependencies(mods: list[Mod]) -> list[Mod]:
    known = {name_key(n): mod for mod in mods for old in mod.replaces for n in old.names}
    known |= {name_key(name): mod for mod in mods for name in mod.names}
    ordered: dict[Path, Mod] = {}

    def visit(mod: Mod, dependents: list[Mod]) -> None:
        if mod.path in ordered:
            return
        for index, text in enumerate(mod.manifest.dependencies):
            wanted = Dependency(text) if name_key(text) in known else Dependency.parse(text)
            needed, chain = known.get(name_key(wanted.name)), [*dependents, mod]
            if needed is None:
                others = (name for each in mods if each is not mod for name in each.names)
                close = nearest(wanted.name, others)
                fix = f"did you mean '{close}'?" if close else "enable it, or give it with --mod"
                error = f"this mod needs '{text}', which is not loaded; {fix}"
            elif needed in chain:
                cycle = " -> ".join(each.title for each in [*chain, needed])
                error = f"the dependencies form a cycle: {cycle}; remove one"
            else:
                visit(needed, chain)
                mod.needs += [n for n in (needed, *needed.needs) if n not in mod.needs]
                if wanted.accepts(version := needed.manifest.version):
                    continue
                has = f"is version {version}" if version else "gives no version"
                error = f"this mod needs '{text}', but {needed.path} {has}; use one that fits"
            assert mod.manifest_node
            where = mod.manifest_node.follow(["dependencies", index]).place
            mod.problems.append(Problem(where, error))
        ordered[mod.path] = mod

    for mod in mods:
        visit(mod, [])
    return list(ordered.values())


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
        return _find_in(self._finder, resource_folders(), name)

    def file_error(self, name: str) -> str | None:
        """Why a table can't use this file, or None if it can."""
        for mod in reversed(self.opened):
            if path := mod.find(name):
                return f"'{name}' {error}" if (error := media_error(path)) else None
        if _find_in(self._finder, resource_folders(), name):
            return None
        for root in (root for mod in self.opened for root in mod.roots):
            if advice := zip_advice(root, name):
                return f"there is no file '{name}'; {advice}"
        suffix, last = Path(name).suffix.lower(), name_key(name).rpartition("/")[2]
        elsewhere = (other for other in self._all_names if other.endswith(f"/{last}"))
        alike = (other for other in self._all_names if other.endswith(suffix))
        close = next(elsewhere, None) or nearest(name, alike)
        fix = "give its path inside the mod or inside resources/"
        return f"there is no file '{name}'; " + (f"did you mean '{close}'?" if close else fix)
