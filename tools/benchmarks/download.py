"""The download's start-up against the installed game's: `python -m tools.benchmarks.download`.

Run `python3 tools/dev.py build` first, which makes both. It needs Linux. No code can be put into
a frozen program, so this watches the virtual screen's memory for the launcher's first frame.
"""

import mmap
import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tools.benchmarks.start import ROUNDS, come_back_as_a_player
from tools.benchmarks.timing import print_pair
from tools.desktop.screen import virtual_screen
from tools.dev import ROOT

DOWNLOAD = ROOT / "build/linux/frozen/Madang/madang"
INSTALLED = ROOT / "build/venv/bin/madang"
_SCREEN = (1920, 1080)
_PATIENCE_SECONDS = 60


def _is_lit(screen: mmap.mmap) -> bool:
    """Whether one row of pixels, a third of the way down, is anything but black."""
    start = len(screen) // 3
    return bool(screen[start : start + 4 * _SCREEN[0]].strip(b"\0"))


def seconds(program: Path, home: Path, screen: mmap.mmap) -> tuple[float, float]:
    """By the processor, and by the clock."""
    while _is_lit(screen):  # the last window is still going away
        time.sleep(0.01)
    plain = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    plain["MADANG_HOME"] = str(home)
    start, process = time.perf_counter(), subprocess.Popen([program], env=plain)
    while not _is_lit(screen):
        if process.poll() is not None or time.perf_counter() > start + _PATIENCE_SECONDS:
            process.kill()
            raise SystemExit(f"{program} showed no window")
        time.sleep(0.003)
    clock = time.perf_counter() - start
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    nanoseconds = sum(int(file.read_bytes().split()[0]) for file in threads)
    process.kill()
    process.wait()
    return nanoseconds / 1e9, clock


def main() -> None:
    if not (DOWNLOAD.exists() and INSTALLED.exists()):
        raise SystemExit("Run `python3 tools/dev.py build` first.")
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen(*_SCREEN, "-fbdir", folder, "-nocursor"),
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        homes = {DOWNLOAD: Path(folder, "download"), INSTALLED: Path(folder, "installed")}
        for home in homes.values():
            os.environ["MADANG_HOME"] = str(home)
            come_back_as_a_player()
        runs = [[seconds(each, homes[each], screen) for each in homes] for _ in range(ROUNDS + 1)]
    for index, measure in enumerate(("processor time", "clock time")):
        frozen, usual = (median(pair[side][index] for pair in runs[1:]) for side in (0, 1))
        print_pair(f"The download, against the installed game, in {measure}", frozen, usual, "s")


if __name__ == "__main__":
    main()
