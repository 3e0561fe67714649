"""The card that offers expeditions, once the first stage has been won."""

from collections.abc import Callable

from game.engine.graphics.geometry import Area
from game.engine.gui import Card, CardDialog, DialogStack, Layer
from game.engine.gui.layout import FILL, column
from game.modes.defense.expedition.schema import ExpeditionTables
from game.modes.defense.view.expedition.offer_dialog import cards
from game.modes.defense.view.widgets import choice

_PORTRAITS, _RELICS = 4, 11


class Invitation(CardDialog):
    def __init__(
        self, dialogs: DialogStack, own: ExpeditionTables, go: Callable[[], object]
    ) -> None:
        portraits = [each.portrait for each in own.commanders.values()][:_PORTRAITS]
        relics = [each.icon for each in own.relics.values() if each.icon and each.weight][:_RELICS]

        def pictures(layer: Layer, area: Area) -> None:
            upper, lower = column(area.inset(12), FILL, 52, gap=8)
            for strip, sprites in (upper, portraits), (lower, relics):
                for sprite, cell in zip(
                    sprites, cards(strip, len(sprites), strip.height, 8), strict=True
                ):
                    layer.picture(sprite, cell.centre, cell.width)

        def card() -> Card:
            texts = self.texts
            choices = [
                choice(texts, "set_out", "play", go),
                choice(texts, "later", "back", self.back),
            ]
            title, pitch = texts("expedition.start.invitation"), texts("expedition.start.pitch")
            return Card(title, pitch, pictures, choices, size=(780, 440))

        super().__init__(dialogs, card)
