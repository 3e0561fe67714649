"""Whether memory grows: `python -m tools.benchmarks.memory endless|visits`.

Each figure is the resident size of the whole process, so leaked textures count on software OpenGL.
"""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.gui.match_screen import MatchScreen
from game.engine.sim.match import Match
from game.modes.defense.mode import MODE
from tools.benchmarks.timing import print_pair
from tools.benchmarks.windows import frame, game_window

if TYPE_CHECKING:
    from game.app.window import Window

FIRST_MINUTES, MINUTES = 5, 60
FIRST_VISITS, VISITS = 5, 50
# Endless mode soon beats anyone. With this mod the planner is still standing after an hour.
LASTING = Path(__file__).with_name("lasting")


def megabytes() -> float:
    gc.collect()
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def endless(window: "Window") -> None:
    """The planner plays through the screen, which draws a frame after each of its waits."""
    from game.modes.defense.view.screens.navigation import Navigator

    rules, _ = MODE.load([LASTING], endless=True)
    match, bot = Match.start(rules, 1), MODE.ai.bots["planner"](rules)
    Navigator(window).show_match(match)
    sizes = []
    for minutes in (FIRST_MINUTES, MINUTES):
        while (state := match.game.observe())["seconds"] < minutes * 60:
            assert not state["over"], "the wall fell before the hour was up"
            assert isinstance(window.current_screen, MatchScreen)
            window.current_screen.perform(command := bot(state))
            if command.startswith("wait"):
                frame(window, 0.25)
        sizes.append(megabytes())
    print_pair(
        f"{MINUTES} minutes of endless mode, against {FIRST_MINUTES}", sizes[1], sizes[0], "MB"
    )


def visits(window: "Window") -> None:
    sizes, rules = [], {key: game.mode.load()[0] for key, game in window.games.items()}
    for visit in range(1, VISITS + 1):
        for game in window.games.values():
            game.view.start(window)
            frame(window)
            game.view.resume(window, Match.start(rules[game.id], visit))
            frame(window)
            window.matches.give_up()  # or the next visit would stop at a question
            window.go_home()
            frame(window)
        if visit in (FIRST_VISITS, VISITS):
            sizes.append(megabytes())
    games = ", ".join(window.games)
    print_pair(f"{VISITS} visits to {games}, against {FIRST_VISITS}", sizes[1], sizes[0], "MB")


def main() -> None:
    parts = {"endless": endless, "visits": visits}
    if sys.platform != "linux" or len(sys.argv) != 2 or sys.argv[1] not in parts:
        sys.exit("On Linux, run: python -m tools.benchmarks.memory endless|visits")
    with game_window() as window:
        parts[sys.argv[1]](window)


if __name__ == "__main__":
    main()
