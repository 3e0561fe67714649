"""What a screen may ask of the application that shows it, and what a game's view offers in turn.

Panels, widgets and dialogs never get the host: their screen gives them the few things they need.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

import arcade

from game.engine.audio.mixer import Audio
from game.engine.content.mods.loading import Assets
from game.engine.content.shelf import Shelf
from game.engine.graphics.canvas import Canvas
from game.engine.gui.dialog import DialogStack
from game.engine.gui.help import HelpPage
from game.engine.gui.notifier import Notifier
from game.engine.input.inputs import Inputs
from game.engine.mode.entry import GameEntry
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.engine.storage.settings import Settings
from game.engine.text import Texts


class Matches(Protocol):
    """Starts matches, and goes back to saved ones."""

    def next_seed(self) -> int: ...

    def newest(self, rules: Rules[Any]) -> Rules[Any]:
        """These rules, with any change to their files that the last match couldn't take."""

    def rematch(self, match: Match[Any], seed: int | None = None) -> Match[Any]: ...

    def resume(self, match: Match[Any]) -> None:
        """Show a match on its game's screen."""

    def give_up(self) -> None:
        """The player has agreed to end the match on screen, so its save moves to the replays."""

    def has_save(self, game_id: str, slot: str | None = None) -> bool: ...

    def refile(self, game_id: str, slots: Sequence[str]) -> None:
        """Move the saves that an earlier release put in these slots, and that now have others."""

    def continue_game(self, dialogs: DialogStack, game_id: str, slot: str | None = None) -> None:
        """Go on with the game's only save, or its only one in this slot; or else list them."""

    def choose_slot(
        self,
        dialogs: DialogStack,
        game_id: str,
        slots: Sequence[str],
        begin: Callable[[str], None],
        begin_text: str,
    ) -> None:
        """Offer the saves in these slots, and a new match in each empty one."""


class Host(Protocol):
    page_canvas: Canvas
    texts: Texts
    audio: Audio
    inputs: Inputs
    notifier: Notifier
    settings: Settings
    records: Records
    games: Mapping[str, GameEntry]
    matches: Matches
    mods: Sequence[Path]
    assets: Assets
    shelf: Shelf

    @property
    def replaying(self) -> bool:
        """While a replay is shown, the screen below it must not act by itself."""

    def leave_replay(self) -> None:
        """The next screen is no part of a replay, if this one is."""

    def covers(self, screen: object) -> bool:
        """Whether another screen's dialog lies over this one, as the replay bar's may."""

    def show_view(self, new_view: arcade.View) -> None: ...

    def go_home(self) -> None: ...

    def open_settings(self) -> None: ...

    def show_rules(self, game_id: str, rules: Rules[Any] | None = None) -> None:
        """Open a game's help, for these rules or else for those that a new game would have."""

    def window_key(self, action: str) -> None:
        """For an action of config/keys/window.yaml that no screen handles."""

    def watch_data(self, *others: Path) -> None:
        """From now on, saving a data file calls the screen's `reread`."""


class GameView(Protocol):
    """What a game's `view` package offers."""

    def start(self, host: Host) -> None:
        """Show its first screen."""

    def resume(self, host: Host, match: Match[Any]) -> None:
        """Show a match that is already set up."""

    def how_to_play(self, rules: Any, texts: Texts, inputs: Inputs) -> HelpPage: ...
