"""A player for rules that no book was trained on: it plays out tables that fit the clues."""

from collections.abc import Callable

from game.engine.sim.game import Json
from game.modes.blackwhite.coach import deduce
from game.modes.blackwhite.schema import RuleSet
from game.modes.blackwhite.table import Table, replaced

Roll = Callable[[], float]

# The bids that it weighs, in tenths of its points for each win that it still needs.
_TENTHS = (3, 6, 8, 10, 12, 15)


def _between(low: int, high: int, roll: Roll) -> int:
    return low + int(roll() * (high - low + 1))


def _imagine(rules: RuleSet, view: Json, roll: Roll) -> Table:
    known, own = deduce(rules, view), view["seat"] - 1
    theirs = _between(*known.points, roll)
    lead_bid = None
    if view["leader"] != view["seat"]:
        lead_bid = _between(*known.last_bid, roll)
    points = replaced((theirs, theirs), own, view["points"])
    return Table(points, tuple(view["wins"]), view["round"], view["leader"] - 1, lead_bid)


def _wins_needed(rules: RuleSet, table: Table, seat: int) -> int:
    behind = table.wins[1 - seat] - table.wins[seat]
    to_stay_ahead = (rules.rounds_left(table.round) + behind) // 2 + 1
    return max(1, min(rules.wins - table.wins[seat], to_stay_ahead))


def _steady(rules: RuleSet, table: Table, roll: Roll) -> int:
    """About the same in every round, whatever the clues."""
    points, left = table.points[table.turn], rules.rounds_left(table.round)
    return points if left == 1 else _between(points // (2 * left), 3 * points // (2 * left), roll)


def _shrewd(rules: RuleSet, table: Table, roll: Roll) -> int:
    """Gives some rounds away to afford the rest. Of the other seat it reads only the colour."""
    seat = table.turn
    points, needed = table.points[seat], _wins_needed(rules, table, seat)
    if rules.rounds_left(table.round) == 1:
        return points
    budget, can_lose = points // needed, _wins_needed(rules, table, 1 - seat) > 1
    if table.lead_bid is not None and table.lead_bid < rules.white_from:
        return min(rules.white_from, budget + 2)
    if can_lose and roll() < (0.5 if table.lead_bid is None else 0.65):
        return _between(0, 2, roll)
    return points if needed == 1 and not can_lose else _between(budget * 3 // 4, budget, roll)


def best_by_playing_on(rules: RuleSet, view: Json, games: int, roll: Roll) -> int:
    """Tries each bid on the same imagined tables and rolls, against both sound styles."""
    tables = [_imagine(rules, view, roll) for _ in range(games)]
    seat, points, known = tables[0].turn, view["points"], deduce(rules, view)
    budget = points // _wins_needed(rules, tables[0], seat)
    bids = {0, 1, 3, rules.white_from, points, *(budget * tenths // 10 for tenths in _TENTHS)}
    bids.add((known.points if tables[0].lead_bid is None else known.last_bid)[1] + 1)
    scores = dict.fromkeys(sorted(bid for bid in bids if bid <= points), 0)
    for index, start in enumerate(tables):
        rolls = [roll() for _ in range(4 * (rules.rounds_left(start.round) + rules.extra_rounds))]
        policies = replaced((_shrewd if index % 3 else _steady,) * 2, seat, _shrewd)
        for bid in scores:
            table, again = start.after(rules, bid), iter(rolls).__next__
            while not table.over:
                wanted = policies[table.turn](rules, table, again)
                table = table.after(rules, min(wanted, table.points[table.turn]))
            scores[bid] += 1 if table.winner is None else 2 * (table.winner == seat)
    return max(scores, key=scores.__getitem__)
