"""The coach: how each direction compares with the one that `master` would choose."""

from dataclasses import dataclass

from game.modes.twenty48.bots import player
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.rules import Twenty48Rules
from game.modes.twenty48.schema import Grade


@dataclass(frozen=True)
class Rating:
    grade: Grade
    points_lost: int | None
    """The trained network's estimate, or None on a board that has no network."""


Advice = dict[str, Rating]
"""For each direction that moves something, the best first."""


def advise(rules: Twenty48Rules, grid: Grid) -> Advice:
    master = player(rules, "master", 0)
    evaluator, values = master.evaluator(grid), master.rate(grid)
    best = max(values.values(), default=0)
    scale = max(1, evaluator.loss_scale(grid, best))
    grades = sorted(rules.grades_2048.values(), key=lambda grade: grade.up_to)

    def rating(shortfall: int) -> Rating:
        grade = next((grade for grade in grades if shortfall <= grade.up_to * scale), grades[-1])
        return Rating(grade, shortfall if evaluator.counts_points else None)

    best_first = sorted(values, key=lambda direction: -values[direction])
    return {direction: rating(best - values[direction]) for direction in best_first}
