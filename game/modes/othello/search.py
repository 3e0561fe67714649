"""Alpha-beta search over the trained evaluation, deepened until its node budget is spent.

A search is limited by nodes and not by time, so that it gives the same move on any machine.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.modes.othello.board import count_empties, final_margin, flips, moves, squares
from game.modes.othello.evaluation import evaluation_of
from game.modes.othello.patterns import DISC, SMALL, Layout

INFINITY = 1 << 20
EMPTY_ENTRY = (0, -INFINITY, INFINITY, -1)
# By the count of empties, how far past the window a shallower search must land to be trusted.
# Values swing more as the board fills.
PROBCUT_ERRORS = [6 * DISC - empties * DISC // 15 for empties in range(65)]


class OutOfNodesError(Exception):
    """Unwinds a search. Its caller falls back on the last complete result."""


class Search:
    """Searches one position. Values are in `DISC`s, for the side to move."""

    def __init__(self, own: int, enemy: int, nodes: int, layout: Layout = SMALL) -> None:
        self._root = own, enemy
        self._nodes_left = nodes
        self._evaluation = evaluation_of(layout)
        self._evaluators, self._change = self._evaluation.evaluators, self._evaluation.change
        self._transpositions: dict[tuple[int, int], tuple[int, int, int, int]] = {}
        """The transposition table: a depth, the lower and upper bounds at it, and the best move."""
        self._killer_moves = [0] * 65
        """By the count of empties, the move that last caused a cutoff among the leaves."""

    def rank_moves(self, bonuses: Mapping[int, int], depth: int) -> list[int]:
        """The moves that `bonuses` lists, with the best first once each has its bonus added."""
        order = list(bonuses)
        with suppress(OutOfNodesError):  # the last best move went first, so the leader is no worse
            for plies in self._depths(depth):
                self._put_best_first(order, bonuses, plies)
        return order

    def move_values(self, depth: int) -> dict[int, int]:
        """The value of every move, all at the same depth."""
        found: dict[int, int] = {}
        with suppress(OutOfNodesError):
            for plies in self._depths(depth):
                found = {
                    square: self._move_value(square, plies, -INFINITY, INFINITY)
                    for square in squares(moves(*self._root))
                }
        return found

    def _put_best_first(self, order: list[int], bonuses: Mapping[int, int], depth: int) -> int:
        """Returns that move's value with its bonus."""
        first, *others = order
        best = self._move_value(first, depth, -INFINITY, INFINITY) + bonuses[first]
        for square in others:
            bound = best - bonuses[square]
            if not self._exceeds(square, depth, bound):
                continue
            if (value := self._move_value(square, depth, bound, INFINITY)) > bound:
                best = value + bonuses[square]
                order.remove(square)
                order.insert(0, square)
        return best

    def _exceeds(self, square: int, depth: int, bound: int) -> bool:
        return self._move_value(square, depth, bound, bound + 1) > bound

    def _depths(self, limit: int) -> range:
        """The depths below the root's move. They stop short of a full board, which is solved."""
        return range(max(1, min(limit, count_empties(*self._root) - 1)))

    def _move_value(self, square: int, depth: int, alpha: int, beta: int) -> int:
        own, enemy = self._root
        flipped = flips(own, enemy, square)
        mover, other = enemy ^ flipped, own | flipped | 1 << square
        code, empties = self._evaluation.encode(mover, other), count_empties(mover, other)
        static = self._evaluators[empties](code)
        if depth:
            return -self._negamax(mover, other, code, static, depth, -beta, -alpha)
        is_over = not moves(mover, other) and not moves(other, mover)
        return DISC * final_margin(other, mover) if is_over else -static

    def _negamax(
        self, own: int, enemy: int, code: int, static: int, depth: int, alpha: int, beta: int
    ) -> int:
        """`static` is the position's static evaluation."""
        error = PROBCUT_ERRORS[count_empties(own, enemy)]
        if beta - alpha == 1:
            margin = (3 * error + depth * DISC) // 2
            if static - margin >= beta:
                return static - margin
            if static + margin <= alpha:
                return static + margin
        if not (legal := moves(own, enemy)):
            if not moves(enemy, own):
                return DISC * final_margin(own, enemy)
            code = self._evaluation.after_pass(code)
            return -self._negamax(enemy, own, code, -static, depth, -beta, -alpha)
        if depth == 1:
            return self._best_leaf(own, enemy, code, legal, beta)
        if self._nodes_left < 0:
            raise OutOfNodesError
        stored_depth, lower, upper, chosen = self._transpositions.get((own, enemy), EMPTY_ENTRY)
        if stored_depth >= depth:
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper
        if depth > 2 and beta - alpha == 1:
            # ProbCut. The depths differ by an even number, so that the same side moves last.
            shallow = depth // 4 * 2 + depth % 2
            bound = beta + error if static >= beta else beta - error
            reaches = self._negamax(own, enemy, code, static, shallow, bound - 1, bound) >= bound
            if reaches == (static >= beta):
                return beta if reaches else alpha
        best, floor = -INFINITY, alpha
        for guess, square, flipped, next_code in self._order_moves(own, enemy, code, legal, chosen):
            mover, other = enemy ^ flipped, own | flipped | 1 << square
            # Once one move has a value, it is enough to show that each other is no better.
            ceiling = beta if best == -INFINITY else floor + 1
            value = -self._negamax(mover, other, next_code, guess, depth - 1, -ceiling, -floor)
            if ceiling <= value < beta:
                value = -self._negamax(mover, other, next_code, guess, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if value > floor:
                    floor, chosen = value, square
                if value >= beta:
                    break
        if depth >= stored_depth:
            lower, upper = best if best > alpha else -INFINITY, best if best < beta else INFINITY
            self._transpositions[own, enemy] = depth, lower, upper, chosen
        return best

    def _order_moves(
        self, own: int, enemy: int, code: int, legal: int, first_move: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """`first_move` often causes a cutoff, and then the others are never evaluated."""
        evaluate = self._evaluators[count_empties(own, enemy) - 1]
        first = 1 << first_move if first_move >= 0 else 0
        for group in (first, legal ^ first):
            children = []
            for square in squares(group):
                flipped = flips(own, enemy, square)
                next_code = self._change(square, flipped) - code
                children.append((evaluate(next_code), square, flipped, next_code))
            self._nodes_left -= len(children)
            yield from sorted(children)

    def _best_leaf(self, own: int, enemy: int, code: int, legal: int, beta: int) -> int:
        empties = count_empties(own, enemy)
        evaluate, best = self._evaluators[empties - 1], -INFINITY
        bit = legal & self._killer_moves[empties] or legal & -legal
        while bit:
            self._nodes_left -= 1
            square = bit.bit_length() - 1
            value = -evaluate(self._change(square, flips(own, enemy, square)) - code)
            if value > best:
                best = value
                if value >= beta:
                    self._killer_moves[empties] = bit
                    break
            legal ^= bit
            bit = legal & -legal
        return best
