"""The standard streams, which may be missing, closed or full."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, AnyStr, TextIO

# Windows gives EINVAL for a pipe that nobody reads.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)


def prepare_streams() -> None:
    """Results that can't be written end the command. Messages that can't be written are dropped."""
    sys.stdin = sys.stdin or _nowhere("r")
    sys.stdout = _Output(sys.stdout, _stop_writing)
    sys.stderr = _Output(sys.stderr, lambda _: None)


def use_local_encoding(wanted: bool) -> None:
    """Tiled reads a command's output in the system's encoding, which on Windows is a code page."""
    for stream in (sys.stdout, sys.stderr):
        if wanted and isinstance(stream, _Output):
            stream.encode_as("locale")


def input_lines(stream: Iterable[AnyStr]) -> Iterator[AnyStr]:
    try:
        yield from stream
    except OSError as error:
        print(f"madang: the input can't be read ({error.strerror})", file=sys.stderr)
        sys.exit(1)


def _stop_writing(error: OSError) -> None:
    if error.errno not in _READER_HAS_GONE:
        print(f"madang: the output can't be written ({error.strerror})", file=sys.stderr)
    sys.exit(1)


def _nowhere(mode: str) -> Any:
    return Path(os.devnull).open(mode, encoding="utf-8", errors="replace")


class _Output:
    """After its first failure it discards everything, so that Python's last flush is quiet."""

    def __init__(self, stream: TextIO | None, on_failure: Callable[[OSError], None]) -> None:
        self._stream: TextIO = stream or _nowhere("w")
        self._on_failure = on_failure
        self.encode_as("utf-8")  # the same bytes on every platform, whatever the code page

    def encode_as(self, encoding: str) -> None:
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._fail(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        with suppress(OSError):
            self._stream.close()
        self._stream = _nowhere("w")
        self._on_failure(error)
