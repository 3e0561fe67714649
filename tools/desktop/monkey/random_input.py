"""The monkey's events: mouse, keys, pasted text, the pad and the window."""

import random
from collections import Counter
from collections.abc import Callable

from arcade import key

from game.engine.graphics.geometry import PAGE, Point
from game.engine.input.keys import symbol_of
from game.engine.input.pad_controls import CONTROLS, DIRECTIONS
from tools.desktop.puppet import Puppet

_SIZES = [(960, 540), (1000, 760), (1100, 560)]
_MODIFIERS = {key.LSHIFT: key.MOD_SHIFT, key.LCTRL: key.MOD_CTRL, key.LALT: key.MOD_ALT}
_ANY_KEY = sorted({v for name, v in vars(key).items() if name.isupper() and isinstance(v, int)})
_TEXTS = [
    *("", " ", "\n", "0", "7", "42", "-1", "1e9", "²", "٣", "한글", "🙂", "{0}", "%s", "9" * 5000),
    *("f5d6c3d3c4", "f5 f5", "e6f4e3f6g5d6e7f5c5", "z9", "AAAAA-AAAAA-AAAAA"),
]


class RandomInput:
    def __init__(self, puppet: Puppet, rng: random.Random) -> None:
        self._puppet, self._window, self._rng = puppet, puppet.window, rng
        self._send = puppet.window.dispatch_event
        self._clicked: Counter[tuple[type, str]] = Counter()
        # Changing between the pad and the others lays the screen out again, so it comes in spells.
        self._desk = {self._click: 50, self._key: 36, self._wheel: 3, self._text: 4, self._paste: 2}
        self._couch = {self._tap: 80, self._hold: 8, self._tilt: 8, self._replug: 0.3}
        self._with_pad = False

    def act(self) -> str:
        """One event. It returns what that was, for a report."""
        rng = self._rng
        self._with_pad ^= rng.random() < (0.016 if self._with_pad else 0.008)
        weights: dict[Callable[[], object], float] = {self._resize: 0.3, self._look_away: 0.3}
        weights |= self._couch if self._with_pad else self._desk
        (event,) = rng.choices(list(weights), list(weights.values()))
        return f"{event.__name__[1:]} {event()!r:.60}"

    def _place(self) -> tuple[str, Point]:
        """Mostly a button, and of two the less clicked, which leads to the rarer screens."""
        rng, screen = self._rng, self._window.input_screen
        roll, buttons = rng.random(), screen.top_layer.buttons()
        if roll < 0.6 and buttons:
            kinds = {(type(screen.top), b.behaviour.name): b for b in rng.choices(buttons, k=2)}
            kind = min(kinds, key=self._clicked.__getitem__)
            self._clicked[kind] += 1
            return kind[1], kinds[kind].area.centre
        if roll < 0.85 and (landmarks := screen.landmarks()):
            return rng.choice(list(landmarks.items()))
        return "anywhere", (rng.uniform(-20, PAGE.width + 20), rng.uniform(-20, PAGE.height + 70))

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self._window.page_canvas.fit.to_window(point)
        return int(x), int(y)

    def _click(self) -> object:
        rng, start = self._rng, self._place()
        end = start if rng.random() < 0.75 else self._place()
        button, held = rng.choice([1] * 18 + [2, 4]), rng.choice([0] * 9 + [key.MOD_SHIFT])
        self.drag(start[1], end[1], button, held)
        return start[0], end[0], button

    def drag(self, start: Point, end: Point, button: int = 1, held: int = 0) -> None:
        (x, y), (to_x, to_y) = self._pixel(start), self._pixel(end)
        self._send("on_mouse_motion", x, y, 1, 0)
        self._send("on_mouse_press", x, y, button, held)
        if end != start:
            self._send("on_mouse_drag", to_x, to_y, to_x - x, to_y - y, button, held)
            self._puppet.frame()
        self._send("on_mouse_release", to_x, to_y, button, held)

    def _wheel(self) -> object:
        name, point = self._place()
        self._send("on_mouse_scroll", *self._pixel(point), 0, self._rng.choice([-1, 1, 0.3, -7]))
        return name

    def _key(self) -> object:
        """Mostly one that this screen knows, from config/keys/ and the player's own."""
        rng, keys = self._rng, self._window.inputs.keys
        own = self._window.input_screen.key_group
        group = rng.choice([own] * 12 + ["menu"] * 4 + ["window", rng.choice(list(keys.groups()))])
        names = keys.key_names(rng.choice(keys.groups()[group]))
        name = rng.choice(names).rpartition("+")[2] if names and rng.random() < 0.9 else ""
        symbol = symbol_of(name)
        modifier = rng.choice(list(_MODIFIERS)) if rng.random() < 0.1 else None
        return self._stroke(symbol or rng.choice(_ANY_KEY), modifier)

    def _stroke(self, symbol: int, modifier: int | None) -> object:
        held = _MODIFIERS[modifier] if modifier else 0
        pressed = [modifier, symbol] if modifier else [symbol]
        for each in pressed:
            self._send("on_key_press", each, held)
        if key.SPACE <= symbol < 127:
            self._send("on_text", chr(symbol))
        for each in reversed(pressed):
            self._send("on_key_release", each, held)
        return pressed

    def _text(self) -> object:
        self._send("on_text", text := self._rng.choice(_TEXTS))
        return text

    def _paste(self) -> object:
        if self._rng.random() < 0.7:  # otherwise what the game itself has copied
            self._window.set_clipboard_text(self._rng.choice(_TEXTS))
        self._stroke(key.V, key.LCTRL)
        return self._window.get_clipboard_text()

    def _control(self) -> str:
        return self._rng.choice([*CONTROLS, *DIRECTIONS * 4, *"a" * 9])

    def _tap(self) -> object:
        self._puppet.pad.tap(control := self._control())
        return control

    def _hold(self) -> object:
        self._puppet.pad.hold(control := self._control())
        for _ in range(self._rng.randrange(7)):
            self._puppet.frame(0.1)
        self._puppet.pad.hold(control, False)
        return control

    def _tilt(self) -> object:
        """It may stay tilted through the events that follow."""
        rng = self._rng
        reach = rng.choice([0, 0, 0.4, 1])
        tilt = rng.choice(["left", "right"]), reach * rng.uniform(-1, 1), reach * rng.uniform(-1, 1)
        self._puppet.pad.tilt(*tilt)
        return tilt

    def _replug(self) -> None:
        self._puppet.manager.plug(self._puppet.pad, False)
        self._puppet.frame()
        self._puppet.manager.plug(self._puppet.pad)

    def _resize(self) -> None:
        if not self._window.fullscreen:
            self._window.set_size(*self._rng.choice(_SIZES))

    def _look_away(self) -> None:
        self._send("on_mouse_leave", 0, 0)
        self._send("on_deactivate")
        self._puppet.frame()
        self._send("on_activate")
