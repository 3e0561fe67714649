"""Self-play, compiled: learns what a grid is worth just after a slide, in points still to come.

A grid is one number, four bits for each cell's rank. Each weight sets its own learning rate by
temporal coherence: errors that keep their sign raise it, and errors that cancel lower it.
"""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.modes.twenty48.grid import rank, slide_row
from game.modes.twenty48.network import RANK_BITS, SYMMETRIES, TOP_RANK

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Shape = tuple[int, ...]
"""The cells that one table of weights looks at, counted along the rows."""
Play = Callable[[Floats, Floats, int, int], Integers]
Slide = Callable[[int, int], tuple[int, int]]
"""From a grid and an index of DIRECTIONS to the slid grid and the points."""
Spawn = Callable[[int], int]

CHANCE_OF_A_TWO = 0.9


def table_size(shape: Shape) -> int:
    return 1 << RANK_BITS * len(shape)


def placements(size: int, shapes: Sequence[Shape]) -> Integers:
    """Each shape turned and mirrored in every way. A shape's eight placements share its table."""
    cells = np.arange(size * size).reshape(size, size)
    views = [np.rot90(side, turns).ravel() for side in (cells, cells.T) for turns in range(4)]
    return np.array([view[list(shape)] for shape in shapes for view in views])


def _slid_lines(size: int) -> Integers:
    """For each packed line, what the game's own rule makes of it, and above that the points."""
    table = []
    for ranks in product(range(TOP_RANK + 1), repeat=size):
        slid = slide_row(tuple(1 << each if each else 0 for each in reversed(ranks)))
        packed = slid.gained
        for tile in reversed(slid.row):
            packed = packed << RANK_BITS | min(TOP_RANK, rank(tile))
        table.append(packed)
    return np.array(table)


def compile_rules(size: int) -> tuple[Slide, Spawn]:
    """The arrays made here are constants to the compiler, which unrolls the loops over them."""
    slid_lines = _slid_lines(size)
    rows = np.arange(size * size).reshape(size, size) * RANK_BITS
    lines = np.array([rows, rows[:, ::-1], rows.T, rows.T[:, ::-1]])

    @njit
    def slide(grid: int, direction: int) -> tuple[int, int]:
        slid = points = 0
        for line in range(size):
            packed = 0
            for place in range(size):
                packed |= (grid >> lines[direction, line, place] & TOP_RANK) << RANK_BITS * place
            packed = slid_lines[packed]
            points += packed >> RANK_BITS * size
            for place in range(size):
                slid |= (packed >> RANK_BITS * place & TOP_RANK) << lines[direction, line, place]
        return slid, points

    @njit
    def spawn(grid: int) -> int:
        while True:
            shift = RANK_BITS * int(np.random.random() * size * size)
            if not grid >> shift & TOP_RANK:
                return grid | (1 if np.random.random() < CHANCE_OF_A_TWO else 2) << shift

    return slide, spawn


def compile_play(size: int, shapes: Sequence[Shape]) -> Play:
    looks = placements(size, shapes) * RANK_BITS
    count, length = looks.shape
    entries, (slide, spawn) = table_size(shapes[0]), compile_rules(size)

    @njit
    def learn(weights: Floats, errors: Floats, grid: int) -> int:
        """Plays to the end, and gives the score."""
        seen, last = np.zeros((4, count), np.uint32), np.zeros(count, np.uint32)
        score, moves, last_value = 0, 0, 0.0
        while True:
            best, best_grid, best_points, best_value = -1, 0, 0, 0.0
            for direction in range(4):
                slid, points = slide(grid, direction)
                if slid == grid:
                    continue
                for look in range(count):
                    index = look // SYMMETRIES * entries
                    for place in range(length):
                        index += (slid >> looks[look, place] & TOP_RANK) << RANK_BITS * place
                    seen[direction, look] = index
                value = 0.0
                for look in range(count):
                    value += weights[seen[direction, look]]
                if best < 0 or points + value > best_points + best_value:
                    best, best_grid, best_points, best_value = direction, slid, points, value
            error = np.float32((best_points + best_value - last_value) / count)
            for look in range(count if moves else 0):
                at = last[look]
                total, sizes = errors[at, 0], errors[at, 1]
                weights[at] += error * abs(total) / sizes if sizes else error
                errors[at, 0], errors[at, 1] = total + error, sizes + abs(error)
            if best < 0:
                return score
            last_value = 0.0
            for look in range(count):
                last[look] = seen[best, look]
                last_value += weights[last[look]]
            grid, score, moves = spawn(best_grid), score + best_points, moves + 1

    @njit
    def play(weights: Floats, errors: Floats, games: int, seed: int) -> Integers:
        """Gives the scores. `errors` holds each weight's sum of errors, and of their sizes."""
        np.random.seed(seed)
        return np.array([learn(weights, errors, spawn(spawn(0))) for _ in range(games)])

    return play
