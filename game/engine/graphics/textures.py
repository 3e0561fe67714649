"""The one store of textures. A file is read once, and all that show it share its textures."""

from __future__ import annotations

import io
import itertools
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import arcade
from PIL import Image, ImageDraw, ImageFont, ImageOps

from game.engine.content.mods.loading import Assets
from game.engine.content.sprites.layout import (
    Cutting,
    Layout,
    SheetError,
    as_replaced,
    lay_out,
    strip,
)
from game.engine.graphics import lettering
from game.engine.graphics.animation import Animation
from game.engine.graphics.colours import INK, WHITE
from game.engine.graphics.frame_cutting import cut_frame, scaled, shown_size
from game.engine.graphics.picture_cache import cached
from game.engine.pictures.clips import USUAL_FPS
from game.engine.pictures.decoding import Page, Size, decode_pages
from game.engine.problems import DataError

if TYPE_CHECKING:
    from game.engine.content.sprites.schema import Sprite

PLACEHOLDER = "sprites/icons/help.png"
_SCENES = "sprites/scenes/"
_DIGIT_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
_DECODED_PIXELS_KEPT = 6_000_000
_SMALLEST_LETTERED = 16  # in pixels
_serials = itertools.count()
_white_shapes: WeakKeyDictionary[arcade.Texture, arcade.Texture] = WeakKeyDictionary()


def icon(name: str) -> str:
    return f"sprites/icons/{name}.png"


def effect(name: str) -> str:
    return f"sprites/effects/{name}.png"


def aspect(texture: arcade.Texture) -> float:
    return texture.width / texture.height


def fitted(breadth: float, width: float, height: float) -> tuple[float, float]:
    """The largest size of this aspect that fits the box."""
    return min(width, height * breadth), min(height, width / breadth)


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


def _pixels_in(pages: list[Page]) -> int:
    return sum(page.image.width * page.image.height for page in pages)


