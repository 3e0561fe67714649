"""Alpha-beta search over the trained evaluation, deepened until its nodes are spent."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.modes.othello.board import count_empties, final_margin, flips, moves, squares
from game.modes.othello.budget import OutOfNodesError
from game.modes.othello.evaluation import after_pass, change, code_of, scales
from game.modes.othello.patterns import DISC

_UNBOUNDED = 1 << 20
_NOTHING_KNOWN = (0, -_UNBOUNDED, _UNBOUNDED, -1)
# By the count of empties, how far past the window a shallower search must land to be believed.
# Values swing more as the board fills.
_DOUBTS = [6 * DISC - empties * DISC // 15 for empties in range(65)]


class Search:
    """Of one position. Values are in `DISC`s, for the side to move."""

    def __init__(self, own: int, foe: int, nodes: int) -> None:
        self._root = own, foe
        self._nodes_left = nodes
        self._scales = scales()
        self._known: dict[tuple[int, int], tuple[int, int, int, int]] = {}
        """The transposition table: a depth, the least and the most value at it, and a move."""
        self._refutations = [0] * 65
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
        """Of every move, all at the same depth."""
        found: dict[int, int] = {}
        with suppress(OutOfNodesError):
            for plies in self._depths(depth):
                found = {
                    square: self._after(square, plies, -_UNBOUNDED, _UNBOUNDED)
                    for square in squares(moves(*self._root))
                }
        return found

    def _depths(self, most: int) -> range:
        """Below the root's move. They stop short of a full board, which is the solver's work."""
        return range(max(1, min(most, count_empties(*self._root) - 1)))

    def _after(self, square: int, depth: int, alpha: int, beta: int) -> int:
        own, foe = self._root
        flipped = flips(own, foe, square)
        mover, waiter = foe ^ flipped, own | flipped | 1 << square
        code, empties = code_of(mover, waiter), count_empties(mover, waiter)
        glance = self._scales[empties].weigh(code)
        if depth:
            return -self._value(mover, waiter, code, glance, depth, -beta, -alpha)
        is_over = not moves(mover, waiter) and not moves(waiter, mover)
        return DISC * final_margin(waiter, mover) if is_over else -glance

    def _value(
        self, own: int, foe: int, code: int, glance: int, depth: int, alpha: int, beta: int
    ) -> int:
        """`glance` is the position's own evaluation."""
        doubt = _DOUBTS[count_empties(own, foe)]
        if beta - alpha == 1:
            margin = (3 * doubt + depth * DISC) // 2
            if glance - margin >= beta:
                return glance - margin
            if glance + margin <= alpha:
                return glance + margin
        if not (legal := moves(own, foe)):
            if not moves(foe, own):
                return DISC * final_margin(own, foe)
            return -self._value(foe, own, after_pass(code), -glance, depth, -beta, -alpha)
        if depth == 1:
            return self._best_leaf(own, foe, code, legal, beta)
        if self._nodes_left < 0:
            raise OutOfNodesError
        known_depth, least, most, chosen = self._known.get((own, foe), _NOTHING_KNOWN)
        if known_depth >= depth:
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        if depth > 2 and beta - alpha == 1:
            # ProbCut. The depths differ by an even number, so that the same side moves last.
            shallow = depth // 4 * 2 + depth % 2
            bar = beta + doubt if glance >= beta else beta - doubt
            reaches = self._value(own, foe, code, glance, shallow, bar - 1, bar) >= bar
            if reaches == (glance >= beta):
                return beta if reaches else alpha
        best, floor = -_UNBOUNDED, alpha
        for look, square, flipped, next_code in self._in_order(own, foe, code, legal, chosen):
            mover, waiter = foe ^ flipped, own | flipped | 1 << square
            # Once one move has a value, it is enough to show that each other is no better.
            ceiling = beta if best == -_UNBOUNDED else floor + 1
            value = -self._value(mover, waiter, next_code, look, depth - 1, -ceiling, -floor)
            if ceiling <= value < beta:
                value = -self._value(mover, waiter, next_code, look, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if value > floor:
                    floor, chosen = value, square
                if value >= beta:
                    break
        if depth >= known_depth:
            least, most = best if best > alpha else -_UNBOUNDED, best if best < beta else _UNBOUNDED
            self._known[own, foe] = depth, least, most, chosen
        return best

    def _in_order(
        self, own: int, foe: int, code: int, legal: int, favourite: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """The favourite often settles the matter, and then the others are never weighed."""
        weigh = self._scales[count_empties(own, foe) - 1].weigh
        first = 1 << favourite if favourite >= 0 else 0
        for group in (first, legal ^ first):
            children = []
            for square in squares(group):
                flipped = flips(own, foe, square)
                next_code = change(square, flipped) - code
                children.append((weigh(next_code), square, flipped, next_code))
            self._nodes_left -= len(children)
            yield from sorted(children)

    def _best_leaf(self, own: int, foe: int, code: int, legal: int, beta: int) -> int:
        empties = count_empties(own, foe)
        weigh, best = self._scales[empties - 1].weigh, -_UNBOUNDED
        bit = legal & self._refutations[empties] or legal & -legal
        while bit:
            self._nodes_left -= 1
            square = bit.bit_length() - 1
            value = -weigh(change(square, flips(own, foe, square)) - code)
            if value > best:
                best = value
                if value >= beta:
                    self._refutations[empties] = bit
                    break
            legal ^= bit
            bit = legal & -legal
        return best
