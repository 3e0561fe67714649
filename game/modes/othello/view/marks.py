"""What the game and its review both draw on and around the board."""

from game.engine.board.view.controls import Cells
from game.engine.board.view.renderer import PageSprites, Picture, art
from game.engine.graphics.geometry import Point
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.modes.othello.board import NAMES, SIZE, Position, squares
from game.modes.othello.coach import Rating
from game.modes.othello.reviewer import grade_of, signed
from game.modes.othello.rules import OthelloRules

DISC_SIZE = 66
FELT = theme.BoxStyle(theme.colour("#27604f"), theme.colour("#352e4d"))
RED = theme.colour("#e05a3e")
PREVIEW = theme.colour("#ffffff", 160)
_LEGAL = theme.colour("#f6efe0", 130)
_CHIP = theme.colour("#12291f", 190)
_DIGIT_SIZE, _DIGIT_ADVANCE = 24, 12


def label_edges(layer: Layer, cells: Cells) -> None:
    for n in range(SIZE):
        x, y = cells.centre(n * (SIZE + 1))
        layer.label(NAMES[n][0], (x, cells.area.y - 17), theme.STRONG, align="center")
        layer.label(str(n + 1), (cells.area.x - 16, y), theme.STRONG, align="center")


def on_face(cells: Cells, square: int) -> Point:
    """A disc's face lies a little above its square's centre."""
    x, y = cells.centre(square)
    return x, y - 2


def add_last_move(sprites: PageSprites, cells: Cells, square: int) -> None:
    sprites.add(art("dot"), on_face(cells, square), 14, RED)


def add_legal_move(
    sprites: PageSprites,
    cells: Cells,
    square: int,
    rating: Rating | None,
    rules: OthelloRules | None = None,
) -> None:
    """Adds a dot, or else the coach's value, which has a gold ring if no move is better."""
    x, y = at = cells.centre(square)
    if rating is None:
        sprites.add(art("dot"), at, 16, _LEGAL)
        return
    best, value = rating.values[rating.best], rating.values[square]
    is_mistake = rules and grade_of(rules, best, value, rating.exact)[1].kind == "mistake"
    loss = best - value
    colour = theme.GOLD if not loss else theme.BAD if is_mistake else theme.PAPER
    if not loss:
        sprites.add(art("dot"), at, 58, theme.GOLD)
    sprites.add(art("dot"), at, 51, _CHIP if loss else (*_CHIP[:3], 255))
    # The glyphs' font has a true minus, which Korean fonts may lack.
    text = signed(rating.values[square]).replace("-", "\N{MINUS SIGN}")
    for index, character in enumerate(text):
        at = x + (index - (len(text) - 1) / 2) * _DIGIT_ADVANCE, y
        sprites.add(sprites.textures.glyph(character, _DIGIT_SIZE), at, _DIGIT_SIZE, colour)


def add_preview(
    sprites: PageSprites, cells: Cells, position: Position, square: int, face: Picture
) -> None:
    """The disc that a move would place, and those that it would flip."""
    sprites.add(face, cells.centre(square), DISC_SIZE, PREVIEW)
    for flipped in squares(position.flipped_by(square)):
        sprites.add(art("dot"), on_face(cells, flipped), 30, theme.GOLD)
        sprites.add(face, on_face(cells, flipped), 26)


def add_bulb(sprites: PageSprites, cells: Cells, square: int) -> None:
    """It goes in the square's corner, where it hides no value."""
    x, y = cells.centre(square)
    sprites.add(icon("board_hint"), (x + 24, y - 22), 28)
