"""The list of 2048's tight spots."""

from itertools import chain

from game.engine.board.puzzles.game import PuzzleRules
from game.engine.board.view.controls import Cells
from game.engine.board.view.puzzles.browser import PuzzleBrowser
from game.engine.board.view.renderer import art
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.puzzles.rules import SpotRules
from game.modes.twenty48.view.tiles import tile_texture


class TightSpots(PuzzleBrowser):
    mode = MODE
    help_pictures = (art("tile_16"), art("tile_8"), icon("play"), art("hollow"))

    def put_preview(self, layer: Layer, area: Area, rules: PuzzleRules) -> None:
        assert isinstance(rules, SpotRules)
        layer.box(area, theme.WELL)
        grid = rules.start(0).grid
        cells = Cells(area.inset(4), len(grid))
        size = round(cells.pitch * 0.96)
        for cell, value in enumerate(chain(*grid)):
            if value:
                place = Area(*cells.centre(cell), 0, 0).centred(size, size)
                layer.stretched(tile_texture(self.canvas.textures, rules, value, size), place)
