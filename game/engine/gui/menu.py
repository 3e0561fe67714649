"""Choices, in a row or as a dialog of one column."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import grid
from game.engine.gui.widgets import Behaviour


@dataclass(frozen=True)
class Choice:
    text: str
    icon: str
    behaviour: Behaviour

    def put(self, layer: Layer, area: Area, is_first: bool = False) -> None:
        style = theme.PRIMARY if is_first else theme.PLAIN
        layer.button(area, self.behaviour, self.text, icon(self.icon), style)


def put_in_row(layer: Layer, row: Area, choices: Sequence[Choice]) -> None:
    """The first stands out."""
    for index, area in enumerate(row.columns(len(choices), 12)):
        choices[index].put(layer, area, is_first=not index)


class Menu(Dialog):
    """The first choice is the default, so it should be the harmless one."""

    def __init__(self, dialogs: DialogStack, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(dialogs)
        self._title = title
        self._choices = choices
        self.default_button = choices[0].behaviour.name

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 400, 80 + 58 * len(self._choices), self._title)
        cells = grid(room.padded(top=4), 1, 50)
        for index, choice in enumerate(self._choices):
            choice.put(layer, next(cells), is_first=not index)
