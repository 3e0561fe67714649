"""Writes config/twenty48/puzzles_2048.yaml: tight spots from self-play with one way out.

A spot's grade is one less than its moves. No fewer moves would be sure to do, and careless play
mostly fails even when the tiles fall at random.
"""

import random
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from game.engine.paths import CONFIG
from game.modes.twenty48 import grid as grids
from game.modes.twenty48.expectimax import HeuristicEvaluator
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.puzzles.proof import Prover, TooHardError, count_free
from tools.puzzles.search import Found, collect

PER_GRADE = 12
MOST_BY_CHANCE, MOST_BY_GREED = 0.15, 0.35
_MOST_FREE_AT_START, _SMALLEST_GOAL, _SMALLEST_TOP_TILE = 1, 4, 128
_FEWEST_CHOICES = 3
_TRIALS = 400
_NODES = 30_000
_HEADER = """\
# Written by `python -m tools.puzzles.twenty48`. Exactly one first move is sure to reach each goal.
# Players' progress goes by id, and the daily puzzle by the order of the rows.
"""

Player = Callable[[Grid, random.Random], str]


def _with_new_tile(grid: Grid, dice: random.Random) -> Grid:
    tile = 2 if dice.random() < 0.9 else 4
    return grids.with_tile(grid, dice.choice(grids.empty_cells(grid)), tile)


def self_play(seed: int) -> Iterator[Grid]:
    dice, evaluator = random.Random(seed), HeuristicEvaluator()
    grid = _with_new_tile(_with_new_tile(((0,) * 4,) * 4, dice), dice)
    while values := evaluator.rate(grid, [], nodes=0):
        yield grid
        grid = _with_new_tile(grids.slide(grid, max(values, key=values.__getitem__))[0], dice)


def at_random(grid: Grid, dice: random.Random) -> str:
    return dice.choice(grids.legal_directions(grid))


def greedily(grid: Grid, dice: random.Random) -> str:
    """Merges as many tiles as it can now."""
    return max(
        grids.legal_directions(grid),
        key=lambda each: (count_free(grids.slide(grid, each)[0]), dice.random()),
    )


def success(player: Player, start: Grid, free: int, moves: int, trials: int = _TRIALS) -> float:
    """The share of tries that reach the goal, with tiles falling as in an ordinary game."""
    dice, reached = random.Random(0), 0
    for _ in range(trials):
        grid = start
        for _ in range(moves):
            if not grids.legal_directions(grid):
                break
            grid = grids.slide(grid, player(grid, dice))[0]
            if count_free(grid) >= free:
                reached += 1
                break
            grid = _with_new_tile(grid, dice)
    return reached / trials


def _spot(grid: Grid, moves: int) -> Found | None:
    """The goal is the most free cells that this many moves can make sure of."""
    free = _SMALLEST_GOAL - 1
    while Prover(free + 1, _NODES).can_escape(grid, moves):
        free += 1
    prover = Prover(free, _NODES)
    if free < _SMALLEST_GOAL or prover.can_escape(grid, moves - 1):
        return None
    if len(answers := prover.escapes(grid, moves)) != 1:
        return None
    if (by_greed := success(greedily, grid, free, moves)) > MOST_BY_GREED:
        return None
    if (by_chance := success(at_random, grid, free, moves)) > MOST_BY_CHANCE:
        return None
    position = "/".join(",".join(map(str, row)) for row in grid)
    measures = {"answer": answers[0], "by_chance": by_chance, "by_greed": by_greed}
    return {"position": position, "free": free, "moves": moves, "grade": moves - 1} | measures


def find(seed: int, grades: Collection[int]) -> Found | None:
    grade = sorted(grades)[seed % len(grades)]
    for grid in reversed(list(self_play(seed))):
        is_tight = count_free(grid) <= _MOST_FREE_AT_START
        has_choice = is_tight and len(grids.legal_directions(grid)) >= _FEWEST_CHOICES
        if has_choice and grids.largest(grid) >= _SMALLEST_TOP_TILE:
            with suppress(TooHardError):
                if found := _spot(grid, grade + 1):
                    return found
    return None


def shape(written: str) -> Grid:
    """The same for grids that differ only by a turn or a reflection."""
    grid, forms = grids.read_grid(written), []
    for _ in range(4):
        grid = grids.transposed(grid[::-1])
        forms += [grid, grid[::-1]]
    return min(forms)


def main() -> None:
    found = collect(find, lambda each: shape(each["position"]), PER_GRADE)
    found.sort(key=lambda each: (each["grade"], -each["by_greed"]))
    row = 't{}: {{grade: {grade}, free: {free}, moves: {moves}, position: "{position}"}}\n'
    rows = [row.format(number, **each) for number, each in enumerate(found, 1)]
    table = CONFIG / "twenty48" / "puzzles_2048.yaml"
    table.write_text(_HEADER + "".join(rows), encoding="utf-8", newline="\n")
    for measure in ("by_chance", "by_greed"):
        shares = [each[measure] for each in found]
        print(f"{measure}: mean {sum(shares) / len(shares):.1%}, most {max(shares):.1%}")


if __name__ == "__main__":
    main()
