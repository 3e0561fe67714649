"""Play-outs, compiled: what a slide is really worth, when the shipped network plays on from it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit

from game.engine.content.weights import shipped_weights
from game.modes.twenty48.grid import DIRECTIONS, Grid, rank
from game.modes.twenty48.network import RANK_BITS, SYMMETRIES, TOP_RANK, weights_name
from tools.training.twenty48.learning import (
    CHANCE_OF_A_TWO,
    Floats,
    Integers,
    compile_rules,
    placements,
    table_size,
)

TO_THE_END = 1 << 30
_CELLS_IN_A_TUPLE = 5
_RANK_OF_A_FOUR = 2
_uncounted = njit(_nrt=False)  # counting references to the weights would take most of the time

Played = tuple[Floats, int]
Value = Callable[[int, Floats], float]
Choice = Callable[[int, Floats], tuple[int, float]]


class Plan(NamedTuple):
    games: int
    moves: int
    """After so many, the network's estimate stands in for the rest of the game."""
    searches: bool = False
    """Whether it looks ahead as `master` does, which is about twenty times as slow."""


class Outcome(NamedTuple):
    points: float
    error: float
    """The standard error."""
    stuck: float
    """The share of the play-outs in which the game ended."""


def points_after(grid: Grid, direction: str, plan: Plan, seed: int) -> Outcome:
    """The points that the slide and the play-outs after it score."""
    cells = [tile for row in grid for tile in row]
    packed = sum(rank(tile) << RANK_BITS * cell for cell, tile in enumerate(cells))
    signed = int(np.uint64(packed).astype(np.int64))
    play, weights = _compiled(len(grid), plan.searches)
    first = DIRECTIONS.index(direction)
    points, stuck = play(weights, signed, first, plan.games, plan.moves, seed)
    error = float(points.std(ddof=1)) / plan.games**0.5
    return Outcome(float(points.mean()), error, stuck / plan.games)


def _turned_bytes(size: int) -> Integers:
    """[byte of a grid, its value, symmetry]: the byte's two cells, where the symmetry puts them."""
    parts = np.zeros(((size * size + 1) // 2, 256, SYMMETRIES), np.int64)
    for view, sources in enumerate(placements(size, [tuple(range(size * size))])):
        for cell, source in enumerate(sources):
            ranks = np.arange(256) >> source % 2 * RANK_BITS & TOP_RANK
            parts[source // 2, :, view] |= ranks << RANK_BITS * cell
    return parts


def _compile_evaluate(size: int) -> Value:
    stored = shipped_weights(weights_name(size))
    base, step, _ = stored["scale"]
    shapes = np.array(stored["placements"]).reshape(-1, SYMMETRIES, _CELLS_IN_A_TUPLE)[:, 0]
    looks, entries = shapes * RANK_BITS, table_size(tuple(shapes[0]))
    parts = _turned_bytes(size)
    tables, count = len(shapes), len(parts)

    @_uncounted
    def evaluate(grid: int, weights: Floats) -> float:
        steps = 0
        for view in range(SYMMETRIES):
            turned = 0
            for byte in range(count):
                turned |= parts[byte, grid >> 8 * byte & 255, view]
            for table in range(tables):
                index = 0
                for place in range(_CELLS_IN_A_TUPLE):
                    index |= (turned >> looks[table, place] & TOP_RANK) << RANK_BITS * place
                steps += weights[np.uint64(table * entries + index)]
        return float(base + step * steps)

    return evaluate


@cache
def _compiled(size: int, searches: bool) -> tuple[Callable[..., Played], Floats]:
    stored = shipped_weights(weights_name(size))
    largest_known, cells = rank(stored["scale"][2]), size * size
    slide, spawn = compile_rules(size)

    def choosing(value: Value) -> Choice:
        @_uncounted
        def choose(grid: int, weights: Floats) -> tuple[int, float]:
            best, best_value = -1, 0.0
            for direction in range(4):
                slid, points = slide(grid, direction)
                if slid != grid:
                    worth = points + value(slid, weights)
                    if best < 0 or worth > best_value:
                        best, best_value = direction, worth
            return best, max(0.0, best_value)

        return choose

    def expecting(choose: Choice) -> Value:
        @_uncounted
        def expect(grid: int, weights: Floats) -> float:
            total, empty = 0.0, 0
            for shift in range(0, cells * RANK_BITS, RANK_BITS):
                if not grid >> shift & TOP_RANK:
                    total += CHANCE_OF_A_TWO * choose(grid | 1 << shift, weights)[1]
                    total += (1 - CHANCE_OF_A_TWO) * choose(grid | 2 << shift, weights)[1]
                    empty += 1
            return total / empty

        return expect

    at_sight = roomy = crowded = choosing(_compile_evaluate(size))
    if searches:
        roomy = choosing(expecting(at_sight))
        crowded = choosing(expecting(roomy))

    @njit
    def familiar(grid: int) -> tuple[int, int]:
        """The grid with the stand-ins of `Network.rate`, and the number of empty cells."""
        present = empty = largest = 0
        for cell in range(cells):
            tile = grid >> RANK_BITS * cell & TOP_RANK
            present, empty, largest = present | 1 << tile, empty + (not tile), max(largest, tile)
        for gap in range(largest - 1, _RANK_OF_A_FOUR, -1):
            if largest <= largest_known:
                break
            if not present >> gap & 1:
                largest -= 1
                for cell in range(cells):
                    grid -= int(grid >> RANK_BITS * cell & TOP_RANK > gap) << RANK_BITS * cell
        return grid, empty

    @njit
    def play(weights: Floats, start: int, first: int, games: int, moves: int, seed: int) -> Played:
        np.random.seed(seed)
        totals, stuck = np.zeros(games, np.float32), 0
        for game in range(games):
            grid, direction, worth = start, first, 0.0
            for _ in range(moves):
                grid, points = slide(grid, direction)
                totals[game] += points
                grid = spawn(grid)
                seen, empty = familiar(grid)
                direction, worth = roomy(seen, weights) if empty > 1 else crowded(seen, weights)
                if direction < 0:
                    stuck += 1
                    break
            totals[game] += worth
        return totals, stuck

    return play, np.array(stored["weights"])
