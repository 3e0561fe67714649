"""Games of the evaluation against itself, with a value to learn for each position."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.modes.othello.patterns import DISC
from tools.training.othello.bitboards import (
    COUNT,
    Indices,
    advance,
    count,
    final_margin,
    flips,
    index,
    moves,
)

Tables = NDArray[np.int8]
Numbers = NDArray[np.int64]

EXACT_EMPTIES = 9
LONGEST_RANDOM_OPENING = 14
RANDOM_MOVES = 0.035
"""A search meets many positions that follow a blunder, so the games need some too."""

_UNBOUNDED = 1 << 20
_ROWS = 32


class Player(NamedTuple):
    """Weights, and how to search with them."""

    tables: Tables
    phases: Numbers
    """By the count of empties, the table to use."""
    tempo: Numbers
    patterns: int
    margin: int
    """A move that looks this much worse than the best so far is not searched."""


@njit("i8(i8, i8, i8, i8)")
def _solve(own: int, foe: int, alpha: int, beta: int) -> int:
    if own | foe == -1:
        return DISC * final_margin(own, foe)
    left = moves(own, foe)
    if not left:
        return (
            -_solve(foe, own, -beta, -alpha) if moves(foe, own) else DISC * final_margin(own, foe)
        )
    while left and alpha < beta:
        bit = left & -left
        left ^= bit
        flipped = flips(own, foe, bit)
        alpha = max(alpha, -_solve(foe ^ flipped, own | flipped | bit, -beta, -alpha))
    return alpha


@njit(inline="always")
def _evaluate(player: Player, indices: Indices, row: int, empties: int) -> int:
    value, table = player.tempo[empties], player.tables[player.phases[empties]]
    for n in range(player.patterns):
        value += table[np.uint32(indices[row, n])]
    return value


@njit(_nrt=False)
def _search(
    player: Player,
    indices: Indices,
    lists: Numbers,
    row: int,
    own: int,
    foe: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """Alpha-beta. Each ply has a row of `indices` and `lists`; the best move ends its list."""
    left, empties = moves(own, foe), count(~(own | foe))
    if not left:
        if not moves(foe, own):
            return DISC * final_margin(own, foe)
        advance(indices, row, 0, 0)
        return -_search(player, indices, lists, row + 1, foe, own, depth, -beta, -alpha)
    found = 0
    while left:
        bit = left & -left
        left ^= bit
        advance(indices, row, bit, flips(own, foe, bit))
        value = -_evaluate(player, indices, row + 1, empties - 1)
        if depth == 1:
            if value > alpha:
                alpha, lists[row, -1] = value, bit
                if alpha >= beta:
                    break
            continue
        entry, place = value * 64 + count(bit - 1), found
        while place and lists[row, place - 1] < entry:
            lists[row, place] = lists[row, place - 1]
            place -= 1
        lists[row, place] = entry
        found += 1
    for n in range(found):
        if n and (lists[row, n] >> 6) + player.margin < alpha:
            break
        bit = 1 << (lists[row, n] & 63)
        flipped = flips(own, foe, bit)
        mover, waiter = foe ^ flipped, own | flipped | bit
        if row == 0 and empties <= EXACT_EMPTIES:
            value = -_solve(mover, waiter, -beta, -alpha)
        else:
            advance(indices, row, bit, flipped)
            value = -_search(
                player, indices, lists, row + 1, mover, waiter, depth - 1, -beta, -alpha
            )
        if value > alpha:
            alpha, lists[row, -1] = value, bit
            if alpha >= beta:
                break
    return alpha


@njit
def _any_move(own: int, foe: int) -> int:
    left = moves(own, foe)
    for _ in range(np.random.randint(count(left))):
        left &= left - 1
    return left & -left


@njit
def play(player: Player, games: int, depth: int, hindsight: float, seed: int) -> Numbers:
    """Rows of the mover's discs, the other's, and the value. `depth` is at least 2.

    `hindsight` is the lambda of temporal differences: the share of a value that comes from the
    rest of the game, and not from the search.
    """
    np.random.seed(seed)
    examples, made = np.zeros((games * 60, 3), np.int64), 0
    indices, lists = np.zeros((_ROWS, COUNT), np.int32), np.zeros((_ROWS, 64), np.int64)
    signs, followed = np.zeros(60), np.zeros(60, np.bool_)
    for _ in range(games):
        own, foe, sign, ply = 0x0000000810000000, 0x0000001008000000, 1, 0
        opening = np.random.randint(3, LONGEST_RANDOM_OPENING + 1)
        while moves(own, foe) or moves(foe, own):
            if moves(own, foe):
                index(indices, 0, own, foe)
                value = _search(
                    player,
                    indices,
                    lists,
                    np.int64(0),
                    own,
                    foe,
                    depth,
                    np.int64(-_UNBOUNDED),
                    np.int64(_UNBOUNDED),
                )
                wander = ply < opening or np.random.random() < RANDOM_MOVES
                bit = _any_move(own, foe) if wander else lists[0, -1]
                examples[made + ply] = own, foe, value
                signs[ply], followed[ply] = sign, bit == lists[0, -1] and 60 - ply > EXACT_EMPTIES
                flipped = flips(own, foe, bit)
                own, foe, ply = own | flipped | bit, foe ^ flipped, ply + 1
            own, foe, sign = foe, own, -sign
        later = float(sign * DISC * final_margin(own, foe))
        for n in range(ply - 1, -1, -1):
            trust = hindsight if followed[n] else 0.0
            later = trust * later + (1 - trust) * signs[n] * examples[made + n, 2]
            examples[made + n, 2] = round(signs[n] * later)
        made += ply
    return examples[:made]
