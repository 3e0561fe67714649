"""Every way out of the window leads to `Exits.end`, which saves and reports a crash."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import arcade

from game.engine.text import Texts

STOP_SIGNALS = [
    each for each in signal.Signals if each.name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}
]
HUNG_SECONDS = 3
"""If a signal is repeated after this long, the frame that it waits for is never going to end."""


class HungError(Exception):
    """The crash report's traceback shows where."""


class Exits:
    def __init__(
        self, finish: Callable[[], None], save_crash: Callable[[BaseException], Path], texts: Texts
    ) -> None:
        self.error: Exception | None = None
        self._finish = finish
        self._save_crash = save_crash
        self._texts = texts
        self._signal: int | None = None
        self._signalled_at = 0.0
        self._guarding = self._ending = False
        self._ended = threading.Event()

    @property
    def status(self) -> int:
        """For a signal, it is the one that a shell would show."""
        return 1 if self.error else 128 + self._signal if self._signal else 0

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """However the block is left, `end` has run. An exception is then in `error`."""
        with ExitStack() as handlers:
            for number in STOP_SIGNALS:
                if signal.getsignal(number) is not signal.SIG_IGN:  # as `nohup` leaves it
                    handlers.callback(signal.signal, number, signal.signal(number, self._on_signal))
            self._guarding = True
            try:
                yield
            except Exception as error:
                self.error = self.error or error
            finally:
                self.end()

    def dispatch(self, dispatch_event: Callable[..., Any], *event: Any) -> Any:
        """Windows and macOS call handlers through ctypes, which would drop their exceptions."""
        if not self._guarding:
            return dispatch_event(*event)
        if not (self.error or self._signal or self._ending):
            try:
                return dispatch_event(*event)
            except Exception as error:
                self.error = self.error or error
        arcade.exit()
        return None

    def _on_signal(self, number: int, _frame: object) -> None:
        """It may run in the middle of a command, so it leaves the rest to the next event."""
        if not self._signal:
            self._signal, self._signalled_at = number, time.monotonic()
        elif not self._ending and time.monotonic() > self._signalled_at + HUNG_SECONDS:
            raise HungError(f"the game didn't answer {signal.Signals(number).name}")

    def stop_and_wait(self) -> None:
        """For another thread, which the system will let wait only a few seconds."""
        self._signal = self._signal or signal.SIGTERM
        self._ended.wait()

    def end(self) -> None:
        """Only the first call does anything. It needs neither the window nor OpenGL."""
        if self._ending:
            return
        self._ending = True
        try:
            if not self.error:
                self._finish()
        except Exception as error:
            self.error = error
        try:
            if self.error:
                self._report(self.error)
        finally:
            self._ended.set()

    def _report(self, error: Exception) -> None:
        try:
            print(self._texts("cli.crashed", folder=self._save_crash(error)), file=sys.stderr)
        finally:
            with suppress(Exception):  # it may be the very thing that failed
                self._finish()
