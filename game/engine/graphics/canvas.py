"""What everything is drawn on: a page of 1280 x 720, fitted into the window."""

import arcade

from game.engine.content.mods.loading import Assets
from game.engine.graphics.fonts import LATIN
from game.engine.graphics.geometry import Area, Fit
from game.engine.graphics.textures import Textures


class Canvas:
    def __init__(self, window: arcade.Window, assets: Assets) -> None:
        self._window = window
        self.ctx = window.ctx
        self.textures = Textures(assets)
        self.font = LATIN
        self.motion = 1
        """What to multiply a shake or a sway by. It is 0 for a player who wants reduced motion."""

    def fit_page(self, largest_scale: float | None, footer: float) -> None:
        """Whatever was built before must be built again, as its pixels no longer fit."""
        self.size = width, height = self._window.size
        self.pixel_ratio = self._window.get_pixel_ratio()
        self.fit = fit = Fit.of(width, height, largest_scale, footer)
        self.whole_area = Area(*fit.to_page(0, height), width / fit.scale, height / fit.scale)
        """The page and the margins around it."""
        self.textures.set_density(fit.scale * self.pixel_ratio)
