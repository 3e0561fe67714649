"""Positions and plain reference searches, for the tests of the engine."""

import random

from game.modes.othello.board import count_empties, final_margin, flips, moves, squares
from game.modes.othello.evaluation import evaluation_of
from game.modes.othello.notation import START, read_position
from game.modes.othello.patterns import DISC, SMALL


def with_level(rules, level, **changes):
    changed = {level: rules.othello_levels[level].model_copy(update=changes)}
    return rules.model_copy(update={"othello_levels": rules.othello_levels | changed})


def random_positions(empties, count):
    dice = random.Random(empties)
    while count:
        position = read_position(START)
        while position.turn and position.board.count("-") > empties:
            position = position.after(dice.choice(position.legal))
        if position.turn:
            count -= 1
            yield position


def after(own, enemy, square):
    flipped = flips(own, enemy, square)
    return enemy ^ flipped, own | flipped | 1 << square


def minimax(own, enemy, depth=64, layout=SMALL):
    """Tries everything, in eighths of a disc."""
    if not depth:
        evaluation = evaluation_of(layout)
        return evaluation.evaluators[count_empties(own, enemy)](evaluation.encode(own, enemy))
    if legal := moves(own, enemy):
        return max(
            -minimax(*after(own, enemy, square), depth - 1, layout) for square in squares(legal)
        )
    return (
        -minimax(enemy, own, depth, layout)
        if moves(enemy, own)
        else DISC * final_margin(own, enemy)
    )
