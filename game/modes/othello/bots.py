"""Othello's computer players. `player` is all that the rest of the game knows of them."""

from contextlib import suppress
from functools import partial

from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.modes.othello.board import NAMES, Position, count_empties
from game.modes.othello.deep_search import search_for
from game.modes.othello.endgame import Solver, affordable_solver
from game.modes.othello.habits import with_habits
from game.modes.othello.patterns import DISC
from game.modes.othello.rules import OthelloRules
from game.modes.othello.schema import AiLevel
from game.modes.othello.search import OutOfNodesError


def player(rules: OthelloRules, level: str, seed: int) -> Bot:
    return partial(_choose, rules.othello_levels[level], seed)


def _choose(level: AiLevel, seed: int, state: Json) -> str:
    if opening := state.get("opening"):
        return str(opening[0])
    position = Position.of(state["board"], state["turn"])
    own, enemy = position.bitboards(state["turn"])
    dice, purpose = Dice(seed), f"bot/{state['board']}"
    biases = {
        square: level.greed * position.flipped_by(square).bit_count()
        + level.noise * dice.fraction(purpose)
        for square in position.legal
    }
    empties = count_empties(own, enemy)
    if empties > level.exact_empties:
        biases = with_habits(level, dice, own, enemy, biases)
    order = sorted(biases, key=lambda square: (-biases[square], dice.fraction(purpose), square))
    if len(order) == 1:
        return NAMES[order[0]]
    if empties <= level.exact_empties:
        return NAMES[Solver().best_move(own, enemy, order)[0]]
    solver = affordable_solver(level, empties)
    if level.depth:
        bonuses = {square: round(biases[square] * DISC) for square in order}
        search = search_for(level, own, enemy, before_solving=solver is not None)
        order = search.rank_moves(bonuses, level.depth)
    return NAMES[_solved_move(solver, own, enemy, order) if solver else order[0]]


def _solved_move(solver: Solver, own: int, enemy: int, order: list[int]) -> int:
    """The first move, unless the solver proves another better. Win or loss is solved first."""
    chosen = order[0]
    with suppress(OutOfNodesError):
        chosen = solver.best_move(own, enemy, order, -1, 1)[0]
        chosen = solver.best_move(own, enemy, sorted(order, key=lambda square: square != chosen))[0]
    return chosen
