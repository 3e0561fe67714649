"""The courtyard behind the launcher and the menus."""

from typing import TYPE_CHECKING

from PIL import Image, ImageEnhance, ImageOps

from game.ui.brush import Backdrop

if TYPE_CHECKING:
    from game.ui.window import Window


def courtyard(window: "Window", brightness: float = 1) -> Backdrop:
    area = window.whole_area
    size = (window.textures.pixels(area.width), window.textures.pixels(area.height))
    source = window.textures.image("sprites/scenes/launcher.png").convert("RGB")
    image = ImageOps.fit(source, size, Image.Resampling.BICUBIC)
    if brightness != 1:
        image = ImageEnhance.Brightness(image).enhance(brightness)
    return Backdrop(window, image.convert("RGBA"), area)
