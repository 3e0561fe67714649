"""Runs `madang` and keeps a file up to date with what is on its screen. It sends no input.

Usage: python probe.py STATUS_FILE [madang's arguments]
"""

import gc
import itertools
import json
import math
import os
import sys
from collections.abc import Iterator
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


def watch(file: Path, looking: Path) -> None:
    import pyglet

    from game.app.window import Window

    counter, draw = itertools.count(), Window.draw
    # Sixty frames a second would take most of a core, so a frame goes with every second status.
    Window.draw = lambda self, dt: None

    def write(seconds: float) -> None:
        for window in [each for each in pyglet.app.windows if isinstance(each, Window)]:
            if (count := next(counter)) % 2 == 0 or looking.exists():
                draw(window, seconds)
            else:
                window.input_screen.refresh_layers()
            draft = file.with_suffix(".draft")
            draft.write_text(json.dumps({"count": count, **describe(window)}), "utf-8")
            draft.replace(file)

    pyglet.clock.schedule_interval(write, 0.03)


def hasten(factor: int) -> None:
    from game.app.window import Window

    update = Window._dispatch_updates

    def hasty(self: Window, delta_time: float) -> None:
        update(self, delta_time * factor)

    Window._dispatch_updates = hasty  # type: ignore[method-assign]


def spread_nothing() -> None:
    """A test needs one game and not all five, and a picture has to be whole."""
    from game.app.window import Window
    from game.engine.graphics.canvas import Canvas
    from game.engine.gui import Layer

    def at_once(self: Layer, steps: Iterator[object]) -> None:
        if os.environ.get("LP_NO_RAST") != "1":  # or nobody will see it
            list(steps)

    Window._do_chores = lambda self: None  # type: ignore[method-assign]
    Layer.later = at_once  # type: ignore[method-assign]
    Canvas.patience = math.inf


def scale_roughly() -> None:
    """Smoothing is most of the cost of scaling a picture, and nobody will see these."""
    from PIL import Image

    resize = Image.Image.resize

    def nearest(
        image: Image.Image, size: Any, resample: Any = None, *rest: Any, **named: Any
    ) -> Any:
        return resize(image, size, Image.Resampling.NEAREST, *rest, **named)

    Image.Image.resize = nearest  # type: ignore[method-assign, assignment]


def fill_only_while(looking: Path) -> None:
    """Discards what is drawn to the window unless that file exists. Textures are always drawn."""
    from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
    from pyglet import gl

    use = OpenGLFramebuffer.use

    def use_or_discard(target: OpenGLFramebuffer, *, force: bool = False) -> None:
        use(target, force=force)
        is_unseen = target.is_default and not looking.exists()
        (gl.glEnable if is_unseen else gl.glDisable)(gl.GL_RASTERIZER_DISCARD)

    OpenGLFramebuffer.use = use_or_discard  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    gc.disable()  # for the imports, as in a normal start; `in_window` switches it on again
    status_file = Path(sys.argv.pop(1))
    looking_file = status_file.with_suffix(".looking")
    watch(status_file, looking_file)
    spread_nothing()
    hasten(int(os.environ.get("PROBE_HASTE", "1")))
    if os.environ.get("LP_NO_RAST") == "1":
        scale_roughly()
    else:
        fill_only_while(looking_file)
    main()
