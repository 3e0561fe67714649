"""The almanac: every unit, enemy and recipe of the live tables, a page at a time."""

from functools import partial

from arcade import key

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour
from game.modes.defense.content.schema import Tables
from game.modes.defense.view.dialogs.almanac_entries import PARTS, Bookmark, Entries, Part

_COLUMNS, _ROWS = 6, 5
_PER_PAGE = _COLUMNS * _ROWS
_ROW_PITCH = 99
_LEAP = 10
_ICONS = {"units": "physical", "enemies": "skull", "recipes": "book"}


class Almanac(Dialog):
    default_button = "close"

    def __init__(self, screen: Screen, tables: Tables, at: Bookmark | None = None) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen
        self._entries = Entries(screen.texts, tables, self._show)
        self._show(at or Bookmark("units"))

    def _show(self, wanted: Bookmark) -> None:
        """Or its part's first entry, if a reload has taken it away."""
        ids = self._entries.ids[wanted.part]
        index = ids.index(wanted.id) if wanted.id in ids else 0
        self.at = Bookmark(wanted.part, ids[index] if ids else "")
        self._page = index // _PER_PAGE

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._entries.ids[self.at.part]) // _PER_PAGE))

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def takes_key(self, symbol: int) -> bool:
        if step := {key.PAGEUP: -1, key.PAGEDOWN: 1}.get(symbol):
            self._turn(step)
        return bool(step)

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1200, 690, self.texts("defense.almanac.title"), "defense.almanac")
        shelf = room._replace(width=600)
        for part, area in zip(PARTS, shelf._replace(height=44).columns(len(PARTS), 6), strict=True):
            self._tab(layer, part, area)
        page = room._replace(x=shelf.right + 16, width=room.width - 616)
        layer.box(page, theme.WELL)
        layer.section(lambda: (self.at.part, self._page), partial(self._shelf, area=shelf))
        layer.section(lambda: self.at, lambda part: self._entries.build(part, self.at, page))

    def _tab(self, layer: Layer, part: Part, area: Area) -> None:
        layer.button(
            area,
            Behaviour(part, partial(self._show, Bookmark(part))),
            self.texts(f"defense.almanac.{part}", count=len(self._entries.ids[part])),
            icon(_ICONS[part]),
            lambda: theme.CHOSEN if self.at.part == part else theme.PLAIN,
        )

    def _shelf(self, layer: Layer, area: Area) -> None:
        first = self._page * _PER_PAGE
        for index, each in enumerate(self._entries.ids[self.at.part][first : first + _PER_PAGE]):
            row, column = divmod(index, _COLUMNS)
            cells = Area(area.x, area.y + 56 + row * _ROW_PITCH, area.width, _ROW_PITCH - 6)
            self._tile(layer, cells.columns(_COLUMNS, 6)[column], Bookmark(self.at.part, each))
        if self._pages > 1:
            self._pager(layer, Area(area.x, area.bottom - 44, area.width, 44))

    def _tile(self, layer: Layer, cell: Area, entry: Bookmark) -> None:
        layer.button(
            cell,
            Behaviour(f"entry {entry.id}", partial(self._show, entry)),
            style=lambda: theme.CARD_CHOSEN if self.at == entry else theme.TILE,
        )
        name, colour, picture = self._entries.face(entry)
        x = cell.centre[0]
        layer.picture(picture, (x, cell.y + 37), 68)
        layer.label(name, (x, cell.bottom - 13), theme.SMALL, colour, "center", cell.width - 6)

    def _pager(self, layer: Layer, row: Area) -> None:
        text = self.texts("ui.page", page=self._page + 1, pages=self._pages)
        layer.label(text, row.centre, theme.STRONG, align="center", width=190)
        cells = row.columns(_COLUMNS, 6)
        steps = {-1: ("<", cells[1]), 1: (">", cells[4])}
        if self._pages > _LEAP:
            steps |= {-_LEAP: (f"< {_LEAP}", cells[0]), _LEAP: (f"{_LEAP} >", cells[5])}
        for step, (caption, cell) in steps.items():
            layer.button(cell, Behaviour(f"turn {step:+}", partial(self._turn, step)), caption)


def reopen_almanac(old: Screen, new: Screen, tables: Tables) -> None:
    """After a reload, at the same entry."""
    for dialog in old.dialogs[-1:]:
        if isinstance(dialog, Almanac):
            new.dialogs.open(Almanac(new, tables, dialog.at))
