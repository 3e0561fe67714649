"""Thinks in another process, where a search costs the window no frames and can be stopped."""

import contextlib
import multiprocessing
import signal
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.engine.problems import DataError

Answer = TypeVar("Answer")


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to answer
    # The window has gone; or it will meet the same bad file, and report it.
    with contextlib.suppress(EOFError, OSError, DataError):
        while True:
            pipe.send(pipe.recv()())


class AiWorker(Generic[Answer]):
    """One thought at a time. The worker starts with the first, and stays for the next.

    A thought and its answer can be pickled, and the answer is never None.
    """

    def __init__(self) -> None:
        self._worker: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._thought: Callable[[], Answer] | None = None

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def think(self, thought: Callable[[], Answer]) -> None:
        self.cancel()
        self._thought = thought
        try:
            if self._worker is None:
                self._start()
            self._pipe.send(thought)
        except OSError:
            self._stop()

    def answer(self) -> Answer | None:
        """Once, when it is ready."""
        thought = self._thought
        if thought is None:
            return None
        answer: Answer | None = None
        try:
            if self._worker:
                if not self._pipe.poll():
                    return None
                answer = self._pipe.recv()
        except (EOFError, OSError):
            self._stop()
        self._thought = None
        # Without a worker, a stalled frame is better than a game that never goes on.
        return thought() if answer is None else answer

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        self._thought = None
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the OpenGL context
        self._pipe, far_end = context.Pipe()
        worker = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            worker.start()
        self._worker = worker

    def _stop(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker.join()
            self._pipe.close()
        self._worker = None
