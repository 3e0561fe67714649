"""Tracks controllers as they are plugged in and out, and queues their events."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager
    from pyglet.math import Vec2

_SHORT_NAMES = {
    "leftshoulder": "lb",
    "rightshoulder": "rb",
    "lefttrigger": "lt",
    "righttrigger": "rt",
    "leftstick": "ls",
    "rightstick": "rs",
}
# Where pyglet looks on Linux. Without them, its manager fails in its own clean-up as well.
_LINUX_DEVICES = (Path("/proc/bus/input/devices"), Path("/dev/input"))


class Moved(NamedTuple):
    """A button or trigger has only `x`. For a stick or the direction pad, `y` is upward."""

    pad: int
    part: str
    x: float
    y: float = 0


class Plugged(NamedTuple):
    pad: int
    present: bool


class Failed(NamedTuple):
    cause: str


Report = Moved | Plugged | Failed


class Devices:
    """Reports are kept until the next frame asks, as a driver may call from its own thread."""

    def __init__(self) -> None:
        self._reports: deque[Report] = deque()
        self._manager: ControllerManager | None = None
        self.searched = False

    def search(self) -> None:
        self.searched = True
        if sys.platform == "linux" and not all(map(Path.exists, _LINUX_DEVICES)):
            return
        try:
            from pyglet.input import ControllerManager

            self.follow(ControllerManager())
        except Exception as error:  # whatever a driver does, the game must go on without it
            print(f"Looking for gamepads failed: {error!r}", file=sys.stderr)

    def follow(self, manager: "ControllerManager") -> None:
        self._manager = manager  # pyglet keeps no reference to it
        manager.push_handlers(on_connect=self._connect, on_disconnect=self._disconnect)
        for controller in manager.get_controllers():
            self._connect(controller)

    def reports(self) -> Iterator[Report]:
        while self._reports:
            yield self._reports.popleft()

    def _connect(self, controller: "Controller") -> None:
        try:
            controller.open()
        except Exception as error:
            self._reports.append(Failed(str(error) or type(error).__name__))
            return
        controller.remove_handlers(self)  # a reconnected controller is the same object
        controller.push_handlers(self)
        self._reports.append(Plugged(id(controller), True))

    def _disconnect(self, controller: "Controller") -> None:
        controller.remove_handlers(self)
        with suppress(Exception):  # it is gone already
            controller.close()
        self._reports.append(Plugged(id(controller), False))

    def on_button_press(self, controller: "Controller", button: str) -> None:
        self.on_trigger_motion(controller, button, 1)

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self.on_trigger_motion(controller, button, 0)

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        self._reports.append(Moved(id(controller), _SHORT_NAMES.get(trigger, trigger), value))

    def on_stick_motion(self, controller: "Controller", stick: str, vector: "Vec2") -> None:
        self._reports.append(Moved(id(controller), stick, vector.x, vector.y))

    def on_dpad_motion(self, controller: "Controller", vector: "Vec2") -> None:
        self.on_stick_motion(controller, "dpad", vector)
