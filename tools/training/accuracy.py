"""Reviews games of each computer level, to show that accuracy rises with strength."""

import argparse
import time
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from game.catalog import GAMES
from game.engine.board.levels import LEVELS
from game.engine.board.review.review import Review
from game.engine.sim.match import Match


def _played(mode: Any, rules: Any, level: str, seed: int) -> tuple[Match[Any], int]:
    """Also returns the level's side. In a game of two it meets `master`, from either seat."""
    match = Match.start(rules, seed)
    side = seed % 2 if "opponent" in type(rules).model_fields else 0
    while not match.game.over:
        is_own = mode.reviewer.mover(match.game) == side
        match.send(mode.ai.task(match, level if is_own else LEVELS[-1])())
    return match, side


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["2048", "blackwhite"])
    parser.add_argument("--games", type=int, default=20, help="for each level")
    parser.add_argument("--rules")
    parser.add_argument("--mod", type=Path, action="append", default=[])
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    options = parser.parse_args()
    mode: Any = GAMES[options.game].mode
    rules = mode.load(options.mod, rules=options.rules)[0]
    for level in options.levels:
        figures, mistakes, moves, seconds = [], 0, 0, 0.0
        for seed in range(options.games):
            match, side = _played(mode, rules, level, seed)
            began, review = time.process_time(), Review(mode.reviewer, match, mode.reopen)
            review.finish()
            seconds, moves = seconds + time.process_time() - began, moves + len(review.moves)
            if (accuracy := review.accuracy(side)) is not None:
                figures.append(accuracy)
            mistakes += sum(verdict.is_mistake for verdict in review.verdicts(side))
        error, each = 2 * stdev(figures) / len(figures) ** 0.5, 1000 * seconds / moves
        print(
            f"{level}: accuracy {fmean(figures):.1f} ± {error:.1f},"
            f" {mistakes / options.games:.1f} mistakes a game, {each:.1f} ms a move",
            flush=True,
        )


if __name__ == "__main__":
    main()
