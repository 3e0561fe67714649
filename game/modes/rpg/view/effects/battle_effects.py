"""A battle's short-lived sprites: skill animations, missiles, shock waves and damage numbers."""

import math
from collections.abc import Callable
from functools import partial

import arcade

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import ease_out_back, ease_out_cubic, lerp, with_alpha
from game.engine.graphics.textures import aspect, effect, fitted
from game.engine.gui import theme
from game.modes.rpg.view.field.animated_sprite import AnimatedSprite
from game.modes.rpg.view.field.battler import IMPACT_SECONDS, Battler

_FLIGHT_SECONDS = 0.22
_MISSILE_SIZE = 72

Tween = Callable[[AnimatedSprite, float], None]
"""Shows a sprite as it is at some progress from 0 to 1."""


class BattleEffects:
    def __init__(self, canvas: Canvas, scene: arcade.Scene) -> None:
        self._canvas, self._textures, self._scene = canvas, canvas.textures, scene
        self.now = 0.0
        self._running: dict[AnimatedSprite, tuple[Tween, float, float]] = {}

    def _start(self, tween: Tween, delay: float, seconds: float, layer: str = "effects") -> None:
        self._running[AnimatedSprite(self._scene[layer])] = tween, self.now + delay, seconds

    def update(self) -> None:
        for sprite, (tween, start, seconds) in list(self._running.items()):
            if (progress := (self.now - start) / seconds) >= 1:
                sprite.remove_from_sprite_lists()
                del self._running[sprite]
            elif progress >= 0:
                tween(sprite, progress)

    def play(self, battler: Battler, picture: Sprite, delay: float = 0) -> None:
        def tween(sprite: AnimatedSprite, progress: float) -> None:
            clips = self._textures.animation(picture, 220)
            size = (220, 220) if clips.is_strip else fitted(clips.aspect, 220, 220)
            sprite.show(clips.whole.once(progress * clips.whole.seconds), battler.body.centre, size)

        self._start(tween, delay, seconds=0.5)

    def missile(self, thrower: Battler, target: Battler, picture: str) -> None:
        start, end = thrower.body.centre, target.body.centre
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))

        def tween(sprite: AnimatedSprite, progress: float) -> None:
            texture = self._textures.picture(picture, _MISSILE_SIZE)
            size = _MISSILE_SIZE * aspect(texture), _MISSILE_SIZE
            sprite.show(texture, lerp(start, end, progress), size, angle=angle)

        self._start(tween, IMPACT_SECONDS - _FLIGHT_SECONDS, _FLIGHT_SECONDS)

    def shock_wave(self, battler: Battler, colour: theme.Colour, delay: float) -> None:
        def tween(sprite: AnimatedSprite, progress: float) -> None:
            ring = self._textures.picture(effect("ripple"), 256)
            width = 2 * battler.size * ease_out_cubic(progress)
            sprite.show(ring, battler.feet, (width, 0.3 * width), with_alpha(colour, 1 - progress))

        if self._canvas.motion:
            self._start(tween, delay, seconds=0.7)

    def number(self, battler: Battler, text: str, colour: theme.Colour, size: float = 44) -> None:
        def tween(index: int, sprite: AnimatedSprite, progress: float) -> None:
            x, y = battler.body.centre
            x += (index - (len(text) - 1) / 2) * size / 2
            y += 10 - (54 * ease_out_back(2.5 * progress) if self._canvas.motion else 44)
            glyph = self._textures.glyph(text[index], size)
            sprite.show(glyph, (x, y), (size, size), with_alpha(colour, 3 * (1 - progress)))

        for index in range(len(text)):
            self._start(partial(tween, index), delay=0, seconds=1, layer="numbers")
