"""The coach's review of a game: its graph, each side's worst mistakes, and the better moves."""

from collections.abc import Callable
from functools import partial

import arcade

from game.engine.board.view.ai_worker import Analyser
from game.engine.board.view.controls import Cells
from game.engine.board.view.renderer import BoardRenderer, PageSprites, art
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Host, Layer, Line, MatchScreen, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, NAMES, SIZE, WHITE, Position, Side
from game.modes.othello.coach import MoveReview, Rating, Review
from game.modes.othello.rules import GAME_ID, Othello
from game.modes.othello.view import marks
from game.modes.othello.view.graph import Graph
from game.modes.othello.view.marks import DISC_SIZE, signed

_BOARD, _PANEL = row(Area(24, 40, 1232, 640), 640, FILL, gap=20)
_CELLS = Cells(_BOARD.inset(32), SIZE)
_BODY, _BUTTONS = column(_PANEL.padded(16, 16, 16, 14), FILL, 48, gap=14)
_HEADING, _GRAPH, _COMMENT, _MISTAKES = column(_BODY, 42, 216, 88, FILL, gap=10)
_MISTAKES_LISTED = 3


class ReviewScreen(MatchScreen[Othello]):
    """Shows the board as it was before a move. It changes nothing in the match."""

    key_group = GAME_ID
    notice_x = _BOARD.centre[0]

    def __init__(
        self,
        host: Host,
        match: Match[Othello],
        analyser: Analyser[Position, Rating],
        on_back: Callable[[], None],
    ) -> None:
        super().__init__(host, match)
        self._analyser, self._on_back, self._rules = analyser, on_back, match.game.rules
        self._review = Review(self._rules.new(match.seed).position, match.moves, analyser.results)
        self._graph = Graph(_GRAPH, self._review)
        self._board = BoardRenderer(host.page_canvas, art("othello"), _BOARD)
        self._ply = len(self._review.moves)
        self._ply_chosen = self._dragging = False
        self.takes_input = True  # even that of a replay
        self._worst: dict[Side, list[MoveReview]] = {BLACK: [], WHITE: []}

    def back(self) -> None:
        self._on_back()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._board.under.clear()
        self._analyser.close()

    def landmarks(self) -> dict[str, Point]:
        places = {f"ply {n}": self._graph.point(n) for n in range(len(self._review.positions))}
        return places | {"shown": self._graph.point(self._ply)}

    def update(self, seconds: float) -> None:
        shown = self._review.positions[self._ply]
        self._analyser.update(sorted(self._review.unrated, key=lambda each: each != shown))
        self._worst = {side: self._review.worst(side, _MISTAKES_LISTED) for side in self._worst}
        if not self._ply_chosen and not self._review.unrated:
            computer = self._rules.computer if self._rules.opponent else None
            own = [each for each in self._mistakes if each.side != computer]
            self._go_to(max(own, key=lambda each: each.severity).ply if own else self._ply)

    @property
    def _mistakes(self) -> list[MoveReview]:
        return sorted(self._worst[BLACK] + self._worst[WHITE], key=lambda each: each.ply)

    # Going through the game

    def _go_to(self, ply: int) -> None:
        self._ply, self._ply_chosen = max(0, min(len(self._review.moves), ply)), True

    def _step_target(self, key: str) -> int | None:
        """Left and right step through the moves, and up and down through the listed mistakes."""
        by_move = key in ("left", "right")
        stops = range(len(self._review.positions)) if by_move else [m.ply for m in self._mistakes]
        if key in ("left", "up"):
            return max((ply for ply in stops if ply < self._ply), default=None)
        return min((ply for ply in stops if ply > self._ply), default=None)

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._dragging = button == arcade.MOUSE_BUTTON_LEFT and _GRAPH.contains(point)
        if self._dragging:
            self._go_to(self._graph.ply_at(point[0]))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, keys: int) -> None:
        if self._dragging:
            self._go_to(self._graph.ply_at(self.canvas.fit.to_page(x, y)[0]))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._dragging = False

    # The panel

    def build(self, layer: Layer) -> None:
        self._board.build()
        self._board.under.box(_PANEL, theme.PANEL)
        self._board.show_marks(self._marks_key, self._add_marks)
        marks.label_edges(layer, _CELLS)
        self._heading(layer)
        self._graph.build(self._board.under, layer, self._rules)
        self._comment(layer)
        for area, side in zip(_MISTAKES.columns(2, 10), (BLACK, WHITE), strict=True):
            self._mistake_list(layer, area, side)
        for area, key in zip(_BUTTONS.columns(4), ("up", "left", "right", "down"), strict=True):
            self._step_button(layer, area, key)

    def _heading(self, layer: Layer) -> None:
        def progress() -> str:
            left, total = len(self._review.unrated), len(self._review.positions)
            if left:
                return self.texts("othello.review.working", percent=100 - 100 * left // total)
            return self.texts("othello.review.graph")

        words, button = row(_HEADING, FILL, 112, gap=14)
        words, leave = words.padded(left=4, bottom=2), self.texts("ui.back")
        layer.text(words, self.texts("othello.review.title"), theme.HEADING, theme.GOLD)
        layer.text(row(words, FILL, 270)[1], progress, theme.SMALL, theme.MUTED, "right")
        back = Behaviour("back", self.back, tip=tip_of(leave), key="window.back")
        layer.button(button, back, leave, icon("back"))

    def _name(self, side: Side) -> str:
        return self.texts.name(self._rules.disc(side).name)

    def _comment(self, layer: Layer) -> None:
        layer.box(_COMMENT, theme.WELL)
        move, advice = column(_COMMENT.padded(16, 10, 16, 10), FILL, FILL)
        layer.text(move, self._what_happened, theme.LEAD)
        layer.text(advice, lambda: self._advice().text, colour=lambda: self._advice().colour)

    def _what_happened(self) -> str:
        position, moves = self._review.positions[self._ply], self._review.moves
        if self._ply == len(moves):
            key = "othello.review.so_far" if position.turn else "othello.review.end"
            return self.texts(key, black=position.count(BLACK), white=position.count(WHITE))
        name, move = self._name(position.turn or BLACK), NAMES[moves[self._ply]]
        return self.texts("othello.review.played", number=self._ply + 1, name=name, move=move)

    def _advice(self) -> Line:
        if not (move := self._review.move_review(self._ply)):
            key = "othello.review.how" if self._ply == len(self._review.moves) else "board.thinking"
            return Line(self.texts(key), theme.MUTED)
        if len(move.rating.values) == 1:
            verdict, colour = "forced", theme.MUTED
        elif not move.loss:
            verdict, colour = "best", theme.GOOD
        else:
            verdict, colour = ("mistake", theme.BAD) if move.is_mistake else ("fair", theme.PAPER)
        text = self.texts(
            f"othello.review.verdict.{verdict}",
            better=NAMES[move.rating.best],
            best=signed(move.best_value),
            value=signed(move.value),
            basis=self.texts("othello.exact" if move.rating.exact else "othello.estimated"),
        )
        return Line(text, colour)

    def _mistake_list(self, layer: Layer, area: Area, side: Side) -> None:
        def rows(part: Layer) -> None:
            for mistake, cell in zip(self._worst[side], grid(body, 1, 38, row_gap=5), strict=False):
                self._mistake_button(part, cell, mistake)
            if not self._worst[side] and not self._review.unrated:
                text = self.texts("othello.review.flawless")
                part.text(body, text, colour=theme.GOOD, align="center")

        layer.box(area, theme.WELL)
        heading, body = column(area.padded(left=8, right=8), 40, 120)
        layer.picture(self._rules.disc(side).sprite, (heading.x + 16, heading.y + 21), 24)
        title = self.texts("othello.review.mistakes", name=self._name(side))
        layer.text(heading.padded(left=34), title, theme.STRONG)
        layer.section(lambda: (self._worst[side], not self._review.unrated), rows)

    def _mistake_button(self, layer: Layer, area: Area, mistake: MoveReview) -> None:
        number = mistake.ply + 1
        behaviour = Behaviour(f"mistake {number}", partial(self._go_to, mistake.ply))
        layer.button(area, behaviour, style=theme.chosen_while(lambda: self._ply == mistake.ply))
        played, better, loss = row(area.padded(12, 0, 12, 2), 66, FILL, 42)
        layer.text(played, f"{number}. {NAMES[mistake.played]}", theme.STRONG)
        text = self.texts("othello.review.better", move=NAMES[mistake.rating.best])
        layer.text(better, text)
        layer.text(loss, signed(-mistake.loss), theme.STRONG, theme.BAD, "right")

    def _step_button(self, layer: Layer, area: Area, key: str) -> None:
        def refusal() -> str | None:
            is_stuck = self._step_target(key) is None
            return self.texts(f"othello.review.{key}.none") if is_stuck else None

        def step() -> None:
            self._go_to(self._step_target(key) or 0)

        tip = tip_of(self.texts(f"othello.review.{key}.tip"))
        behaviour = Behaviour(key, step, refusal, tip, f"othello.{key}")
        picture = icon("board_undo" if key in ("left", "up") else "board_redo")
        layer.button(area, behaviour, self.texts(f"othello.review.{key}.text"), picture)

    # The board

    def draw_under(self) -> None:
        self._board.draw()

    def _marks_key(self) -> object:
        return self._ply, self._mistakes, len(self._analyser.results)

    def _add_marks(self, sprites: PageSprites) -> None:
        position, moves = self._review.positions[self._ply], self._review.moves
        for square in range(SIZE * SIZE):
            if side := position.at(square):
                sprites.add(self._rules.disc(side).sprite, _CELLS.centre(square), DISC_SIZE)
        if self._ply:
            marks.add_last_move(sprites, _CELLS, moves[self._ply - 1])
        if position.turn and self._ply < len(moves):
            at = _CELLS.centre(moves[self._ply])
            sprites.add(self._rules.disc(position.turn).sprite, at, DISC_SIZE, marks.PREVIEW)
            sprites.add(art("cursor"), at, _CELLS.pitch + 4)
        for square in position.legal:
            marks.add_legal_move(sprites, _CELLS, square, self._analyser.results.get(position))
        if (move := self._review.move_review(self._ply)) and move.loss:
            marks.add_bulb(sprites, _CELLS, move.rating.best)
        self._graph.add_bars(sprites, self._ply, self._mistakes)
