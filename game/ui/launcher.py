"""The first screen: choose a game, read how to play it, or quit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from game.core.match import Match
from game.core.mode import Mode
from game.ui import theme
from game.ui.geometry import PAGE, Area
from game.ui.help import Help
from game.ui.layer import Layer
from game.ui.scenery import courtyard
from game.ui.screen import Screen
from game.ui.textures import icon
from game.ui.widgets import Behaviour
from game.ui.window import Window

_CARD_WIDTH = 224
_CARD_GAP = 16
_FRAMED = theme.BoxStyle(theme.PLAIN.rest.fill, theme.GOLD, border_width=4)
_CHOSEN = theme.ButtonStyle(_FRAMED, replace(_FRAMED, fill=theme.PLAIN.hover.fill), _FRAMED)


class Screens(Protocol):
    """What a game's `view` package offers."""

    def start(self, window: Window) -> None:
        """Show its first screen."""

    def resume(self, window: Window, match: Match[Any]) -> None:
        """Show a match that is already set up."""

    def how_to_play(self, screen: Screen) -> Help: ...


class Listing(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def mode(self) -> Mode: ...

    @property
    def screens(self) -> Screens: ...


class Launcher(Screen):
    def __init__(self, window: Window, games: Sequence[Listing]) -> None:
        super().__init__(window)
        self._games = games
        self._select(games[0])

    def _select(self, game: Listing) -> None:
        self._chosen = game
        self.default_button = game.id  # so the arrows start from its card, and Enter plays it

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        super().on_key_press(symbol, modifiers)
        for game in self._games:
            if game.id == self._focus and not self.dialogs:
                self._select(game)

    def build(self, layer: Layer) -> None:
        self._backdrop = courtyard(self.window)
        layer.picture("sprites/scenes/logo.png", (PAGE.centre[0], 104), 150)
        count = len(self._games)
        row = PAGE.centred(count * (_CARD_WIDTH + _CARD_GAP) - _CARD_GAP, 0)._replace(
            y=200, height=330
        )
        for game, card in zip(self._games, row.columns(count, _CARD_GAP), strict=True):
            self._card(layer, game, card)
        start, rules, leave = PAGE.centred(660, 0)._replace(y=566, height=58).columns(3, 16)
        for area, name, action, picture, style in (
            (start, "start", self._start, "play", theme.PRIMARY),
            (rules, "help", self.show_help, "help", theme.PLAIN),
            (leave, "quit", self.window.on_close, "close", theme.PLAIN),
        ):
            text = self.texts(f"ui.launcher.{name}")
            layer.button(area, Behaviour(name, action), text, icon(picture), style, theme.HEADING)
        mods = Behaviour("mods", self._show_mods)
        layer.button(
            Area(PAGE.right - 156, 16, 140, 46), mods, self.texts("mods.title"), icon("merge")
        )

    def _show_mods(self) -> None:
        from game.ui.mods_screen import ModsScreen

        self.window.show_view(ModsScreen(self.window, [game.mode for game in self._games]))

    def _card(self, layer: Layer, game: Listing, card: Area) -> None:
        def style() -> theme.ButtonStyle:
            return _CHOSEN if game is self._chosen else theme.TILE

        layer.button(card, Behaviour(game.id, partial(self._choose, game)), style=style)
        side, x = card.width - 20, card.centre[0]
        layer.picture(f"sprites/scenes/{game.id}.png", (x, card.y + 10 + side / 2), side)
        name, pitch = self.texts(f"{game.id}.name"), self.texts(f"{game.id}.pitch")
        layer.label(name, (x, card.y + side + 34), theme.HEADING, theme.GOLD, "center", side)
        layer.label(
            pitch, (x, card.y + side + 54), theme.BODY, theme.PAPER, "center", side, wrap=True
        )

    def _choose(self, game: Listing) -> None:
        if game is self._chosen:
            self._start()
        self._select(game)

    def _start(self) -> None:
        self._chosen.screens.start(self.window)

    def show_help(self) -> None:
        self._chosen.screens.how_to_play(self).open()

    def back(self) -> None:
        """There is nowhere further back, and a stray Esc must not close the game."""

    def draw_under(self) -> None:
        self._backdrop.draw()
