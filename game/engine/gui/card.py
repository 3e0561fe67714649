"""A dialog with a title, a picture and a row of choices, such as a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column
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


@dataclass(eq=False)
class CardDialog(Dialog):
    card: Callable[[], Card]
    """The card is made anew for each build, since the language may have changed."""

    def build(self, layer: Layer) -> None:
        card = self.card()
        self.default_button = card.choices[0].behaviour.name
        panel = PAGE.centred(*card.size)
        title, subtitle, _, well, _, footer = column(panel.inset(24), 44, 36, 6, FILL, 16, 52)
        layer.box(panel, theme.PANEL)
        layer.text(title, card.title, theme.TITLE, card.colour, "center")
        layer.text(subtitle, card.subtitle, theme.BODY, theme.MUTED, "center")
        layer.box(well, theme.WELL)
        card.picture(layer, well)
        put_in_row(layer, footer, card.choices)
