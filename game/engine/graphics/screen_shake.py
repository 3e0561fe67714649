"""A shake that dies away, as an offset for a camera. What a click hits does not move.

Arcade's `ScreenShake2D` swings in random directions, and ours must follow the blow.
"""

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import spring
from game.engine.graphics.geometry import Point

_SWINGS_PER_SECOND = 11


class ScreenShake:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._push: Point = (0, 0)
        self._seconds = self._age = 1.0

    def start(self, push: Point, seconds: float) -> None:
        """`push` is the first swing, in page units. A longer shake is not cut short."""
        if self._canvas.motion and self._seconds - self._age < seconds / 2:
            self._push, self._seconds, self._age = push, seconds, 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    @property
    def offset(self) -> Point:
        """In page units, but always a whole number of pixels, so that nothing blurs."""
        swing = spring(self._age / self._seconds, _SWINGS_PER_SECOND * self._seconds)
        density = self._canvas.textures.density
        across, down = (round(way * swing * density) / density for way in self._push)
        return across, down
