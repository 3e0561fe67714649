"""The `madang` command. Only `play` and the launcher import Arcade, and only when they run."""

import gc
import sys


def main() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(130)  # as typer does


def _run() -> None:
    """It has the imports, so that Ctrl-C is quiet from the first moment."""
    from game.cli.streams import prepare_streams
    from game.engine.problems import DataError, report

    prepare_streams()
    try:
        _dispatch()
    except DataError as error:
        report(error.problems)
        sys.exit(1)
    finally:
        sys.stdout.flush()  # while a failure can still set the exit status


def _dispatch() -> None:
    if sys.argv[1:]:
        from game.cli.commands import app

        app(prog_name="madang")
    else:  # there is nothing to parse, and the launcher opens sooner without the parser
        gc.disable()  # `in_window` switches it on again
        from game.cli.launch import launch

        launch([], None, None)
