"""Short-lived pictures on the field: bursts, beams, numbers, corpses and flying things."""

import math
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics import easing
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.easing import ease_out_cubic, lerp, phase, with_alpha
from game.engine.graphics.geometry import Point
from game.engine.graphics.sprite_batch import DIGIT_SPACING, SpriteBatch
from game.engine.graphics.textures import Textures, aspect, effect, fitted, white_shape
from game.engine.gui.theme import INK, WHITE, Colour
from game.modes.defense.view.field.ground import ABOVE_FEET

_VEIL = 0.22


@dataclass
class Particle:
    """The plain one plays its picture's frames once. Places and sizes are given in tiles."""

    picture: Sprite
    at: Point
    size: float
    colour: Colour = WHITE
    seconds: float = 0.3
    _: KW_ONLY
    end: Point = (0, 0)
    texture_size: ClassVar[float] = 0
    """On the page, for a picture that is stretched. Others are made at the size shown."""
    is_still: ClassVar[bool] = False

    def load(self, textures: Textures, camera: MapCamera) -> None:
        """Fetch its textures, and turn its places into world units."""
        height = self.texture_size or self.size * camera.tile
        self.clips = textures.animation(self.picture, height)
        self.frames = (
            [textures.picture(self.picture, height)]
            if self.is_still
            else textures.frames(self.picture, height)
        )
        self.at, self.end = camera.to_world(self.at), camera.to_world(self.end)

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        if self.clips.is_strip:
            frame = self.frames[int(progress * len(self.frames))]
            batch.put(frame, *self.at, self.size, self.size, self.colour)
        else:
            clip, size = self.clips.whole, fitted(self.clips.aspect, self.size, self.size)
            batch.put(clip.once(progress * clip.seconds), *self.at, *size, self.colour)

    def paint_veil(self, batch: SpriteBatch, progress: float) -> None:
        """A faint copy for in front of the figures, when the whole of it lies behind them."""
        solid, self.colour = self.colour, with_alpha(self.colour, _VEIL)
        self.paint(batch, progress)
        self.colour = solid

    def _faded(self, progress: float) -> Colour:
        return self.colour if progress < 0.6 else with_alpha(self.colour, 2.5 * (1 - progress))


class Burst(Particle):
    """A plain one of any size."""

    texture_size = 128


class LargeBurst(Particle):
    texture_size = 200


class Patch(Particle):
    """Something that lasts on the ground, such as fire: copies of its picture fill a circle."""

    texture_size = 64
    _COPIES, _LOOP_SECONDS, _FADE_SECONDS = 7, 0.6, 0.3

    def load(self, textures: Textures, camera: MapCamera) -> None:
        super().load(textures, camera)
        self._glow, self._flatness = textures.picture(effect("glow"), 128), camera.aspect

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        (x, y), age = self.at, progress * self.seconds
        strength = min(1, (self.seconds - age) / self._FADE_SECONDS)
        glow, side = with_alpha(INK, 0.5 * strength), 0.42 * self.size
        batch.put(self._glow, x, y, 1.3 * self.size, 1.3 * self.size * self._flatness, glow)
        for index in range(self._COPIES):
            turn, far = math.tau * index / (self._COPIES - 1), 0.3 * self.size * bool(index)
            beat = (age / self._LOOP_SECONDS + index * 0.37) % 1
            frame = self.frames[int(beat * len(self.frames))]
            at = x + far * math.cos(turn), y + far * math.sin(turn) * self._flatness
            batch.put(frame, *at, side, side, with_alpha(self.colour, 0.85 * strength))


class Halo(Particle):
    texture_size = 128

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        size = self.size * (0.4 + 0.6 * math.sqrt(progress))
        batch.put(self.frames[0], *self.at, size, size, self._faded(progress), 60 * progress)


class Ripple(Particle):
    """A ring that spreads over the ground."""

    texture_size = 128

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        size = self.size * (0.3 + 0.7 * ease_out_cubic(progress))
        colour = with_alpha(self.colour, 2 - 2 * progress)
        batch.put(self.frames[0], *self.at, size, size * 0.6, colour)


class Pillar(Particle):
    """A shaft of light that stands on a spot, and narrows to nothing."""

    texture_size = 128

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        (x, y), width, height = self.at, self.size * (1 - progress**2), 3.5 * self.size
        batch.put(self.frames[0], x, y - height / 2, width, height, self.colour)
        batch.put(self.frames[0], x, y - height / 2, width * 0.5, height)


