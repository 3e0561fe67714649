"""Where a key is, whatever the layout writes with it. A *place* is the US key that lies there."""

import sys

import arcade
from pyglet.window import key

DIGITS = range(key._0, key._9 + 1)


def _places(rows: dict[int, str]) -> dict[int, int]:
    """Each row begins at a key code, and a space is a gap. A character's code is its symbol."""
    return {
        first + offset: ord(character)
        for first, row in rows.items()
        for offset, character in enumerate(row)
        if character != " "
    }


_X11 = _places({10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"})
_X11[23] = key.TAB  # with Shift, it has a name that pyglet doesn't know
_MACOS = _places({0: "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k; ,/nm.  `"})
_WINDOWS = _places({0xBB: "=,-."})
_X11_ALT_GR = key.MOD_SCROLLLOCK  # as pyglet reports it
_MAPVK_VK_TO_CHAR = 2


def is_named(symbol: int | None) -> bool:
    """pyglet has no name for a key that writes ㅁ, ф or é: it gives None, or the key's code."""
    return symbol is not None and _key_code_in(symbol) == 0


def _key_code_in(symbol: int | None) -> int:
    """For a key without a name, pyglet makes up a symbol: `user_key(code)`, which is `code << 32`.

    This takes the system's key code out again. It is 0 for any other symbol.
    """
    return 0 if symbol is None else symbol >> 32


def place_of(symbol: int | None, modifiers: int, x11_keycode: int) -> int | None:
    """The place of the key whose event is being handled."""
    if sys.platform == "darwin":
        return _MACOS.get(macos_keycode())
    code = _key_code_in(symbol)
    if sys.platform == "win32":  # there a letter has its Latin name in any layout
        return symbol if symbol in DIGITS else _WINDOWS.get(code)
    return None if modifiers & _X11_ALT_GR else _X11.get(code or x11_keycode)


def macos_keycode() -> int:
    if sys.platform == "darwin":
        from pyglet.libs.darwin import cocoapy

        event = cocoapy.ObjCClass("NSApplication").sharedApplication().currentEvent()
        if event and event.type() in (cocoapy.NSKeyDown, cocoapy.NSKeyUp):
            return int(event.keyCode())
    return -1


def written_symbol(symbol: int | None, modifiers: int) -> int | None:
    """Windows alone calls a key of the top row by its digit even where it writes - or &."""
    if sys.platform == "win32" and symbol in DIGITS and not modifiers & key.MOD_SHIFT:
        import ctypes

        return int(ctypes.windll.user32.MapVirtualKeyW(symbol, _MAPVK_VK_TO_CHAR))
    return symbol


def switch_off_input_method(window: arcade.Window) -> None:
    """Windows' input method would swallow the letters. No field of the game takes Hangul."""
    if sys.platform == "win32":
        import ctypes

        for handle in (window._hwnd, window._view_hwnd):
            ctypes.windll.imm32.ImmAssociateContext(ctypes.c_void_p(handle), None)
