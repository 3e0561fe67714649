"""Where the built-in data and the player's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CONFIG = _DATA / "config"
RESOURCES = _DATA / "resources"

_roots = [_DATA]


def add_data_folder(folder: Path) -> None:
    """Adds this folder's config/ and resources/ to the built-in data.

    A game outside game/ calls it on import, which must come before texts and keys are loaded.
    """
    if folder.resolve() not in _roots:
        _roots.append(folder.resolve())


def config_files(pattern: str) -> list[Path]:
    """What matches a glob pattern in every config/ folder, Madang's own first."""
    return [file for root in _roots for file in sorted((root / "config").glob(pattern))]


def resource_folders() -> tuple[Path, ...]:
    return tuple(root / "resources" for root in _roots)


def data_folders() -> list[Path]:
    """Every config/ and resources/ folder. One that was added may lack either."""
    return [root / name for root in _roots for name in ("config", "resources")]


def is_built_in(file: Path) -> bool:
    return any(map(file.is_relative_to, data_folders()))


def user_folder() -> Path:
    home = os.environ.get("MADANG_HOME")
    return Path(home) if home else platformdirs.user_data_path("madang", appauthor=False)
