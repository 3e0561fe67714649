"""A review's moves, a page at a time, each in the colour of its grade and marked as in chess."""

from collections.abc import Sequence
from functools import partial

from game.engine.board.review.study import Study
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Behaviour, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts

_ROWS = 20


class MoveList:
    """Its labels are made once, since making them anew would stall a drag across the graph."""

    def __init__(
        self, area: Area, study: Study, texts: Texts, pictures: Sequence[str | None]
    ) -> None:
        self.area, self._study, self._texts, self._pictures = area, study, texts, pictures
        rows, self._buttons = column(area.padded(8, 12, 8, 12), FILL, 42, gap=8)
        self._rows = column(rows, *[FILL] * _ROWS)
        self._count = len(study.review.moves)
        self._page, self._followed = 0, -1

    def _plies(self) -> range:
        """The page follows the shown move, but may be turned while that stays."""
        if self._followed != self._study.ply:
            self._followed = self._study.ply
            self._page = min(self._followed, self._count - 1) // _ROWS
        return range(self._count)[self._page * _ROWS :][:_ROWS]

    def _can_turn(self, pages: int) -> bool:
        return 0 <= (self._page + pages) * _ROWS < self._count

    def turn(self, pages: int) -> None:
        self._page += pages if self._can_turn(pages) else 0

    def places(self) -> dict[int, Area]:
        return dict(zip(self._plies(), self._rows, strict=False))

    def ply_at(self, point: Point) -> int | None:
        return next((ply for ply, area in self.places().items() if area.contains(point)), None)

    def build(self, layer: Layer) -> None:
        layer.box(self.area, theme.PANEL)
        layer.section(lambda: (self._plies(), self._study.ply), self._highlight)
        layer.section(lambda: (self._plies(), self._study.retry), self._sides)
        for index, area in enumerate(self._rows):
            self._row(layer, area, index)
        for area, pages in zip(self._buttons.columns(2, 6), (-1, 1), strict=True):
            self._page_button(layer, area, pages)

    def _cells(self, area: Area) -> list[Area]:
        picture = 16 if any(self._pictures) else 0
        return row(area.padded(right=4), 46 - picture, picture, FILL, gap=5)

    def _highlight(self, layer: Layer) -> None:
        if area := self.places().get(self._study.ply):
            layer.box(area, theme.CARD_CHOSEN.rest)

    def _sides(self, layer: Layer) -> None:
        review = self._study.review
        for ply, area in self.places().items() if any(self._pictures) else ():
            if ply > self._study.ply and self._study.conceals(ply):
                continue  # who moves next may tell how this move turned out
            if picture := self._pictures[review.reviewer.mover(review.course.game_at(ply))]:
                layer.picture(picture, self._cells(area)[1].centre, 17)

    def _row(self, layer: Layer, area: Area, index: int) -> None:
        review, (left, _, right) = self._study.review, self._cells(area)
        number = layer.text(left, "", theme.SMALL, align="right")
        name = layer.text(right, "", theme.STRONG)

        def refresh() -> None:
            if index >= len(plies := self._plies()):
                number.show("", theme.MUTED)
                name.show("", theme.MUTED)
                return
            ply = plies[index]
            if self._study.conceals(ply):
                number.show(str(ply + 1), theme.MUTED)
                name.show("• • •", theme.MUTED)
                return
            move = review.at(ply) if ply < review.done or ply == self._study.ply else None
            grade = move.verdict.grade if move and not move.is_forced else None
            colour = theme.colour(grade.colour) if grade else theme.MUTED
            number.show(str(ply + 1), theme.MUTED)
            mark = (
                "" if not move or move.verdict.is_good else "?" if move.verdict.is_mistake else "?!"
            )
            name.show(review.reviewer.move_name(review.moves[ply], self._texts) + mark, colour)

        layer.each_frame(refresh)

    def _page_button(self, layer: Layer, area: Area, pages: int) -> None:
        name = "earlier" if pages < 0 else "later"

        def refusal() -> str | None:
            return None if self._can_turn(pages) else self._texts("review.page.none")

        tip = tip_of(self._texts(f"review.page.{name}"))
        behaviour = Behaviour(name, partial(self.turn, pages), refusal, tip)
        layer.button(area, behaviour, "<<" if pages < 0 else ">>")
