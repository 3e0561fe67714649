"""A sprite whose picture, place and size are set anew in each frame."""

import arcade

from game.engine.graphics.canvas import place
from game.engine.graphics.colours import WHITE, Colour
from game.engine.graphics.geometry import Point


class AnimatedSprite(arcade.Sprite):
    """It is invisible until it is first shown."""

    z_order: tuple[float, float] = (0, 0)
    """A list that is sorted by this draws the highest last."""

    def __init__(self, sprites: "arcade.SpriteList[AnimatedSprite]") -> None:
        super().__init__(visible=False)
        sprites.append(self)

    def show(
        self,
        texture: arcade.Texture,
        centre: Point,
        size: Point,
        colour: Colour = WHITE,
        angle: float = 0,
    ) -> None:
        self.texture, self.color, self.angle, self.visible = texture, colour, angle, True
        place(self, centre, size)
