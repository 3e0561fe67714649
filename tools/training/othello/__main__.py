"""Plays, fits, and plays again with what was learnt.

The small weights start from zero, and the large ones start from the small ones.
"""

import argparse
import time
from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.engine.content.weights import shipped_weights, weights_file, write_weights
from game.modes.othello.patterns import DISC, LARGE, SMALL
from tools.training.othello.fit import Model, centre_opening
from tools.training.othello.self_play import Numbers, Player, play


class Round(NamedTuple):
    games: int
    depth: int
    hindsight: float
    """Much of it carries results back to the opening quickly; less makes the values less noisy."""
    margin: int = 1000
    """In discs: how much worse than the best a move may look, and still be searched."""
    memory: float = 0.1
    """The share of each weight's earlier visits that still shortens its steps."""


SMALL_ROUNDS = [Round(5_000, 2, 1.0)] * 6 + [Round(16_000, 2, 0.96)] * 4
SMALL_ROUNDS += [Round(25_000, 3, 0.92)] * 3 + [Round(35_000, 3, 0.85)]
LARGE_ROUNDS = [Round(40_000, 4, 0.75, margin=2, memory=0.8)] * 20
ROUNDS_REMEMBERED = 3


def train(model: Model, rounds: list[Round], seed: int, scale: float, output: Path) -> None:
    random, layout = np.random.default_rng(seed), model.layout
    phases = np.array([layout.phase(empties) for empties in range(65)])
    tables, tempo = model.rounded()
    played: list[Numbers] = []
    for number, (games, depth, hindsight, margin, memory) in enumerate(rounds, 1):
        player = Player(tables, phases, tempo, len(layout.patterns), margin * DISC)
        games = max(1, int(games * scale))
        played.append(play(player, games, depth, hindsight, int(random.integers(1 << 31))))
        del played[:-ROUNDS_REMEMBERED]
        model.loosen(memory)
        examples = np.concatenate(played)
        error = model.learn(examples[random.permutation(len(examples))]) / DISC
        tables, tempo = model.rounded()
        if layout is LARGE and number == len(rounds):
            centre_opening(layout, tables, tempo, played[-1])
        arrays = {"tables": array("b", tables.tobytes()), "tempo": array("h", tempo.tolist())}
        write_weights(output, arrays)
        print(f"round {number}: off by {error:.2f} discs, {time.process_time():.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="train the large weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--output", type=Path)
    options = parser.parse_args()
    model = Model(LARGE if options.large else SMALL)
    if options.large:
        small = shipped_weights(SMALL.file)
        tables = np.array(small["tables"], np.int8).reshape(SMALL.phases, SMALL.table_size)
        model.start_from(tables, np.array(small["tempo"]))
    output = options.output or weights_file(model.layout.file)
    rounds = LARGE_ROUNDS if options.large else SMALL_ROUNDS
    train(model, rounds, options.seed, options.scale, output)


if __name__ == "__main__":
    main()
