"""The guide of the first wave: one sentence on a card, and a pointer at the thing to press."""

import math
from dataclasses import dataclass

from game.engine.graphics.geometry import Area
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer

# The first that leaves the pointer clear.
_CARDS = [Area(x, y, 520, 82) for x, y in ((286, 522), (680, 404), (286, 124))]
_OUTLINE = theme.BoxStyle((*theme.INK[:3], 0), theme.INK, radius=13, border_width=3)
_CARD_STYLE = theme.BoxStyle(theme.PANEL.fill, theme.GOLD, radius=14, border_width=2.5)
_FRAME = theme.BoxStyle((*theme.GOLD[:3], 36), theme.GOLD, radius=11, border_width=4)
_ARROW = 46
_BOB = 7
_SLIDE_SECONDS = 1.6


@dataclass(frozen=True)
class Prompt:
    sentence: str
    aside: str
    """How to do the same with keys."""
    picture: str
    progress: str = ""
    target: Area | None = None
    destination: Area | None = None
    """Where the target is to be dragged."""


class Guide:
    """It takes no input, so it can't stand in the way of anything."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._layer = Layer(host.canvas)
        self._brush = SpriteBatch(host.canvas)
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
            self._point(prompt.target, prompt.destination, seconds * self._host.canvas.motion)

    def _build(self, prompt: Prompt) -> None:
        layer = self._layer
        marked = [area.inset(-4) for area in (prompt.target, prompt.destination) if area]
        card = min(_CARDS, key=lambda at: sum(at.inset(-_ARROW).contains(m.centre) for m in marked))
        for area in marked:
            layer.box(area.inset(-2), _OUTLINE)
            layer.box(area, _FRAME)
        layer.box(card, _CARD_STYLE)
        layer.picture(icon(prompt.picture), (card.x + 40, card.centre[1]), 48)
        x, width = card.x + 76, card.width - 92
        layer.label(prompt.sentence, (x, card.y + 29), theme.HEADING, width=width)
        layer.label(prompt.aside, (x, card.y + 58), theme.BODY, theme.MUTED, width=width - 44)
        layer.label(
            prompt.progress, (card.right - 16, card.y + 58), theme.STRONG, theme.GOLD, "right"
        )

    def _point(self, target: Area, destination: Area | None, seconds: float) -> None:
        gap = _ARROW / 2 + 12 + _BOB * math.sin(seconds * 6)
        x, y, angle = target.centre[0], target.y - gap, 90
        if destination:
            share = min(1, max(0, 1.6 * (seconds / _SLIDE_SECONDS % 1) - 0.3))
            share = share * share * (3 - 2 * share)
            x += (destination.x - target.x) * share
            y = target.y - _ARROW / 2 + (destination.y - target.y) * share
        elif target.y < _ARROW:
            y, angle = target.bottom + gap, -90
        elif target.width > 4 * target.height:  # a row of a list, whose neighbours stay in view
            x, y, angle = target.x - gap, target.centre[1], 0
        self._brush.clear()
        texture = self._host.canvas.textures.picture(icon("play"), _ARROW)
        self._brush.put(texture, x, y, _ARROW, _ARROW, theme.GOLD, angle)
        with self._host.canvas.camera().activate():
            self._brush.draw()
