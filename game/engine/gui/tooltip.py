"""The box that explains what is under the pointer or the focus."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui import theme
from game.engine.gui.layer import PARAGRAPH_GAP, Layer
from game.engine.gui.widgets import Line

_PADDING = 10
_MARGIN = 4
_COLUMN = Area(0, 0, 250, PAGE.height - 60)
_MAX_COLUMNS = 4


def _beside(about: Area, width: float, height: float) -> Area:
    """Above it, or else below it, and wholly on the page."""
    x = min(max(_MARGIN, about.centre[0] - width / 2), PAGE.width - width - _MARGIN)
    above, below = about.y - height - 6, min(about.bottom + 6, PAGE.height - height - _MARGIN)
    return Area(x, above if above >= _MARGIN else below, width, height)


class Tooltip:
    def __init__(self, canvas: Canvas) -> None:
        self.layer = Layer(canvas)
        self._shown: tuple[Sequence[Line], Area] | None = None
        self._dismissed: Area | None = None
        self.area = PAGE

    def dismiss(self) -> None:
        """Hides it until the pointer leaves, so that it doesn't cover the result of a click."""
        self._dismissed = self._shown[1] if self._shown else None

    def hide(self) -> None:
        self.show([], PAGE)

    def show(self, lines: Sequence[Line], about: Area) -> None:
        if about == self._dismissed:
            lines = []
        else:
            self._dismissed = None
        if self._shown == (lines, about):
            return
        self._shown = lines, about
        self.layer.clear()
        if lines:
            columns = self._in_columns(lines)
            self.area = _beside(about, *self._measure(columns))
            self.layer.box(self.area, theme.TOOLTIP)
            self._write(columns, self.area.inset(_PADDING)[:2])

    def _in_columns(self, lines: Sequence[Line]) -> list[list[Line]]:
        """The last column takes whatever is left, and is cut at its foot."""
        columns: list[list[Line]] = [[]]
        waiting, room = deque(lines), _COLUMN.height
        while waiting and len(columns) < _MAX_COLUMNS:
            line = waiting.popleft()
            label = self.layer.text(_COLUMN, line.text, line.style, wrap=True)
            if label.height <= room:
                columns[-1].append(line)
                room -= label.height + PARAGRAPH_GAP
                continue
            if label.height > _COLUMN.height:  # no column holds it whole, so it is split
                rest = label.cut_to(room, ending="")
                columns[-1].append(replace(line, text=label.shown))
                line = replace(line, text=rest)
            waiting.appendleft(line)
            columns.append([])
            room = _COLUMN.height
        columns[-1] += waiting
        self.layer.clear()
        return columns

    def _write(self, columns: Sequence[Sequence[Line]], at: Point) -> None:
        for index, lines in enumerate(columns):
            left = index * (_COLUMN.width + _PADDING)
            self.layer.paragraphs(_COLUMN.moved(at).moved((left, 0)), lines)

    def _measure(self, columns: Sequence[Sequence[Line]]) -> tuple[float, float]:
        self._write(columns, (0, 0))
        areas = [label.area for label in self.layer.labels()]
        self.layer.clear()
        width, height = max(area.right for area in areas), max(area.bottom for area in areas)
        return width + 2 * _PADDING, height + 2 * _PADDING

    @property
    def lines(self) -> Sequence[Line]:
        return self._shown[0] if self._shown else []

    def draw(self) -> None:
        if self.lines:
            self.layer.draw()
