"""Perfect play to the end of the game. Scores here are final margins, in whole discs."""

import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.modes.othello.board import (
    ALL,
    NEIGHBOURS,
    count_empties,
    final_margin,
    flips,
    moves,
    squares,
)
from game.modes.othello.evaluation import evaluation_of
from game.modes.othello.patterns import DISC, LARGE, SMALL, Layout
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import OutOfNodesError, Search
from game.modes.othello.stability import stable_discs

WORST, BEST = -65, 65
_UNLIMITED = sys.maxsize

# With few squares left, trying each is cheaper than finding the moves and sorting them.
_SHALLOW_EMPTIES = 6
_EVALUATE_FROM = 10
_CORNERS = 0x8100000000000081
_QUADRANTS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, 0xF0F0F0F0 << 32)
_MOBILITY_COST = 16
_UNSTABLE_DISCS = 4
"""A side nearly always has this many, so with too few others its stable ones aren't counted."""
_NODES_FOR_A_GUESS = 10
"""A search for guesses gets one node for this many that solving will need."""
_TYPICAL_NODES = {13: 15_000, 14: 35_000, 15: 80_000, 16: 190_000, 17: 450_000, 18: 1_100_000}


@lru_cache(maxsize=1 << 13)
def _in_parity_order(empty: int) -> list[int]:
    """Whoever enters a region of an odd size tends to have its last move too."""
    odd = 0
    for quadrant in _QUADRANTS:
        if (empty & quadrant).bit_count() & 1:
            odd |= empty & quadrant
    return [*squares(odd), *squares(empty ^ odd)]


def _last_square(own: int, enemy: int, square: int) -> int:
    if flipped := flips(own, enemy, square):
        return 2 * (own | flipped).bit_count() - 62
    if flipped := flips(enemy, own, square):
        return 2 * (own ^ flipped).bit_count() - 64
    return final_margin(own, enemy)


