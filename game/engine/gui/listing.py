"""What the window knows of a game. The catalog keeps this contract."""

from typing import TYPE_CHECKING, Any, Protocol

from game.engine.mode.headlines import Headline
from game.engine.mode.mode import Mode
from game.engine.sim.match import Match

if TYPE_CHECKING:
    from game.app.window import Window
    from game.engine.gui.help import Help
    from game.engine.gui.screen import Screen


class Screens(Protocol):
    """What a game's `view` package offers."""

    def start(self, window: "Window") -> None:
        """Show its first screen."""

    def resume(self, window: "Window", match: Match[Any]) -> None:
        """Show a match that is already set up."""

    def how_to_play(self, screen: "Screen") -> "Help": ...


class Listing(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def headline(self) -> Headline: ...

    @property
    def mode(self) -> Mode: ...

    @property
    def screens(self) -> Screens: ...
