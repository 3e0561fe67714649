"""What one seat can work out about the other, from the clues and its own bids alone."""

from typing import NamedTuple

from game.engine.sim.game import Json
from game.modes.blackwhite.schema import RuleSet

Interval = tuple[int, int]
"""The lowest and the highest value, both included."""


class Deduction(NamedTuple):
    points: Interval
    last_bid: Interval


def deduce(rules: RuleSet, view: Json) -> Deduction:
    """Each clue narrows an interval, and interval arithmetic loses no information here."""
    own, opponent = view["seat"], 2 - view["seat"]
    low = high = rules.points
    least = most = 0
    for index, colour in enumerate(view["colours"][opponent]):
        least, most = (0, rules.white_from - 1) if colour == "black" else (rules.white_from, high)
        if index < len(view["results"]):
            result, own_bid = view["results"][index], view["own_bids"][index]
            if result in (own, None):
                most = min(most, own_bid - (result == own))
            if result != own:
                least = max(least, own_bid + (result is not None))
        floor, ceiling = rules.band(view["lamps_after"][opponent][index])
        least, most = max(least, low - ceiling), min(most, high - floor)
        low, high = max(low - most, floor), min(high - least, ceiling)
        if index + 1 == rules.rounds < view["round"]:
            low = high = rules.extra_points
    return Deduction((low, high), (least, most))
