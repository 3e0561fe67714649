"""Black and White 2's review. A bid is judged by its seat's view, and by nothing else."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

from game.engine.board.review.reviewer import Analysis, Reviewer, Verdict
from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.match import Match
from game.engine.text import Message, Texts
from game.modes.blackwhite.book import Mix, fitting_book, learned_mix
from game.modes.blackwhite.clues import read_clues
from game.modes.blackwhite.prospects import worths_by_book
from game.modes.blackwhite.rollouts import worths_by_rollouts
from game.modes.blackwhite.rules import BlackWhite, BlackWhiteRules
from game.modes.blackwhite.schema import RuleSet

_IMAGINED_GAMES = 144
_ROUGH_MARGIN = 0.1
"""Imagined games are few and crudely played, so this much of a loss in them is overlooked."""
_HALVES_ACCURACY = 0.05
"""A bid that gives away this share of its seat's chances has half the accuracy."""


class Outlook(NamedTuple):
    score: float
    """What the seat can expect if it bids as `master` does."""
    mix: Mix
    """It is empty where `master` has learnt none."""
    by_book: bool
    """If not, the worths come from imagined games."""


def bid_of(move: str) -> int:
    return int(move.split()[1])


def analyse(rules: RuleSet, question: str) -> Analysis:
    view = json.loads(question)
    book, mix = fitting_book(rules, read_clues(rules, view)), learned_mix(rules, view) or {}
    if book:
        worths = worths_by_book(rules, book, view, mix)
    else:
        roll = partial(Dice(0).fraction, "review")
        worths = worths_by_rollouts(rules, view, _IMAGINED_GAMES, roll)
    tickets = mix or {worths.index(max(worths)): 1}
    score = fsum(worths[bid] * count for bid, count in tickets.items()) / sum(tickets.values())
    best = max(tickets, key=lambda bid: (worths[bid] > score - 1e-9, tickets[bid]))
    values = {f"bid {bid}": worth for bid, worth in enumerate(worths)}
    return Analysis(values, f"bid {best}", detail=Outlook(score, mix, book is not None))


def _loss(analysis: Analysis, move: str) -> float:
    """A mix is hard to read only as a whole, so none of its bids loses anything."""
    score, mix, by_book = analysis.detail
    shortfall = score - analysis.values[move] - (0 if by_book else _ROUGH_MARGIN)
    return 0.0 if bid_of(move) in mix else max(0.0, round(shortfall, 3))


def _percent(share: float) -> int:
    return round(100 * share)


def _certain_winner(game: BlackWhite) -> int | None:
    view, rules = game.view(None), game.rules.rule_set
    first, second = view["wins"]
    if abs(first - second) > rules.rounds_left(view["round"]):
        return 1 if first > second else 2
    winner: int | None = view["winner"]
    return winner


class BlackWhiteReviewer(Reviewer[BlackWhite]):
    foresees = False
    has_secrets = True

    def side_names(self, rules: BlackWhiteRules, texts: Texts) -> Sequence[str]:
        if rules.opponent is None:
            return [texts("board.player", number=seat) for seat in (1, 2)]
        return [
            texts("board.you" if s == rules.own_seat else "blackwhite.computer") for s in (1, 2)
        ]

    def mover(self, game: BlackWhite) -> int:
        return (game.turn or 1) - 1

    def spelled(self, command: str) -> str:
        return f"bid {bid_of(command)}"

    def refusal(self, match: Match[BlackWhite]) -> Message | None:
        return None if match.game.over else Message("blackwhite.review.secret")

    def options_to_play_on(self, rules: BlackWhiteRules, side: int) -> Json:
        return {"opponent": rules.opponent or "master", "computer": 2 - side}

    def question(self, game: BlackWhite) -> str | None:
        return None if _certain_winner(game) else json.dumps(game.view(game.turn) | {"legal": []})

    def analyst(self, rules: BlackWhiteRules) -> Callable[[str], Analysis]:
        return partial(analyse, rules.rule_set)

    def judge(self, rules: BlackWhiteRules, analysis: Analysis, move: str) -> Verdict:
        loss, grades = _loss(analysis, move), rules.bidding_grades
        ranked = sorted(grades, key=lambda name: grades[name].up_to)
        name = next((name for name in ranked if loss <= grades[name].up_to), ranked[-1])
        grade, stake = grades[name], analysis.detail.score  # a lost game has no accuracy to show
        is_good = not loss or grade.kind == "good"
        is_mistake = not is_good and grade.kind == "mistake"
        accuracy = 0.5 ** (loss / stake / _HALVES_ACCURACY) if loss else 1
        return Verdict(name, grade, loss, accuracy, is_good, is_mistake, loss, stake)

    def standing(self, game: BlackWhite, analysis: Analysis | None) -> float:
        if analysis is None:
            return {1: 1.0, 2: 0.0, None: 0.5}[_certain_winner(game)]
        score: float = analysis.detail.score
        return score if game.turn == 1 else 1 - score

    def height(self, standing: float) -> float:
        return 2 * standing - 1

    def graph_marks(self) -> Sequence[tuple[float, str]]:
        return [(0.75, "75%"), (0.25, "75%")]

    def graph_caption(self, rules: BlackWhiteRules, texts: Texts) -> str:
        return texts("blackwhite.review.graph")

    def move_name(self, move: str, texts: Texts) -> str:
        return texts("blackwhite.review.bid", bid=bid_of(move))

    def loss_text(self, verdict: Verdict, texts: Texts) -> str:
        return f"-{_percent(verdict.loss)}%" if _percent(verdict.loss) else ""

    def comparison(self, analysis: Analysis, move: str, texts: Texts) -> str:
        (score, mix, by_book), bid, best = analysis.detail, bid_of(move), bid_of(analysis.best)
        if bid in mix:
            percent = max(1, _percent(mix[bid] / sum(mix.values())))
            return texts("blackwhite.coach.bar", bid=bid, percent=percent)
        if not by_book:
            key = "rough" if _loss(analysis, move) else "rough_fine"
            return texts(f"blackwhite.review.{key}", best=best)
        own, usual = _percent(analysis.values[move]), _percent(score)
        key = "worse" if own < usual else "as_good"
        return texts(f"blackwhite.review.{key}", own=own, usual=usual, best=best)

    def ending(self, game: BlackWhite, texts: Texts) -> str:
        first, second = game.view(None)["wins"]
        return texts("blackwhite.result", first=first, second=second)
