"""Defense on screen. This module implements `game.engine.gui.host.GameView`.

It imports the rest only on demand, so that `prepare` can spread that over many frames.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from game.engine.gui import Host

_NAVIGATION = f"{__name__}.screens.navigation"
_HOMES = {
    "how_to_play": f"{__name__}.expedition.help_page",
    **dict.fromkeys(("resume", "start", "take_shortcut"), _NAVIGATION),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name]), name)


def prepare(host: Host) -> Iterator[object]:
    """Each of these imports takes a tenth of a second or so, and needs the one before."""
    for module in (".content.scenario", ".library", ".expedition.library"):
        yield import_module(module, "game.modes.defense")
    yield (navigation := import_module(_NAVIGATION))
    yield from navigation.reading(host)
