"""The games of a file or a pasted text, to choose one from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.board.view.list_dialog import Entry, ListDialog
from game.engine.sim.game import RefusedError
from game.modes.othello.formats.collection import Collection

_MOVES_SHOWN = 8


@dataclass(eq=False)
class GameList(ListDialog):
    default_button = "game 1"
    collection: Collection
    choose: Callable[[int], None]

    def title(self) -> str:
        return self.texts("othello.choose_game", count=self.count())

    def count(self) -> int:
        return len(self.collection.games)

    def caption(self) -> str:
        return self.collection.file

    def entry(self, index: int) -> Entry:
        number, texts = index + 1, self.texts
        name, action = f"game {number}", partial(self.choose, number)
        try:
            game = self.collection.read(number)
        except RefusedError:  # a click on it says why
            return Entry(name, action, f"{number}. {texts('replays.damaged')}")
        if game.black or game.white:
            text = texts("othello.versus", black=game.black or "?", white=game.white or "?")
        else:
            opening = " ".join(move.word[:4] for move in game.moves[:_MOVES_SHOWN])
            text = opening or texts("replays.position")
        details = " · ".join(filter(None, [game.event, game.date, game.result]))
        return Entry(name, action, f"{number}. {text}", details)
