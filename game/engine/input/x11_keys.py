"""Which keys are down, on X11.

pyglet takes a press for an auto-repeat until it has seen a release of the same symbol. It sees
none if the key goes up in another window, or under another name because Shift has changed.
"""

import ctypes
from typing import Any


class X11Keys:
    def __init__(self) -> None:
        self.keycode = 0
        """The key whose event is being handled, or 0."""
        self._down: dict[int, int] = {}

    def follow(self, window: Any, event: Any, symbol: int) -> int:
        """Returns the symbol that the event's key had when it went down."""
        from pyglet.libs.x11 import xlib

        self.keycode = keycode = event.xkey.keycode
        if event.type == xlib.KeyRelease:
            return self._down.pop(keycode, symbol)
        if keycode and keycode not in self._down:  # an input method's text has no key
            self._down[keycode] = symbol
            window.pressed_keys = set(self._down.values()) - {symbol}
        return self._down.get(keycode, symbol)

    def catch_up(self, window: Any) -> None:
        """Forgets the keys that went up while the window could not see them."""
        if self._down:
            from pyglet.libs.x11 import xlib

            keymap = ctypes.create_string_buffer(32)
            xlib.XQueryKeymap(window._x_display, keymap)
            bits = int.from_bytes(keymap.raw, "little")
            self._down = {code: symbol for code, symbol in self._down.items() if bits >> code & 1}
