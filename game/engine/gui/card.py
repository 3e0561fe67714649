"""A dialog with a title, a picture and a row of choices, such as a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice, put_in_row


@dataclass(frozen=True)
class Card:
    title: str
    subtitle: str
    picture: Callable[[Layer, Area], None]
    """Fills the room between the subtitle and the buttons."""
    choices: Sequence[Choice]
    """The first is the default."""
    colour: theme.Colour = theme.GOLD
    size: tuple[float, float] = (680, 390)


class CardDialog(Dialog):
    def __init__(self, dialogs: DialogStack, card: Callable[[], Card]) -> None:
        """The card is made anew for each build, since the language may have changed."""
        super().__init__(dialogs)
        self._card = card

    def build(self, layer: Layer) -> None:
        card = self._card()
        self.default_button = card.choices[0].behaviour.name
        panel = PAGE.centred(*card.size)
        room, x = panel.inset(24), panel.centre[0]
        layer.box(panel, theme.PANEL)
        layer.label(card.title, (x, room.y + 22), theme.TITLE, card.colour, "center", room.width)
        layer.label(card.subtitle, (x, room.y + 62), theme.BODY, theme.MUTED, "center", room.width)
        well = Area(room.x, room.y + 86, room.width, room.height - 154)
        layer.box(well, theme.WELL)
        card.picture(layer, well)
        put_in_row(layer, Area(room.x, room.bottom - 52, room.width, 52), card.choices)
