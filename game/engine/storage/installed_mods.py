"""The mods in the player's own folder: which are enabled, and in what order."""

import filecmp
import shutil
from itertools import chain, count
from pathlib import Path

from pydantic import ConfigDict, Field

from game.engine.content.mods.loading import is_junk
from game.engine.content.mods.suffixes import TABLE_SUFFIXES
from game.engine.files import write_text, writing
from game.engine.paths import user_folder
from game.engine.problems import DataError, Place, Problem
from game.engine.storage.envelope import NewerFormatError, Stored


class Choices(Stored):
    FORMAT = "madang-mods"
    model_config = ConfigDict(defer_build=True)

    order: list[str] = Field(default_factory=list)
    """Names in the mods folder. Those that are not listed follow, by name."""
    disabled: list[str] = Field(default_factory=list)


def free_path(path: Path) -> Path:
    """That path, or the first with a number added that nothing has."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())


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
        """Copies a zip or a folder in, and replaces nothing. A zip that is here already stays."""
        with writing(self.folder):
            for path in self.paths:
                if path.samefile(source) or filecmp.cmp(path, source, shallow=False):
                    return path
            self.folder.mkdir(parents=True, exist_ok=True)
            if self.folder.resolve().is_relative_to(source.resolve()):
                raise DataError.at(source, "this holds the mods folder itself; drop a single mod")
            copy = free_path(self.folder / source.name)
            if source.is_dir():
                shutil.copytree(source, copy, symlinks=True)
            else:
                shutil.copyfile(source, copy)
        return copy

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
