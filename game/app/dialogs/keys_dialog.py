"""The dialog that rebinds keys."""

import arcade

from game.app.dialogs.bindings_dialog import BindingsDialog
from game.engine.input.keys import name_of
from game.engine.input.keystroke import MODIFIER_KEYS, Keystroke


class KeysDialog(BindingsDialog):
    device = "keys"

    def label(self, action: str, is_waiting: bool) -> str:
        return self.texts("settings.press_key") if is_waiting else self.inputs.keys.key_name(action)

    def takes_key(self, stroke: Keystroke) -> bool:
        action, keys, name = self._waiting, self.inputs.keys, name_of(stroke)
        if action is None:
            return False
        if name is None or MODIFIER_KEYS.intersection(stroke.symbols):
            return True  # the key that goes with Ctrl or AltGr is yet to come
        self._waiting = None
        if stroke.matches(arcade.key.ESCAPE) and action != "window.back":
            return True
        # The window's keys work everywhere, so no group may use them too.
        others = self._groups if self.group == "window" else ["window"]
        clash = next(
            filter(None, (keys.action(g, stroke) for g in others if g != self.group)), None
        )
        if clash:
            self.refuse(name, clash)
            return True
        own = {**keys.own, action: name}
        if (holder := keys.action(self.group, stroke)) and holder != action:
            own[holder] = keys.key_name(action)  # they swap, so that each has a key
        self.change_settings(keys=own)
        return True
