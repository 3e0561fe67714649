"""A screen that shows a match. The app saves, replays and reloads whatever one of these shows."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic

from game.engine.graphics.geometry import Point
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.host import Host
from game.engine.gui.menu import Choice
from game.engine.gui.screen import Screen
from game.engine.sim.match import G, Match

Overview = Callable[[DialogStack, str], Dialog]
"""Makes a dialog that only reads the match. It is given the action that closes it."""
ShowReview = Callable[[Callable[[Callable[[], None]], Screen]], None]
"""Shows a review in place of a replay. What makes its screen is given the way back."""
OfferReview = Callable[[DialogStack, Match[Any], ShowReview], None]
"""It is given the whole match, and may ask a question first."""


class MatchScreen(Screen, Generic[G]):
    def __init__(self, host: Host, match: Match[G]) -> None:
        super().__init__(host)
        import_module("arcade.gui")  # or the first click would hold a game up for two frames
        self.match = match
        self.takes_input = not host.replaying
        self.next_command: str | None = None
        """In a replay, the command that it is coming to."""

    def save_point(self) -> object:
        """The match is saved whenever this changes, and when the screen is left."""
        return len(self.match.history)

    def save_records(self) -> None:
        """Record what an unfinished match has achieved. The screen is left, or the game ends."""

    def show_again(self) -> None:
        self.host.matches.resume(self.match)

    def perform(self, command: str) -> None:
        """Show the next command of a replay, which the match will accept."""
        self.match.send(command)
        self.show_again()

    def between_steps(self, fraction: float) -> None:
        """How far a replay has come toward its next command."""

    def overview(self) -> Overview | None:
        """What the viewer of a replay can open."""
        return None

    def review_in_replay(self, ply: int | None = None) -> OfferReview | None:
        """The review opens after that many moves, or else where it sees fit."""
        return None

    def listed_ply(self, point: Point) -> int | None:
        """If a move list is at this point, how many moves came before the one there."""
        return None

    def menu_key(self) -> None:
        self.back()

    def show_help(self) -> None:
        self.host.show_rules(self.match.rules.game_id, self.match.rules)

    def share_choice(self) -> Choice:
        from game.engine.gui.share_dialog import share_choice

        game, copy = self.host.games[self.match.rules.game_id], self.window.set_clipboard_text
        return share_choice(game, self.match, self.dialogs, self.host.notifier, copy)
