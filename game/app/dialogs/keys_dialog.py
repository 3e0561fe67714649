"""The dialog that rebinds keys."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import arcade

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Notifier, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.keys import Keys, name_of
from game.engine.input.keystroke import MODIFIER_KEYS, Keystroke

_COLUMNS = 3


@dataclass(eq=False)
class KeysDialog(Dialog):
    default_button = "close"
    keys: Keys
    group: str
    change_settings: Callable[..., None]
    notifier: Notifier

    def __post_init__(self) -> None:
        self._groups = self.keys.groups()
        self._waiting: str | None = None

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1120, 640, self.texts("settings.keys"))
        header, _, table, _, footer = column(room, 42, 14, FILL, 16, 44)
        tabs = header.columns(len(self._groups), 6)
        for tab, group in zip(tabs, self._groups, strict=True):
            behaviour = Behaviour(f"group {group}", partial(self._show, group))
            text = self.texts(f"keys.{group}.title")
            layer.button(tab, behaviour, text, style=partial(self._tab_style, group))
        layer.section(
            lambda: (self.group, self._waiting, self.keys.own),
            partial(self._table, area=table),
        )
        hint, _, area = row(footer, 800, FILL, 240)
        layer.text(hint, self.texts("settings.keys_hint"), colour=theme.MUTED)
        reset = Behaviour("reset", partial(self.change_settings, keys={}))
        layer.button(area, reset, self.texts("settings.reset_keys"))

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
                self.texts("settings.press_key") if waiting else self.keys.key_name(action),
                style=theme.CHOSEN if waiting else theme.PLAIN,
            )

    def takes_key(self, stroke: Keystroke) -> bool:
        action, keys, name = self._waiting, self.keys, name_of(stroke)
        if action is None:
            return False
        if name is None or MODIFIER_KEYS.intersection(stroke.symbols):
            return True  # the key that goes with Ctrl or AltGr is yet to come
        self._waiting = None
        if stroke.matches(arcade.key.ESCAPE) and action != "window.back":
            return True
        # The window's keys work everywhere, so no group may use them too.
        others = self._groups if self.group == "window" else ["window"]
        clash = next(
            filter(None, (keys.action(g, stroke) for g in others if g != self.group)), None
        )
        if clash:
            meaning = self.texts(f"keys.{clash}")
            self.notifier.refuse(self.texts("settings.key_taken", key=name, action=meaning))
            return True
        own = {**self.keys.own, action: name}
        if (holder := keys.action(self.group, stroke)) and holder != action:
            own[holder] = keys.key_name(action)  # they swap, so that each has a key
        self.change_settings(keys=own)
        return True
