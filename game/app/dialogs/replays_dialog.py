"""The replays of one game, to watch or take over."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.app.dialogs.match_row import ROW_HEIGHT, Description, describe, put_description
from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Pager, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.mode.entry import GameEntry
from game.engine.problems import DataError
from game.engine.storage.replay import Replay
from game.engine.storage.replay_store import REPLAYS_KEPT, ReplayFile
from game.engine.storage.saves import read_save

_MAX_ROWS, _MAX_COLUMNS = 10, 4


@dataclass(eq=False)
class ReplaysDialog(Dialog):
    default_button = "replay 0"
    game: GameEntry
    replays: Sequence[ReplayFile]
    watch: Callable[[Replay], None]
    report: Callable[[DataError], None]

    def __post_init__(self) -> None:
        self._pager = Pager(self.replays, _MAX_ROWS * _MAX_COLUMNS)
        self._descriptions: dict[ReplayFile, Description] = {}

    def build(self, layer: Layer) -> None:
        texts, pager = self.texts, self._pager
        count = min(len(self.replays), _MAX_ROWS * _MAX_COLUMNS)
        columns = max(2, math.ceil(count / _MAX_ROWS))
        rows = math.ceil(count / columns)
        title = texts("replays.title", game=texts(f"{self.game.id}.name"))
        room = self.frame(layer, 800 + 110 * columns, 116 + 56 * rows, title)
        hint = texts("replays.hint" if rows else "replays.none", count=REPLAYS_KEPT)
        header, table = column(room, 20, FILL, gap=16)
        if pager.pages > 1:
            header, buttons = row(header, FILL, 220, gap=16)
            pager.put_buttons(layer, buttons.centred(220, 32), texts, self.dialogs.rebuild)
        layer.text(header, hint, colour=theme.MUTED)
        layer.each_frame(self._read_next)
        cells = grid(table, columns, ROW_HEIGHT, row_gap=6)
        for index, replay in enumerate(pager.shown):
            self._row(layer, f"replay {index}", replay, next(cells))

    def _row(self, layer: Layer, name: str, replay: ReplayFile, cell: Area) -> None:
        def description() -> Description:
            return self._descriptions.get(replay) or Description(replay.when)

        behaviour = Behaviour(name, partial(self._open, replay), tip=lambda: description().tip())
        layer.button(cell, behaviour, style=theme.PLAIN if replay.finished else theme.TILE)
        put_description(layer, cell, description)

    def _read_next(self) -> None:
        """Reads one file in each frame, so that a long list opens as quickly as an empty one."""
        unread = [replay for replay in self._pager.shown if replay not in self._descriptions]
        for replay in unread[:1]:
            self._descriptions[replay] = self._describe(replay)

    def _describe(self, replay: ReplayFile) -> Description:
        game = self.game
        try:
            match = read_save(replay.path, game.id).open(replay.path, game.mode.reopen)
            return describe(game, match, replay.when, self.texts)
        except (DataError, LookupError, ValueError):
            return describe(game, None, replay.when, self.texts)

    def _open(self, replay: ReplayFile) -> None:
        try:
            save = read_save(replay.path, self.game.id)
            save.open(replay.path, self.game.mode.reopen)
        except DataError as error:
            self.report(error)
        else:
            self.watch(Replay(save, replay.path, self.game.mode.reopen))
