"""Work that is done a little in each frame, so that no frame is long."""

import time
from collections.abc import Iterator

Steps = Iterator[object]
"""A piece of work that yields wherever it may pause."""

_SECONDS_A_FRAME = 0.025
_DONE = object()


class Chores:
    def __init__(self) -> None:
        self._waiting: list[tuple[object, Steps]] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, steps: Steps, owner: object = None, is_brief: bool = False) -> None:
        """A brief one doesn't wait for the others."""
        self._waiting.insert(0 if is_brief else len(self._waiting), (owner, steps))

    def drop(self, owner: object) -> None:
        self._waiting = [each for each in self._waiting if each[0] is not owner]

    def work(self) -> None:
        """One frame's share, and at least one step. Chores are finished in turn."""
        deadline = time.thread_time() + _SECONDS_A_FRAME
        while self._waiting:
            _, steps = self._waiting[0]
            if next(steps, _DONE) is _DONE:  # a step may itself add chores, or drop them
                self._waiting = [each for each in self._waiting if each[1] is not steps]
            if time.thread_time() >= deadline:
                break
