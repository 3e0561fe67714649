"""The guide of the first wave: one sentence on a card, and an arrow at the thing to press."""

import math
from dataclasses import dataclass

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import lerp, phase
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, row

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
    emblem: str | None = None
    """A picture from the tables, in place of the icon."""


class Guide:
    """It takes no input, so it never blocks a click."""

    def __init__(self, canvas: Canvas) -> None:
        self._layer = Layer(canvas)
        self._shown: Prompt | None = None

    def clear(self) -> None:
        self._layer.clear()
        self._shown = None

    def draw(self, prompt: Prompt, seconds: float) -> None:
        if prompt != self._shown:
            self.clear()
            self._shown = prompt
            self._build(prompt)
        if prompt.target:
            canvas = self._layer.canvas
            x, y, angle = _arrow_pose(prompt.target, prompt.destination, seconds * canvas.motion)
            self._arrow.position, self._arrow.angle = canvas.fit.to_window((x, y)), angle
        self._layer.draw()

    def _build(self, prompt: Prompt) -> None:
        layer = self._layer
        marked = [area.inset(-4) for area in (prompt.target, prompt.destination) if area]
        card = min(_PLACES, key=lambda p: sum(p.inset(-_ARROW).contains(m.centre) for m in marked))
        for area in marked:
            layer.box(area.inset(-2), _OUTLINE)
            layer.box(area, _FRAME)
        layer.box(card, _CARD_STYLE)
        picture, body = row(card.padded(4, 14, 16, 14), 72, FILL)
        sentence, footer = column(body, 30, 28)
        layer.picture(prompt.emblem or icon(prompt.picture), picture.centre, 48)
        layer.text(sentence, prompt.sentence, theme.LEAD)
        layer.text(footer.padded(right=44), prompt.hint, colour=theme.MUTED)
        layer.text(footer, prompt.progress, theme.STRONG, theme.GOLD, "right")
        self._arrow = layer.picture(icon("play"), card.centre, _ARROW)
        self._arrow.color, self._arrow.visible = theme.GOLD, bool(prompt.target)


def _arrow_pose(target: Area, destination: Area | None, time: float) -> tuple[float, float, float]:
    """The arrow's x, y and angle. It bobs beside its target, or slides to the destination."""
    gap = _ARROW / 2 + 12 + _BOB * math.sin(time * 6)
    if destination:
        share = phase(1.6 * (time / _SLIDE_SECONDS % 1), 0.3, 1.3)
        x, top = lerp(target[:2], destination[:2], share * share * (3 - 2 * share))  # smoothstep
        return x + target.width / 2, top - _ARROW / 2, 90
    if target.y < _ARROW:
        return target.centre[0], target.bottom + gap, -90
    if target.width > 4 * target.height:  # a row of a list, whose neighbours stay in view
        return target.x - gap, target.centre[1], 0
    return target.centre[0], target.y - gap, 90
