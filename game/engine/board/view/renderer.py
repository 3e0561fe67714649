"""Draws what lies under a table game's buttons: the backdrop, the board, pieces and marks."""

import math
from collections.abc import Callable

import arcade

from game.engine.board.view.tweens import Piece, PlayTweens, Tween
from game.engine.graphics.backdrop import Backdrop, Wallpaper, courtyard
from game.engine.graphics.canvas import Canvas, place
from game.engine.graphics.colours import WHITE, Colour
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import Textures
from game.engine.gui import Layer
from game.engine.sim.world import World

Picture = str | arcade.Texture
"""The name of a file, or a texture."""


def art(name: str) -> str:
    return f"sprites/boards/{name}.png"


class PageSprites(arcade.SpriteList[arcade.Sprite]):
    """A sprite list that is filled in page units. Later sprites lie on top."""

    def __init__(self, textures: Textures) -> None:
        super().__init__()
        self.textures = textures

    def add(self, picture: Picture, at: Point, size: float, tint: Colour = WHITE) -> arcade.Sprite:
        texture = self.textures.picture(picture, size) if isinstance(picture, str) else picture
        sprite = arcade.Sprite(texture)
        sprite.color = tint
        place(sprite, at, (size, size))
        self.append(sprite)
        return sprite

    def fill(self, area: Area, colour: Colour) -> None:
        self.add(self.textures.white, area.centre, 1, colour).size = area.width, area.height


class BoardRenderer:
    def __init__(self, canvas: Canvas, picture: str | None, area: Area) -> None:
        self._canvas, self._picture, self._area = canvas, picture, area
        self.textures = canvas.textures
        self.under = Layer(canvas)
        """This layer is for panels that pieces lie on."""
        self._world = World({"animate": [PlayTweens()]})
        self._pieces = PageSprites(canvas.textures)
        self._marks = PageSprites(canvas.textures)

    def build(self) -> None:
        """Starts again with an empty board, at the window's present scale."""
        self._backdrops: list[Wallpaper | Backdrop] = [courtyard(self._canvas, brightness=0.55)]
        if self._picture:
            self._backdrops.append(Backdrop(self._canvas, self._picture, self._area))
        self.under.clear()
        self.clear_pieces()

    def show_marks(self, key: Callable[[], object], add: Callable[[PageSprites], None]) -> None:
        """Marks lie over the pieces. They are added anew whenever the key changes."""

        def rebuild(_: Layer) -> None:
            self._marks.clear()
            add(self._marks)

        self.under.section(key, rebuild)

    def spawn(
        self, picture: Picture, at: Point, size: float, *tweens: Tween, tint: Colour = WHITE
    ) -> None:
        self._world.spawn(Piece(self._pieces.add(picture, at, size, tint), at, size), *tweens)

    def clear_pieces(self) -> None:
        self._pieces.clear()
        for entity in self._world.entities():
            self._world.despawn(entity)

    def update(self, seconds: float) -> None:
        """With reduced motion, every tween ends at once."""
        self._world.process(self._world, seconds if self._canvas.motion else math.inf)

    def draw(self) -> None:
        for backdrop in self._backdrops:
            backdrop.draw()
        self.under.refresh()
        self.under.draw()
        with self._canvas.camera().activate():
            self._pieces.draw()
            self._marks.draw()
