"""A table game on screen: passes input to the match, lets the computer move, tells the result."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Any, ClassVar

import arcade

from game.engine.board.mode import TableMode
from game.engine.board.view.ai_worker import AiWorker
from game.engine.board.view.controls import Cursor
from game.engine.board.view.frame import Dragged, Input, Key, Pointed, Typed
from game.engine.board.view.scene import Scene
from game.engine.board.view.setup import SetupScreen
from game.engine.graphics.backdrop import Backdrop, courtyard
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card, CardDialog
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.match_screen import MatchScreen
from game.engine.gui.menu import Choice, Menu
from game.engine.gui.widgets import Behaviour, Line
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.text import Message

# For a game on a square board, with a panel at either hand.
BOARD = Area(320, 40, 640, 640)
PLAYING_AREA = BOARD.inset(32)
LEFT = Area(24, 40, 276, 640)
RIGHT = Area(980, 40, 276, 640)

# A move is seen before the computer answers it, or a dialog covers it.
PAUSE_SECONDS = 0.8
_ICONS = {"undo": "board_undo", "redo": "board_redo", "hint": "board_hint", "restart": "odds"}


class ResultDialog(CardDialog):
    """Esc closes it, to leave the last position in view."""


class BoardScreen(MatchScreen[Any]):
    """All that it shows comes from the match, so it can show a loaded or finished one too."""

    mode: ClassVar[TableMode[Any]]
    setup_screen: ClassVar[type[SetupScreen]]
    board_picture: ClassVar[str | None] = None

    def __init__(self, host: Host, match: Match[Any]) -> None:
        super().__init__(host, match)
        self.hint: str | None = None
        self.under = Layer(host.canvas)
        """For panels that pieces lie on."""
        self.ai_worker = AiWorker[str]()
        self.still_for = 0.0
        self.control = self.make_control()
        self._pressed_at: Point | None = None
        self._result_told = False

    @property
    def music(self) -> str:
        return self.match.rules.game_id

    # What a game fills in

    def make_control(self) -> Any:
        """The component that takes the player's input. It outlives a rebuild."""
        raise NotImplementedError

    def build_panels(self, layer: Layer) -> None:
        raise NotImplementedError

    def lay_pieces(self, events: Sequence[object]) -> None:
        """Spawn every piece of the present state, with motions for the events that led to it."""
        raise NotImplementedError

    def announce(self, events: Sequence[object]) -> None:
        """Sounds and notices."""

    def paint_marks(self) -> None:
        """With the scene's brush, over the pieces."""

    def result(self) -> Card:
        raise NotImplementedError

    @property
    def has_result(self) -> bool:
        return bool(self.match.game.over)

    def hindrance(self) -> str | None:
        """Why the player can't move now."""
        if self.host.replaying:
            return self.texts("board.replay")
        if self.match.game.computer_to_move:
            return self.texts("board.wait")
        return self.texts("refusal.over") if self.match.game.over else None

    def show_hint(self, command: str) -> None:
        self.hint = command
        self.host.audio.event("board/hint")

    def refuse(self, reason: Message) -> None:
        self.host.notifier.refuse(reason)

    # Building and drawing

    def build(self, layer: Layer) -> None:
        self._backdrops = [courtyard(self.canvas, brightness=0.55)]
        if self.board_picture:
            self._backdrops.append(Backdrop(self.canvas, self.board_picture, BOARD))
        self.scene = Scene(self.canvas, self.control)
        self.under.clear()
        self.build_panels(layer)
        self.lay_pieces([])

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.under.clear()
        self.ai_worker.close()

    def draw_under(self) -> None:
        for backdrop in self._backdrops:
            backdrop.draw()
        self.under.refresh()
        self.under.draw()
        self.scene.brush.clear()
        self.scene.paint()
        self.paint_marks()
        with self.canvas.camera().activate():
            self.scene.brush.draw()

    def button(self, layer: Layer, area: Area, name: str) -> None:
        """One of undo, redo, hint, restart, menu and help."""

        def why_not(command: str) -> str | None:
            return self.texts.say_if(self.match.check(command))

        actions: dict[str, tuple[Callable[[], object], Callable[[], str | None] | None]] = {
            "undo": (partial(self.send, "undo"), partial(why_not, "undo")),
            "redo": (partial(self.send, "redo"), partial(why_not, "redo")),
            "hint": (self._ask_for_hint, self.hindrance),
            "restart": (self.restart, None),
            "menu": (self.back, None),
            "help": (self.show_help, None),
        }
        key = {"menu": "window.back", "help": "window.help"}.get(name, f"{self.key_group}.{name}")
        text = self.texts(f"board.button.{name}")
        behaviour = Behaviour(name, *actions[name], lambda: [Line(text)], key)

        def style() -> theme.ButtonStyle:
            is_sought = (
                name == "hint" and self.ai_worker.busy and not self.match.game.computer_to_move
            )
            return theme.CHOSEN if is_sought else theme.PLAIN

        layer.button(area, behaviour, text, icon(_ICONS.get(name, name)), style)

    def button_rows(self, layer: Layer, panel: Area) -> None:
        rows = (("undo", "redo"), ("hint", "restart"), ("menu", "help"))
        for index, names in enumerate(rows):
            row = Area(panel.x + 16, panel.bottom - 174 + index * 56, panel.width - 32, 48)
            for area, name in zip(row.columns(2), names, strict=True):
                self.button(layer, area, name)

    # Playing

    def send(self, command: str) -> None:
        try:
            events = self.match.send(command)
        except RefusedError as refusal:
            self.refuse(refusal.reason)
            return
        if command == "undo":
            self.host.audio.event("board/undo")
        self.show_events(events)

    def perform(self, command: str) -> None:
        self.send(command)

    def show_events(self, events: Sequence[object]) -> None:
        self.ai_worker.cancel()
        self.host.notifier.hide()
        self.hint, self.still_for, self._result_told = None, 0, False
        self.scene.clear_pieces()
        self.lay_pieces(events)
        self.scene.update(0)
        self.announce(events)

    def update(self, seconds: float) -> None:
        self.scene.update(seconds)
        if self.dialogs or self.host.replaying:
            return
        self.still_for += seconds
        paused = self.still_for >= PAUSE_SECONDS
        if self.match.game.computer_to_move:
            if not self.ai_worker.busy and (thought := self.mode.ai.reply(self.match)):
                self.ai_worker.think(thought)
            if paused and (command := self.ai_worker.answer()):
                self.send(command)
        elif hint := self.ai_worker.answer():
            self.show_hint(hint)
        elif paused and self.has_result and not self._result_told:
            self._tell_result()

    def _ask_for_hint(self) -> None:
        if not self.ai_worker.busy:
            self.ai_worker.think(self.mode.ai.task(self.match))

    def _tell_result(self) -> None:
        self._result_told = True
        self.host.notifier.hide()
        self.host.audio.event("defeat" if self.result().colour == theme.BAD else "victory")
        self.dialogs.open(ResultDialog(self.dialogs, self.result))

    def verdict(self, winner: str | None, computer_plays: bool) -> tuple[str, theme.Colour]:
        """The title of a two-seat result, and its colour."""
        if winner is None:
            return self.texts("board.result.draw"), theme.PAPER
        if not computer_plays:
            return self.texts("board.result.winner", name=winner), theme.GOLD
        if self.match.game.won:
            return self.texts("board.result.won"), theme.GOLD
        return self.texts("board.result.lost"), theme.BAD

    # Input

    def take(self, event: Input) -> None:
        before, commands = copy(self.control), self.scene.commands_for(event)
        # The steps that count up a secret bid are silent, or a rival could count along.
        audible = Key if isinstance(before, Cursor) else Typed
        if not commands and isinstance(event, audible) and self.control != before:
            self.host.audio.event("board/cursor")
        for command in commands:
            if reason := self.hindrance():
                self.host.notifier.refuse(reason)
            else:
                self.send(command)

    def hotkey(self, action: str) -> None:
        self.take(Key(action.partition(".")[2]))

    def focus_areas(self) -> dict[str, Area]:
        """The board has a cursor of its own."""
        areas = super().focus_areas()
        return {name: area for name, area in areas.items() if not BOARD.contains(area.centre)}

    def on_text(self, text: str) -> None:
        if not self.dialogs and not self.hindrance():
            if text.strip():
                self.focus.hide()  # or the Enter that follows would press its button
            self.take(Typed(text))

    def pointer_moved(self, point: Point) -> None:
        if not self.dialogs:
            self.take(Pointed(point))

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._pressed_at = point if button == arcade.MOUSE_BUTTON_LEFT else None

    def pointer_released(self, point: Point, button: int) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and not self.dialogs:
            self.take(Dragged(start, point))

    # Ways out

    def choice(
        self, name: str, picture: str, action: Callable[[], object], key: str | None = None
    ) -> Choice:
        return Choice(self.texts(f"board.choice.{name}"), picture, Behaviour(name, action, key=key))

    def ways_on(self) -> list[Choice]:
        return [
            self.choice("again", "play", self.restart, f"{self.key_group}.restart"),
            self.choice("look", "board_eye", self.dialogs.close),
            self.choice("home", "back", self.host.go_home),
        ]

    @classmethod
    def start(cls, host: Host) -> None:
        cls.setup_screen.open(host, partial(cls.resume, host))

    @classmethod
    def resume(cls, host: Host, match: Match[Any]) -> None:
        host.notifier.hide()
        host.show_view(cls(host, match))

    def show_match(self, match: Match[Any]) -> None:
        self.resume(self.host, match)

    def confirm(self, action: Callable[[], object]) -> None:
        """Asks first, if the action would end a game that is under way."""
        if self.match.game.over or not self.match.moves:
            action()
            return
        choices = [
            self.choice("keep", "play", self.dialogs.close),
            self.choice("give_up", "odds", action),
        ]
        self.dialogs.open(Menu(self.dialogs, self.texts("board.confirm"), choices))

    def restart(self) -> None:
        self.confirm(lambda: self.show_match(self.host.matches.rematch(self.match)))

    def back(self) -> None:
        set_up = partial(self.setup_screen.open, self.host, self.show_match, self.match.rules)
        choices = [
            self.choice("resume", "play", self.dialogs.close),
            self.choice("help", "help", self.show_help),
            self.choice("settings", "settings", self.host.open_settings),
            self.share_choice(),
            self.choice("setup", "odds", partial(self.confirm, set_up)),
            self.choice("home", "back", self.host.go_home),
        ]
        self.dialogs.open(Menu(self.dialogs, self.texts("board.button.menu"), choices))
