"""From a new process to its first frame: `python -m tools.benchmarks.start`."""

import subprocess
import sys
import time
from statistics import median

from tools.benchmarks.timing import ROUNDS, print_pair
from tools.benchmarks.windows import screen_and_home

# The first flip ends the process, which tells the processor time of all its threads.
_UNTIL_FIRST_FRAME = """
import os, time, arcade

def flip(window, flip=arcade.Window.flip):
    flip(window)
    print(time.process_time(), flush=True)
    os._exit(0)

arcade.Window.flip = flip
"""
LAUNCHER = _UNTIL_FIRST_FRAME + "from game.cli import main; main()"
BARE = _UNTIL_FIRST_FRAME + "arcade.Window(1280, 720, antialiasing=False); arcade.run()"


def seconds(program: str) -> tuple[float, float]:
    """By the processor, and by the clock."""
    start = time.perf_counter()
    result = subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.PIPE)
    return float(result.stdout), time.perf_counter() - start


def main() -> None:
    with screen_and_home():
        seconds(LAUNCHER)  # fills the caches of bytecode, fonts and shaders
        runs = [(seconds(LAUNCHER), seconds(BARE)) for _ in range(ROUNDS)]
    for index, measure in enumerate(("processor time", "clock time")):
        ours, bare = (median(pair[side][index] for pair in runs) for side in (0, 1))
        print_pair(f"The launcher, against a bare Arcade window, in {measure}", ours, bare, "s")


if __name__ == "__main__":
    main()
