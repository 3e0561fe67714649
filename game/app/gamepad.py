"""Hands the pad's presses to the screen, as the same actions that keys have."""

from collections.abc import Callable
from functools import partial

from game.engine.gui import MatchScreen, Notifier, Screen, theme
from game.engine.input.inputs import Inputs
from game.engine.input.pad_devices import Devices, Failed, Moved, Plugged
from game.engine.input.pad_presses import Press, Presses
from game.engine.sim.pacing import LONGEST_FRAME
from game.engine.text import Texts

# The search comes after these, so that a slow driver can't keep the first screen waiting.
_FRAMES_BEFORE_SEARCH = 2


class Gamepad:
    """All pads act as one, so two players at one screen may each hold their own."""

    def __init__(
        self, inputs: Inputs, texts: Texts, notifier: Notifier, screen: Callable[[], Screen]
    ) -> None:
        self.devices = Devices()
        self.listening = True
        """Not while another program has the keyboard: the system sends a pad to all of them."""
        self.frames_drawn = 0
        self._inputs = inputs
        self._texts = texts
        self._notifier = notifier
        self._screen = screen
        self._presses: Presses | None = None
        """None until a pad reports, so that its table is never read without one."""
        self._repeating: dict[str, object] = {}
        """For each held control that repeats, the screen or dialog on which it went down."""

    def update(self, seconds: float) -> None:
        if self.frames_drawn >= _FRAMES_BEFORE_SEARCH and not self.devices.searched:
            self.devices.search()
        reports = list(self.devices.reports())
        if self._presses is None:
            if not reports:
                return
            self._presses = Presses(self._inputs.pad.table)
        presses = list(self._presses.wait(min(seconds, LONGEST_FRAME)))
        fresh: list[Press] = []
        for report in reports:
            match report:
                case Moved():
                    fresh += self._presses.move(report)
                case Plugged(pad, present):
                    fresh += self._presses.unplug(pad)
                    self._announce_plug(present)
                case Failed(cause):
                    self._notifier.show(self._texts("pad.unusable", cause=cause), theme.BAD)
        # A control that was let go during this frame was not held to its end.
        for press in fresh or presses:
            self._take(press)

    def _announce_plug(self, present: bool) -> None:
        screen = self._screen()
        if not present and self._inputs.pad_in_use:
            self._inputs.pad_in_use = False
            if isinstance(screen, MatchScreen) and not screen.dialogs:
                screen.router.window_key("window.menu")  # a battle must wait for its player
        if not (present and self._notifier.text):  # at the start, it may name a damaged save
            self._notifier.show(self._texts("pad.connected" if present else "pad.disconnected"))

    def _take(self, press: Press) -> None:
        screen, (control, kind) = self._screen(), press
        if kind == "up":
            self._repeating.pop(control, None)
            if action := self._inputs.pad.action(screen.key_group, control):
                screen.hotkey_released(action)
            return
        if not self.listening or (
            kind == "repeat" and self._repeating.get(control) is not screen.top
        ):
            return
        if not self._inputs.pad_in_use:
            self._inputs.pad_in_use, self._inputs.pointer = True, None
        self._inputs.last_control = control
        if kind == "down" and screen.dialogs and screen.dialogs[-1].takes_control(control):
            return
        screen.top_layer.refresh()  # an earlier press of this frame may have changed the buttons
        screen.focus.follow()
        keyed = {button.behaviour.key for button in screen.top_layer.buttons()}
        action_in = partial(self._inputs.pad.action, control=control, on_screen=keyed)
        if binding := screen.router.route(action_in):
            if binding.action in self._inputs.pad.repeating:
                self._repeating[control] = screen.top
            elif kind == "repeat":
                return
            binding.run()
