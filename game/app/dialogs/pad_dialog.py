"""The dialog that changes the pad's buttons."""

import arcade

from game.app.dialogs.bindings_dialog import BindingsDialog
from game.engine.input.keystroke import Keystroke
from game.engine.input.pad_controls import BUTTONS


class PadDialog(BindingsDialog):
    device = "pad"

    def offers(self, action: str) -> bool:
        return self.inputs.pad.can_change(action)

    def label(self, action: str, is_waiting: bool) -> str:
        if is_waiting:
            return self.texts("settings.press_button")
        return self.inputs.pad_name(action) or "-"

    def takes_key(self, stroke: Keystroke) -> bool:
        was_waiting, self._waiting = self._waiting, None
        return bool(was_waiting and stroke.matches(arcade.key.ESCAPE))

    def takes_control(self, control: str) -> bool:
        action, self._waiting, pad = self._waiting, None, self.inputs.pad
        if action and control in BUTTONS:
            if holder := pad.obstacle(action, control):
                self.refuse(self.texts(f"pad.control.{control}"), holder)
            else:
                self.change_settings(pad=pad.with_button(action, control))
        return action is not None
