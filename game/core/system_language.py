"""The language that the player's system is set to."""

import locale
import os
import subprocess
import sys
from contextlib import suppress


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
