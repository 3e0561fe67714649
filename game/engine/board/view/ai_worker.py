"""Runs the AI in another process, where a search costs no frames and can be stopped."""

import contextlib
import multiprocessing
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from game.engine.problems import DataError
from game.engine.system import ignoring_interrupts

Position = TypeVar("Position")
Result = TypeVar("Result")


def _serve(pipe: Any) -> None:
    # Either the window has closed, or it will meet the same bad file and report it.
    with contextlib.suppress(EOFError, OSError, DataError):
        while True:
            pipe.send(pipe.recv()())


class AiWorker(Generic[Result]):
    """Runs one task at a time. The process starts with the first task and stays for the next.

    A task and its result must be picklable, and the result must not be None.
    """

    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._task: Callable[[], Result] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def submit(self, task: Callable[[], Result]) -> None:
        self.cancel()
        self._task = task
        try:
            if self._process is None:
                self._start()
            self._pipe.send(task)
        except OSError:
            self._stop()

    def poll(self) -> Result | None:
        """Returns the result once, when it is ready."""
        task = self._task
        if task is None:
            return None
        result: Result | None = None
        try:
            if self._process and self._pipe.poll():
                result = self._pipe.recv()
            elif self._process and self._process.is_alive():
                return None
            else:  # on Windows the pipe of a process that died while starting stays open
                self._stop()
        except (EOFError, OSError):
            self._stop()
        self._task = None
        # Without a process, a stalled frame is better than a game that never goes on.
        return task() if result is None else result

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        self._task = None
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the OpenGL context
        self._pipe, child_pipe = context.Pipe()
        process = context.Process(target=_serve, args=(child_pipe,), daemon=True)
        with child_pipe, ignoring_interrupts():  # the window handles Ctrl+C
            process.start()
        self._process = process

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None


class Analyser(Generic[Position, Result]):
    """Analyses positions for a coach. Its own worker keeps the opponent from waiting for it."""

    def __init__(self, analyse: Callable[[Position], Result]) -> None:
        self.results: dict[Position, Result] = {}
        self._analyse = analyse
        self._worker = AiWorker[Result]()
        self._current: Position | None = None

    def update(self, wanted: Iterable[Position]) -> None:
        """Call this in every frame, with the most urgent position first.

        A running analysis is left to finish, which is quicker than starting a new process.
        """
        if self._current and (result := self._worker.poll()):
            self.results[self._current] = result
        if not self._worker.busy:
            self._current = next((each for each in wanted if each not in self.results), None)
            if self._current:
                self._worker.submit(partial(self._analyse, self._current))

    def close(self) -> None:
        self._worker.close()
