"""How long each screen and large dialog takes to open: `python -m tools.benchmarks.screens`.

Each route starts at the launcher, in a new process with an empty user folder, and so with no cache.
It waits there until the games are ready, as a player who takes a few seconds to choose would.
"""

import argparse
import compileall
import gc
import itertools
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import game
from tools.benchmarks.windows import frame, game_window, screen_and_home

if TYPE_CHECKING:
    from game.app.window import Window

LIMIT_SECONDS = 0.5
LATER_FRAMES = 5
"""Watched after each step, and until all is painted, so that work which was put off shows too."""
BACK, WAIT = "Esc", "..."

# A step presses a button, loads one of SAVES, goes back, or waits for the next dialog.
ROUTES = {
    "launcher": ["settings", "keys", BACK, BACK, "code", BACK, "replays", BACK, "mods"],
    "help": ["help"],
    "stages": ["start", BACK, "almanac", BACK, "daily", BACK, "help", BACK, "play"],
    "lesson": ["start", BACK, "lesson"],
    "sandbox": ["start", BACK, "sandbox", "palette"],
    "back-to-stages": ["load victory", WAIT, "stages"],
    "battle": ["load battle", "book", BACK, "waves", BACK, "menu", "almanac"],
    "victory": ["load victory", WAIT, "details"],
    "defeat": ["load defeat", WAIT],
    "commanders": ["shortcut defense", BACK, "achievements", BACK, "almanac", BACK, "begin"],
    "expedition": ["load expedition"],
    "expedition-won": ["load expedition-won", WAIT, "onward"],
    "expedition-lost": ["load expedition-lost", WAIT, "details"],
    "rpg": ["rpg", "start", "help", BACK, "campaign"],
    "rpg-classic": ["rpg", "start", "classic"],
    "rpg-field": ["load rpg-field", "party", BACK, "quests"],
    "rpg-battle": ["load rpg-battle"],
    "rpg-victory": ["load rpg-victory", WAIT],
    "rpg-defeat": ["load rpg-defeat", WAIT],
    "rpg-end": ["load rpg-end"],
    "othello": ["othello", "start", "play"],
    "othello-result": ["load othello", WAIT, "review"],
    "othello-puzzles": ["othello", "start", "puzzles", "daily", "skip", "list", "help"],
    "othello-lessons": ["othello", "start", "lessons", "lesson corners"],
    "2048": ["2048", "start", "play"],
    "2048-result": ["load 2048", WAIT],
    "2048-puzzles": ["2048", "start", "puzzles", "daily", "menu", "help"],
    "blackwhite": ["blackwhite", "start", "play"],
    "blackwhite-result": ["load blackwhite", WAIT],
}


def _never(state: Any) -> bool:
    return False


def _is_full_battle(state: Any) -> bool:
    return len(state.get("monsters", ())) >= 3 and len(state["heroes"]) >= 3


# A game, the bot that plays it, when that stops, and the game's options.
SAVES: dict[str, tuple[str, str, Callable[[Any], bool], dict[str, Any]]] = {
    "battle": ("defense", "planner", lambda state: state["seconds"] >= 300, {"stage": "grove"}),
    "victory": ("defense", "planner", _never, {}),
    "defeat": ("defense", "casual", _never, {"stage": "underworld", "difficulty": "hard"}),
    "expedition": ("defense", "planner", lambda state: state["seconds"] > 90, {"expedition": True}),
    "expedition-won": ("defense", "planner", _never, {"expedition": True, "difficulty": "easy"}),
    "expedition-lost": ("defense", "casual", _never, {"expedition": True, "rank": "10"}),
    "rpg-field": ("rpg", "planner", lambda state: state["phase"] == "explore", {}),
    "rpg-battle": ("rpg", "planner", _is_full_battle, {}),
    "rpg-victory": ("rpg", "planner", lambda s: s["phase"] == "victory" and s["level"] > 3, {}),
    "rpg-defeat": ("rpg", "casual", lambda state: state["phase"] == "defeat", {}),
    "rpg-end": ("rpg", "planner", _never, {}),
    "othello": ("othello", "easy", _never, {}),
    "2048": ("2048", "easy", _never, {}),
    "blackwhite": ("blackwhite", "easy", _never, {}),
}


