"""Buttons with an icon and two lines, and paged grids of them: a shop, the bag, a hero's skills."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Live, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts

_GAP = 6


@dataclass(frozen=True)
class ItemButton:
    behaviour: Behaviour
    icon: str
    title: str
    note: str = ""
    note_colour: theme.Colour = theme.MUTED
    style: Live[theme.ButtonStyle] = theme.PLAIN
    price: int | None = None

    def put(self, layer: Layer, cell: Area) -> None:
        button = layer.button(cell, self.behaviour, style=self.style)
        size = 48 if cell.height >= 76 and cell.width >= 200 else min(34, cell.height - 12)
        picture, title = row(cell.padded(left=6, right=4, bottom=2), size, FILL, gap=6)
        button.pictures.append(layer.picture(self.icon, picture.centre, size))
        if self.note:
            title, note = column(title.centred(title.width, min(36, size + 6)), FILL, FILL)
            layer.text(note, self.note, theme.SMALL, self.note_colour)
        if self.price is not None:
            price, coin = row(title.padded(right=1), FILL, 26)
            layer.picture(icon("gold"), coin.centre, 18)
            colour = partial(button.text_colour, theme.GOLD)
            label = layer.text(price, f"{self.price:,}", theme.STRONG, colour, "right")
            title = title.padded(right=34 + label.width)
        layer.text(title, self.title, theme.STRONG, button.text_colour)
        button.refresh()


@dataclass
class ItemGrid:
    texts: Texts
    columns: int
    rows: int
    turner: str = "more"
    """The name of the button that turns the page."""
    page: int = 0

    def per_page(self, count: int) -> int:
        """When the buttons don't all fit, the last cell turns the page."""
        cells = self.columns * self.rows
        return cells if count <= cells else cells - 1

    def build(self, layer: Layer, area: Area, buttons: Sequence[ItemButton]) -> None:
        """Call it from a section whose key includes `page`."""
        lines = column(area, *[FILL] * self.rows, gap=_GAP)
        cells = [cell for line in lines for cell in line.columns(self.columns, _GAP)]
        size = self.per_page(len(buttons))
        pages = max(1, math.ceil(len(buttons) / size))
        page = min(self.page, pages - 1)
        for button, cell in zip(buttons[page * size :], cells[:size], strict=False):
            button.put(layer, cell)
        if pages > 1:
            turn = Behaviour(self.turner, partial(setattr, self, "page", (page + 1) % pages))
            note = self.texts("ui.page", page=page + 1, pages=pages)
            ItemButton(turn, icon("play"), self.texts("rpg.more"), note).put(layer, cells[-1])
