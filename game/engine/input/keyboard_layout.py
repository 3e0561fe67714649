"""Makes letter keys work while the keyboard is set to write Korean."""

import sys

import arcade
from pyglet.window import key

# X11 gives a key that writes a Hangul letter no name, only its place on the keyboard.
_X11_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_BY_SCANCODE = {
    key.user_key(first + offset): getattr(key, letter)
    for first, letters in _X11_ROWS.items()
    for offset, letter in enumerate(letters)
}


def latin_symbol(symbol: int) -> int:
    """macOS names keys by their place already, and Windows does once its input method is off."""
    return _BY_SCANCODE.get(symbol, symbol) if sys.platform == "linux" else symbol


def switch_off_input_method(window: arcade.Window) -> None:
    """Windows' input method would swallow the letters. No field of the game takes Hangul."""
    if sys.platform == "win32":
        import ctypes

        for handle in (window._hwnd, window._view_hwnd):
            ctypes.windll.imm32.ImmAssociateContext(ctypes.c_void_p(handle), None)
