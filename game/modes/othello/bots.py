"""Othello's computer players. `player` is all that the rest of the game knows of them."""

from contextlib import suppress
from functools import partial

from game.engine.board.levels import Level
from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.modes.othello.board import NAMES, Position, count_empties
from game.modes.othello.budget import OutOfNodesError
from game.modes.othello.endgame import Solver, affordable_solver
from game.modes.othello.patterns import DISC
from game.modes.othello.rules import OthelloRules
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import Search


def player(rules: OthelloRules, level: Level, seed: int) -> Bot:
    return partial(_choose, rules.othello_levels[level], seed)


def _choose(effort: AiLevel, seed: int, state: Json) -> str:
    position = Position.of(state["board"], state["turn"])
    own, foe = position.seen_by(state["turn"])
    dice, purpose = Dice(seed), f"bot/{state['board']}"
    whims = {
        square: effort.greed * position.flipped_by(square).bit_count()
        + effort.noise * dice.fraction(purpose)
        for square in position.legal
    }
    order = sorted(whims, key=lambda square: (-whims[square], dice.fraction(purpose), square))
    empties = count_empties(own, foe)
    if len(order) == 1:
        return NAMES[order[0]]
    if empties <= effort.exact_empties:
        return NAMES[Solver().best(own, foe, order)[0]]
    if effort.depth:
        bonuses = {square: round(whims[square] * DISC) for square in order}
        order = Search(own, foe, effort.nodes).ranked(bonuses, effort.depth)
    solver = affordable_solver(effort, empties)
    return NAMES[_proven(solver, own, foe, order) if solver else order[0]]


def _proven(solver: Solver, own: int, foe: int, order: list[int]) -> int:
    """The first move, unless the nodes prove another better. Who wins is cheaper than by what."""
    chosen = order[0]
    with suppress(OutOfNodesError):
        chosen = solver.best(own, foe, order, -1, 1)[0]
        chosen = solver.best(own, foe, sorted(order, key=lambda square: square != chosen))[0]
    return chosen
