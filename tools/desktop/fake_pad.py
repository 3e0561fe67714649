"""A gamepad without hardware: pyglet's own Controller, over a device whose values are set here."""

from pyglet.input import AbsoluteAxis, Button, Control, Controller, ControllerManager, Device
from pyglet.input.controller import Relation

_BUTTONS = {
    **{name: name for name in ("a", "b", "x", "y", "back", "start")},
    **{name: f"dp{name}" for name in ("left", "right", "up", "down")},
    **{"lb": "leftshoulder", "rb": "rightshoulder", "ls": "leftstick", "rs": "rightstick"},
}
_TRIGGERS = {"lt": "lefttrigger", "rt": "righttrigger"}
_AXES = ("leftx", "lefty", "rightx", "righty")
_LOOKS = {"look_left": (-1, 0), "look_right": (1, 0), "look_up": (0, 1), "look_down": (0, -1)}
_FULL = 32767


class _Device(Device):
    def __init__(self) -> None:
        super().__init__(None, "Stand-in")  # type: ignore[arg-type]
        self.parts: dict[str, Control] = {
            **{name: Button(name) for name in _BUTTONS.values()},
            **{name: AbsoluteAxis(name, 0, _FULL) for name in _TRIGGERS.values()},
            **{name: AbsoluteAxis(name, -_FULL, _FULL) for name in _AXES},
        }

    def get_controls(self) -> list[Control]:
        return list(self.parts.values())


class FakePad(Controller):
    """Its controls are named as in config/pad.yaml."""

    def __init__(self) -> None:
        device = _Device()
        self._parts = device.parts
        buttons = {name: Relation("button", n) for n, name in enumerate(_BUTTONS.values())}
        axes = {name: Relation("axis", n) for n, name in enumerate([*_TRIGGERS.values(), *_AXES])}
        super().__init__(device, {"name": device.name, **buttons, **axes})

    def hold(self, control: str, down: bool = True) -> None:
        if control in _LOOKS:
            self.tilt("right", *(_LOOKS[control] if down else (0, 0)))
        elif control in _TRIGGERS:
            self._parts[_TRIGGERS[control]].value = _FULL * down
        else:
            self._parts[_BUTTONS[control]].value = down

    def tap(self, control: str) -> None:
        self.hold(control)
        self.hold(control, False)

    def tilt(self, stick: str, x: float, y: float) -> None:
        """The `left` or `right` stick, with y upward. A device reports it downward."""
        self._parts[f"{stick}x"].value = round(x * _FULL)
        self._parts[f"{stick}y"].value = round(-y * _FULL)


class FakePadManager(ControllerManager):
    def __init__(self, *present: Controller) -> None:
        self._present = list(present)

    def get_controllers(self) -> list[Controller]:
        return self._present

    def plug(self, pad: Controller, present: bool = True) -> None:
        self.dispatch_event("on_connect" if present else "on_disconnect", pad)
