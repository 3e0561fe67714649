"""From a new process to its first frame: `python -m tools.benchmarks.start`."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import game
from game.engine.storage.records import Records
from game.engine.storage.settings import Settings, store_settings
from game.engine.storage.window_place import WindowPlace, store_place
from tools.benchmarks.timing import print_pair
from tools.benchmarks.windows import screen_and_home

ROUNDS = 21  # one start differs from the next by a tenth
# The first flip ends the process, which tells the processor time of all its threads.
_UNTIL_FIRST_FRAME = """
import os, time

def until_first_frame(window):
    def flip(flip=window.flip):
        flip()
        print(time.process_time(), flush=True)
        os._exit(0)

    window.flip = flip
    return window
"""
LAUNCHER = f"""{_UNTIL_FIRST_FRAME}
from game.app import start
start.open_window = lambda *given, real=start.open_window: until_first_frame(real(*given))
from game.cli import main
main()
"""
BARE = f"""{_UNTIL_FIRST_FRAME}
import arcade
until_first_frame(arcade.Window(1280, 720, antialiasing=False)).run()
"""


def come_back_as_a_player() -> None:
    """Fills the user folder with the files that start-up has to read."""
    store_settings(Settings(volume=0.5), [])
    store_place(WindowPlace(0, 0, 1280, 720), [])
    Records().record("2048", "best/4", 2000)


def seconds(program: str) -> tuple[float, float]:
    """By the processor, and by the clock."""
    start = time.perf_counter()
    result = subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.PIPE)
    return float(result.stdout), time.perf_counter() - start


def main() -> None:
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # as an installation does
    with screen_and_home():
        come_back_as_a_player()
        first = seconds(LAUNCHER)  # it fills the caches
        runs = [(seconds(LAUNCHER), seconds(BARE)) for _ in range(ROUNDS)]
    for index, measure in enumerate(("processor time", "clock time")):
        ours, bare = (median(pair[side][index] for pair in runs) for side in (0, 1))
        print_pair(f"The launcher, against a bare Arcade window, in {measure}", ours, bare, "s")
        print_pair("  Once, with an empty cache", first[index], bare, "s")


if __name__ == "__main__":
    main()
