"""Gets the games ready while the player looks at the launcher, a step in each frame."""

import gc
import logging
from collections.abc import Iterator
from importlib import import_module

from game.engine.gui import Host
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import OptionError
from game.engine.problems import DataError


def preparing(host: Host, game: GameEntry) -> Iterator[object]:
    for step in _steps(host, game):
        gc.freeze()  # all of this stays, so a collection would look through it in vain
        yield step


def _steps(host: Host, game: GameEntry) -> Iterator[object]:
    """A view with much to read offers a `prepare` of its own."""
    yield import_module("arcade.gui")  # a click needs it
    yield game.view
    try:
        if own := getattr(game.view, "prepare", None):
            yield from own(host)
        yield game.mode
        host.shelf.get(game.mode.load)
    except (DataError, OptionError):
        pass  # it is reported when the game is opened
    except Exception:  # a fault in one game mustn't keep the player from the others
        logging.getLogger(__name__).exception("Preparing %s failed", game.id)
    yield None
