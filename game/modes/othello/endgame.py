"""Perfect play to the end of the game. Scores here are final margins, in whole discs."""

from collections.abc import Sequence

from game.modes.othello.board import ALL, count_empties, final_margin, flips, moves, squares
from game.modes.othello.budget import UNLIMITED, OutOfNodesError
from game.modes.othello.evaluation import encode, evaluators
from game.modes.othello.schema import AiLevel

WORST, BEST = -65, 65

# With few squares left, trying each is cheaper than finding the moves and sorting them.
_FEW = 6
_EVALUATE_FROM = 10
_CORNERS = 0x8100000000000081
_QUARTERS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, 0xF0F0F0F0 << 32)
_WEIGHT_OF_A_REPLY = 16
_USUAL_NODES = {13: 15_000, 14: 35_000, 15: 80_000, 16: 190_000, 17: 450_000, 18: 1_100_000}


def _odd_quarters_first(empty: int) -> list[int]:
    """Whoever enters a region of an odd size tends to have its last move too."""
    odd = 0
    for quarter in _QUARTERS:
        if (empty & quarter).bit_count() & 1:
            odd |= empty & quarter
    return [*squares(odd), *squares(empty ^ odd)]


def _last_square(own: int, enemy: int, square: int) -> int:
    if flipped := flips(own, enemy, square):
        return 2 * (own | flipped).bit_count() - 62
    if flipped := flips(enemy, own, square):
        return 2 * (own ^ flipped).bit_count() - 64
    return final_margin(own, enemy)


class Solver:
    def __init__(self, nodes: int = UNLIMITED) -> None:
        self._nodes_left = nodes
        self._known: dict[tuple[int, int], tuple[int, int, int]] = {}
        """The least and the most that a position can score, and its best move so far."""

    def best(
        self, own: int, enemy: int, candidates: Sequence[int], alpha: int = WORST, beta: int = BEST
    ) -> tuple[int, int]:
        """The earliest of the best moves, and its score. Outside the window that is a bound."""
        chosen = candidates[0]
        for square in candidates:
            if square == chosen or self.after(own, enemy, square, alpha, alpha + 1) > alpha:
                score = self.after(own, enemy, square, alpha, beta)
                if score > alpha:
                    chosen, alpha = square, score
                if alpha >= beta:
                    break
        return chosen, alpha

    def after(self, own: int, enemy: int, square: int, alpha: int = WORST, beta: int = BEST) -> int:
        """The score of a move, for the side that makes it."""
        flipped = flips(own, enemy, square)
        return -self._score(enemy ^ flipped, own | flipped | 1 << square, -beta, -alpha)

    def _score(self, own: int, enemy: int, alpha: int, beta: int) -> int:
        empties = count_empties(own, enemy)
        if empties <= _FEW:
            left = _odd_quarters_first(ALL ^ own ^ enemy)
            if empties == 1:
                return _last_square(own, enemy, left[0])
            return self._finish(own, enemy, left, alpha, beta)
        if self._nodes_left < 0:
            raise OutOfNodesError
        least, most, chosen = self._known.get((own, enemy), (WORST, BEST, -1))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        if not (legal := moves(own, enemy)):
            if not moves(enemy, own):
                return final_margin(own, enemy)
            return -self._score(enemy, own, -beta, -alpha)
        best, floor = WORST, alpha
        for _, square, mover, other in self._in_order(own, enemy, legal, chosen, empties):
            ceiling = beta if best == WORST else floor + 1
            score = -self._score(mover, other, -ceiling, -floor)
            if ceiling <= score < beta:
                score = -self._score(mover, other, -beta, 1 - score)
            if score > best:
                best, chosen, floor = score, square, max(floor, score)
                if best >= beta:
                    break
        self._known[own, enemy] = (
            best if best > alpha else least,
            best if best < beta else most,
            chosen,
        )
        return best

    def _in_order(
        self, own: int, enemy: int, legal: int, first_move: int, empties: int
    ) -> list[tuple[int, int, int, int]]:
        """A move that leaves few replies is often best, and is always quickest to try."""
        children = []
        for square in squares(legal):
            flipped = flips(own, enemy, square)
            mover, other = enemy ^ flipped, own | flipped | 1 << square
            replies = moves(mover, other)
            cost = _WEIGHT_OF_A_REPLY * (replies.bit_count() + (replies & _CORNERS).bit_count())
            if empties >= _EVALUATE_FROM:
                cost += evaluators()[empties - 1].evaluate(encode(mover, other))
            children.append((-UNLIMITED if square == first_move else cost, square, mover, other))
        self._nodes_left -= len(children)
        children.sort()
        return children

    def _finish(
        self, own: int, enemy: int, left: list[int], alpha: int, beta: int, passed: bool = False
    ) -> int:
        self._nodes_left -= 1
        best = WORST
        for square in left:
            if flipped := flips(own, enemy, square):
                mover, other, rest = enemy ^ flipped, own | flipped | 1 << square, left.copy()
                rest.remove(square)
                if len(rest) == 1:
                    score = -_last_square(mover, other, rest[0])
                else:
                    score = -self._finish(mover, other, rest, -beta, -alpha)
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
        return -self._finish(enemy, own, left, -beta, -alpha, passed=True)


def affordable_solver(level: AiLevel, empties: int) -> Solver | None:
    """None where it would most likely run out of nodes."""
    if empties <= level.exact_empties:
        return Solver()
    needed = _USUAL_NODES.get(max(empties, min(_USUAL_NODES)), UNLIMITED)
    return Solver(level.solving_nodes) if needed <= level.solving_nodes else None
