"""The strongest search: larger weights, bolder pruning, and more nodes for the harder choices."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from game.modes.othello.board import ALL, count_empties, final_margin, flips, moves, squares
from game.modes.othello.patterns import DISC, LARGE
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import EMPTY_ENTRY, INFINITY, PROBCUT_ERRORS, OutOfNodesError, Search

_WIPEOUT = 64 * DISC
# By the count of empties, how far past the window a value must be to be trusted: a static one,
# which needs a disc more for each move still to search, and that of a shallower search.
_STATIC_ERRORS = [error * 3 // 4 for error in PROBCUT_ERRORS]
_SHALLOW_ERRORS = [error * 11 // 20 for error in PROBCUT_ERRORS]
# This near the leaves, a move is skipped if it comes this late and doesn't look good enough.
_LATE_DEPTH, _LATE_MOVE = 3, 3
# Shares of the budget: after the first, a clear best move is played, and after the second, any.
_ENOUGH_IF_CLEAR, _ENOUGH = 0.08, 0.4
_CLEARLY_BETTER = 5 * DISC // 2
_HALF_EFFORT_LEAD = 10 * DISC
_DEPTHS_PAST_THE_END = 12


class DeepSearch(Search):
    def __init__(self, own: int, enemy: int, nodes: int) -> None:
        super().__init__(own, enemy, nodes, LARGE)
        self._budget = nodes
        empty = [1 << square for square in squares(ALL ^ own ^ enemy)]
        self._recent_cutoffs = empty, empty.copy()
        """For an even and an odd count of empties, every move, with the latest to cut off first."""

    def rank_moves(self, bonuses: Mapping[int, int], depth: int) -> list[int]:
        """Stops as soon as more search is unlikely to change who wins."""
        order = list(bonuses)
        with suppress(OutOfNodesError):
            for plies in self._depths(depth):
                best = self._put_best_first(order, bonuses, plies)
                spent = (1 - self._nodes_left / self._budget) * (
                    1 + (best / _HALF_EFFORT_LEAD) ** 2
                )
                if spent > _ENOUGH:
                    break
                if spent > _ENOUGH_IF_CLEAR and not any(
                    self._exceeds(square, plies, best - bonuses[square] - _CLEARLY_BETTER)
                    for square in order[1:]
                ):
                    break
        return order

    def _depths(self, limit: int) -> range:
        """A depth past the end of the game still helps, because it prunes less."""
        return range(max(1, min(limit, count_empties(*self._root) + _DEPTHS_PAST_THE_END)))

    def _negamax(
        self, own: int, enemy: int, code: int, static: int, depth: int, alpha: int, beta: int
    ) -> int:
        empties = 64 - (own | enemy).bit_count()
        if is_test := beta - alpha == 1:  # it only asks whether the value reaches beta
            margin = _STATIC_ERRORS[empties] + depth * DISC
            if static - margin >= beta:
                return static - margin
            if static + margin <= alpha:
                return static + margin
        if depth == 1:
            best = self._best_reply(own, enemy, code, empties, beta)
            if best == -INFINITY:
                return self._pass(own, enemy, code, static, depth, alpha, beta)
            return best
        if self._nodes_left < 0:
            raise OutOfNodesError
        key = own, enemy
        stored_depth, lower, upper, chosen = self._transpositions.get(key, EMPTY_ENTRY)
        if stored_depth >= depth:
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper
        if is_test and depth > 2 and (shallow := depth // 4 * 2 + depth % 2) < empties:
            error = _SHALLOW_ERRORS[empties]
            bound = beta + error if static >= beta else beta - error
            reaches = self._negamax(own, enemy, code, static, shallow, bound - 1, bound) >= bound
            if reaches == (static >= beta):
                return beta if reaches else alpha
            *_, chosen = self._transpositions.get(key, EMPTY_ENTRY)
        best, floor = -INFINITY, alpha
        prunes_late_moves = is_test and depth <= _LATE_DEPTH
        children = self._children(own, enemy, code, empties, chosen)
        for tried, (guess, square, flipped, next_code) in enumerate(children):
            if prunes_late_moves and tried >= _LATE_MOVE and -guess < floor:
                break
            mover, other = enemy ^ flipped, own | flipped | 1 << square
            if not mover:  # the weights know too little of so rare an ending
                return _WIPEOUT
            ceiling = floor + 1 if tried else beta
            value = -self._negamax(mover, other, next_code, guess, depth - 1, -ceiling, -floor)
            if ceiling <= value < beta:
                value = -self._negamax(mover, other, next_code, guess, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if value > floor:
                    floor, chosen = value, square
                if value >= beta:
                    break
        if best == -INFINITY:
            return self._pass(own, enemy, code, static, depth, alpha, beta)
        if depth >= stored_depth:
            lower, upper = best if best > alpha else -INFINITY, best if best < beta else INFINITY
            self._transpositions[key] = depth, lower, upper, chosen
        return best

    def _pass(
        self, own: int, enemy: int, code: int, static: int, depth: int, alpha: int, beta: int
    ) -> int:
        if not moves(enemy, own):
            return DISC * final_margin(own, enemy)
        code = self._evaluation.after_pass(code)
        return -self._negamax(enemy, own, code, -static, depth, -beta, -alpha)

    def _children(
        self, own: int, enemy: int, code: int, empties: int, first_move: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """`first_move` often causes a cutoff, and then the others are never even found."""
        evaluate, change, done = self._evaluators[empties - 1], self._change, 0
        if first_move >= 0:
            self._nodes_left -= 1
            flipped, done = flips(own, enemy, first_move), 1 << first_move
            next_code = change(first_move, flipped) - code
            yield evaluate(next_code), first_move, flipped, next_code
        children = []
        for square in squares(moves(own, enemy) ^ done):
            flipped = flips(own, enemy, square)
            next_code = change(square, flipped) - code
            children.append((evaluate(next_code), square, flipped, next_code))
        self._nodes_left -= 1 + len(children)
        children.sort()
        yield from children

    def _best_reply(self, own: int, enemy: int, code: int, empties: int, beta: int) -> int:
        """The value one move deep, or -INFINITY if there is no move."""
        evaluate, change, best = self._evaluators[empties - 1], self._change, -INFINITY
        if killer := self._killer_moves[empties] & ~(own | enemy):
            square = killer.bit_length() - 1
            if flipped := flips(own, enemy, square):
                self._nodes_left -= 1
                if (best := -evaluate(change(square, flipped) - code)) >= beta:
                    return best
        self._nodes_left -= 1
        untried, recent = moves(own, enemy) & ~killer, self._recent_cutoffs[empties & 1]
        for bit in recent:
            if not bit & untried:
                continue
            self._nodes_left -= 1
            square = bit.bit_length() - 1
            value = -evaluate(change(square, flips(own, enemy, square)) - code)
            if value >= beta:
                self._killer_moves[empties] = bit
                recent.remove(bit)
                recent.insert(0, bit)
                return value
            if value > best:
                best = value
        return best


def search_for(level: AiLevel, own: int, enemy: int, before_solving: bool = False) -> Search:
    """Before solving, a search mostly just tells the solver which move to try first."""
    if level.search == "plain":
        return Search(own, enemy, level.nodes)
    return DeepSearch(own, enemy, level.nodes // 16 + 1 if before_solving else level.nodes)
