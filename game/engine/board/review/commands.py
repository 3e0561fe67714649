"""The review's commands in `madang run`. Moves are numbered from 1, and so are sides."""

import re
from collections import Counter
from typing import Any

from game.engine.board.assistance import take_help
from game.engine.board.review.course import Reopen
from game.engine.board.review.retry import BestLine, Retry
from game.engine.board.review.review import AnswerStore, MoveReview, Review
from game.engine.board.review.reviewer import Reviewer, Verdict
from game.engine.sim.game import Json, RefusedError
from game.engine.sim.match import REDO, UNDO, Match
from game.engine.text import Texts

USAGES = {"review": "review [N]", "try": "try N MOVE", "from": "from N"}
_NUMBER = "([0-9]{1,9})"
_FORMS = {"review": f"{_NUMBER}?()", "try": rf"{_NUMBER}\s+(.+)", "from": f"{_NUMBER}()"}


def _graded(move: str, verdict: Verdict) -> Json:
    loss = round(verdict.loss, 4)
    return {"move": move, "grade": verdict.grade_id, "loss": loss, "good": verdict.is_good}


class ReviewCommands:
    def __init__(self, reviewer: Reviewer[Any], reopen: Reopen, texts: Texts) -> None:
        self._reviewer, self._reopen, self._texts = reviewer, reopen, texts
        self._answers = AnswerStore()

    def execute(self, match: Match[Any], verb: str, words: str) -> tuple[Json, Match[Any]]:
        """Returns the reply's fields, and the match to go on with."""
        found = re.fullmatch(_FORMS[verb], words)
        if not found or found[2].lower() in (UNDO, REDO):
            raise RefusedError("refusal.usage", usage=USAGES[verb])
        review = Review(self._reviewer, match, self._reopen, self._answers.of(match))
        number, count = int(found[1] or 1), len(review.moves)
        if not 1 <= number <= count:
            raise RefusedError("review.refusal.no_such_move", number=number, count=count)
        if verb == "from":
            return {}, review.play_on(number - 1)
        if verb == "try":
            tried = Retry(review, self._move(review, number)).attempt(found[2])
            reply = {"try": _graded(*tried)}
        elif found[1]:
            reply = {"review": self._in_full(review, self._move(review, number))}
        else:
            reply = {"review": self._whole(review)}
        take_help(match)
        return reply, match

    def _move(self, review: Review, number: int) -> MoveReview:
        review.think_about(review.course.game_at(number - 1))
        if not (move := review.at(number - 1)):
            raise RefusedError("review.refusal.no_decision")
        return move

    def _brief(self, move: MoveReview) -> Json:
        where = {"number": move.ply + 1, "side": move.side + 1}
        return where | _graded(move.move, move.verdict) | {"forced": move.is_forced}

    def _in_full(self, review: Review, move: MoveReview) -> Json:
        analysis = move.analysis
        return self._brief(move) | {
            "best": analysis.best,
            "exact": analysis.exact,
            "values": {each: round(value, 4) for each, value in analysis.values.items()},
            "line": BestLine(review, move.ply, analysis.best).finish(),
        }

    def _whole(self, review: Review) -> Json:
        review.finish()
        names = self._reviewer.side_names(review.rules, self._texts)
        sides = range(len(names))
        moves = filter(None, map(review.at, range(len(review.moves))))
        return {
            "sides": list(names),
            "accuracy": [review.accuracy(side) for side in sides],
            "grades": [Counter(each.grade_id for each in review.verdicts(side)) for side in sides],
            "graph": [each and round(each, 4) for each in review.standings],
            "moments": [self._in_full(review, moment) for moment in review.moments],
            "moves": [self._brief(move) for move in moves],
        }
