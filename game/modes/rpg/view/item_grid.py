"""A grid of buttons with a picture and two lines, in pages: wares, the bag, a hero's orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

import arcade

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer, Live
from game.engine.gui.widgets import Behaviour

_GAP = 6


@dataclass(frozen=True)
class Ware:
    behaviour: Behaviour
    icon: str
    title: str
    note: str = ""
    note_colour: theme.Colour = theme.MUTED
    style: Live[theme.ButtonStyle] = theme.PLAIN
    price: int | None = None


def put_ware(layer: Layer, cell: Area, ware: Ware) -> None:
    button = layer.button(cell, ware.behaviour, style=ware.style)
    size = min(34, cell.height - 12)
    x, y = cell.x + size + 12, cell.centre[1] - 1
    button.pictures.append(layer.picture(ware.icon, (cell.x + 6 + size / 2, y), size))
    width, lift = cell.right - x - 4, 9 if ware.note else 0
    tag = 0.0
    if ware.price is not None:
        layer.picture(icon("gold"), (cell.right - 18, y - lift), 18)
        at, colour = (cell.right - 31, y - lift), partial(button.text_colour, theme.GOLD)
        tag = 34 + layer.label(f"{ware.price:,}", at, theme.STRONG, colour, "right").width
    layer.label(ware.title, (x, y - lift), theme.STRONG, button.text_colour, width=width - tag)
    if ware.note:
        layer.label(ware.note, (x, y + lift), theme.SMALL, ware.note_colour, width=width)
    button.refresh()


@dataclass
class ItemGrid:
    columns: int
    rows: int
    page: int = 0

    def per_page(self, count: int) -> int:
        """When they don't all fit, the last place turns the page."""
        places = self.columns * self.rows
        return places if count <= places else places - 1

    def build(self, layer: Layer, area: Area, wares: Sequence[Ware]) -> None:
        """Call it from a section whose key includes `page`."""
        size = self.per_page(len(wares))
        pages = max(1, -(-len(wares) // size))
        page = min(self.page, pages - 1)
        placed = dict(enumerate(wares[page * size : (page + 1) * size]))
        if pages > 1:

            def turn() -> None:
                self.page = (page + 1) % pages

            texts = cast(Host, arcade.get_window()).texts
            note = texts("ui.page", page=page + 1, pages=pages)
            placed[size] = Ware(Behaviour("more", turn), icon("play"), texts("rpg.more"), note)
        step = (area.height + _GAP) / self.rows
        for index, ware in placed.items():
            row, column = divmod(index, self.columns)
            line = Area(area.x, area.y + row * step, area.width, step - _GAP)
            put_ware(layer, line.columns(self.columns, _GAP)[column], ware)
