"""The battle log, in a dialog or in a panel."""

from collections.abc import Sequence

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import grid, padded, put_label
from game.engine.text import Message, Texts

_LINE_HEIGHT = 18
_COLOURS = {
    "round": theme.GOLD,
    "skill": theme.PAPER,
    "item": theme.PAPER,
    "fell": theme.BAD,
    "healed": theme.GOOD,
}


def put_log(layer: Layer, area: Area, log: Sequence[Message], texts: Texts) -> None:
    """Shows as many of the last entries as fit."""
    shown = log[-int(area.height // _LINE_HEIGHT) :]
    for message, line in zip(shown, grid(area, 1, _LINE_HEIGHT, gap=0), strict=False):
        colour = _COLOURS.get(message.key.rpartition(".")[2], theme.MUTED)
        indent = 0 if colour in (theme.GOLD, theme.PAPER) else 12
        put_label(layer, padded(line, left=indent), texts.say(message), theme.SMALL, colour)


class LogDialog(Dialog):
    default_button = "close"

    def __init__(self, dialogs: DialogStack, log: Sequence[Message]) -> None:
        super().__init__(dialogs)
        self._log = log

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 480, 630, self.texts("rpg.battle.log"), close_key="rpg.log")
        put_log(layer, room, self._log, self.texts)