def write_saves(routes: list[str], folder: Path) -> None:
    from game.engine.storage.saves import save_match
    from tools.pictures import played

    for name, (game_id, bot, until, options) in SAVES.items():
        file = folder / f"{name}.json"
        if any(f"load {name}" in ROUTES[route] for route in routes) and not file.exists():
            save_match(played(game_id, bot, until, **options), file)


def _take(window: "Window", step: str, saves: Path) -> None:
    from game.engine.storage.saves import load_match

    screen = window.input_screen
    if step == BACK:
        if screen.dialogs:
            screen.top.back()
    elif step.startswith("load "):
        name = step.removeprefix("load ")
        entry = window.games[SAVES[name][0]]
        window.matches.resume(load_match(saves / f"{name}.json", entry.id, entry.mode.reopen))
    else:
        {button.behaviour.name: button for button in screen.top_layer.buttons()}[step].press()


def _seconds(*works: Callable[[], object]) -> float:
    """Of this thread's processor time, which other programs don't disturb."""
    start = time.thread_time()
    for work in works:
        work()
    return time.thread_time() - start


def _wait_at_launcher(window: "Window", route: str, seconds: float) -> None:
    frames: list[float] = []
    while window.chores and sum(frames) < seconds:
        frames.append(_seconds(partial(frame, window)))
    if route == "launcher" and not window.chores:
        print(f"The games are ready after {sum(frames):.2f} s; longest frame {max(frames):.2f} s")


def _later_frames(window: "Window") -> Iterator[float]:
    for count in itertools.count():
        if count >= LATER_FRAMES and window.input_screen.top_layer.is_complete:
            return
        yield _seconds(partial(frame, window))


def follow(route: str, saves: Path, language: str, pictures: Path | None, after: float) -> None:
    """Prints a line for each step that opens something."""
    with game_window() as window:
        window.language_override = language
        window.load_language()
        window.go_home()
        gc.freeze()  # as the game does after its start
        frame(window)
        _wait_at_launcher(window, route, after)
        for number, step in enumerate(ROUTES[route]):
            before = window.input_screen.top
            if step == WAIT:
                first = 0.0
                while window.input_screen.top is before:
                    first = _seconds(partial(frame, window, 0.25))
            else:
                first = _seconds(partial(_take, window, step, saves), partial(frame, window))
            top = window.input_screen.top
            if step == BACK or (top is before and step != "details"):
                continue
            frames = list(_later_frames(window))
            later, whole = max(frames), first + sum(frames)
            shown = type(window.input_screen).__name__
            shown += f", {type(top).__name__}" if window.input_screen.dialogs else ""
            over = "  over the limit" * (max(first, later) > LIMIT_SECONDS)
            times = f"{first:5.2f}{later:7.2f}{whole:7.2f}"
            print(f"{route + ': ' + step:40}{shown:38}{times}{over}", flush=True)
            if pictures:
                _photograph(window, pictures / f"{route}-{number}-{language}.png")


def _photograph(window: "Window", file: Path) -> None:
    import arcade

    for _ in range(3 if window.input_screen.dialogs else 0):  # until its motion has settled
        frame(window, 1)
    window.dispatch_event("on_draw")
    arcade.get_image().convert("RGB").save(file, compress_level=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="*", help=f"of {', '.join(ROUTES)}; all by default")
    parser.add_argument("--language", default="en")
    parser.add_argument("--saves", type=Path, help="a folder that keeps the bots' games")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each")
    parser.add_argument("--after", type=float, default=math.inf, help="click after these seconds")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.here:
        follow(given.routes[0], given.saves, given.language, given.pictures, given.after)
        return
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)  # as an installation does
    with screen_and_home(), tempfile.TemporaryDirectory() as scratch:
        routes, saves = given.routes or list(ROUTES), given.saves or Path(scratch)
        write_saves(routes, saves)
        title = "Seconds to the first frame, of the longest after it, and until all is painted"
        print(f"{title:78}first  later  whole", flush=True)
        options = [f"--saves={saves}", f"--language={given.language}", "--here"]
        options += [f"--pictures={given.pictures}"] if given.pictures else []
        options += [f"--after={given.after}"]
        if not given.pictures:  # software GL fills pixels on other threads, which aren't timed
            os.environ["LP_NO_RAST"] = "1"
        for route in routes:
            subprocess.run([sys.executable, "-m", __spec__.name, route, *options], check=True)


if __name__ == "__main__":
    main()
