"""Starts other programs: the file manager, and Madang's own commands."""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

Finished = subprocess.CompletedProcess[str]


def own_command() -> list[str]:
    """What stands for `madang`, which a program started from a menu may not have on its PATH."""
    if getattr(sys, "frozen", False):  # the download, whose other program has no console
        return [str(Path(sys.executable).with_stem("madang"))]
    return [sys.executable, "-P", "-m", "game"]


def start_command(*arguments: object) -> Future[Finished]:
    """Runs `madang` with these in the background, and collects what it prints."""
    # Python is told where `game` is, in case it was found only in the working directory.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pool = ThreadPoolExecutor(1)
    finished = pool.submit(
        subprocess.run,
        [*own_command(), *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    pool.shutdown(wait=False)
    return finished


def show_in_file_manager(path: Path) -> None:
    """A file goes to the program for its kind. Raises OSError if the system has no opener."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        environment = dict(os.environ)
        if getattr(sys, "frozen", False):  # the download's own libraries may not suit it
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        command = [opener, str(path.resolve())]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment)
