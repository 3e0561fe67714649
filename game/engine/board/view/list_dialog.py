"""A dialog that offers a list of any length, a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row

_COLUMNS, _ROWS = 2, 8
_ROW_HEIGHT = 50
_LEAPS = {-100: "<<<", -10: "<<", 10: ">>", 100: ">>>"}


@dataclass(frozen=True)
class Entry:
    name: str
    action: Callable[[], object]
    text: str
    details: str = ""
    picture: str | None = None


@dataclass(eq=False)
class ListDialog(Dialog):
    pager: Pager[int] = field(init=False, default_factory=lambda: Pager([], _COLUMNS * _ROWS))

    def title(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    def entry(self, index: int) -> Entry:
        """It is asked only for the entries of the page that is shown."""
        raise NotImplementedError

    def build_footer(self, layer: Layer, area: Area) -> None:
        """The room to the left of the page buttons."""

    def build(self, layer: Layer) -> None:
        self.pager.items = range(self.count())
        room = self.frame(layer, 1080, 620, self.title())
        caption, table, footer = column(room, 20, FILL, 44, gap=12)
        layer.text(caption, self.caption(), colour=theme.MUTED)
        cells = grid(table, _COLUMNS, _ROW_HEIGHT, row_gap=6)
        for index in self.pager.shown:
            self._put(layer, next(cells), self.entry(index))
        leaps = [pages for pages in _LEAPS if abs(pages) < self.pager.pages]
        side = [52] * (len(leaps) // 2)
        own, *buttons = row(footer, FILL, *side, 250, *side, gap=4)
        self.build_footer(layer, own.padded(right=8))
        if self.pager.pages > 1:
            self.pager.put_buttons(layer, buttons.pop(len(side)), self.texts, self.dialogs.rebuild)
        for pages, area in zip(leaps, buttons, strict=False):
            tip = tip_of(self.texts("board.leap", pages=abs(pages)))
            leap = Behaviour(f"leap {pages}", partial(self._leap, pages), tip=tip)
            layer.button(area, leap, _LEAPS[pages])

    def _leap(self, pages: int) -> None:
        pager = self.pager
        pager.turn(max(0, min(pager.pages - 1, pager.page + pages)) - pager.page)
        self.dialogs.rebuild()

    def _put(self, layer: Layer, cell: Area, entry: Entry) -> None:
        layer.button(cell, Behaviour(entry.name, entry.action))
        words = cell.padded(12, 4, 12, 6)
        if entry.picture:
            picture, words = row(words, 28, FILL, gap=10)
            layer.picture(entry.picture, picture.centre, 28)
        if entry.details:
            words, below = column(words, FILL, 18)
            layer.text(below, entry.details, theme.SMALL, theme.MUTED)
        layer.text(words, entry.text, theme.STRONG)
