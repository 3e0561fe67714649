"""Shows a recorded game on that game's own screen, at any speed and from any point."""

from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from game.app.screens.replay_bar import ReplayBar
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.sim.pacing import LONGEST_FRAME
from game.engine.storage.replay import Replay

if TYPE_CHECKING:
    from game.app.window import Window


class _Step(NamedTuple):
    entry: int
    """Its place in the history. A long wait is many steps."""
    command: str
    seconds: float


class ReplayPlayer:
    def __init__(self, window: "Window", recording: Replay) -> None:
        self._window = window
        self._recording = recording
        self.game = window.games[recording.save.game]
        self._steps = [
            _Step(entry, *step)
            for entry, command in enumerate(recording.save.history)
            for step in self.game.mode.summary.replay_steps(command)
        ]
        self._due_at = list(accumulate(step.seconds for step in self._steps))
        self._done = 0
        self.length = self._due_at[-1] if self._steps else 0
        self.seconds = 0.0
        self.speed = 1
        self.paused = False

    def open(self) -> None:
        self._window.watch(self)
        self.bar = ReplayBar(self._window, self)
        self.bar.rebuild()
        self.seek(0)

    def update(self, seconds: float) -> None:
        if not self.paused:
            self.seconds = min(self.length, self.seconds + min(seconds, LONGEST_FRAME) * self.speed)
        while self._done < len(self._steps) and self._due_at[self._done] <= self.seconds:
            step = self._steps[self._done]
            self._done += 1
            if self._next_entry > step.entry and self._recording.needs_restart(step.entry + 1):
                self._show()
            else:
                self._window.current_screen.perform(step.command)
        if self._done < len(self._steps) and (span := self._steps[self._done].seconds):
            self._window.current_screen.between_steps(
                1 - (self._due_at[self._done] - self.seconds) / span
            )

    @property
    def _next_entry(self) -> int:
        at_end = self._done == len(self._steps)
        return len(self._recording.save.history) if at_end else self._steps[self._done].entry

    def seek(self, seconds: float) -> None:
        self.seconds = min(self.length, max(0, seconds))
        self._done = bisect_right(self._due_at, self.seconds) if self.seconds else 0
        self._show()

    def skip(self, direction: int) -> None:
        """By one move, or in a game that runs on time by ten seconds."""
        if self._steps:
            timed = len(self._steps) > len(self._recording.save.history)
            done = min(len(self._steps), max(0, self._done + direction))
            self.seek(self.seconds + 10 * direction if timed else [0, *self._due_at][done])

    def _match_now(self) -> Match[Any]:
        entry = self._next_entry
        match = self._recording.match_at(entry)
        for step in (step for step in self._steps[: self._done] if step.entry == entry):
            with suppress(RefusedError):
                match.send(step.command)
        return match

    def _show(self) -> None:
        self.game.view.resume(self._window, self._match_now())

    def take_over(self) -> None:
        match = self._match_now()
        match.counts = self._recording.save.counts  # a finished game has been counted
        match.assisted = self._recording.save.assisted
        self._window.watch(None)
        self.game.view.resume(self._window, match)

    def close(self) -> None:
        self._window.watch(None)
        self._window.go_home()
