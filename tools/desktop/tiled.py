"""The real Tiled on an X display, with settings of its own, worked through xdotool."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WIDTH, HEIGHT = 1400, 820
PATIENCE_SECONDS = 60


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS).strip()


def wait_for_window(title: str) -> str:
    return xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]


@contextmanager
def open_tiled(settings: Path, project: Path, map_file: Path) -> Iterator[str]:
    """Gives its window's id. Whatever it has started ends with it."""
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(settings))
    preferences = settings / "mapeditor.org" / "tiled.conf"
    preferences.parent.mkdir(parents=True, exist_ok=True)
    offline = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
    preferences.write_text(offline, encoding="utf-8")
    process = subprocess.Popen(
        ["tiled", "--new-instance", project, map_file],
        env={**os.environ, **folders, "QT_QPA_PLATFORM": "xcb"},
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        window = xdotool("search", "--sync", "--onlyvisible", "--class", "tiled").split()[0]
        xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, WIDTH, HEIGHT)
        xdotool("windowfocus", "--sync", window)
        yield window
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
