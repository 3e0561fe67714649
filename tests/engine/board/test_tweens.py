import math

import arcade
import pytest

from game.engine.board.view.tweens import FadeOut, Flip, Piece, PlayTweens, Pop, Slide
from game.engine.sim.world import World


@pytest.mark.parametrize("steps", [[0.1] * 20, [math.inf]], ids=["in frames", "at once"])
def test_tweens_end_at_rest_and_are_removed(steps):
    world = World({"animate": [PlayTweens()]})
    face = arcade.make_soft_square_texture(4, arcade.color.RED)
    tweens = [
        Slide((30, 40), seconds=0.3),
        Flip(face, seconds=0.3, delay=0.2),
        Pop(overshoot=0.5, seconds=0.3, delay=0.2),
        FadeOut(seconds=0.3),
    ]
    slid, flipped, popped, faded = sprites = [arcade.Sprite() for _ in tweens]
    for sprite, tween in zip(sprites, tweens, strict=True):
        world.spawn(Piece(sprite, (0, 0), 10), tween)
    world.process(world, 0)
    assert not popped.visible and flipped.texture is not face
    for seconds in steps:
        world.process(world, seconds)
    assert (slid.position, flipped.texture, faded.alpha) == ((30, -40), face, 0)
    assert popped.visible and popped.size == flipped.size == (10, 10)
    assert not any(world.query(type(tween)) for tween in tweens)
