"""What each bid is worth under rules that have a book, from one seat's view alone.

A worth is the score that the seat can expect, with a draw as a half, if both sides play by the
book afterwards. The rival's points are not known, so it weighs every number that fits the clues.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate

from game.engine.content.weights import shipped_weights
from game.engine.sim.game import Json
from game.modes.blackwhite.book import BAND, LAMPS, LEADING, WHITE_FROM, Book, Mix
from game.modes.blackwhite.clues import (
    FOLLOWER_TAKES,
    LEADER_TAKES,
    TIE,
    Clues,
    Round,
    next_leader,
    read_clues,
)
from game.modes.blackwhite.schema import RuleSet

SCORES = "blackwhite-scores"
FULL_SCORE = 200
_DOUBT = 0.05
"""The share of the rival's past bids that are taken to be random, so that any clue makes sense."""

Score = Callable[[int, int], float]
"""From the seat's points and the rival's."""


def _signal(bid: int, left: int) -> int:
    return (bid >= WHITE_FROM) * LAMPS + left // BAND


def _result(lead: int, answer: int) -> int:
    return TIE if lead == answer else LEADER_TAKES if lead > answer else FOLLOWER_TAKES


def _score_at(margin: int) -> float:
    return 0.5 if not margin else float(margin > 0)


@cache
def _leader_scores(name: str, node: int) -> list[int]:
    """By both balances within their lamps. Each is stored as the step from the one before it."""
    steps = shipped_weights(SCORES)[name][node * BAND * BAND : (node + 1) * BAND * BAND]
    return [total % 256 for total in accumulate(steps)]


class _Seat:
    def __init__(self, rules: RuleSet, book: Book, view: Json) -> None:
        self._rules, self._book, self._clues = rules, book, read_clues(rules, view)
        self._seat, self._leader, self._points = view["seat"], view["leader"], view["points"]
        self._own_bids = view["own_bids"][len(view["own_bids"]) - len(self._clues.played) :]
        self._margin = view["wins"][self._seat - 1] - view["wins"][2 - self._seat]
        self._score_after = cache(self._find_score_after)

    def _rivals_bids(
        self, belief: dict[int, float], clues: Clues, leader: int, slot: int, doubt: float
    ) -> Iterator[tuple[int, int, float]]:
        is_last = len(clues.played) == clues.rounds - 1
        node = 0 if is_last else self._book.node_after(clues, leader)
        for points, weight in belief.items():
            mix = {points: 1} if is_last else self._book.mix(node, slot, points)
            tickets = sum(mix.values())
            for bid in range(points + 1) if doubt else mix:
                chance = (1 - doubt) * mix.get(bid, 0) / tickets + doubt / (points + 1)
                yield bid, points - bid, weight * chance

    def _belief(self) -> dict[int, float]:
        """The weight of each number of points that the rival may have had as this round began."""
        belief = {self._clues.points: 1.0}
        for count, (past, own) in enumerate(zip(self._clues.played, self._own_bids, strict=True)):
            leads = past.leader == self._seat
            slot, shown = (past.lead, past.answer) if leads else (LEADING, past.lead)
            clues = self._clues._replace(played=self._clues.played[:count])
            bids = self._rivals_bids(belief, clues, past.leader, slot, _DOUBT)
            belief = defaultdict(float)
            for bid, left, weight in bids:
                result = _result(own, bid) if leads else _result(bid, own)
                if (_signal(bid, left), result) == (shown, past.result):
                    belief[left] += weight
        return belief

    def _find_score_after(self, lead: int, answer: int, result: int) -> Score:
        gain = (result == LEADER_TAKES) - (result == FOLLOWER_TAKES)
        margin = self._margin + (gain if self._leader == self._seat else -gain)
        played = [*self._clues.played, Round(self._leader, lead, answer, result)]
        left = self._clues.rounds - len(played)
        if abs(margin) > left or not left:
            return lambda own, other: _score_at(margin)
        if left == 1:
            return lambda own, other: _score_at(margin + (own > other) - (own < other))
        leader = next_leader(self._rules, self._leader, result)
        node = self._book.node_after(self._clues._replace(played=played), leader)
        scores = _leader_scores(self._book.name, node)
        if leader == self._seat:
            return lambda own, other: scores[own % BAND * BAND + other % BAND] / FULL_SCORE
        return lambda own, other: 1 - scores[other % BAND * BAND + own % BAND] / FULL_SCORE

    def worths(self, mix: Mix) -> list[float]:
        @cache
        def rivals_bids(slot: int) -> list[tuple[int, int, int, float]]:
            """What it answers to a signal, or what it may have led."""
            doubt = 0 if leads else _DOUBT
            bids = self._rivals_bids(belief, self._clues, self._leader, slot, doubt)
            shown = [(bid, left, _signal(bid, left), weight) for bid, left, weight in bids]
            return [each for each in shown if leads or each[2] == self._clues.lead]

        belief, leads, worths = self._belief(), self._leader == self._seat, []
        for bid in range(self._points + 1):
            left = self._points - bid
            own, futures = _signal(bid, left), defaultdict[tuple[Score, int], float](float)
            for theirs, their_left, other, weight in rivals_bids(own if leads else LEADING):
                if leads:
                    score = self._score_after(own, other, _result(bid, theirs))
                else:
                    score = self._score_after(other, own, _result(theirs, bid))
                futures[score, their_left] += weight
            # The book plays badly with points that it would seldom have, and that is no fault of
            # the bid. So the seat may go on as though it had fewer, behind the same lamps.
            as_if = [left] if bid in mix else range(left - left % BAND, left + 1)
            best = max(
                sum(weight * score(points, other) for (score, other), weight in futures.items())
                for points in as_if
            )
            worths.append(best / sum(futures.values()))
        return worths


def worths_by_book(rules: RuleSet, book: Book, view: Json, mix: Mix) -> list[float]:
    """One for each bid of the seat to move. The result of the round must still matter."""
    return _Seat(rules, book, view).worths(mix)
