"""A window that files can be dropped on. It also mends pyglet's side of X11's protocol, XDND."""

from ctypes import byref
from typing import Any

import pyglet

_HAS_TYPE_LIST = 1


class DropTarget(pyglet.window.Window):  # type: ignore[misc]
    """Arcade doesn't pass `file_drops` on, so this goes between Arcade and pyglet."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, file_drops=True)

    # pyglet calls the rest only on X11.

    def _event_drag_enter(self, event: Any) -> None:
        """Up to three types come in the message itself, where pyglet fails to read them."""
        source, flags, *types = event.xclient.data.l
        if flags & _HAS_TYPE_LIST:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet fails to decline what is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._finish_drop(is_taken=False)

    def parse_filenames(self, decoded_string: str) -> list[str]:
        """The names have arrived. pyglet tells the wrong window so, and the source would wait."""
        self._finish_drop(is_taken=True)
        return list(super().parse_filenames(decoded_string))

    def _finish_drop(self, is_taken: bool) -> None:
        from pyglet.libs.x11 import xlib

        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
        message.window, message.format = self._xdnd_source, 32
        message.data.l[:3] = self._window, is_taken, atoms["XdndActionCopy"] * is_taken
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(self._x_display)
