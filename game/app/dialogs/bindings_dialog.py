"""What the dialogs for keys and for the pad share: a tab for each group, with its actions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Notifier, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.inputs import Inputs

_COLUMNS = 3
_FIRST_TABS = ("window", "menu")


@dataclass(eq=False)
class BindingsDialog(Dialog):
    default_button = "close"
    device: ClassVar[str]
    """The name of its setting, and of its texts."""
    inputs: Inputs
    group: str
    change_settings: Callable[..., None]
    notifier: Notifier
    game_ids: Sequence[str]
    """Their tabs come in the launcher's order."""

    def __post_init__(self) -> None:
        groups = self.inputs.keys.groups()
        order = [group for group in (*_FIRST_TABS, *self.game_ids, *groups) if group in groups]
        self._groups = {group: list(filter(self.offers, groups[group])) for group in order}
        self._waiting: str | None = None

    def offers(self, action: str) -> bool:
        return True

    def label(self, action: str, is_waiting: bool) -> str:
        raise NotImplementedError

    def refuse(self, pressed: str, holder: str) -> None:
        meaning = self.texts(f"keys.{holder}")
        self.notifier.refuse(self.texts("settings.key_taken", key=pressed, action=meaning))

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1120, 640, self.texts(f"settings.{self.device}"))
        header, _, table, _, footer = column(room, 42, 14, FILL, 16, 44)
        titles = [self.texts(f"keys.{group}.title") for group in self._groups]
        shares = [len(title) + 5 for title in titles]  # equal tabs would cut the longest title
        unit = (header.width - 6 * (len(titles) - 1)) / sum(shares)
        tabs = row(header, *(unit * share for share in shares), gap=6)
        for tab, group, text in zip(tabs, self._groups, titles, strict=True):
            behaviour = Behaviour(f"group {group}", partial(self._show, group))
            layer.button(tab, behaviour, text, style=partial(self._tab_style, group))
        layer.section(
            lambda: (self.group, self._waiting, self.inputs.keys.own, self.inputs.pad.own),
            partial(self._table, area=table),
        )
        hint, _, area = row(footer, 820, FILL, 240)
        layer.text(hint, self.texts(f"settings.{self.device}_hint"), colour=theme.MUTED)
        reset = Behaviour("reset", partial(self.change_settings, **{self.device: {}}))
        layer.button(area, reset, self.texts(f"settings.reset_{self.device}"))

    def _tab_style(self, group: str) -> theme.ButtonStyle:
        return theme.CHOSEN if group == self.group else theme.PLAIN

    def _show(self, group: str, waiting: str | None = None) -> None:
        self.group, self._waiting = group, waiting

    def _table(self, layer: Layer, area: Area) -> None:
        actions = self._groups[self.group]
        step = min(50, area.height / math.ceil(len(actions) / _COLUMNS))
        for action, cell in zip(actions, grid(area, _COLUMNS, step - 6, row_gap=6), strict=False):
            layer.box(cell, theme.WELL)
            meaning, key = row(cell.padded(12, 3, 4, 3), FILL, 120, gap=4)
            layer.text(meaning, self.texts(f"keys.{action}"))
            waiting = action == self._waiting
            layer.button(
                key,
                Behaviour(action, partial(self._show, self.group, action)),
                self.label(action, waiting),
                style=theme.CHOSEN if waiting else theme.PLAIN,
            )
