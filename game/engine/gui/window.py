"""The system's window, which fits the page and passes its input on to a screen."""

import sys
from typing import Any

import arcade
import pyglet
from PIL import Image

from game.engine.content.mods.loading import Assets
from game.engine.graphics import desktop
from game.engine.graphics.atlas import use_atlas
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.fonts import load_fonts
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.screen import Screen
from game.engine.input.drop_target import DropTarget
from game.engine.input.inputs import Inputs
from game.engine.input.keyboard import Keyboard
from game.engine.input.keyboard_layout import switch_off_input_method

SMALLEST = (960, 540)
# Building a screen takes too long to do for every step of a drag on the window's edge.
RESIZE_SETTLE_SECONDS = 0.1
_ICON = "sprites/scenes/icon.png"


def _icon(image: Image.Image) -> pyglet.image.ImageData:
    """X11 takes eight bytes for a pixel, and pyglet would convert them one by one."""
    width, height = image.size
    if sys.platform == "linux":
        doubled = image.resize((2 * width, height), Image.Resampling.NEAREST)
        channels, pixels = "BGRAAAAA", doubled.tobytes("raw", "BGRA")
    else:
        channels, pixels = "RGBA", image.tobytes()
    pitch = -len(channels) * width  # rows run from the top
    return pyglet.image.ImageData(width, height, channels, pixels, pitch)


class PageWindow(arcade.Window, DropTarget):
    def __init__(self, title: str, assets: Assets, inputs: Inputs, area: Area | None) -> None:
        """It opens in `area` of the desktop, if a screen is still there."""
        self.inputs = inputs
        self._keyboard = Keyboard()
        self._resized_for: float | None = None
        desktop.use_real_pixels()
        area = area if area and desktop.is_on_a_screen(area) else None
        width, height = map(round, area[2:]) if area else desktop.first_size()
        # Antialiasing doubles the cost of a frame on software GL, and sprites don't need it.
        super().__init__(width, height, title, resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(*map(min, SMALLEST, desktop.first_size()))
        if area:
            desktop.move(self, area)
        else:
            desktop.resize(self, *self.size)
        self.windowed_area = area or desktop.area_of(self)
        """Where it last was while it didn't fill the screen."""
        use_atlas(self.ctx)
        self.background_color = theme.NIGHT
        load_fonts()
        self.page_canvas = Canvas(self, assets)  # `canvas` is pyglet's own attribute
        switch_off_input_method(self)
        self.set_icon(_icon(self.page_canvas.textures.covering(_ICON, 128, 128)))

    @property
    def current_screen(self) -> Screen:
        assert isinstance(self.current_view, Screen)
        return self.current_view

    @property
    def input_screen(self) -> Screen:
        return self.current_screen

    def relayout(self) -> None:
        """Fit the page, and build anew all that is on it."""
        raise NotImplementedError

    def get_pixel_ratio(self) -> float:
        """Its size is in pixels. pyglet would give the system's scale, which Arcade would apply."""
        return 1

    def on_update(self, delta_time: float) -> None:
        if self._resized_for is not None:
            self._resized_for += delta_time
            if self._resized_for >= RESIZE_SETTLE_SECONDS:
                self._resized_for = None
                if not self.fullscreen and desktop.is_on_a_screen(area := desktop.area_of(self)):
                    self.windowed_area = area
                if self.size != self.page_canvas.size:
                    self.relayout()

    def on_resize(self, width: int, height: int) -> None:
        self._resized_for = 0

    def on_move(self, x: int, y: int) -> None:
        self._resized_for = 0

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if dx or dy:
            self.inputs.pad_in_use = False
        self.input_screen.router.mouse_moved(self.page_canvas.fit.to_page(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.inputs.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.pad_in_use = False
        self.input_screen.router.mouse_pressed(
            self.page_canvas.fit.to_page(x, y), button, modifiers
        )

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.input_screen.router.mouse_released(
            self.page_canvas.fit.to_page(x, y), button, modifiers
        )

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self.inputs.pad_in_use = False
        router = self.input_screen.router
        if modifiers & arcade.key.MOD_COMMAND:  # macOS reports no release while Cmd is down
            for stroke in self._keyboard.release_all():
                router.key_released(stroke)
        router.key_pressed(self._keyboard.press(symbol, modifiers))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.input_screen.router.key_released(self._keyboard.release(symbol, modifiers))

    def on_text(self, text: str) -> None:
        if typed := self._keyboard.typed(text):
            self.input_screen.text_typed(typed)

    def on_deactivate(self) -> None:
        """What is released from here on, another window hears."""
        self._keyboard.release_all()
        if self.current_view:
            self.input_screen.router.let_go()

    def on_activate(self) -> None:
        self._keyboard.x11.catch_up(self)

    def on_show(self) -> None:
        self._keyboard.x11.catch_up(self)  # X11 makes a new window for full screen

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """pyglet calls it for each key event of X11, and passes on no key code."""
        text, symbol = super()._event_text_symbol(event)
        return text, self._keyboard.x11.follow(self, event, symbol)
