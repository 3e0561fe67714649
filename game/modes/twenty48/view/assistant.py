"""The coach and auto-play."""

from functools import partial

from game.engine.board.view.ai_worker import Analyser
from game.engine.sim.match import Match
from game.modes.twenty48.coach import Advice, advise
from game.modes.twenty48.grid import Grid
from game.modes.twenty48.rules import CONTINUE, Slid, Twenty48


class Assistant:
    def __init__(self, match: Match[Twenty48]) -> None:
        self.match = match
        self.coaching = False
        self.playing = False
        self.last_slide: Slid | None = None
        self.analyser = Analyser(partial(advise, match.game.rules))

    def toggle_coach(self) -> None:
        self.coaching = not self.coaching

    def toggle_auto_play(self) -> None:
        self.playing = not self.playing

    def stop_auto_play(self) -> bool:
        """Returns whether it was on."""
        was_playing, self.playing = self.playing, False
        return was_playing

    def advice(self, grid: Grid) -> Advice:
        """It is empty until the analysis is done."""
        return self.analyser.results.get(grid, {})

    def ratings(self) -> Advice:
        """The advice to show. During auto-play there is none, since it would only flicker."""
        return self.advice(self.match.game.grid) if self.coaching and not self.playing else {}

    def next_move(self) -> str | None:
        """What auto-play would do, once it knows."""
        game = self.match.game
        return CONTINUE if game.awaits_continue else next(iter(self.advice(game.grid)), None)

    def update(self) -> None:
        game, known = self.match.game, self.analyser.results
        wanted = [] if game.over or not (self.coaching or self.playing) else [game.grid]
        if self.coaching and self.last_slide:
            wanted.append(self.last_slide.before)  # a quick player moves before the advice comes
        self.analyser.results = {grid: known[grid] for grid in wanted if grid in known}
        self.analyser.update(wanted)
