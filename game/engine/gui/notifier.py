"""The notice at the top of the screen, which fades by itself: news, refusals and errors."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.audio.mixer import Audio
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.problems import DataError
from game.engine.text import Message, Texts

_WIDTH = 620
_PADDING = 10
_LONGEST_FRAME = 0.5
"""In seconds. Nobody could read the notice during a stall."""


class Notifier:
    def __init__(self, canvas: Canvas, texts: Texts, audio: Audio) -> None:
        self._layer = Layer(canvas)
        self._texts = texts
        self._audio = audio
        self._colour = theme.PAPER
        self._at: Point | None = None
        self._seconds_left = 0.0
        self.text = ""

    def show(self, text: str, colour: theme.Colour = theme.PAPER) -> None:
        self.text, self._colour, self._at = text, colour, None
        self._seconds_left = 2 + len(text) / 30

    def refuse(self, reason: str | Message) -> None:
        self._audio.event("refuse")
        self.show(reason if isinstance(reason, str) else self._texts.say(reason), theme.BAD)

    def report(self, error: DataError) -> None:
        """Shows the first error, and prints all of them in the terminal."""
        print(error, file=sys.stderr)
        self.refuse(error.first)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A DataError ends the block, and is reported."""
        try:
            yield
        except DataError as error:
            self.report(error)

    def _build(self, at: Point) -> None:
        x, top = at
        self._layer.clear()
        label = self._layer.label(
            self.text, (x, top + _PADDING), theme.STRONG, self._colour, "center", _WIDTH, wrap=True
        )
        label.cut_to(PAGE.bottom - top - 3 * _PADDING)
        width = label.width + 4 * _PADDING
        self._layer.box(Area(x - width / 2, top, width, label.height + 2 * _PADDING), theme.TOOLTIP)

    def update(self, seconds: float) -> None:
        self._seconds_left -= min(seconds, _LONGEST_FRAME)
        if self._seconds_left <= 0:
            self.hide()

    def hide(self) -> None:
        self.text = ""

    def draw(self, at: Point) -> None:
        """`at` is the middle of its upper edge, which moves when the screen changes under it."""
        if self.text:
            if at != self._at:
                self._at = at
                self._build(at)
            self._layer.draw()
