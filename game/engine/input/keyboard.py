"""Turns pyglet's key events into keystrokes that are the same on every system and layout."""

from arcade import key

from game.engine.input.keyboard_layout import DIGITS, is_named, place_of, written_symbol
from game.engine.input.keystroke import MODIFIER_KEYS, MODIFIERS, Keystroke
from game.engine.input.x11_keys import X11Keys

_ANY_MODIFIER = sum(MODIFIERS.values())


def _key_id(symbol: int | None, place: int | None) -> int | None:
    """What pairs a release with its press. On macOS, a key that writes ㅁ has no symbol."""
    return symbol if symbol else place


class Keyboard:
    def __init__(self) -> None:
        self.x11 = X11Keys()
        self._held: dict[int | None, Keystroke] = {}
        """By `_key_id`."""
        self._symbol: int | None = None
        """The key that is being pressed."""
        self._modifiers = 0

    def press(self, symbol: int | None, modifiers: int) -> Keystroke:
        self._symbol, self._modifiers = symbol, modifiers
        place = self._place(symbol)
        stroke = self._keystroke(symbol, place)
        self._held[_key_id(symbol, place)] = stroke
        return stroke

    def release(self, symbol: int | None, modifiers: int) -> Keystroke:
        """The keystroke that the key was when it went down."""
        self._symbol, self._modifiers = None, modifiers
        place = self._place(symbol)
        self.x11.keycode = 0
        pressed = self._held.pop(_key_id(symbol, place), None)
        return pressed or self._keystroke(symbol, place)

    def release_all(self) -> list[Keystroke]:
        held, self._held, self._modifiers = self._held, {}, 0
        return list(held.values())

    def typed(self, text: str) -> str:
        """The top row types digits without Shift, on a French keyboard too."""
        place, modifiers = self._place(self._symbol), self._modifiers
        if modifiers & (key.MOD_COMMAND | key.MOD_WINDOWS):  # Ctrl and Alt may be AltGr
            return ""
        is_plain = not modifiers & (key.MOD_SHIFT | _ANY_MODIFIER)
        return chr(place) if place and place in DIGITS and is_plain else text

    def _place(self, symbol: int | None) -> int | None:
        return place_of(symbol, self._modifiers, self.x11.keycode)

    def _keystroke(self, symbol: int | None, place: int | None) -> Keystroke:
        """A key goes by what it writes, but a digit or a non-Latin letter by its place."""
        written = written_symbol(symbol, self._modifiers)
        if is_named(symbol) and place not in DIGITS:
            names = [written]
        elif self._modifiers & key.MOD_SHIFT:
            names = [written, place]  # Shift asks for the sign, such as the + over a Swiss 1
        else:
            names = [place, written]
        symbols = tuple(name for name in dict.fromkeys(names) if name and is_named(name))
        return Keystroke(symbols, 0 if symbol in MODIFIER_KEYS else self._modifiers & _ANY_MODIFIER)
