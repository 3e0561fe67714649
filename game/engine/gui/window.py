"""The system's window, and how the page lies in it."""

import sys
from typing import Any

import arcade
import pyglet

from game.engine.content.mods.loading import Assets
from game.engine.graphics.fonts import load_fonts
from game.engine.graphics.geometry import PAGE, Area, Fit, Point
from game.engine.graphics.textures import Textures
from game.engine.gui import theme
from game.engine.input.keyboard_layout import latin_symbol, switch_off_input_method

SMALLEST = (960, 540)
# Building a screen takes too long to do for every step of a drag on the window's edge.
RESIZE_SETTLE_SECONDS = 0.1


class PageWindow(arcade.Window):
    def __init__(self, title: str, assets: Assets) -> None:
        self.pointer: Point | None = None
        """On the page."""
        self._resized_for: float | None = None
        # Antialiasing doubles the cost of a frame on software GL, and sprites don't need it.
        super().__init__(
            int(PAGE.width), int(PAGE.height), title, resizable=True, antialiasing=False, vsync=True
        )
        self.set_minimum_size(*SMALLEST)
        self.background_color = theme.NIGHT
        load_fonts()
        self.textures = Textures(assets)
        switch_off_input_method(self)
        image = self.textures.image("sprites/scenes/icon.png")
        if sys.platform == "linux":  # there pyglet converts it pixel by pixel, in Python
            image = image.resize((48, 48))
        pitch = -4 * image.width  # rows run from the top
        self.set_icon(pyglet.image.ImageData(*image.size, "RGBA", image.tobytes(), pitch))

    def fit_page(self, largest_scale: float | None, footer: float) -> None:
        self._fitted_size = self.size
        self.fit = Fit.of(self.width, self.height, largest_scale, footer)
        self.textures.set_density(self.fit.scale * self.get_pixel_ratio())

    def lay_out_again(self) -> None:
        """Fit the page, and build anew all that is on it."""
        raise NotImplementedError

    @property
    def whole_area(self) -> Area:
        """The page and the margins around it."""
        width, height = self._fitted_size
        return Area(*self.fit.to_page(0, height), width / self.fit.scale, height / self.fit.scale)

    def on_update(self, delta_time: float) -> None:
        if self._resized_for is not None:
            self._resized_for += delta_time
            if self._resized_for >= RESIZE_SETTLE_SECONDS:
                self._resized_for = None
                if self.size != self._fitted_size:
                    self.lay_out_again()

    def dispatch_event(self, event_type: str, *arguments: Any) -> Any:
        if event_type in {"on_key_press", "on_key_release"}:
            arguments = (latin_symbol(arguments[0]), *arguments[1:])
        return self.deliver(event_type, *arguments)

    def deliver(self, event_type: str, *arguments: Any) -> Any:
        return super().dispatch_event(event_type, *arguments)

    def on_resize(self, width: int, height: int) -> None:
        self._resized_for = 0

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer = self.fit.to_page(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pointer = None
