"""Trains a book for each stage of the built-in rule sets, and writes the weights file."""

import argparse
from pathlib import Path

from game.engine.content.weights import Weights, weights_file, write_weights
from game.modes.blackwhite.book import WEIGHTS
from tools.training.blackwhite import scores
from tools.training.blackwhite.packing import packed
from tools.training.blackwhite.recipe import built_in_stages, trained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300_000, help="against the exploiter")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=weights_file(WEIGHTS))
    options = parser.parse_args()
    arrays: Weights = {}
    for stage in built_in_stages():
        print(f"Training {stage}", flush=True)
        arrays |= packed(*trained(stage, options.games, options.seed))
    write_weights(options.out, arrays)
    print(f"{options.out}: {options.out.stat().st_size:,} bytes")
    if options.out == weights_file(WEIGHTS):
        scores.main()


if __name__ == "__main__":
    main()
