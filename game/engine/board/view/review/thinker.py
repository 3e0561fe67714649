"""Fills a review from worker processes, so that no frame waits for it."""

from typing import Any

from game.engine.board.review.review import Answers, Review
from game.engine.board.view.ai_worker import AiWorker

_PATIENCE_SECONDS = 1.5  # a new process takes about as long


class Thinker:
    """One worker goes through the game. A second helps out if the player waits for a slow task."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._main, self._helper = AiWorker[Answers](), AiWorker[Answers]()
        self._serves: object = None
        """The question on screen when the main worker's task began, which it answers first."""
        self._busy_for = 0.0

    def update(self, seconds: float, wanted: Any) -> None:
        """Call it in every frame, with the game whose analysis the player is waiting for."""
        review, main, helper = self._review, self._main, self._helper
        for worker in (main, helper):
            if answers := worker.poll():
                review.add(answers)
        self._busy_for += seconds
        question = review.open_question(wanted)
        is_urgent = question is not None and not helper.busy
        if not main.busy:
            self._busy_for, self._serves = 0, question if is_urgent else None
            if task := review.next_task([wanted] if is_urgent else []):
                main.submit(task)
        elif is_urgent and question != self._serves and self._busy_for > _PATIENCE_SECONDS:
            helper.submit(review.task_for([wanted]))

    def close(self) -> None:
        self._main.close()
        self._helper.close()
