"""A board's ten best games, and its best score without undo."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Dialog, Layer, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.twenty48.rules import Twenty48Rules
from game.modes.twenty48.scores import PLACES, Score, no_undo_name, top_ten

_OWN = theme.BoxStyle(theme.WELL.fill, theme.GOLD, border_width=2)
_ROW_HEIGHT = 38


def _cells(line: Area) -> list[Area]:
    return row(line.padded(14, 0, 14, 0), 28, FILL, 110, 130, 110, gap=10)


@dataclass(eq=False)
class TopTen(Dialog):
    default_button = "close"
    rules: Twenty48Rules
    records: Mapping[str, int]
    own_seed: int | None = None

    def build(self, layer: Layer) -> None:
        texts, board_id = self.texts, self.rules.board_id
        title = texts("2048.top.title", board=self.rules.board.name)
        room = self.frame(layer, 640, 596, title, "2048.top_ten")
        header, table, footer = column(room, 24, FILL, 36, gap=6)
        names = ("2048.score", "2048.largest", "2048.top.day", "2048.top.no_undo")
        for key, cell in zip(names, _cells(header)[1:], strict=True):
            layer.text(cell, texts(key), theme.SMALL, theme.MUTED, "right")
        scores, lines = top_ten(self.records, board_id), grid(table, 1, _ROW_HEIGHT, row_gap=6)
        for place in range(PLACES):
            self._row(layer, next(lines), place + 1, scores[place] if place < len(scores) else None)
        best = texts("2048.top.best_no_undo", best=self.records.get(no_undo_name(board_id), 0))
        layer.text(footer, best, theme.LEAD, theme.GOLD, "center")

    def _row(self, layer: Layer, line: Area, place: int, score: Score | None) -> None:
        layer.box(line, _OWN if score and score.game == str(self.own_seed) else theme.WELL)
        number, points, tile, day, no_undo = _cells(line)
        layer.text(number, str(place), theme.STRONG, theme.MUTED, "right")
        if not score:
            return
        colour = theme.GOLD if place == 1 else theme.PAPER
        layer.text(points, f"{score.points:,}", theme.LEAD, colour, "right")
        digits = str(score.day)
        when = f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
        layer.text(tile, f"{score.tile:,}" if score.tile else "", theme.STRONG, align="right")
        layer.text(day, when if score.day else self.texts("2048.top.earlier"), align="right")
        if score.without_undo:
            layer.picture(icon("check"), (no_undo.right - 24, no_undo.centre[1]), 24)
