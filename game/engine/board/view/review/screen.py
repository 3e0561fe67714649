"""The review of a table game: its graph, accuracy and mistakes, and trying a move again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import arcade

from game.engine.board.review.review import Review
from game.engine.board.review.study import Study
from game.engine.board.view.renderer import BoardRenderer
from game.engine.board.view.review.board import REVIEW_BOARD, BoardParts, ReviewBoard
from game.engine.board.view.review.comment import Comment
from game.engine.board.view.review.graph import Graph
from game.engine.board.view.review.move_list import MoveList
from game.engine.board.view.review.sides import SideCards
from game.engine.board.view.review.thinker import Thinker
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import (
    Behaviour,
    Help,
    Host,
    Layer,
    MatchScreen,
    plain_page,
    theme,
    tip_of,
    topics_of,
)
from game.engine.gui.layout import FILL, column, row
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match

_PANEL, _MOVES = row(Area(668, 40, 596, 640), FILL, 132, gap=8)
_HEADING, _COURSE, _COMMENT, _ACTIONS, _SIDES, _STEPS = column(
    _PANEL.inset(12), 38, FILL, 116, 42, 168, 42, gap=8
)
_CAPTION, _GRAPH = column(_COURSE, 20, FILL)
_KEYS = "review"
_HELP_PICTURES = {
    "read": [icon("board_review"), icon("board_eye")],
    "retry": [icon("again"), icon("board_hint")],
    "practise": [icon("play")],
}
_ICONS = {
    "try": "again",
    "best_line": "board_hint",
    "give_up": "board_hint",
    "stop": "close",
    "done": "check",
    "play_on": "play",
}


class ReviewScreen(MatchScreen[Any]):
    """Shows the board as it was before a move. It changes nothing in the match."""

    key_group = _KEYS
    notice_x = REVIEW_BOARD.centre[0]

    def __init__(
        self,
        host: Host,
        match: Match[Any],
        review: Review,
        board: type[ReviewBoard],
        ply: int | None,
        on_back: Callable[[], None],
    ) -> None:
        """Without a ply, it goes to the player's worst mistake once the review is done."""
        super().__init__(host, match)
        self.takes_input = True  # even that of a replay
        self.review, self._on_back = review, on_back
        self.study = study = Study(review, len(review.moves))
        study.go_to(study.ply if ply is None else ply)
        self._ply_chosen = ply is not None
        self._thinker = Thinker(review)
        self._renderer = BoardRenderer(host.page_canvas, board.picture, REVIEW_BOARD)
        parts = self._renderer, self.texts, host.audio, lambda: study.scene, self._attempt
        self.board = board(BoardParts(review.rules, *parts))
        self.uses_digits = board.uses_digits
        sides = range(len(review.reviewer.side_names(review.rules, self.texts)))
        self._pictures = [self.board.side_picture(side) for side in sides]
        self._graph = Graph(_GRAPH, study, self._pictures)
        self._list = MoveList(_MOVES, study, self.texts, self._pictures)
        self._pressed_at: Point | None = None

    def back(self) -> None:
        self._on_back()

    def show_help(self) -> None:
        topics = topics_of(self.texts, _KEYS, _HELP_PICTURES, {})
        page = plain_page(topics, self.host.inputs, _KEYS)
        Help(self.dialogs, self.texts("review.title"), *page).open()

    def cancel(self) -> bool:
        if busy := bool(self.study.retry or self.study.line):
            self.go_to(self.study.ply)
        return busy

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._renderer.under.clear()
        self._thinker.close()

    def update(self, seconds: float) -> None:
        self._renderer.update(seconds)
        if line := self.study.line:
            line.grow()
        self._thinker.update(
            seconds, line.last if line and not line.is_complete else self.study.scene.game
        )
        if not self._ply_chosen and self.review.is_done:
            own = [each for each in self.review.moments if not each.by_computer]
            worst = max(own, key=lambda each: each.verdict.weight, default=None)
            self.go_to(worst.ply if worst else self.study.ply)

    # Going through the game

    def _show(self, events: Sequence[object] = ()) -> None:
        """A move is tried with the game's own keys."""
        self._ply_chosen = True
        self.host.notifier.hide()  # a refusal was about the last position, and covers the board
        self.key_group = self.match.rules.game_id if self.study.retry else _KEYS
        self._renderer.clear_pieces()
        self.board.spawn_pieces(events)
        self._renderer.update(0)

    def go_to(self, ply: int) -> None:
        study, review = self.study, self.review
        before = None if study.line else study.ply
        study.go_to(ply)
        is_next = before is not None and study.ply == before + 1
        ply = study.ply - 1
        self._show(review.course.game_at(ply).apply(review.moves[ply]) if is_next else ())

    def _step_to(self, step: int) -> None:
        if line := self.study.line:
            is_next, self.study.step = step == self.study.step + 1, step
            self._show(line.events[step] if is_next else ())

    def _step_refusal(self, direction: int) -> str | None:
        study, line = self.study, self.study.line
        here, last = (study.step, len(line.moves)) if line else (study.ply, len(self.review.moves))
        if 0 <= here + direction <= last:
            return None
        if line and direction > 0:
            return self.texts("review.line.end" if line.is_complete else "board.thinking")
        return self.texts("review.left.none" if direction < 0 else "review.right.none")

    def _step(self, direction: int) -> None:
        if self.study.line:
            self._step_to(self.study.step + direction)
        else:
            self.go_to(self.study.ply + direction)

    def _moment_refusal(self, direction: int) -> str | None:
        key = "review.up.none" if direction < 0 else "review.down.none"
        return self.texts(key) if self.study.next_moment(direction) is None else None

    def _go_to_moment(self, direction: int) -> None:
        self.go_to(self.study.next_moment(direction) or 0)

    # Trying again

    def _line_refusal(self) -> str | None:
        if self.study.move:
            return None
        if self.study.ply == len(self.review.moves):
            return self.texts("review.refusal.choose")
        waits = self.review.awaits(self.study.scene.game)
        return self.texts("board.thinking" if waits else "review.refusal.no_decision")

    def _retry_refusal(self) -> str | None:
        is_forced = self.study.move and self.study.move.is_forced
        return self.texts("review.forced") if is_forced else self._line_refusal()

    def _begin_retry(self) -> None:
        self.study.begin_retry()
        self.focus.hide()  # or it would keep the arrows from the board
        self.board.begin_try()
        self._show()

    def _attempt(self, command: str) -> None:
        study, notifier = self.study, self.host.notifier
        if study.line and study.step:
            notifier.refuse(self.texts("review.line.only_shown"))
        elif reason := self._retry_refusal():
            notifier.refuse(reason)
        else:
            try:
                is_good = study.attempt(command).verdict.is_good
            except RefusedError as refusal:
                notifier.refuse(refusal.reason)
                return
            self.host.audio.event("board/round_won" if is_good else "board/round_lost")
            self._show(study.line.events[1] if study.line else ())

    def _show_line(self) -> None:
        self.study.show_line()
        self._show(self.study.line.events[1] if self.study.line else ())

    def _toggle_answers(self) -> None:
        self.study.shows_answers = not self.study.shows_answers

    def _play_on_refusal(self) -> str | None:
        return self.texts("refusal.over") if self.study.scene.game.over else None

    def _play_on(self) -> None:
        study = self.study
        match = self.review.play_on(study.ply, study.line.moves[: study.step] if study.line else ())
        self.host.leave_replay()
        self.host.matches.resume(match)

    # Input

    def hotkey(self, action: str) -> None:
        if self.study.retry:
            self.board.control.on_key(action.partition(".")[2])
        elif action in ("review.first", "review.last"):
            self.go_to(0 if action == "review.first" else len(self.review.moves))

    def text_typed(self, text: str) -> None:
        if self.study.retry and not self.dialogs:
            if text.strip():
                self.focus.hide()  # or the Enter that follows would press its button
            self.board.control.on_text(text)

    def pointer_moved(self, point: Point) -> None:
        if self.study.retry and not self.dialogs:
            self.board.control.on_hover(point)

    def pointer_pressed(self, point: Point, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        self._pressed_at = point
        if _GRAPH.contains(point):
            self.go_to(self._graph.ply_at(point[0]))
        elif (ply := self._list.ply_at(point)) is not None:
            self.go_to(ply)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, keys: int) -> None:
        if self._pressed_at and _GRAPH.contains(self._pressed_at):
            ply = self._graph.ply_at(self.canvas.fit.to_page(x, y)[0])
            if ply != self.study.ply:
                self.go_to(ply)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._pressed_at and not REVIEW_BOARD.contains(self._pressed_at):
            self.let_go()  # a button under the pointer may take the release

    def pointer_released(self, point: Point, button: int) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and REVIEW_BOARD.contains(start) and not self.dialogs:
            self.board.control.on_drag(start, point)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        direction = -1 if scroll_y > 0 else 1
        if self.dialogs or not scroll_y:
            return
        if _MOVES.contains(self.canvas.fit.to_page(x, y)):
            self._list.turn(direction)
        elif not (self.study.retry or self._step_refusal(direction)):
            self._step(direction)

    def let_go(self) -> None:
        self._pressed_at = None

    def landmarks(self) -> dict[str, Point]:
        moves = {f"move {ply + 1}": area.centre for ply, area in self._list.places().items()}
        return self.board.landmarks() | moves | {"shown": self._graph.point(self.study.ply)}

    def focus_areas(self) -> dict[str, Area]:
        """The board has a cursor of its own, and the arrows step along the graph."""
        return {f"move {ply + 1}": area for ply, area in self._list.places().items()}

    # Building and drawing

    def draw_under(self) -> None:
        self._renderer.draw()

    def build(self, layer: Layer) -> None:
        study, board = self.study, self.board
        self._renderer.build()
        board.build(layer)
        self._renderer.show_marks(lambda: (study.scene, board.marks_key()), board.add_marks)
        board.spawn_pieces(())
        layer.box(_PANEL, theme.PANEL)
        self._heading(layer)
        self._graph.build(layer)
        Comment(study, self.texts, self._step_to).build(layer, _COMMENT)
        layer.section(lambda: (bool(study.retry), bool(study.line)), self._actions)
        SideCards(study, self.texts, self._pictures, self.go_to).build(layer, _SIDES)
        self._step_buttons(layer)
        self._list.build(layer)

    def _heading(self, layer: Layer) -> None:
        texts, leave = self.texts, self.texts("ui.back")
        title, switch, button = row(_HEADING, FILL, 128, 112, gap=8)
        layer.text(title.padded(left=4), texts("review.title"), theme.HEADING, theme.GOLD)
        tip = tip_of(texts("review.answers.tip"))
        answers = Behaviour("answers", self._toggle_answers, tip=tip, key="review.answers")
        style = theme.chosen_while(lambda: self.study.shows_answers)
        layer.button(switch, answers, texts("review.answers.text"), icon("board_eye"), style)
        back = Behaviour("back", self.back, tip=tip_of(leave), key="window.back")
        layer.button(button, back, leave, icon("back"))
        layer.section(lambda: self.review.is_done, self._caption)

    def _caption(self, layer: Layer) -> None:
        review, area = self.review, _CAPTION.padded(4, 0, 4, 4)

        def share() -> float:
            return review.done / len(review.standings)

        def progress() -> str:
            return self.texts("review.working", percent=int(100 * share()))

        if review.is_done:
            caption = review.reviewer.graph_caption(review.rules, self.texts)
            layer.text(area, caption, theme.SMALL, theme.MUTED)
        else:
            words, bar = row(area, FILL, 220, gap=8)
            layer.text(words, progress, theme.SMALL, theme.MUTED)
            layer.bar(bar.centred(bar.width, 10), share, theme.GOLD)

    def _actions(self, layer: Layer) -> None:
        retry = Behaviour("try", self._begin_retry, self._retry_refusal, key="review.try")
        line = Behaviour("best_line", self._show_line, self._line_refusal, key="review.line")
        play_on = Behaviour("play_on", self._play_on, self._play_on_refusal, key="review.play_on")
        if self.study.retry:
            stop = Behaviour("stop", self.cancel, key="window.back")
            give_up = replace(line, name="give_up", key=f"{self.match.rules.game_id}.hint")
            behaviours, primary = [stop, give_up, replace(play_on, key=None)], None
        elif self.study.line:
            done = Behaviour("done", self.cancel, key="window.back")
            behaviours, primary = [retry, done, play_on], play_on
        else:
            behaviours, primary = [retry, line, play_on], retry
        for area, behaviour in zip(_ACTIONS.columns(3), behaviours, strict=True):
            name, style = behaviour.name, theme.PRIMARY if behaviour is primary else theme.PLAIN
            text, tip = self.texts(f"review.{name}.text"), tip_of(self.texts(f"review.{name}.tip"))
            layer.button(area, replace(behaviour, tip=tip), text, icon(_ICONS[name]), style)

    def _step_buttons(self, layer: Layer) -> None:
        areas = row(_STEPS, FILL, 66, 66, FILL, gap=8)
        for area, name in zip(areas, ("up", "left", "right", "down"), strict=True):
            direction, by_move = -1 if name in ("up", "left") else 1, name in ("left", "right")
            action = partial(self._step if by_move else self._go_to_moment, direction)
            refusal = partial(self._step_refusal if by_move else self._moment_refusal, direction)
            tip = tip_of(self.texts(f"keys.review.{name}"))
            text = "" if by_move else self.texts(f"review.{name}.text")
            picture = icon("board_undo" if direction < 0 else "board_redo")
            behaviour = Behaviour(name, action, refusal, tip, f"review.{name}")
            layer.button(area, behaviour, text, picture)
