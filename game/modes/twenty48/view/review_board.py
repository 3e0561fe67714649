"""The board of 2048's review, with a button for each direction around it."""

from collections.abc import Sequence
from functools import partial

from game.engine.board.review.reviewer import Grade
from game.engine.board.view.controls import STEPS, Swipe
from game.engine.board.view.renderer import art
from game.engine.board.view.review.board import REVIEW_BOARD, BoardParts, ReviewBoard
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.rules import Slid
from game.modes.twenty48.view.side_panel import ARROW_ANGLES
from game.modes.twenty48.view.tray import Tray

_TRAY = REVIEW_BOARD.centred(468, 468)
_ARROW_SIDE, _ARROW_DISTANCE = 74, 274
_TOP, _, _BOTTOM = column(REVIEW_BOARD.inset(16), 60, FILL, 60)
_SCORE, _NOTE = row(_TOP, 250, FILL)[0], row(_BOTTOM, 250, FILL)[0]


class Twenty48ReviewBoard(ReviewBoard):
    def __init__(self, parts: BoardParts) -> None:
        super().__init__(parts)
        self.control = Swipe(parts.play, parts.audio)

    def landmarks(self) -> dict[str, Point]:
        return {"board": _TRAY.centre}

    def build(self, layer: Layer) -> None:
        renderer, texts = self.parts.renderer, self.parts.texts
        renderer.under.box(REVIEW_BOARD, theme.PANEL)
        renderer.under.picture(art("tray"), _TRAY.centre, _TRAY.width)
        self._tray = Tray(renderer, self.parts.rules, _TRAY.inset(29))
        self._tray.put_hollows()
        renderer.under.section(lambda: self.scene.proposed and self.scene, self._unknown_tiles)
        caption, score = column(_SCORE.padded(left=6), 20, FILL)
        layer.text(caption, texts("2048.score"), theme.STRONG, theme.MUTED)
        layer.text(score, lambda: f"{self.scene.game.score:,}", theme.SUBTITLE)
        layer.text(_NOTE.padded(6, 10), self._note, theme.SMALL, theme.MUTED, wrap=True)
        for direction, (across, down) in STEPS.items():
            offset = across * _ARROW_DISTANCE, down * _ARROW_DISTANCE
            self._arrow(layer, _TRAY.centred(_ARROW_SIDE, _ARROW_SIDE).moved(offset), direction)

    def _note(self) -> str:
        return self.parts.texts("2048.review.unknown_tile") if self.scene.proposed else ""

    def _unknown_tiles(self, layer: Layer) -> None:
        if way := self.scene.proposed:
            for cell in grids.empty_cells(grids.slide(self.scene.game.grid, way)[0]):
                layer.label("?", self._tray.centre(cell), theme.SUBTITLE, theme.GOLD, "center")

    def _grade(self, direction: str) -> Grade | None:
        scene = self.scene
        if scene.analysis and (rating := scene.analysis.detail.get(direction)):
            grade: Grade = rating.grade
            return grade
        verdict = scene.verdict if direction == scene.played else dict(scene.tries).get(direction)
        return verdict.grade if verdict else None

    def _arrow(self, layer: Layer, area: Area, direction: str) -> None:
        def style() -> theme.ButtonStyle:
            scene = self.scene
            is_shown = direction == (scene.proposed or scene.played) and not scene.is_trying
            return theme.CARD_CHOSEN if is_shown else theme.TILE

        def name() -> str:
            return self.parts.texts.name(grade.name) if (grade := self._grade(direction)) else ""

        def colour() -> theme.Colour:
            return theme.colour(grade.colour) if (grade := self._grade(direction)) else theme.MUTED

        behaviour = Behaviour(f"slide {direction}", partial(self.parts.play, direction))
        layer.button(area, behaviour, style=style)
        arrow, words = column(area.padded(4, 6, 4, 10), FILL, 20)
        layer.picture(icon("back"), arrow.centre, 28).angle = ARROW_ANGLES[direction]
        layer.text(words, name, theme.STRONG, colour, "center")

    def spawn_pieces(self, events: Sequence[object]) -> None:
        grid = self.scene.game.grid
        if way := self.scene.proposed:
            slid, gained = grids.slide(grid, way)
            self._tray.spawn_tiles(slid, [Slid(grid, way, gained)])
        else:
            self._tray.spawn_tiles(grid, events)
        if events:
            self.parts.audio.event("board/slide")
