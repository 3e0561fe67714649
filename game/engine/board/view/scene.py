"""The entities on a table: its pieces, and whatever takes the player's input."""

import arcade

from game.engine.board.view.controls import ChooseCells, FillEntries, MoveCursors, Push
from game.engine.board.view.frame import Frame, Input
from game.engine.board.view.motion import FadePieces, FlipPieces, Look, PopPieces, SlidePieces
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.sim.world import World

SCHEDULE = (
    MoveCursors(),
    ChooseCells(),
    Push(),
    FillEntries(),
    SlidePieces(),
    FlipPieces(),
    PopPieces(),
    FadePieces(),
)
_LONGER_THAN_ANY_MOTION = 60


def art(name: str) -> str:
    return f"sprites/boards/{name}.png"


class Scene:
    def __init__(self, canvas: Canvas, control: object) -> None:
        self._canvas = canvas
        self.world = World(SCHEDULE)
        self.world.spawn(control)
        self.brush = SpriteBatch(canvas)

    def texture(self, name: str, size: float) -> arcade.Texture:
        return self._canvas.textures.picture(name, size)

    def clear_pieces(self) -> None:
        for entity, _ in self.world.query(Look):
            self.world.despawn(entity)

    def commands_for(self, event: Input) -> list[str]:
        """At once and not in the next frame, so that no key waits for an animation."""
        frame = Frame(self.world, input=event)
        self.world.process(frame)
        return frame.commands

    def update(self, seconds: float) -> None:
        still = not self._canvas.motion
        self.world.process(Frame(self.world, _LONGER_THAN_ANY_MOTION if still else seconds))

    def paint(self) -> None:
        for _, look in self.world.query(Look):
            if size := look.size * look.scale:
                self.brush.put(look.texture, *look.at, size * look.squeeze, size, look.colour)
