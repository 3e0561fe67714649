"""Pictures too large for the shared atlas, such as the courtyard behind the menus."""

import arcade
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


def courtyard(canvas: Canvas, brightness: float = 1) -> Backdrop:
    return Backdrop(canvas, "sprites/scenes/launcher.png", canvas.whole_area, brightness)
