"""The guide of the first wave: one sentence on a card, and an arrow at the thing to press."""

import math
from dataclasses import dataclass

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import phase
from game.engine.graphics.geometry import Area
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, padded, put_label, row

# The card takes the first of these places that doesn't cover the arrow.
_PLACES = [Area(x, y, 520, 82) for x, y in ((286, 522), (680, 404), (286, 124))]
_OUTLINE = theme.BoxStyle((*theme.INK[:3], 0), theme.INK, radius=13, border_width=3)
_CARD_STYLE = theme.BoxStyle(theme.PANEL.fill, theme.GOLD, radius=14, border_width=2.5)
_FRAME = theme.BoxStyle((*theme.GOLD[:3], 36), theme.GOLD, radius=11, border_width=4)
_ARROW = 46
_BOB = 7
_SLIDE_SECONDS = 1.6


@dataclass(frozen=True)
class Prompt:
    sentence: str
    hint: str
    """How to do the same with keys."""
    picture: str
    progress: str = ""
    target: Area | None = None
    destination: Area | None = None
    """Where the target is to be dragged."""


class Guide:
    """It takes no input, so it never blocks a click."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._layer = Layer(canvas)
        self._batch = SpriteBatch(canvas)
        self._shown: Prompt | None = None

    def clear(self) -> None:
        self._layer.clear()
        self._shown = None

    def draw(self, prompt: Prompt, seconds: float) -> None:
        if prompt != self._shown:
            self.clear()
            self._shown = prompt
            self._build(prompt)
        self._layer.draw()
        if prompt.target:
            self._draw_arrow(prompt.target, prompt.destination, seconds * self._canvas.motion)

    def _build(self, prompt: Prompt) -> None:
        layer = self._layer
        marked = [area.inset(-4) for area in (prompt.target, prompt.destination) if area]
        card = min(
            _PLACES, key=lambda at: sum(at.inset(-_ARROW).contains(m.centre) for m in marked)
        )
        for area in marked:
            layer.box(area.inset(-2), _OUTLINE)
            layer.box(area, _FRAME)
        layer.box(card, _CARD_STYLE)
        picture, body = row(padded(card, 4, 14, 16, 14), 72, FILL)
        sentence, footer = column(body, 30, 28)
        layer.picture(icon(prompt.picture), picture.centre, 48)
        put_label(layer, sentence, prompt.sentence, theme.HEADING)
        put_label(layer, padded(footer, right=44), prompt.hint, colour=theme.MUTED)
        put_label(layer, footer, prompt.progress, theme.STRONG, theme.GOLD, "right")

    def _draw_arrow(self, target: Area, destination: Area | None, seconds: float) -> None:
        gap = _ARROW / 2 + 12 + _BOB * math.sin(seconds * 6)
        x, y, angle = target.centre[0], target.y - gap, 90
        if destination:
            share = phase(1.6 * (seconds / _SLIDE_SECONDS % 1), 0.3, 1.3)
            share = share * share * (3 - 2 * share)  # smoothstep
            x += (destination.x - target.x) * share
            y = target.y - _ARROW / 2 + (destination.y - target.y) * share
        elif target.y < _ARROW:
            y, angle = target.bottom + gap, -90
        elif target.width > 4 * target.height:  # a row of a list, whose neighbours stay in view
            x, y, angle = target.x - gap, target.centre[1], 0
        self._batch.clear()
        texture = self._canvas.textures.picture(icon("play"), _ARROW)
        self._batch.put(texture, x, y, _ARROW, _ARROW, theme.GOLD, angle)
        with self._canvas.camera().activate():
            self._batch.draw()
