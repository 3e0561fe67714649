"""Opens the window for a command, and runs it."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.cli.installed_mods import with_installed
from game.engine.content.texts import load_texts
from game.engine.problems import DataError
from game.engine.text import ENGLISH

if TYPE_CHECKING:
    from game.app.window import Window


def launch(mods: Sequence[Path], language: str | None, seed: int | None) -> None:
    active = with_installed(mods)
    with in_window(active.paths, language) as window:
        window.starter.first_seed = seed
        window.go_home()
        active.attach_to(window)


@contextmanager
def in_window(mods: Sequence[Path], language: str | None) -> Iterator["Window"]:
    """Opens the window for the caller to put a screen in, and then runs it until it closes."""
    from game.app.start import NoScreenError, open_window

    gc.disable()  # start-up makes much that lasts and little garbage
    try:
        window = open_window(load_texts(language or ENGLISH, mods), mods, GAMES)
    except NoScreenError as error:
        print(error, file=sys.stderr)
        raise SystemExit(1) from None
    try:
        window.language_override = language
        window.load_language()
        yield window
        gc.freeze()  # nor need later collections look through it
        gc.enable()
        window.run()
    except DataError:
        raise
    except Exception as error:
        print(
            window.texts("cli.crashed", folder=window.autosaver.save_crash(error)), file=sys.stderr
        )
        raise SystemExit(1) from None
    finally:
        window.finish()
