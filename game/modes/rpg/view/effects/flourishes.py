"""What flies, bursts and floats in a battle, each for a moment."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.graphics.easing import ease_out_back, ease_out_cubic, lerp, with_alpha
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import aspect, effect
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.modes.rpg.view.field.figures import IMPACT_SECONDS, Figure

_EFFECT_SECONDS = 0.5
_NUMBER_SECONDS = 1.0
_FLIGHT_SECONDS = 0.22
_MISSILE_SIZE = 72

Painter = Callable[[SpriteBatch, float], None]
"""It is told the share of its time that has passed."""


@dataclass(frozen=True)
class _Flourish:
    starts: float
    seconds: float
    paint: Painter
    is_number: bool = False


class Flourishes:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._now = 0.0
        self._all: list[_Flourish] = []

    def update(self, now: float) -> None:
        self._now = now
        self._all = [each for each in self._all if now < each.starts + each.seconds]

    def effect(self, figure: Figure, strip: str, delay: float) -> None:
        def paint(brush: SpriteBatch, progress: float) -> None:
            frames = self._host.canvas.textures.frames(strip, 220)
            brush.put(frames[int(progress * len(frames))], *figure.body.centre, 220, 220)

        self._all.append(_Flourish(self._now + delay, _EFFECT_SECONDS, paint))

    def missile(self, thrower: Figure, target: Figure, picture: str) -> None:
        start, end = thrower.body.centre, target.body.centre
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))

        def paint(brush: SpriteBatch, progress: float) -> None:
            texture = self._host.canvas.textures.picture(picture, _MISSILE_SIZE)
            width = _MISSILE_SIZE * aspect(texture)
            brush.put(texture, *lerp(start, end, progress), width, _MISSILE_SIZE, angle=angle)

        leaves = self._now + IMPACT_SECONDS - _FLIGHT_SECONDS
        self._all.append(_Flourish(leaves, _FLIGHT_SECONDS, paint))

    def shock(self, figure: Figure, colour: theme.Colour, delay: float) -> None:
        def paint(brush: SpriteBatch, progress: float) -> None:
            ring, width = self._host.canvas.textures.picture(effect("ripple"), 256), 2 * figure.size
            width *= ease_out_cubic(progress)
            brush.put(ring, *figure.feet, width, 0.3 * width, with_alpha(colour, 1 - progress))

        if self._host.canvas.motion:
            self._all.append(_Flourish(self._now + delay, 0.7, paint))

    def number(self, figure: Figure, text: str, colour: theme.Colour, size: float = 44) -> None:
        def paint(brush: SpriteBatch, progress: float) -> None:
            x, y = figure.body.centre
            risen = 54 * ease_out_back(2.5 * progress) if self._host.canvas.motion else 44
            brush.number(text, x, y + 10 - risen, size, with_alpha(colour, 3 * (1 - progress)))

        self._all.append(_Flourish(self._now, _NUMBER_SECONDS, paint, is_number=True))

    def paint(self, brush: SpriteBatch, numbers: bool = False) -> None:
        for each in self._all:
            progress = (self._now - each.starts) / each.seconds
            if each.is_number == numbers and 0 <= progress < 1:
                each.paint(brush, progress)
