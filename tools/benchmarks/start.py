"""From a new process to its first frame: `python -m tools.benchmarks.start`."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import game
from tools.benchmarks.timing import ROUNDS, print_pair
from tools.benchmarks.windows import screen_and_home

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


def seconds(program: str) -> tuple[float, float]:
    """By the processor, and by the clock."""
    start = time.perf_counter()
    result = subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.PIPE)
    return float(result.stdout), time.perf_counter() - start


def main() -> None:
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # as an installation does
    with screen_and_home():
        seconds(LAUNCHER)  # fills the caches of fonts and shaders
        runs = [(seconds(LAUNCHER), seconds(BARE)) for _ in range(ROUNDS)]
    for index, measure in enumerate(("processor time", "clock time")):
        ours, bare = (median(pair[side][index] for pair in runs) for side in (0, 1))
        print_pair(f"The launcher, against a bare Arcade window, in {measure}", ours, bare, "s")


if __name__ == "__main__":
    main()
