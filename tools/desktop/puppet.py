"""A real window in this process, stepped by hand: quick, since only wanted frames are drawn."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import arcade
from PIL import Image

from game.app.start import open_window
from game.app.window import Window
from game.catalog import GAMES
from game.cli.launch import with_installed
from game.engine.content.texts import load_texts
from game.engine.gui.focus import DIRECTIONS, Stop, neighbour
from game.engine.gui.window import SMALLEST
from tools.desktop.fake_pad import FakePad, FakePadManager


def routes_from(stops: list[Stop], start: Stop) -> dict[str, list[str]]:
    """For each stop that the direction pad can get to, the shortest way."""
    ways, edge = {start.name: list[str]()}, [start]
    for stop in edge:
        for action in DIRECTIONS:
            if (beside := neighbour(stops, stop, action)).name not in ways:
                ways[beside.name] = [*ways[stop.name], action.removeprefix("menu.")]
                edge.append(beside)
    return ways


class Puppet:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.pad = FakePad()
        self.manager = FakePadManager(self.pad)
        window.page_canvas.patience = math.inf  # so that a frame is the same on any machine
        window.chores.drop(None)  # a test needs one game, and not all five
        window.pad.devices.searched = True  # a real pad on the desk must not join in
        window.pad.devices.follow(self.manager)

    def frame(self, seconds: float = 0.016, draw: bool = False) -> None:
        window = self.window
        window.dispatch_events()
        window.dispatch_event("on_update", seconds)
        if draw:
            window.dispatch_event("on_draw")
            window.page_canvas.ctx.gc()  # as a flip does
        else:
            window.input_screen.refresh_layers()

    def tap(self, *controls: str) -> None:
        for control in controls:
            self.pad.tap(control)
            self.frame()

    def steer_to(self, name: str) -> None:
        """With the direction pad alone."""
        screen = self.window.input_screen
        if not screen.focus.name:
            self.tap("y" if screen.in_play and not screen.focus_is_cursor else "up")
        stops = screen.focus.stops()
        start = next(stop for stop in stops if stop.name == screen.focus.name)
        self.tap(*routes_from(stops, start)[name])

    def choose(self, *names: str) -> None:
        for name in names:
            self.steer_to(name)
            self.tap("a")

    def picture(self) -> Image.Image:
        self.frame(draw=True)
        screen = self.window.input_screen
        while not (screen.layer.is_complete and screen.top_layer.is_complete):
            self.frame(0, draw=True)
        return arcade.get_image().convert("RGB")


@contextmanager
def puppet(size: tuple[int, int] = SMALLEST) -> Iterator[Puppet]:
    """At the launcher. It needs a display, and changes the user folder."""
    mods = with_installed([])
    window = open_window(load_texts(), mods.paths, GAMES)
    try:
        window._enable_event_queue = False  # as pyglet's own loop does: handle each event at once
        window.set_size(*size)
        window.load_language()
        window.go_home()
        mods.attach_to(window)
        made = Puppet(window)
        made.frame(1)
        yield made
    finally:
        window.finish()
        window.close()
        _sync_with_x(window)


def _sync_with_x(window: Window) -> None:
    """X keeps a closed window until this process speaks again, and a paste would wait on it."""
    if sys.platform == "linux":
        from pyglet.libs.x11 import xlib

        xlib.XSync(window.display._display, False)