class Textures:
    """Textures are made at the size at which they are shown, so they stay crisp at any scale."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._files: dict[str, bytes] = {}
        self._decoded: dict[str, list[Page]] = {}
        """The latest used, last. At full size one takes many times the memory of its textures."""
        self._damaged: set[str] = set()
        self._layouts: dict[Sprite, Layout] = {}
        self._animations: dict[tuple[Sprite, float], Animation] = {}
        self._frames: dict[Hashable, dict[int, arcade.Texture]] = {}
        """By the way that a file is cut, so that clips and rows share a frame's texture."""
        self._made: dict[Hashable, list[arcade.Texture]] = {}
        self.density = 1.0
        self.white = texture_of(Image.new("RGBA", (4, 4), WHITE))
        self.blank = texture_of(Image.new("RGBA", (4, 4)))

    def use_assets(self, assets: Assets) -> None:
        self._assets = assets
        self._files.clear()
        self._decoded.clear()
        self._damaged.clear()
        self._layouts.clear()
        self._drop_textures()

    def set_density(self, pixels_per_page_unit: float) -> None:
        if pixels_per_page_unit != self.density:
            self.density = pixels_per_page_unit
            self._drop_textures()

    def _drop_textures(self) -> None:
        for store in (self._made, self._frames, self._animations):
            store.clear()

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.density))

    def _pages(self, name: str) -> list[Page]:
        kept = self._decoded
        kept[name] = kept.pop(name) if name in kept else self._decode(name)
        while len(kept) > 1 and sum(map(_pixels_in, kept.values())) > _DECODED_PIXELS_KEPT:
            del kept[next(iter(kept))]
        return kept[name]

    def _decode(self, name: str) -> list[Page]:
        """A damaged picture gets a placeholder. So does one that is gone, as with a save's mod."""
        if name not in self._files and (path := self._assets.find(name)):
            with suppress(OSError):
                self._files[name] = path.read_bytes()
        if pages := decode_pages(io.BytesIO(self._files.get(name, b""))):
            return pages
        self._damaged.add(name)
        blank = [Page(Image.new("RGBA", (1, 1)), 0)]
        return blank if name == PLACEHOLDER else self._pages(PLACEHOLDER)

    def image(self, name: str) -> Image.Image:
        return self._pages(name)[0].image

    def layout(self, sprite: Sprite) -> Layout:
        """A save's sheet may no longer fit its file, and then gets the placeholder too."""
        if (layout := self._layouts.get(sprite)) is None:
            try:
                layout = lay_out(as_replaced(sprite, self._assets), self._assets)
            except (SheetError, DataError):
                layout = strip(PLACEHOLDER, self.image(PLACEHOLDER).size)
            self._layouts[sprite] = layout
        return layout

    def is_sheet(self, file: Path) -> bool:
        """Whether it has been shown as one."""
        return any(
            layout.path == file.resolve()
            for layout in self._layouts.values()
            if not layout.is_strip
        )

    def animation(self, sprite: Sprite, height: float) -> Animation:
        if (animation := self._animations.get((sprite, height))) is None:
            layout = self.layout(sprite)
            size = shown_size(layout, self.pixels(height * layout.scale))
            textures, lengths = (
                partial(self._textures, layout, size),
                partial(self._lengths, layout),
            )
            animation = self._animations[sprite, height] = Animation(layout, textures, lengths)
        return animation

    def frames(self, sprite: Sprite, height: float) -> Sequence[arcade.Texture]:
        return self.animation(sprite, height).whole.frames

    def picture(self, sprite: Sprite, height: float) -> arcade.Texture:
        """The one frame that stands for it. No other is made."""
        return self.animation(self.on_cards(sprite), height).portrait

    def on_cards(self, sprite: Sprite) -> Sprite:
        """A sheet's own portrait, if it has one."""
        return sprite if isinstance(sprite, str) else self.layout(sprite).portrait or sprite

    def has(self, sprite: Sprite, height: float) -> bool:
        """Whether it has been asked for at this height before."""
        return (sprite, height) in self._animations

    def _textures(self, layout: Layout, size: Size, frames: Sequence[int]) -> list[arcade.Texture]:
        made = self._frames.setdefault((layout.picture, layout.cutting, size), {})
        if missing := tuple(frame for frame in dict.fromkeys(frames) if frame not in made):
            images = self._cut_frames(layout.picture, layout.cutting, size, missing)
            made.update(zip(missing, map(texture_of, images), strict=True))
        return [made[frame] for frame in frames]

    def _lengths(self, layout: Layout, frames: Sequence[int]) -> list[float]:
        if layout.cutting.columns:
            return [1 / USUAL_FPS] * len(frames)
        timed = layout.cutting.cels or self._pages(layout.picture)
        return [timed[frame % len(timed)].seconds or 1 / USUAL_FPS for frame in frames]

    def covering(
        self, name: str, width: float, height: float, brightness: float = 1
    ) -> Image.Image:
        """A large picture, scaled and cut to cover this much of the page."""
        if brightness != 1:
            levels = [round(level * brightness) for level in range(256)]
            return self.covering(name, width, height).point([*levels * 3, *range(256)])
        size = self.pixels(width), self.pixels(height)

        def paint() -> Image.Image:
            return ImageOps.fit(self._decode(name)[0].image, size, Image.Resampling.LANCZOS)

        source = self._assets.find(name) if name.startswith(_SCENES) else None
        if not source:
            return paint()
        return cached(source.stem, (source, size), lambda: [source], paint)

    def scene(self, name: str, width: float, height: float) -> arcade.Texture:
        """One of the launcher's pictures, or a result's banner."""
        file = f"{_SCENES}{name}.png"
        return self.painted((name, width, height), lambda: self.covering(file, width, height))

    def glyph(self, character: str, height: float) -> arcade.Texture:
        """A white, outlined digit or sign, for numbers that are too many to be text."""
        key = ("glyph", character, height)
        return self.painted_set(key, self._paint_glyph, character, height)[0]

    def painted(self, key: Hashable, paint: Callable[[], Image.Image]) -> arcade.Texture:
        """For one that is expensive to paint: it is kept until the scale or a file changes."""
        return self.painted_set(key, lambda: [paint()])[0]

    def painted_before(self, key: Hashable) -> Image.Image | None:
        return made[0].image if (made := self._made.get(key)) else None

    def painted_set(
        self, key: Hashable, paint: Callable[..., list[Image.Image]], *arguments: object
    ) -> list[arcade.Texture]:
        """The same for several pictures that belong together."""
        if key not in self._made:
            self._made[key] = [texture_of(image) for image in paint(*arguments)]
        return self._made[key]

    def _cut_frames(
        self, name: str, cutting: Cutting, size: Size, frames: Sequence[int]
    ) -> list[Image.Image]:
        pages = self._pages(name)
        if name in self._damaged:
            return [ImageOps.pad(pages[0].image, size)] * len(frames)
        return [scaled(cut_frame(pages, cutting, frame), size) for frame in frames]

    def _paint_glyph(self, character: str, height: float) -> list[Image.Image]:
        tall = self.pixels(height)
        if tall >= _SMALLEST_LETTERED and lettering.can_letter(character):
            font = lettering.font(round(tall * 0.76))
        else:
            font = ImageFont.truetype(arcade.resources.resolve(_DIGIT_FONT), max(1, tall * 0.85))
        image = Image.new("RGBA", (tall, tall), (*INK[:3], 0))
        ImageDraw.Draw(image).text(
            (tall / 2, tall * 0.79),
            character,
            font=font,
            anchor="ms",
            stroke_width=max(1, tall // 10),
            stroke_fill=INK,
        )
        return [image]
