"""The `madang` command. Only `play` and the launcher import Arcade, and only when they run."""

import gc
import io
import os
import sys

from game.engine.problems import DataError, report


def main() -> None:
    # The same bytes on every platform, whatever the console's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        _dispatch()
    except DataError as error:
        report(error.problems)
        sys.exit(1)
    except BrokenPipeError:
        # The reader has what it wanted; Python's last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch() -> None:
    if sys.argv[1:]:
        from game.cli.commands import app

        app(prog_name="madang")
    else:  # there is nothing to parse, and the launcher opens sooner without the parser
        gc.disable()  # `in_window` switches it on again
        from game.cli.launch import launch

        launch([], None, None)
