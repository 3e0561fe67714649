"""Openings: lines of moves, of which a game's seed picks one to be played for both sides."""

from functools import lru_cache

from game.engine.sim.dice import Dice
from game.modes.othello.board import SIZE, SQUARES
from game.modes.othello.notation import START, read_position

TABLE = "othello_openings"
_LAST = SIZE * SIZE - 1


@lru_cache(maxsize=1 << 14)
def read_line(text: str) -> tuple[int, ...]:
    """Raises ValueError with the cause."""
    letters, position = "".join(text.lower().split()), read_position(START)
    names = [letters[start : start + 2] for start in range(0, len(letters), 2)]
    for number, name in enumerate(names, 1):
        if name not in SQUARES:
            raise ValueError(f"move {number}, '{name}', is not a square; write a line as f5d6c3")
        if not position.flipped_by(SQUARES[name]):
            raise ValueError(f"move {number}, {name}, is not legal; correct the line")
        position = position.after(SQUARES[name])
    if not names or not position.turn:
        raise ValueError("a line needs a move, and must not end the game; write one as f5d6c3")
    return tuple(SQUARES[name] for name in names)


def checked_line(text: str) -> str:
    read_line(text)
    return text


def pick_line(lines: list[str], seed: int) -> tuple[int, ...]:
    """It is turned in one of the four ways that leave the starting discs as they are."""
    dice = Dice(seed)
    line = read_line(dice.choice("opening", lines))
    if dice.chance("opening", 0.5):
        line = tuple(_LAST - square for square in line)
    if dice.chance("opening", 0.5):
        line = tuple(square % SIZE * SIZE + square // SIZE for square in line)
    return line
