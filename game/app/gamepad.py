"""Hands the pad's presses to the screen, as the same actions that keys have."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.gui import theme
from game.engine.gui.pad_prompts import PromptBar
from game.engine.gui.routing import Order, route
from game.engine.input.pad_devices import Devices, Failed, Moved, Plugged
from game.engine.input.pad_mapping import PadMapping
from game.engine.input.pad_presses import Press, Presses
from game.engine.sim.pacing import LONGEST_FRAME

if TYPE_CHECKING:
    from game.app.window import Window

# The search comes after these, so that a slow driver can't keep the first screen waiting.
_FRAMES_BEFORE_SEARCH = 2


class Gamepad:
    """All pads act as one, so two players at one screen may each hold their own."""

    def __init__(self, window: "Window") -> None:
        self._window = window
        self.mapping = PadMapping(window.keys.groups())
        self.devices = Devices()
        self.in_use = False
        """From a press of the pad until the next key or move of the mouse."""
        self._listening = True
        """Not while another program has the keyboard: the system sends a pad to all of them."""
        self.bar: PromptBar | None = None
        self._presses = Presses(self.mapping.table)
        self._repeating: dict[str, object] = {}
        """For each held control that repeats, the screen or dialog on which it went down."""
        self._frames = 0

    def order_of(self, control: str) -> Order | None:
        lookup = partial(self.mapping.action, control=control)
        return route(self._window.input_screen, lookup)

    def name(self, action: str) -> str | None:
        """Of its control, while the pad is in use."""
        control = self.mapping.control(action) if self.in_use else None
        return control and self._window.texts(f"pad.control.{control}")

    def notice_event(self, event_type: str, arguments: Sequence[object]) -> None:
        """Any of the window's events, before it is handled."""
        has_moved = event_type == "on_mouse_motion" and any(arguments[2:])
        if has_moved or event_type in {"on_key_press", "on_mouse_press"}:
            self.in_use = False
        elif event_type in {"on_activate", "on_deactivate"}:
            self._listening = event_type == "on_activate"

    def lay_out(self, top: float) -> None:
        if self.in_use != bool(self.bar):
            self._window.set_mouse_visible(not self.in_use)
        if self.bar:
            self.bar.clear()
        self.bar = PromptBar(self._window, top) if self.in_use else None

    def draw(self) -> None:
        self._frames += 1
        if self.bar:
            self.bar.draw()

    def update(self, seconds: float) -> None:
        window = self._window
        if self._frames >= _FRAMES_BEFORE_SEARCH and not self.devices.searched:
            self.devices.search()
        presses = list(self._presses.wait(min(seconds, LONGEST_FRAME)))
        fresh: list[Press] = []
        for report in self.devices.reports():
            match report:
                case Moved():
                    fresh += self._presses.move(report)
                case Plugged(pad, present):
                    fresh += self._presses.unplug(pad)
                    self._tell_of_plug(present)
                case Failed(cause):
                    window.tell(window.texts("pad.unusable", cause=cause), theme.BAD)
        # A control that was let go during this frame was not held to its end.
        for press in fresh or presses:
            self._take(press)
        if self.in_use != bool(self.bar):
            window.lay_out_again()

    def _tell_of_plug(self, present: bool) -> None:
        window, screen = self._window, self._window.input_screen
        if not present and self.in_use:
            self.in_use = False
            if screen.match and not screen.dialogs:
                screen.toggle_menu()  # a battle must not run on without its player
        if not (present and window.notice.text):  # at the start, that may tell of a damaged save
            window.tell(window.texts("pad.connected" if present else "pad.disconnected"))

    def _take(self, press: Press) -> None:
        window, (control, kind) = self._window, press
        screen = window.input_screen
        if kind == "up":
            self._repeating.pop(control, None)
            if action := self.mapping.action(screen.key_group, control):
                screen.hotkey_released(action)
            return
        if not self._listening or (
            kind == "repeat" and self._repeating.get(control) is not screen.top
        ):
            return
        if not self.in_use:
            self.in_use, window.pointer = True, None
        screen.top_layer.refresh()  # an earlier press of this frame may have changed the buttons
        screen.focus.follow()
        if order := self.order_of(control):
            if order.action in self.mapping.repeating:
                self._repeating[control] = screen.top
            elif kind == "repeat":
                return
            order.carry_out()
