"""Runs `madang` and keeps a file up to date with what is on its screen. It sends no input.

Usage: python probe.py STATUS_FILE [madang's arguments]
"""

import gc
import itertools
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import main

# A computer player's process imports this file too, and must not wait for Arcade.
if TYPE_CHECKING:
    from game.app.window import Window
    from game.engine.graphics.geometry import Point


def describe(window: "Window") -> dict[str, Any]:
    screen = window.current_screen
    inputs = window.input_screen
    left, top = window.get_location()

    def on_desktop(point: "Point") -> tuple[int, int]:
        x, y = window.page_canvas.fit.to_window(point)
        return round(left + x), round(top + window.height - y)

    status: dict[str, Any] = {
        "screen": type(screen).__name__,
        "dialog": type(screen.dialogs[-1]).__name__ if screen.dialogs else None,
        "replay": window.replay_bar and window.replay_bar.player.seconds,
        "language": window.texts.language,
        "scale": window.page_canvas.fit.scale,
        "notice": window.notifier.text,
        "tooltip": [line.text for line in screen.tooltip.lines],
        "buttons": {
            button.behaviour.name: {"at": on_desktop(button.area.centre), "refusal": button.reason}
            for button in inputs.top_layer.buttons()
        },
        "box": (left, top, left + window.width, top + window.height),
    }
    status["landmarks"] = {name: on_desktop(at) for name, at in inputs.landmarks().items()}
    if match := window.match:
        status |= {"state": match.game.observe(), "history": match.history, "seed": match.seed}
    if pacer := getattr(getattr(screen, "controls", None), "pacer", None):
        status |= {"paused": pacer.paused, "speed": pacer.speed}
    return status


def watch(file: Path) -> None:
    import pyglet

    from game.app.window import Window

    counter = itertools.count()

    def write(_: float) -> None:
        for window in (each for each in pyglet.app.windows if isinstance(each, Window)):
            draft = file.with_suffix(".draft")
            draft.write_text(json.dumps({"count": next(counter), **describe(window)}), "utf-8")
            draft.replace(file)

    pyglet.clock.schedule_interval(write, 0.03)


if __name__ == "__main__":
    gc.disable()  # for the imports, as in a normal start; `in_window` switches it on again
    watch(Path(sys.argv.pop(1)))
    main()
