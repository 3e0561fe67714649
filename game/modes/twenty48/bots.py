"""2048's computer players. They are given the odds of the next tile, and never the dice."""

from dataclasses import dataclass

from game.engine.board.levels import Level
from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.modes.twenty48.expectimax import Evaluator, HeuristicEvaluator, Odds
from game.modes.twenty48.grid import Grid, grid_of
from game.modes.twenty48.network import TRAINED_SIZES, shipped_network
from game.modes.twenty48.rules import Twenty48Rules
from game.modes.twenty48.schema import AiLevel


@dataclass(frozen=True)
class Player:
    level: AiLevel
    odds: Odds
    seed: int
    """It is used only for its random moves."""

    def __call__(self, state: Json) -> str:
        legal: list[str] = state["legal"]
        if len(legal) == 1:
            return legal[0]
        dice, purpose = Dice(self.seed), f"bot/{state['grid']}"
        if self.level.slips and dice.chance(purpose, self.level.slips):
            return dice.choice(purpose, legal)
        values = self.rate(grid_of(state["grid"]))
        return max(values, key=values.__getitem__)

    def evaluator(self, grid: Grid) -> Evaluator:
        is_trained = self.level.trained and len(grid) in TRAINED_SIZES
        return shipped_network(len(grid)) if is_trained else HeuristicEvaluator()

    def rate(self, grid: Grid) -> dict[str, int]:
        return self.evaluator(grid).rate(grid, self.odds, self.level.nodes)


def player(rules: Twenty48Rules, level: Level, seed: int) -> Player:
    odds = sorted(rules.odds.items(), key=lambda odds: -odds[1])
    return Player(rules.levels_2048[level], odds, seed)
