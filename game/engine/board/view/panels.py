"""The page of a game on a square board, and the buttons that every table game has."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.text import Texts

LEFT, BOARD, RIGHT = row(Area(24, 40, 1232, 640), FILL, 640, FILL, gap=20)
PLAYING_AREA = BOARD.inset(32)

_ICONS = {"undo": "board_undo", "redo": "board_redo", "hint": "board_hint", "restart": "odds"}


def put_title(layer: Layer, panel: Area, title: str) -> Area:
    """Returns the room below the title."""
    heading, body = column(panel.padded(16, 16, 16, 14), 36, FILL, gap=14)
    layer.text(heading, title, theme.HEADING, theme.GOLD, "center")
    return body


class Toolbar:
    """The buttons for undo, redo, hint, restart, menu and help."""

    height = 160

    def __init__(
        self, texts: Texts, behaviours: Sequence[Behaviour], hint_pending: Callable[[], bool]
    ) -> None:
        self._texts = texts
        self._behaviours = {behaviour.name: behaviour for behaviour in behaviours}
        self._hint_pending = hint_pending

    def put(self, layer: Layer, area: Area, name: str) -> None:
        text = self._texts(f"board.button.{name}")
        behaviour = replace(self._behaviours[name], tip=tip_of(text))
        style = theme.chosen_while(lambda: name == "hint" and self._hint_pending())
        layer.button(area, behaviour, text, icon(_ICONS.get(name, name)), style)

    def put_all(self, layer: Layer, area: Area) -> None:
        for name, cell in zip(self._behaviours, grid(area, 2, 48), strict=False):
            self.put(layer, cell, name)
