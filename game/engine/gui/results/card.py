"""A `Card` as a result: its title is on the banner, and its colour says how the game went."""

from game.engine.graphics.geometry import PAGE
from game.engine.gui import theme
from game.engine.gui.card import CardDialog
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column
from game.engine.gui.menu import put_in_row
from game.engine.gui.results.ceremony import BANNER, Ceremony

_OVERLAP = 52  # of the banner and the panel


class ResultCard(CardDialog):
    def build(self, layer: Layer) -> None:
        card, above = self.card(), BANNER.height - _OVERLAP
        self.default_button = card.choices[0].behaviour.name
        whole = PAGE.centred(max(card.size[0], BANNER.width + 40), card.size[1] + above)
        panel = whole.padded(top=above)
        ceremony = Ceremony(layer, lambda: self.age, card.colour == theme.GOLD)
        ceremony.sky((whole.centre[0], panel.y))
        ceremony.plaque(panel)
        ceremony.banner(card.title, whole.y)
        subtitle, _, well, _, footer = column(panel.padded(24, 58, 24, 24), 32, 6, FILL, 16, 52)
        layer.text(subtitle, card.subtitle, theme.BODY, theme.PAPER, "center")
        card.picture(layer, well)
        put_in_row(layer, footer, card.choices)
