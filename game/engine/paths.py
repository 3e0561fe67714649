"""Where the shipped data and the player's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CONFIG = _DATA / "config"
RESOURCES = _DATA / "resources"


def user_folder() -> Path:
    home = os.environ.get("MADANG_HOME")
    return Path(home) if home else platformdirs.user_data_path("madang", appauthor=False)
