"""The field's particles, in pools of limited size, so that a barrage never crowds out a merge."""

import math
from copy import copy

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.colours import WHITE, Colour
from game.engine.graphics.easing import variation
from game.engine.graphics.geometry import Point
from game.engine.graphics.screen_shake import ScreenShake
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import Textures, effect
from game.modes.defense.view.effects.particles import (
    Burst,
    Debris,
    FloatingNumber,
    LargeBurst,
    Particle,
    Ripple,
)

_NUMBER_SECONDS = 0.8
_LARGEST_DEBRIS = 0.36
_SHORT_FRAMES, _FRAME_RATE = 6, 12
_LARGE, _HIDING = 3.5, 1.15  # in tiles


class ParticlePool:
    """A full pool drops new particles, so that those on show play to their end."""

    def __init__(self, textures: Textures, camera: MapCamera, limit: int) -> None:
        self._textures, self._camera, self._limit = textures, camera, limit
        self.clock = 0.0
        self._live: list[tuple[float, Particle]] = []

    @property
    def full(self) -> bool:
        return len(self._live) >= self._limit

    def add(self, particle: Particle, delay: float = 0) -> None:
        if not self.full:
            particle.load(self._textures, self._camera)
            self._live.append((self.clock + delay, particle))

    def has_new_one_near(self, at: Point, page_units: float) -> bool:
        at, reach = self._camera.to_world(at), page_units / self._camera.tile
        new = (particle for born, particle in self._live if self.clock - born < 0.7)
        return any(math.dist(particle.at, at) < reach for particle in new)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self._live = [row for row in self._live if self.clock - row[0] < row[1].seconds]

    def paint(self, batch: SpriteBatch) -> None:
        for born, particle in self._live:
            if born <= self.clock:
                particle.paint(batch, (self.clock - born) / particle.seconds)

    def paint_around(self, behind: SpriteBatch, in_front: SpriteBatch) -> None:
        """One that is large enough to hide an enemy lies behind the figures, and veils them."""
        for born, particle in self._live:
            if born <= self.clock:
                progress = (self.clock - born) / particle.seconds
                if particle.size > _HIDING:
                    particle.paint(behind, progress)
                    particle.paint_veil(in_front, progress)
                else:
                    particle.paint(in_front, progress)


class ParticleSystem:
    def __init__(self, canvas: Canvas, camera: MapCamera) -> None:
        self._canvas = canvas
        self._camera = copy(camera)  # it keeps this zoom, so that no other needs new textures
        self.corpses, self.hits, self.numbers, self.glows, self.highlights = (
            ParticlePool(canvas.textures, self._camera, limit) for limit in (30, 70, 10, 30, 100)
        )
        """Glows lie behind the units. Highlights show what the player must not miss."""
        self.spectacles = ParticlePool(canvas.textures, self._camera, 16)
        """The long animations that rules show, which no barrage of hits may crowd out."""
        self.patches = ParticlePool(canvas.textures, self._camera, 40)
        """They lie on the ground for as long as a rule says, so their clock is the battle's."""
        self.screen_shake = ScreenShake(canvas)
        self._vary = variation()

    def update(self, seconds: float, speed: int) -> None:
        """Those of combat hurry with the game. All go on in a pause, so that a merge sparkles."""
        for pool in (self.corpses, self.hits, self.spectacles):
            pool.update(seconds * speed ** (1 / 3))
        for timed in (self.numbers, self.glows, self.highlights, self.screen_shake):
            timed.update(seconds)

    def paint_combat(self, below: SpriteBatch, in_front: SpriteBatch) -> None:
        for pool in (self.patches, self.glows):
            pool.paint(below)
        for pool in (self.hits, self.spectacles):
            pool.paint_around(below, in_front)
        self.corpses.paint(below)

    def has_clip(self, sprite: Sprite, name: str) -> bool:
        return name in self._canvas.textures.layout(sprite).clips

    def burst(self, picture: Sprite, at: Point, size: float, is_important: bool) -> None:
        """A strip of many frames is a spectacle: it takes longer, and a large one is sharper."""
        count, is_large = self._canvas.textures.layout(picture).count, size >= _LARGE
        near = 0.45 * size * self._camera.tile  # several on one spot would be a tangle
        if count <= _SHORT_FRAMES:
            self.hits.add(Burst(picture, at, size, seconds=0.5))
        elif is_important or is_large or not self.spectacles.has_new_one_near(at, near):
            kind, seconds = LargeBurst if is_large else Burst, min(3, count / _FRAME_RATE)
            self.spectacles.add(kind(picture, at, size, seconds=seconds))
            if is_important and is_large:
                self.screen_shake.start((6, 6), 0.6)

    def number(self, text: str, at: Point, colour: Colour, size: float) -> None:
        self.highlights.add(FloatingNumber(text, at, size, colour, _NUMBER_SECONDS))

    def minor_number(self, text: str, at: Point, colour: Colour, size: float) -> None:
        """It is left out where it would be written over another."""
        if not self.numbers.has_new_one_near(at, 2 * size):
            self.numbers.add(FloatingNumber(text, at, size, colour, _NUMBER_SECONDS))

    def ripple(
        self, at: Point, size: float, colour: Colour, seconds: float, delay: float = 0
    ) -> None:
        self.glows.add(Ripple(effect("ripple"), at, size, colour, seconds), delay)

    def scatter(
        self, name: str, at: Point, count: int, reach: float, tint: Colour = WHITE, delay: float = 0
    ) -> None:
        """Throw small things all round."""
        vary, flatness = self._vary, 0.6 / self._camera.aspect
        for index in range(count if self._canvas.motion else 0):
            angle, far = math.tau * (index + vary(0, 1)) / count, reach * vary(0.6, 1)
            end = at[0] + far * math.cos(angle), at[1] + flatness * far * math.sin(angle)
            scale, height = vary(0.22, _LARGEST_DEBRIS) / _LARGEST_DEBRIS, vary(0.3, 0.7)
            debris = Debris(
                effect(name), at, _LARGEST_DEBRIS, tint, 0.55, end=end, scale=scale, height=height
            )
            self.highlights.add(debris, delay)
