"""Othello's puzzles and lessons on screen."""

from functools import partial

from game.engine.board.puzzles.game import Ply, Puzzle
from game.engine.board.view.controls import Cells, Cursor
from game.engine.board.view.panels import PLAYING_AREA
from game.engine.board.view.puzzles.screen import PuzzleScreen
from game.engine.board.view.renderer import PageSprites, art
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Host, Layer, theme
from game.engine.gui.layout import FILL, row
from game.engine.sim.match import Match
from game.modes.othello.board import (
    BLACK,
    NAMES,
    SIZE,
    SQUARES,
    WHITE,
    Position,
    Side,
    other,
    squares,
)
from game.modes.othello.puzzles.rules import BoardRules, LessonRules
from game.modes.othello.rules import Placed
from game.modes.othello.view import marks
from game.modes.othello.view.discs import spawn_discs
from game.modes.othello.view.marks import FELT
from game.modes.othello.view.puzzle_browser import OthelloPuzzles
from game.modes.othello.view.setup_screen import OthelloSetup

_CELLS = Cells(PLAYING_AREA, SIZE)
_MARKED = theme.BoxStyle(theme.colour("#2f7fb0"), theme.colour("#a8e4ff"), border_width=3)
_OWN_FELT = theme.BoxStyle(theme.colour("#2f8a63"), theme.GOLD, border_width=3)


class OthelloPuzzleScreen(PuzzleScreen):
    rules: BoardRules
    control: Cursor
    setup_screen = OthelloSetup
    browser = OthelloPuzzles
    board_picture = art("othello")

    def __init__(self, host: Host, match: Match[Puzzle]) -> None:
        super().__init__(host, match)
        first = match.game.position.legal or [SQUARES["d3"]]
        self.control = Cursor(self.play, host.audio, _CELLS, NAMES, first[0])

    def landmarks(self) -> dict[str, Point]:
        return {name: _CELLS.centre(square) for name, square in SQUARES.items()}

    @property
    def _side(self) -> Side:
        return self.rules.side(self.match.game.attempt.step)

    @property
    def _position(self) -> Position:
        position: Position = self.path[self.shown].position
        return position

    # The words

    def emblem(self) -> str:
        return self.rules.disc(self._side).sprite

    def mover(self, before: Ply) -> str:
        return self.rules.disc(before.position.turn or BLACK).sprite

    def task(self) -> str:
        if isinstance(self.rules, LessonRules):
            return self.texts.name(self.rules.row.steps[self.match.game.attempt.step].text)
        return super().task()

    def explanation(self) -> str:
        now, texts = self.match.game.attempt, self.texts
        names = {
            "side": self.rules.disc(self._side).name,
            "rival": self.rules.disc(other(self._side)).name,
        }
        if isinstance(self.rules, LessonRules):
            step = self.rules.row.steps[now.step]
            if now.tried or now.line:
                return texts.name(step.mistake(now.tried).reason if now.tried else step.praise)
            return texts("othello.puzzle.lesson", **names)
        end: Position = self.path[-1].position
        if end.turn and now.line:
            has_passed = self.path[-2].position.turn == self._side
            return texts("othello.puzzle.passed" if has_passed else "othello.puzzle.go_on", **names)
        if end.turn:
            return texts("othello.puzzle.begin", **names)
        values = {"own": end.count(self._side), "theirs": end.count(other(self._side)), **names}
        if now.tried:
            key = "othello.puzzle.loses" if end.winner else "othello.puzzle.draws"
            return texts(key, move=now.tried, **values)
        if now.solution:
            return texts("othello.puzzle.shown", move=now.solution[0], **values)
        return texts("othello.puzzle.won", **values)

    def put_facts(self, layer: Layer, area: Area) -> None:
        def put(part: Layer) -> None:
            for card, side in zip(area.columns(2), (BLACK, WHITE), strict=True):
                part.box(card, _OWN_FELT if side == self._side else FELT)
                disc, count = row(card.inset(6), 50, FILL)
                part.picture(self.rules.disc(side).sprite, disc.centre, 50)
                part.text(count, partial(self._count, side), theme.TITLE, align="center")

        layer.section(lambda: self._side, put)

    def _count(self, side: Side) -> str:
        return str(self._position.count(side))

    # The board

    def build_board(self, layer: Layer) -> None:
        def key() -> object:
            cursor = self.control
            return self.match.game.attempt, self.shown, cursor.cell, cursor.shown, self.hint

        marks.label_edges(layer, _CELLS)
        self.board.under.section(lambda: self.match.game.attempt.step, self._tint_marked_squares)
        self.board.show_marks(key, self._add_marks)

    def _tint_marked_squares(self, layer: Layer) -> None:
        if isinstance(self.rules, LessonRules):
            for name in self.rules.row.steps[self.match.game.attempt.step].marks:
                square = Area(*_CELLS.centre(SQUARES[name]), 0, 0)
                layer.box(square.centred(_CELLS.pitch - 2, _CELLS.pitch - 2), _MARKED)

    def spawn_position(self, ply: Ply, before: Ply | None) -> None:
        events = []
        if before:
            square = SQUARES[ply.move]
            flipped = tuple(squares(before.position.flipped_by(square)))
            events.append(Placed(before.position.turn, square, flipped))
            self.host.audio.event("board/disc")
        spawn_discs(self.board, _CELLS, self.rules, ply.position, events)

    def _add_marks(self, sprites: PageSprites) -> None:
        game, position, cursor = self.match.game, self._position, self.control
        if self.shown:
            marks.add_last_move(sprites, _CELLS, SQUARES[self.path[self.shown].move])
        if game.is_refuted and game.attempt.tried and self.shown > len(game.attempt.line):
            x, y = _CELLS.centre(SQUARES[game.attempt.tried])
            sprites.add(art("dot"), (x + 22, y - 22), 34, marks.RED)
            sprites.add(icon("close"), (x + 22, y - 22), 20)
        if game.over or game.way_on or game.computer_to_move or self.is_behind:
            return
        aimed, face = cursor.cell if cursor.shown else None, self.rules.disc(self._side).sprite
        for square in position.legal:
            if square == aimed:
                marks.add_preview(sprites, _CELLS, position, square, face)
            else:
                marks.add_legal_move(sprites, _CELLS, square, None)
        if aimed is not None:
            sprites.add(art("cursor"), _CELLS.centre(aimed), _CELLS.pitch + 4)
        if self.hint:
            sprites.add(icon("board_hint"), _CELLS.centre(SQUARES[self.hint]), 40)

    def show_hint(self, command: str) -> None:
        super().show_hint(command)
        self.control.cell, self.control.shown = SQUARES[command], True
