"""Four simple players. They need no numba, so the tests meet them too."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.modes.blackwhite.rules import BlackWhiteRules
from game.modes.blackwhite.schema import RuleSet


class Sight(NamedTuple):
    points: int
    rounds_left: int
    wins_needed: int
    colour: str | None
    """Of the bid to answer."""


Yardstick = Callable[[Sight], range]
"""The bids that it draws from, each as likely."""


def _only(bid: int) -> range:
    return range(bid, bid + 1)


def _by_colour(sight: Sight) -> range:
    """It leads with an even share."""
    bids = {"black": 10, "white": 0, None: sight.points // sight.rounds_left}
    return _only(min(sight.points, bids[sight.colour]))


YARDSTICKS: dict[str, Yardstick] = {
    "random": lambda sight: range(sight.points + 1),
    "even": lambda sight: _only(sight.points // sight.rounds_left),
    "needed": lambda sight: _only(sight.points // sight.wins_needed),
    "colour": _by_colour,
}


def yardstick_bot(rules: RuleSet, yardstick: Yardstick, seed: int) -> Bot:
    dice = Dice(seed)

    def choose(view: Json) -> str:
        seat = view["seat"]
        colour = None if view["leader"] == seat else view["colours"][2 - seat][-1]
        needed = rules.wins - view["wins"][seat - 1]
        sight = Sight(view["points"], rules.rounds_left(view["round"]), needed, colour)
        return f"bid {dice.choice('yardstick', yardstick(sight))}"

    return choose


def scores(
    rules: BlackWhiteRules, one: Callable[[int], Bot], other: Callable[[int], Bot], games: int
) -> list[float]:
    """Of `one` on the real rules, with seats alternating and a draw counting half.

    Each player is made from the game's seed, and is given only its seat's view.
    """
    results = []
    for seed in range(1, games + 1):
        game, seat = rules.new(seed), 2 - seed % 2
        bots = {seat: one(seed), 3 - seat: other(seed)}
        while turn := game.turn:
            game.apply(bots[turn](game.observe_as_mover()))
        winner = game.view(None)["winner"]
        results.append(0.5 if winner is None else float(winner == seat))
    return results
