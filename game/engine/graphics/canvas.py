"""What everything is drawn on: a page of 1280 x 720, fitted into the window.

Sprites are placed in page units, and drawn inside `with canvas.camera().activate()`.
"""

import math
import time

import arcade

from game.engine.content.mods.loading import Assets
from game.engine.graphics.colours import WHITE, Colour
from game.engine.graphics.fonts import Fonts
from game.engine.graphics.geometry import Area, Fit, Point
from game.engine.graphics.textures import Textures


def place(sprite: arcade.BasicSprite, centre: Point, size: Point) -> None:
    """Our y grows downward and Arcade's upward, so a sprite lies at minus y.

    A negative width mirrors it. Set its texture first, since that changes its size.
    """
    sprite.position = centre[0], -centre[1]
    sprite.size = size


def new_sprite(
    texture: arcade.Texture, centre: Point, size: Point, colour: Colour = WHITE
) -> arcade.Sprite:
    sprite = arcade.Sprite(texture)
    place(sprite, centre, size)
    sprite.color = colour
    return sprite


class Canvas:
    patience = 0.1
    """The processor's seconds after which a frame leaves what it can to the next ones."""

    def __init__(self, window: arcade.Window, assets: Assets) -> None:
        self._window = window
        self.ctx = window.ctx
        self.textures = Textures(assets)
        self.fonts = Fonts()
        self.motion = 1
        """What to multiply a shake or a sway by. It is 0 for a player who wants reduced motion."""
        self._frame_began = math.inf  # the window's first frame is never late, so it is whole

    def begin_frame(self) -> None:
        self._frame_began = time.thread_time()

    @property
    def is_late(self) -> bool:
        return time.thread_time() - self._frame_began > self.patience

    def fit_page(self, largest_scale: float | None, footer: float) -> None:
        """Whatever was built before must be built again, as its pixels no longer fit."""
        self.size = width, height = self._window.size
        self.fit = fit = Fit.of(width, height, largest_scale, footer)
        self.whole_area = Area(*fit.to_page(0, height), width / fit.scale, height / fit.scale)
        """The page and the margins around it."""
        self.textures.set_density(fit.scale)

    def snapped(self, area: Area) -> Area:
        """The nearest area whose edges lie between pixels, where a picture stays sharp."""
        (left, bottom, width, height), scale = self.fit.pixels(area), self.fit.scale
        return Area(*self.fit.to_page(left, bottom + height), width / scale, height / scale)

    def camera(
        self, viewport: Area | None = None, offset: Point = (0, 0), zoom: float = 1
    ) -> arcade.Camera2D:
        """A camera that draws only within `viewport`, or else in the whole window.

        What is placed at (0, 0) appears at `offset` on the page, and one unit covers `zoom` page
        units. A camera is cheap, so ask for one in each frame.
        """
        viewport = viewport or self.whole_area
        shown = self.snapped(viewport)
        return arcade.Camera2D(
            viewport=arcade.LBWH(*self.fit.pixels(viewport)),
            projection=arcade.XYWH(0, 0, shown.width, shown.height),
            position=((shown.centre[0] - offset[0]) / zoom, (offset[1] - shown.centre[1]) / zoom),
            zoom=zoom,
        )
