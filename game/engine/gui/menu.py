"""Ways to offer choices: in a row, as a dialog of one column, or a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.gui.widgets import Behaviour, tip_of
from game.engine.text import Texts

T = TypeVar("T")

_ROOM_FOR_A_CAPTION = 110


@dataclass(frozen=True)
class Choice:
    text: str
    icon: str
    behaviour: Behaviour

    def put(self, layer: Layer, area: Area, is_first: bool = False) -> None:
        style = theme.PRIMARY if is_first else theme.PLAIN
        layer.button(area, self.behaviour, self.text, icon(self.icon), style)


def put_in_row(layer: Layer, room: Area, choices: Sequence[Choice]) -> None:
    """The first stands out."""
    for index, area in enumerate(room.columns(len(choices), 12)):
        choices[index].put(layer, area, is_first=not index)


class Menu(Dialog):
    """The first choice is the default, so it should be the harmless one."""

    def __init__(
        self, dialogs: DialogStack, title: str, choices: Sequence[Choice], warning: str = ""
    ) -> None:
        super().__init__(dialogs)
        self._warning = warning
        self._title = title
        self._choices = choices
        self.default_button = choices[0].behaviour.name

    def build(self, layer: Layer) -> None:
        extra = 28 if self._warning else 0
        room = self.frame(layer, 400, 80 + extra + 58 * len(self._choices), self._title)
        if self._warning:
            warning, room = column(room, extra, FILL)
            layer.text(warning, self._warning, colour=theme.BAD, align="center")
        cells = grid(room.padded(top=4), 1, 50)
        for index, choice in enumerate(self._choices):
            choice.put(layer, next(cells), is_first=not index)


class Pager(Generic[T]):
    """A long list, of which one page is shown at a time."""

    def __init__(self, items: Sequence[T], per_page: int) -> None:
        self.items = items
        self._per_page = per_page
        self._page = 0

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / self._per_page))

    @property
    def page(self) -> int:
        return min(self._page, self.pages - 1)  # the list may have shrunk

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self._per_page :][: self._per_page]

    def turn(self, step: int = 1) -> None:
        self._page = (self.page + step) % self.pages

    def turn_to(self, item: T) -> None:
        self._page = self.items.index(item) // self._per_page if item in self.items else 0

    def caption(self, texts: Texts) -> str:
        return texts("ui.page", page=self.page + 1, pages=self.pages)

    def put_buttons(
        self, layer: Layer, area: Area, texts: Texts, turned: Callable[[], None]
    ) -> None:
        def turn(step: int) -> None:
            self.turn(step)
            turned()

        back, caption, onward = row(area, 44, FILL, 44, gap=4)
        layer.button(back, Behaviour("page back", partial(turn, -1)), "<")
        layer.text(caption, self.caption(texts), theme.STRONG, align="center")
        layer.button(onward, Behaviour("page", partial(turn, 1)), ">")


class PagedCells(NamedTuple):
    """Cells for a list of any length. When it doesn't fit, the last cell turns the page."""

    name: str
    texts: Texts
    cells: Sequence[Area]

    def fill(
        self,
        layer: Layer,
        items: Sequence[T],
        put: Callable[[Layer, Area, T], object],
        first: T | None = None,
    ) -> None:
        """It opens at the page that has `first`."""
        cells = self.cells
        pager = Pager(items, len(cells) - (len(items) > len(cells)))
        if first is not None:
            pager.turn_to(first)

        def build(part: Layer) -> None:
            for item, cell in zip(pager.shown, cells, strict=False):
                put(part, cell, item)
            if pager.pages > 1:
                caption = pager.caption(self.texts)
                is_wide = cells[-1].width >= _ROOM_FOR_A_CAPTION
                text, tip = (f"{caption} >", None) if is_wide else (">", tip_of(caption))
                turn = Behaviour(f"more {self.name}", pager.turn, tip=tip)
                style = theme.STRONG if cells[-1].height >= 30 else theme.SMALL
                part.button(cells[-1], turn, text, text_style=style)

        layer.section(lambda: pager.page, build)
