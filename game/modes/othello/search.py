"""Alpha-beta search over the trained evaluation, deepened until its node budget is spent."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.modes.othello.board import count_empties, final_margin, flips, moves, squares
from game.modes.othello.budget import OutOfNodesError
from game.modes.othello.evaluation import after_pass, change, encode, evaluators
from game.modes.othello.patterns import DISC

_UNBOUNDED = 1 << 20
_NOTHING_KNOWN = (0, -_UNBOUNDED, _UNBOUNDED, -1)
# By the count of empties, how far past the window a shallower search must land to be trusted.
# Values swing more as the board fills.
_PROBCUT_ERRORS = [6 * DISC - empties * DISC // 15 for empties in range(65)]


class Search:
    """Searches one position. Values are in `DISC`s, for the side to move."""

    def __init__(self, own: int, enemy: int, nodes: int) -> None:
        self._root = own, enemy
        self._nodes_left = nodes
        self._evaluators = evaluators()
        self._known: dict[tuple[int, int], tuple[int, int, int, int]] = {}
        """The transposition table: a depth, the least and the most value at it, and a move."""
        self._killer_moves = [0] * 65
        """By the count of empties, the move that last ended a search of leaves early."""

    def ranked(self, bonuses: Mapping[int, int], depth: int) -> list[int]:
        """The moves that `bonuses` lists, with the best first once each has its bonus added."""
        order = list(bonuses)
        with suppress(OutOfNodesError):  # the last best went first, so what leads now is no worse
            for plies in self._depths(depth):
                first, *others = order
                best = self._after(first, plies, -_UNBOUNDED, _UNBOUNDED) + bonuses[first]
                for square in others:
                    bar = best - bonuses[square]
                    if self._after(square, plies, bar, bar + 1) <= bar:
                        continue
                    if (value := self._after(square, plies, bar, _UNBOUNDED)) > bar:
                        best = value + bonuses[square]
                        order.remove(square)
                        order.insert(0, square)
        return order

    def values(self, depth: int) -> dict[int, int]:
        """The value of every move, all at the same depth."""
        found: dict[int, int] = {}
        with suppress(OutOfNodesError):
            for plies in self._depths(depth):
                found = {
                    square: self._after(square, plies, -_UNBOUNDED, _UNBOUNDED)
                    for square in squares(moves(*self._root))
                }
        return found

    def _depths(self, most: int) -> range:
        """The depths below the root's move. They stop short of a full board, which is solved."""
        return range(max(1, min(most, count_empties(*self._root) - 1)))

    def _after(self, square: int, depth: int, alpha: int, beta: int) -> int:
        own, enemy = self._root
        flipped = flips(own, enemy, square)
        mover, other = enemy ^ flipped, own | flipped | 1 << square
        code, empties = encode(mover, other), count_empties(mover, other)
        static = self._evaluators[empties].evaluate(code)
        if depth:
            return -self._value(mover, other, code, static, depth, -beta, -alpha)
        is_over = not moves(mover, other) and not moves(other, mover)
        return DISC * final_margin(other, mover) if is_over else -static

    def _value(
        self, own: int, enemy: int, code: int, static: int, depth: int, alpha: int, beta: int
    ) -> int:
        """`static` is the position's static evaluation."""
        error = _PROBCUT_ERRORS[count_empties(own, enemy)]
        if beta - alpha == 1:
            margin = (3 * error + depth * DISC) // 2
            if static - margin >= beta:
                return static - margin
            if static + margin <= alpha:
                return static + margin
        if not (legal := moves(own, enemy)):
            if not moves(enemy, own):
                return DISC * final_margin(own, enemy)
            return -self._value(enemy, own, after_pass(code), -static, depth, -beta, -alpha)
        if depth == 1:
            return self._best_leaf(own, enemy, code, legal, beta)
        if self._nodes_left < 0:
            raise OutOfNodesError
        known_depth, least, most, chosen = self._known.get((own, enemy), _NOTHING_KNOWN)
        if known_depth >= depth:
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        if depth > 2 and beta - alpha == 1:
            # ProbCut. The depths differ by an even number, so that the same side moves last.
            shallow = depth // 4 * 2 + depth % 2
            bar = beta + error if static >= beta else beta - error
            reaches = self._value(own, enemy, code, static, shallow, bar - 1, bar) >= bar
            if reaches == (static >= beta):
                return beta if reaches else alpha
        best, floor = -_UNBOUNDED, alpha
        for guess, square, flipped, next_code in self._in_order(own, enemy, code, legal, chosen):
            mover, other = enemy ^ flipped, own | flipped | 1 << square
            # Once one move has a value, it is enough to show that each other is no better.
            ceiling = beta if best == -_UNBOUNDED else floor + 1
            value = -self._value(mover, other, next_code, guess, depth - 1, -ceiling, -floor)
            if ceiling <= value < beta:
                value = -self._value(mover, other, next_code, guess, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if value > floor:
                    floor, chosen = value, square
                if value >= beta:
                    break
        if depth >= known_depth:
            least, most = best if best > alpha else -_UNBOUNDED, best if best < beta else _UNBOUNDED
            self._known[own, enemy] = depth, least, most, chosen
        return best

    def _in_order(
        self, own: int, enemy: int, code: int, legal: int, first_move: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """`first_move` often causes a cutoff, and then the others are never evaluated."""
        evaluate = self._evaluators[count_empties(own, enemy) - 1].evaluate
        first = 1 << first_move if first_move >= 0 else 0
        for group in (first, legal ^ first):
            children = []
            for square in squares(group):
                flipped = flips(own, enemy, square)
                next_code = change(square, flipped) - code
                children.append((evaluate(next_code), square, flipped, next_code))
            self._nodes_left -= len(children)
            yield from sorted(children)

    def _best_leaf(self, own: int, enemy: int, code: int, legal: int, beta: int) -> int:
        empties = count_empties(own, enemy)
        evaluate, best = self._evaluators[empties - 1].evaluate, -_UNBOUNDED
        bit = legal & self._killer_moves[empties] or legal & -legal
        while bit:
            self._nodes_left -= 1
            square = bit.bit_length() - 1
            value = -evaluate(change(square, flips(own, enemy, square)) - code)
            if value > best:
                best = value
                if value >= beta:
                    self._killer_moves[empties] = bit
                    break
            legal ^= bit
            bit = legal & -legal
        return best
