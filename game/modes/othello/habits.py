"""How a level errs as a person does: what it likes by rote, and what it fails to see."""

from game.engine.sim.dice import Dice
from game.modes.othello.board import SIZE, count_empties, flips, moves, squares
from game.modes.othello.patterns import DISC
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import Search

CORNERS = 0x8100000000000081
_EDGES = 0xFF818181818181FF ^ CORNERS
CORNER_BEHIND = {9: 0, 14: 7, 49: 56, 54: 63}
"""By X-square."""
_CORNER_BESIDE = {1: 0, 8: 0, 6: 7, 15: 7, 48: 56, 57: 56, 55: 63, 62: 63}
_ENDING_EMPTIES = 16


def _obscurity(own: int, enemy: int, square: int) -> float:
    """From 0 to 1. A move is as easy to see as its plainest line: a short and straight one."""
    if CORNERS >> square & 1:
        return 0
    row, column = divmod(square, SIZE)
    lines: dict[tuple[int, int], int] = {}
    for disc in squares(flips(own, enemy, square)):
        down, across = disc // SIZE - row, disc % SIZE - column
        length = max(abs(down), abs(across))
        line = down // length, across // length
        lines[line] = max(length, lines.get(line, 0))
    plainest = min(length + 3 * abs(down * across) for (down, across), length in lines.items())
    return min(1, plainest / 6)


def noticed(oversight: float, dice: Dice, own: int, enemy: int) -> list[int]:
    """The legal moves that it sees. It looks again until it has found one."""
    chances = {
        square: oversight * _obscurity(own, enemy, square) for square in squares(moves(own, enemy))
    }
    purpose = f"sight/{own}/{enemy}"
    seen = [square for square, chance in chances.items() if not dice.chance(purpose, chance)]
    return seen or sorted(chances, key=chances.__getitem__)[:1]


def _wishful_gain(level: AiLevel, dice: Dice, own: int, enemy: int, square: int) -> float:
    """By how many discs a move looks too good, because its best replies were overlooked."""
    flipped = flips(own, enemy, square)
    mover, other = enemy ^ flipped, own | flipped | 1 << square
    seen = noticed(level.oversight, dice, mover, other)
    if len(seen) == moves(mover, other).bit_count():
        return 0
    values = Search(mover, other, level.nodes).move_values(1)
    return (max(values.values()) - max(values[reply] for reply in seen)) / DISC


def _liking(level: AiLevel, own: int, enemy: int, square: int) -> float:
    def is_open(corner: int | None) -> bool:
        return corner is not None and not (own | enemy) >> corner & 1

    liking = 0.0
    if is_open(CORNER_BEHIND.get(square)):
        liking -= level.x_square_fear
    elif is_open(_CORNER_BESIDE.get(square)):
        liking -= level.x_square_fear / 4
    elif _EDGES >> square & 1:
        liking += level.edge_love
    if count_empties(own, enemy) <= _ENDING_EMPTIES:
        liking += level.late_greed * flips(own, enemy, square).bit_count()
    return liking


def with_habits(
    level: AiLevel, dice: Dice, own: int, enemy: int, biases: dict[int, float]
) -> dict[int, float]:
    """The bonuses, in discs, of the moves that it considers."""
    seen = noticed(level.oversight / 2, dice, own, enemy) if level.oversight else list(biases)
    found = {square: biases[square] + _liking(level, own, enemy, square) for square in seen}
    if level.oversight and level.depth > 1:
        for square in seen:
            found[square] += _wishful_gain(level, dice, own, enemy, square)
    if level.corner_love:
        # No whim outweighs a corner, so only what it has worked out can make it refuse one.
        most = max(found.values()) + level.corner_love
        found |= {square: most for square in seen if CORNERS >> square & 1}
    return found
