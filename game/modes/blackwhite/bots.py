"""Black and White 2's computer players. `player` is all that the rest of the game knows of them.

Each is given one seat's view. Where it needs a whole table, it imagines one that fits the clues.
"""

from collections.abc import Callable
from functools import partial

from game.core.game import Bot, Json
from game.core.rng import Dice
from game.core.tabletop import Level
from game.modes.blackwhite.coach import deduce
from game.modes.blackwhite.rules import BlackWhiteRules
from game.modes.blackwhite.schema import RuleSet
from game.modes.blackwhite.table import Table, replaced

Roll = Callable[[], float]
Policy = Callable[[RuleSet, Table, Roll], int]

_IMAGINED_TABLES = 80
# The bids that `master` weighs, in tenths of its points for each win that it still needs.
_TENTHS = (3, 6, 8, 10, 12, 15)


def player(rules: BlackWhiteRules, level: Level, seed: int) -> Bot:
    return partial(_choose, rules.rule_set, level, seed)


def _choose(rules: RuleSet, level: Level, seed: int, view: Json) -> str:
    roll = partial(Dice(seed).fraction, f"bot/{view['seat']}/{view['round']}")
    if level == "master":
        bid = _best_by_playing_on(rules, view, roll)
    else:
        bid = _POLICIES[level](rules, _imagine(rules, view, roll), roll)
    return f"bid {min(bid, view['points'])}"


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


def _rounds_left(rules: RuleSet, table: Table) -> int:
    extra = rules.extra_rounds if table.round > rules.rounds else 0
    return rules.rounds + extra - table.round + 1


def _wins_needed(rules: RuleSet, table: Table, seat: int) -> int:
    behind = table.wins[1 - seat] - table.wins[seat]
    to_stay_ahead = (_rounds_left(rules, table) + behind) // 2 + 1
    return max(1, min(rules.wins - table.wins[seat], to_stay_ahead))


def _reckless(rules: RuleSet, table: Table, roll: Roll) -> int:
    return _between(0, table.points[table.turn] * 2 // 3, roll)


def _steady(rules: RuleSet, table: Table, roll: Roll) -> int:
    """About the same in every round, whatever the clues."""
    points, left = table.points[table.turn], _rounds_left(rules, table)
    return points if left == 1 else _between(points // (2 * left), 3 * points // (2 * left), roll)


def _shrewd(rules: RuleSet, table: Table, roll: Roll) -> int:
    """Gives some rounds away to afford the rest. Of the other seat it reads only the colour."""
    seat = table.turn
    points, needed = table.points[seat], _wins_needed(rules, table, seat)
    if _rounds_left(rules, table) == 1:
        return points
    budget, can_lose = points // needed, _wins_needed(rules, table, 1 - seat) > 1
    if table.lead_bid is not None and table.lead_bid < rules.white_from:
        return min(rules.white_from, budget + 2)
    if can_lose and roll() < (0.5 if table.lead_bid is None else 0.65):
        return _between(0, 2, roll)
    return points if needed == 1 and not can_lose else _between(budget * 3 // 4, budget, roll)


_POLICIES: dict[Level, Policy] = {"easy": _reckless, "normal": _steady, "hard": _shrewd}


def _best_by_playing_on(rules: RuleSet, view: Json, roll: Roll) -> int:
    """Tries each bid on the same imagined tables and rolls, against both sound styles."""
    tables = [_imagine(rules, view, roll) for _ in range(_IMAGINED_TABLES)]
    seat, points, known = tables[0].turn, view["points"], deduce(rules, view)
    budget = points // _wins_needed(rules, tables[0], seat)
    bids = {0, 1, 3, rules.white_from, points, *(budget * tenths // 10 for tenths in _TENTHS)}
    bids.add((known.points if tables[0].lead_bid is None else known.last_bid)[1] + 1)
    scores = dict.fromkeys(sorted(bid for bid in bids if bid <= points), 0)
    for index, start in enumerate(tables):
        rolls = [roll() for _ in range(4 * (_rounds_left(rules, start) + rules.extra_rounds))]
        policies = replaced((_shrewd if index % 3 else _steady,) * 2, seat, _shrewd)
        for bid in scores:
            table, again = start.after(rules, bid), iter(rolls).__next__
            while not table.over:
                wanted = policies[table.turn](rules, table, again)
                table = table.after(rules, min(wanted, table.points[table.turn]))
            scores[bid] += 1 if table.winner is None else 2 * (table.winner == seat)
    return max(scores, key=scores.__getitem__)
