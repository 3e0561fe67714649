"""Every hotkey of a screen as a button, for a pad that has too few controls for them all."""

import math
from dataclasses import dataclass
from functools import partial

from game.engine.gui import Behaviour, Dialog, Layer, theme
from game.engine.gui.layout import FILL, grid, row
from game.engine.gui.router import InputRouter
from game.engine.input.inputs import Inputs

_COLUMNS = 4
_ROW_HEIGHT = 50
_MAX_HEIGHT = 590
_LEFT_OUT = {"left", "right", "up", "down", "actions"}


@dataclass(eq=False)
class ActionsDialog(Dialog):
    inputs: Inputs
    group: str
    router: InputRouter

    def __post_init__(self) -> None:
        self._actions = [
            action
            for each in (["window"] if self.group == "menu" else [self.group, "window"])
            for action in self.inputs.keys.groups()[each]
            if action.partition(".")[2] not in _LEFT_OUT and action != "window.back"
        ]
        self.default_button = self._actions[0]

    def build(self, layer: Layer) -> None:
        inputs, rows = self.inputs, math.ceil(len(self._actions) / _COLUMNS)
        step = min(_ROW_HEIGHT, _MAX_HEIGHT / rows)
        room = self.frame(layer, 1160, 80 + rows * step, self.texts("keys.window.actions"))
        for action, cell in zip(self._actions, grid(room, _COLUMNS, step - 8), strict=False):
            layer.button(cell, Behaviour(action, partial(self._choose, action)))
            meaning, shortcut = row(cell.padded(12, 0, 10, 2), FILL, 54, gap=4)
            layer.text(meaning, self.texts(f"keys.{action}"))
            key = (inputs.pad_name(action) or "") if inputs.pad_in_use else inputs.name(action)
            layer.text(shortcut, key, theme.SMALL, theme.GOLD, "right")

    def _choose(self, action: str) -> None:
        self.dialogs.close()
        if binding := self.router.route({action.partition(".")[0]: action}.get):
            binding.run()
