"""A press of a key, with the Ctrl, Alt, Cmd or Win that makes it another key."""

from typing import NamedTuple

from arcade import key

MODIFIERS = {
    "Ctrl": key.MOD_CTRL,
    "Alt": key.MOD_ALT,
    "Cmd": key.MOD_COMMAND,
    "Win": key.MOD_WINDOWS,
}
"""Shift and the locks are not among them."""
MODIFIER_KEYS = {
    *(key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LMETA, key.RMETA),
    *(key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS),
}
_KEYPAD_TWINS = {key.NUM_0 + digit: key.KEY_0 + digit for digit in range(10)} | {
    key.NUM_ENTER: key.ENTER,
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_HOME: key.HOME,
    key.NUM_END: key.END,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    key.NUM_INSERT: key.INSERT,
    key.NUM_DELETE: key.DELETE,
}
_KEYPAD_ARROWS = {key.NUM_4: key.LEFT, key.NUM_6: key.RIGHT, key.NUM_8: key.UP, key.NUM_2: key.DOWN}


class Keystroke(NamedTuple):
    symbols: tuple[int, ...]
    """The key's names, best first. On a French keyboard, one key is both 1 and &."""
    modifiers: int = 0

    def with_twins(self, digits_steer: bool = False) -> "Keystroke":
        """Adds the main key that a keypad key stands for. A Mac has no Num Lock to turn off."""
        for symbol in self.symbols:
            if digits_steer and symbol in _KEYPAD_ARROWS:
                return self._replace(symbols=(_KEYPAD_ARROWS[symbol], symbol))
            if symbol in _KEYPAD_TWINS:
                return self._replace(symbols=(symbol, _KEYPAD_TWINS[symbol]))
        return self

    def matches(self, symbol: int, modifiers: int = 0) -> bool:
        return modifiers == self.modifiers and symbol in self.with_twins().symbols
