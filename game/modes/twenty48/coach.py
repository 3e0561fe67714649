"""The coach: how each direction compares with the one that `master` would choose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.board.review.reviewer import Grade
from game.engine.text import Message, Texts
from game.modes.twenty48 import calibration
from game.modes.twenty48.bots import Player, player
from game.modes.twenty48.calibration import Forecast, features, is_calibrated, shipped_calibration
from game.modes.twenty48.grid import Grid, grid_of
from game.modes.twenty48.network import shipped_network
from game.modes.twenty48.risk import MOVES_AHEAD, risks
from game.modes.twenty48.rules import Twenty48Rules

_LEAST_LOSS = 1e-9
"""Only `master`'s choice, and one that it values alike, gets the grade for losing nothing."""
_MEASURABLE = 0.004
"""Play-outs can't tell a smaller loss from none, so the coach puts no figure on it."""
SAFE = "safe"


class _Safe(NamedTuple):
    """The grade of a slide of which all that is known is that it can't end the game soon."""

    colour: str
    name: Message = Message("2048.review.safe")


@dataclass(frozen=True)
class Rating:
    grade_id: str
    grade: Grade
    forecast: Forecast
    is_calibrated: bool
    """If not, a loss is the added risk of getting stuck within MOVES_AHEAD, and is exact."""


Advice = dict[str, Rating]
"""For each direction that moves something, with `master`'s choice first."""


def has_calibration(rules: Twenty48Rules) -> bool:
    return is_calibrated(rules.board.size, player(rules, "master", 0).odds)


def ranked_grades(rules: Twenty48Rules) -> list[str]:
    return sorted(rules.grades_2048, key=lambda name: rules.grades_2048[name].up_to)


def _measured(
    master: Player, grid: Grid, values: Mapping[str, int], risk: Mapping[str, float], best: str
) -> dict[str, Forecast]:
    unit = master.odds[0][0] // calibration.ODDS[0][0]
    usual = grid_of([[tile and max(2, tile // unit) for tile in row] for row in grid])
    if usual != grid or (master.level.trained, master.level.nodes) != (True, calibration.NODES):
        # The model knows only the search that it was fitted to, whatever a mod makes of `master`.
        searched = shipped_network(len(grid)).rate(usual, calibration.ODDS, calibration.NODES)
        values = {way: searched.get(way, 0) for way in values}
    model, rows = shipped_calibration(len(grid)), features(usual, values, risk, best)
    return {way: model.forecast(row) for way, row in rows.items()}


def advise(rules: Twenty48Rules, grid: Grid) -> Advice:
    master = player(rules, "master", 0)
    values, risk = master.rate(grid), risks(grid, master.odds)
    ways = sorted(values, key=lambda way: -values[way])
    if not ways:
        return {}
    best, calibrated = ways[0], has_calibration(rules)
    added = {way: max(0.0, risk[way] - risk[best]) for way in ways}
    forecasts = {way: Forecast(added[way], added[way], risk[way]) for way in ways}
    if calibrated:
        forecasts = _measured(master, grid, values, risk, best)
    names, grades = ranked_grades(rules), rules.grades_2048

    def rating(way: str) -> Rating:
        sure, loss, stuck = forecasts[way]
        if values[way] == values[best]:
            sure = loss = 0
        elif calibrated and risk[way] == 1 and not values[way]:  # it never scores again
            sure = loss = 1
        elif risk[way] == 1 and risk[best] < 1:  # no estimate is needed of a certain end
            sure, loss = max(sure, added[way]), max(loss, added[way])
        else:
            sure = max(sure, _LEAST_LOSS)
        name = next((name for name in names if sure <= grades[name].up_to), names[-1])
        grade: Grade = grades[name]
        if sure and not calibrated and not risk[way]:
            name, grade = SAFE, _Safe(grade.colour)
        return Rating(name, grade, Forecast(sure, loss, max(stuck, risk[way])), calibrated)

    return {way: rating(way) for way in ways}


def percent(share: float) -> int:
    return max(1, round(100 * share))


def comparison(advice: Advice, played: str, texts: Texts) -> str:
    (best, top), rating = next(iter(advice.items())), advice[played]
    way, (sure, loss, stuck) = texts(f"2048.way.{best}"), rating.forecast
    if not sure:
        return texts("2048.review.only" if len(advice) == 1 else "2048.review.masters")
    if sure < _MEASURABLE:
        key = "close" if rating.is_calibrated else "as_safe"
        return texts(f"2048.review.{key}", way=way, moves=MOVES_AHEAD)
    if rating.is_calibrated:
        return texts("2048.review.costs", way=way, percent=percent(loss))
    own, least = round(100 * stuck), round(100 * top.forecast.stuck)
    return texts("2048.review.riskier", way=way, moves=MOVES_AHEAD, own=own, least=least)
