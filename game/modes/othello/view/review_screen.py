"""The coach's review of a game: its graph, each side's worst mistakes, and the better moves."""

from functools import partial

import arcade

from game.engine.board.view.controls import Cells
from game.engine.board.view.scene import art
from game.engine.graphics.backdrop import Backdrop, courtyard
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.match_screen import MatchScreen
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line
from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, NAMES, SIZE, WHITE, Side
from game.modes.othello.coach import MoveReview, Review
from game.modes.othello.rules import GAME_ID, Othello
from game.modes.othello.view import marks
from game.modes.othello.view.analyst import Analyst
from game.modes.othello.view.graph import Graph
from game.modes.othello.view.marks import DISC_SIZE, signed

_BOARD, _PANEL = Area(24, 40, 640, 640), Area(684, 40, 572, 640)
_CELLS = Cells(_BOARD.inset(32), SIZE)
_ROOM = _PANEL.inset(16)
_GRAPH = Area(_ROOM.x, _ROOM.y + 52, _ROOM.width, 216)
_REMARK = Area(_ROOM.x, _GRAPH.bottom + 10, _ROOM.width, 88)
_MISTAKES = Area(_ROOM.x, _REMARK.bottom + 10, _ROOM.width, 172)
_LISTED = 3


class ReviewScreen(MatchScreen[Othello]):
    """Shows the board as it was before a move. It changes nothing in the match."""

    key_group = GAME_ID
    notice_x = _BOARD.centre[0]

    def __init__(self, game_screen: Screen, match: Match[Othello], analyst: Analyst) -> None:
        super().__init__(game_screen.host, match)
        self._game_screen, self._analyst, self._rules = game_screen, analyst, match.game.rules
        self._review = Review(self._rules.new(match.seed).position, match.moves, analyst.ratings)
        self._graph = Graph(_GRAPH, self._review)
        self._under = Layer(self.host.canvas)
        self._ply = len(self._review.moves)
        self._player_steers = self._dragging = False
        self._worst: dict[Side, list[MoveReview]] = {BLACK: [], WHITE: []}

    def back(self) -> None:
        self.host.show_view(self._game_screen)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._under.clear()
        self._analyst.rest()

    def landmarks(self) -> dict[str, Point]:
        places = {f"ply {n}": self._graph.place(n) for n in range(len(self._review.positions))}
        return places | {"shown": self._graph.place(self._ply)}

    def update(self, seconds: float) -> None:
        self._analyst.work_on([self._review.positions[self._ply], *self._review.positions])
        self._worst = {side: self._review.worst(side, _LISTED) for side in self._worst}
        if not self._player_steers and not self._review.unrated:
            computer = self._rules.computer if self._rules.opponent else None
            own = [each for each in self._mistakes if each.side != computer]
            self._show(max(own, key=lambda each: each.severity).ply if own else self._ply)

    @property
    def _mistakes(self) -> list[MoveReview]:
        return sorted(self._worst[BLACK] + self._worst[WHITE], key=lambda each: each.ply)

    # Going through the game

    def _show(self, ply: int) -> None:
        self._ply, self._player_steers = max(0, min(len(self._review.moves), ply)), True

    def _goal(self, key: str) -> int | None:
        """Left and right go by moves; up and down by the listed mistakes."""
        by_move = key in ("left", "right")
        stops = range(len(self._review.positions)) if by_move else [m.ply for m in self._mistakes]
        if key in ("left", "up"):
            return max((ply for ply in stops if ply < self._ply), default=None)
        return min((ply for ply in stops if ply > self._ply), default=None)

    def pointer_pressed(self, point: Point, button: int) -> None:
        self._dragging = button == arcade.MOUSE_BUTTON_LEFT and _GRAPH.contains(point)
        if self._dragging:
            self._show(self._graph.ply_at(point[0]))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, keys: int) -> None:
        if self._dragging and not self.dialogs:
            self._show(self._graph.ply_at(self.host.canvas.fit.to_page(x, y)[0]))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._dragging = False

    # The panel

    def build(self, layer: Layer) -> None:
        board = Backdrop(self.host.canvas, art("othello"), _BOARD)
        self._backdrops = [courtyard(self.host.canvas, brightness=0.55), board]
        self._brush = SpriteBatch(self.host.canvas)
        self._under.clear()
        self._under.box(_PANEL, theme.PANEL)
        marks.label_edges(layer, _CELLS)
        self._heading(layer)
        self._graph.build(self._under, layer, self._rules)
        self._remark(layer)
        for area, side in zip(_MISTAKES.columns(2, 10), (BLACK, WHITE), strict=True):
            self._mistake_list(layer, area, side)
        row = Area(_ROOM.x, _ROOM.bottom - 46, _ROOM.width, 48).columns(4)
        for area, key in zip(row, ("up", "left", "right", "down"), strict=True):
            self._step_button(layer, area, key)

    def _heading(self, layer: Layer) -> None:
        def progress() -> str:
            left, total = len(self._review.unrated), len(self._review.positions)
            if left:
                return self.texts("othello.review.working", percent=100 - 100 * left // total)
            return self.texts("othello.review.graph")

        y, leave = _ROOM.y + 20, self.texts("ui.back")
        layer.label(self.texts("othello.review.title"), (_ROOM.x + 4, y), theme.HEADING, theme.GOLD)
        layer.label(progress, (_ROOM.right - 126, y), theme.SMALL, theme.MUTED, "right", 270)
        back = Behaviour("back", self.back, tip=lambda: [Line(leave)], key="window.back")
        layer.button(Area(_ROOM.right - 112, _ROOM.y, 112, 42), back, leave, icon("back"))

    def _name(self, side: Side) -> str:
        return self.texts.name(self._rules.disc(side).name)

    def _remark(self, layer: Layer) -> None:
        layer.box(_REMARK, theme.WELL)
        x, width = _REMARK.x + 16, _REMARK.width - 32
        layer.label(self._what_happened, (x, _REMARK.y + 27), theme.HEADING, width=width)
        at = (x, _REMARK.y + 61)
        layer.label(
            lambda: self._advice().text, at, colour=lambda: self._advice().colour, width=width
        )

    def _what_happened(self) -> str:
        position, moves = self._review.positions[self._ply], self._review.moves
        if self._ply == len(moves):
            key = "othello.review.so_far" if position.turn else "othello.review.end"
            return self.texts(key, black=position.count(BLACK), white=position.count(WHITE))
        name, move = self._name(position.turn or BLACK), NAMES[moves[self._ply]]
        return self.texts("othello.review.played", number=self._ply + 1, name=name, move=move)

    def _advice(self) -> Line:
        if not (judged := self._review.move_review(self._ply)):
            at_end = self._ply == len(self._review.moves)
            return Line(
                self.texts("othello.review.how" if at_end else "board.thinking"), theme.MUTED
            )
        if len(judged.rating.values) == 1:
            verdict, colour = "forced", theme.MUTED
        elif not judged.loss:
            verdict, colour = "best", theme.GOOD
        else:
            verdict, colour = ("mistake", theme.BAD) if judged.is_mistake else ("fair", theme.PAPER)
        text = self.texts(
            f"othello.review.verdict.{verdict}",
            better=NAMES[judged.rating.best],
            best=signed(judged.best_value),
            value=signed(judged.value),
            basis=self.texts("othello.exact" if judged.rating.exact else "othello.estimated"),
        )
        return Line(text, colour)

    def _mistake_list(self, layer: Layer, area: Area, side: Side) -> None:
        def rows(part: Layer) -> None:
            for index, mistake in enumerate(self._worst[side]):
                row = Area(area.x + 8, area.y + 40 + index * 43, area.width - 16, 38)
                self._mistake_button(part, row, mistake)
            if not self._worst[side] and not self._review.unrated:
                at, text = (area.centre[0], area.y + 100), self.texts("othello.review.flawless")
                part.label(text, at, colour=theme.GOOD, align="center", width=area.width - 16)

        layer.box(area, theme.WELL)
        layer.picture(self._rules.disc(side).sprite, (area.x + 24, area.y + 21), 24)
        title = self.texts("othello.review.mistakes", name=self._name(side))
        layer.label(title, (area.x + 42, area.y + 20), theme.STRONG, width=area.width - 50)
        layer.section(lambda: (self._worst[side], not self._review.unrated), rows)

    def _mistake_button(self, layer: Layer, row: Area, mistake: MoveReview) -> None:
        def style() -> theme.ButtonStyle:
            return theme.CHOSEN if self._ply == mistake.ply else theme.PLAIN

        number, y = mistake.ply + 1, row.centre[1] - 1
        behaviour = Behaviour(f"mistake {number}", partial(self._show, mistake.ply))
        layer.button(row, behaviour, style=style)
        played = f"{number}. {NAMES[mistake.played]}"
        layer.label(played, (row.x + 12, y), theme.STRONG)
        better = self.texts("othello.review.better", move=NAMES[mistake.rating.best])
        layer.label(better, (row.x + 78, y), theme.BODY, width=row.width - 132)
        layer.label(signed(-mistake.loss), (row.right - 12, y), theme.STRONG, theme.BAD, "right")

    def _step_button(self, layer: Layer, area: Area, key: str) -> None:
        def refusal() -> str | None:
            return self.texts(f"othello.review.{key}.none") if self._goal(key) is None else None

        tip = [Line(self.texts(f"othello.review.{key}.tip"))]
        behaviour = Behaviour(
            key, lambda: self._show(self._goal(key) or 0), refusal, tip.copy, f"othello.{key}"
        )
        picture = icon("board_undo" if key in ("left", "up") else "board_redo")
        layer.button(area, behaviour, self.texts(f"othello.review.{key}.text"), picture)

    # The board

    def draw_under(self) -> None:
        for backdrop in self._backdrops:
            backdrop.draw()
        self._under.draw()
        self._brush.clear()
        self._paint_board(self._brush)
        self._graph.paint(self._brush, self._ply, self._mistakes)
        with self.canvas.camera().activate():
            self._brush.draw()

    def _paint_board(self, brush: SpriteBatch) -> None:
        position, moves = self._review.positions[self._ply], self._review.moves
        for square in range(SIZE * SIZE):
            if side := position.at(square):
                brush.picture(self._rules.disc(side).sprite, *_CELLS.centre(square), DISC_SIZE)
        if self._ply:
            marks.paint_last(brush, _CELLS, moves[self._ply - 1])
        if position.turn and self._ply < len(moves):
            at = _CELLS.centre(moves[self._ply])
            brush.picture(self._rules.disc(position.turn).sprite, *at, DISC_SIZE, marks.PREVIEW)
            brush.picture(art("cursor"), *at, _CELLS.pitch + 4)
        for square in position.legal:
            marks.paint_legal(brush, _CELLS, square, self._analyst.ratings.get(position))
        if (judged := self._review.move_review(self._ply)) and judged.loss:
            marks.paint_bulb(brush, _CELLS, judged.rating.best)
