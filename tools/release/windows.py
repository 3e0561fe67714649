"""`python3 tools/dev.py test-windows [pytest's arguments]` and `build windows`, through Wine."""

import sys

from tools.desktop.screen import virtual_screen
from tools.dev import ROOT
from tools.release.wine import python_with, wine

_PYTEST_OPTIONS = [
    "--override-ini=cache_dir=build/wine/pytest_cache",  # so that --last-failed means under Wine
    "--override-ini=faulthandler_timeout=600",  # a test that hangs ends the run, and says where
    "--override-ini=faulthandler_exit_on_timeout=true",
]


def build() -> int:
    python = python_with("freeze")
    libraries = f"Z:{python.parent / 'Library' / 'bin'}"
    return wine(python, "-m", "tools.release.build", WINEPATH=libraries)


def test(arguments: list[str]) -> int:
    """Tests that need a window skip themselves there."""
    python, pictures = python_with("dev"), ROOT / "build" / "screenshots"
    failed = 0 if arguments else wine(python, "-m", "tools.release.screenshots", f"Z:{pictures}")
    return wine(python, "-m", "pytest", *_PYTEST_OPTIONS, *arguments, CI="") or failed


def main() -> None:
    task, *arguments = sys.argv[1:]
    with virtual_screen():
        sys.exit(build() if task == "build" else test(arguments))


if __name__ == "__main__":
    main()
