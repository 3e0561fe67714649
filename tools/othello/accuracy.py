"""Measures the review's accuracy of each level, on the same positions for all.

python -m tools.othello.accuracy [--games N] [--seed N] [--every N] [LEVEL...]
"""

import argparse
from collections.abc import Iterator
from statistics import fmean, stdev

from game.engine.sim.dice import Dice
from game.modes.othello.bots import player
from game.modes.othello.mode import MODE
from game.modes.othello.rules import Othello, OthelloRules

_RANDOM_PLIES = 4
_SOURCES = "normal", "hard"
_SHALLOW, _TRIES = 4, 5
"""A shallow level is quick and often chooses by chance, so it is asked with several seeds."""


def positions(rules: OthelloRules, seed: int) -> Iterator[Othello]:
    """Those of one game between equals of middling strength, in which there is a choice."""
    game, dice = rules.new(seed), Dice(seed)
    bot = player(rules, _SOURCES[seed % len(_SOURCES)], seed)
    for _ in range(_RANDOM_PLIES):
        game.apply(dice.choice("opening", game.observe()["legal"]))
    while not game.over:
        if len(game.position.legal) > 1:
            yield rules.restore(game.snapshot())
        game.apply(bot(game.observe()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=5, help="take one position in this many")
    options = parser.parse_args()
    rules, reviewer = MODE.load()[0], MODE.reviewer
    if not set(options.levels) <= set(rules.levels) or min(options.games, options.every) < 1:
        parser.error(f"use at least one game, and these levels: {', '.join(rules.levels)}")
    seeds = range(options.seed, options.seed + options.games)
    games = [game for seed in seeds for game in positions(rules, seed)][:: options.every]
    analyses = [reviewer.analyst(rules)(game.position) for game in games]
    print(f"{len(games)} positions", flush=True)
    for level in options.levels or rules.levels:
        tries = _TRIES if rules.levels[level].depth <= _SHALLOW else 1
        bots = [player(rules, level, options.seed + number) for number in range(tries)]
        scores = [
            reviewer.accuracy(
                [reviewer.judge(rules, analysis, bot(game.observe())) for bot in bots]
            )
            for game, analysis in zip(games, analyses, strict=True)
        ]
        error = stdev(scores) / len(scores) ** 0.5
        print(f"{level}: {fmean(scores):.1%} ± {1.96 * error:.1%}", flush=True)


if __name__ == "__main__":
    main()
