"""Pictures too large for the shared atlas, such as the courtyard behind the menus."""

import arcade
from arcade.gl.geometry import quad_2d
from PIL import Image

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import texture_of


class LargeTexture:
    """It has an atlas of its own, which is freed with it. The shared atlas never shrinks."""

    def __init__(self, image: Image.Image) -> None:
        self.size = image.size
        self._texture = texture_of(image)
        self._atlas = arcade.DefaultTextureAtlas(image.size, border=0, capacity=1)

    def draw(self, area: Area, blend: bool = False) -> None:
        """It is made at the size shown, so it needs no smoothing."""
        rect = arcade.LBWH(area.x, -area.bottom, area.width, area.height)
        arcade.draw_texture_rect(
            self._texture, rect, blend=blend, pixelated=True, atlas=self._atlas
        )


class Backdrop:
    """A picture, cut to cover an area of the page."""

    def __init__(self, canvas: Canvas, name: str, area: Area, brightness: float = 1) -> None:
        image = canvas.textures.covering(name, area.width, area.height, brightness)
        self._texture = LargeTexture(image)
        self._area = canvas.snapped(area)
        self._camera = canvas.camera()

    def draw(self, camera: arcade.Camera2D | None = None) -> None:
        """Under the page's plain camera, unless another is given."""
        with (camera or self._camera).activate():
            self._texture.draw(self._area, blend=True)


class Wallpaper:
    """A picture that fills the window and never moves, so it needs no atlas and no sprite."""

    def __init__(self, canvas: Canvas, name: str, brightness: float = 1) -> None:
        area, self._ctx, self._camera = canvas.whole_area, canvas.ctx, canvas.camera()
        image = canvas.textures.covering(name, area.width, area.height, brightness)
        sharp = self._ctx.NEAREST, self._ctx.NEAREST
        self._texture = self._ctx.texture(image.size, data=image.tobytes(), filter=sharp)
        self._quad = quad_2d(size=(2, -2))  # upside down, since a picture's rows run from the top

    def draw(self) -> None:
        with self._camera.activate(), self._ctx.enabled(self._ctx.BLEND):
            self._texture.use(0)
            self._quad.render(self._ctx.utility_textured_quad_program)


def courtyard(canvas: Canvas, brightness: float = 1) -> Wallpaper:
    return Wallpaper(canvas, "sprites/scenes/launcher.png", brightness)
