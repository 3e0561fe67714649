"""Thinks in another process, where a search costs the window no frames and can be stopped."""

import contextlib
import multiprocessing
import signal
from typing import Any

from game.core.game import Thought


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to answer
    with contextlib.suppress(EOFError, OSError):  # the window has gone
        while True:
            pipe.send(pipe.recv()())


class Thinker:
    """One thought at a time. The worker starts with the first, and stays for the next."""

    def __init__(self) -> None:
        self._worker: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._thought: Thought | None = None

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def think(self, thought: Thought) -> None:
        self.cancel()
        self._thought = thought
        try:
            if self._worker is None:
                self._start()
            self._pipe.send(thought)
        except OSError:
            self._stop()

    def answer(self) -> str | None:
        """The command, once, when it is ready."""
        thought = self._thought
        if thought is None:
            return None
        command: str | None = None
        try:
            if self._worker:
                if not self._pipe.poll():
                    return None
                command = self._pipe.recv()
        except (EOFError, OSError):
            self._stop()
        self._thought = None
        # Without a worker, a stalled frame is better than a game that never goes on.
        return command or thought()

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
