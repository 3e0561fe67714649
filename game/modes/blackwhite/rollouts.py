"""Monte Carlo rollouts from states that fit the clues, for rules that no book was trained on."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from game.engine.sim.game import Json
from game.modes.blackwhite.coach import deduce
from game.modes.blackwhite.schema import RuleSet
from game.modes.blackwhite.state import State, replaced

Roll = Callable[[], float]
Policy = Callable[[RuleSet, State, Roll], int]

# The bids that it tries, in tenths of its points for each win that it still needs.
_TENTHS = (3, 6, 8, 10, 12, 15)
_STEPS = 16
"""A review tries about this many bids, of which the low ones lie closer together."""


def _random_int(low: int, high: int, roll: Roll) -> int:
    return low + int(roll() * (high - low + 1))


def _sample_state(rules: RuleSet, view: Json, roll: Roll) -> State:
    known, own = deduce(rules, view), view["seat"] - 1
    theirs = _random_int(*known.points, roll)
    lead_bid = None
    if view["leader"] != view["seat"]:
        lead_bid = _random_int(*known.last_bid, roll)
    points = replaced((theirs, theirs), own, view["points"])
    return State(points, tuple(view["wins"]), view["round"], view["leader"] - 1, lead_bid)


def _wins_needed(rules: RuleSet, state: State, seat: int) -> int:
    behind = state.wins[1 - seat] - state.wins[seat]
    to_stay_ahead = (rules.rounds_left(state.round) + behind) // 2 + 1
    return max(1, min(rules.wins - state.wins[seat], to_stay_ahead))


def _bid_evenly(rules: RuleSet, state: State, roll: Roll) -> int:
    """Bids about the same in every round, whatever the clues."""
    points, left = state.points[state.turn], rules.rounds_left(state.round)
    return (
        points if left == 1 else _random_int(points // (2 * left), 3 * points // (2 * left), roll)
    )


def _bid_thriftily(rules: RuleSet, state: State, roll: Roll) -> int:
    """Gives some rounds away to afford the rest. Of the other seat it reads only the colour."""
    seat = state.turn
    points, needed = state.points[seat], _wins_needed(rules, state, seat)
    if rules.rounds_left(state.round) == 1:
        return points
    budget, can_lose = points // needed, _wins_needed(rules, state, 1 - seat) > 1
    if state.lead_bid is not None and state.lead_bid < rules.white_from:
        return min(rules.white_from, budget + 2)
    if can_lose and roll() < (0.5 if state.lead_bid is None else 0.65):
        return _random_int(0, 2, roll)
    return points if needed == 1 and not can_lose else _random_int(budget * 3 // 4, budget, roll)


_POLICIES = (_bid_evenly, _bid_thriftily, _bid_thriftily)


def _half_points(
    rules: RuleSet, start: State, bid: int, policies: tuple[Policy, Policy], rolls: list[float]
) -> int:
    """What the seat to move makes of the game: 2 for a win, and 1 for a draw."""
    state, roll = start.after(rules, bid), iter(rolls).__next__
    while not state.over:
        wanted = policies[state.turn](rules, state, roll)
        state = state.after(rules, min(wanted, state.points[state.turn]))
    return 1 if state.winner is None else 2 * (state.winner == start.turn)


def _rolls(rules: RuleSet, start: State, roll: Roll) -> list[float]:
    return [roll() for _ in range(4 * (rules.rounds_left(start.round) + rules.extra_rounds))]


def best_bid_by_rollouts(rules: RuleSet, view: Json, games: int, roll: Roll) -> int:
    """Tries each bid on the same sampled states and rolls, against both policies."""
    states = [_sample_state(rules, view, roll) for _ in range(games)]
    seat, points, known = states[0].turn, view["points"], deduce(rules, view)
    budget = points // _wins_needed(rules, states[0], seat)
    bids = {0, 1, 3, rules.white_from, points, *(budget * tenths // 10 for tenths in _TENTHS)}
    bids.add((known.points if states[0].lead_bid is None else known.last_bid)[1] + 1)
    scores = dict.fromkeys(sorted(bid for bid in bids if bid <= points), 0)
    for index, start in enumerate(states):
        rolls = _rolls(rules, start, roll)
        opponent = _bid_thriftily if index % 3 else _bid_evenly
        policies = replaced((opponent, opponent), seat, _bid_thriftily)
        for bid in scores:
            scores[bid] += _half_points(rules, start, bid, policies, rolls)
    return max(scores, key=scores.__getitem__)


def worths_by_rollouts(rules: RuleSet, view: Json, games: int, roll: Roll) -> list[float]:
    """The mean score of every bid. One that it doesn't try is as good as its better neighbour."""
    points, known, white = view["points"], deduce(rules, view), rules.white_from
    edges = {white - 1, white, known.points[1] + 1, known.last_bid[1] + 1}
    spread = {points * step * step // (_STEPS * _STEPS) for step in range(_STEPS + 1)}
    tried = sorted(bid for bid in edges | spread if bid <= points)
    scores = [0] * len(tried)
    for index in range(games):
        start = _sample_state(rules, view, roll)
        rolls = _rolls(rules, start, roll)
        # Both seats get each policy as often, so that neither seems ahead in an even game.
        policies = _POLICIES[index % 3], _POLICIES[index // 3 % 3]
        for place, bid in enumerate(tried):
            scores[place] += _half_points(rules, start, bid, policies, rolls)
    return [
        max(scores[bisect_right(tried, bid) - 1], scores[bisect_left(tried, bid)]) / (2 * games)
        for bid in range(points + 1)
    ]
