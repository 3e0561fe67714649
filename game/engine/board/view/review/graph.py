"""The course of a game as bars: from the middle with two sides, and from the foot with one."""

import math
from collections.abc import Sequence
from statistics import fmean

from game.engine.board.review.study import Study
from game.engine.board.view.renderer import art
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Layer, theme

_FELT = theme.BoxStyle(theme.colour("#27604f"), theme.colour("#352e4d"))
_DARK_BAR, _GRID_LINE = theme.colour("#14111c"), theme.colour("#f6efe0", 36)
_AXIS, _PALE = theme.colour("#f6efe0", 110), theme.colour("#c5dccf")
_CHOSEN = theme.colour("#ffd25e", 150)
_SHEER_BAR = theme.colour(
    "#f6efe0", 120
)  # one side's bars fill the graph, and the cursor is behind
_MOST_BARS, _MOST_LABELS = 120, 7


class Graph:
    def __init__(self, area: Area, study: Study, pictures: Sequence[str | None]) -> None:
        """There is a picture or None for each side."""
        self.area, self._study, self._review, self._pictures = area, study, study.review, pictures
        self._plot = area.padded(52, 12, 12, 24)
        self._plies = len(self._review.standings)
        self._plies_in_bar = math.ceil(self._plies / _MOST_BARS)
        self._pitch = self._plot.width / self._plies

    def _y(self, height: float) -> float:
        share = (height + 1) / 2 if len(self._pictures) == 2 else height
        return self._plot.bottom - min(1, max(0, share)) * self._plot.height

    def point(self, ply: int, height: float = 0) -> Point:
        return self._plot.x + (ply + 0.5) * self._pitch, self._y(height)

    def ply_at(self, x: float) -> int:
        return int((x - self._plot.x) // self._pitch)

    def build(self, layer: Layer) -> None:
        plot, reviewer = self._plot, self._review.reviewer
        layer.box(self.area, _FELT)
        for picture, height in zip(self._pictures, (0.72, -0.72), strict=False):
            if picture and len(self._pictures) == 2:
                layer.picture(picture, (plot.x - 38, self._y(height)), 18)
        for standing, label in reviewer.graph_marks():
            y = round(self._y(reviewer.height(standing)))  # between two pixels a line would vanish
            layer.fill(Area(plot.x, y, plot.width, 1), _GRID_LINE)
            layer.label(label, (plot.x - 5, y), theme.SMALL, _PALE, "right", 44)
        layer.fill(Area(plot.x, self._y(0), plot.width, 1), _AXIS)
        steps = (unit * 10**power for power in range(9) for unit in (2, 5, 10))
        step = next(step for step in steps if self._plies <= step * _MOST_LABELS)
        for number in range(step, self._plies, step):
            at = min(self.point(number - 1)[0], self.area.right - 22), plot.bottom + 13
            layer.label(str(number), at, theme.SMALL, _PALE, "center")
        layer.section(lambda: self._study.ply, self._cursor)
        layer.section(self._progress, self._bars)

    def _progress(self) -> object:
        review = self._review
        secrets = review.reviewer.has_secrets and self._study.retry
        return review.done // self._plies_in_bar, review.is_done, secrets

    def _cursor(self, layer: Layer) -> None:
        middle = Area(self.point(self._study.ply)[0], self._plot.centre[1], 0, 0)
        layer.fill(middle.centred(max(3, self._pitch + 2), self._plot.height + 10), _CHOSEN)

    def _height(self, first: int, count: int = 1) -> float | None:
        known = [each for each in self._review.standings[first : first + count] if each is not None]
        return self._review.reviewer.height(fmean(known)) if known else None

    def _bars(self, layer: Layer) -> None:
        count, base = self._plies_in_bar, self._y(0)
        above = _DARK_BAR if len(self._pictures) == 2 else _SHEER_BAR
        gap = 0 if count > 1 else self._pitch / 5
        for first in range(0, self._review.done, count):
            height = self._height(first, count)
            if height is not None and not self._study.conceals(first):
                left, y = self._plot.x + first * self._pitch + gap / 2, self._y(height)
                width = min(count, self._plies - first) * self._pitch - gap
                bar = Area(left, min(y, base), width, max(1, abs(y - base)))
                layer.fill(bar, above if height > 0 else theme.PAPER)
        for moment in self._review.moments:
            if self._study.conceals(moment.ply):
                continue
            at = self.point(moment.ply, self._height(moment.ply) or 0)
            layer.picture(art("dot"), at, 15).color = theme.INK
            layer.picture(art("dot"), at, 11).color = theme.colour(moment.verdict.grade.colour)
