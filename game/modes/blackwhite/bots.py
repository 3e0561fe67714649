"""Black and White 2's computer players. `player` is all that the rest of the game knows of them.

Each is given one seat's view. Its dice depend on the seed, the seat and the round, and on no bid.
"""

from functools import partial

from game.engine.board.levels import Level
from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.modes.blackwhite.book import learned_mix
from game.modes.blackwhite.rollouts import best_bid_by_rollouts
from game.modes.blackwhite.rules import BlackWhiteRules
from game.modes.blackwhite.schema import AiLevel, RuleSet


def player(rules: BlackWhiteRules, level: Level, seed: int) -> Bot:
    return partial(_choose, rules.rule_set, rules.bidding_levels[level], seed)


def _choose(rules: RuleSet, ai: AiLevel, seed: int, view: Json) -> str:
    dice, stream = Dice(seed), f"bot/{view['seat']}/{view['round']}"
    roll = partial(dice.fraction, stream)
    points, left = view["points"], rules.rounds_left(view["round"])
    if left == 1:
        bid = points
    elif not dice.chance(stream, ai.skill):
        bid = round(points / left * max(0, ai.pace + ai.swing * (2 * roll() - 1)))
    elif mix := learned_mix(rules, view):
        bid = dice.weighted(stream, mix)
    else:
        bid = best_bid_by_rollouts(rules, view, ai.imagined_games, roll)
    return f"bid {min(bid, points)}"
