"""The battle log, in a dialog or in a panel."""

from collections.abc import Sequence

from game.engine.graphics.geometry import Area
from game.engine.gui import Layer, theme
from game.engine.gui.layout import grid
from game.engine.text import Message, Texts
from game.modes.rpg.view.dialogs.adventure_dialog import AdventureDialog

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
        layer.text(line.padded(left=indent), texts.say(message), theme.SMALL, colour)


class LogDialog(AdventureDialog):
    default_button = "close"

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 480, 630, self.texts("rpg.battle.log"), close_key="rpg.log")
        if fight := self.adventure.state.fight:
            put_log(layer, room, fight.log, self.texts)
