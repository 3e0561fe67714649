"""What the game and its review both draw on and around the board."""

from game.engine.board.view.controls import Cells
from game.engine.board.view.scene import art
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.modes.othello.board import NAMES, SIZE
from game.modes.othello.coach import LEAST_MISTAKE, Rating

DISC_SIZE = 66
FELT = theme.BoxStyle(theme.colour("#27604f"), theme.colour("#352e4d"))
RED = theme.colour("#e05a3e")
PREVIEW = theme.colour("#ffffff", 160)
_LEGAL = theme.colour("#f6efe0", 130)
_CHIP = theme.colour("#12291f", 190)


def signed(value: int) -> str:
    return f"{value:+}" if value else "0"


def label_edges(layer: Layer, cells: Cells) -> None:
    for n in range(SIZE):
        x, y = cells.centre(n * (SIZE + 1))
        layer.label(NAMES[n][0], (x, cells.area.y - 17), theme.STRONG, align="center")
        layer.label(str(n + 1), (cells.area.x - 16, y), theme.STRONG, align="center")


def on_face(cells: Cells, square: int) -> Point:
    """A disc's face lies a little above its square's centre."""
    x, y = cells.centre(square)
    return x, y - 2


def paint_last(brush: SpriteBatch, cells: Cells, square: int) -> None:
    brush.picture(art("dot"), *on_face(cells, square), 14, RED)


def paint_legal(brush: SpriteBatch, cells: Cells, square: int, rating: Rating | None) -> None:
    """A dot; or the coach's value, ringed in gold if no move is better."""
    at = cells.centre(square)
    if rating is None:
        brush.picture(art("dot"), *at, 16, _LEGAL)
        return
    loss = rating.values[rating.best] - rating.values[square]
    colour = theme.GOLD if not loss else theme.PAPER if loss < LEAST_MISTAKE else theme.BAD
    if not loss:
        brush.picture(art("dot"), *at, 58, theme.GOLD)
    brush.picture(art("dot"), *at, 51, _CHIP if loss else (*_CHIP[:3], 255))
    # The digits' font has a true minus, which Korean fonts may lack.
    brush.number(signed(rating.values[square]).replace("-", "\N{MINUS SIGN}"), *at, 24, colour)


def paint_bulb(brush: SpriteBatch, cells: Cells, square: int) -> None:
    """In the square's corner, where it hides no value."""
    x, y = cells.centre(square)
    brush.picture(icon("board_hint"), x + 24, y - 22, 28)
