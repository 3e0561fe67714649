"""Solves a file of endgame problems, and compares each score with the published one.

python -m tools.othello.problems FILE.obf
"""

import argparse
import sys
import time
from pathlib import Path
from typing import NamedTuple

from game.modes.othello.board import BLACK, NAMES, SQUARES, Position
from game.modes.othello.endgame import Solver
from game.modes.othello.notation import read_position


class Problem(NamedTuple):
    position: Position
    scores: dict[int, int]
    """The published score of each move that is listed."""


def read_problems(file: Path) -> list[Problem]:
    """Each line is a position and then `move:score` pairs, all ended by semicolons."""
    problems = []
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        position, *pairs = filter(str.strip, line.split(";"))
        listed = (pair.strip().lower().split(":") for pair in pairs)
        scores = {SQUARES[move]: int(score) for move, score in listed}
        problems.append(Problem(read_position(position), scores))
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    problems, right = read_problems(parser.parse_args().file), 0
    for number, (position, scores) in enumerate(problems, 1):
        started = time.process_time()
        move, score = Solver().best_move(
            *position.bitboards(position.turn or BLACK), position.legal
        )
        agrees = score == scores.get(move) == max(scores.values())
        right += agrees
        verdict, seconds = "right" if agrees else "WRONG", time.process_time() - started
        print(f"{number}: {NAMES[move]} {score:+} {verdict}, {seconds:.1f} s", flush=True)
    print(f"{right} of {len(problems)} right, in {time.process_time():.0f} s")
    sys.exit(right < len(problems))


if __name__ == "__main__":
    main()
