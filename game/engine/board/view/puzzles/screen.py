"""A puzzle or a lesson on screen: the task on the left, the board, and the verdict on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from game.engine.board.assistance import take_help
from game.engine.board.puzzles.game import NEXT, RETRY, SOLUTION, Ply, Puzzle, PuzzleRules
from game.engine.board.puzzles.progress import Mark, Progress
from game.engine.board.view.dialogs import choice
from game.engine.board.view.panels import LEFT, RIGHT, put_title
from game.engine.board.view.puzzles.browser import PuzzleBrowser, put_grade, start_puzzle
from game.engine.board.view.screen import BoardScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Choice, HelpPage, Host, Layer, Line, Menu, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.inputs import Inputs
from game.engine.sim.match import Match
from game.engine.system import today
from game.engine.text import Message, Texts

_Resume = Callable[[Host, Match[Any]], None]
_HowToPlay = Callable[[Any, Texts, Inputs], HelpPage]
_PROSE = theme.TextStyle(17, bold=False)
_SETTLE_SECONDS = 0.5
_LONGEST_LINE = 16
_KEYS_OF_THE_GAME = {
    **{name: name for name in ("left", "right", "up", "down", "place", "hint", "restart")},
    "earlier": "undo",
    "later": "redo",
}
_CHIP = theme.BoxStyle(theme.PLAIN.hover.fill, theme.PLAIN.rest.border)
_SOLVED = theme.BoxStyle(theme.colour("#1f3a34"), theme.GOOD, border_width=2)
_REFUTED = theme.BoxStyle(theme.colour("#3d1f26"), theme.BAD, border_width=2)


class _Feedback(NamedTuple):
    heading: str
    words: Sequence[str]
    picture: str
    colour: theme.Colour = theme.PAPER
    style: theme.BoxStyle = theme.WELL


class PuzzleScreen(BoardScreen):
    """An answer may be many moves long, so the board follows the match one move at a time."""

    match: Match[Puzzle]
    browser: ClassVar[type[PuzzleBrowser]]

    def __init__(self, host: Host, match: Match[Puzzle]) -> None:
        super().__init__(host, match)
        self.rules = match.game.rules
        self.key_group = self.rules.key_group
        game_id = self.rules.game_id
        host.inputs.follow(
            {f"puzzle.{own}": f"{game_id}.{model}" for own, model in _KEYS_OF_THE_GAME.items()}
        )
        self.path = match.game.path
        self.shown = len(self.path) - 1
        """The place in `path` of the position on the board."""
        self._attempt = match.game.attempt
        self._was_answering = match.game.computer_to_move
        self._runs_on = True
        self._awaits_hint = False
        self._is_cold = not self.rules.is_lesson
        """Whether the worker has yet to be started, which would hold the first verdict up."""
        self._progress = Progress(host.records, game_id)

    @classmethod
    def beside(cls, game: type[BoardScreen]) -> tuple[_Resume, _HowToPlay]:
        """A view's `resume` and `how_to_play`, which tell a puzzle from an ordinary game."""

        def resume(host: Host, match: Match[Any]) -> None:
            (cls if isinstance(match.rules, PuzzleRules) else game).resume(host, match)

        def how_to_play(rules: Any, texts: Texts, inputs: Inputs) -> HelpPage:
            first = cls.browser if isinstance(rules, PuzzleRules) else game.setup_screen
            return first.how_to_play(rules, texts, inputs)

        return resume, how_to_play

    # What a game fills in

    def build_board(self, layer: Layer) -> None:
        raise NotImplementedError

    def spawn_position(self, ply: Ply, before: Ply | None) -> None:
        """With `before`, the move is animated and heard."""
        raise NotImplementedError

    def put_facts(self, layer: Layer, area: Area) -> None:
        """The counts that matter, for the position on the board."""
        raise NotImplementedError

    def emblem(self) -> str:
        """The picture over a puzzle's goal."""
        return icon("target")

    def task(self) -> str:
        return self.texts.say(self.rules.goal())

    def explanation(self) -> str:
        """Of the game as it stands: why a move is wrong or right, or what to look for."""
        raise NotImplementedError

    def pause_before(self, move: str) -> float:
        """The seconds for which the move before it stays in view."""
        return 0.7

    def written(self, move: str) -> str:
        """A move as the line shows it. An empty one is left out."""
        return move

    def mover(self, before: Ply) -> str | None:
        """The picture of whoever moves after this ply."""
        return None

    # Playing

    @property
    def is_behind(self) -> bool:
        return self.shown < len(self.path) - 1

    def move_refusal(self) -> str | None:
        if not self.host.replaying and (way_on := self.match.game.way_on):
            return self.texts(f"puzzles.first.{way_on}")
        return super().move_refusal() or (self.texts("board.wait") if self.is_behind else None)

    def show_events(self, events: Sequence[object]) -> None:
        game, known, before = self.match.game, len(self.path), self._attempt
        is_answer, self._was_answering = self._was_answering, game.computer_to_move
        self.path, self._attempt, self._runs_on = game.path, game.attempt, True
        self.ai_worker.cancel()
        self.host.notifier.hide()
        self.hint, self._awaits_hint, self._is_cold = None, False, False
        if not is_answer and len(self.path) > known:
            self._show(known, animated=True)
        elif not is_answer:
            self._show(len(self.path) - 1)
        if game.attempt.mistakes > before.mistakes:
            self.host.audio.event("board/round_lost")
        elif len(game.attempt.line) > len(before.line):
            self.host.audio.event("victory" if game.won else "board/round_won")
        self._note_progress()

    def _note_progress(self) -> None:
        if not self.host.replaying:
            self._progress.note(self.match, today())

    def _show(self, place: int, animated: bool = False) -> None:
        self.shown, self.seconds_since_move = place, 0
        self.board.clear_pieces()
        self.spawn_position(self.path[place], self.path[place - 1] if animated else None)
        self.board.update(0)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self.dialogs:
            return
        self.seconds_since_move += seconds
        coming = self.path[self.shown + 1].move if self._runs_on and self.is_behind else None
        if coming and self.seconds_since_move >= self.pause_before(coming):
            self._show(self.shown + 1, animated=True)
        if self.host.replaying:
            return
        if self.match.game.computer_to_move:
            if not self.ai_worker.busy:
                self.ai_worker.submit(self.match.game.task())
            if command := self.ai_worker.poll():
                self.perform(command)
        elif hint := self.ai_worker.poll():
            self._awaits_hint = False
            self.show_hint(hint)
        elif self._is_cold and self.seconds_since_move > _SETTLE_SECONDS:
            self._is_cold = False
            self.ai_worker.submit(self.rules.warm_up)

    def _ask_for_hint(self) -> None:
        take_help(self.match)
        self._note_progress()
        if self.rules.is_lesson:
            self.show_hint(self.match.game.task()())
        elif not self._awaits_hint:
            self._awaits_hint, self._is_cold = True, False
            self.ai_worker.submit(self.match.game.task())

    def _step(self, by: int) -> None:
        self._runs_on = False
        self._show(self.shown + by, animated=by > 0)

    def _step_refusal(self, by: int) -> str | None:
        if not (self.match.game.over or self.match.game.way_on):
            return self.texts("puzzles.no_line")
        return None if 0 <= self.shown + by < len(self.path) else self.texts("puzzles.line_ends")

    # Panels

    def build(self, layer: Layer) -> None:
        self.board.build()
        self.build_board(layer)
        self._show(self.shown)
        layer.box(LEFT, theme.PANEL)
        layer.box(RIGHT, theme.PANEL)
        title = Message("puzzles.daily.title") if self.rules.daily else self.rules.title
        body = put_title(layer, LEFT, self.texts("puzzles.named", title=title))
        kind, task, facts, buttons = column(body, 44, FILL, 96, 160, gap=10)
        layer.section(lambda: self._attempt.step, partial(self._put_task, kind, task))
        self.put_facts(layer, facts)
        self._put_buttons(layer, buttons)
        card, steps, onward = column(RIGHT.inset(16), FILL, 44, 60, gap=10)
        layer.section(
            lambda: (self._attempt, self._awaits_hint), partial(self._put_feedback, card, onward)
        )
        for name, by, area in zip(("earlier", "later"), (-1, 1), steps.columns(2), strict=True):
            text, refusal = self.texts(f"puzzles.button.{name}"), partial(self._step_refusal, by)
            step = Behaviour(name, partial(self._step, by), refusal, tip_of(text), f"puzzle.{name}")
            layer.button(area, step, text, icon("board_undo" if by < 0 else "board_redo"))

    def _put_task(self, kind: Area, task: Area, layer: Layer) -> None:
        rules, (upper, lower) = self.rules, column(kind, 24, FILL)
        if rules.is_lesson:
            step = self._attempt.step + 1
            caption = self.texts("puzzles.step", step=step, steps=rules.steps)
            layer.bar(upper.centred(180, 12), step / rules.steps, theme.GOLD)
        else:
            names = [self.texts(f"puzzles.grade.grade_{rules.row.grade}"), rules.daily]
            caption = " · ".join(filter(None, names))
            put_grade(layer, upper, rules.row.grade)
        layer.text(lower, caption, theme.BODY, theme.MUTED, "center")
        layer.box(task, theme.WELL)
        if rules.is_lesson:
            layer.paragraphs(task.inset(12), [Line(self.task(), style=_PROSE)])
            return
        picture, words = column(task.inset(14), FILL, 76)
        layer.picture(self.emblem(), picture.centre, 96)
        layer.paragraphs(words.padded(top=8), [Line(self.task(), style=theme.LEAD)], "center")

    def _put_buttons(self, layer: Layer, area: Area) -> None:
        def no_solution() -> str | None:
            if self.rules.is_lesson:
                return self.texts("puzzles.no_solution")
            return self.texts.say_if(self.match.check(SOLUTION))

        buttons: list[tuple[str, str, Callable[[], None], Callable[[], str | None] | None]] = [
            ("hint", "board_hint", self._ask_for_hint, self.move_refusal),
            ("solution", "board_eye", partial(self.perform, SOLUTION), no_solution),
            ("restart", "odds", self.restart, None),
            ("skip", "play", self._next_puzzle, None),
            ("list", "book", self._open_list, None),
            ("menu", "menu", self.back, None),
        ]
        for (name, picture, act, refusal), cell in zip(buttons, grid(area, 2, 48), strict=False):
            text = self.texts(f"puzzles.button.{name}")
            key = "window.back" if name == "menu" else f"puzzle.{name}"
            layer.button(
                cell, Behaviour(name, act, refusal, tip_of(text), key), text, icon(picture)
            )

    def _feedback(self) -> _Feedback:
        game, texts = self.match.game, self.texts
        if game.computer_to_move or self._awaits_hint:
            return _Feedback(texts("board.thinking"), [], "board_computer")
        words = [self.explanation()]
        if game.is_refuted:
            return _Feedback(texts("puzzles.verdict.wrong"), words, "close", theme.BAD, _REFUTED)
        if game.won:
            heading = texts(f"puzzles.verdict.done_{self.rules.puzzle_kind}")
            picture = "star" if self._is_first_try() else "check"
            return _Feedback(heading, words + self._honours(), picture, theme.GOLD, _SOLVED)
        if game.over:
            return _Feedback(texts("puzzles.verdict.solution"), words, "board_eye")
        if game.attempt.line:
            return _Feedback(texts("puzzles.verdict.right"), words, "check", theme.GOOD, _SOLVED)
        return _Feedback(texts("board.your_turn"), words, "board_player")

    def _is_first_try(self) -> bool:
        mark = self._progress.mark(self.rules.puzzle_kind, self.rules.row_id)
        return mark is Mark.FIRST_TRY and not (self._attempt.mistakes or self.match.assisted)

    def _honours(self) -> list[str]:
        rules, progress, day = self.rules, self._progress, today()
        if self.host.replaying:
            return []
        honours = [self.texts("puzzles.mark.first_try")] * self._is_first_try()
        if rules.daily and progress.has_solved_daily(rules.daily):
            streak, best = progress.streak(day), progress.best_streak()
            honours.append(self.texts("puzzles.daily.streak", streak=streak, best=best))
        return honours

    def _put_feedback(self, card: Area, onward: Area, layer: Layer) -> None:
        feedback = self._feedback()
        layer.box(card, feedback.style)
        picture, heading, words, line = column(card.inset(14), 64, 40, FILL, 116, gap=4)
        layer.picture(icon(feedback.picture), picture.centre, 60)
        layer.text(heading, feedback.heading, theme.SUBTITLE, feedback.colour, "center")
        colours = (theme.PAPER, theme.GOLD, theme.GOLD)
        paragraphs = zip(feedback.words, colours, strict=False)
        layer.paragraphs(words, [Line(text, colour, _PROSE) for text, colour in paragraphs])
        layer.section(lambda: self.shown, partial(self._put_line, line))
        if leads_on := self._onward():
            leads_on.put(layer, onward, is_first=True)

    def _put_line(self, area: Area, layer: Layer) -> None:
        """The moves so far. Those that the board has yet to show are dim."""
        moves = [(place, self.written(ply.move)) for place, ply in enumerate(self.path) if place]
        moves = [(place, text) for place, text in moves if text]
        latest = max((place for place, _ in moves if place <= self.shown), default=0)
        cells = grid(area, 4 if self.mover(self.path[0]) else 3, 26, 4)
        for (place, text), cell in zip(moves[:_LONGEST_LINE], cells, strict=False):
            layer.box(cell, theme.CHOSEN.pressed if place == latest else _CHIP)
            if picture := self.mover(self.path[place - 1]):
                beside, cell = row(cell.padded(left=3, right=2), 18, FILL)
                layer.picture(picture, beside.centre, 18)
            colour = theme.PAPER if place <= self.shown else theme.MUTED
            layer.text(cell, text, theme.BODY, colour, "center")

    def _onward(self) -> Choice | None:
        game = self.match.game
        if game.way_on:
            name, picture = ("retry", "again") if game.way_on == RETRY else ("next_step", "play")
            action = partial(self.perform, RETRY if game.is_refuted else NEXT)
        elif game.over:
            name, picture = f"next_{self.rules.puzzle_kind}", "play"
            action = partial(self._next_puzzle)
        else:
            return None
        text = self.texts(f"puzzles.button.{name}")
        return Choice(
            text, picture, Behaviour("onward", action, None, tip_of(text), "puzzle.place")
        )

    # Leaving

    def restart(self) -> None:
        self.host.matches.give_up()  # or the new match would go on from its save
        self.resume(self.host, Match.start(self.host.matches.newest(self.rules), 0))

    def _next_puzzle(self) -> None:
        rules = self.rules
        with self.host.notifier.reporting():
            library, kind = self.browser.library_of(self.host), rules.puzzle_kind
            after = None if rules.daily and self.match.game.won else rules.row_id
            if row_id := self._progress.next_unsolved(kind, library.rows(kind), after):
                start_puzzle(self.host, library.rules(kind, row_id))
            else:
                self._open_list()

    def _open_list(self) -> None:
        self.browser.open(self.host, self.rules.puzzle_kind, self.rules.row_id)

    def back(self) -> None:
        host, texts = self.host, self.texts
        choices = [
            choice(texts, "resume", "play", self.dialogs.close),
            choice(texts, "help", "help", self.show_help),
            choice(texts, "settings", "settings", host.open_settings),
            self.share_choice(),
            Choice(texts("puzzles.all"), "book", Behaviour("list", self._open_list)),
            choice(texts, "home", "back", host.go_home),
        ]
        self.dialogs.open(Menu(self.dialogs, texts("board.button.menu"), choices))
