"""Pictures too large for the shared atlas, such as the courtyard behind the menus."""

from typing import TYPE_CHECKING

from arcade.gl import geometry
from PIL import Image

from game.engine.graphics.geometry import Area

if TYPE_CHECKING:
    from game.app.window import Window


class Backdrop:
    """A picture, cut to cover an area of the page."""

    def __init__(self, window: "Window", name: str, area: Area, brightness: float = 1) -> None:
        self._window, context = window, window.ctx
        image = window.textures.covering(name, area.width, area.height, brightness)
        upwards = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
        # It is made at its size, and this is the cheaper filter.
        nearest = context.NEAREST, context.NEAREST
        self._texture = context.texture(image.size, data=upwards, filter=nearest)
        self._quad = geometry.quad_2d_fs()
        self._viewport = window.fit.pixels(area)

    def draw(self) -> None:
        context = self._window.ctx
        context.screen.viewport = self._viewport
        self._texture.use(0)
        context.blend_func = context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            self._quad.render(context.utility_textured_quad_program)
        context.screen.viewport = 0, 0, self._window.width, self._window.height


def courtyard(window: "Window", brightness: float = 1) -> Backdrop:
    return Backdrop(window, "sprites/scenes/launcher.png", window.whole_area, brightness)
