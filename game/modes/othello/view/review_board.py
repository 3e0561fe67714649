"""The board of Othello's review."""

from collections.abc import Sequence

from game.engine.board.view.controls import Cells, Cursor
from game.engine.board.view.renderer import PageSprites, art
from game.engine.board.view.review.board import REVIEW_BOARD, BoardParts, ReviewBoard
from game.engine.graphics.geometry import Point
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.modes.othello.board import NAMES, SIZE, SQUARES
from game.modes.othello.reviewer import SIDES
from game.modes.othello.view import marks
from game.modes.othello.view.discs import spawn_discs
from game.modes.othello.view.marks import DISC_SIZE

_CELLS = Cells(REVIEW_BOARD.inset(32), SIZE)


class OthelloReviewBoard(ReviewBoard):
    picture = art("othello")
    control: Cursor

    def __init__(self, parts: BoardParts) -> None:
        super().__init__(parts)
        self.control = Cursor(parts.play, parts.audio, _CELLS, NAMES, SQUARES["d3"])

    def build(self, layer: Layer) -> None:
        marks.label_edges(layer, _CELLS)

    def side_picture(self, side: int) -> str:
        return str(self.parts.rules.disc(SIDES[side]).sprite)

    def landmarks(self) -> dict[str, Point]:
        return {name: _CELLS.centre(square) for name, square in SQUARES.items()}

    def begin_try(self) -> None:
        self.control.cell, self.control.shown = SQUARES[self.scene.played or "d3"], False

    def spawn_pieces(self, events: Sequence[object]) -> None:
        spawn_discs(self.parts.renderer, _CELLS, self.parts.rules, self.scene.game.position, events)
        if events:
            self.parts.audio.event("board/disc")

    def marks_key(self) -> object:
        return self.control.cell, self.control.shown

    def add_marks(self, sprites: PageSprites) -> None:
        scene, rules, position = self.scene, self.parts.rules, self.scene.game.position
        if scene.last_move:
            marks.add_last_move(sprites, _CELLS, SQUARES[scene.last_move])
        if not position.turn:
            return
        face, analysis = rules.disc(position.turn).sprite, scene.analysis
        aimed = self.control.cell if scene.is_trying and self.control.shown else None
        failed = {SQUARES[move]: verdict for move, verdict in scene.tries}
        if scene.played and not scene.is_trying:
            at = _CELLS.centre(SQUARES[scene.played])
            sprites.add(face, at, DISC_SIZE, marks.PREVIEW)
            sprites.add(art("cursor"), at, _CELLS.pitch + 4)
        elif scene.played and scene.verdict and not scene.verdict.is_good:
            failed[SQUARES[scene.played]] = scene.verdict
        for square in position.legal:
            if square == aimed:
                marks.add_preview(sprites, _CELLS, position, square, face)
            if verdict := failed.get(square):
                colour = theme.colour(verdict.grade.colour)
                sprites.add(art("dot"), _CELLS.centre(square), 44, colour)
                sprites.add(icon("close"), _CELLS.centre(square), 26)
            elif square != aimed:
                marks.add_legal_move(sprites, _CELLS, square, analysis and analysis.detail, rules)
        if aimed is not None:
            sprites.add(art("cursor"), _CELLS.centre(aimed), _CELLS.pitch + 4)
        if analysis and scene.verdict and scene.verdict.loss:
            marks.add_bulb(sprites, _CELLS, SQUARES[analysis.best])
