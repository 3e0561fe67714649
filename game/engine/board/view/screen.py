"""The flow of a table game on screen: the player's move, the computer's reply, and the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import arcade

from game.engine.board.review.review import AnswerStore, Review, review_refusal
from game.engine.board.review.reviewer import Reviewer
from game.engine.board.view.ai_worker import AiWorker
from game.engine.board.view.controls import Control
from game.engine.board.view.dialogs import ResultDialog, choice, confirm_give_up, confirm_help
from game.engine.board.view.panels import BOARD, Toolbar
from game.engine.board.view.renderer import BoardRenderer
from game.engine.board.view.review.board import ReviewBoard
from game.engine.board.view.review.screen import ReviewScreen
from game.engine.board.view.setup import SetupScreen
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import (
    Behaviour,
    Card,
    Choice,
    DialogStack,
    Host,
    Layer,
    MatchScreen,
    Menu,
    Screen,
    theme,
    tip_of,
)
from game.engine.gui.match_screen import OfferReview, ShowReview
from game.engine.sim.game import RefusedError
from game.engine.sim.match import REDO, UNDO, Match
from game.engine.sim.slots import PRACTICE
from game.engine.text import Message

# A move stays in view for this long before the computer replies or a dialog covers it.
PAUSE_SECONDS = 0.8
_ANSWERS = AnswerStore()  # it outlasts a screen, since a replay makes a new one for each jump


class BoardScreen(MatchScreen[Any]):
    """All that it shows comes from the match, so it can show a loaded or finished one too."""

    setup_screen: ClassVar[type[SetupScreen]]
    board_picture: ClassVar[str | None] = None
    review_board: ClassVar[type[ReviewBoard] | None] = None
    """With it, the mode must have a `reviewer`."""
    control: Control

    def __init__(self, host: Host, match: Match[Any]) -> None:
        super().__init__(host, match)
        self.key_group = match.rules.game_id
        self.board = BoardRenderer(host.page_canvas, self.board_picture, BOARD)
        self.ai_worker = AiWorker[str]()
        self.hint: str | None = None
        self.seconds_since_move = 0.0
        self._ai = self.setup_screen.mode.ai
        self._pressed_at: Point | None = None
        self._result_shown = False

    @classmethod
    def start(cls, host: Host) -> None:
        cls.setup_screen.open(host, partial(cls.resume, host))

    @classmethod
    def resume(cls, host: Host, match: Match[Any]) -> None:
        host.notifier.hide()
        host.show_view(cls(host, match))

    @property
    def music(self) -> str:
        return self.match.rules.game_id

    def save_point(self) -> object:
        return len(self.match.history), self.match.assisted

    # What a game fills in

    def build_panels(self, layer: Layer, toolbar: Toolbar) -> None:
        raise NotImplementedError

    def spawn_pieces(self, events: Sequence[object]) -> None:
        """Spawn every piece of the present state, with tweens for the events that led to it."""
        raise NotImplementedError

    def announce(self, events: Sequence[object]) -> None:
        """Play the sounds and show the notices for these events."""

    def result(self) -> Card:
        raise NotImplementedError

    @property
    def has_result(self) -> bool:
        return bool(self.match.game.over)

    def move_refusal(self) -> str | None:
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
        self.board.build()
        self.build_panels(layer, self._toolbar())
        self.spawn_pieces([])

    def _toolbar(self) -> Toolbar:
        def refusal(command: str) -> str | None:
            return self.texts.say_if(self.match.check(command))

        def hint_pending() -> bool:
            return self.ai_worker.busy and not self.match.game.computer_to_move

        keys = self.key_group
        behaviours = [
            Behaviour(UNDO, lambda: self.perform(UNDO), lambda: refusal(UNDO), key=f"{keys}.undo"),
            Behaviour(REDO, lambda: self.perform(REDO), lambda: refusal(REDO), key=f"{keys}.redo"),
            Behaviour("hint", self._request_hint, self.move_refusal, key=f"{keys}.hint"),
            Behaviour("restart", self.restart, key=f"{keys}.restart"),
            Behaviour("menu", self.back, key="window.back"),
            Behaviour("help", self.show_help, key="window.help"),
        ]
        return Toolbar(self.texts, behaviours, hint_pending)

    def draw_under(self) -> None:
        self.board.draw()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.board.under.clear()
        self.ai_worker.close()

    # Playing

    def play(self, command: str) -> None:
        """Make a move for the player, if it is their turn."""
        if reason := self.move_refusal():
            self.host.notifier.refuse(reason)
        else:
            self.perform(command)

    def perform(self, command: str) -> None:
        try:
            events = self.match.send(command)
        except RefusedError as refusal:
            self.refuse(refusal.reason)
            return
        if command == UNDO:
            self.host.audio.event("board/undo")
        self.show_events(events)

    def show_events(self, events: Sequence[object]) -> None:
        self.ai_worker.cancel()
        self.host.notifier.hide()
        self.hint, self.seconds_since_move, self._result_shown = None, 0, False
        self.board.clear_pieces()
        self.spawn_pieces(events)
        self.board.update(0)
        self.announce(events)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self.dialogs or self.host.replaying:
            return
        self.seconds_since_move += seconds
        pause_is_over = self.seconds_since_move >= PAUSE_SECONDS
        if self.match.game.computer_to_move:
            if not self.ai_worker.busy and (task := self._ai.reply(self.match)):
                self.ai_worker.submit(task)
            if pause_is_over and (command := self.ai_worker.poll()):
                self.perform(command)
        elif hint := self.ai_worker.poll():
            self.show_hint(hint)
        elif pause_is_over and self.has_result and not self._result_shown:
            self._show_result()

    def _show_result(self) -> None:
        self._result_shown = True
        self.host.notifier.hide()
        self.host.audio.event("defeat" if self.result().colour == theme.BAD else "victory")
        self.dialogs.open(ResultDialog(self.dialogs, self._result_card))

    def _result_card(self) -> Card:
        card = self.result()
        marked = self.texts("board.result.assisted", result=card.subtitle)
        return replace(card, subtitle=marked) if self.match.assisted else card

    # Help

    def with_help(self, action: Callable[[], None]) -> None:
        """Run an action that gives the player the computer's advice."""
        confirm_help(self.dialogs, self.setup_screen.mode.summary, self.match, action)

    def put_assisted_note(self, layer: Layer, area: Area, key: str = "board.assisted") -> None:
        def note() -> str:
            return self.texts(key) if self.match.assisted else ""

        layer.text(area, note, theme.SMALL, theme.BAD, "center")

    def _request_hint(self) -> None:
        if not self.ai_worker.busy:
            self.with_help(lambda: self.ai_worker.submit(self._ai.task(self.match)))

    # The review

    def review_choice(self) -> Choice:
        """For a button and for the result. Its key is the game's action `review`."""

        def refusal() -> str | None:
            if self.host.replaying:  # a replay is reviewed whole
                return None
            return self.texts.say_if(review_refusal(self._reviewer, self.match))

        tip = tip_of(self.texts("review.tip"))
        behaviour = Behaviour("review", self.open_review, refusal, tip, f"{self.key_group}.review")
        return Choice(self.texts("review.button"), "board_review", behaviour)

    @property
    def _reviewer(self) -> Reviewer[Any]:
        assert self.setup_screen.mode.reviewer
        return self.setup_screen.mode.reviewer

    def open_review(self, ply: int | None = None) -> None:
        def show(make: Callable[[Callable[[], None]], Screen]) -> None:
            self.dialogs.clear()
            self.host.notifier.hide()
            self.host.show_view(make(partial(self.host.show_view, self)))

        self._offer_review(ply, self.dialogs, self.match, show)

    def review_in_replay(self, ply: int | None = None) -> OfferReview | None:
        return partial(self._offer_review, ply) if self.review_board else None

    def _offer_review(
        self, ply: int | None, dialogs: DialogStack, match: Match[Any], show: ShowReview
    ) -> None:
        mode = self.setup_screen.mode
        assert self.review_board
        try:
            review = Review(self._reviewer, match, mode.reopen, _ANSWERS.of(match))
        except RefusedError as refusal:
            self.host.notifier.refuse(refusal.reason)
            return
        make = partial(ReviewScreen, self.host, match, review, self.review_board, ply)
        confirm_help(dialogs, mode.summary, match, partial(show, make))

    # Input

    def hotkey(self, action: str) -> None:
        self.control.on_key(action.partition(".")[2])

    def text_typed(self, text: str) -> None:
        if not self.dialogs and not self.move_refusal():
            if text.strip():
                self.focus.hide()  # or the Enter that follows would press its button
            self.control.on_text(text)

    def pointer_moved(self, point: Point) -> None:
        if not self.dialogs:
            self.control.on_hover(point)

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._pressed_at = point if button == arcade.MOUSE_BUTTON_LEFT else None

    def pointer_released(self, point: Point, button: int) -> None:
        start, self._pressed_at = self._pressed_at, None
        if not start or self.dialogs:
            return
        if (ply := self.listed_ply(start)) is not None and ply == self.listed_ply(point):
            self.open_review(ply)
        else:
            self.control.on_drag(start, point)

    def let_go(self) -> None:
        self._pressed_at = None

    def focus_areas(self) -> dict[str, Area]:
        """The focus skips the board, which has a cursor of its own."""
        areas = super().focus_areas()
        return {name: area for name, area in areas.items() if not BOARD.contains(area.centre)}

    # Leaving the game

    def restart(self) -> None:
        self.give_up_for(lambda: self.host.matches.rematch(self.match))

    def give_up_for(self, successor: Callable[[], Match[Any]]) -> None:
        """After a question, another match takes the place of this one."""

        def give_up() -> None:
            match = successor()
            match.slot = None if self.match.slot == PRACTICE else self.match.slot
            self.host.matches.give_up()
            self.resume(self.host, match)

        warning = self.setup_screen.mode.summary.cost_of_giving_up(self.match, self.texts)
        confirm_give_up(self.dialogs, self.match, give_up, warning)

    def result_choices(self) -> list[Choice]:
        return [
            choice(self.texts, "again", "play", self.restart, f"{self.key_group}.restart"),
            choice(self.texts, "look", "board_eye", self.dialogs.close),
            choice(self.texts, "home", "back", self.host.go_home),
        ]

    def back(self) -> None:
        host, texts, match = self.host, self.texts, self.match
        setup = partial(self.setup_screen.open, host, partial(self.resume, host), match.rules)
        choices = [
            choice(texts, "resume", "play", self.dialogs.close),
            choice(texts, "help", "help", self.show_help),
            choice(texts, "settings", "settings", host.open_settings),
            self.share_choice(),
            choice(texts, "setup", "odds", setup),
            choice(texts, "home", "back", host.go_home),
        ]
        self.dialogs.open(Menu(self.dialogs, texts("board.button.menu"), choices))
