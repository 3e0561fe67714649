"""The almanac: the units, families, recipes, enemies and elites of the loaded tables."""

from collections.abc import Callable
from functools import partial

from arcade import key

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, DialogStack, Layer, Pager, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.keystroke import Keystroke
from game.modes.defense.content.schema import Stage, Tables
from game.modes.defense.view.advice.synergy import elites
from game.modes.defense.view.dialogs.almanac_entries import (
    EMBLEMS,
    Appendix,
    Entry,
    EntryPanel,
    Tab,
)

_COLUMNS, _ROWS = 6, 5
_JUMP = 10


class Almanac(Dialog):
    default_button = "close"

    def __init__(
        self,
        dialogs: DialogStack,
        tables: Tables,
        first: Entry | None = None,
        stage: Stage | None = None,
        relics: Appendix | None = None,
    ) -> None:
        super().__init__(dialogs)
        self._relics = relics
        self._panel = EntryPanel(self.texts, tables, self._select, stage, relics)
        ids: dict[Tab, list[str]] = {
            "units": list(tables.rank),
            "families": list(tables.families),
            "recipes": sorted(tables.recipes, key=lambda k: tables.rank[tables.recipes[k].result]),
            "enemies": sorted(tables.enemies, key=lambda kind: tables.enemies[kind].boss),
            "elites": list(elites(tables.stages.values())),
            "relics": relics.ids if relics else [],
        }
        self._pagers = {tab: Pager(items, _COLUMNS * _ROWS) for tab, items in ids.items()}
        self._select(first or Entry("units"))

    def _select(self, entry: Entry) -> None:
        """Falls back on the tab's first entry, since a hot reload may have removed this one."""
        entry = entry if entry.tab != "relics" or self._relics else Entry("units")
        self._pager = pager = self._pagers[entry.tab]
        fallback = Entry(entry.tab, next(iter(pager.items), ""))
        self.selected = entry if entry.id in pager.items else fallback
        pager.turn_to(entry.id)

    def takes_key(self, stroke: Keystroke) -> bool:
        if step := stroke.matches(key.PAGEDOWN) - stroke.matches(key.PAGEUP):
            self._pager.turn(step)
        return bool(step)

    def build(self, layer: Layer) -> None:
        body = self.frame(layer, 1200, 690, self.texts("defense.almanac.title"), "defense.almanac")
        panel, (left, right) = self._panel, row(body, 600, FILL, gap=16)
        tabs, index = column(left, 44, FILL, gap=12)
        shown = [tab for tab, pager in self._pagers.items() if pager.items]
        for tab, area in zip(shown, tabs.columns(len(shown), 4), strict=True):
            self._tab(layer, area, tab)
        layer.box(right, theme.WELL)
        layer.section(lambda: (self._pager, self._pager.page), partial(self._index, area=index))
        layer.section(lambda: self.selected, lambda part: panel.build(part, right, self.selected))

    def _tab(self, layer: Layer, area: Area, tab: Tab) -> None:
        style = theme.chosen_while(lambda: self.selected.tab == tab)
        text = self.texts(f"defense.almanac.{tab}", count=len(self._pagers[tab].items))
        behaviour = Behaviour(tab, partial(self._select, Entry(tab)))
        layer.button(area, behaviour, text, style=style)

    def _index(self, layer: Layer, area: Area) -> None:
        tiles, footer = column(area, FILL, 44)
        for entry_id, cell in zip(self._pager.shown, grid(tiles, _COLUMNS, 93, 6), strict=False):
            self._tile(layer, cell, Entry(self.selected.tab, entry_id))
        if self._pager.pages > 1:
            self._page_buttons(layer, footer)

    def _tile(self, layer: Layer, cell: Area, entry: Entry) -> None:
        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self.selected == entry else theme.TILE

        select = Behaviour(f"entry {entry.id}", partial(self._select, entry))
        layer.button(cell, select, style=style)
        name, colour, sprite = self._panel.portrait(entry)
        picture, caption = column(cell.padded(3, 3, 3), 68, 18)
        is_emblem = entry.tab in EMBLEMS
        shown = layer.picture(sprite, picture.centre, 52 if is_emblem else picture.height)
        if entry.tab == "relics" and self._relics and self._relics.is_locked(entry.id):
            shown.alpha, colour = 90, theme.MUTED
            layer.picture(icon("lock"), picture.centre, 26)
        layer.text(caption, name, theme.SMALL, colour, "center")

    def _page_buttons(self, layer: Layer, area: Area) -> None:
        pager, cells = self._pager, area.columns(_COLUMNS, 6)
        layer.label(pager.caption(self.texts), area.centre, theme.STRONG, align="center", width=190)
        steps = {-1: ("<", cells[1]), 1: (">", cells[4])}
        if pager.pages > _JUMP:
            steps |= {-_JUMP: (f"< {_JUMP}", cells[0]), _JUMP: (f"{_JUMP} >", cells[5])}
        for step, (caption, cell) in steps.items():
            layer.button(cell, Behaviour(f"turn {step:+}", partial(pager.turn, step)), caption)


def reopen_almanac(
    old: DialogStack,
    new: DialogStack,
    tables: Tables,
    stage: Stage | None = None,
    relics: Callable[[], Appendix | None] = lambda: None,
) -> None:
    """Keeps it open at the same entry when a hot reload replaces its screen."""
    if old and isinstance(almanac := old[-1], Almanac):
        new.open(Almanac(new, tables, almanac.selected, stage, relics()))
