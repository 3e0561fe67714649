"""The ways in which a system ends the process without letting the event loop return.

pyglet has no event for any of them, so each system is asked directly.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from game.app.exits import Exits

WM_ENDSESSION = 0x16
CTRL_CLOSE_EVENT = 2


def watching_session(window: Any, exits: Exits) -> AbstractContextManager[None]:
    watch = {"darwin": on_macos, "win32": on_windows}.get(sys.platform, on_x11)
    return watch(window, exits)


@contextmanager
def on_macos(_window: Any, exits: Exits) -> Iterator[None]:
    """Cmd+Q, Quit in the Dock and logging out post this notification, and then call C's `exit`."""
    import pyglet.libs.darwin.cocoapy

    cocoa: Any = pyglet.libs.darwin.cocoapy
    subclass = cocoa.ObjCSubclass("NSObject", "MadangQuitObserver")

    def save_(_self: object, _notification: object) -> None:
        exits.end()

    subclass.method("v@")(save_)  # its name gives the selector
    observer = cocoa.ObjCClass("MadangQuitObserver").alloc().init()
    centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    name = ctypes.c_void_p.in_dll(cocoa.appkit, "NSApplicationWillTerminateNotification")
    centre.addObserver_selector_name_object_(observer, cocoa.get_selector("save:"), name, None)
    try:
        yield
    finally:
        centre.removeObserver_(observer)


@contextmanager
def on_windows(window: Any, exits: Exits) -> Iterator[None]:
    """Signing out or closing the console ends the process as soon as its handler returns."""

    def on_end_session(_message: int, is_ending: int, _reason: int) -> int:
        if is_ending:
            exits.end()
        return 0

    def on_console_event(event: int) -> bool:
        if event >= CTRL_CLOSE_EVENT:  # the lower ones, Ctrl+C and Ctrl+Break, become signals
            exits.stop_and_wait()
        return False

    windows: Any = ctypes
    handler = windows.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event)
    window._event_handlers[WM_ENDSESSION] = on_end_session
    windows.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        windows.windll.kernel32.SetConsoleCtrlHandler(handler, False)


@contextmanager
def on_x11(_window: Any, exits: Exits) -> Iterator[None]:
    """When the display goes, as in logging out, Xlib calls this handler and then C's `exit`."""
    from pyglet.libs.x11 import xlib

    def on_lost_display(_display: object) -> int:
        exits.end()
        return 0

    handler = xlib.XIOErrorHandler(on_lost_display)
    earlier = xlib.XSetIOErrorHandler(handler)
    try:
        yield
    finally:
        xlib.XSetIOErrorHandler(earlier)
