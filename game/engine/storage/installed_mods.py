"""The mods in the player's own folder: which are enabled, and in what order."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from game.engine.content.mods.contents import TABLE_SUFFIXES
from game.engine.content.mods.loading import is_junk
from game.engine.paths import user_folder
from game.engine.problems import DataError, Place, Problem
from game.engine.storage.envelope import NewerFormatError, read_stored, write_stored

FORMAT = "madang-mods"
VERSION = 1


class Choices(BaseModel):
    model_config = ConfigDict(defer_build=True)

    order: list[str] = []
    """Names in the mods folder. Those that are not listed follow, by name."""
    disabled: list[str] = []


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
                return read_stored(self._file, FORMAT, VERSION, Choices)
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
        write_stored(self._file, FORMAT, VERSION, choices)
