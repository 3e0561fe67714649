"""The moves so far, in three columns, each with the disc that made it."""

from game.engine.board.view.motion import Look
from game.engine.board.view.scene import Scene
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.sim.match import Match
from game.modes.othello.board import BLACK, SQUARES
from game.modes.othello.rules import Othello

_COLUMNS, _ROWS = 3, 21  # a set position can leave 62 squares to play
_DISC = 17


class MoveList:
    """Its labels are made once, since making sixty for each move would stall the flips."""

    def __init__(self, layer: Layer, area: Area) -> None:
        step = area.height / _ROWS
        self._places: list[Point] = [
            (column.x, column.y + (row + 0.5) * step)
            for column in area.columns(_COLUMNS, 0)
            for row in range(_ROWS)
        ]
        self._labels = [
            (
                layer.label("", (x + 20, y), theme.SMALL, align="right"),
                layer.label("", (x + 47, y), theme.STRONG),
            )
            for x, y in self._places
        ]

    def show(self, match: Match[Othello], scene: Scene) -> None:
        moves, rules = [move.lower() for move in match.moves], match.game.rules
        for index, (number, name) in enumerate(self._labels):
            made = index < len(moves)
            number.show(str(index + 1) if made else "", theme.MUTED)
            colour = theme.GOLD if index == len(moves) - 1 else theme.PAPER
            name.show(moves[index] if made else "", colour)
        position = rules.new(match.seed).position
        for move, (x, y) in zip(moves, self._places, strict=False):
            texture = scene.texture(rules.disc(position.turn or BLACK).sprite, _DISC)
            scene.world.spawn(Look(texture, (x + 34, y), _DISC))
            position = position.after(SQUARES[move])
