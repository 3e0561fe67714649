"""The list of Othello's puzzles and lessons."""

from game.engine.board.puzzles.game import PuzzleRules
from game.engine.board.view.controls import Cells
from game.engine.board.view.puzzles.browser import PuzzleBrowser
from game.engine.board.view.renderer import art
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.modes.othello.board import SIZE
from game.modes.othello.mode import MODE
from game.modes.othello.puzzles.rules import BoardRules
from game.modes.othello.view.marks import FELT

_LINE = theme.colour("#1b4638")


class OthelloPuzzles(PuzzleBrowser):
    mode = MODE
    help_pictures = (art("disc_black"), art("disc_white"), icon("target"))

    def put_preview(self, layer: Layer, area: Area, rules: PuzzleRules) -> None:
        assert isinstance(rules, BoardRules)
        layer.box(area, FELT)
        cells, position = Cells(area.inset(4), SIZE), rules.start(0)
        x, y, width = cells.area.x, cells.area.y, cells.area.width
        for offset in (line * cells.pitch for line in range(1, SIZE)):
            layer.fill(Area(x + offset, y, 1, width), _LINE)
            layer.fill(Area(x, y + offset, width, 1), _LINE)
        for square in range(SIZE * SIZE):
            if side := position.at(square):
                layer.picture(rules.disc(side).sprite, cells.centre(square), cells.pitch * 0.95)
