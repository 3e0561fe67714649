"""The coach and auto-play of one screen: what is switched on, and the advice that has come."""

from functools import partial

from game.engine.board.view.ai_worker import AiWorker
from game.modes.twenty48.coach import Advice, advise
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.rules import CONTINUE, Slid, Twenty48


class Assistant:
    """It has its own worker and never cancels a thought, since a new worker is slow to start."""

    def __init__(self) -> None:
        self.coaching = False
        self.playing = False
        self.last_slide: Slid | None = None
        self._ai_worker: AiWorker[Advice] = AiWorker()
        self._asked: Grid = ()
        self._known: dict[Grid, Advice] = {}

    def advice(self, grid: Grid) -> Advice:
        """Empty until it has come."""
        return self._known.get(grid, {})

    def update(self, game: Twenty48) -> None:
        if advice := self._ai_worker.answer():
            self._known[self._asked] = advice
        wanted = [] if game.over or not (self.coaching or self.playing) else [game.grid]
        if self.coaching and self.last_slide:
            wanted.append(self.last_slide.before)  # a quick player moves before the advice comes
        self._known = {grid: self._known[grid] for grid in wanted if grid in self._known}
        unknown = [grid for grid in wanted if grid not in self._known]
        if unknown and not self._ai_worker.busy:
            self._asked = unknown[0]
            self._ai_worker.think(partial(advise, game.rules, self._asked))

    def move(self, game: Twenty48) -> str | None:
        """What auto-play would do, once it knows."""
        return CONTINUE if game.awaits_continue else next(iter(self.advice(game.grid)), None)

    def close(self) -> None:
        self._ai_worker.close()
