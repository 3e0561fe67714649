"""The discs of a position, as pieces that flip."""

import math
from collections.abc import Sequence

from game.engine.board.view.controls import Cells
from game.engine.board.view.renderer import BoardRenderer
from game.engine.board.view.tweens import Flip, Pop
from game.modes.othello.board import BLACK, SIZE, WHITE, Position, other
from game.modes.othello.puzzles.rules import BoardRules
from game.modes.othello.rules import OthelloRules, Placed
from game.modes.othello.view.marks import DISC_SIZE


def spawn_discs(
    board: BoardRenderer,
    cells: Cells,
    rules: OthelloRules | BoardRules,
    position: Position,
    events: Sequence[object],
) -> None:
    placed = next((event for event in reversed(events) if isinstance(event, Placed)), None)
    faces = {
        side: board.textures.picture(rules.disc(side).sprite, DISC_SIZE) for side in (BLACK, WHITE)
    }
    for square in range(SIZE * SIZE):
        if not (side := position.at(square)):
            continue
        face, at = faces[side], cells.centre(square)
        if placed and square == placed.square:
            board.spawn(face, at, DISC_SIZE, Pop(start=1.4, seconds=0.12))
        elif placed and square in placed.flipped:
            distance = math.dist(at, cells.centre(placed.square)) / cells.pitch
            flip = Flip(face, seconds=0.3, delay=0.05 * distance)
            board.spawn(faces[other(side)], at, DISC_SIZE, flip)
        else:
            board.spawn(face, at, DISC_SIZE)
