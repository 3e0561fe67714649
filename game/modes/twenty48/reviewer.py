"""2048's review. The coach judges each slide by the grid alone, and never by the tile that came."""

from collections.abc import Callable, Sequence
from functools import partial
from math import log10

from game.engine.board.review.reviewer import Analysis, Reviewer, Verdict
from game.engine.text import Texts
from game.modes.twenty48.calibration import HORIZON
from game.modes.twenty48.coach import (
    Advice,
    advise,
    comparison,
    has_calibration,
    percent,
    ranked_grades,
)
from game.modes.twenty48.grid import Grid, largest
from game.modes.twenty48.risk import MOVES_AHEAD
from game.modes.twenty48.rules import CONTINUE, Twenty48, Twenty48Rules

_GOOD_GRADES = _BAD_GRADES = 2
"""How many of the table's first grades a retry accepts, and how many of its last are mistakes."""
_GOOD_LOSS_COUNTS = 0.1
"""Play-outs can seldom measure a good slide's loss, so even the worst of four good ones has 90%."""
_NINES = 3
"""The graph reaches up to a chance of 99.9%."""


def _analyse(rules: Twenty48Rules, grid: Grid) -> Analysis:
    advice = advise(rules, grid)
    values = {way: 1 - rating.forecast.loss for way, rating in advice.items()}
    return Analysis(values, next(iter(advice)), detail=advice)


class Twenty48Reviewer(Reviewer[Twenty48]):
    batch = 50
    moments = 6
    foresees = False

    def side_names(self, rules: Twenty48Rules, texts: Texts) -> Sequence[str]:
        return [texts("2048.title", board=rules.board.name)]

    def question(self, game: Twenty48) -> Grid | None:
        return None if game.awaits_continue else game.grid

    def analyst(self, rules: Twenty48Rules) -> Callable[[Grid], Analysis]:
        return partial(_analyse, rules)

    def judge(self, rules: Twenty48Rules, analysis: Analysis, move: str) -> Verdict:
        """Accuracy runs from the worst slide to the best, and counts by the gap between them."""
        advice: Advice = analysis.detail
        rating, names = advice[move], ranked_grades(rules)
        loss, stake = rating.forecast.loss, max(each.forecast.loss for each in advice.values())
        place = names.index(rating.grade_id) if rating.grade_id in names else 0
        is_good = not rating.forecast.sure_loss or place < min(_GOOD_GRADES, len(names) - 1)
        is_mistake = not is_good and place >= len(names) - _BAD_GRADES
        counted = loss * (_GOOD_LOSS_COUNTS if is_good else 1)
        accuracy = 1 - counted / stake if stake else 1
        return Verdict(
            rating.grade_id, rating.grade, loss, accuracy, is_good, is_mistake, loss, stake
        )

    def standing(self, game: Twenty48, analysis: Analysis | None) -> float | None:
        """The chance that the game lasts."""
        if analysis is None:
            return 0 if game.over else None
        advice: Advice = analysis.detail
        return 1 - advice[analysis.best].forecast.stuck

    def height(self, standing: float) -> float:
        """Most of a game is spent above 90%."""
        return -log10(max(10**-_NINES, 1 - standing)) / _NINES

    def graph_marks(self) -> Sequence[tuple[float, str]]:
        return [(chance, f"{chance:.0%}") for chance in (0.5, 0.9, 0.99)]

    def graph_caption(self, rules: Twenty48Rules, texts: Texts) -> str:
        moves = HORIZON if has_calibration(rules) else MOVES_AHEAD
        return texts("2048.review.graph", moves=moves)

    def move_name(self, move: str, texts: Texts) -> str:
        return "..." if move == CONTINUE else texts(f"2048.way.{move}")

    def loss_text(self, verdict: Verdict, texts: Texts) -> str:
        return "" if verdict.is_good else f"-{percent(verdict.loss)}%"

    def comparison(self, analysis: Analysis, move: str, texts: Texts) -> str:
        return comparison(analysis.detail, move, texts)

    def ending(self, game: Twenty48, texts: Texts) -> str:
        return texts("replays.score", score=game.score, tile=largest(game.grid))
