"""Every hotkey of a screen as a button, for a pad that has too few controls for them all."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.routing import route
from game.engine.gui.widgets import Behaviour

_COLUMNS = 4
_ROW_HEIGHT = 50
_MOST_HEIGHT = 590
_LEFT_OUT = {"left", "right", "up", "down", "actions"}


class ActionsDialog(Dialog):
    def build(self, layer: Layer) -> None:
        screen, keys = self.screen, self.screen.window.keys
        groups = ["window"] if screen.key_group == "menu" else [screen.key_group, "window"]
        actions = [
            action
            for group in groups
            for action in keys.groups()[group]
            if action.partition(".")[2] not in _LEFT_OUT and action != "window.back"
        ]
        self.default_button = actions[0]
        rows = -(-len(actions) // _COLUMNS)
        step = min(_ROW_HEIGHT, _MOST_HEIGHT / rows)
        room = self.frame(layer, 1160, 80 + rows * step, self.texts("keys.window.actions"))
        for index, action in enumerate(actions):
            row, column = divmod(index, _COLUMNS)
            cell = Area(room.x, room.y + row * step, room.width, step - 8).columns(_COLUMNS)[column]
            layer.button(cell, Behaviour(action, partial(self._choose, action)))
            y, pad = cell.centre[1] - 1, screen.window.pad
            layer.label(self.texts(f"keys.{action}"), (cell.x + 12, y), width=cell.width - 80)
            key = (pad.name(action) or "") if pad.in_use else keys.name(action)
            layer.label(key, (cell.right - 10, y), theme.SMALL, theme.GOLD, "right", 54)

    def _choose(self, action: str) -> None:
        screen = self.screen
        screen.close_dialog()
        screen.top_layer.refresh()
        if order := route(screen, {action.partition(".")[0]: action}.get):
            order.carry_out()
