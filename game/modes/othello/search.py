"""Alpha-beta search over a plain evaluation, deepened until its nodes are spent."""

from collections.abc import Sequence

from game.modes.othello.board import ALL, SQUARES, flips, moves, squares

_WON = 100_000
_UNBOUNDED = 100 * _WON


def _bits(names: str) -> int:
    return sum(1 << SQUARES[name] for name in names.split())


_CORNERS = _bits("a1 h1 a8 h8")
_EDGES = 0xFF818181818181FF
# Each corner, the square diagonal to it, and the two beside it. These give an empty corner away.
_CORNER_ZONES = [
    (_bits(corner), _bits(diagonal), _bits(beside))
    for corner, diagonal, beside in (
        ("a1", "b2", "b1 a2"),
        ("h1", "g2", "g1 h2"),
        ("a8", "b7", "a7 b8"),
        ("h8", "g7", "h7 g8"),
    )
]
_DIAGONALS = sum(diagonal for _, diagonal, _ in _CORNER_ZONES)
_RISKY = _DIAGONALS + sum(beside for _, _, beside in _CORNER_ZONES)
_LIKELY_BEST_FIRST = (_CORNERS, ALL & ~_CORNERS & ~_RISKY, _RISKY)


def _evaluate(own: int, foe: int, own_moves: int) -> int:
    """Corners last, and moves in hand win corners; discs near the open board give moves away."""

    def lead(mask: int) -> int:
        return (own & mask).bit_count() - (foe & mask).bit_count()

    empty = ALL & ~(own | foe)
    wide = empty | (empty << 1 & 0xFEFEFEFEFEFEFEFE) | (empty >> 1 & 0x7F7F7F7F7F7F7F7F)
    value = 12 * (own_moves.bit_count() - moves(foe, own).bit_count())
    value += 110 * lead(_CORNERS) + 6 * lead(_EDGES) - 6 * lead(wide | wide << 8 | wide >> 8)
    for corner, diagonal, beside in _CORNER_ZONES:
        if corner & empty and (own | foe) & (diagonal | beside):
            value -= 55 * lead(diagonal) + 20 * lead(beside)
    return value


class _OutOfNodesError(Exception):
    pass


class Search:
    def __init__(self, nodes: int) -> None:
        self._nodes_left = nodes

    def best(self, own: int, foe: int, candidates: Sequence[int], depth: int) -> int:
        """Of equal moves, the earliest candidate."""
        order = list(candidates)
        empties = 64 - (own | foe).bit_count()
        try:
            for plies in range(min(depth, empties) if len(order) > 1 else 0):
                alpha = -_UNBOUNDED
                for square in order.copy():
                    value = self._after(own, foe, square, plies, alpha, _UNBOUNDED)
                    if value > alpha:
                        alpha = value
                        order.remove(square)
                        order.insert(0, square)
        except _OutOfNodesError:
            pass  # the last depth's best went first, so whatever leads now is no worse
        return order[0]

    def _after(self, own: int, foe: int, square: int, depth: int, alpha: int, beta: int) -> int:
        flipped = flips(own, foe, square)
        return -self._value(foe ^ flipped, own | flipped | 1 << square, depth, -beta, -alpha)

    def _value(self, own: int, foe: int, depth: int, alpha: int, beta: int) -> int:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _OutOfNodesError
        open_moves = moves(own, foe)
        if not open_moves:
            if moves(foe, own):
                return -self._value(foe, own, depth, -beta, -alpha)
            return _WON * (own.bit_count() - foe.bit_count())
        if not depth:
            return _evaluate(own, foe, open_moves)
        for group in _LIKELY_BEST_FIRST:
            for square in squares(open_moves & group):
                alpha = max(alpha, self._after(own, foe, square, depth - 1, alpha, beta))
                if alpha >= beta:
                    return alpha
        return alpha
