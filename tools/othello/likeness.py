"""Compares each level's moves with people's, and with those of a twin that errs only by noise.

python -m tools.othello.likeness FILE LEVEL... [--every N]

Each line of FILE that begins with a game's moves, such as f5d6c3, is read.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.modes.othello.board import SQUARES, Position, count_empties
from game.modes.othello.bots import player
from game.modes.othello.endgame import Solver
from game.modes.othello.habits import CORNER_BEHIND, CORNERS
from game.modes.othello.mode import MODE
from game.modes.othello.notation import START, read_position
from game.modes.othello.patterns import DISC
from game.modes.othello.rules import OthelloRules
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import Search

_JUDGE_DEPTH, _JUDGE_EXACT = 5, 10
_BOOK_PLIES = 10
_BLUNDER = 8


class Case(NamedTuple):
    position: Position
    played: int
    losses: dict[int, float]
    """By legal move, in discs."""


def _losses(position: Position) -> dict[int, float]:
    assert position.turn
    own, enemy = position.bitboards(position.turn)
    if count_empties(own, enemy) <= _JUDGE_EXACT:
        solver = Solver()
        values = {square: DISC * solver.score_move(own, enemy, square) for square in position.legal}
    else:
        values = Search(own, enemy, 10**6).move_values(_JUDGE_DEPTH)
    return {square: (max(values.values()) - value) / DISC for square, value in values.items()}


def read_cases(path: Path, every: int) -> Iterator[Case]:
    games = re.findall(r"(?m)^(?:[a-h][1-8])+", path.read_text(encoding="utf-8").lower())
    for number, game in enumerate(games):
        position = read_position(START)
        for ply, name in enumerate(re.findall("..", game)):
            if ply >= _BOOK_PLIES and (ply + number) % every == 0 and len(position.legal) > 1:
                yield Case(position, SQUARES[name], _losses(position))
            position = position.after(SQUARES[name])


def choices(rules: OthelloRules, row: AiLevel, cases: Sequence[Case]) -> list[int]:
    bot = player(rules.model_copy(update={"othello_levels": {"it": row}}), "it", 1)
    return [SQUARES[bot({"board": at.board, "turn": at.turn})] for at, *_ in cases]


def mean_loss(cases: Sequence[Case], moves: Sequence[int]) -> float:
    return sum(case.losses[move] for case, move in zip(cases, moves, strict=True)) / len(cases)


def twin_choices(
    rules: OthelloRules, row: AiLevel, cases: Sequence[Case], loss: float
) -> tuple[float, list[int]]:
    """The noise at which the same search, with no habits, loses as much. Then its moves."""
    search = row.model_dump(include={"depth", "nodes", "exact_empties"})
    low, high = 0.0, 64.0 if row.depth < 2 else 32.0
    for _ in range(7):
        noise = (low + high) / 2
        twin = AiLevel.model_validate(search | {"depth": row.depth or 1, "noise": noise})
        moves = choices(rules, twin, cases)
        low, high = (noise, high) if mean_loss(cases, moves) < loss else (low, noise)
    return noise, moves


def describe(cases: Sequence[Case], moves: Sequence[int]) -> str:
    pairs = list(zip(cases, moves, strict=True))
    best = [min(case.losses, key=case.losses.__getitem__) for case in cases]
    corners = [move for move, good in zip(moves, best, strict=True) if CORNERS >> good & 1]
    blunders = [(case, move) for case, move in pairs if case.losses[move] >= _BLUNDER]
    x_squares = sum(
        move in CORNER_BEHIND
        and not case.position.at(CORNER_BEHIND[move])
        and case.losses[move] > 2
        for case, move in pairs
    )
    return (
        f"loses {mean_loss(cases, moves):.2f} a move; "
        f"agrees {sum(case.played == move for case, move in pairs) / len(cases):.1%}; "
        f"best {sum(not case.losses[move] for case, move in pairs) / len(cases):.1%}; "
        f"blunders {len(blunders) / len(cases):.1%}; bad X-squares {x_squares}; "
        f"refuses {sum(not CORNERS >> move & 1 for move in corners)} of {len(corners)} best corners"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("levels", nargs="+", metavar="LEVEL")
    parser.add_argument("--every", type=int, default=7, help="Take one position in this many.")
    options = parser.parse_args()
    rules = MODE.load()[0]
    if not set(options.levels) <= set(rules.levels) or options.every < 1:
        parser.error(f"--every is at least 1, and the levels are {', '.join(rules.levels)}")
    if not (cases := list(read_cases(options.file, options.every))):
        parser.error("the file has no games")
    print(f"people, in {len(cases)} positions:", describe(cases, [case.played for case in cases]))
    for level in options.levels:
        moves = choices(rules, rules.levels[level], cases)
        print(f"{level}:", describe(cases, moves))
        noise, moves = twin_choices(rules, rules.levels[level], cases, mean_loss(cases, moves))
        print(f"  its twin, with noise {noise:.1f}:", describe(cases, moves), flush=True)


if __name__ == "__main__":
    main()
