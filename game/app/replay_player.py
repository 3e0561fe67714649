"""Plays a replay on its game's own screen, at any speed and from any point."""

from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from game.engine.gui import MatchScreen, Screen
from game.engine.gui.match_screen import OfferReview, Overview
from game.engine.mode.entry import GameEntry
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.sim.pacing import LONGEST_FRAME
from game.engine.storage.replay import Replay


class _Step(NamedTuple):
    entry: int
    """Its place in the history. A long wait is many steps."""
    command: str
    seconds: float


class ReplayPlayer:
    def __init__(
        self,
        replay: Replay,
        game: GameEntry,
        show: Callable[[Match[Any]], None],
        screen: Callable[[], Screen],
    ) -> None:
        self._show_match = show
        self._current_screen = screen
        self._replay = replay
        self.game = game
        self._steps = [
            _Step(entry, *step)
            for entry, command in enumerate(replay.save.history)
            for step in self.game.mode.summary.replay_steps(command)
        ]
        self._due_at = list(accumulate(step.seconds for step in self._steps))
        self._done = 0
        self.length = self._due_at[-1] if self._steps else 0
        self.seconds = 0.0
        self.speed = 1
        self.paused = False
        self.was_helped = False
        """Whether an unfinished game has been reviewed, which marks it if it is taken over."""

    def update(self, seconds: float) -> None:
        if not self.paused:
            self.seconds = min(self.length, self.seconds + min(seconds, LONGEST_FRAME) * self.speed)
        while self._done < len(self._steps) and self._due_at[self._done] <= self.seconds:
            step = self._steps[self._done]
            self._done += 1
            if self._next_entry > step.entry and self._replay.needs_restart(step.entry + 1):
                self._show()
            elif not self.screen.match.check(step.command):
                self.screen.perform(step.command)
        coming = self._steps[self._done] if self._done < len(self._steps) else None
        self.screen.next_command = coming.command if coming else None
        if coming and (span := coming.seconds):
            self.screen.between_steps(1 - (self._due_at[self._done] - self.seconds) / span)

    @property
    def screen(self) -> MatchScreen[Any]:
        screen = self._current_screen()
        assert isinstance(screen, MatchScreen)
        return screen

    def overview(self) -> Overview | None:
        screen = self._current_screen()
        return screen.overview() if isinstance(screen, MatchScreen) else None

    def review(self, ply: int | None = None) -> OfferReview | None:
        screen = self._current_screen()
        return screen.review_in_replay(ply) if isinstance(screen, MatchScreen) else None

    @cached_property
    def whole_match(self) -> Match[Any]:
        match = self._replay.match_at(len(self._replay.save.history))
        match.assisted, match.counts = self._replay.save.assisted, self._replay.save.counts
        return match

    @property
    def _next_entry(self) -> int:
        at_end = self._done == len(self._steps)
        return len(self._replay.save.history) if at_end else self._steps[self._done].entry

    def seek(self, seconds: float) -> None:
        self.seconds = min(self.length, max(0, seconds))
        self._done = bisect_right(self._due_at, self.seconds) if self.seconds else 0
        self._show()

    def skip(self, direction: int) -> None:
        """Skips one move, or in a real-time game ten seconds."""
        if self._steps:
            timed = len(self._steps) > len(self._replay.save.history)
            done = min(len(self._steps), max(0, self._done + direction))
            self.seek(self.seconds + 10 * direction if timed else [0, *self._due_at][done])

    def _match_now(self) -> Match[Any]:
        entry = self._next_entry
        match = self._replay.match_at(entry)
        match.assisted = self._replay.save.assisted or self.was_helped
        for step in (step for step in self._steps[: self._done] if step.entry == entry):
            with suppress(RefusedError):
                match.send(step.command)
        return match

    def _show(self) -> None:
        self._show_match(self._match_now())

    def match_to_take_over(self) -> Match[Any]:
        match = self._match_now()
        match.counts = self._replay.save.counts  # a finished game has been counted
        match.counts &= self.game.mode.summary.counts_when_taken_over
        return match
