"""Finds the table files of a mod, and the pictures, sounds and maps that tables name."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.core.paths import RESOURCES
from game.core.problems import DataError, Place, Problem, suggest

TABLE_SUFFIXES = (".yaml", ".yml", ".json")


def table_of(file: Path) -> str:
    return file.stem.lower()


def table_files(mod: Path, tables: Collection[str]) -> tuple[list[Path], list[Problem]]:
    """The files of a folder, or the one file, that feed a table; and warnings about the rest."""
    if not mod.exists():
        raise DataError.at(mod, "there is no such file or folder; check the path")
    if mod.suffix.lower() == ".zip" and mod.is_file():
        raise DataError.at(mod, "zip files can't be read; unpack it and give the folder")
    files: list[Path] = []
    problems: list[Problem] = []
    for file in _visible_files(mod) if mod.is_dir() else [mod]:
        suffix, named = file.suffix.lower(), table_of(file) in tables
        if named and suffix in TABLE_SUFFIXES:
            files.append(file)
        elif named and (suffix == ".csv" or file == mod):
            problems.append(
                Problem(Place(file), "this form can't be read; save it as YAML or JSON")
            )
        elif file == mod or suffix in {".yaml", ".yml"}:
            message = f"no table is called '{file.stem}'; {suggest(file.stem, tables)}"
            problems.append(Problem(Place(file), message, warning=file != mod))
    if not files and not problems:
        message = "this folder holds no table; add one, such as units.yaml"
        problems.append(Problem(Place(mod), message, warning=True))
    return files, problems


def _visible_files(folder: Path) -> list[Path]:
    inside = sorted(path.relative_to(folder).parts for path in folder.rglob("*") if path.is_file())
    return [folder.joinpath(*parts) for parts in inside if not any(p[0] == "." for p in parts)]


@dataclass(frozen=True)
class Assets:
    """Looks for a file in each mod, the last first, and then in resources/."""

    mods: Sequence[Path] = ()

    def find(self, name: str) -> Path | None:
        folders = [mod if mod.is_dir() else mod.parent for mod in reversed(self.mods)]
        for folder in [*folders, RESOURCES]:
            try:
                path = (folder / name.replace("\\", "/")).resolve()
                if path.is_relative_to(folder.resolve()) and path.is_file():
                    return path
            except (OSError, ValueError):
                continue  # not a name that this system allows, so no such file
        return None
