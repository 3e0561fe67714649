"""Rates each move of a position, and finds the mistakes that decided a game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.modes.othello.board import BLACK, SQUARES, Position, Side, count_empties, final_margin
from game.modes.othello.endgame import affordable_solver
from game.modes.othello.patterns import DISC
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import OutOfNodesError, Search

_MAX_MARGIN = 64
_CLEAR_LEAD = 16
_REVIEW_EMPTIES = 16
MISTAKE_THRESHOLD = 4
"""In discs. An estimate is often off by less than this, so a smaller loss must be exact."""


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
    fine = Search(own, enemy, level.nodes).move_values(level.depth)
    values = {
        square: max(-_MAX_MARGIN, min(_MAX_MARGIN, round(fine[square] / DISC))) for square in fine
    }
    return Rating(values, max(fine, key=fine.__getitem__), exact=False)


def rate_for_review(level: AiLevel, position: Position) -> Rating:
    """Like `rate`, but every move's value is exact from 16 empty squares, whatever the level says.

    That takes several seconds at 16 empty squares, and about 0.4 times as long for each one fewer.
    """
    exact_empties = max(level.exact_empties, _REVIEW_EMPTIES)
    return rate(level.model_copy(update={"exact_empties": exact_empties}), position)


def advantage(margin: int) -> float:
    """The result is from -1 to 1. The first few discs of a lead matter far more than the last."""
    return margin / (abs(margin) + _CLEAR_LEAD) * (_MAX_MARGIN + _CLEAR_LEAD) / _MAX_MARGIN


class MoveReview(NamedTuple):
    ply: int
    """How many moves came before this one."""
    side: Side
    played: int
    rating: Rating

    @property
    def value(self) -> int:
        return self.rating.values[self.played]

    @property
    def best_value(self) -> int:
        return self.rating.values[self.rating.best]

    @property
    def loss(self) -> int:
        return self.best_value - self.value

    @property
    def is_mistake(self) -> bool:
        changes_result = self.value <= 0 <= self.best_value and self.loss > 0
        return self.loss >= MISTAKE_THRESHOLD or (self.rating.exact and changes_result)

    @property
    def severity(self) -> float:
        return advantage(self.best_value) - advantage(self.value)


class Review:
    """Reviews the moves that `ratings` covers. The caller may add to it at any time."""

    def __init__(
        self, start: Position, moves: Sequence[str], ratings: Mapping[Position, Rating]
    ) -> None:
        self.moves = [SQUARES[move.lower()] for move in moves]
        self.positions = [start]
        for square in self.moves:
            self.positions.append(self.positions[-1].after(square))
        self._ratings = ratings

    @property
    def unrated(self) -> list[Position]:
        return [each for each in self.positions if each.turn and each not in self._ratings]

    def move_review(self, ply: int) -> MoveReview | None:
        position = self.positions[ply]
        if ply == len(self.moves) or position not in self._ratings:
            return None
        return MoveReview(ply, position.turn or BLACK, self.moves[ply], self._ratings[position])

    def blacks_lead(self, ply: int) -> int | None:
        """Black's final margin, with the best play from this ply on."""
        position = self.positions[ply]
        if position.turn is None:
            return final_margin(position.black, position.white)
        if not (rating := self._ratings.get(position)):
            return None
        return rating.values[rating.best] * (1 if position.turn == BLACK else -1)

    def worst(self, side: Side, count: int) -> list[MoveReview]:
        """The worst comes first, and losing a close game is worse than winning by less."""
        reviews = filter(None, map(self.move_review, range(len(self.moves))))
        mistakes = [each for each in reviews if each.side == side and each.is_mistake]
        return sorted(mistakes, key=lambda each: (-each.severity, each.ply))[:count]
