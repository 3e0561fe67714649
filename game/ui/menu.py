"""A dialog that is one column of choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.screen import Dialog, Screen
from game.ui.textures import icon
from game.ui.widgets import Behaviour


@dataclass(frozen=True)
class Choice:
    text: str
    icon: str
    behaviour: Behaviour


class Menu(Dialog):
    """The first choice is the default, so it should be the harmless one."""

    def __init__(self, screen: Screen, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(screen)
        self._title = title
        self._choices = choices
        self.default_button = choices[0].behaviour.name

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 400, 80 + 58 * len(self._choices), self._title)
        for index, choice in enumerate(self._choices):
            area = Area(room.x, room.y + 4 + index * 58, room.width, 50)
            style = theme.PLAIN if index else theme.PRIMARY
            layer.button(area, choice.behaviour, choice.text, icon(choice.icon), style)
