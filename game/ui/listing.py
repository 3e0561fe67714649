"""What the window knows of a game. The catalog keeps this contract."""

from typing import TYPE_CHECKING, Any, Protocol

from game.core.headlines import Headline
from game.core.match import Match
from game.core.mode import Mode

if TYPE_CHECKING:
    from game.ui.help import Help
    from game.ui.screen import Screen
    from game.ui.window import Window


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
