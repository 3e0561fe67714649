"""What floats over a screen: the tooltip, and the notice that fades by itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.geometry import PAGE, Area
from game.ui.layer import Layer
from game.ui.widgets import Line

if TYPE_CHECKING:
    from game.ui.window import Window

_TIP_WIDTH = 250
_NOTICE_WIDTH = 620
_PADDING = 10


class Tooltip:
    def __init__(self, window: "Window") -> None:
        self._layer = Layer(window)
        self._shown: tuple[Sequence[Line], Area] | None = None

    def show(self, lines: Sequence[Line], about: Area) -> None:
        if self._shown == (lines, about):
            return
        self._shown = lines, about
        self._layer.clear()
        if not lines:
            return
        # Laid out once only to be measured: where it goes depends on its height.
        height = self._layer.paragraphs(lines, (0, 0), _TIP_WIDTH) + 2 * _PADDING
        self._layer.clear()
        width = _TIP_WIDTH + 2 * _PADDING
        x = min(max(4, about.centre[0] - width / 2), PAGE.width - width - 4)
        y = about.y - height - 6 if about.y > height + 10 else about.bottom + 6
        self._layer.box(Area(x, y, width, height), theme.TOOLTIP)
        self._layer.paragraphs(lines, (x + _PADDING, y + _PADDING), _TIP_WIDTH)

    @property
    def lines(self) -> Sequence[Line]:
        return self._shown[0] if self._shown else []

    def draw(self) -> None:
        if self.lines:
            self._layer.draw()


class Notice:
    def __init__(self, window: "Window") -> None:
        self._layer = Layer(window)
        self._seconds_left = 0.0
        self.text = ""

    def show(self, line: Line, centre_x: float) -> None:
        self.text = line.text
        self._seconds_left = 2 + len(line.text) / 30
        self._layer.clear()
        top = 64 + _PADDING
        label = self._layer.label(
            line.text, (centre_x, top), line.style, line.colour, "center", _NOTICE_WIDTH, wrap=True
        )
        width = label.width + 4 * _PADDING
        area = Area(centre_x - width / 2, top - _PADDING, width, label.height + 2 * _PADDING)
        self._layer.box(area, theme.TOOLTIP)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.hide()

    def hide(self) -> None:
        self.text = ""

    def draw(self) -> None:
        if self.text:
            self._layer.draw()
