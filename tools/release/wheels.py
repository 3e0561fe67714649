"""Resolves the libraries for other systems, with wheels alone: `python3 tools/dev.py wheels`."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from packaging.requirements import Requirement

from tools.dev import NEWEST_PYTHON, OLDEST_PYTHON, ROOT, requirements

PLATFORMS = {"Windows": "win_amd64", "Apple Silicon": "macosx_14_0_arm64"}


def pip_for(platform: str, python: str, folder: Path, arguments: Sequence[object]) -> int:
    """Installs into `folder` for another system. pip would judge markers by this one."""
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    chosen = (p for p in pins if not p.marker or p.marker.evaluate({"python_version": python}))
    with tempfile.TemporaryDirectory() as scratch:
        constraints = Path(scratch, "constraints.txt")
        constraints.write_text("\n".join(f"{p.name}{p.specifier}" for p in chosen), "utf-8")
        command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
        command += [f"--platform={platform}", f"--python-version={python}", "--only-binary=:all:"]
        command += [f"--target={folder}", f"--constraint={constraints}", *map(str, arguments)]
        return subprocess.call(command)


def main() -> None:
    failures = 0
    for system, platform in PLATFORMS.items():
        for minor in range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1):
            wanted = ["--dry-run", *requirements("dev"), "colorama"]
            failures += (status := pip_for(platform, f"3.{minor}", Path("unused"), wanted))
            print(f"{system}, Python 3.{minor}: {'fails' if status else 'resolves'}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
