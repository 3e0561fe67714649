"""How a game of Othello is reviewed: by the discs that each move gives away."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.board.review.reviewer import Analysis, Reviewer, Verdict
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.othello.board import BLACK, NAMES, WHITE, Position, final_margin
from game.modes.othello.coach import rate_for_review
from game.modes.othello.rules import Othello, OthelloRules
from game.modes.othello.schema import COACH, AiLevel, Grade

SIDES = BLACK, WHITE
_MAX_MARGIN = 64
_CLEAR_LEAD = 16
_SPARRING_PARTNER = "hard"
"""Whom the player goes on against, from a game that had no computer."""


def signed(value: float) -> str:
    return f"{value:+.0f}" if value else "0"


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


def grade_of(rules: OthelloRules, best: float, value: float, exact: bool) -> tuple[str, Grade]:
    """A move that is known to throw a win or a draw away is a mistake, however little it loses."""
    grades = sorted(rules.othello_grades.items(), key=lambda each: each[1].up_to)
    turns_result = exact and _sign(value) != _sign(best)
    fitting = (
        (name, grade)
        for name, grade in grades
        if best - value <= grade.up_to and (grade.kind == "mistake" or not turns_result)
    )
    return next(fitting, grades[-1])


def _analyse(level: AiLevel, position: Position) -> Analysis:
    rating = rate_for_review(level, position)
    values = {NAMES[square]: value for square, value in rating.values.items()}
    return Analysis(values, NAMES[rating.best], rating.exact, rating)


class OthelloReviewer(Reviewer[Othello]):
    line_length = 8

    def side_names(self, rules: OthelloRules, texts: Texts) -> list[str]:
        return [rules.player_name(side) or texts.name(rules.disc(side).name) for side in SIDES]

    def mover(self, game: Othello) -> int:
        return int(game.position.turn == WHITE)

    def options_to_play_on(self, rules: OthelloRules, side: int) -> Json:
        opponent = rules.opponent or rules.for_new_game().opponent or _SPARRING_PARTNER
        return {"opponent": opponent, "computer": SIDES[1 - side], "source": None}

    def question(self, game: Othello) -> Position | None:
        """Nobody chose the moves of an opening."""
        return None if game.opening else game.position

    def analyst(self, rules: OthelloRules) -> Callable[[Position], Analysis]:
        return partial(_analyse, rules.othello_levels[COACH])

    def judge(self, rules: OthelloRules, analysis: Analysis, move: str) -> Verdict:
        best, value = analysis.values[analysis.best], analysis.values[move]
        name, grade = grade_of(rules, best, value, analysis.exact)
        is_good = grade.kind == "good" or value == best  # whatever a mod's table says
        is_mistake = grade.kind == "mistake" and not is_good
        weight = self.height(best) - self.height(value)
        return Verdict(name, grade, best - value, grade.accuracy, is_good, is_mistake, weight)

    def standing(self, game: Othello, analysis: Analysis | None) -> float | None:
        """Black's final margin, with the best play from here on."""
        if game.opening:
            return None
        if analysis is None:
            return final_margin(game.position.black, game.position.white)
        return analysis.values[analysis.best] * (1 if game.position.turn == BLACK else -1)

    def height(self, standing: float) -> float:
        """The first few discs of a lead matter far more than the last."""
        return standing / (abs(standing) + _CLEAR_LEAD) * (_MAX_MARGIN + _CLEAR_LEAD) / _MAX_MARGIN

    def graph_marks(self) -> Sequence[tuple[float, str]]:
        return [(sign * lead, str(lead)) for lead in (8, 24, 64) for sign in (1, -1)]

    def graph_caption(self, rules: OthelloRules, texts: Texts) -> str:
        return texts("othello.review.graph")

    def loss_text(self, verdict: Verdict, texts: Texts) -> str:
        return signed(-verdict.loss)

    def comparison(self, analysis: Analysis, move: str, texts: Texts) -> str:
        best, value = analysis.values[analysis.best], analysis.values[move]
        verdict = "forced" if len(analysis.values) == 1 else "best" if value == best else "worse"
        return texts(
            f"othello.review.verdict.{verdict}",
            better=analysis.best,
            best=signed(best),
            value=signed(value),
            basis=texts("othello.exact" if analysis.exact else "othello.estimated"),
        )

    def ending(self, game: Othello, texts: Texts) -> str:
        key = "othello.review.end" if game.over else "othello.review.so_far"
        return texts(key, black=game.position.count(BLACK), white=game.position.count(WHITE))
