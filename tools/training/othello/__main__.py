"""Plays, fits, and plays again with what was learnt, starting from weights of zero."""

import argparse
import time
from array import array
from pathlib import Path

import numpy as np

from game.engine.content.weights import weights_file, write_weights
from game.modes.othello.patterns import DISC
from tools.training.othello.fit import Model
from tools.training.othello.self_play import Numbers, play

# Each round's games, depth and hindsight. Much hindsight carries results back to the opening
# quickly; less of it makes the values less noisy.
ROUNDS = [(5_000, 2, 1.0)] * 6 + [(16_000, 2, 0.96)] * 4 + [(25_000, 3, 0.92)] * 3
ROUNDS += [(35_000, 3, 0.85)]
ROUNDS_REMEMBERED = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--output", type=Path, default=weights_file("othello"))
    options = parser.parse_args()
    model, random = Model(), np.random.default_rng(options.seed)
    tables, tempo = model.rounded()
    played: list[Numbers] = []
    for number, (games, depth, hindsight) in enumerate(ROUNDS, 1):
        seed = int(random.integers(1 << 31))
        games = max(1, int(games * options.scale))
        played.append(play(tables, tempo, games, depth, hindsight, seed))
        del played[:-ROUNDS_REMEMBERED]
        model.loosen()
        examples = np.concatenate(played)
        error = model.learn(examples[random.permutation(len(examples))]) / DISC
        tables, tempo = model.rounded()
        arrays = {"tables": array("b", tables.tobytes()), "tempo": array("h", tempo.tolist())}
        write_weights(options.output, arrays)
        print(f"round {number}: off by {error:.2f} discs, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
