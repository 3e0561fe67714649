"""Gets the games ready while the player looks at the launcher, a little in each frame."""

import gc
from collections.abc import Iterator
from contextlib import suppress

from game.engine.gui import Host
from game.engine.imports import importing
from game.engine.mode.entry import GameEntry


def preparing(host: Host, game: GameEntry) -> Iterator[None]:
    """A view with much to read offers a `prepare` of its own."""
    yield from importing(f"{game.package}.mode")
    yield from importing(f"{game.package}.view")
    # Whatever goes wrong does so again when the game is opened, and must not close the launcher.
    with suppress(Exception):
        if own := getattr(game.view, "prepare", None):
            yield from own(host)
        host.shelf.get(game.mode.load)
    gc.freeze()  # or a later collection would stall a frame to look through all of this
    yield
