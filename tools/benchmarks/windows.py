"""The game's window, stepped a frame at a time, with a home folder of its own."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from tools.desktop.screen import virtual_screen

if TYPE_CHECKING:
    from game.app.window import Window

FRAME_SECONDS = 1 / 60


@contextmanager
def screen_and_home() -> Iterator[None]:
    with ExitStack() as stack:
        os.environ["MADANG_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            stack.enter_context(virtual_screen())
        yield


@contextmanager
def game_window() -> Iterator["Window"]:
    from game.app.start import open_window
    from game.catalog import GAMES
    from game.engine.content.texts import load_texts

    with screen_and_home():
        window = open_window(load_texts(), [], GAMES)
        window.set_vsync(False)
        window.change_settings(ask_about_tryouts=False)  # the question would pause the battle
        window._enable_event_queue = False  # as the event loop does when it starts
        try:
            yield window
        finally:
            window.finish()
            window.close()


def frame(window: "Window", seconds: float = FRAME_SECONDS) -> None:
    window.dispatch_event("on_update", seconds)
    window.dispatch_event("on_draw")
    window.flip()
