"""Animations of pieces. A piece is an entity with a sprite, and each tween is a component."""

import math
from dataclasses import dataclass, field

import arcade
import esper

from game.engine.graphics.canvas import place
from game.engine.graphics.easing import lerp, pulse
from game.engine.graphics.geometry import Point
from game.engine.sim.world import World


@dataclass
class Piece:
    sprite: arcade.Sprite
    at: Point
    size: float
    """Its width and height at rest."""


@dataclass(kw_only=True)
class Tween:
    seconds: float
    delay: float = 0
    elapsed: float = field(default=0, init=False)

    def apply(self, piece: Piece, progress: float) -> None:
        """The progress is 0 until the delay is over, and 1 in the last call."""
        raise NotImplementedError


@dataclass
class Slide(Tween):
    end: Point

    def apply(self, piece: Piece, progress: float) -> None:
        eased = 1 - (1 - progress) ** 2
        place(piece.sprite, lerp(piece.at, self.end, eased), (piece.size, piece.size))


@dataclass
class Flip(Tween):
    """Turns over to show another face."""

    face: arcade.Texture

    def apply(self, piece: Piece, progress: float) -> None:
        if progress >= 0.5:
            piece.sprite.texture = self.face
        height = piece.size * (1 + 0.18 * pulse(progress))
        piece.sprite.size = height * abs(math.cos(progress * math.pi)), height


@dataclass
class Pop(Tween):
    """Appears at the scale `start`, and swells by `overshoot` on the way to its own size."""

    start: float = 0
    overshoot: float = 0

    def apply(self, piece: Piece, progress: float) -> None:
        scale = self.start + (1 - self.start) * progress + self.overshoot * pulse(progress)
        piece.sprite.size = piece.size * scale, piece.size * scale
        piece.sprite.visible = self.elapsed >= self.delay


class FadeOut(Tween):
    def apply(self, piece: Piece, progress: float) -> None:
        piece.sprite.alpha = min(piece.sprite.alpha, round(255 * (1 - progress)))


class PlayTweens(esper.Processor):
    def process(self, world: World, seconds: float) -> None:
        for kind in (Slide, Flip, Pop, FadeOut):
            for entity, tween, piece in world.query(kind, Piece):
                tween.elapsed += seconds
                progress = min(1, max(0, (tween.elapsed - tween.delay) / tween.seconds))
                tween.apply(piece, progress)
                if progress == 1:
                    world.remove(entity, kind)
