"""Writes a crash report: a log, and a replay of the game so far."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game.engine.files import write_text
from game.engine.paths import user_folder
from game.engine.storage.saves import Save


def write_crash(error: BaseException, save: Save | None) -> Path:
    """Returns the folder."""
    from importlib.metadata import version  # it is too slow an import for start-up

    folder = user_folder() / "crashes" / f"{datetime.now():%Y%m%d-%H%M%S}"
    versions = f"Madang {version('madang')}, Python {platform.python_version()}"
    trace = "".join(traceback.format_exception(error))
    write_text(folder / "log.txt", f"{versions}, {platform.platform()}\n\n{trace}")
    if save:
        write_text(folder / "replay.json", save.text())
    return folder
