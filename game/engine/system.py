"""What differs from one run or computer to the next. Rules may not import it."""

import gc
import locale
import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime


def fresh_seed() -> int:
    """For a game that nobody gave a seed. It is short, so that a player can note it down."""
    return secrets.randbelow(1_000_000_000)


def today() -> str:
    """Like 2026-12-25. It follows UTC, so that the whole world shares each day."""
    return datetime.now(UTC).date().isoformat()


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """Ctrl-C reaches every process of the terminal. One that starts now ignores it for good."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_in_console(True)
    try:
        yield
    finally:
        _ignore_in_console(False)
        signal.signal(signal.SIGINT, handler)


def _ignore_in_console(ignore: bool) -> None:
    """On Windows a new process inherits this setting, and not the signal's handler."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)


def system_language() -> str:
    """Two letters, such as `ko`; or an empty text."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value[:2].lower()
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    if sys.platform == "darwin":  # a program opened from the Finder has none of the variables
        with suppress(OSError, subprocess.SubprocessError):
            query = ["defaults", "read", "-g", "AppleLocale"]
            return subprocess.check_output(query, encoding="utf-8", timeout=2)[:2]
    return (locale.getlocale()[0] or "")[:2].lower()


def collect_garbage_rarely() -> None:
    """A frame or a tick holds thousands of new objects for a moment, which are not garbage.

    Python would look through them after every 700. It looks through older objects about as often
    as before, so a screen that has been left is still freed.
    """
    gc.set_threshold(20_000, 2, 2)
