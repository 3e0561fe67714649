"""What floats over a screen: the tooltip, and the notice that fades by itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line

if TYPE_CHECKING:
    from game.app.window import Window

_TIP_WIDTH = 250
_NOTICE_WIDTH = 620
_PADDING = 10
_MARGIN = 4
_TALLEST_TIP = PAGE.height - 60


def _beside(about: Area, width: float, height: float) -> Area:
    """Above it, or else below it, and wholly on the page."""
    x = min(max(_MARGIN, about.centre[0] - width / 2), PAGE.width - width - _MARGIN)
    above, below = about.y - height - 6, min(about.bottom + 6, PAGE.height - height - _MARGIN)
    return Area(x, above if above >= _MARGIN else below, width, height)


class Tooltip:
    def __init__(self, window: "Window") -> None:
        self._layer = Layer(window)
        self._shown: tuple[Sequence[Line], Area] | None = None
        self._hushed: Area | None = None
        self.area = PAGE

    def hush(self) -> None:
        """Until the pointer leaves, so that it doesn't hide what a click brings about."""
        self._hushed = self._shown[1] if self._shown else None

    def show(self, lines: Sequence[Line], about: Area) -> None:
        if about == self._hushed:
            lines = []
        else:
            self._hushed = None
        if self._shown == (lines, about):
            return
        self._shown = lines, about
        self._layer.clear()
        if lines:
            self.area = _beside(about, *self._measure(lines))
            self._layer.box(self.area, theme.TOOLTIP)
            self._write(lines, self.area.inset(_PADDING)[:2])

    def _write(self, lines: Sequence[Line], at: Point) -> float:
        return self._layer.paragraphs(lines, at, _TIP_WIDTH, at[1] + _TALLEST_TIP)

    def _measure(self, lines: Sequence[Line]) -> tuple[float, float]:
        self._write(lines, (0, 0))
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


class Notice:
    def __init__(self, window: "Window") -> None:
        self._layer = Layer(window)
        self._line = Line("")
        self._at: Point | None = None
        self._seconds_left = 0.0
        self.text = ""

    def show(self, line: Line) -> None:
        self._line, self._at, self.text = line, None, line.text
        self._seconds_left = 2 + len(line.text) / 30

    def _build(self, at: Point) -> None:
        line, (x, top) = self._line, at
        self._layer.clear()
        label = self._layer.label(
            line.text,
            (x, top + _PADDING),
            line.style,
            line.colour,
            "center",
            _NOTICE_WIDTH,
            wrap=True,
        )
        width = label.width + 4 * _PADDING
        self._layer.box(Area(x - width / 2, top, width, label.height + 2 * _PADDING), theme.TOOLTIP)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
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
