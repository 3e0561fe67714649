"""How a piece looks, the motions that it can be given, and the systems that play them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

import arcade
import esper

from game.engine.board.view.frame import Frame
from game.engine.graphics.geometry import Point
from game.engine.gui import theme


@dataclass
class Look:
    texture: arcade.Texture
    at: Point
    size: float
    colour: theme.Colour = theme.WHITE
    scale: float = 1
    squeeze: float = 1
    """Its width as a share of its height."""


@dataclass(kw_only=True)
class Motion:
    seconds: float
    delay: float = 0
    elapsed: float = field(default=0, init=False)


@dataclass
class Slide(Motion):
    start: Point
    end: Point


@dataclass
class Flip(Motion):
    """Turns over, to show another face."""

    face: arcade.Texture


@dataclass
class Pop(Motion):
    """Appears at a scale, swells past its size by `bulge`, and settles."""

    start: float = 0
    bulge: float = 0


@dataclass
class Fade(Motion):
    """Fades, and is then gone."""


M = TypeVar("M", bound=Motion)


def _advance(frame: Frame, kind: type[M]) -> Iterator[tuple[int, M, Look, float]]:
    """With each its progress: 0 until its delay is over, and 1 as it is taken off."""
    for entity, motion in frame.world.query(kind):
        motion.elapsed += frame.seconds
        progress = min(1, max(0, (motion.elapsed - motion.delay) / motion.seconds))
        if progress == 1:
            frame.world.remove(entity, kind)
        yield entity, motion, frame.world.get(entity, Look), progress


class SlidePieces(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, slide, look, progress in _advance(frame, Slide):
            eased = 1 - (1 - progress) ** 2
            (x, y), (end_x, end_y) = slide.start, slide.end
            look.at = x + (end_x - x) * eased, y + (end_y - y) * eased


class FlipPieces(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, flip, look, progress in _advance(frame, Flip):
            look.squeeze = abs(math.cos(progress * math.pi))
            look.scale = 1 + 0.18 * math.sin(progress * math.pi)
            if progress >= 0.5:
                look.texture = flip.face


class PopPieces(esper.Processor):
    def process(self, frame: Frame) -> None:
        for _, pop, look, progress in _advance(frame, Pop):
            grown = (
                pop.start + (1 - pop.start) * progress + pop.bulge * math.sin(progress * math.pi)
            )
            look.scale = grown if pop.elapsed >= pop.delay else 0


class FadePieces(esper.Processor):
    def process(self, frame: Frame) -> None:
        for entity, _, look, progress in _advance(frame, Fade):
            look.colour = (*look.colour[:3], min(look.colour[3], round(255 * (1 - progress))))
            if progress == 1:
                frame.world.despawn(entity)
