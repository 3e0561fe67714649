"""The card that tells a result or hands the keyboard over, and the rules page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.help import WINDOW_KEYS, Help, game_help, keys_of, live_rules, topics_of
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice, put_in_row
from game.engine.gui.screen import Screen
from game.engine.text import Texts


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
    def __init__(self, screen: Screen, card: Callable[[], Card]) -> None:
        """The card is made anew for each build, since the language may have changed."""
        super().__init__(screen)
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


class ResultDialog(CardDialog):
    """Esc closes it, to leave the last position in view."""


def rules_page(
    screen: Screen,
    game_id: str,
    pictures: Mapping[str, Sequence[str]],
    facts: Callable[[Any, Texts], Mapping[str, object]] | None = None,
) -> Help:
    """A topic for each entry of `pictures`, and every key. `facts` reads the live rules."""
    values = facts(live_rules(screen, game_id), screen.texts) if facts else {}
    keys = keys_of(screen, [*screen.window.keys.groups()[game_id], *WINDOW_KEYS])
    return game_help(screen, game_id, topics_of(screen, game_id, pictures, values), keys)
