"""Holds the coach's grades and figures against play-outs, on games that it was not fitted to."""

import argparse
import math
from collections.abc import Sequence
from itertools import count, pairwise
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.modes.twenty48.calibration import HORIZON
from game.modes.twenty48.coach import Rating, advise, ranked_grades
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.network import TRAINED_SIZES
from tools.training.twenty48.playouts import TO_THE_END, Outcome, Plan, points_after
from tools.training.twenty48.positions import rules_for, sampled_grids

_GRIDS, _SEED = 1000, 2
_CLOSELY = Plan(1500, HORIZON)
_CHECKS = {"to the end": Plan(40, TO_THE_END), "by master": Plan(25, HORIZON, searches=True)}
_SEEN_IN_WHOLE_GAMES = 0.03
"""A smaller loss is lost in their noise, and they are slow."""
_STUCK_BANDS = (0, 0.01, 0.03, 0.1, 0.3, 1.01)
_seeds = count(1 << 20)

Pair = tuple[Outcome, Outcome]
"""After `master`'s choice, and after the slide."""


class Slide(NamedTuple):
    grid: Grid
    best: str
    way: str
    rating: Rating

    def measure(self, plan: Plan) -> Pair:
        best = points_after(self.grid, self.best, plan, next(_seeds))
        return best, points_after(self.grid, self.way, plan, next(_seeds))


def _loss(pair: Pair) -> float:
    return max(-1, 1 - pair[1].points / max(1, pair[0].points))


def _is_worse(best: Outcome, other: Outcome) -> bool:
    return best.points - other.points > 2 * math.hypot(best.error, other.error)


def _mean(shares: Sequence[float]) -> str:
    return f"{fmean(shares):.1%} ± {2 * stdev(shares) / math.sqrt(len(shares)):.1%}"


def _report(name: str, slides: Sequence[Slide]) -> list[tuple[float, float]]:
    """Returns the forecast and the measured share of games that end, for each slide."""
    pairs = [slide.measure(_CLOSELY) for slide in slides]
    said, losses = [slide.rating.forecast.loss for slide in slides], list(map(_loss, pairs))
    off = median(abs(a - b) for a, b in zip(said, losses, strict=True))
    unproved = fmean(not _is_worse(*pair) for pair in pairs)
    better = fmean(_is_worse(other, best) for best, other in pairs)
    print(
        f"{name}: {len(slides)} slides, said {fmean(said):.1%}, measured {_mean(losses)}, median"
        f" error {off:.1%}, not measurably worse {unproved:.0%}, measurably better {better:.0%}",
        flush=True,
    )
    for title, plan in _CHECKS.items():
        if plan.moves == HORIZON or fmean(said) > _SEEN_IN_WHOLE_GAMES:
            # A slide has too few of these games to divide by, so all the slides are pooled.
            rough = [slide.measure(plan) for slide in slides]
            points = fmean(best.points for best, _ in rough)
            gaps = [(best.points - other.points) / points for best, other in rough]
            claim = fmean(said, [best.points for best, _ in rough])
            print(f"  {title}: said {claim:.1%}, measured {_mean(gaps)}", flush=True)
    return [(s.rating.forecast.stuck, p[1].stuck) for s, p in zip(slides, pairs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, choices=TRAINED_SIZES)
    parser.add_argument("--slides", type=int, default=80, help="for each grade")
    options = parser.parse_args()
    rules = rules_for(options.size)
    slides: list[Slide] = []
    for grid in sampled_grids(rules, _GRIDS, _SEED):
        advice = advise(rules, grid)
        best, *others = advice
        slides += [Slide(grid, best, way, advice[way]) for way in others]
    stuck = []
    for name in reversed(ranked_grades(rules)[1:]):
        graded = [slide for slide in slides if slide.rating.grade_id == name]
        stuck += _report(f"{name} ({len(graded) / len(slides):.0%})", graded[: options.slides])
    for low, high in pairwise(_STUCK_BANDS):
        if len(band := [each for each in stuck if low <= each[0] < high]) > 1:
            said, measured = zip(*band, strict=True)
            print(f"stuck in {HORIZON} moves: said {fmean(said):.1%}, measured {_mean(measured)}")


if __name__ == "__main__":
    main()
