"""The hollows of a board, and the tiles in them."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from game.engine.board.view.controls import Cells
from game.engine.board.view.renderer import BoardRenderer, art
from game.engine.board.view.tweens import FadeOut, Pop, Slide, Tween
from game.engine.graphics.geometry import Area, Point
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.grid import Cell, Grid
from game.modes.twenty48.rules import Slid, Spawned, Twenty48Rules
from game.modes.twenty48.view.tiles import tile_texture

_SLIDE_SECONDS = 0.1


class Tray:
    def __init__(self, renderer: BoardRenderer, rules: Twenty48Rules, area: Area) -> None:
        self._renderer, self._rules = renderer, rules
        self._cells = Cells(area, rules.board.size)
        self.tile_size = round(self._cells.pitch * 0.96)

    def centre(self, cell: Cell) -> Point:
        return self._cells.centre(cell[0] * self._cells.size + cell[1])

    def put_hollows(self) -> None:
        for cell in range(self._cells.size**2):
            self._renderer.under.picture(art("hollow"), self._cells.centre(cell), self.tile_size)

    def spawn_tiles(self, grid: Grid, events: Sequence[object] = ()) -> None:
        """A move starts from the true grid, and cuts the last move's tweens short."""
        match events:
            case [Slid() as slid]:
                self._spawn_sliding_tiles(grid, slid)
            case [Slid() as slid, Spawned(cell)]:
                self._spawn_sliding_tiles(grid, slid)
                self._spawn_tile(grid, cell, Pop(seconds=0.14, delay=_SLIDE_SECONDS))
            case _:
                for y, x in product(range(len(grid)), repeat=2):
                    self._spawn_tile(grid, (y, x))

    def _spawn_tile(self, grid: Grid, cell: Cell, *tweens: Tween) -> None:
        if value := grid[cell[0]][cell[1]]:
            texture = tile_texture(self._renderer.textures, self._rules, value, self.tile_size)
            self._renderer.spawn(texture, self.centre(cell), self.tile_size, *tweens)

    def _spawn_sliding_tiles(self, grid: Grid, slid: Slid) -> None:
        paths = grids.paths(slid.before, slid.direction)
        merged = [end for end, count in Counter(end for _, end in paths).items() if count > 1]
        for start, end in paths:
            slide = Slide(self.centre(end), seconds=_SLIDE_SECONDS)
            fade = [FadeOut(seconds=0.05, delay=_SLIDE_SECONDS)] if end in merged else []
            self._spawn_tile(slid.before, start, slide, *fade)
        for cell in merged:
            pop = Pop(start=1, overshoot=0.16, seconds=0.16, delay=_SLIDE_SECONDS)
            self._spawn_tile(grid, cell, pop)
