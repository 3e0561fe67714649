"""The one store of textures. A file is read once, and all that show it share its textures."""

import io
import itertools
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from weakref import WeakKeyDictionary

import arcade
from PIL import Image, ImageDraw, ImageEnhance, ImageFont, ImageOps

from game.engine.content.mods.loading import Assets
from game.engine.graphics.colours import INK, WHITE
from game.engine.graphics.picture_cache import cached
from game.engine.pictures.decoding import decode_picture

PLACEHOLDER = "sprites/icons/help.png"
_SCENES = "sprites/scenes/"
_DIGIT_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
_DECODED_KEPT = 12
_serials = itertools.count()
_white_shapes: WeakKeyDictionary[arcade.Texture, arcade.Texture] = WeakKeyDictionary()


def icon(name: str) -> str:
    return f"sprites/icons/{name}.png"


def effect(name: str) -> str:
    return f"sprites/effects/{name}.png"


def aspect(texture: arcade.Texture) -> float:
    return texture.width / texture.height


def texture_of(image: Image.Image) -> arcade.Texture:
    # A given hash and hit box spare Arcade two passes over the pixels.
    outline = arcade.hitbox.algo_bounding_box
    return arcade.Texture(image, hash=f"madang-{next(_serials)}", hit_box_algorithm=outline)


def white_shape(texture: arcade.Texture) -> arcade.Texture:
    """For a flash, since a sprite's tint can only darken its picture."""
    if (shape := _white_shapes.get(texture)) is None:
        image = Image.new("RGB", texture.image.size, "white")
        image.putalpha(texture.image.getchannel("A"))
        shape = _white_shapes[texture] = texture_of(image)
    return shape


class Textures:
    """Textures are made at the size at which they are shown, so they stay crisp at any scale."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._files: dict[str, bytes] = {}
        self.image = lru_cache(_DECODED_KEPT)(self._decode)
        """At full size, where it takes many times the memory of its file or its textures."""
        self._made: dict[Hashable, list[arcade.Texture]] = {}
        self.density = 1.0
        self.white = texture_of(Image.new("RGBA", (4, 4), WHITE))

    def use_assets(self, assets: Assets) -> None:
        self._assets = assets
        self._files.clear()
        self.image.cache_clear()
        self._made.clear()

    def set_density(self, pixels_per_page_unit: float) -> None:
        if pixels_per_page_unit != self.density:
            self.density = pixels_per_page_unit
            self._made.clear()

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.density))

    def _decode(self, name: str) -> Image.Image:
        """A damaged picture gets a placeholder. So does one that is gone, as with a save's mod."""
        if name not in self._files and (path := self._assets.find(name)):
            with suppress(OSError):
                self._files[name] = path.read_bytes()
        if image := decode_picture(io.BytesIO(self._files.get(name, b""))):
            return image
        return Image.new("RGBA", (1, 1)) if name == PLACEHOLDER else self.image(PLACEHOLDER)

    def frames(self, name: str, height: float) -> list[arcade.Texture]:
        """A picture whose width is a multiple of its height is a strip of square frames."""
        return self._made.get((name, height)) or self.painted_set(
            (name, height), self._cut_frames, name, height
        )

    def picture(self, name: str, height: float) -> arcade.Texture:
        return self.frames(name, height)[0]

    def covering(
        self, name: str, width: float, height: float, brightness: float = 1
    ) -> Image.Image:
        """A large picture, scaled and cut to cover this much of the page."""
        size = self.pixels(width), self.pixels(height)

        def paint() -> Image.Image:
            image = ImageOps.fit(self._decode(name), size, Image.Resampling.LANCZOS)
            return ImageEnhance.Brightness(image).enhance(brightness) if brightness != 1 else image

        source = self._assets.find(name) if name.startswith(_SCENES) else None
        if not source:
            return paint()
        return cached(f"{source.stem}-{brightness}", (source, size), lambda: [source], paint)

    def scene(self, name: str, width: float, height: float) -> arcade.Texture:
        """One of the launcher's pictures."""
        file = f"{_SCENES}{name}.png"
        return self.painted((name, width, height), lambda: self.covering(file, width, height))

    def glyph(self, character: str, height: float) -> arcade.Texture:
        """A white, outlined digit or sign, for numbers that are too many to be text."""
        key = ("glyph", character, height)
        return self.painted_set(key, self._paint_glyph, character, height)[0]

    def painted(self, key: Hashable, paint: Callable[[], Image.Image]) -> arcade.Texture:
        """For one that is expensive to paint: it is kept until the scale or a file changes."""
        return self.painted_set(key, lambda: [paint()])[0]

    def painted_set(
        self, key: Hashable, paint: Callable[..., list[Image.Image]], *arguments: object
    ) -> list[arcade.Texture]:
        """The same for several pictures that belong together."""
        if key not in self._made:
            self._made[key] = [texture_of(image) for image in paint(*arguments)]
        return self._made[key]

    def _cut_frames(self, name: str, height: float) -> list[Image.Image]:
        image, tall = self.image(name), min(self.pixels(height), 1024)
        count = image.width // image.height if image.width % image.height == 0 else 1
        side = image.width // count
        size = (max(1, min(2048, round(tall * side / image.height))), tall)
        is_pixel_art = tall >= 2 * image.height and image.height <= 64
        resample = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
        boxes = [(n * side, 0, (n + 1) * side, image.height) for n in range(count)]
        return [image.crop(box).resize(size, resample) for box in boxes]

    def _paint_glyph(self, character: str, height: float) -> list[Image.Image]:
        tall = self.pixels(height)
        font = ImageFont.truetype(arcade.resources.resolve(_DIGIT_FONT), max(1, tall * 0.85))
        image = Image.new("RGBA", (tall, tall), (*INK[:3], 0))
        ImageDraw.Draw(image).text(
            (tall / 2, tall / 2),
            character,
            font=font,
            anchor="mm",
            stroke_width=max(1, tall // 10),
            stroke_fill=INK,
        )
        return [image]
