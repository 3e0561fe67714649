"""A review of one match. It fills as its tasks are done, and can be read at any time."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.board.review.course import Course, Reopen
from game.engine.board.review.reviewer import Analysis, Reviewer, Verdict
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match, is_reload
from game.engine.sim.slots import PRACTICE
from game.engine.text import Message

Answers = dict[Hashable, Analysis]
Task = Callable[[], Answers]
"""It can be pickled, to run in another process."""

_MOST_MOVES_AT_ONCE = 100


class MoveReview(NamedTuple):
    ply: int
    side: int
    move: str
    analysis: Analysis
    verdict: Verdict
    by_computer: bool

    @property
    def is_forced(self) -> bool:
        return len(self.analysis.values) == 1


class AnswerStore:
    """Keeps the answers for the match that was reviewed last, so that none is worked out twice."""

    def __init__(self) -> None:
        self._owner: object = None
        self._answers: Answers = {}

    def of(self, match: Match[Any]) -> Answers:
        if self._owner != (owner := (match.seed, match.rules)):
            self._owner, self._answers = owner, {}
        return self._answers


def review_refusal(reviewer: Reviewer[Any], match: Match[Any]) -> Message | None:
    if all(map(is_reload, match.moves)):
        return Message("review.refusal.nothing")
    return reviewer.refusal(match)


def _answer(analyst: Callable[[Any], Analysis], questions: Sequence[Hashable]) -> Answers:
    return {question: analyst(question) for question in questions}


class Review:
    """Call `finish`, or else pass the result of each `next_task` to `add` until it is done.

    It changes nothing in the match. Whoever shows it applies the rule on help first.
    """

    def __init__(
        self,
        reviewer: Reviewer[Any],
        match: Match[Any],
        reopen: Reopen,
        answers: Answers | None = None,
    ) -> None:
        """`answers` may come from an earlier review with the same rules, and is added to."""
        if reason := review_refusal(reviewer, match):
            raise RefusedError(reason.key, **reason.values)
        self.reviewer, self.rules = reviewer, match.game.rules
        self.course = Course(match, reopen)
        self.moves = [reviewer.spelled(move) for move in self.course.moves]
        self.standings: list[float | None] = [None] * (len(self.moves) + 1)
        """The graph: one for each ply."""
        self.done = 0
        """How many plies, from the first on, have been analysed."""
        self._answers = {} if answers is None else answers
        self._reviews: dict[int, MoveReview] = {}
        self._judged: dict[int, list[Verdict]] = {}
        self._worst: dict[int, list[MoveReview]] = {}

    # Thinking

    @property
    def is_done(self) -> bool:
        return self.done == len(self.standings)

    def _question(self, game: Any) -> Hashable | None:
        return None if game.over else self.reviewer.question(game)

    def analysis_of(self, game: Any) -> Analysis | None:
        return self._answers.get(self._question(game))

    def open_question(self, game: Any) -> Hashable | None:
        """The game's question, if it has one that is not yet answered."""
        question = self._question(game)
        return None if question in self._answers else question

    def awaits(self, game: Any) -> bool:
        return self.open_question(game) is not None

    def task_for(self, games: Sequence[Any]) -> Task:
        rules = games[0].rules
        questions = dict.fromkeys(self._question(game) for game in games if game.rules is rules)
        return partial(_answer, self.reviewer.analyst(rules), list(questions))

    def next_task(self, urgent: Iterable[Any] = ()) -> Task | None:
        """The urgent games go first. With None, call again later unless the review is done."""
        if waiting := [game for game in urgent if self.awaits(game)]:
            return self.task_for(waiting)
        self._catch_up()
        plies = range(self.done, len(self.standings))[: self.reviewer.batch]
        waiting = [game for game in map(self.course.game_at, plies) if self.awaits(game)]
        return self.task_for(waiting) if waiting else None

    def add(self, answers: Answers) -> None:
        self._answers.update(answers)

    def _catch_up(self) -> None:
        for ply in range(self.done, len(self.standings))[:_MOST_MOVES_AT_ONCE]:
            game = self.course.game_at(ply)
            if self.awaits(game):
                return
            self.standings[ply] = self.reviewer.standing(game, self.analysis_of(game))
            if (move := self._reviews.get(ply) or self._judge(ply, game)) and not move.is_forced:
                self._count(move)
            self.done += 1

    def _count(self, move: MoveReview) -> None:
        self._judged.setdefault(move.side, []).append(move.verdict)
        if move.verdict.is_mistake:
            worst = [*self._worst.get(move.side, []), move]
            worst.sort(key=lambda each: -each.verdict.weight)
            self._worst[move.side] = worst[: self.reviewer.moments]

    def think_about(self, game: Any) -> None:
        """Analyses one game in this process."""
        if self.awaits(game):
            self.add(self.task_for([game])())

    def finish(self) -> None:
        """Does all that is left in this process."""
        while not self.is_done:
            if task := self.next_task():
                self.add(task())

    # Findings

    def at(self, ply: int) -> MoveReview | None:
        """None for the last position, for a command that is no decision, and until analysed."""
        if ply in self._reviews or ply < self.done:
            return self._reviews.get(ply)
        return self._judge(ply, self.course.game_at(ply))

    def _judge(self, ply: int, game: Any) -> MoveReview | None:
        if ply == len(self.moves) or not (analysis := self.analysis_of(game)):
            return None
        move, side = self.moves[ply], self.reviewer.mover(game)
        verdict = self.reviewer.judge(self.rules, analysis, move)
        self._reviews[ply] = MoveReview(ply, side, move, analysis, verdict, game.computer_to_move)
        return self._reviews[ply]

    def verdicts(self, side: int) -> Sequence[Verdict]:
        """Those on a side's moves so far, less the forced ones."""
        return self._judged.get(side, [])

    def accuracy(self, side: int) -> float | None:
        """A percentage, or None if the side has had no choice that mattered."""
        verdicts = self.verdicts(side)
        mattered = any(verdict.stake for verdict in verdicts)
        return round(100 * self.reviewer.accuracy(verdicts), 1) if mattered else None

    def worst(self, side: int) -> Sequence[MoveReview]:
        """The side's mistakes that mattered most, with the worst first."""
        return self._worst.get(side, [])

    @property
    def moments(self) -> list[MoveReview]:
        """The moves that mattered, of every side, in the order of play."""
        return sorted((m for worst in self._worst.values() for m in worst), key=lambda m: m.ply)

    # Playing on

    def play_on(self, ply: int, moves: Sequence[str] = ()) -> Match[Any]:
        """A new match from before a move, and then these moves, in which the player has its side.

        It sets no record, and is saved apart from the player's own games.
        """
        game = self.course.game_at(ply)
        if game.over:
            raise RefusedError("refusal.over")
        options = self.reviewer.options_to_play_on(self.rules, self.reviewer.mover(game))
        match = self.course.match_at(ply, options)
        for move in moves:
            match.send(move)
        match.assisted, match.counts, match.slot = True, False, PRACTICE
        return match
