"""A tight spot on screen."""

from collections import Counter
from itertools import product

from game.engine.board.puzzles.game import Ply, Puzzle
from game.engine.board.view.controls import STEPS, Cells, Swipe
from game.engine.board.view.panels import BOARD, PLAYING_AREA
from game.engine.board.view.puzzles.screen import PuzzleScreen
from game.engine.board.view.renderer import PageSprites, art
from game.engine.board.view.tweens import FadeOut, Pop, Slide, Tween
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Host, Layer, theme
from game.engine.gui.layout import FILL, column
from game.engine.sim.match import Match
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.puzzles.proof import count_free
from game.modes.twenty48.puzzles.rules import Spot, SpotRules
from game.modes.twenty48.view.puzzle_browser import TightSpots
from game.modes.twenty48.view.setup_screen import Twenty48Setup
from game.modes.twenty48.view.side_panel import ARROW_ANGLES
from game.modes.twenty48.view.tiles import tile_texture

_SLIDE_SECONDS = 0.14


class SpotScreen(PuzzleScreen):
    rules: SpotRules
    setup_screen = Twenty48Setup
    browser = TightSpots
    board_picture = art("tray")

    def __init__(self, host: Host, match: Match[Puzzle]) -> None:
        super().__init__(host, match)
        self.control = Swipe(self.play, host.audio)
        self._cells = Cells(PLAYING_AREA.inset(8), len(self._spot.grid))
        self._tile_size = round(self._cells.pitch * 0.96)

    def landmarks(self) -> dict[str, Point]:
        return {"board": BOARD.centre}

    @property
    def _spot(self) -> Spot:
        spot: Spot = self.path[self.shown].position
        return spot

    def pause_before(self, move: str) -> float:
        return 1.0 if move in STEPS else 0.3

    # The words

    def written(self, move: str) -> str:
        return self.texts(f"keys.puzzle.{move}") if move in STEPS else ""

    def explanation(self) -> str:
        game, texts = self.match.game, self.texts
        now, goal, end = game.attempt, self.rules.row.free, self.path[-1].position
        if now.tried and end.new_tile:
            y, x = end.new_tile
            key = "2048.puzzle.spoiled" if grids.legal_directions(end.grid) else "2048.puzzle.stuck"
            return texts(key, tile=end.grid[y][x], goal=goal)
        if now.tried:
            return texts("2048.puzzle.short", free=count_free(end.grid), goal=goal)
        if game.over:
            key = "2048.puzzle.won" if game.won else "2048.puzzle.shown"
            return texts(key, free=count_free(end.grid))
        return texts("2048.puzzle.go_on" if now.line else "2048.puzzle.begin")

    def put_facts(self, layer: Layer, area: Area) -> None:
        figures = {
            "free": lambda: f"{count_free(self._spot.grid)}/{self.rules.row.free}",
            "moves_left": lambda: str(self._spot.moves_left),
        }
        for card, (name, figure) in zip(area.columns(2), figures.items(), strict=True):
            layer.box(card, theme.WELL)
            title, number = column(card.inset(8), 22, FILL)
            layer.text(
                title, self.texts(f"2048.puzzle.{name}"), theme.STRONG, theme.MUTED, "center"
            )
            layer.text(number, figure, theme.FIGURE, align="center")

    # The board

    def build_board(self, layer: Layer) -> None:
        for cell in range(self._cells.size**2):
            self.board.under.picture(art("hollow"), self._cells.centre(cell), self._tile_size)
        self.board.show_marks(
            lambda: (self.match.game.attempt, self.shown, self.hint), self._add_marks
        )

    def _centre(self, cell: grids.Cell) -> Point:
        return self._cells.centre(cell[0] * self._cells.size + cell[1])

    def _spawn_tile(self, grid: grids.Grid, cell: grids.Cell, *tweens: Tween) -> None:
        if value := grid[cell[0]][cell[1]]:
            texture = tile_texture(self.canvas.textures, self.rules, value, self._tile_size)
            self.board.spawn(texture, self._centre(cell), self._tile_size, *tweens)

    def spawn_position(self, ply: Ply, before: Ply | None) -> None:
        grid = ply.position.grid
        if not (before and ply.move in STEPS):
            for y, x in product(range(len(grid)), repeat=2):
                is_new = before and (y, x) == ply.position.new_tile
                self._spawn_tile(grid, (y, x), *[Pop(seconds=0.14)] if is_new else [])
            return
        paths = grids.paths(before.position.grid, ply.move)
        merged = [end for end, count in Counter(end for _, end in paths).items() if count > 1]
        for start, end in paths:
            fade = [FadeOut(seconds=0.05, delay=_SLIDE_SECONDS)] if end in merged else []
            slide = Slide(self._centre(end), seconds=_SLIDE_SECONDS)
            self._spawn_tile(before.position.grid, start, slide, *fade)
        for cell in merged:
            pop = Pop(start=1, overshoot=0.16, seconds=0.16, delay=_SLIDE_SECONDS)
            self._spawn_tile(grid, cell, pop)
        self.host.audio.event("board/merge" if merged else "board/slide")

    def _add_marks(self, sprites: PageSprites) -> None:
        if cell := self._spot.new_tile:
            spoils = self.match.game.is_refuted and not self.is_behind
            colour = theme.colour("#ff4d3d") if spoils else theme.WHITE
            sprites.add(art("cursor"), self._centre(cell), self._cells.pitch + 8, colour)
        if self.hint in STEPS:
            (x, y), (across, down) = BOARD.centre, STEPS[self.hint]
            at = x + across * (BOARD.width / 2 - 30), y + down * (BOARD.width / 2 - 30)
            sprites.add(icon("back"), at, 72, theme.GOLD).angle = ARROW_ANGLES[self.hint]
