"""Writes config/othello/othello_puzzles.yaml: endgames from self-play with one winning move.

A puzzle's difficulty is its empty squares, plus one for each search of 1 to 4 moves that picks a
losing move, plus one if the tempting move loses: a corner, or else the move that flips most.
"""

import random
from bisect import bisect_left
from collections.abc import Collection

from game.engine.paths import CONFIG
from game.modes.othello.board import BLACK, NAMES, SIZE, SQUARES, Position, count_empties
from game.modes.othello.endgame import Solver
from game.modes.othello.notation import START, read_position
from game.modes.othello.patterns import DISC
from game.modes.othello.puzzles.proof import winning_moves
from game.modes.othello.search import Search
from tools.puzzles.search import Found, collect

PER_GRADE = 48
_EMPTIES = {1: (4, 6), 2: (6, 9), 3: (8, 11), 4: (10, 13), 5: (12, 14)}
_HARDEST_OF_GRADE = (6, 9, 12, 15)
_RANDOM_MOVES = 8
_FEWEST_CHOICES = 3
_CLOSE = 12 * DISC
_NODES = 50_000
_CORNERS = {SQUARES[name] for name in ("a1", "h1", "a8", "h8")}
_HEADER = """\
# Written by `python -m tools.puzzles.othello`. Each position has exactly one winning move.
# Players' progress goes by id, and the daily puzzle by the order of the rows.
"""


def _values(position: Position, depth: int) -> dict[int, int]:
    return Search(*position.bitboards(position.turn or BLACK), _NODES).move_values(depth)


def self_play(seed: int) -> list[Position]:
    """The side that leads plays to keep the game close, since a rout has many winning moves."""
    dice, positions = random.Random(seed), [read_position(START)]
    while (position := positions[-1]).turn:
        if len(positions) <= _RANDOM_MOVES:
            square = dice.choice(position.legal)
        else:
            values = _values(position, 1 if len(positions) < 40 else 2)
            square = min(values, key=lambda each: abs(values[each] - 4 * DISC))
        positions.append(position.after(square))
    return positions


def difficulty(position: Position, answer: int) -> int:
    searches = (_values(position, depth) for depth in range(1, 5))
    misled = sum(max(values, key=values.__getitem__) != answer for values in searches)
    tempting = max(
        position.legal, key=lambda each: (each in _CORNERS, position.flipped_by(each).bit_count())
    )
    return count_empties(position.black, position.white) + misled + (tempting != answer)


def find(seed: int, grades: Collection[int]) -> Found | None:
    """At most one puzzle comes from a game, so none is a part of another's solution."""
    fewest, most = _EMPTIES[sorted(grades)[seed % len(grades)]]
    positions = [
        each for each in self_play(seed) if fewest <= count_empties(each.black, each.white) <= most
    ]
    random.Random(seed).shuffle(positions)
    for position in positions:
        if len(position.legal) < _FEWEST_CHOICES:
            continue
        best, second, *_ = sorted(_values(position, 2).values(), reverse=True)
        if best < -_CLOSE or second > _CLOSE:
            continue
        if len(answers := winning_moves(Solver(), position)) != 1:
            continue
        points = difficulty(position, answers[0])
        if (grade := 1 + bisect_left(_HARDEST_OF_GRADE, points)) in grades:
            written = f"{position.board} {position.turn}"
            return {"position": written, "grade": grade, "points": points} | {
                "answer": NAMES[answers[0]]
            }
    return None


def shape(written: str) -> str:
    """The same for positions that differ only by a turn, a reflection or the colours."""
    board, side = written.split()
    board = board if side == BLACK else board.translate(str.maketrans("XO", "OX"))
    rows, forms = [board[start : start + SIZE] for start in range(0, len(board), SIZE)], []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        forms += ["".join(rows), "".join(reversed(rows))]
    return min(forms)


def main() -> None:
    found = collect(find, lambda each: shape(each["position"]), PER_GRADE)
    rows = [
        f'p{number}: {{grade: {each["grade"]}, position: "{each["position"]}"}}\n'
        for number, each in enumerate(sorted(found, key=lambda each: each["points"]), 1)
    ]
    table = CONFIG / "othello" / "othello_puzzles.yaml"
    table.write_text(_HEADER + "".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
