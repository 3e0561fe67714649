"""The box that explains what is under the pointer or the focus."""

from collections.abc import Sequence

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line

_PADDING = 10
_MARGIN = 4
_LARGEST = Area(0, 0, 250, PAGE.height - 60)


def _beside(about: Area, width: float, height: float) -> Area:
    """Above it, or else below it, and wholly on the page."""
    x = min(max(_MARGIN, about.centre[0] - width / 2), PAGE.width - width - _MARGIN)
    above, below = about.y - height - 6, min(about.bottom + 6, PAGE.height - height - _MARGIN)
    return Area(x, above if above >= _MARGIN else below, width, height)


class Tooltip:
    def __init__(self, canvas: Canvas) -> None:
        self._layer = Layer(canvas)
        self._shown: tuple[Sequence[Line], Area] | None = None
        self._dismissed: Area | None = None
        self.area = PAGE

    def dismiss(self) -> None:
        """Hides it until the pointer leaves, so that it doesn't cover the result of a click."""
        self._dismissed = self._shown[1] if self._shown else None

    def show(self, lines: Sequence[Line], about: Area) -> None:
        if about == self._dismissed:
            lines = []
        else:
            self._dismissed = None
        if self._shown == (lines, about):
            return
        self._shown = lines, about
        self._layer.clear()
        if lines:
            self.area = _beside(about, *self._measure(lines))
            self._layer.box(self.area, theme.TOOLTIP)
            self._layer.paragraphs(_LARGEST.moved(self.area.inset(_PADDING)[:2]), lines)

    def _measure(self, lines: Sequence[Line]) -> tuple[float, float]:
        self._layer.paragraphs(_LARGEST, lines)
        areas = [label.area for label in self._layer.labels()]
        self._layer.clear()
        width, height = max(area.right for area in areas), max(area.bottom for area in areas)
        return width + 2 * _PADDING, height + 2 * _PADDING

    @property
    def lines(self) -> Sequence[Line]:
        return self._shown[0] if self._shown else []

    def draw(self) -> None:
        if self.lines:
            self._layer.draw()
