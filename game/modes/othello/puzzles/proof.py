"""What the endgame solver says of a puzzle's position."""

from game.modes.othello.board import BLACK, Position
from game.modes.othello.endgame import Solver


def wins(solver: Solver, position: Position, square: int) -> bool:
    """Whether the move wins against any defence. A draw is not a win."""
    return solver.score_move(*position.bitboards(position.turn or BLACK), square, 0, 1) > 0


def winning_moves(solver: Solver, position: Position) -> list[int]:
    return [square for square in position.legal if wins(solver, position, square)]


def best_move(solver: Solver, position: Position) -> int:
    return solver.best_move(*position.bitboards(position.turn or BLACK), position.legal)[0]


def best_line(solver: Solver, position: Position) -> list[int]:
    """Perfect play by both sides, to the end of the game."""
    line = []
    while position.turn:
        line.append(best_move(solver, position))
        position = position.after(line[-1])
    return line
