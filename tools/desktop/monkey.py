"""Sends the window seeded random clicks, keys and resizes, and fails on any exception.

Usage: python -m tools.desktop.monkey SEED EVENTS [GAME]
It needs a display, and MADANG_HOME set to a scratch folder.
"""

import os
import random
import sys
from collections import Counter

import arcade

from game.catalog import GAMES
from game.data.texts import load_texts
from game.ui.geometry import PAGE, Point
from game.ui.screen import Screen
from game.ui.start import open_window
from game.ui.window import Window

# These would end the run, or start another program.
SHUNNED_BUTTONS = {"quit", "folder"}
KEYS = [getattr(arcade.key, name) for name in "ABCDEFHKLMNPQRSTUWYZ"] + [
    *(arcade.key.LEFT, arcade.key.RIGHT, arcade.key.UP, arcade.key.DOWN, arcade.key.TAB),
    *(arcade.key.ENTER, arcade.key.SPACE, arcade.key.ESCAPE, arcade.key.BACKSPACE),
    *(arcade.key.KEY_0, arcade.key.KEY_1, arcade.key.KEY_4, arcade.key.F1, arcade.key.F3),
]
SIZES = [(960, 540), (1000, 760), (1100, 560)]


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self._window = window
        self._rng = random.Random(seed)
        self.seen: Counter[str] = Counter()

    @property
    def _screen(self) -> Screen:
        return self._window.replay.bar if self._window.replay else self._window.current_screen

    def _spot(self) -> Point:
        rng, screen = self._rng, self._screen
        places = [[button.area.centre for button in screen.top_layer.buttons()]] * 2
        places += [list(screen.landmarks().values())]
        anywhere = (rng.uniform(0, PAGE.width), rng.uniform(0, PAGE.height))
        x, y = self._window.fit.to_window(rng.choice(rng.choice([*places, []]) or [anywhere]))
        return int(x), int(y)

    def act(self) -> None:
        rng, window, send = self._rng, self._window, self._window.dispatch_event
        for button in self._screen.top_layer.buttons():
            if button.behaviour.name in SHUNNED_BUTTONS:
                object.__setattr__(button.behaviour, "action", lambda: None)
        roll = rng.random()
        if roll < 0.5:
            start = self._spot()
            end, pressed = (
                rng.choice([start, start, start, self._spot()]),
                rng.choice([1] * 9 + [4]),
            )
            send("on_mouse_motion", *start, 0, 0)
            send("on_mouse_press", *start, pressed, 0)
            send("on_mouse_drag", *end, end[0] - start[0], end[1] - start[1], pressed, 0)
            send("on_mouse_release", *end, pressed, 0)
        elif roll < 0.95:
            key = rng.choice(KEYS)
            send("on_key_press", key, 0)
            if key < 128:
                send("on_text", chr(key))
            send("on_key_release", key, 0)
        elif roll < 0.997:
            send("on_mouse_scroll", *self._spot(), 0, rng.choice([-1, 1]))
        elif not window.fullscreen:
            window.set_size(*rng.choice(SIZES))

    def frame(self, draw: bool) -> None:
        window = self._window
        window.dispatch_events()
        window.dispatch_event("on_update", self._rng.choice([0.016, 0.25]))
        if draw:
            window.dispatch_event("on_draw")
            window.flip()
        screen = window.current_screen
        self.seen[type(screen.dialogs[-1] if screen.dialogs else screen).__name__] += 1


def main(seed: int, events: int, game_id: str | None) -> None:
    if not os.environ.get("MADANG_HOME"):
        sys.exit("Set MADANG_HOME to a scratch folder: the monkey changes settings and saves.")
    window = open_window(load_texts(), [], [GAMES[game_id]] if game_id else list(GAMES.values()))
    window._enable_event_queue = False  # as pyglet's own loop does: handle each event at once
    window.set_size(*SIZES[0])
    window.go_home()
    monkey = Monkey(window, seed)
    try:
        for count in range(events):
            monkey.act()
            if count % 2:
                monkey.frame(draw=count % 8 == 1)
    finally:
        window.finish()
    print(dict(monkey.seen))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3] if len(sys.argv) > 3 else None)
