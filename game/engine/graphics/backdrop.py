"""Pictures too large for the shared atlas, such as the courtyard behind the menus."""

from arcade.gl import geometry
from PIL import Image

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area


class Backdrop:
    """A picture, cut to cover an area of the page."""

    def __init__(self, canvas: Canvas, name: str, area: Area, brightness: float = 1) -> None:
        self._canvas, context = canvas, canvas.ctx
        image = canvas.textures.covering(name, area.width, area.height, brightness)
        upwards = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
        # It is made at its size, and this is the cheaper filter.
        nearest = context.NEAREST, context.NEAREST
        self._texture = context.texture(image.size, data=upwards, filter=nearest)
        self._quad = geometry.quad_2d_fs()
        self._viewport = canvas.fit.pixels(area)

    def draw(self) -> None:
        context = self._canvas.ctx
        context.screen.viewport = self._viewport
        self._texture.use(0)
        context.blend_func = context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            self._quad.render(context.utility_textured_quad_program)
        context.screen.viewport = 0, 0, self._canvas.size[0], self._canvas.size[1]


def courtyard(canvas: Canvas, brightness: float = 1) -> Backdrop:
    return Backdrop(canvas, "sprites/scenes/launcher.png", canvas.whole_area, brightness)
