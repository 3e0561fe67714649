"""Gets the games ready while the player looks at the launcher, a little in each frame."""

from collections.abc import Iterator
from contextlib import suppress

from game.engine.gui import Host
from game.engine.imports import importing
from game.engine.mode.entry import GameEntry
from game.engine.problems import DataError


def preparing(host: Host, game: GameEntry) -> Iterator[None]:
    """A view with much to read offers a `prepare` of its own."""
    yield from importing(f"{game.package}.mode")
    yield from importing(f"{game.package}.view")
    if own := getattr(game.view, "prepare", None):
        yield from own(host)
    with suppress(DataError):  # it is reported when the game is opened
        host.shelf.get(game.mode.load)
    yield
