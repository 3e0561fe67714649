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

    def add(self, steps: Steps, owner: object = None) -> None:
        self._waiting.append((owner, steps))

    def drop(self, owner: object) -> None:
        self._waiting = [each for each in self._waiting if each[0] is not owner]

    def work(self) -> None:
        """One frame's share, and at least one step. The oldest chore is finished first."""
        deadline = time.thread_time() + _SECONDS_A_FRAME
        while self._waiting:
            if next(self._waiting[0][1], _DONE) is _DONE:
                del self._waiting[0]
            if time.thread_time() >= deadline:
                break
