"""The replays of one game, to watch or take over."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Dialog, Layer, Line, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.mode.entry import GameEntry
from game.engine.problems import DataError
from game.engine.storage.replay import Replay
from game.engine.storage.save_store import REPLAYS_KEPT, ReplayFile
from game.engine.storage.saves import read_save

_MAX_ROWS = 10
_DATE_WIDTH = 88
_COLOURS = {"won": theme.GOOD, "unfinished": theme.MUTED}


class _Summary(NamedTuple):
    caption: str = "..."
    standing: str = ""
    colour: theme.Colour = theme.PAPER


@dataclass(eq=False)
class ReplaysDialog(Dialog):
    default_button = "replay 0"
    game: GameEntry
    replays: Sequence[ReplayFile]
    watch: Callable[[Replay], None]
    report: Callable[[DataError], None]

    def __post_init__(self) -> None:
        self.replays = self.replays[: 2 * REPLAYS_KEPT]
        self._summaries: dict[ReplayFile, _Summary] = {}

    def build(self, layer: Layer) -> None:
        texts, columns = self.texts, max(2, math.ceil(len(self.replays) / _MAX_ROWS))
        rows = math.ceil(len(self.replays) / columns)
        title = texts("replays.title", game=texts(f"{self.game.id}.name"))
        room = self.frame(layer, 800 + 110 * columns, 116 + 56 * rows, title)
        hint = texts("replays.hint" if rows else "replays.none", count=REPLAYS_KEPT)
        header, table = column(room, 20, FILL, gap=16)
        layer.text(header, hint, colour=theme.MUTED)
        layer.each_frame(self._read_next)
        cells = grid(table, columns, 50, row_gap=6)
        for index, replay in enumerate(self.replays):
            self._row(layer, f"replay {index}", replay, next(cells))

    def _row(self, layer: Layer, name: str, replay: ReplayFile, cell: Area) -> None:
        def summary() -> _Summary:
            return self._summaries.get(replay, _Summary())

        def tip() -> list[Line]:
            parts = summary().caption, summary().standing, f"{replay.when:%Y-%m-%d %H:%M}"
            return [Line(part) for part in parts if part]

        behaviour = Behaviour(name, partial(self._open, replay), tip=tip)
        layer.button(cell, behaviour, style=theme.PLAIN if replay.finished else theme.TILE)
        above, below = column(cell.padded(10, 5, 10), 20, 18)
        standing, date = row(below, FILL, _DATE_WIDTH)
        layer.text(above, lambda: summary().caption, theme.STRONG)
        layer.text(standing, lambda: summary().standing, theme.SMALL, lambda: summary().colour)
        layer.text(date, f"{replay.when:%m-%d %H:%M}", theme.SMALL, theme.MUTED, "right")

    def _read_next(self) -> None:
        """Reads one file in each frame, so that a long list opens as quickly as an empty one."""
        for replay in self.replays[len(self._summaries) :][:1]:
            self._summaries[replay] = self._summarise(replay)

    def _summarise(self, replay: ReplayFile) -> _Summary:
        mode, texts = self.game.mode, self.texts
        try:
            match = read_save(replay.path, replay.game_id).open(replay.path, mode.reopen)
            caption = " · ".join(mode.summary.caption(match.rules, texts))
            colour = _COLOURS.get(mode.summary.result(match), theme.PAPER)
            return _Summary(caption, mode.summary.standing(match, texts), colour)
        except (DataError, LookupError, ValueError):
            return _Summary(texts("replays.damaged"))  # a click on it says why

    def _open(self, replay: ReplayFile) -> None:
        try:
            save = read_save(replay.path, replay.game_id)
            save.open(replay.path, self.game.mode.reopen)
        except DataError as error:
            self.report(error)
        else:
            self.watch(Replay(save, replay.path, self.game.mode.reopen))
