"""Trying one move of a review again, and the best line from it."""

from typing import Any, NamedTuple

from game.engine.board.review.review import MoveReview, Review
from game.engine.board.review.reviewer import Verdict
from game.engine.sim.game import RefusedError


class Try(NamedTuple):
    move: str
    verdict: Verdict


class Retry:
    """The player looks for a move that is about as good as the best."""

    def __init__(self, review: Review, played: MoveReview) -> None:
        self._review, self.played = review, played
        self.game = review.course.game_at(played.ply)
        self.tries: list[Try] = []

    @property
    def is_solved(self) -> bool:
        return bool(self.tries) and self.tries[-1].verdict.is_good

    def attempt(self, command: str) -> Try:
        """Judges a move without making it, or raises RefusedError as the game would."""
        reviewer, analysis = self._review.reviewer, self.played.analysis
        self.game.outcome(command)
        if (move := reviewer.spelled(command)) not in analysis.values:
            raise RefusedError("review.refusal.no_decision")
        self.tries.append(Try(move, reviewer.judge(self._review.rules, analysis, move)))
        return self.tries[-1]


class BestLine:
    """A first move, and the best play after it. It grows as the review analyses its `last` game."""

    def __init__(self, review: Review, ply: int, first: str) -> None:
        self._review, self.ply = review, ply
        self.moves: list[str] = []
        self.games: list[Any] = [review.course.game_at(ply)]
        """The game before each move, and after the last."""
        self.events: list[list[object]] = [[]]
        """What led to each of the games."""
        self._add(first)

    @property
    def last(self) -> Any:
        return self.games[-1]

    @property
    def is_complete(self) -> bool:
        reviewer = self._review.reviewer
        is_full = len(self.moves) >= reviewer.line_length
        return is_full or self.last.over or reviewer.question(self.last) is None

    def _add(self, move: str) -> None:
        game = self.last.rules.restore(self.last.snapshot())
        self.events.append(game.apply(move))
        self.moves.append(move)
        self.games.append(game)

    def grow(self) -> None:
        """Adds the moves that the review has analysed."""
        while not self.is_complete and (analysis := self._review.analysis_of(self.last)):
            self._add(analysis.best)

    def finish(self) -> list[str]:
        """Thinks in this process, and returns all the moves."""
        while not self.is_complete:
            self._review.think_about(self.last)
            self.grow()
        return self.moves
