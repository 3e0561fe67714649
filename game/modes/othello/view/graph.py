"""The course of a game: a bar for each position, up for Black's lead and down for White's."""

from collections.abc import Sequence

from game.engine.board.view.renderer import PageSprites, art
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Layer, theme
from game.modes.othello.board import BLACK, WHITE
from game.modes.othello.coach import MoveReview, Review, advantage
from game.modes.othello.rules import OthelloRules
from game.modes.othello.view.marks import FELT, RED

_MARKED_LEADS = (8, 24, 64)
_MOVES_BETWEEN_LABELS = 10
_BLACK_BAR, _GRID_LINE = theme.colour("#14111c"), theme.colour("#f6efe0", 36)
_AXIS, _PALE = theme.colour("#f6efe0", 110), theme.colour("#c5dccf")
_CHOSEN = theme.colour("#ffd25e", 120)


class Graph:
    def __init__(self, area: Area, review: Review) -> None:
        self._area = area
        self._plot = area.padded(58, 14, 14, 26)
        self._review = review
        self._pitch = self._plot.width / len(review.positions)

    def point(self, ply: int, lead: int = 0) -> Point:
        y = self._plot.centre[1] - advantage(lead) * self._plot.height / 2
        return self._plot.x + (ply + 0.5) * self._pitch, y

    def ply_at(self, x: float) -> int:
        return int((x - self._plot.x) // self._pitch)

    def build(self, under: Layer, layer: Layer, rules: OthelloRules) -> None:
        plot = self._plot
        under.box(self._area, FELT)
        for side, sign in ((BLACK, 1), (WHITE, -1)):
            under.picture(rules.disc(side).sprite, (plot.x - 40, self.point(0, sign * 40)[1]), 22)
            for lead in _MARKED_LEADS:
                y = self.point(0, sign * lead)[1]
                under.fill(Area(plot.x, y, plot.width, 1), _GRID_LINE)
                layer.label(str(lead), (plot.x - 6, y), theme.SMALL, _PALE, "right")
        under.fill(Area(plot.x, plot.centre[1], plot.width, 1), _AXIS)
        for number in range(0, len(self._review.moves) + 1, _MOVES_BETWEEN_LABELS)[1:]:
            at = (self.point(number - 1)[0], plot.bottom + 13)
            layer.label(str(number), at, theme.SMALL, _PALE, "center")

    def add_bars(self, sprites: PageSprites, shown: int, mistakes: Sequence[MoveReview]) -> None:
        plot, middle, width = self._plot, self._plot.centre[1], self._pitch - 2
        left = self.point(shown)[0] - self._pitch / 2
        sprites.fill(Area(left - 1, plot.y - 6, self._pitch + 2, plot.height + 10), _CHOSEN)
        for ply in range(len(self._review.positions)):
            if (lead := self._review.blacks_lead(ply)) is not None:
                x, y = self.point(ply, lead)
                bar = Area(x - width / 2, min(y, middle), width, max(1, abs(y - middle)))
                sprites.fill(bar, _BLACK_BAR if lead > 0 else theme.PAPER)
        for mistake in mistakes:
            at = self.point(mistake.ply, self._review.blacks_lead(mistake.ply) or 0)
            sprites.add(art("dot"), at, 15, theme.PAPER)
            sprites.add(art("dot"), at, 11, RED)
