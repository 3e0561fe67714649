"""Tells the player of news, refusals and faults."""

import sys
from typing import TYPE_CHECKING, Any

from game.app.hot_reload import first_error
from game.engine.gui import theme
from game.engine.gui.widgets import Line
from game.engine.problems import DataError
from game.engine.sim.match import Match

if TYPE_CHECKING:
    from game.app.window import Window


class Notifier:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.lacks_font = False
        """The wanted language was given up, and the player has yet to be told."""

    def tell(self, text: str, colour: theme.Colour = theme.PAPER) -> None:
        self._window.notice.show(Line(text, colour, theme.STRONG))

    def refusal(self, match: Match[Any], command: str) -> str | None:
        """Why the match would refuse the command, in words."""
        reason = match.check(command)
        return self._window.texts.say(reason) if reason else None

    def refuse(self, reason: str) -> None:
        self._window.audio.event("refuse")
        self.tell(reason, theme.BAD)

    def report(self, error: DataError) -> None:
        """The first fault on screen, and all of them in the terminal."""
        print(error, file=sys.stderr)
        self.refuse(first_error(error))

    def tell_troubles(self) -> None:
        """Those that arose while nothing could be shown, one at a time."""
        window = self._window
        if window.reloader.fault and not window.notice.text:
            self.tell(window.reloader.fault, theme.BAD)
        if self.lacks_font:
            self.lacks_font = False
            print(advice := window.texts("settings.no_font"), file=sys.stderr)
            self.tell(advice, theme.GOLD)
        if window.problems and not window.notice.text:
            print(problem := window.problems.pop(0), file=sys.stderr)
            self.tell(str(problem), theme.BAD)