class Beam(Particle):
    def paint(self, batch: SpriteBatch, progress: float) -> None:
        across, down = self.end[0] - self.at[0], self.end[1] - self.at[1]
        length, angle = math.hypot(across, down), math.degrees(math.atan2(down, across))
        middle, width = lerp(self.at, self.end, 0.5), self.size * (1 - 0.5 * progress)
        batch.put(self.frames[0], *middle, length, width, self._faded(progress), angle)


class Missile(Particle):
    def paint(self, batch: SpriteBatch, progress: float) -> None:
        at = lerp(self.at, self.end, progress * progress)
        batch.put(self.frames[0], *at, self.size, self.size, self._faded(progress * 0.8))


class FlyingUnit(Particle):
    is_still = True

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        at, size = (
            lerp(self.at, self.end, progress**2),
            fitted(aspect(self.frames[0]), self.size, self.size),
        )
        batch.put(self.frames[0], *at, *size, self._faded(progress * 0.8))


class FloatingIcon(Particle):
    def paint(self, batch: SpriteBatch, progress: float) -> None:
        size = self.size * easing.ease_out_back(0.1 + 4 * progress)
        y = self.at[1] - 1.4 * self.size * progress
        batch.put(self.frames[0], self.at[0], y, size, size, self._faded(progress))


class FloatingNumber(Particle):
    """Its picture is its text, and its size is given on the page, to be legible on any map."""

    def load(self, textures: Textures, camera: MapCamera) -> None:
        self.frames = [textures.glyph(character, self.size) for character in str(self.picture)]
        self.at, self._pixel = camera.to_world(self.at), 1 / camera.tile

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        at = self.at[0], self.at[1] - (12 + 26 * math.sqrt(progress)) * self._pixel
        batch.row(self.frames, at, self.size * self._pixel, self._faded(progress), DIGIT_SPACING)


@dataclass(kw_only=True)
class Debris(Particle):
    """It is thrown up, spins, and comes down at `end`."""

    scale: float
    height: float

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        x, y = lerp(self.at, self.end, ease_out_cubic(progress * 0.8) / ease_out_cubic(0.8))
        y -= 4 * self.height * progress * (1 - progress)
        size, turn = self.size * self.scale, math.copysign(300 * progress, self.end[0] - self.at[0])
        batch.put(self.frames[0], x, y, size, size, self._faded(progress), turn)


@dataclass(kw_only=True)
class Corpse(Particle):
    """An enemy is knocked off its feet, lands on its back and fades. Without motion it fades."""

    facing: int
    motion: float
    is_still = True

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        flown, size = phase(progress, 0.08, 0.55) * self.motion, self.size
        x = self.at[0] - self.facing * 0.45 * size * flown
        y = self.at[1] + size * (0.14 * flown - 0.42 * easing.pulse(flown))
        size *= 1 + self.motion * (0.15 * (1 - flown) - 0.45 * phase(progress, 0.7, 1))
        angle, shade = -self.facing * 100 * flown, round(255 - 110 * phase(progress, 0.2, 0.6))
        colour = with_alpha((shade, shade, shade, 255), (4 if self.motion else 1) * (1 - progress))
        width = size * aspect(self.frames[0]) * self.facing
        batch.put(self.frames[0], x, y, width, size, colour, angle)
        if self.motion and progress < 0.2:
            flash = with_alpha(WHITE, 2 - 10 * progress)
            batch.put(white_shape(self.frames[0]), x, y, width, size, flash, angle)


@dataclass(kw_only=True)
class Dying(Particle):
    """An enemy plays its own `die` clip where it fell, and fades on the last frame."""

    facing: int
    is_still = True
    _LONGEST, _FADE_SECONDS = 3, 0.3

    def load(self, textures: Textures, camera: MapCamera) -> None:
        super().load(textures, camera)
        self._clip = self.clips.clip("die")
        self._playing = min(self._LONGEST, self._clip.seconds)
        self.seconds = self._playing + self._FADE_SECONDS

    def paint(self, batch: SpriteBatch, progress: float) -> None:
        age = progress * self.seconds
        frame = self._clip.once(age / self._playing * self._clip.seconds)
        colour = with_alpha(WHITE, (self.seconds - age) / self._FADE_SECONDS)
        (x, y), height = self.at, self.size * self.clips.scale
        y -= ABOVE_FEET * (height - self.size)
        batch.put(frame, x, y, height * self.clips.aspect * self.facing, height, colour)
