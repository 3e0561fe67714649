"""Shakes a part of what has been drawn, by copying its pixels. The mouse's aim is not moved."""

from functools import lru_cache

from arcade.gl import Context, Framebuffer
from pyglet import gl

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.easing import spring
from game.engine.graphics.geometry import Area, Point

_SWINGS_PER_SECOND = 11


@lru_cache(1)
def _spare_screen(context: Context, size: tuple[int, int]) -> Framebuffer:
    return context.framebuffer(color_attachments=[context.texture(size)])


class ScreenShake:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._push: Point = (0, 0)
        self._seconds = self._age = 1.0

    def start(self, push: Point, seconds: float) -> None:
        """`push` is the first swing, in page units. A longer tremor is not cut short."""
        if self._canvas.motion and self._seconds - self._age < seconds / 2:
            self._push, self._seconds, self._age = push, seconds, 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def shake(self, area: Area) -> None:
        """Whatever would be moved out of the scissor is cut off."""
        canvas = self._canvas
        swing = spring(self._age / self._seconds, _SWINGS_PER_SECOND * self._seconds)
        ratio = canvas.pixel_ratio
        across, down = (round(way * swing * canvas.fit.scale * ratio) for way in self._push)
        if not (across or down) or area.width <= 0 or area.height <= 0:
            return
        left, bottom, width, height = (round(side * ratio) for side in canvas.fit.pixels(area))
        source = (left, bottom, left + width, bottom + height)
        moved = (left + across, bottom - down, left + across + width, bottom - down + height)
        spare = _spare_screen(canvas.ctx, canvas.ctx.screen.size).glo  # type: ignore[attr-defined]
        # Arcade's own copy can't shift, and a copy within one framebuffer may not overlap.
        for read, written, target in ((0, spare, source), (spare, 0, moved)):
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, read)
            gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, written)
            gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
