"""The first screen: choose a game, and start, continue or read about it."""

from dataclasses import replace
from functools import partial

from game.core.problems import DataError
from game.ui import theme
from game.ui.geometry import PAGE, Area
from game.ui.layer import Layer
from game.ui.listing import Listing
from game.ui.replays_dialog import ReplaysDialog
from game.ui.scenery import courtyard
from game.ui.screen import Screen
from game.ui.textures import icon
from game.ui.widgets import Behaviour
from game.ui.window import Window

_CARD_WIDTH = 224
_CARD_GAP = 16
_FRAMED = theme.BoxStyle(theme.PLAIN.rest.fill, theme.GOLD, border_width=4)
_CHOSEN = theme.ButtonStyle(_FRAMED, replace(_FRAMED, fill=theme.PLAIN.hover.fill), _FRAMED)


def _row(count: int, y: float, height: float) -> list[Area]:
    width = count * (_CARD_WIDTH + _CARD_GAP) - _CARD_GAP
    return PAGE.centred(width, height)._replace(y=y).columns(count, _CARD_GAP)


class Launcher(Screen):
    music = "launcher"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._games = list(window.games.values())
        self._select(self._games[0])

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
        self._saved = self._find_saved()
        layer.picture("sprites/scenes/logo.png", (PAGE.centre[0], 104), 150)
        for game, card in zip(self._games, _row(len(self._games), 200, 330), strict=True):
            self._card(layer, game, card)
        buttons = (
            (Behaviour("start", self._start), "play", theme.PRIMARY),
            (Behaviour("continue", self._continue, self._why_not_continue), "clock", theme.READY),
            (Behaviour("help", self.show_help), "help", theme.PLAIN),
            (Behaviour("replays", self._show_replays), "back", theme.PLAIN),
            (Behaviour("quit", self.window.on_close), "close", theme.PLAIN),
        )
        cells = _row(len(buttons), 566, 58)
        for area, (behaviour, picture, style) in zip(cells, buttons, strict=True):
            text = self.texts(f"ui.launcher.{behaviour.name}")
            layer.button(area, behaviour, text, icon(picture), style, theme.HEADING)
        settings, mods = Area(16, 16, 140, 46), Area(PAGE.right - 156, 16, 140, 46)
        behaviour = Behaviour("settings", self.window.open_settings)
        layer.button(settings, behaviour, self.texts("settings.title"), icon("sound_on"))
        behaviour = Behaviour("mods", self._show_mods)
        layer.button(mods, behaviour, self.texts("mods.title"), icon("merge"))

    def _find_saved(self) -> set[str]:
        return {game.id for game in self._games if self.window.keeper.has_save(game.id)}

    def _why_not_continue(self) -> str | None:
        return None if self._chosen.id in self._saved else self.texts("ui.launcher.no_save")

    def _continue(self) -> None:
        try:
            match = self.window.keeper.take(self._chosen.id)
        except DataError as error:
            self.window.report(error)
            return
        if match:
            self._chosen.screens.resume(self.window, match)
        else:
            self.rebuild()  # its files were damaged, which the window tells

    def _show_replays(self) -> None:
        self.open_dialog(ReplaysDialog(self, self._chosen.id))

    def _show_mods(self) -> None:
        from game.ui.mods_screen import ModsScreen

        self.window.show_view(ModsScreen(self.window, [game.mode for game in self._games]))

    def _card(self, layer: Layer, game: Listing, card: Area) -> None:
        def style() -> theme.ButtonStyle:
            return _CHOSEN if game is self._chosen else theme.TILE

        layer.button(card, Behaviour(game.id, partial(self._choose, game)), style=style)
        side, x = card.width - 20, card.centre[0]
        layer.picture(f"sprites/scenes/{game.id}.png", (x, card.y + 10 + side / 2), side)
        if game.id in self._saved:
            badge = Area(card.x + 16, card.y + 16, 112, 24)
            layer.box(badge, theme.BADGE)
            text = self.texts("ui.launcher.under_way")
            layer.label(text, badge.centre, theme.SMALL, theme.WHITE, "center", badge.width - 8)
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
