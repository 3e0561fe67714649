"""The mods in the player's own folder: which are enabled, and in what order."""

import filecmp
import shutil
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import field

from game.engine.content.mods.identity import are_namesakes, have_same_files
from game.engine.content.mods.loading import is_junk, open_mod
from game.engine.content.mods.suffixes import TABLE_SUFFIXES
from game.engine.files import write_text, writing
from game.engine.paths import user_folder
from game.engine.problems import DataError, Place, Problem
from game.engine.storage.envelope import NewerFormatError, Stored


class Choices(Stored):
    FORMAT = "madang-mods"

    order: list[str] = field(default_factory=list)
    """Names in the mods folder. Those that are not listed follow, by name."""
    disabled: list[str] = field(default_factory=list)


class InstalledMods:
    """A mod is enabled from the moment it is put in the folder."""

    def __init__(self) -> None:
        self.folder = user_folder() / "mods"
        self.problems: list[Problem] = []
        self._file = user_folder() / "mods.json"
        self._newer: DataError | None = None
        choices, present = self._read_choices(), self._present()
        order = dict.fromkeys([*choices.order, *sorted(present)])
        self.paths = [self.folder / name for name in order if name in present]
        self._disabled = set(choices.disabled)

    def _read_choices(self) -> Choices:
        try:
            if self._file.exists():
                return Choices.read(self._file)
        except DataError as error:
            self._newer = error if isinstance(error, NewerFormatError) else None
            self.problems += [Problem(p.place, p.message, warning=True) for p in error.problems]
        return Choices()

    def _present(self) -> set[str]:
        suffixes = {".zip", ".7z", ".rar", *TABLE_SUFFIXES}  # the other archives, to say why not
        try:
            paths = list(self.folder.iterdir()) if self.folder.is_dir() else []
        except OSError as error:
            message = f"can't be read ({error.strerror}); check its permissions"
            self.problems.append(Problem(Place(self.folder), message, warning=True))
            return set()
        mods = (path for path in paths if path.is_dir() or path.suffix.lower() in suffixes)
        return {path.name for path in mods if not is_junk(path.name)}

    @property
    def enabled(self) -> list[Path]:
        return [path for path in self.paths if path.name not in self._disabled]

    def install(self, source: Path) -> Path:
        """Enables a copy of a zip or a folder, or the same mod if it is here. Replaces nothing."""
        with writing(self.folder):
            path = self._same_as(source) or self._copy_in(source)
        if path.name in self._disabled:
            self.toggle(path)
            self.save()
        return path

    def _same_as(self, source: Path) -> Path | None:
        """A modder's own zip would otherwise be loaded in place of the folder that they edit."""
        new = open_mod(source)
        for old in map(open_mod, self.paths):
            if old.path.samefile(source) or filecmp.cmp(old.path, source, shallow=False):
                return old.path
            if are_namesakes(old, new) and have_same_files(old, new):
                return old.path
        return None

    def _copy_in(self, source: Path) -> Path:
        """It is numbered like a second download, so that it stays a version of the first."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.folder.resolve().is_relative_to(source.resolve()):
            raise DataError.at(source, "this holds the mods folder itself; drop a single mod")
        stem, suffix = (source.name, "") if source.is_dir() else (source.stem, source.suffix)
        names = chain([source.name], (f"{stem} ({number}){suffix}" for number in count(2)))
        copy = next(self.folder / name for name in names if not (self.folder / name).exists())
        # It is hidden until it is whole, since half a mod would be loaded too.
        with TemporaryDirectory(prefix=".", dir=self.folder) as hidden:
            if source.is_dir():
                shutil.copytree(source, Path(hidden, copy.name), symlinks=True)
                Path(hidden, copy.name).chmod(0o755)  # a read-only folder can't be moved
            else:
                shutil.copyfile(source, Path(hidden, copy.name))
            Path(hidden, copy.name).rename(copy)
        return copy

    def unused_folder(self, name: str) -> Path:
        """For a new mod. With the name of a zip here, it would count as a version of that."""
        taken = {path.stem.lower() for path in self.paths}
        names = chain([name], (f"{name}_{number}" for number in count(2)))
        folders = (self.folder / each for each in names if each not in taken)
        return next(folder for folder in folders if not folder.exists())

    def toggle(self, path: Path) -> None:
        self._disabled ^= {path.name}

    def move(self, path: Path, steps: int) -> None:
        index = max(0, self.paths.index(path) + steps)
        self.paths.remove(path)
        self.paths.insert(index, path)

    def save(self) -> None:
        if self._newer:
            raise self._newer
        choices = Choices(order=[path.name for path in self.paths], disabled=sorted(self._disabled))
        write_text(self._file, choices.text())
