"""Has the coach rate positions in a worker of its own, so that the computer never waits for it."""

from collections.abc import Iterable
from functools import partial

from game.engine.board.view.ai_worker import AiWorker
from game.modes.othello.board import Position
from game.modes.othello.coach import Rating, rate
from game.modes.othello.schema import AiLevel


class Analyst:
    def __init__(self, effort: AiLevel) -> None:
        self.ratings: dict[Position, Rating] = {}
        self._effort = effort
        self._ai_worker = AiWorker[Rating]()
        self._asked: Position | None = None

    def work_on(self, wanted: Iterable[Position]) -> None:
        """Call in every frame, with the most urgent first.

        A rating that is under way is finished: that is quicker than starting another worker.
        """
        if self._asked and (rating := self._ai_worker.answer()):
            self.ratings[self._asked] = rating
        if not self._ai_worker.busy:
            unrated = (each for each in wanted if each.turn and each not in self.ratings)
            self._asked = next(unrated, None)
            if self._asked:
                self._ai_worker.think(partial(rate, self._effort, self._asked))

    def rest(self) -> None:
        self._ai_worker.close()
