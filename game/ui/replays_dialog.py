"""The kept games of one game, to watch or take over."""

from functools import partial

from game.core.problems import DataError
from game.core.recording import Recording
from game.core.saves import read_save
from game.core.shelf import REPLAYS_KEPT, Replay
from game.ui import theme
from game.ui.dialog import Dialog
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.replay_player import ReplayPlayer
from game.ui.screen import Screen
from game.ui.widgets import Behaviour

_COLUMNS = 4


class ReplaysDialog(Dialog):
    default_button = "replay 0"

    def __init__(self, screen: Screen, game_id: str) -> None:
        super().__init__(screen)
        self._game = screen.window.games[game_id]
        self._replays = screen.window.keeper.shelf(game_id).replays()[: 2 * REPLAYS_KEPT]

    def build(self, layer: Layer) -> None:
        texts, rows = self.texts, -(-len(self._replays) // _COLUMNS)
        title = texts("replays.title", game=texts(f"{self._game.id}.name"))
        room = self.frame(layer, 1080, 116 + 54 * rows, title)
        hint = texts("replays.hint" if rows else "replays.none", count=REPLAYS_KEPT)
        layer.label(hint, (room.x, room.y + 10), colour=theme.MUTED, width=room.width)
        for index, replay in enumerate(self._replays):
            row, column = divmod(index, _COLUMNS)
            cell = Area(room.x, room.y + 36 + row * 54, room.width, 48).columns(_COLUMNS)[column]
            key = "replays.finished" if replay.finished else "replays.unfinished"
            text = texts(key, when=f"{replay.when:%Y-%m-%d %H:%M}")
            style = theme.PLAIN if replay.finished else theme.TILE
            layer.button(
                cell, Behaviour(f"replay {index}", partial(self._watch, replay)), text, style=style
            )

    def _watch(self, replay: Replay) -> None:
        window = self.screen.window
        try:
            save = read_save(replay.path, replay.game_id)
            save.open(replay.path, self._game.mode.reopen)
        except DataError as error:
            window.report(error)
        else:
            ReplayPlayer(window, Recording(save, replay.path, self._game.mode.reopen)).open()
