"""Othello's computer players. `player` is all that the rest of the game knows of them."""

from functools import partial
from typing import NamedTuple

from game.core.game import Bot, Json
from game.core.rng import Dice
from game.core.tabletop import Level
from game.modes.othello.board import NAMES, Position
from game.modes.othello.rules import OthelloRules
from game.modes.othello.search import Search


class _Effort(NamedTuple):
    depth: int
    nodes: int
    careless: float = 0
    """The chance of any move at all."""


_EFFORTS: dict[Level, _Effort] = {
    "easy": _Effort(depth=1, nodes=100, careless=0.75),
    "normal": _Effort(depth=1, nodes=100, careless=0.05),
    "hard": _Effort(depth=3, nodes=2_000),
    "master": _Effort(depth=64, nodes=25_000),
}


def player(rules: OthelloRules, level: Level, seed: int) -> Bot:
    return partial(_choose, _EFFORTS[level], seed)


def _choose(effort: _Effort, seed: int, state: Json) -> str:
    position, dice = Position.of(state["board"], state["turn"]), Dice(seed)
    purpose = f"bot/{state['board']}"
    shuffled = sorted(position.legal, key=lambda square: (dice.fraction(purpose), square))
    if dice.chance(purpose, effort.careless):
        return NAMES[shuffled[0]]
    own, foe = position.seen_by(state["turn"])
    return NAMES[Search(effort.nodes).best(own, foe, shuffled, effort.depth)]
