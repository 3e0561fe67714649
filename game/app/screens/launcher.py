"""The first screen: choose a game, and start, continue or read about it."""

from collections.abc import Iterator
from functools import partial

from game.app.window import Window
from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Screen, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.mode.entry import GameEntry
from game.engine.storage.replay_store import list_replays

_CARD_WIDTH = 224
_CARD_GAP = 16
_CARDS_TOP, _CARD_HEIGHT = 186, 366
_LOGO = Area(0, 26, PAGE.width, 150).centred(514, 150)


def _centred_row(count: int, y: float, height: float) -> list[Area]:
    width = min(count * (_CARD_WIDTH + _CARD_GAP), PAGE.width - _CARD_GAP) - _CARD_GAP
    return PAGE.centred(width, height)._replace(y=y).columns(count, _CARD_GAP)


class Launcher(Screen):
    """The window reuses one launcher, so the player comes back to the card that they left."""

    window: Window
    music = "launcher"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._games = list(window.games.values())
        self._select(self._games[0])
        window.chores.add(self._preparing())

    def _preparing(self) -> Iterator[object]:
        from game.app.preparation import preparing

        for game in self._games:
            yield from preparing(self.window, game)

    def notice_top(self) -> float:
        """Over the cards' pictures, clear of the logo."""
        return super().notice_top() if self.dialogs else _CARDS_TOP + 20

    def _select(self, game: GameEntry) -> None:
        self._chosen = game
        self.default_button = game.id  # so the arrows start from its card, and Enter plays it

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.dialogs.clear()
        self.focus.hide()

    def focus_moved(self, name: str | None) -> None:
        if name and name in self.window.games and not self.dialogs:
            self._select(self.window.games[name])

    def build(self, layer: Layer) -> None:
        self.backdrop = courtyard(self.canvas)
        self._scene(layer, "logo", _LOGO)
        cards = _centred_row(len(self._games), _CARDS_TOP, _CARD_HEIGHT)
        for game, card in zip(self._games, cards, strict=True):
            self._card(layer, game, card)
        buttons = (
            (Behaviour("start", self._start), "play", theme.PRIMARY),
            (Behaviour("help", self.show_help), "help", theme.PLAIN),
            (Behaviour("replays", self._show_replays), "replay", theme.PLAIN),
            (Behaviour("quit", self.window.on_close), "close", theme.PLAIN),
        )
        cells = _centred_row(len(buttons), 632, 58)
        for area, (behaviour, picture, style) in zip(cells, buttons, strict=True):
            text = self.texts(f"ui.launcher.{behaviour.name}")
            layer.button(area, behaviour, text, icon(picture), style, theme.HEADING)
        settings, _, code, mods = row(column(PAGE.inset(16), 46)[0], 140, FILL, 170, 140, gap=8)
        behaviour = Behaviour("settings", self.window.open_settings)
        layer.button(settings, behaviour, self.texts("settings.title"), icon("settings"))
        behaviour = Behaviour("mods", self._show_mods)
        layer.button(mods, behaviour, self.texts("mods.title"), icon("mods"))
        behaviour = Behaviour("code", self._enter_code)
        layer.button(code, behaviour, self.texts("codes.enter"), icon("board_paste"))

    def _enter_code(self) -> None:
        from game.app.dialogs.code_dialog import CodeDialog

        host = self.host
        dialog = CodeDialog(self.dialogs, host.games, host.mods, host.matches.resume, host.notifier)
        self.dialogs.open(dialog)

    def _scene(self, layer: Layer, name: str, area: Area) -> None:
        layer.stretched(self.canvas.textures.scene(name, area.width, area.height), area)

    def _card(self, layer: Layer, game: GameEntry, card: Area) -> None:
        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if game is self._chosen else theme.TILE

        layer.button(card, Behaviour(game.id, partial(self._choose, game)), style=style)
        inside = card.inset(10)
        picture, _, name, _, pitch, best = column(inside, inside.width, 8, 32, 4, FILL, 32)
        self._scene(layer, game.id, picture)
        layer.text(name, self.texts(f"{game.id}.name"), theme.HEADING, theme.GOLD, "center")
        layer.text(pitch, self.texts(f"{game.id}.pitch"), align="center", wrap=True)
        self._results(layer, game, best, picture)
        self._buttons_below(layer, game, card)

    def _buttons_below(self, layer: Layer, game: GameEntry, card: Area) -> None:
        below = []
        if self.host.matches.has_save(game.id):
            behaviour = Behaviour(f"continue {game.id}", partial(self._continue, game))
            below.append((behaviour, "ui.launcher.continue", "clock", theme.READY))
        if game.shortcut and not self._is_emptied(game.shortcut_table):
            behaviour = Behaviour(f"shortcut {game.id}", partial(self._take_shortcut, game))
            below.append((behaviour, game.shortcut, "play", theme.CHOSEN))
        areas = Area(card.x, card.bottom + 8, card.width, 44).columns(len(below) or 1, 6)
        for area, (behaviour, key, picture, style) in zip(areas, below, strict=False):
            layer.button(
                area, behaviour, self.texts(key), None if below[1:] else icon(picture), style
            )

    def _is_emptied(self, table: str) -> bool:
        if not (mods := self.host.assets.opened):
            return False
        from game.engine.content.tables.clearing import is_emptied

        return is_emptied(table, mods)

    def _results(self, layer: Layer, game: GameEntry, area: Area, picture: Area) -> None:
        records = self.window.records.of(game.id)
        record, second = game.headline(records), game.sideline(records) if game.sideline else None
        if record and second:
            _, tag = column(picture.padded(30, 0, 30, 6), FILL, 24)
            layer.box(tag, theme.PLAQUE)
            layer.text(tag.padded(6, right=6), self.texts.say(second), theme.SMALL, align="center")
        record = record or second
        text = self.texts.say(record) if record else self.texts("ui.launcher.no_record")
        layer.box(area, theme.PLAQUE)
        style, colour = (theme.STRONG, theme.GOOD) if record else (theme.SMALL, theme.MUTED)
        layer.text(area.padded(6, right=6), text, style, colour, "center")

    def _choose(self, game: GameEntry) -> None:
        if game is self._chosen:
            self._start()
        self._select(game)

    def _start(self) -> None:
        with self.host.notifier.reporting():
            self._chosen.view.start(self.window)

    def _take_shortcut(self, game: GameEntry) -> None:
        self._select(game)
        game.view.take_shortcut(self.window)

    def _continue(self, game: GameEntry) -> None:
        self._select(game)
        self.host.matches.continue_game(self.dialogs, game.id)

    # Other screens are imported when they are first shown, so that start-up pays for none.

    def _show_replays(self) -> None:
        from game.app.dialogs.replays_dialog import ReplaysDialog

        window, game = self.window, self._chosen
        replays, report = list_replays(game.id), window.notifier.report
        self.dialogs.open(ReplaysDialog(self.dialogs, game, replays, window.watch, report))

    def _show_mods(self) -> None:
        from game.app.screens.mods_screen import ModsScreen

        self.window.show_view(ModsScreen(self.window))

    def show_help(self) -> None:
        self.host.show_rules(self._chosen.id)

    def back(self) -> None:
        """There is nowhere further back, and a stray Esc must not close the game."""
