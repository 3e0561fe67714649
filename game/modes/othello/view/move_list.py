"""The moves so far, in three columns, each with the disc that made it."""

from game.engine.board.view.renderer import BoardRenderer
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column
from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, SQUARES
from game.modes.othello.rules import Othello

_COLUMNS, _ROWS = 3, 21  # a set position can leave 62 squares to play
_DISC_SIZE = 17


class MoveList:
    """Its labels are made once, since making sixty for each move would stall the flips."""

    def __init__(self, layer: Layer, area: Area) -> None:
        self._labels, self._discs, self._lines = [], [], []
        self._count = 0
        for strip in area.columns(_COLUMNS, 0):
            for line in column(strip, *[FILL] * _ROWS):
                x, y = line.x, line.centre[1]
                number = layer.label("", (x + 20, y), theme.SMALL, align="right")
                self._labels.append((number, layer.label("", (x + 47, y), theme.STRONG)))
                self._discs.append((x + 34, y))
                self._lines.append(line)

    def ply_at(self, point: Point) -> int | None:
        made = self._lines[: self._count]
        return next((ply for ply, line in enumerate(made) if line.contains(point)), None)

    def places(self) -> dict[str, Area]:
        return {f"move {n}": line for n, line in enumerate(self._lines[: self._count], 1)}

    def area_at(self, point: Point) -> Area | None:
        return None if (ply := self.ply_at(point)) is None else self._lines[ply]

    def show(self, match: Match[Othello], board: BoardRenderer) -> None:
        moves, rules = [move.lower() for move in match.moves], match.game.rules
        self._count = len(moves)
        for index, (number, name) in enumerate(self._labels):
            made = index < len(moves)
            number.show(str(index + 1) if made else "", theme.MUTED)
            colour = theme.GOLD if index == len(moves) - 1 else theme.PAPER
            name.show(moves[index] if made else "", colour)
        position = rules.new(match.seed).position
        for move, at in zip(moves, self._discs, strict=False):
            board.spawn(rules.disc(position.turn or BLACK).sprite, at, _DISC_SIZE)
            position = position.after(SQUARES[move])