class Solver:
    def __init__(self, nodes: int = _UNLIMITED, layout: Layout = SMALL) -> None:
        """The weights of `layout` only choose which moves to try first."""
        self._layout = layout
        self._nodes_left = nodes
        # Under a limit, the positions that it visits decide a level's moves, and so a seed's game.
        self._uses_stability = nodes == _UNLIMITED
        self._transpositions: dict[tuple[int, int], tuple[int, int, int]] = {}
        """The transposition table: the lower and upper bounds of a score, and the best move."""

    def best_move(
        self, own: int, enemy: int, candidates: Sequence[int], alpha: int = WORST, beta: int = BEST
    ) -> tuple[int, int]:
        """The earliest of the best moves, and its score. Outside the window that is a bound."""
        chosen = candidates[0]
        for square in candidates:
            if square == chosen or self.score_move(own, enemy, square, alpha, alpha + 1) > alpha:
                score = self.score_move(own, enemy, square, alpha, beta)
                if score > alpha:
                    chosen, alpha = square, score
                if alpha >= beta:
                    break
        return chosen, alpha

    def score_move(
        self, own: int, enemy: int, square: int, alpha: int = WORST, beta: int = BEST
    ) -> int:
        """The score of a move, for the side that makes it."""
        flipped = flips(own, enemy, square)
        return -self._negamax(enemy ^ flipped, own | flipped | 1 << square, -beta, -alpha)

    def move_scores(self, own: int, enemy: int) -> dict[int, int]:
        """The score of every legal move."""
        nodes = _TYPICAL_NODES.get(count_empties(own, enemy), 0) // _NODES_FOR_A_GUESS
        guesses = Search(own, enemy, nodes, self._layout).move_values(64)
        return {
            square: self._score_from_guess(own, enemy, square, guess // DISC)
            for square, guess in guesses.items()
        }

    def _score_from_guess(self, own: int, enemy: int, square: int, guess: int) -> int:
        """The same as `score_move`, but quicker after a good guess (MTD(f)).

        It asks only whether the score reaches a number, and each answer suggests the next number.
        """
        lower, upper, score = WORST + 1, BEST - 1, guess + guess % 2  # every score is even
        while lower < upper:
            target = min(max(score, lower + 2), upper)
            score = self.score_move(own, enemy, square, target - 1, target)
            if score >= target:
                lower = score
            else:
                upper = score
        return lower

    def _negamax(self, own: int, enemy: int, alpha: int, beta: int, legal: int = 0) -> int:
        """A caller that knows the legal moves can save finding them again."""
        if self._uses_stability and 2 * (enemy.bit_count() - _UNSTABLE_DISCS) >= 64 - alpha:
            at_most = 64 - 2 * stable_discs(enemy, ALL ^ own ^ enemy).bit_count()
            if at_most <= alpha:
                return at_most
        empties = count_empties(own, enemy)
        if empties <= _SHALLOW_EMPTIES:
            left = _in_parity_order(ALL ^ own ^ enemy)
            if empties == 1:
                return _last_square(own, enemy, left[0])
            return self._solve_shallow(own, enemy, left, alpha, beta)
        if self._nodes_left < 0:
            raise OutOfNodesError
        lower, upper, chosen = self._transpositions.get((own, enemy), (WORST, BEST, -1))
        if lower >= beta or lower == upper:
            return lower
        if upper <= alpha:
            return upper
        if not (legal := legal or moves(own, enemy)):
            if not moves(enemy, own):
                return final_margin(own, enemy)
            return -self._negamax(enemy, own, -beta, -alpha)
        best, floor = WORST, alpha
        for _, square, mover, other, replies in self._order_moves(
            own, enemy, legal, chosen, empties
        ):
            ceiling = beta if best == WORST else floor + 1
            score = -self._negamax(mover, other, -ceiling, -floor, replies)
            if ceiling <= score < beta:
                score = -self._negamax(mover, other, -beta, 1 - score, replies)
            if score > best:
                best, chosen, floor = score, square, max(floor, score)
                if best >= beta:
                    break
        self._transpositions[own, enemy] = (
            best if best > alpha else lower,
            best if best < beta else upper,
            chosen,
        )
        return best

    def _order_moves(
        self, own: int, enemy: int, legal: int, first_move: int, empties: int
    ) -> Iterator[tuple[int, int, int, int, int]]:
        """A move that leaves few replies is often best, and is always quickest to try."""
        self._nodes_left -= legal.bit_count()
        if first_move >= 0:
            flipped = flips(own, enemy, first_move)
            yield 0, first_move, enemy ^ flipped, own | flipped | 1 << first_move, 0
            legal ^= 1 << first_move
        if evaluates := empties >= _EVALUATE_FROM:
            evaluation = evaluation_of(self._layout)
            code, evaluate = evaluation.encode(own, enemy), evaluation.evaluators[empties - 1]
        children = []
        for square in squares(legal):
            flipped = flips(own, enemy, square)
            mover, other = enemy ^ flipped, own | flipped | 1 << square
            replies = moves(mover, other)
            cost = _MOBILITY_COST * (replies.bit_count() + (replies & _CORNERS).bit_count())
            if evaluates:
                cost += evaluate(evaluation.change(square, flipped) - code)
            children.append((cost, square, mover, other, replies))
        yield from sorted(children)

    def _solve_shallow(
        self, own: int, enemy: int, left: list[int], alpha: int, beta: int, passed: bool = False
    ) -> int:
        self._nodes_left -= 1
        best = WORST
        for square in left:
            if enemy & NEIGHBOURS[square] and (flipped := flips(own, enemy, square)):
                mover, other, rest = enemy ^ flipped, own | flipped | 1 << square, left.copy()
                rest.remove(square)
                if len(rest) == 1:
                    score = -_last_square(mover, other, rest[0])
                else:
                    score = -self._solve_shallow(mover, other, rest, -beta, -alpha)
                if score > best:
                    if score >= beta:
                        return score
                    best = score
                    if score > alpha:
                        alpha = score
        if best > WORST:
            return best
        if passed:
            return final_margin(own, enemy)
        return -self._solve_shallow(enemy, own, left, -beta, -alpha, passed=True)


def affordable_solver(level: AiLevel, empties: int) -> Solver | None:
    """Returns None if it would probably run out of nodes."""
    layout = LARGE if level.search == "deep" else SMALL
    if empties <= level.exact_empties:
        return Solver(layout=layout)
    needed = _TYPICAL_NODES.get(max(empties, min(_TYPICAL_NODES)), _UNLIMITED)
    return Solver(level.solving_nodes, layout) if needed <= level.solving_nodes else None
