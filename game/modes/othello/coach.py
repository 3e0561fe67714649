"""Rates each move of a position."""

from contextlib import suppress
from typing import NamedTuple

from game.modes.othello.board import BLACK, Position, count_empties
from game.modes.othello.deep_search import search_for
from game.modes.othello.endgame import affordable_solver
from game.modes.othello.patterns import DISC
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import OutOfNodesError

_MAX_MARGIN = 64


class Rating(NamedTuple):
    values: dict[int, int]
    """For each legal move, the final margin in discs that its maker can expect."""
    best: int
    exact: bool


def rate(level: AiLevel, position: Position) -> Rating:
    """For the coach in a game, which must not be over. A review has `rate_for_review`."""
    own, enemy = position.bitboards(position.turn or BLACK)
    if solver := affordable_solver(level, count_empties(own, enemy)):
        with suppress(OutOfNodesError):
            scores = solver.move_scores(own, enemy)
            return Rating(scores, max(scores, key=scores.__getitem__), exact=True)
    fine = search_for(level, own, enemy).move_values(level.depth)
    values = {
        square: max(-_MAX_MARGIN, min(_MAX_MARGIN, round(fine[square] / DISC))) for square in fine
    }
    return Rating(values, max(fine, key=fine.__getitem__), exact=False)


def rate_for_review(level: AiLevel, position: Position) -> Rating:
    """Like `rate`, but every move's value is exact from the level's `review_empties`.

    That takes several seconds at 16 empty squares, and about 0.4 times as long for each one fewer.
    """
    exact_empties = max(level.exact_empties, level.review_empties)
    return rate(level.model_copy(update={"exact_empties": exact_empties}), position)
