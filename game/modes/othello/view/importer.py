"""Opens a game from elsewhere in the window: from the clipboard, or from a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.engine.board.view.file_dialog import FileDialog, path_in
from game.engine.gui import DialogStack, Notifier
from game.engine.input.clipboard import pasted_text
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.othello.formats.collection import Collection
from game.modes.othello.formats.files import SUFFIXES, read_games
from game.modes.othello.rules import Othello
from game.modes.othello.view.game_list import GameList


@dataclass
class Importer:
    dialogs: DialogStack
    notifier: Notifier
    match: Callable[[], Match[Othello]]
    """The match whose tables, opponent and board the game is given."""
    show: Callable[[Match[Othello]], None]

    def paste(self) -> None:
        with self._reporting():
            text = pasted_text()
            if path := path_in(text):
                self.open_file(path)
            else:
                self._offer(Collection.of(text))

    def browse(self) -> None:
        title = self.dialogs.texts("othello.open_title")
        self.dialogs.open(FileDialog(self.dialogs, title, SUFFIXES, self.open_file, self.paste))

    def open_file(self, path: Path) -> None:
        with self._reporting():
            self._offer(read_games(path, path.name))

    def _offer(self, games: Collection) -> None:
        if len(games.games) > 1:
            self.dialogs.open(GameList(self.dialogs, games, partial(self._open, games)))
        else:
            self._open(games, 1)

    def _open(self, games: Collection, number: int) -> None:
        with self._reporting():
            self.show(games.open(self.match(), number))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            with self.notifier.reporting():
                yield
        except RefusedError as refusal:
            self.notifier.refuse(refusal.reason)
